//! All that there is to know about a fighter, beyond its numbers and its attacks.

use super::duel::{self, affliction_name};
use super::mechanics::{of_mechanics, of_status, of_trait};
use super::plural;
use crate::battle::duel::{Battle, Fighter, HeldStatus, Holder};
use crate::gauntlet::Modifier;
use crate::model::{Chart, Creature, EffectKind, Factor, InPlay, Rules, Side, TraitKind, Type};

/// One thing that bears on a fighter, such as `Item`, `Lucky Knot (used up)`, and what it does.
pub struct Fact {
    pub kind: &'static str,
    /// Empty where the kind says enough.
    pub name: String,
    pub text: String,
    /// False for what is used up, or is only possible.
    pub is_in_force: bool,
}

impl Fact {
    fn new(kind: &'static str, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { kind, name: name.into(), text: text.into(), is_in_force: true }
    }

    /// Its name as it stands before its text.
    pub fn lead(&self) -> String {
        if self.name.is_empty() { String::new() } else { format!("{}: ", self.name) }
    }
}

/// Where a member is: `fighting`, `on the bench` or `knocked out`.
pub fn standing(battle: &Battle, side: Side, slot: u8) -> &'static str {
    let team = battle.team(side);
    match team.bench().any(|waiting| waiting == slot) {
        true => "on the bench",
        false if slot == team.active_slot() && team.active().vitals.is_standing() => "fighting",
        false => "knocked out",
    }
}

/// The facts of the member in `slot`. Under classic rules there are none. `trick` is that
/// of the second side in a run, which can change more than a battle knows of.
pub fn facts(battle: &Battle, side: Side, slot: u8, trick: Option<&Modifier>) -> Vec<Fact> {
    let (fighter, rules) =
        (battle.team(side).fighters().get(usize::from(slot)), battle.setup().rules());
    let Some((fighter, arena)) = fighter.zip(rules.arena.as_ref()) else { return Vec::new() };
    let in_play = battle.in_play();
    let creature = &in_play.creature(battle.creature_of(fighter));
    let held =
        |kind, holder| battle.statuses(holder).map(move |it| status(kind, it, creature, in_play));
    let trick = trick.filter(|_| side == Side::Second);
    let mut facts = Vec::from_iter(trick.map(|it| Fact::new("Trick", &it.name, &it.text)));
    facts.extend(traits(creature, fighter));
    if fighter.vitals.is_standing() {
        facts.extend(held("Status", Holder::Creature(side, slot)));
        facts.extend(affliction(fighter));
        facts.extend(stages(fighter, arena.stage_step, in_play));
    }
    facts.extend(held("Side", Holder::Side(side)).chain(held("Field", Holder::Field)));
    let fatigue = || Fact::new("Field", "fatigue", "Nothing heals or shields any more.");
    facts.extend(battle.is_fatigued().then(fatigue));
    facts.extend(matchups(creature, &arena.chart));
    let is_told = |cause: &Fact| facts.iter().any(|fact| fact.text == cause.text);
    let untold: Vec<_> = causes(creature, rules, in_play).filter(|cause| !is_told(cause)).collect();
    facts.extend(untold);
    facts
}

fn traits(creature: &Creature, fighter: &Fighter) -> Vec<Fact> {
    let named = (0..).zip(&creature.traits).map(|(number, it)| {
        let kind = match it.kind {
            TraitKind::Ability => "Ability",
            TraitKind::Item => "Item",
            TraitKind::Other => "Trait",
        };
        let is_in_force = !fighter.has_spent(number);
        let name = format!("{}{}", it.name, if is_in_force { "" } else { " (used up)" });
        Fact { is_in_force, ..Fact::new(kind, name, of_trait(it)) }
    });
    let perks: Vec<_> = creature.perks.mechanics().collect();
    named.chain((!perks.is_empty()).then(|| Fact::new("Perks", "", of_mechanics(&perks)))).collect()
}

fn with_turns_left(name: &str, turns: Option<u8>) -> String {
    turns.map_or(name.to_owned(), |turns| format!("{name} ({} left)", plural(turns.into(), "turn")))
}

fn status(kind: &'static str, held: HeldStatus, creature: &Creature, in_play: InPlay) -> Fact {
    let is_in_force = !creature.typing.iter().any(|kind| held.status.immune.contains(&kind));
    let name = with_turns_left(&held.status.name, held.turns);
    Fact { is_in_force, ..Fact::new(kind, name, of_status(&in_play.status(held.status))) }
}

fn affliction(fighter: &Fighter) -> Option<Fact> {
    let affliction = Some(fighter.affliction).filter(|it| it.turns > 0)?;
    let name = with_turns_left(affliction_name(affliction), Some(affliction.turns));
    Some(Fact::new("Status", name, format!("After each turn: loses {} health.", affliction.damage)))
}

fn stages(fighter: &Fighter, step: u32, in_play: InPlay) -> Option<Fact> {
    let stages = duel::stages(fighter).collect::<Vec<_>>().join(", ");
    let end = if in_play.bench { " Switching out clears them." } else { "" };
    let text = format!("Each stage counts {step}%.{end}");
    (!stages.is_empty()).then(|| Fact::new("Stages", stages, text))
}

/// Such as `×2 from Water, Rock; ×0.5 from Fire.`
fn matchups(creature: &Creature, chart: &Chart) -> Option<Fact> {
    let mut factors = Type::ALL.map(|kind| (chart.factor(kind, creature.typing), kind));
    factors.sort_by_key(|&(factor, _)| std::cmp::Reverse(factor.quarters()));
    let groups = factors.chunk_by(|one, other| one.0 == other.0);
    let groups = groups.filter(|group| group[0].0 != Factor::NEUTRAL).map(|group| {
        let names: Vec<_> = group.iter().map(|(_, kind)| kind.name()).collect();
        format!("×{} from {}", group[0].0, names.join(", "))
    });
    let text = groups.collect::<Vec<_>>().join("; ");
    (!text.is_empty()).then(|| Fact::new("Takes", "", text + "."))
}

/// The statuses that its attacks and traits bring about, so that no word on the page is a riddle.
fn causes<'a>(
    creature: &'a Creature,
    rules: &'a Rules,
    in_play: InPlay,
) -> impl Iterator<Item = Fact> {
    let of_attacks = creature.attacks.iter().flat_map(|it| &it.mechanics);
    let mechanics = of_attacks.chain(creature.traits.iter().flat_map(|it| &it.mechanics));
    let effects = creature.attacks.iter().flat_map(|it| &it.effects);
    let kinds = effects.chain(mechanics.flat_map(|it| &it.effects)).map(|effect| effect.kind);
    let caused: Vec<_> = kinds
        .filter(|it| {
            matches!(it, EffectKind::Stun | EffectKind::Inflict { .. } | EffectKind::Gain { .. })
        })
        .filter_map(EffectKind::status)
        .collect();
    let statuses = rules.statuses().iter().filter(move |status| caused.contains(&status.id));
    statuses.map(move |it| {
        let text = of_status(&in_play.status(it));
        Fact { is_in_force: false, ..Fact::new("Causes", &it.name, text) }
    })
}
