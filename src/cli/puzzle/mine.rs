//! `arena puzzle --mine` and `--audit`: making a book of puzzles, and checking the built-in one.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::lab::MOST_THREADS;
use crate::cli::lab::progress::{ProgressDisplay, thread_pool};
use crate::cli::parse::whole;
use crate::cli::table::{row, write_table};
use crate::cli::{Options, Result, write_json};
use crate::host::{check_writable, write_file};
use crate::narrate::history;
use crate::puzzle::Book;
use crate::puzzle::mine::{self, Audit, BOOK_SEED, BOOK_SHARE, MODES};
use crate::text::{plural, printable};

const MOST_PUZZLES: u16 = 1000;

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("mining"), next_help_heading = "Making the book")]
pub struct Args {
    /// Mine a book of puzzles from simulated games, and write it there. It takes minutes
    #[arg(long, value_name = "FILE", group = "mining")]
    mine: Option<PathBuf>,

    /// Play the built-in puzzles out again with other dice, and count those that hold
    #[arg(long, group = "mining")]
    audit: bool,

    /// How many puzzles of each mode to mine or to audit [default: 122]
    #[arg(long, value_name = "N", requires = "mining", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1..=MOST_PUZZLES))]
    each: Option<u16>,

    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", requires = "mining", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1..=MOST_THREADS))]
    threads: Option<u16>,
}

impl Args {
    pub fn is_asked(&self) -> bool {
        self.mine.is_some() || self.audit
    }
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let (pool, each) = (thread_pool(args.threads)?, args.each.unwrap_or(BOOK_SHARE));
    let Some(path) = &args.mine else {
        let seed = options.seed_or_random();
        return report(&pool.install(|| audit(seed, each.into())), seed, options, out);
    };
    check_writable(path)?;
    let seed = options.seed.unwrap_or(BOOK_SEED);
    let mut progress = ProgressDisplay::new(u64::from(each) * MODES.len() as u64);
    let book = pool.install(move || mine::book(seed, each, &mut |found| progress.show(found)));
    write(&book, path, options, out)
}

fn write(book: &Book, path: &Path, options: &Options, out: &mut dyn Write) -> Result {
    write_file(path, book.to_string())?;
    let (count, file) = (book.entries().len() as u32, path.to_string_lossy());
    if options.json {
        return write_json(out, &json!({"puzzles": count, "file": file}));
    }
    Ok(writeln!(out, "Wrote {} to {}.", plural(count, "puzzle"), printable(&file))?)
}

/// One for each mode. A book's order is as good as random, so its first puzzles are a fair sample.
fn audit(seed: u64, each: usize) -> [Audit; MODES.len()] {
    let entries = Book::builtin().entries();
    let mut progress = ProgressDisplay::new(entries.len().min(each * MODES.len()) as u64);
    let mut done = 0;
    MODES.map(|mode| {
        let mut audit = Audit::default();
        for entry in entries.iter().filter(|entry| entry.mode() == mode).take(each) {
            audit.add(entry, seed);
            done += 1;
            progress.show(done);
        }
        audit
    })
}

fn report(audits: &[Audit], seed: u64, options: &Options, out: &mut dyn Write) -> Result {
    let (mut objects, mut rows) = (Vec::<Value>::new(), Vec::new());
    rows.push(row([
        &"mode",
        &"puzzles",
        &"hint agrees",
        &"kept best",
        &"kept 10 points",
        &"stored lead",
        &"lead now",
    ]));
    for (mode, audit) in MODES.into_iter().zip(audits) {
        let Audit { puzzles, hinted, kept_best, kept_lead, .. } = audit;
        let leads = [audit.stored_leads, audit.found_leads].map(|sum| sum / f64::from(*puzzles));
        objects.push(json!({
            "mode": mode, "puzzles": puzzles, "hint_agrees": hinted, "kept_best": kept_best,
            "kept_lead": kept_lead, "stored_lead": leads[0], "lead_now": leads[1],
        }));
        let [stored, now] = leads.map(|lead| format!("{:.1}", 100.0 * lead));
        rows.push(row([
            &history::mode(mode),
            puzzles,
            hinted,
            kept_best,
            kept_lead,
            &stored,
            &now,
        ]));
    }
    if options.json {
        return write_json(
            out,
            &json!({"seed": seed, "seed_text": seed.to_string(), "modes": objects}),
        );
    }
    write_table(out, "<>", &rows)?;
    Ok(writeln!(out, "\nLeads are means, in points. Seed {seed}.")?)
}
