use super::{Choice, DuelFight, Forfeit, Occasion, Player, SkirmishFight};
use crate::ai::{Assessment, Level, Solver, Strategy};
use crate::ai::{assess_command_roughly, assess_roughly, assess_skirmish_roughly};
use crate::battle::{DiceSeed, Impossible, Outcome, Stream};
use crate::model::{PerSide, Side};

/// A duel, a team battle or a skirmish.
#[derive(Clone, Debug, PartialEq)]
pub enum Fight {
    /// A duel or a team battle.
    Duel(Box<DuelFight>),
    Skirmish(Box<SkirmishFight>),
}

/// The same expression on whichever kind of fight it is.
macro_rules! either {
    ($fight:expr, $kind:ident => $body:expr) => {
        match $fight {
            Fight::Duel($kind) => $body,
            Fight::Skirmish($kind) => $body,
        }
    };
}

impl Fight {
    pub fn duel(&self) -> Option<&DuelFight> {
        if let Self::Duel(fight) = self { Some(fight) } else { None }
    }

    pub fn skirmish(&self) -> Option<&SkirmishFight> {
        if let Self::Skirmish(fight) = self { Some(fight) } else { None }
    }

    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, fight => fight.outcome())
    }

    /// Who chooses next, unless the fight is over.
    pub fn mover(&self) -> Option<Side> {
        let mover = match self {
            Self::Duel(fight) => fight.battle().mover(),
            Self::Skirmish(fight) => fight.skirmish().mover(),
        };
        self.outcome().is_none().then_some(mover)
    }

    pub fn dice_seed(&self) -> DiceSeed {
        either!(self, fight => fight.dice_seed())
    }

    pub fn occasion(&self) -> Occasion {
        either!(self, fight => fight.occasion)
    }

    /// What each side is called, where it has a name of its own.
    pub fn names(&self) -> &PerSide<Option<String>> {
        either!(self, fight => &fight.names)
    }

    /// Who plays a side: a level, a strategy, `human`, or a person's name on a server.
    pub fn player_name(&self, side: Side) -> String {
        either!(self, fight => fight.player_name(side))
    }

    /// Makes it a fight between the people of those names, on a server.
    pub fn put_online(&mut self, names: PerSide<String>) {
        either!(self, fight => (fight.occasion, fight.names) = (Occasion::Online, names.map(Some)));
    }

    /// Tells a fight between people from the side of the one who is looking at it.
    pub fn view_from(&mut self, own_side: Option<Side>) {
        either!(self, fight => fight.own_side = own_side);
    }

    pub fn forfeit(&self) -> Option<Forfeit> {
        either!(self, fight => fight.forfeit)
    }

    /// Ends the fight with a forfeit, unless it is over.
    pub fn give_up(&mut self, forfeit: Forfeit) -> Result<(), Impossible> {
        self.mover().ok_or(Impossible)?;
        either!(self, fight => fight.forfeit = Some(forfeit));
        Ok(())
    }

    /// How many actions, rounds and commands have been played.
    pub fn step_count(&self) -> usize {
        either!(self, fight => fight.steps().len())
    }

    /// What was chosen in each step.
    pub fn choices_made(&self) -> Vec<Choice> {
        match self {
            Self::Duel(fight) => fight.steps().iter().map(|it| Choice::Action(it.action)).collect(),
            Self::Skirmish(fight) => fight.steps().iter().map(|it| it.action).collect(),
        }
    }

    /// Plays the mover's choice. A refused one changes nothing.
    pub fn apply(&mut self, choice: Choice) -> Result<(), Impossible> {
        let mut dice = either!(self, fight => fight.next_dice());
        self.apply_with(choice, &mut dice)
    }

    /// As [`apply`](Self::apply), with dice from elsewhere.
    pub fn apply_with(&mut self, choice: Choice, dice: &mut Stream) -> Result<(), Impossible> {
        let is_played = match self {
            Self::Duel(fight) => {
                choice.action().is_some_and(|it| fight.play_with(it, dice).is_ok())
            }
            Self::Skirmish(fight) => fight.play_with(choice, dice).is_ok(),
        };
        if is_played { Ok(()) } else { Err(Impossible) }
    }

    /// Whether this copy of a fight has a step or a forfeit that an `earlier` one lacks.
    pub fn is_ahead_of(&self, earlier: &Self) -> bool {
        self.step_count() > earlier.step_count() || self.forfeit() != earlier.forfeit()
    }

    /// Takes the next step from a copy that is further on, or else its forfeit.
    pub fn follow(&mut self, ahead: &Self) -> Result<(), Impossible> {
        let next = self.step_count();
        match (self, ahead) {
            (own, _) if next >= ahead.step_count() => {
                own.give_up(ahead.forfeit().ok_or(Impossible)?)
            }
            (Self::Duel(own), Self::Duel(ahead)) => own.follow(ahead.steps()[next].clone()),
            (Self::Skirmish(own), Self::Skirmish(ahead)) => own.follow(ahead.steps()[next].clone()),
            (Self::Duel(_) | Self::Skirmish(_), _) => Err(Impossible),
        }
    }

    /// Whether a person chooses for that side just now.
    pub fn is_human(&self, side: Side) -> bool {
        match self {
            Self::Duel(fight) => fight.players[side].is_human(),
            Self::Skirmish(fight) => fight.is_human(side),
        }
    }

    /// Whether a person has, or has had, any part in it.
    pub fn has_human(&self) -> bool {
        either!(self, fight => fight.has_human())
    }

    /// The side of the one person at this screen, unless there are two or none.
    pub fn lone_human(&self) -> Option<Side> {
        either!(self, fight => fight.lone_human())
    }

    pub fn has_had_stand_in(&self) -> bool {
        either!(self, fight => fight.has_had_stand_in)
    }

    /// Notes that the computer has made a choice in a person's place.
    pub fn note_stand_in(&mut self) {
        either!(self, fight => fight.has_had_stand_in = true);
    }

    /// Whether the one person at this screen made every choice of their side, and in earnest.
    pub fn is_own(&self) -> bool {
        let Some(side) = self.lone_human() else { return false };
        let hero = self.skirmish().filter(|_| side == Side::First);
        matches!(self.occasion(), Occasion::Single | Occasion::Run | Occasion::Online)
            && !self.has_had_stand_in()
            && hero.is_none_or(|fight| fight.rounds_by_hand >= fight.skirmish().rounds())
    }

    /// The side for which results and chances are told: the person's, or else the first.
    pub fn viewpoint(&self) -> Side {
        self.lone_human().unwrap_or(Side::First)
    }

    /// Who picks the targets, in a fight where that may change.
    pub fn strategy(&self) -> Option<Player<Strategy>> {
        let is_free = matches!(self.occasion(), Occasion::Single | Occasion::Practice);
        self.skirmish().filter(|_| is_free).map(|fight| fight.player)
    }

    pub fn set_strategy(&mut self, player: Player<Strategy>) {
        if let Self::Skirmish(fight) = self {
            fight.player = player;
        }
    }

    /// Makes the computer and the win chances use that solver's tables.
    pub fn use_solver(&mut self, solver: &Solver) {
        if let Self::Duel(fight) = self {
            fight.solver = solver.clone();
        }
    }

    /// What the computer plays now; `None` if a person is to move or the fight is over.
    pub fn computer_choice(&self) -> Option<Choice> {
        match self {
            Self::Duel(fight) => fight.computer_choice().map(Choice::Action),
            Self::Skirmish(fight) => fight.computer_choice(),
        }
    }

    /// Whether [`computer_choice`](Self::computer_choice) looks ahead, and so may take a while.
    pub fn is_computer_slow(&self) -> bool {
        match self {
            Self::Duel(fight) => matches!(
                fight.players[fight.battle().mover()],
                Player::Computer(level) if level > Level::Greedy
            ),
            Self::Skirmish(fight) => fight.is_computer_slow(),
        }
    }

    /// The win chances as the fight stands, with one part in `work_divisor` of the usual work.
    pub fn assess(&self, work_divisor: u32) -> Assessment<Choice> {
        match self {
            Self::Duel(fight) => {
                assess_roughly(&fight.battle(), &fight.solver, work_divisor).map(Choice::Action)
            }
            Self::Skirmish(fight) if fight.skirmish().awaits_command() => {
                assess_command_roughly(fight.skirmish(), work_divisor).map(Choice::Command)
            }
            Self::Skirmish(fight) => {
                assess_skirmish_roughly(fight.skirmish(), work_divisor).map(Choice::Target)
            }
        }
    }

    /// The fight as it stood after its first `steps` steps, with no history: enough to choose or
    /// to assess from, and cheap to hand to another thread.
    pub fn position_after(&self, steps: usize) -> Self {
        either!(self, fight => fight.at(fight.after(steps)).into())
    }

    /// The [position](Self::position_after) before each step, and after the last.
    pub fn positions(&self) -> Vec<Self> {
        let mut all: Vec<_> =
            either!(self, fight => fight.history().map(|it| fight.at(it.0).into()).collect());
        all.push(self.position_after(self.step_count()));
        all
    }

    /// The same sides at full strength, with other dice.
    pub fn rematch(&self, dice_seed: DiceSeed) -> Self {
        either!(self, fight => fight.rematch(dice_seed).into())
    }

    /// The same fight from its start, with the same dice.
    pub fn restarted(&self) -> Self {
        either!(self, fight => {
            let mut again = fight.practice(0, fight.dice_seed());
            again.occasion = fight.occasion;
            again.into()
        })
    }

    /// A practice fight that goes on after the first `steps` steps with other dice, in which
    /// a person plays `side`.
    pub fn taken_over(&self, steps: usize, side: Side, dice_seed: DiceSeed) -> Self {
        let mut practice = either!(self, fight => fight.practice(steps, dice_seed).into());
        match &mut practice {
            Self::Duel(fight) => fight.players[side] = Player::Human,
            Self::Skirmish(fight) if side == Side::First => fight.player = Player::Human,
            Self::Skirmish(fight) => fight.replace_commander(Player::Human),
        }
        practice
    }
}

impl From<DuelFight> for Fight {
    fn from(fight: DuelFight) -> Self {
        Self::Duel(Box::new(fight))
    }
}

impl From<SkirmishFight> for Fight {
    fn from(fight: SkirmishFight) -> Self {
        Self::Skirmish(Box::new(fight))
    }
}
