//! Shows a skirmish and plays its rounds, whether they are live or recorded. It decides nothing.

mod bars;
mod cast;
mod draw;
mod entry;
mod field;
mod formation;
mod gloss;
mod hero;
mod layout;
mod outlook;
mod ranks;
mod roster;
mod script;
pub mod sprites;
mod summary;
mod ticker;

use std::time::Duration;

pub use draw::Overlay;
pub use roster::{DIGITS, ENEMY};
pub use summary::result_card;

use crate::battle::Outcome;
use crate::battle::skirmish::{Event, Forecast, Skirmish, Who};
use crate::game::{Occasion, SkirmishFight, SkirmishStep};
use crate::model::Side;
use crate::narrate::skirmish::{self as words, Brief};
use crate::narrate::{Sentence, Tone};
use crate::ui::Context;
use crate::ui::stage::{Log, Staging, Timeline};
use bars::FighterBars;
use formation::March;
use outlook::Outlook;

pub struct Scene {
    pub log: Log,
    /// A line for each round whose first blow has been seen, and that of the round under way.
    briefs: Vec<Brief>,
    coming_brief: Option<Brief>,
    /// For its names and rules only: the rounds to show come through `play`.
    fight: SkirmishFight,
    title: String,
    backdrop: String,
    /// The skirmish as far as its events have been shown.
    shown: Skirmish,
    /// The skirmish before the round that is playing, or as shown when none is.
    settled: Skirmish,
    /// It is of the settled skirmish, so that it can be read while a round plays.
    outlook: Outlook,
    /// How many steps have been shown, or begun.
    steps: usize,
    timeline: Timeline<Event, Who>,
    hero: FighterBars,
    enemies: Vec<FighterBars>,
    /// The enemies who have a place on the battlefield and in the list, in order.
    placed: Vec<u8>,
    march: March,
    target: Option<u8>,
}

impl Scene {
    /// The fight after its first `steps` rounds.
    pub fn new(fight: &SkirmishFight, steps: usize, staging: &Staging) -> Self {
        let (mut log, mut briefs) = (Log::default(), Vec::new());
        log.begin(None);
        log.tell([Sentence { text: words::opening(fight), tone: Tone::Action }]);
        for (before, step) in fight.history().take(steps) {
            briefs.push(Brief::of(fight, &before, &step.events));
            log.begin(Some(words::round_of(&before)));
            log.tell(words::round(fight, before, step));
        }
        let shown = fight.after(steps);

        let bars = |who| FighterBars::new(shown.combatant(who).vitals);
        Self {
            log,
            briefs,
            coming_brief: None,
            fight: fight.clone(),
            title: staging.caption("Skirmish", fight.occasion),
            backdrop: staging.backdrop(fight.dice_seed()),
            timeline: Timeline::default(),
            hero: bars(Who::Hero),
            enemies: (0..shown.enemies()).map(Who::Enemy).map(bars).collect(),
            // Practice starts in the middle, and those who fell before it are no part of it.
            placed: match fight.occasion {
                Occasion::Practice if shown.outcome().is_none() => shown.living().to_vec(),
                _ => (0..shown.enemies()).collect(),
            },
            march: March::new(shown.living()),
            target: None,
            outlook: Outlook::of(&shown),
            settled: shown.clone(),
            steps,
            shown,
        }
    }

    /// The skirmish before the round that is playing, or as shown when none is.
    pub fn skirmish(&self) -> &Skirmish {
        &self.settled
    }

    /// The round that is playing or comes next, or else the last.
    pub fn round(&self) -> u32 {
        words::round_of(&self.settled) - u32::from(self.settled.outcome().is_some())
    }

    /// As it was when the scene was made: for its names, rules and players.
    pub fn fight(&self) -> &SkirmishFight {
        &self.fight
    }

    /// How its fight ended, once the last round has been shown.
    pub fn recorded_outcome(&self) -> Option<Outcome> {
        let is_at_end = self.steps == self.fight.steps().len() && !self.is_playing();
        self.fight.outcome().filter(|_| is_at_end)
    }

    /// The steps that led to [`skirmish`](Self::skirmish), and whose win chance is shown there.
    fn chance_place(&self) -> (usize, Side) {
        let side = self.fight.lone_human().unwrap_or(Side::First);
        (self.steps - usize::from(self.is_playing()), side)
    }

    /// Where an enemy comes among those who have a place.
    fn place_of(&self, enemy: u8) -> usize {
        self.placed.partition_point(|&other| other < enemy)
    }

    /// The enemy so many places after another, or else the one at that end.
    pub fn places_on(&self, enemy: u8, by: isize) -> u8 {
        self.placed[self.place_of(enemy).saturating_add_signed(by).min(self.placed.len() - 1)]
    }

    pub fn target(&self) -> Option<u8> {
        self.target
    }

    /// Marks an enemy, who steps out of the crowd. Returns whether anyone has to move.
    pub fn aim(&mut self, target: u8) -> bool {
        self.target = Some(target);
        self.march.form(target, self.shown.living())
    }

    /// Plays the next round, at the speed in the settings or faster to end `within` some time.
    pub fn play(&mut self, step: &SkirmishStep, within: Option<Duration>, cx: &Context) {
        if self.is_playing() {
            self.skip();
        }
        self.steps += 1;
        let has_to_march = step.action.target().is_some_and(|target| self.aim(target));
        let lead_in = if has_to_march { March::LENGTH } else { 0.0 };
        self.timeline = script::write(&self.fight, self.shown.clone(), &step.events, lead_in);
        self.timeline.start(cx, within);
        self.coming_brief = Some(Brief::of(&self.fight, &self.shown, &step.events));
        self.log.begin(Some(words::round_of(&self.shown)));
        self.tick(Duration::ZERO);
    }

    /// Whether a round is being played.
    pub fn is_playing(&self) -> bool {
        self.timeline.is_playing()
    }

    /// Whether the picture changes from frame to frame.
    pub fn is_moving(&self) -> bool {
        self.is_playing() || self.march.is_moving()
    }

    /// Skips to the end of whatever moves.
    pub fn skip(&mut self) {
        self.tick(Duration::MAX);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if !self.is_playing() {
            return self.march.advance(elapsed.as_secs_f32() * 1000.0);
        }
        let passed = self.timeline.advance(elapsed);
        self.march.advance(passed);
        while let Some(event) = self.timeline.due() {
            self.show(event);
        }
        self.hero.follow(self.shown.combatant(Who::Hero).vitals, passed);
        for (number, bars) in (0..).zip(&mut self.enemies) {
            bars.follow(self.shown.combatant(Who::Enemy(number)).vitals, passed);
        }
        if !self.is_playing() {
            self.settled.clone_from(&self.shown);
            self.outlook = Outlook::of(&self.settled);
        }
    }

    fn show(&mut self, event: Event) {
        let sentences = words::event(&self.fight, &self.shown, event);
        if let Some(brief) = self.coming_brief.take() {
            self.briefs.push(brief);
            self.enemies.iter_mut().chain([&mut self.hero]).for_each(FighterBars::forget);
        }
        self.hero.note(Who::Hero, event, &self.shown);
        for (number, bars) in (0..).zip(&mut self.enemies) {
            bars.note(Who::Enemy(number), event, &self.shown);
        }
        if self.shown.follow(event).is_ok() {
            self.log.tell(sentences);
        }
    }

    fn name(&self, who: Who) -> String {
        words::name(&self.fight, who)
    }

    fn bars(&self, who: Who) -> &FighterBars {
        match who {
            Who::Hero => &self.hero,
            Who::Enemy(number) => &self.enemies[usize::from(number)],
        }
    }

    fn forecast(&self, enemy: u8) -> Option<Forecast> {
        *self.outlook.forecasts.get(usize::from(enemy))?
    }
}
