use clap::builder::{PossibleValue, TypedValueParser};

use super::fight::{self, Numbered};
use super::parse::named;
use super::{Client, Failure, Options, Result, race};
use crate::ai::{Commander, Strategy};
use crate::content::Catalogue;
use crate::game::{Player, SkirmishFight};
use crate::model::{SkirmishRules, Switch};

const EXAMPLES: &str = "\
Examples:
  arena skirmish                                   Watch the hero take on five enemies
  arena skirmish --strategy human                  Pick each target yourself
  arena skirmish --preset standoff --p2 human      Command the horde
  arena skirmish --race lowest-health,planner      Two strategies on the same dice
  arena skirmish --preset horde                    A close fight against thirty
  arena skirmish --enemies 3 --without wear,swaps  Fewer enemies and fewer rules
  arena skirmish --weapons hammer,dagger           Another inventory";

/// Watch or play a skirmish: one hero against many enemies
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// Two to four strategies or bots, side by side on the same dice
    #[arg(long, value_name = "A,B", conflicts_with_all = ["strategy", "p2"])]
    race: Option<String>,
    #[command(flatten)]
    numbered: Numbered,
}

/// What a skirmish is, whether played or simulated.
#[derive(clap::Args, Clone, Debug)]
#[group(skip)]
pub struct Setup {
    /// Who picks the hero's targets
    #[arg(long, value_name = "NAME", value_parser = fight::strategy(), ignore_case = true)]
    #[arg(default_value = Strategy::default().name(), alias = "p1")]
    pub strategy: Player<Strategy>,
    /// Who commands the horde [default: nobody, and weapons are swapped at random]
    #[arg(long, value_name = "WHO", value_parser = commander(), ignore_case = true)]
    pub p2: Option<Player<Commander>>,
    #[command(flatten)]
    pub changes: Changes,
}

/// How a skirmish differs from the standard one.
#[derive(clap::Args, Clone, Debug)]
#[group(skip)]
pub struct Changes {
    /// Start from champion, giants, ambush, phalanx, warband or horde; from coven, volley, bastion,
    /// frenzy, sappers, legion or standoff, which have roles; or from a pack's own
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// How many enemies the hero faces, from 1 to 100 [default: 5]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = fight::enemies())]
    enemies: Option<u8>,
    /// Rules to switch off: any of crits, wear, rotation, swaps and recovery
    #[arg(long, value_name = "RULES")]
    without: Vec<String>,
    /// The hero's weapons, in the order of rotation
    #[arg(long, value_name = "A,B,C")]
    weapons: Option<String>,
}

impl Args {
    /// The rules of the skirmish as an invitation.
    pub fn between_people(&self, catalogue: &Catalogue) -> Result<SkirmishRules> {
        let Setup { strategy, p2, changes } = &self.setup;
        if self.race.is_some() || !strategy.is_human() || p2.is_some_and(|it| !it.is_human()) {
            let remedy = "leave out --strategy, --p2 and --race";
            return Err(Failure::refused(format!("--invite is for two people; {remedy}")));
        }
        changes.rules(catalogue)
    }
}

impl Changes {
    /// The catalogue's numbers, changed as the arguments ask.
    pub fn rules(&self, catalogue: &Catalogue) -> Result<SkirmishRules> {
        let mut rules = match &self.preset {
            Some(name) => preset(catalogue, name)?,
            None => catalogue.skirmish_rules().clone(),
        };
        rules.enemies = self.enemies.map_or(rules.enemies, usize::from);
        for name in self.without.iter().flat_map(|names| fight::list(names)) {
            rules.switches.set(switch(name)?, false);
        }
        if let Some(names) = &self.weapons {
            let names = fight::list_among(names, catalogue.weapons().iter().map(|it| &it.name));
            let weapon = |name: &String| {
                catalogue
                    .weapon(name)
                    .cloned()
                    .map_err(|error| Failure::refused(format!("--weapons: {error}")))
            };
            rules.inventory = names.iter().map(weapon).collect::<Result<_>>()?;
        }
        rules.check().map_err(Failure::refused)?;
        Ok(rules)
    }
}

pub(super) fn preset(catalogue: &Catalogue, name: &str) -> Result<SkirmishRules> {
    let presets = catalogue.skirmish_presets();
    Ok(named("--preset", name.trim(), &presets, |preset| &preset.name)?.rules.clone())
}

fn commander() -> impl TypedValueParser<Value = Player<Commander>> {
    let value = |it: &Commander| PossibleValue::new(it.name()).help(it.reason());
    fight::player(Commander::ALL.iter().map(value), Commander::from_name)
}

fn switch(name: &str) -> Result<Switch> {
    named("--without", name, Switch::ALL, |switch| switch.name()).copied()
}

pub fn run(Args { setup, race, numbered }: Args, options: &Options, client: &mut Client) -> Result {
    let make = |catalogue: &Catalogue| {
        let (rules, dice_seed) = (setup.changes.rules(catalogue)?, numbered.dice_seed(options));
        let fight = SkirmishFight::new(rules, setup.strategy, dice_seed);
        Ok(fight.map_err(Failure::refused)?.commanded_by(setup.p2))
    };
    match race {
        Some(names) => race::run(&names, options, client, make),
        None => client.fight(options, |catalogue, _| make(catalogue)),
    }
}
