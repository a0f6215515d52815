use std::sync::Arc;

use super::{Forfeit, Occasion, Player, Step};
use crate::ai::{Level, Solver};
use crate::battle::duel::{Action, Battle, BattleSetup, Event, IllegalAction, Position};
use crate::battle::{Dice, DiceSeed, Impossible, Outcome, Stream};
use crate::model::{Consumable, Creature, OutOfRange, PerSide, Rules, Side};

/// One action of a duel or a team battle, with its events.
pub type DuelStep = Step<Action, Event>;

/// A duel or a team battle with its players and its history.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelFight {
    /// Who plays each side.
    pub players: PerSide<Player<Level>>,
    pub occasion: Occasion,
    /// What a side is called, where it has a name of its own.
    pub names: PerSide<Option<String>>,
    pub forfeit: Option<Forfeit>,
    /// Whether the computer has made any of a person's choices.
    pub has_had_stand_in: bool,
    /// In a fight between people, the side of the one who is looking at it. No file holds this.
    pub own_side: Option<Side>,
    /// Shared by its clones, rematches and practice fights.
    pub solver: Solver,
    setup: Arc<BattleSetup>,
    dice_seed: DiceSeed,
    start: Position,
    now: Position,
    steps: Vec<DuelStep>,
}

impl DuelFight {
    /// A new fight between two teams, each with its lead first.
    pub fn new(
        rules: Rules,
        teams: PerSide<Vec<Creature>>,
        players: PerSide<Player<Level>>,
        dice_seed: DiceSeed,
    ) -> Result<Self, OutOfRange> {
        Self::carrying(rules, teams, Vec::new(), players, dice_seed)
    }

    /// As [`new`](Self::new), with consumables for the first side.
    pub fn carrying(
        mut rules: Rules,
        teams: PerSide<Vec<Creature>>,
        consumables: Vec<Consumable>,
        players: PerSide<Player<Level>>,
        dice_seed: DiceSeed,
    ) -> Result<Self, OutOfRange> {
        rules.keep_statuses_with(teams.0.iter().flatten(), &consumables);
        Self::stored(rules, teams, consumables, players, dice_seed)
    }

    /// As [`carrying`](Self::carrying), with every status left at the place by which stored steps name it.
    pub fn stored(
        rules: Rules,
        teams: PerSide<Vec<Creature>>,
        consumables: Vec<Consumable>,
        players: PerSide<Player<Level>>,
        dice_seed: DiceSeed,
    ) -> Result<Self, OutOfRange> {
        let first_size = teams[Side::First].len();
        let setup = Arc::new(BattleSetup::new(rules, teams.0.concat())?.carrying(consumables)?);
        Self::on_field(setup, first_size, players, dice_seed)
    }

    fn on_field(
        setup: Arc<BattleSetup>,
        first_size: usize,
        players: PerSide<Player<Level>>,
        dice_seed: DiceSeed,
    ) -> Result<Self, OutOfRange> {
        let start =
            with_teams(&setup, first_size, |teams| setup.start(teams, &mut dice_seed.opening()))?
                .position();
        Ok(Self {
            players,
            occasion: Occasion::Single,
            names: PerSide::default(),
            forfeit: None,
            has_had_stand_in: false,
            own_side: None,
            solver: Solver::default(),
            setup,
            dice_seed,
            start,
            now: start,
            steps: Vec::new(),
        })
    }

    /// The same fight from a start that `change` has altered, such as by wounds from an earlier
    /// stage.
    pub fn arranged(
        mut self,
        change: impl FnOnce(&mut Battle) -> Result<(), OutOfRange>,
    ) -> Result<Self, OutOfRange> {
        let mut battle = self.setup.resume(self.start);
        change(&mut battle)?;
        self.start = battle.position();
        Ok(Self { now: self.start, steps: Vec::new(), ..self })
    }

    /// The same teams and players at full strength, with other dice.
    pub fn rematch(&self, dice_seed: DiceSeed) -> Self {
        let first_size = self.battle().team(Side::First).fighters().len();
        let fight = Self::on_field(Arc::clone(&self.setup), first_size, self.players, dice_seed)
            .expect("these teams have fought before");
        let (names, solver) = (self.names.clone(), self.solver.clone());
        Self { names, solver, occasion: self.occasion.of_rematch(), ..fight }
    }

    /// A practice fight that goes on after the first `steps` actions, with other dice.
    pub fn practice(&self, steps: usize, dice_seed: DiceSeed) -> Self {
        let mut fight = Self {
            occasion: Occasion::Practice,
            forfeit: None,
            has_had_stand_in: false,
            own_side: None,
            dice_seed,
            now: self.after(steps).position(),
            ..self.clone()
        };
        fight.steps.truncate(steps);
        if self.occasion == Occasion::Online {
            // The other person is not there to practise with, so the computer stands in.
            fight.players = PerSide([Player::Computer(Level::Tactician); 2]);
            fight.names = PerSide::default();
        }
        fight
    }

    /// The battle before the leads came in, and what their coming set off.
    pub fn opening(&self) -> (Battle<'_>, Vec<Event>) {
        let first_size = self.battle().team(Side::First).fighters().len();
        let before = with_teams(&self.setup, first_size, |teams| self.setup.line_up(teams))
            .expect("these teams have started before");
        let mut events = Vec::new();
        { before }.enter_leads(&mut events);
        (before, events)
    }

    /// The battle as it stands.
    pub fn battle(&self) -> Battle<'_> {
        self.setup.resume(self.now)
    }

    /// How the fight ended, by the rules or by a forfeit.
    pub fn outcome(&self) -> Option<Outcome> {
        self.battle().outcome().or(self.forfeit.map(|forfeit| Outcome::Win(!forfeit.side)))
    }

    /// Who plays a side: a level, `human`, or a person's name on a server.
    pub fn player_name(&self, side: Side) -> String {
        let own = self.names[side].clone().filter(|_| self.occasion == Occasion::Online);
        own.unwrap_or_else(|| self.players[side].to_string())
    }

    /// The side of the one person at this screen, unless there are two or none.
    pub fn lone_human(&self) -> Option<Side> {
        let is_alone =
            |&side: &Side| self.players[side].is_human() && !self.players[!side].is_human();
        self.own_side.or(Side::BOTH.into_iter().find(is_alone))
    }

    /// The battle after its first `steps` actions.
    pub fn after(&self, steps: usize) -> Battle<'_> {
        let earlier = (steps < self.steps.len()).then(|| self.history().nth(steps)).flatten();
        earlier.map_or(self.battle(), |(before, _)| before)
    }

    /// Each step, with the battle as it stood before it.
    pub fn history(&self) -> impl Iterator<Item = (Battle<'_>, &DuelStep)> {
        self.steps.iter().scan(self.setup.resume(self.start), |battle, step| {
            let before = *battle;
            step.events.iter().try_for_each(|&event| battle.follow(event)).ok()?;
            Some((before, step))
        })
    }

    pub fn steps(&self) -> &[DuelStep] {
        &self.steps
    }

    pub fn dice_seed(&self) -> DiceSeed {
        self.dice_seed
    }

    /// Whether either side has more than one creature.
    pub fn is_team_battle(&self) -> bool {
        !self.battle().is_duel()
    }

    /// Whether a person plays either side.
    pub fn has_human(&self) -> bool {
        self.players.0.iter().any(Player::is_human)
    }

    /// What the computer plays now; `None` if a person is to move or the fight is over.
    pub fn computer_choice(&self) -> Option<Action> {
        let battle = self.battle();
        match self.players[battle.mover()] {
            Player::Computer(level) if battle.outcome().is_none() => Some(level.choose(
                &battle,
                &self.solver,
                &mut self.dice_seed.choices(battle.steps()),
            )),
            Player::Human | Player::Computer(_) | Player::Bot(_) => None,
        }
    }

    /// The fight at one of its positions, with no history.
    pub(super) fn at(&self, battle: Battle) -> Self {
        let now = battle.position();
        Self {
            names: PerSide::default(),
            solver: self.solver.clone(),
            setup: Arc::clone(&self.setup),
            forfeit: None,
            start: now,
            now,
            steps: Vec::new(),
            ..*self
        }
    }

    /// Plays the mover's action.
    pub fn play(&mut self, action: Action) -> Result<&DuelStep, IllegalAction> {
        self.play_with(action, &mut self.next_dice())
    }

    pub(super) fn next_dice(&self) -> Stream {
        self.dice_seed.combat(self.battle().steps())
    }

    /// As [`play`](Self::play), with dice from elsewhere.
    pub fn play_with(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
    ) -> Result<&DuelStep, IllegalAction> {
        let (mut battle, mut events) = (self.battle(), Vec::new());
        battle.apply(action, dice, &mut events)?;
        self.now = battle.position();
        self.steps.push(Step { action, events });
        Ok(&self.steps[self.steps.len() - 1])
    }

    /// Adds a step that was recorded earlier, as it happened then.
    pub fn follow(&mut self, step: DuelStep) -> Result<(), Impossible> {
        let mut battle = self.battle();
        battle.check(step.action).map_err(|_| Impossible)?;
        // What a leaving creature sets off comes before its switch.
        let may_wait = matches!(
            (step.action, step.events.first()),
            (Action::Switch(_), Some(Event::Acted { .. }))
        );
        let mut begun = step.events.iter().map(|&event| action_begun_by(event));
        if begun.find(|action| action.is_some() || !may_wait).flatten()
            != Some((battle.mover(), step.action))
        {
            return Err(Impossible);
        }
        step.events.iter().try_for_each(|&event| battle.follow(event))?;
        let is_one_action = battle.steps() as usize == self.steps.len() + 1;
        if !is_one_action || !battle.is_between_actions() {
            return Err(Impossible);
        }
        self.now = battle.position();
        self.steps.push(step);
        Ok(())
    }
}

/// Gives `then` the places of the teams, the first of which has `first_size` of the setup's creatures.
fn with_teams<T>(
    setup: &BattleSetup,
    first_size: usize,
    then: impl FnOnce(PerSide<&[usize]>) -> T,
) -> T {
    let places: Vec<usize> = (0..setup.creatures().len()).collect();
    let (first, second) = places.split_at(first_size);
    then(PerSide::new(first, second))
}

/// The side and its action, if this is an event that an action begins with.
fn action_begun_by(event: Event) -> Option<(Side, Action)> {
    match event {
        Event::Attacked { side, attack, .. } | Event::Exhausted { side, attack } => {
            Some((side, Action::Attack(attack)))
        }
        Event::Guarded { side } => Some((side, Action::Guard)),
        Event::Switched { side, slot } => Some((side, Action::Switch(slot))),
        Event::Passed { side } => Some((side, Action::Pass)),
        Event::Used { side, number } => Some((side, Action::Use(number))),
        Event::Missed { .. }
        | Event::Hit { .. }
        | Event::Hurt { .. }
        | Event::Healed { .. }
        | Event::Shielded { .. }
        | Event::Energised { .. }
        | Event::Rested { .. }
        | Event::Drained { .. }
        | Event::Afflicted { .. }
        | Event::StunChanged { .. }
        | Event::Staged { .. }
        | Event::Unaffected { .. }
        | Event::Fell { .. }
        | Event::Fatigued
        | Event::Acted { .. }
        | Event::Spent { .. }
        | Event::Disarmed { .. }
        | Event::StatusGained { .. }
        | Event::StatusWaned { .. }
        | Event::StatusEnded { .. }
        | Event::Leaving { .. }
        | Event::Hurried { .. }
        | Event::Handover { .. }
        | Event::Ended { .. } => None,
    }
}
