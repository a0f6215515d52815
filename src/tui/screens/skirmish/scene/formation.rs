//! Where the enemies stand, and how they move when the target changes.

use arena::model::Sprite;

use crate::tui::stage::Stage;

/// An enemy's width with its weapon, and the least distance between two in a rank.
const ARMED: f32 = 22.0;
const CLOSEST: f32 = 7.5;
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
}

impl Place {
    fn towards(self, other: Self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * share;
        Self {
            x: between(self.x, other.x),
            rise: between(self.rise, other.rise),
            size: between(self.size, other.size),
            depth: between(self.depth, other.depth),
        }
    }
}

/// The places on a stage of some size.
pub struct Ground {
    /// The middle of the hero.
    pub hero: f32,
    front: f32,
    /// The first place in the crowd, and the distance to each next one.
    crowd: f32,
    pitch: f32,
    in_a_rank: usize,
    size: f32,
    width: f32,
}

impl Ground {
    pub fn new(stage: &Stage, scale: u16, hero: &Sprite, enemies: u8) -> Self {
        let (width, waiting) = (stage.width(), f32::from(enemies - 1));
        // The crowd is one step of scale smaller, which keeps its pixels whole.
        let size = f32::from((scale - 1).max(1)) / f32::from(scale);
        let hero_width = (hero.width() as f32).min(width / 2.0);
        let wanted = waiting * ARMED * size * 0.8;
        let spare = (width - hero_width - ARMED - wanted).max((width - 64.0) / 3.0).max(2.0);
        let gap = (spare / 3.0).min(12.0);
        let hero = (spare - gap) / 2.0 + hero_width / 2.0;
        let front = hero + hero_width / 2.0 + gap + ARMED / 2.0;

        let crowd = front + ARMED / 2.0 + 5.0 * size;
        let span = (width - 7.0 * size - crowd).max(0.0);
        let in_a_rank = (span / (CLOSEST * size)) as usize + 1;
        let gaps = waiting.min(in_a_rank as f32) - 1.0;
        let pitch = (span / gaps.max(1.0)).clamp(CLOSEST * size, ARMED * size * 0.8);
        Self { hero, front, crowd, pitch, in_a_rank, size, width }
    }

    /// Whether the crowd stands far enough apart for its weapons to be seen.
    pub fn is_roomy(&self) -> bool {
        self.pitch >= 16.0 * self.size
    }

    /// Where an enemy stands in a formation, if it is in sight.
    fn place(&self, formation: &Formation, enemy: u8) -> Option<Place> {
        if formation.front == Some(enemy) {
            return Some(Place { x: self.front, rise: 0.0, size: 1.0, depth: 0.0 });
        }
        let index = formation.crowd.iter().position(|&waiting| waiting == enemy)?;
        let (rank, file) = (index / self.in_a_rank, (index % self.in_a_rank) as f32);
        let stagger = if rank % 2 == 1 { -0.5 } else { 0.0 };
        let step_back = if self.size < 1.0 { 2.5 } else { 1.0 };
        (rank < RANKS).then_some(Place {
            x: self.crowd + (file + stagger) * self.pitch,
            rise: 1.0 + rank as f32 * step_back,
            size: self.size,
            depth: 1.0 + rank as f32,
        })
    }

    fn offstage(&self) -> Place {
        Place { x: self.width + ARMED / 2.0, rise: 1.0, size: self.size, depth: RANKS as f32 }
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

    pub fn front(&self) -> Option<u8> {
        self.to.front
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
