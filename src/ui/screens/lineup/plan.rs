use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Seeking;
use super::supply::Supply;
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::content::{Build, Catalogue};
use crate::game::{Contest, DuelFight, Player, draft, team};
use crate::model::{Creature, InPlay, OutOfRange, PerSide, Side};
use crate::ui::{Action, Context, Control, Theme, Transition};

pub type Teams = PerSide<Vec<Build>>;

/// The reply with which the last screen before a fight closes after it. The screen beneath then
/// closes too, so that the player is back at [`Modes`](super::Modes).
pub(super) struct Fought;

/// What each side is called, if it is a saved team.
pub type Names = PerSide<Option<String>>;

/// All that is settled before the creatures are chosen.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub contest: Contest,
    pub players: PerSide<Player<Level>>,
}

impl Plan {
    /// The player against the computer, at the level in the settings.
    pub fn usual(contest: Contest, cx: &Context) -> Self {
        Self { contest, players: PerSide::new(Player::Human, Player::Computer(cx.settings.level)) }
    }

    /// The duel of two places in the catalogue.
    pub(super) fn duel(
        &self,
        pair: PerSide<usize>,
        dice_seed: DiceSeed,
        catalogue: &Catalogue,
    ) -> Result<DuelFight, OutOfRange> {
        let teams = pair.map(|place| team::standard(catalogue, &[place]));
        self.team_battle(&teams, PerSide::default(), dice_seed, catalogue)
    }

    /// The fight with a person's team led by its member in `leads`. The computer chooses its own.
    pub(super) fn team_battle(
        &self,
        teams: &Teams,
        leads: PerSide<usize>,
        dice_seed: DiceSeed,
        catalogue: &Catalogue,
    ) -> Result<DuelFight, OutOfRange> {
        let teams = Teams::from_fn(|side| {
            let lead = match self.players[side] {
                Player::Human => leads[side],
                Player::Computer(_) | Player::Bot(_) => {
                    draft::lead(self.level(side), catalogue, &teams[side], &teams[!side])
                }
            };
            led_by(&teams[side], lead)
        });
        let rules = self.contest.rules(catalogue).clone();
        DuelFight::new(rules, creatures(catalogue, &teams), self.players, dice_seed)
    }

    /// The side that a new foe takes: the second, unless that is the one person's.
    pub(super) fn foe(&self) -> Side {
        let is_alone = self.humans() == 1 && self.players[Side::Second].is_human();
        if is_alone { Side::First } else { Side::Second }
    }

    /// How well a side's team is built. A person or a bot gets the computer's best.
    pub(super) fn level(&self, side: Side) -> Level {
        self.players[side].computer().unwrap_or(Level::Master)
    }

    /// Opens the fight with random teams that are evenly matched.
    pub fn fight_dealt(self, cx: &mut Context) -> Transition {
        let dice_seed = DiceSeed::new(cx.next_seed());
        Seeking::open(cx, move |catalogue| {
            let teams =
                Supply::dealt(self.size()).fill(&self, &Teams::default(), dice_seed, catalogue);
            self.team_battle(&teams, PerSide::default(), dice_seed, catalogue)
        })
    }

    pub(super) fn in_play(&self, catalogue: &Catalogue) -> InPlay {
        self.contest.in_play(catalogue)
    }

    /// The key for the type chart, where that counts.
    pub(super) fn chart_control(&self, cx: &Context) -> Option<Control> {
        self.in_play(&cx.catalogue)
            .type_chart
            .then(|| Control::new(Action::TypeChart, "type chart"))
    }

    pub(super) fn title(&self) -> &'static str {
        if self.is_duel() { "Duel" } else { "Team battle" }
    }

    /// The title, with the rules of a duel.
    pub(super) fn heading(&self) -> &'static str {
        match self.contest {
            Contest::ClassicDuel => "Duel · classic rules",
            Contest::ArenaDuel => "Duel · arena rules",
            Contest::Teams { .. } => self.title(),
        }
    }

    pub(super) fn is_duel(&self) -> bool {
        self.contest.is_duel()
    }

    pub(super) fn size(&self) -> usize {
        self.contest.size()
    }

    pub(super) fn humans(&self) -> usize {
        self.players.0.iter().filter(|player| player.is_human()).count()
    }

    /// What to call a side.
    pub(super) fn name(&self, side: Side) -> String {
        let number = side.number();
        match (self.players[side], self.humans()) {
            (Player::Human, 1) => "You".into(),
            (Player::Human, _) => format!("Player {number}"),
            (Player::Computer(_), 1) => "Computer".into(),
            (Player::Computer(_), _) => format!("Computer {number}"),
            (Player::Bot(_), 1) => "Bot".into(),
            (Player::Bot(_), _) => format!("Bot {number}"),
        }
    }

    /// A side's name in its colour, with the computer's level.
    pub(super) fn player_line(&self, side: Side, theme: &Theme) -> Line<'static> {
        let level = self.players[side].computer().map(|level| format!(" ({level})"));
        self.name(side).fg(theme.side(side)).bold() + level.unwrap_or_default().fg(theme.dim)
    }

    /// Asks for a side's `thing`, as in "Choose your lead".
    pub(super) fn ask(&self, side: Side, thing: &str) -> String {
        match (self.players[side], self.humans()) {
            (Player::Human, 1) => format!("Choose your {thing}"),
            (Player::Human, _) => format!("{}, choose your {thing}", self.name(side)),
            (Player::Computer(_) | Player::Bot(_), _) => match self.humans() {
                1 => format!("Choose the {}'s {thing}", self.name(side).to_lowercase()),
                _ => format!("Choose {}'s {thing}", self.name(side)),
            },
        }
    }
}

/// The fight, or else a notice of why there is none.
pub(super) fn or_notice(
    fight: Result<DuelFight, OutOfRange>,
    cx: &mut Context,
) -> Option<DuelFight> {
    fight.inspect_err(|error| cx.notify(format_args!("This fight cannot start: {error}."))).ok()
}

/// The team with that member in front, and the rest in their order.
pub(super) fn led_by<T: Clone>(team: &[T], lead: usize) -> Vec<T> {
    let mut team = team.to_vec();
    team[..=lead].rotate_right(1);
    team
}

pub fn members<'a>(catalogue: &'a Catalogue, team: &[usize]) -> Vec<&'a Creature> {
    team.iter().map(|&place| &catalogue.creatures()[place]).collect()
}

pub(super) fn creatures(catalogue: &Catalogue, teams: &Teams) -> PerSide<Vec<Creature>> {
    PerSide::from_fn(|side| team::fielded(catalogue, &teams[side]))
}
