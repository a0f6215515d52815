use super::fight::{Numbered, Players};
use super::teams::Lineups;
use super::{Client, Failure, Options, Result};
use crate::ai::Level;
use crate::battle::{Dice, DiceSeed};
use crate::content::Catalogue;
use crate::game::draft::fair_foe;
use crate::game::{Contest, DuelFight, Player};
use crate::model::{Creature, PerSide, Rules, Side};
use crate::narrate::questions;
use crate::plain::Console;
use crate::session::Session;
use crate::session::online::TeamSource;
use crate::ui::Transition;
use crate::ui::screens::lineup::{Modes, Picker, Plan};

const EXAMPLES: &str = "\
Examples:
  arena duel                                         Choose a mode and creatures
  arena duel charizard machamp                       Play Charizard against the computer
  arena duel flareon machamp --p2 human              Two players at one keyboard
  arena duel zaplynx floetusk --rules arena          With types, shields and effects
  arena duel charizard machamp --p1 greedy --seed 7  Watch two computers";

/// Fight a duel between two creatures
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    numbered: Numbered,
}

/// What a duel is, whether played or simulated.
#[derive(clap::Args, Clone, Debug)]
#[group(skip)]
pub struct Setup {
    /// The first side's creature
    pub first: Option<String>,
    /// The second side's creature
    pub second: Option<String>,
    #[command(flatten)]
    pub players: Players,
    /// The rules to fight under
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub rules: RuleSet,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleSet {
    /// Power, accuracy and energy alone
    #[default]
    Classic,
    /// Also types, shields, criticals, guarding and effects
    Arena,
}

impl Args {
    /// The duel as an invitation. A creature that is not named is its player's to pick.
    pub fn between_people(&self, catalogue: &Catalogue) -> Result<(Contest, PerSide<TeamSource>)> {
        self.setup.players.check_human()?;
        let source = |named: Option<&Creature>| {
            named.map_or(TeamSource::Picked, |it| TeamSource::Named(vec![it.clone()]))
        };
        Ok((self.setup.rules.contest(), self.setup.creatures(catalogue)?.map(source)))
    }
}

impl RuleSet {
    fn contest(self) -> Contest {
        match self {
            Self::Classic => Contest::ClassicDuel,
            Self::Arena => Contest::ArenaDuel,
        }
    }

    pub fn of(self, catalogue: &Catalogue) -> &Rules {
        self.contest().rules(catalogue)
    }
}

impl Setup {
    /// The creatures that were named.
    pub fn creatures<'a>(&self, catalogue: &'a Catalogue) -> Result<PerSide<Option<&'a Creature>>> {
        let find = |name: &Option<String>| {
            name.as_ref().map(|name| catalogue.creature(name)).transpose().map_err(Failure::refused)
        };
        Ok(PerSide::new(find(&self.first)?, find(&self.second)?))
    }

    /// Fills in the creatures that were left out, as `simulate` deals them for that seed.
    fn deal(&mut self, catalogue: &Catalogue, dice_seed: DiceSeed) -> Result {
        let named = self.creatures(catalogue)?.map(|named| named.map(|it| vec![it.clone()]));
        let pool = catalogue.dealt(self.rules.contest().rules(catalogue));
        let teams = Lineups { named, size: 1 }.complete(&pool, &mut dice_seed.deal())?;
        [self.first, self.second] =
            teams.0.map(|mut team| team.pop().map(|creature| creature.name));
        Ok(())
    }

    fn fight(
        &self,
        catalogue: &Catalogue,
        pair: PerSide<&Creature>,
        players: PerSide<Player<Level>>,
        dice_seed: DiceSeed,
    ) -> Result<DuelFight> {
        let teams = pair.map(|creature| vec![creature.clone()]);
        DuelFight::new(self.rules.of(catalogue).clone(), teams, players, dice_seed)
            .map_err(Failure::refused)
    }
}

pub fn run(Args { mut setup, numbered }: Args, options: &Options, client: &mut Client) -> Result {
    let dice_seed = numbered.dice_seed(options);
    if numbered.is_given() && setup.second.is_none() {
        setup.deal(&client.catalogue_and_notices(options)?.0, dice_seed)?;
    }
    if let (Some(first), Some(second)) = (&setup.first, &setup.second) {
        return client.fight(options, |catalogue, level| {
            let find = |name| catalogue.creature(name).map_err(Failure::refused);
            let pair = PerSide::new(find(first)?, find(second)?);
            setup.fight(catalogue, pair, setup.players.or_against(level), dice_seed)
        });
    }
    if !options.is_plain() {
        return pick_on_screen(&setup, dice_seed, options, client);
    }
    let (catalogue, host) = (client.catalogue(options)?, client.host.clone());
    let players = setup.players.or_against(client.usual_level());
    let named = setup.creatures(&catalogue)?;
    let mut console = client.console(options)?;
    let pool = catalogue.dealt(setup.rules.contest().rules(&catalogue));
    let Some(mut pair) = pick_in_turn(&mut console, &pool, named, players, dice_seed)? else {
        return console.release();
    };
    let (contest, foe) = (setup.rules.contest(), Side::Second);
    let is_for_person = players[!foe].is_human() && !players[foe].is_human();
    if is_for_person
        && !contest.keeps_drawn_foe(options.seed.is_some())
        && let Some(own) = catalogue.place_of(&pair[!foe].name)
    {
        let rules = contest.rules(&catalogue);
        pair[foe] = &catalogue.creatures()[fair_foe(&catalogue, rules, own, foe, None, dice_seed)];
    }
    let fight = setup.fight(&catalogue, pair, players, dice_seed)?;
    console.play(Session::of_fight(fight, &catalogue, &host))
}

/// Opens the first screen that still has a choice to offer, given the names on the command line.
fn pick_on_screen(
    setup: &Setup,
    dice_seed: DiceSeed,
    options: &Options,
    client: &mut Client,
) -> Result {
    let contest = setup.rules.contest();
    client.full_screen(options, |cx| {
        let plan = Plan { contest, players: setup.players.or_against(cx.settings.level) };
        let is_seeded = cx.launch.seed.is_some();
        cx.launch.seed = cx.launch.seed.and(Some(dice_seed.seed()));
        Ok(match setup.creatures(&cx.catalogue)?[Side::First].cloned() {
            Some(first) => Picker::new(plan, Some(&first), is_seeded, cx).open(cx),
            None => {
                let mut modes = Modes::new(plan, cx);
                modes.is_seeded = is_seeded;
                Transition::push(modes)
            }
        })
    })
}

/// Fills the places that were not named. The second player picks from the creatures that remain.
fn pick_in_turn<'a>(
    console: &mut Console,
    creatures: &'a [Creature],
    named: PerSide<Option<&'a Creature>>,
    players: PerSide<Player<Level>>,
    dice_seed: DiceSeed,
) -> Result<Option<PerSide<&'a Creature>>> {
    let mut dice = dice_seed.deal();
    let mut pick = |side, taken: Option<&Creature>| -> Result<Option<&'a Creature>> {
        let remaining: Vec<_> =
            creatures.iter().filter(|&creature| Some(creature) != taken).collect();
        match (named[side], players[side]) {
            (Some(creature), _) => Ok(Some(creature)),
            (None, Player::Human) => console.ask(&questions::creature(side, &remaining)),
            (None, Player::Computer(_) | Player::Bot(_)) => {
                Ok(Some(remaining[dice.roll(remaining.len() as u32) as usize]))
            }
        }
    };
    let Some(first) = pick(Side::First, None)? else { return Ok(None) };
    Ok(pick(Side::Second, Some(first))?.map(|second| PerSide::new(first, second)))
}
