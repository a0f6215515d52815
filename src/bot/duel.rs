//! A duel or a team battle as its mover's bot sees it.

use serde::Serialize;
use serde_json::{Value, json};

use super::Decide;
use crate::battle::duel::{Action, Battle, Holder};
use crate::game::{Choice, Threat, on_turn_of, with_member_in};
use crate::model::{Side, Span, Type};
use crate::narrate::{self, duel as words, inspect};

#[derive(Serialize)]
struct State<'a> {
    mode: &'static str,
    rules: &'static str,
    turn: u32,
    turn_limit: u32,
    must_replace: bool,
    you: Member<'a>,
    foe: Member<'a>,
    your_bench: Vec<Member<'a>>,
    foe_bench: Vec<Member<'a>>,
    field: Vec<String>,
    log: &'a [&'a str],
}

#[derive(Serialize)]
struct Member<'a> {
    name: &'a str,
    types: Vec<&'static str>,
    health: u32,
    max_health: u32,
    shield: u32,
    energy: u32,
    max_energy: u32,
    speed: u32,
    attacks: Vec<Attack<'a>>,
    conditions: Vec<String>,
    facts: Vec<Value>,
}

#[derive(Serialize)]
struct Attack<'a> {
    name: &'a str,
    power: u32,
    damage: [u32; 2],
    accuracy: u32,
    cost: u32,
    knockout: f64,
    /// What arena rules add.
    #[serde(flatten)]
    extras: Option<Value>,
}

#[derive(Serialize)]
struct ShownChoice<'a> {
    label: String,
    kind: &'static str,
    #[serde(flatten)]
    attack: Option<Attack<'a>>,
    #[serde(flatten)]
    details: Option<Value>,
    reply: Option<Reply<'a>>,
}

/// The foe's most dangerous attack after a choice.
#[derive(Serialize)]
struct Reply<'a> {
    name: &'a str,
    damage: [u32; 2],
    knockout: f64,
}

pub fn decide(battle: &Battle, log: &[&str]) -> Decide {
    let side = battle.mover();
    let active = |side| member(battle, side, battle.team(side).active_slot());
    let bench = |side| bench(battle, side).map(|slot| member(battle, side, slot)).collect();
    let state = State {
        mode: if battle.is_duel() { "duel" } else { "teams" },
        rules: battle.setup().rules().name(),
        turn: battle.turns() + 1,
        turn_limit: battle.setup().rules().turn_limit,
        must_replace: battle.must_replace(),
        you: active(side),
        foe: active(!side),
        your_bench: bench(side),
        foe_bench: bench(!side),
        field: words::field_conditions(battle),
        log,
    };
    let actions = battle.choices();
    let shown: Vec<_> = actions.iter().map(|&action| choice(battle, action)).collect();
    Decide::new(&state, &shown, actions.iter().copied().map(Choice::Action).collect())
}

/// The slots of the members that are not fighting, fallen or not.
fn bench(battle: &Battle, side: Side) -> impl Iterator<Item = u8> {
    let team = battle.team(side);
    (0..team.fighters().len() as u8).filter(|&slot| slot != team.active_slot())
}

fn member<'a>(battle: &Battle<'a>, side: Side, slot: u8) -> Member<'a> {
    let fighter = &battle.team(side).fighters()[usize::from(slot)];
    let creature = battle.creature_of(fighter);
    let trial = on_turn_of(&with_member_in(battle, side, slot), side);
    let of_side = battle.statuses(Holder::Side(side)).map(words::held_status);
    let fact = |it: inspect::Fact| json!({"kind": it.kind, "name": it.name, "text": it.text, "in_force": it.is_in_force});
    Member {
        name: &creature.name,
        types: creature.typing.iter().map(Type::name).collect(),
        health: fighter.vitals.health,
        max_health: creature.health,
        shield: fighter.vitals.shield,
        energy: fighter.energy,
        max_energy: creature.energy,
        speed: trial.speed(side),
        attacks: (0..).map_while(|number| attack(&trial, side, number)).collect(),
        conditions: words::conditions(battle, side, slot).into_iter().chain(of_side).collect(),
        facts: inspect::facts(battle, side, slot, None).into_iter().map(fact).collect(),
    }
}

fn attack<'a>(battle: &Battle<'a>, side: Side, number: u8) -> Option<Attack<'a>> {
    let forecast = battle.forecast(side, number)?;
    let attack = &battle.creature(side).attacks[usize::from(number)];
    let extras = battle.setup().rules().arena.as_ref().map(|_| {
        json!({
            "type": attack.kind.map(Type::name),
            "factor": forecast.factor.value(),
            "critical": forecast.critical,
            "effects": narrate::effects(attack),
            "barred": words::bar(battle, Action::Attack(number)),
        })
    });
    Some(Attack {
        name: &attack.name,
        power: attack.power,
        damage: ends(forecast.damage),
        accuracy: forecast.accuracy,
        cost: forecast.cost,
        knockout: forecast.knockout,
        extras,
    })
}

fn choice<'a>(battle: &Battle<'a>, action: Action) -> ShownChoice<'a> {
    let side = battle.mover();
    let (kind, attack, details) = match action {
        Action::Attack(number) => ("attack", attack(battle, side, number), None),
        Action::Guard => {
            let (shield, energy) = battle.guard_gains();
            ("guard", None, Some(json!({"shield": shield, "energy": energy})))
        }
        Action::Switch(slot) => {
            let place = bench(battle, side).position(|it| it == slot);
            let vitals = battle.team(side).fighters()[usize::from(slot)].vitals;
            let details = json!({"bench": place, "health": vitals.health, "shield": vitals.shield});
            ("switch", None, Some(details))
        }
        // A consumable is never among the choices.
        Action::Pass | Action::Use(_) => ("pass", None, None),
    };
    let reply = if let Some(Threat::Attack { name, forecast, .. }) = Threat::after(battle, action) {
        Some(Reply { name, damage: ends(forecast.damage), knockout: forecast.knockout })
    } else {
        None
    };
    ShownChoice { label: words::action(battle, action), kind, attack, details, reply }
}

fn ends(span: Span) -> [u32; 2] {
    [span.low(), span.high()]
}
