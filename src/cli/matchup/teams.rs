//! From the flags that name two teams to their members.

use std::path::{Path, PathBuf};

use crate::cli::{Failure, Result};
use crate::host::{input_name, read_input};
use crate::matchup::{Dex, MAX_TEAM_BYTES, Member, Sheet, read_sheets};
use crate::model::{PerSide, Side};
use crate::text::{fold_case, printable};

/// An error lists no more of a backup's teams than this.
const MAX_LISTED: usize = 100;

#[derive(clap::Args)]
#[group(id = "teams")]
pub struct Sources {
    /// Your team: types, species, creatures or a Showdown export
    #[arg(long, value_name = "TEAM", conflicts_with = "mine_file", allow_hyphen_values = true)]
    mine: Option<String>,

    /// Read your team from a file; - is standard input
    #[arg(long, value_name = "FILE")]
    mine_file: Option<PathBuf>,

    /// Which team of a backup is yours, by number or name
    #[arg(long, value_name = "WHICH", allow_negative_numbers = true)]
    mine_team: Option<String>,

    /// The opposing team
    #[arg(long, value_name = "TEAM", conflicts_with = "foe_file", allow_hyphen_values = true)]
    foe: Option<String>,

    /// Read the opposing team from a file; - is standard input
    #[arg(long, value_name = "FILE")]
    foe_file: Option<PathBuf>,

    /// Which team of a backup is the foe's, by number or name
    #[arg(long, value_name = "WHICH", allow_negative_numbers = true)]
    foe_team: Option<String>,
}

/// The text given for one side.
#[derive(Clone)]
struct Given {
    place: String,
    text: String,
}

/// The team that was picked for one side, and where it came from.
pub struct Chosen {
    place: String,
    pub sheet: Sheet,
}

impl Chosen {
    pub fn team(&self, dex: &Dex) -> Result<Vec<Member>> {
        let place = &self.place;
        self.sheet.team(dex).map_err(|error| Failure::refused(format_args!("{place}: {error}")))
    }
}

impl Sources {
    /// The team of each side that a flag names.
    pub fn read(&self, dex: &Dex) -> Result<PerSide<Option<Chosen>>> {
        let mine = given(Side::First, self.mine.as_deref(), self.mine_file.as_deref())?;
        // Standard input can be read only once, but one backup can hold both teams.
        let foe = if self.foe_file.is_some() && self.foe_file == self.mine_file {
            self.check_shared_input()?;
            mine.clone()
        } else {
            given(Side::Second, self.foe.as_deref(), self.foe_file.as_deref())?
        };
        Ok(PerSide::new(
            team(dex, Side::First, mine, self.mine_team.as_deref())?,
            team(dex, Side::Second, foe, self.foe_team.as_deref())?,
        ))
    }

    fn check_shared_input(&self) -> Result {
        let is_picked = self.mine_team.is_some() || self.foe_team.is_some();
        if is_picked || self.foe_file.as_deref() != Some(Path::new("-")) {
            return Ok(());
        }
        Err(Failure::refused(
            "standard input cannot be both teams; name a file for one, \
             or pick two teams of a backup with --mine-team and --foe-team",
        ))
    }
}

fn flag(side: Side) -> &'static str {
    PerSide::new("--mine", "--foe")[side]
}

fn given(side: Side, text: Option<&str>, file: Option<&Path>) -> Result<Option<Given>> {
    Ok(match file {
        Some(path) => {
            Some(Given { place: input_name(path), text: read_input(path, MAX_TEAM_BYTES)? })
        }
        None => text.map(|text| Given { place: flag(side).into(), text: text.into() }),
    })
}

fn team(dex: &Dex, side: Side, given: Option<Given>, pick: Option<&str>) -> Result<Option<Chosen>> {
    let flag = flag(side);
    let Some(Given { place, text }) = given else {
        return match pick {
            None => Ok(None),
            Some(_) => {
                Err(Failure::refused(format!("{flag}-team picks from a backup; add {flag}-file")))
            }
        };
    };
    let sheets = read_sheets(dex, &text).map_err(|error| error.to_string());
    match sheets.and_then(|sheets| choose(&sheets, pick, flag).cloned()) {
        Ok(sheet) => Ok(Some(Chosen { place, sheet })),
        Err(problem) => Err(Failure::refused(format_args!("{place}: {problem}"))),
    }
}

fn choose<'a>(
    sheets: &'a [Sheet],
    pick: Option<&str>,
    flag: &str,
) -> std::result::Result<&'a Sheet, String> {
    let cause = match (sheets, pick) {
        ([only], None) => return Ok(only),
        (_, None) => format!("this backup holds {} teams", sheets.len()),
        (_, Some(pick)) => match picked(sheets, pick).as_slice() {
            [] => format!("there is no team \"{}\"", printable(pick)),
            [only] => return Ok(only),
            several => format!("{} teams are called \"{}\"", several.len(), printable(pick)),
        },
    };
    Err(format!("{cause}; pick one with {flag}-team and its number or name:\n{}", listing(sheets)))
}

/// The team of that number, or else the teams of that name, with or without format and folder.
fn picked<'a>(sheets: &'a [Sheet], pick: &str) -> Vec<&'a Sheet> {
    let number = pick.trim().parse::<usize>().ok();
    if let Some(sheet) = number.and_then(|number| sheets.get(number.checked_sub(1)?)) {
        return vec![sheet];
    }
    let wanted = fold_case(pick);
    let is_named = |sheet: &&Sheet| {
        let title = sheet.title.as_deref().unwrap_or_default();
        let unfiled = title.rsplit('/').next().unwrap_or(title);
        [&sheet.label(), title, unfiled].iter().any(|name| fold_case(name) == wanted)
    };
    sheets.iter().filter(is_named).collect()
}

fn listing(sheets: &[Sheet]) -> String {
    let line = |(sheet, number): (&Sheet, usize)| {
        format!("{number:3}  {}: {}", sheet.label(), sheet.summary())
    };
    let mut lines: Vec<_> = sheets.iter().zip(1..=MAX_LISTED).map(line).collect();
    if sheets.len() > MAX_LISTED {
        lines.push(format!("     and {} more", sheets.len() - MAX_LISTED));
    }
    lines.join("\n")
}
