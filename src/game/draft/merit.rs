//! How well a team hangs together. The unit is one ordinary creature.

use super::worth::{self, Member};
use crate::content::{Build, Catalogue, Role};
use crate::game::team::{Cover, Kit};
use crate::model::{Chart, Scope, Type};

/// The cost of each member that is weak to a type, beyond the first and those that resist it.
const SHARED_WEAKNESS: f64 = 0.15;
/// For each type that some member hits hard, and for each that some member resists.
const ANSWERED_TYPE: f64 = 0.02;
const DISTINCT_ROLE: f64 = 0.1;
/// The cost of each field after the first, which replaces it.
const RIVAL_FIELD: f64 = 0.2;
/// A creature with no attack as cheap as this loses turns waiting for energy.
const CHEAP: u32 = 15;
const NO_CHEAP_ATTACK: f64 = 0.4;

pub(super) fn of(catalogue: &Catalogue, team: &[Build]) -> f64 {
    let has_role = |role| team.iter().any(|it| catalogue.options(it.creature).role == Some(role));
    let roles = Role::ALL.iter().filter(|&&role| has_role(role)).count();
    let cover = Cover::of(catalogue.chart(), &Kit::all(catalogue, team));
    of_members(catalogue, team) + types(&cover) + DISTINCT_ROLE * roles as f64
}

/// What their attacks and mechanics come to, with the help that they give each other.
pub(super) fn of_members(catalogue: &Catalogue, team: &[Build]) -> f64 {
    let (rules, chart) = (catalogue.arena_rules(), catalogue.chart());
    let kits = Kit::all(catalogue, team);
    let caused: Vec<_> = kits.iter().flat_map(|kit| worth::caused(rules, kit)).collect();
    let mut fields: Vec<_> = caused.iter().filter(|it| it.scope == Scope::Field).collect();
    fields.sort_by(|one, other| one.id.as_str().cmp(other.id.as_str()));
    fields.dedup_by_key(|field| field.id);

    let members = kits.iter().map(|kit| {
        let member = Member::new(chart, kit, &caused);
        let weather = fields.iter().map(|field| member.gain_from(field)).sum::<f64>();
        offence(chart, kit, &member) + member.worth() + weather / fields.len().max(1) as f64
    });
    members.sum::<f64>() - RIVAL_FIELD * fields.len().saturating_sub(1) as f64
}

fn types(cover: &Cover) -> f64 {
    let of_type = |kind| {
        let shared = cover.weak(kind).saturating_sub(cover.resistant(kind).max(1));
        let answers = cover.hitters(kind).min(1) + cover.resistant(kind).min(1);
        ANSWERED_TYPE * answers as f64 - SHARED_WEAKNESS * shared as f64
    };
    Type::ALL.into_iter().map(of_type).sum()
}

/// What its best attack does to a foe of each type, both blow by blow and for the energy.
fn offence(chart: &Chart, kit: &Kit, member: &Member) -> f64 {
    let blows: Vec<_> = kit.attacks.iter().map(|&it| (it, member.damage(it))).collect();
    let against = |foe: Type| {
        let (mut hardest, mut thriftiest) = (0.0_f64, 0.0_f64);
        for &(attack, damage) in &blows {
            let dealt = damage * attack.kind.map_or(1.0, |kind| chart.cell(kind, foe).value());
            hardest = hardest.max(dealt);
            thriftiest = thriftiest.max(dealt / (1.0 + f64::from(attack.difficulty) / 40.0));
        }
        hardest / 200.0 + thriftiest / 70.0
    };
    let is_steady = kit.attacks.iter().any(|it| it.power > 0 && it.difficulty <= CHEAP);
    let mean = Type::ALL.into_iter().map(against).sum::<f64>() / Type::ALL.len() as f64;
    let duds = kit.attacks.iter().filter(|it| it.power == 0 && it.effects.is_empty()).count();
    // What deals twice as much and lasts half as long is no better.
    let bulk = f64::from(kit.creature.health) / 200.0;
    (mean * bulk).sqrt() * 2.2
        - worth::WASTE * duds as f64
        - if is_steady { 0.0 } else { NO_CHEAP_ATTACK }
}
