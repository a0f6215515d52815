use super::{Choice, Forfeit, Occasion, Player, Step};
use crate::ai::{Commander, Strategy};
use crate::battle::skirmish::{Event, Skirmish, Targeting, Who};
use crate::battle::{Dice, DiceSeed, Impossible, Outcome, Stream};
use crate::content::Catalogue;
use crate::model::{Creature, OutOfRange, PerSide, Side, SkirmishRules};

/// A round against a target, or a command between two rounds, with the events.
pub type SkirmishStep = Step<Choice, Event>;

/// The preset on which the hero and a commander have even chances.
const EVEN_PRESET: &str = "Standoff";

/// A skirmish with its players and its history.
#[derive(Clone, Debug, PartialEq)]
pub struct SkirmishFight {
    /// Who picks the targets. It may change in mid-fight.
    pub player: Player<Strategy>,
    pub occasion: Occasion,
    /// The people of a fight on a server.
    pub names: PerSide<Option<String>>,
    pub forfeit: Option<Forfeit>,
    /// Whether the computer has made any of a person's choices.
    pub has_had_stand_in: bool,
    /// In a fight between people, the side of the one who is looking at it. No file holds this.
    pub own_side: Option<Side>,
    /// The creature that lends the hero its name and look, if any does.
    pub hero: Option<Creature>,
    /// In how many rounds a person picked the target.
    pub rounds_by_hand: u32,
    /// Without one, the enemies swap weapons at random.
    commander: Option<Player<Commander>>,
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
            has_had_stand_in: false,
            own_side: None,
            hero: None,
            rounds_by_hand: 0,
            commander: None,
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

    /// The same fight from its start, with that commander of the horde or with none.
    #[must_use]
    pub fn commanded_by(mut self, commander: Option<Player<Commander>>) -> Self {
        self.start.set_commanded(commander.is_some());
        Self { commander, now: self.start.clone(), steps: Vec::new(), ..self }
    }

    /// The rules for two players, where none are asked for.
    pub fn even_rules(catalogue: &Catalogue) -> SkirmishRules {
        let even = catalogue.skirmish_presets().into_iter().find(|it| it.name == EVEN_PRESET);
        even.map_or_else(|| catalogue.skirmish_rules().clone(), |preset| preset.rules)
    }

    /// The same rules and players, with other dice.
    pub fn rematch(&self, dice_seed: DiceSeed) -> Self {
        let fight = Self::new(self.rules.clone(), self.player, dice_seed)
            .expect("these rules have been played before")
            .commanded_by(self.commander);
        Self { hero: self.hero.clone(), occasion: self.occasion.of_rematch(), ..fight }
    }

    /// A practice fight that goes on after the first `steps` steps, with other dice.
    pub fn practice(&self, steps: usize, dice_seed: DiceSeed) -> Self {
        let mut fight = Self {
            occasion: Occasion::Practice,
            names: PerSide::default(),
            forfeit: None,
            has_had_stand_in: false,
            own_side: None,
            dice_seed,
            now: self.after(steps),
            ..self.clone()
        };
        fight.steps.truncate(steps);
        fight.rounds_by_hand = fight.rounds_by_hand.min(fight.now.rounds());
        if self.occasion == Occasion::Online {
            // The other person is not there to practise with, so the computer stands in.
            fight.player = Player::Computer(Strategy::Planner);
            fight.replace_commander(Player::Computer(Commander::Planner));
        }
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

    /// The skirmish after its first `steps` steps.
    pub fn after(&self, steps: usize) -> Skirmish {
        let earlier = (steps < self.steps.len()).then(|| self.history().nth(steps)).flatten();
        earlier.map_or_else(|| self.now.clone(), |(before, _)| before)
    }

    /// Each step, with the skirmish as it stood before it.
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

    /// The steps that led here from an earlier position of this fight.
    pub fn steps_since(&self, earlier: &Skirmish) -> &[SkirmishStep] {
        let mut rounds = self.now.rounds();
        let later = self.steps.iter().rev().take_while(|step| {
            let is_command = step.action.command().is_some();
            let is_later = rounds > earlier.rounds() || is_command && earlier.awaits_command();
            rounds -= u32::from(!is_command);
            is_later
        });
        &self.steps[self.steps.len() - later.count()..]
    }

    pub fn commander(&self) -> Option<Player<Commander>> {
        self.commander
    }

    /// A horde that began without a commander stays without.
    pub fn replace_commander(&mut self, commander: Player<Commander>) {
        self.commander = self.commander.and(Some(commander));
    }

    pub fn rules(&self) -> &SkirmishRules {
        &self.rules
    }

    pub fn dice_seed(&self) -> DiceSeed {
        self.dice_seed
    }

    /// Who plays a side: a strategy, a commander, `human`, or a person's name on a server.
    pub fn player_name(&self, side: Side) -> String {
        self.names[side].clone().unwrap_or_else(|| match side {
            Side::First => self.player.to_string(),
            Side::Second => self.commander.map_or("nobody".into(), |it| it.to_string()),
        })
    }

    /// Whether a person chooses for that side just now.
    pub fn is_human(&self, side: Side) -> bool {
        match side {
            Side::First => self.player.is_human(),
            Side::Second => self.commander == Some(Player::Human),
        }
    }

    /// Whether a person picks the targets, has picked any, or commands the horde.
    pub fn has_human(&self) -> bool {
        self.has_human_hero() || self.is_human(Side::Second)
    }

    fn has_human_hero(&self) -> bool {
        self.player.is_human() || self.rounds_by_hand > 0
    }

    /// The side of the one person at this screen, unless there are two or none. The hero is a
    /// person's if they picked at least half of the targets.
    pub fn lone_human(&self) -> Option<Side> {
        self.own_side.or(match (self.has_human_hero(), self.is_human(Side::Second)) {
            (true, false) => (self.rounds_by_hand * 2 >= self.now.rounds()).then_some(Side::First),
            (false, true) => Some(Side::Second),
            (true, true) | (false, false) => None,
        })
    }

    /// What the computer plays now; `None` if another is to move or the fight is over.
    pub fn computer_choice(&self) -> Option<Choice> {
        let (now, round) = (&self.now, self.now.rounds());
        if now.awaits_command() {
            let commander = self.commander?.computer()?;
            return Some(Choice::Command(
                commander.choose(now, &mut self.dice_seed.commander(round)),
            ));
        }
        let strategy = self.player.computer().filter(|_| now.outcome().is_none())?;
        Some(Choice::Target(strategy.choose(now, &mut self.dice_seed.choices(round))))
    }

    /// Whether the mover is a planner.
    pub(super) fn is_computer_slow(&self) -> bool {
        match self.now.mover() {
            Side::First => self.player == Player::Computer(Strategy::Planner),
            Side::Second => self.commander == Some(Player::Computer(Commander::Planner)),
        }
    }

    /// The fight at one of its positions, with no history.
    pub(super) fn at(&self, now: Skirmish) -> Self {
        let (rules, (names, forfeit, hero, steps)) = (self.rules.clone(), Default::default());
        Self { names, forfeit, hero, rules, start: now.clone(), now, steps, ..*self }
    }

    /// Plays the mover's choice.
    #[cfg(test)]
    pub fn play(&mut self, choice: Choice) -> Result<&SkirmishStep, Impossible> {
        self.play_with(choice, &mut self.next_dice())
    }

    pub(super) fn next_dice(&self) -> Stream {
        match self.now.mover() {
            Side::First => self.dice_seed.combat(self.now.rounds()),
            Side::Second => self.dice_seed.command(self.now.rounds()),
        }
    }

    /// As [`play`](Self::play), with dice from elsewhere.
    pub fn play_with(
        &mut self,
        choice: Choice,
        dice: &mut Stream,
    ) -> Result<&SkirmishStep, Impossible> {
        let mut events = Vec::new();
        match choice {
            Choice::Target(target) => {
                self.now.apply(target, dice, &mut events).map_err(|_| Impossible)?;
                self.rounds_by_hand += u32::from(self.player.is_human());
            }
            Choice::Command(command) => {
                self.now.command(command, dice, &mut events).map_err(|_| Impossible)?;
            }
            Choice::Action(_) => return Err(Impossible),
        }
        self.steps.push(Step { action: choice, events });
        Ok(&self.steps[self.steps.len() - 1])
    }

    /// Adds a step that was recorded earlier, as it happened then.
    pub fn follow(&mut self, step: SkirmishStep) -> Result<(), Impossible> {
        let mut skirmish = self.now.clone();
        let (first, rest) = step.events.split_first().ok_or(Impossible)?;
        let is_begun = match (step.action, *first) {
            (Choice::Target(chosen), Event::Struck { target, .. }) => {
                target == Who::Enemy(chosen) && skirmish.check(chosen).is_ok()
            }
            (Choice::Command(chosen), Event::Commanded { command }) => command == chosen,
            _ => false,
        };
        if !is_begun || rest.iter().any(|event| matches!(event, Event::Commanded { .. })) {
            return Err(Impossible);
        }
        step.events.iter().try_for_each(|&event| skirmish.follow(event))?;
        let rounds = self.now.rounds() + u32::from(step.action.target().is_some());
        if skirmish.rounds() != rounds || !skirmish.is_between_rounds() {
            return Err(Impossible);
        }
        self.now = skirmish;
        self.steps.push(step);
        Ok(())
    }
}
