//! A program written with the names of version 1.0 compiles, and gets the results that it got then.

#![expect(deprecated)]

use arena::ai::{Level, Solver};
use arena::battle::duel::{self, Action, Field};
use arena::battle::skirmish::{self, Arm, Skirmish, Who};
use arena::battle::{Fate, Outcome};
use arena::content::{self, Catalogue};
use arena::model::{PerSide, Side};

#[test]
fn a_duel() {
    use duel::Refusal::{Classic, NoSuchAttack, Over};

    let (catalogue, fate, solver) = (Catalogue::builtin(), Fate::new(7), Solver::default());
    let pair = ["Charizard", "Machamp"].map(|name| catalogue.creature(name).unwrap().clone());
    let field = Field::new(catalogue.classic_rules().clone(), pair.into()).unwrap();
    let mut battle = field.start(PerSide::new(&[0], &[1]), &mut fate.opening()).unwrap();
    assert_eq!(battle.field(), &field);
    assert_eq!(battle.check(Action::Guard), Err(Classic));
    assert_eq!(battle.check(Action::Attack(9)), Err(NoSuchAttack));
    while battle.outcome().is_none() {
        let action = Level::Random.choose(&battle, &solver, &mut fate.choices(battle.steps()));
        battle.apply(action, &mut fate.combat(battle.steps()), &mut ()).unwrap();
    }
    assert_eq!((battle.outcome(), battle.turns()), (Some(Outcome::Win(Side::First)), 11));
    assert_eq!(battle.check(Action::Pass), Err::<(), duel::Refusal>(Over));
}

#[test]
fn a_skirmish() {
    let (rules, fate) = (Catalogue::builtin().skirmish_rules(), Fate::new(7));
    let mut skirmish = Skirmish::new(rules, &mut fate.opening()).unwrap();
    assert_eq!(skirmish.check(99), Err(skirmish::Refusal::NoSuchEnemy));
    while skirmish.outcome().is_none() {
        let target = skirmish.least(|enemy| Arm::thousandths(skirmish.arm(enemy)));
        skirmish.apply(target, &mut fate.combat(skirmish.rounds()), &mut ()).unwrap();
    }
    assert_eq!((skirmish.rounds(), skirmish.combatant(Who::Enemy(2)).vitals.health), (16, 214));
    assert_eq!(skirmish.check(0), Err(skirmish::Refusal::Over));
}

#[test]
fn a_refused_pack() {
    let refusal: content::Refusal = Catalogue::builtin().clone().add_pack("cut", b"{").unwrap_err();
    assert_eq!(refusal.problems().len(), 1);
}
