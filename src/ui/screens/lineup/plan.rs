use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::battle::duel::Deal;
use crate::content::{Build, Catalogue};
use crate::game::draft::Drafter;
use crate::game::{Contest, DuelFight, Player, team};
use crate::model::{Creature, InPlay, PerSide, Side};
use crate::ui::screens::PlayScreen;
use crate::ui::{Action, Context, Control, Transition};

pub type Teams = PerSide<Vec<Build>>;

/// The reply with which the preview closes after its fight. The screen beneath then closes too, so
/// that the player is back at [`Modes`](super::Modes).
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

    /// Opens the fight. Each team has its lead first.
    pub fn fight(
        &self,
        teams: PerSide<Vec<Creature>>,
        names: Names,
        dice_seed: DiceSeed,
        cx: &mut Context,
    ) -> Transition {
        match DuelFight::new(
            self.contest.rules(&cx.catalogue).clone(),
            teams,
            self.players,
            dice_seed,
        ) {
            Ok(mut fight) => {
                fight.names = names;
                Transition::push(PlayScreen::of_fight(fight, cx))
            }
            Err(error) => {
                cx.notify(format_args!("This fight cannot start: {error}."));
                Transition::Stay
            }
        }
    }

    /// Random teams: those that `arena teams --size` deals for the same seed.
    pub(super) fn deal(&self, cx: &mut Context) -> (Teams, DiceSeed) {
        let dice_seed = DiceSeed::new(cx.next_seed());
        let pool = cx.catalogue.dealt_places(self.contest.rules(&cx.catalogue));
        let deal = Deal::new(pool.len(), self.size(), &mut dice_seed.deal())
            .expect("the built-in roster fills two teams of any size");
        let places = deal.teams().map(|team| Vec::from_iter(team.iter().map(|&dealt| pool[dealt])));
        (places.map(|places| team::standard(&cx.catalogue, &places)), dice_seed)
    }

    /// How well a side's team is built. A person or a bot gets the computer's best.
    pub(super) fn level(&self, side: Side) -> Level {
        self.players[side].computer().unwrap_or(Level::Master)
    }

    /// Builds each team that is empty, at its level in `levels` or else at its side's own.
    pub(super) fn build_missing(
        &self,
        teams: &mut Teams,
        size: usize,
        levels: PerSide<Option<Level>>,
        dice_seed: DiceSeed,
        catalogue: &Catalogue,
    ) {
        let dice = &mut dice_seed.deal();
        for side in Side::BOTH {
            if teams[side].is_empty() {
                let (level, taken) =
                    (levels[side].unwrap_or(self.level(side)), team::places(&teams[!side]));
                Drafter { catalogue, level, dice }.fill(&mut teams[side], size, &taken);
            }
        }
    }

    /// Opens the fight with random teams.
    pub fn fight_dealt(&self, cx: &mut Context) -> Transition {
        let (teams, dice_seed) = self.deal(cx);
        self.fight(creatures(&cx.catalogue, &teams), Names::default(), dice_seed, cx)
    }

    pub(super) fn in_play(&self, catalogue: &Catalogue) -> InPlay {
        self.contest.rules(catalogue).in_play()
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

    /// Asks for a side's `thing`, as in "Choose your lead".
    pub(super) fn ask(&self, side: Side, thing: &str) -> String {
        match (self.players[side], self.humans()) {
            (Player::Human, 1) => format!("Choose your {thing}"),
            (Player::Human, _) => format!("{}, choose your {thing}", self.name(side)),
            (Player::Computer(_) | Player::Bot(_), _) => {
                format!("Choose the {thing} of {}", self.name(side))
            }
        }
    }
}

pub fn members<'a>(catalogue: &'a Catalogue, team: &[usize]) -> Vec<&'a Creature> {
    team.iter().map(|&place| &catalogue.creatures()[place]).collect()
}

pub(super) fn creatures(catalogue: &Catalogue, teams: &Teams) -> PerSide<Vec<Creature>> {
    PerSide::from_fn(|side| team::fielded(catalogue, &teams[side]))
}
