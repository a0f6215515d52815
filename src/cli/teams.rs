use std::path::{Path, PathBuf};

use super::fight::{self, Numbered, Players};
use super::{Client, Failure, Options, Result};
use crate::ai::Level;
use crate::battle::duel::Deal;
use crate::battle::{DiceSeed, Stream};
use crate::content::Catalogue;
use crate::game::team::{self, MAX_TEXT_BYTES};
use crate::game::{Contest, DuelFight, Player, draft};
use crate::host::{input_name, read_input};
use crate::model::limits::MAX_TEAM;
use crate::model::{Creature, PerSide, Side};
use crate::session::online::TeamSource;
use crate::ui::Transition;
use crate::ui::screens::lineup::{Modes, Plan, Seeking};

const EXAMPLES: &str = "\
Examples:
  arena teams                                    Deal, draft or build teams
  arena teams --size 3                           Play with fair random teams of three
  arena teams --team1 zaplynx,kilnback,mosshorn  Take these against a fair random team
  arena teams --team1-file rain.txt              Take a team as the builder exports it
  arena teams --size 6 --p1 greedy --p2 random   Watch two computers";

/// Fight a team battle under arena rules
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    numbered: Numbered,
}

/// What a team battle is, whether played or simulated.
#[derive(clap::Args, Clone, Debug)]
#[group(skip)]
pub struct Setup {
    /// How many creatures a dealt team has, from 1 to 6 [default: as many as the named team, or 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = fight::team_size())]
    pub size: Option<u8>,
    /// The first team, its lead first; dealt at random if left out
    #[arg(long, value_name = "A,B,C")]
    pub team1: Option<String>,
    /// The second team, its lead first; dealt at random if left out
    #[arg(long, value_name = "D,E,F")]
    pub team2: Option<String>,
    /// Read the first team, with its sets, from a file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "team1")]
    team1_file: Option<PathBuf>,
    /// Read the second team from a file
    #[arg(long, value_name = "FILE", conflicts_with = "team2")]
    team2_file: Option<PathBuf>,
    #[command(flatten)]
    pub players: Players,
}

/// The teams that were named, and the size of any other.
pub struct Lineups {
    pub named: PerSide<Option<Vec<Creature>>>,
    pub size: usize,
}

impl Setup {
    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.team1_file.iter().chain(&self.team2_file)
    }

    fn named_teams(&self) -> usize {
        self.team1.iter().chain(&self.team2).count() + self.files().count()
    }

    fn leaves_all_open(&self) -> bool {
        self.size.is_none() && self.named_teams() == 0
    }

    fn check_record(&self, options: &Options) -> Result {
        let Some(Ok(target)) = options.record.as_deref().map(Path::canonicalize) else {
            return Ok(());
        };
        match self.files().any(|file| file.canonicalize().is_ok_and(|file| file == target)) {
            true => {
                Err(Failure::refused("--record would overwrite a team's file; name a new file"))
            }
            false => Ok(()),
        }
    }

    pub fn lineups(&self, catalogue: &Catalogue) -> Result<Lineups> {
        if self.files().filter(|&file| file == Path::new("-")).count() > 1 {
            return Err(Failure::refused(
                "standard input cannot be both teams; name a file for one",
            ));
        }
        let team = |flag, names: &Option<String>, file: &Option<PathBuf>| {
            let listed = names.as_ref().map(|names| read_team(flag, names, catalogue));
            listed.or_else(|| file.as_ref().map(|file| read_team_file(file, catalogue))).transpose()
        };
        let named = PerSide::new(
            team("--team1", &self.team1, &self.team1_file)?,
            team("--team2", &self.team2, &self.team2_file)?,
        );
        let sizes: Vec<_> = named.0.iter().flatten().map(Vec::len).collect();
        let size =
            self.size.map(usize::from).or(sizes.first().copied()).unwrap_or(Contest::USUAL_SIZE);
        match sizes[..] {
            [first, second] if self.size.is_some() && [first, second] != [size; 2] => {
                Err(Failure::refused(format!(
                    "--size is {size}, but the teams have {first} and {second} creatures; leave --size out"
                )))
            }
            _ => Ok(Lineups { named, size }),
        }
    }
}

impl Args {
    /// The battle as an invitation. A team that is not named is dealt if `--size` asks for that,
    /// and is otherwise its player's to pick.
    pub fn between_people(&self, catalogue: &Catalogue) -> Result<(Contest, PerSide<TeamSource>)> {
        self.setup.players.check_human()?;
        let Lineups { named, size } = self.setup.lineups(catalogue)?;
        let source = |named: Option<Vec<Creature>>| match named {
            Some(team) => TeamSource::Named(team),
            None if self.setup.size.is_some() => TeamSource::Dealt,
            None => TeamSource::Picked,
        };
        Ok((Contest::Teams { size }, named.map(source)))
    }
}

impl Lineups {
    /// Both teams, with the missing ones dealt.
    pub fn complete(
        &self,
        creatures: &[Creature],
        dice: &mut Stream,
    ) -> Result<PerSide<Vec<Creature>>> {
        let deal = Deal::new(creatures.len(), self.size, dice).map_err(Failure::refused)?;
        Ok(PerSide::from_fn(|side: Side| match &self.named[side] {
            Some(team) => team.clone(),
            None => deal.teams()[side].iter().map(|&place| creatures[place].clone()).collect(),
        }))
    }

    /// The fight, with the missing teams dealt by the next rolls of `dice`.
    fn fight(
        &self,
        catalogue: &Catalogue,
        players: PerSide<Player<Level>>,
        dice_seed: DiceSeed,
        dice: &mut Stream,
    ) -> Result<DuelFight> {
        let teams = self.complete(catalogue.creatures(), dice)?;
        DuelFight::new(catalogue.arena_rules().clone(), teams, players, dice_seed)
            .map_err(Failure::refused)
    }

    /// Deals again until a fight like `first` is fair.
    fn evened(&self, first: DuelFight, catalogue: &Catalogue) -> DuelFight {
        let (players, dice_seed) = (first.players, first.dice_seed());
        let mut dice = dice_seed.deal();
        let deal = || Some(((), self.fight(catalogue, players, dice_seed, &mut dice).ok()?));
        draft::fairest(std::iter::from_fn(deal)).map_or(first, |((), fight)| fight)
    }
}

fn read_team_file(path: &Path, catalogue: &Catalogue) -> Result<Vec<Creature>> {
    let text = read_input(path, MAX_TEXT_BYTES).map_err(Failure::refused)?;
    let read = team::read_text(catalogue, &text).map_err(|wrong| {
        let (name, wrong) = (input_name(path), wrong.to_string());
        let lines: Vec<_> = wrong.lines().map(|line| format!("{name}: {line}")).collect();
        Failure::refused(lines.join("\n"))
    })?;
    Ok(team::fielded(catalogue, &read.team))
}

fn read_team(flag: &str, names: &str, catalogue: &Catalogue) -> Result<Vec<Creature>> {
    let names = fight::list_among(names, catalogue.creatures().iter().map(|it| &it.name));
    if !(1..=MAX_TEAM).contains(&names.len()) {
        let count = names.len();
        return Err(Failure::refused(format!(
            "{flag} names {count} creatures; give 1 to {MAX_TEAM}, separated by commas"
        )));
    }
    names
        .iter()
        .map(|name| {
            let found = catalogue.creature(name).cloned();
            found.map_err(|error| Failure::refused(format!("{flag}: {error}")))
        })
        .collect()
}

pub fn run(Args { setup, numbered }: Args, options: &Options, client: &mut Client) -> Result {
    setup.check_record(options)?;
    let dice_seed = numbered.dice_seed(options);
    let deal = |catalogue: &Catalogue, level| -> Result<_> {
        let (lineups, players) = (setup.lineups(catalogue)?, setup.players.or_against(level));
        let first = lineups.fight(catalogue, players, dice_seed, &mut dice_seed.deal())?;
        Ok((lineups, first))
    };
    // With no person in it, or by its number, a fight is the one that `simulate` plays.
    let is_for_person = setup.players.or_against(Level::Random).0.iter().any(Player::is_human);
    let is_evened = is_for_person && !numbered.is_given() && setup.named_teams() < 2;
    if options.is_plain() || !is_evened && !setup.leaves_all_open() {
        return client.fight(options, |catalogue, level| {
            let (lineups, first) = deal(catalogue, level)?;
            Ok(if is_evened { lineups.evened(first, catalogue) } else { first })
        });
    }
    client.full_screen(options, |cx| {
        if setup.leaves_all_open() {
            let players = setup.players.or_against(cx.settings.level);
            cx.launch.seed = cx.launch.seed.and(Some(dice_seed.seed()));
            let plan = Plan { contest: Contest::USUAL_TEAMS, players };
            return Ok(Transition::push(Modes::new(plan, cx)));
        }
        let (lineups, first) = deal(&cx.catalogue, cx.settings.level)?;
        // This fight has used the seed, so a rematch takes the next.
        cx.next_seed();
        Ok(Seeking::open(cx, move |catalogue| Ok(lineups.evened(first, catalogue))))
    })
}
