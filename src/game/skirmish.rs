use super::{Forfeit, Occasion, Player, Step};
use crate::ai::Strategy;
use crate::battle::skirmish::{Event, IllegalTarget, Skirmish, Targeting, Who};
use crate::battle::{Dice, DiceSeed, Impossible, Outcome, Stream};
use crate::model::{Creature, OutOfRange, PerSide, Side, SkirmishRules};

/// One round of a skirmish: the number of the target, with the events.
pub type SkirmishStep = Step<u8, Event>;

/// A skirmish with its player and its history.
#[derive(Clone, Debug, PartialEq)]
pub struct SkirmishFight {
    /// Who picks the targets. It may change in mid-fight.
    pub player: Player<Strategy>,
    pub occasion: Occasion,
    /// The people of a fight on a server.
    pub names: PerSide<Option<String>>,
    pub forfeit: Option<Forfeit>,
    /// In a fight between people, the side of the one who is looking at it. No file holds this.
    pub own_side: Option<Side>,
    /// The creature that lends the hero its name and look, if any does.
    pub hero: Option<Creature>,
    /// In how many rounds a person picked the target.
    pub rounds_by_hand: u32,
    rules: SkirmishRules,
    dice_seed: DiceSeed,
    start: Skirmish,
    now: Skirmish,
    steps: Vec<SkirmishStep>,
}

impl SkirmishFight {
    pub fn new(
        rules: SkirmishRules,
        player: Player<Strategy>,
        dice_seed: DiceSeed,
    ) -> Result<Self, OutOfRange> {
        Self::rolled_by(rules, player, dice_seed, &mut dice_seed.opening())
    }

    /// A new fight whose starting numbers come from `opening`, such as the ones that a file
    /// recorded.
    pub fn rolled_by(
        rules: SkirmishRules,
        player: Player<Strategy>,
        dice_seed: DiceSeed,
        opening: &mut impl Dice,
    ) -> Result<Self, OutOfRange> {
        let start = Skirmish::new(&rules, opening)?;
        Ok(Self {
            player,
            occasion: Occasion::Single,
            names: PerSide::default(),
            forfeit: None,
            own_side: None,
            hero: None,
            rounds_by_hand: 0,
            rules,
            dice_seed,
            now: start.clone(),
            start,
            steps: Vec::new(),
        })
    }

    /// The same fight from its start, with the hero down to `health`.
    #[must_use]
    pub fn wounded(mut self, health: u32) -> Self {
        self.start.set_hero_health(health);
        Self { now: self.start.clone(), steps: Vec::new(), ..self }
    }

    /// The same rules and player, with other dice.
    pub fn rematch(&self, dice_seed: DiceSeed) -> Self {
        let fight = Self::new(self.rules.clone(), self.player, dice_seed)
            .expect("these rules have been played before");
        Self { hero: self.hero.clone(), occasion: self.occasion.of_rematch(), ..fight }
    }

    /// A practice fight that goes on after the first `steps` rounds, with other dice.
    pub fn practice(&self, steps: usize, dice_seed: DiceSeed) -> Self {
        let mut fight = Self {
            occasion: Occasion::Practice,
            names: PerSide::default(),
            forfeit: None,
            own_side: None,
            dice_seed,
            now: self.after(steps),
            ..self.clone()
        };
        fight.steps.truncate(steps);
        fight.rounds_by_hand = fight.rounds_by_hand.min(fight.now.rounds());
        fight
    }

    /// The skirmish as it stands.
    pub fn skirmish(&self) -> &Skirmish {
        &self.now
    }

    /// How the fight ended, by the rules or by a forfeit.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.outcome().or(self.forfeit.map(|forfeit| Outcome::Win(!forfeit.side)))
    }

    /// The skirmish after its first `steps` rounds.
    pub fn after(&self, steps: usize) -> Skirmish {
        let earlier = (steps < self.steps.len()).then(|| self.history().nth(steps)).flatten();
        earlier.map_or_else(|| self.now.clone(), |(before, _)| before)
    }

    /// Each round, with the skirmish as it stood before it.
    pub fn history(&self) -> impl Iterator<Item = (Skirmish, &SkirmishStep)> {
        self.steps.iter().scan(self.start.clone(), |skirmish, step| {
            let before = skirmish.clone();
            step.events.iter().try_for_each(|&event| skirmish.follow(event)).ok()?;
            Some((before, step))
        })
    }

    pub fn steps(&self) -> &[SkirmishStep] {
        &self.steps
    }

    pub fn rules(&self) -> &SkirmishRules {
        &self.rules
    }

    pub fn dice_seed(&self) -> DiceSeed {
        self.dice_seed
    }

    /// Who plays a side: a strategy, `human`, or a person's name on a server.
    pub fn player_name(&self, side: Side) -> String {
        self.names[side].clone().unwrap_or_else(|| self.player.to_string())
    }

    /// Whether a person picks the targets, or has picked any.
    pub fn has_human(&self) -> bool {
        self.player.is_human() || self.rounds_by_hand > 0
    }

    /// The enemy that the strategy picks now; `None` if a person picks or the fight is over.
    pub fn computer_choice(&self) -> Option<u8> {
        match self.player {
            Player::Computer(strategy) if self.now.outcome().is_none() => {
                Some(strategy.choose(&self.now, &mut self.dice_seed.choices(self.now.rounds())))
            }
            Player::Human | Player::Computer(_) | Player::Bot(_) => None,
        }
    }

    /// The fight at one of its positions, with no history.
    pub(super) fn at(&self, now: Skirmish) -> Self {
        let (rules, (names, forfeit, hero, steps)) = (self.rules.clone(), Default::default());
        Self { names, forfeit, hero, rules, start: now.clone(), now, steps, ..*self }
    }

    /// Plays a round against that enemy.
    #[cfg(test)]
    pub fn play(&mut self, target: u8) -> Result<&SkirmishStep, IllegalTarget> {
        self.play_with(target, &mut self.next_dice())
    }

    pub(super) fn next_dice(&self) -> Stream {
        self.dice_seed.combat(self.now.rounds())
    }

    /// As [`play`](Self::play), with dice from elsewhere.
    pub fn play_with(
        &mut self,
        target: u8,
        dice: &mut Stream,
    ) -> Result<&SkirmishStep, IllegalTarget> {
        let mut events = Vec::new();
        self.now.apply(target, dice, &mut events)?;
        self.rounds_by_hand += u32::from(self.player.is_human());
        self.steps.push(Step { action: target, events });
        Ok(&self.steps[self.steps.len() - 1])
    }

    /// Adds a round that was recorded earlier, as it happened then.
    pub fn follow(&mut self, step: SkirmishStep) -> Result<(), Impossible> {
        let mut skirmish = self.now.clone();
        skirmish.check(step.action).map_err(|_| Impossible)?;
        let chosen = Who::Enemy(step.action);
        if !matches!(step.events[..], [Event::Struck { target, .. }, ..] if target == chosen) {
            return Err(Impossible);
        }
        step.events.iter().try_for_each(|&event| skirmish.follow(event))?;
        let is_one_round = skirmish.rounds() as usize == self.steps.len() + 1;
        if !is_one_round || !skirmish.is_between_rounds() {
            return Err(Impossible);
        }
        self.now = skirmish;
        self.steps.push(step);
        Ok(())
    }
}
