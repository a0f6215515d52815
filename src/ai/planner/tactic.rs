//! The rules of thumb by which `planner` plays out a skirmish with roles, weapon traits or a commander.

use crate::ai::habits::Habits;
use crate::battle::skirmish::{Skirmish, Who};

/// A rule of thumb: what each thing that a blow brings is worth, against the health that it costs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tactic {
    /// Of the damage that is not wasted, in mean answers for a plain blow.
    progress: f32,
    /// Of a knockout, in mean answers.
    knockout: f32,
    /// Of a strong weapon that leaves with the fallen.
    disarming: f32,
    /// Of felling an enemy, in rounds of what it shoots, spurs, heals and covers.
    shooting: f32,
    spurring: f32,
    healing: f32,
    covering: f32,
    /// Of leaving a worn-down enemy for a blow that fells it.
    patience: f32,
}

/// The habits of every enemy and of every weapon of the hero's.
#[derive(Debug)]
pub(super) struct Cast {
    enemies: Vec<Habits>,
    weapons: Vec<Habits>,
}

impl Cast {
    pub fn of(skirmish: &Skirmish) -> Self {
        let enemies = (0..skirmish.enemies()).map(|enemy| Habits::of(skirmish.role(enemy)));
        let places = 0..skirmish.inventory().len() as u8;
        let weapons = places.map(|place| Habits::of(skirmish.weapon_trait(place)));
        Self { enemies: enemies.collect(), weapons: weapons.collect() }
    }

    pub fn enemy(&self, number: u8) -> &Habits {
        &self.enemies[usize::from(number)]
    }

    pub fn can_stun(&self) -> bool {
        self.weapons.iter().any(|weapon| weapon.stuns > 0.0)
    }
}

impl Tactic {
    /// One for most fights, one that hunts healers, one that breaks guardians, and a patient one.
    /// Each stands for a group of the weights that a search found best on the presets.
    pub const ALL: [Self; 4] = [
        Self::new([1.4, -0.6, 1.5, 7.5, 6.0, 12.0, 3.5, 1.0]),
        Self::new([0.5, -0.4, 3.0, 3.0, 8.0, 37.0, 2.5, 0.3]),
        Self::new([1.8, 0.6, 0.0, 8.0, 4.0, 2.0, 11.0, 0.0]),
        Self::new([0.2, -1.0, 1.7, 3.5, 2.0, 10.0, 4.0, 0.9]),
    ];

    const fn new(weights: [f32; 8]) -> Self {
        let [progress, knockout, disarming, shooting, spurring, healing, covering, patience] =
            weights;
        Self { progress, knockout, disarming, shooting, spurring, healing, covering, patience }
    }

    /// The price of striking each target, in sixteenths of the hero's health. The lowest is the best.
    pub fn prices(self, skirmish: &Skirmish, cast: &Cast) -> impl Fn(u8) -> i64 {
        let weapon_of = |enemy| skirmish.held_weapon(Who::Enemy(enemy)).damage() as f32;
        let total_of = |enemy| skirmish.combatant(Who::Enemy(enemy)).vitals.total() as f32;
        let living = skirmish.living().len() as f32;
        let mean =
            skirmish.living().iter().map(|&enemy| weapon_of(enemy)).sum::<f32>() / living + 1.0;
        let (in_hand, weapon) =
            (skirmish.held_weapon(Who::Hero), cast.weapons[usize::from(skirmish.held())]);
        let plain_blow = in_hand.damage() as f32 + 1.0;
        let hero = skirmish.combatant(Who::Hero);
        let wounds = (hero.full.health - hero.vitals.health) as f32;
        let has_allies = f32::from(living > 1.0);

        move |number| {
            let (enemy, role) = (Who::Enemy(number), cast.enemy(number));
            let (fighter, aim) = (skirmish.combatant(enemy), skirmish.aim(Who::Hero, enemy));
            let (blow, total) = (aim.scaled(in_hand.damage()) as f32, total_of(number));
            let health = fighter.vitals.health as f32;
            let needed = if aim.pierces { health } else { total };
            let (fells, part) = (blow >= needed, (blow / needed).min(1.0));
            let damage = skirmish.damage(enemy, Who::Hero) as f32;
            let awake = f32::from(!skirmish.is_stunned(number));
            let beside = |reach: f32| {
                let neighbours = [number.wrapping_sub(1), number + 1].into_iter();
                let neighbours = neighbours.filter(|&it| reach > 0.0 && it < skirmish.enemies());
                neighbours.map(|it| reach.min(total_of(it))).sum::<f32>()
            };

            let helps = self.spurring * role.spurs
                + self.healing * role.heals
                + self.covering * role.covers;
            let menace = self.shooting * role.shoots * damage + has_allies * helps * mean;
            let mut dealt = part * total + beside(weapon.splash * plain_blow);
            let mut price = -menace * part;
            if fells {
                dealt += awake * beside(role.splash * damage);
                price += awake * has_allies * role.blast * damage - role.blast * mean;
                price -= self.knockout * mean + self.disarming * (weapon_of(number) - mean);
            } else {
                let answers = awake * (1.0 - weapon.stuns).max(0.0);
                price += answers * damage * (1.0 + 2.0 * role.rages) / (1.0 + weapon.weakens);
                // A stun or a weakening pays again when the same enemy is struck next.
                let blows_left = ((needed - blow) / plain_blow).min(2.0);
                price -= awake * weapon.stuns * (menace / 4.0 + damage * blows_left.min(1.0) / 2.0);
                price -=
                    weapon.weakens * damage * (blows_left / 4.0 + role.shoots + role.blast / 2.0);
                price += self.patience * mean * (1.0 - total / fighter.full.total() as f32);
            }
            price -= (weapon.leeches * (blow - (needed - health)).clamp(0.0, health)).min(wounds);
            (16.0 * (price - self.progress * mean * dealt / plain_blow)) as i64
        }
    }
}
