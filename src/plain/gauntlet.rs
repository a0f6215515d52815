//! A gauntlet run as lines of text.

use crate::content::Catalogue;
use crate::gauntlet::{Choice, Phase, Run, RunSetup, Summary};
use serde::Serialize;

use super::ask::Entry;
use super::{Console, transcript};
use crate::cli::{Options, Result, replay, warn, write_json};
use crate::host::{Folders, KeptRun, SavedRun};
use crate::narrate::gauntlet as words;

/// A run for programs.
#[derive(Serialize)]
struct RunJson {
    mode: &'static str,
    /// `won`, `lost` or `unfinished`.
    outcome: &'static str,
    #[serde(flatten)]
    summary: Summary,
    /// The lines to paste to a friend, once it has ended.
    share: Option<String>,
}

impl Console<'_> {
    /// An unfinished run or a new one, as the player picks. `None` if they have gone.
    pub fn choose_run(&mut self, new: &RunSetup, folders: &Folders) -> Result<Option<KeptRun>> {
        let saved: Vec<_> = SavedRun::all(folders, warn).collect();
        if saved.is_empty() {
            return Ok(Some(KeptRun::new(new, folders)));
        }
        let rows = saved.iter().map(|saved| ("Continue", words::unfinished(&saved.run)));
        let rows = rows.chain([("New run", "the others are kept".to_owned())]);
        let entries: Vec<_> = (rows.enumerate())
            .map(|(value, (name, detail))| Entry {
                number: value + 1,
                name: name.into(),
                detail,
                value,
            })
            .collect();
        self.offer("Which run?", &entries)?;
        Ok(self.pick(&entries)?.map(|row| match saved.into_iter().nth(row) {
            Some(saved) => KeptRun::resume(saved, folders),
            None => KeptRun::new(new, folders),
        }))
    }

    /// Plays until the run or the input ends.
    pub fn play_run(&mut self, mut kept: KeptRun, options: &Options) -> Result {
        let (kind, seed) = (words::tier_or_daily(&kept.run.summary()), kept.run.seed());
        self.tell(&[format!("The gauntlet, {kind}, seed {seed}.")])?;
        let mut is_saved = true;
        while !kept.run.is_over() && self.advance(&mut kept, options)? {
            let saved = kept.save();
            if let (Err(error), true) = (&saved, is_saved) {
                warn(format_args!("this run is not being saved: {error}"));
            }
            is_saved = saved.is_ok();
        }
        let share = match kept.run.phase() {
            Phase::Won | Phase::Lost => Some(self.conclude(&kept, options)?),
            phase => {
                let is_kept = is_saved && phase != Phase::Starter;
                let saved =
                    if is_kept { " It is saved: `arena resume` goes on with it." } else { "" };
                self.tell(&[format!("\nThe run is unfinished.{saved}")])?;
                None
            }
        };
        if self.json { write_json(self.out, &RunJson::of(&kept.run, share)) } else { Ok(()) }
    }

    /// Plays a fight or takes one choice, and tells whether the player is still there.
    fn advance(&mut self, kept: &mut KeptRun, options: &Options) -> Result<bool> {
        let Some(mut fight) = kept.run.fight().cloned() else { return self.decide(&mut kept.run) };
        let mut recorder = kept.watch(options.recorder(Catalogue::builtin())?);
        self.tell(&[String::new()])?;
        self.fight(&mut fight, &mut recorder)?;
        recorder.write_copy()?;
        let is_over = fight.outcome().is_some();
        if is_over {
            self.tell(&[transcript::closing(&fight)])?;
        }
        kept.run.track(fight);
        kept.run.settle();
        Ok(is_over)
    }

    fn decide(&mut self, run: &mut Run) -> Result<bool> {
        let entry = |(number, choice): (usize, Choice)| {
            let words::Answer { name, typing, detail } = words::answer(run, choice);
            let detail =
                if typing.iter().next().is_some() { format!("{typing}. {detail}") } else { detail };
            Entry { number, name, detail, value: Some(choice) }
        };
        let mut entries: Vec<_> = (1..).zip(run.choices()).map(entry).collect();
        let (name, detail) = ("Back".into(), "choose again".into());
        entries.extend(run.can_go_back().then_some(Entry { number: 0, name, detail, value: None }));
        self.tell(&situation(run))?;
        self.offer(&words::question(run), &entries)?;
        Ok(match self.pick(&entries)? {
            Some(Some(choice)) => run.choose(choice).is_ok(),
            Some(None) => {
                run.go_back();
                true
            }
            None => false,
        })
    }

    /// Files the run and sums it up. Gives the result to share.
    fn conclude(&mut self, kept: &KeptRun, options: &Options) -> Result<String> {
        let (run, change) = (&kept.run, kept.close(warn));
        if let Some(fight) = run.fight().filter(|_| run.phase() == Phase::Lost && !self.json) {
            self.tell(&["\nThe review of the last fight\n".to_owned()])?;
            replay::print_review(fight, options, self.out)?;
        }
        let (summary, share) = (run.summary(), words::shareable(run, &change).join("\n"));
        let mut lines = vec![format!("\n{}.", words::headline(run))];
        lines.extend(words::change(&change));
        lines.push(format!("Team: {}", summary.team.join(", ")));
        lines.push(format!("Relics: {}\n\n{share}", summary.relics.join(", ")));
        self.tell(&lines)?;
        Ok(share)
    }
}

/// What the player should know before a choice.
fn situation(run: &Run) -> Vec<String> {
    let mut lines = vec![String::new()];
    if run.phase() == Phase::Map {
        lines.push(format!("{}, {}", words::act(run), words::position(run)));
        lines.push(format!("Relics: {}", run.summary().relics.join(", ")));
        lines.push(format!("Weapons: {}", words::rack(run)));
        let boss = run.act().floors.last().and_then(|floor| floor.first());
        let boss = boss.filter(|&boss| run.lanes().first() != Some(boss));
        lines.extend(
            boss.map(|boss| format!("At the act's end: {}", words::path(run, boss).detail)),
        );
    }
    if matches!(run.phase(), Phase::Map | Phase::Spoils) {
        let team = run.party().team.iter().map(|member| {
            let creature = &member.creature;
            format!("{} ({}) {}/{}", creature.name, creature.typing, member.health, creature.health)
        });
        lines.push(format!("Team: {}", team.collect::<Vec<_>>().join(", ")));
    }
    lines.extend(run.hint().map(|hint| format!("Hint: {hint}")));
    lines
}

impl RunJson {
    fn of(run: &Run, share: Option<String>) -> Self {
        let outcome = match run.phase() {
            Phase::Won => "won",
            Phase::Lost => "lost",
            _ => "unfinished",
        };
        Self { mode: "gauntlet", outcome, summary: run.summary(), share }
    }
}
