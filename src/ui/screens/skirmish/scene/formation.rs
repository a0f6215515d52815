//! Where the enemies stand, and how they move when the target changes.

use crate::model::Sprite;
use crate::ui::stage::Stage;

/// An enemy's width with its weapon, and without.
const ARMED: f32 = 22.0;
const BARE: f32 = 16.0;
/// The least distance between two who share the only rank, and between two in a horde.
const CLOSEST: f32 = 7.0;
const SPACED: f32 = 11.0;
const RANKS: usize = 3;

/// A place on the stage, in a sprite's pixels.
#[derive(Clone, Copy)]
pub struct Place {
    pub x: f32,
    /// How far up the stage.
    pub rise: f32,
    /// The share of its full size that a figure has there.
    pub size: f32,
    /// 0 is the front, and each rank of the crowd adds 1.
    pub depth: f32,
    /// Whether there is room to show a weapon.
    pub is_clear: bool,
}

impl Place {
    fn towards(self, other: Self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * share;
        Self {
            x: between(self.x, other.x),
            rise: between(self.rise, other.rise),
            size: between(self.size, other.size),
            depth: between(self.depth, other.depth),
            is_clear: other.is_clear,
        }
    }
}

/// The places on a stage of some size.
pub struct Ground {
    /// The middle of the hero.
    pub hero: f32,
    front: f32,
    /// The first place in the crowd, and the distance from it to the last.
    crowd: f32,
    span: f32,
    /// The least and the greatest distance between two in a rank.
    pitches: (f32, f32),
    in_a_rank: usize,
    ranks: usize,
    size: f32,
    width: f32,
}

impl Ground {
    /// Without colours, figures that overlap cannot be told apart, so that none `may_overlap`.
    pub fn new(stage: &Stage, scale: u16, hero: &Sprite, enemies: u8, may_overlap: bool) -> Self {
        let (width, waiting) = (stage.width(), f32::from(enemies - 1));
        // The crowd is one step of scale smaller, which keeps its pixels whole.
        let size = f32::from((scale - 1).max(1)) / f32::from(scale);
        let loosest = ARMED * size * 0.85;

        let hero_width = (hero.width() as f32).min(width * 0.6);
        let free = width - hero_width - ARMED;
        let spare = (free - waiting * loosest).max((width - 64.0) / 4.0).max(free.min(0.0));
        let gap = if spare < 0.0 { spare } else { (spare / 3.0).min(12.0) };
        let hero = (spare - gap) / 2.0 + hero_width / 2.0;
        let front = hero + hero_width / 2.0 + gap + ARMED / 2.0;

        let crowd = front + ARMED / 2.0 + if may_overlap { 4.0 } else { BARE / 2.0 } * size;
        let span = width - 7.0 * size - crowd;
        let closest = match may_overlap {
            true if (waiting - 1.0) * CLOSEST * size <= span => CLOSEST * size,
            true => SPACED * size,
            false => BARE * size,
        };
        let in_a_rank = (span / closest) as usize + 1;

        let ranks = match may_overlap {
            _ if span < 0.0 => 0,
            true => RANKS,
            false => 1,
        };
        Self {
            hero,
            front,
            crowd,
            span,
            pitches: (closest, loosest),
            in_a_rank,
            ranks,
            size,
            width,
        }
    }

    /// How many the crowd shows at most.
    pub fn capacity(&self) -> usize {
        self.in_a_rank * self.ranks
    }

    /// A crowd spreads out as it thins.
    fn pitch(&self, formation: &Formation) -> f32 {
        let gaps = formation.crowd.len().min(self.in_a_rank).saturating_sub(1).max(1);
        (self.span / gaps as f32).clamp(self.pitches.0, self.pitches.1)
    }

    /// Where an enemy stands in a formation, if it is in sight.
    fn place(&self, formation: &Formation, enemy: u8) -> Option<Place> {
        if formation.front == Some(enemy) {
            return Some(Place { x: self.front, rise: 0.0, size: 1.0, depth: 0.0, is_clear: true });
        }
        let index = formation.crowd.iter().position(|&waiting| waiting == enemy)?;
        let (rank, file) = (index / self.in_a_rank, (index % self.in_a_rank) as f32);
        let pitch = self.pitch(formation);
        let stagger = if rank % 2 == 1 { -0.5 } else { 0.0 };
        let step_back = if self.size < 1.0 { 3.5 } else { 1.5 };
        (rank < self.ranks).then_some(Place {
            x: self.crowd + (file + stagger) * pitch,
            rise: 1.0 + rank as f32 * step_back,
            size: self.size,
            depth: 1.0 + rank as f32,
            is_clear: pitch > BARE * self.size,
        })
    }

    fn offstage(&self) -> Place {
        Place {
            x: self.width + ARMED / 2.0,
            rise: 1.0,
            size: self.size,
            depth: RANKS as f32,
            is_clear: false,
        }
    }
}

#[derive(Clone, PartialEq)]
struct Formation {
    front: Option<u8>,
    crowd: Vec<u8>,
}

/// The enemies on their way from one formation to the next.
pub struct March {
    from: Formation,
    to: Formation,
    /// The milliseconds since they set off.
    age: f32,
}

impl March {
    /// How long it takes, in milliseconds at normal speed.
    pub const LENGTH: f32 = 130.0;

    /// Everyone in the crowd.
    pub fn new(living: &[u8]) -> Self {
        let to = Formation { front: None, crowd: living.to_vec() };
        Self { from: to.clone(), to, age: Self::LENGTH }
    }

    /// Calls an enemy to the front. Returns whether anyone has to move.
    pub fn form(&mut self, front: u8, living: &[u8]) -> bool {
        let is_first = self.to.front.is_none();
        let crowd = living.iter().copied().filter(|&enemy| enemy != front).collect();
        let formation = Formation { front: Some(front), crowd };
        if formation != self.to {
            self.from = std::mem::replace(&mut self.to, formation);
            self.age = if is_first { Self::LENGTH } else { 0.0 };
        }
        self.is_moving()
    }

    pub fn is_moving(&self) -> bool {
        self.age < Self::LENGTH
    }

    pub fn advance(&mut self, milliseconds: f32) {
        self.age = (self.age + milliseconds).min(Self::LENGTH);
    }

    /// Each enemy in sight, with its place. With `at_once`, nobody is seen on the way.
    pub fn places(&self, ground: &Ground, at_once: bool) -> impl Iterator<Item = (u8, Place)> {
        let share = if at_once { 1.0 } else { 1.0 - (1.0 - self.age / Self::LENGTH).powi(2) };
        self.to.front.iter().chain(&self.to.crowd).filter_map(move |&enemy| {
            let from = ground.place(&self.from, enemy).filter(|_| share < 1.0);
            let to = ground.place(&self.to, enemy);
            from.or(to)?;
            let [from, to] = [from, to].map(|place| place.unwrap_or(ground.offstage()));
            Some((enemy, from.towards(to, share)))
        })
    }
}
