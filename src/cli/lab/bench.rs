use std::io::Write;
use std::time::{Duration, Instant};

use rayon::ThreadPool;
use serde_json::{Value, json};

use super::progress::thread_pool;
use super::{Failure, Options, Result, refuse_two_forms, write_json};
use crate::cli::table::{row, write_csv, write_table};
use crate::lab::bench::{self, Workload};
use crate::lab::{self, Series};
use crate::narrate::figures::grouped;
use crate::terminal::adapt;
use crate::ui::Frame;
use crate::ui::screens::busy_frame;

/// A measurement doubles its battles until they take this long.
const LONG_ENOUGH: Duration = Duration::from_millis(80);
const FRAMES: usize = 51;
const FIELDS: [&str; 5] = ["mode", "player", "threads", "battles_per_second", "turns_per_second"];
const WINDOWS: [(u16, u16); 2] = [(80, 24), (200, 50)];

/// Time each mode and the drawing of a fight, and print the signature of the game's behaviour
#[derive(clap::Args)]
#[command(after_help = "It always uses the built-in content and its own seeds.")]
pub struct Args {
    /// The speeds as comma-separated values
    #[arg(long)]
    csv: bool,
}

struct Speed<'a> {
    workload: &'a Workload,
    threads: usize,
    battles_a_second: f64,
    turns_a_second: f64,
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    refuse_two_forms(args.csv, options)?;
    let workloads = bench::workloads().map_err(Failure::failed)?;
    // This comes first so that the master's table is solved before it is timed.
    let signature = bench::signature(&workloads).map_err(Failure::failed)?;
    let (one, all) = (thread_pool(Some(1))?, thread_pool(None)?);
    let on_all = workloads.first().filter(|_| all.current_num_threads() > 1);
    let runs = workloads.iter().map(|it| (it, &one)).chain(on_all.map(|it| (it, &all)));
    let speeds =
        runs.map(|(workload, pool)| measure(workload, pool)).collect::<Result<Vec<_>>>()?;
    if args.csv {
        let heading = FIELDS.map(Value::from).into();
        let rows = speeds.iter().map(|speed| speed.values().into());
        return write_csv(out, &[heading].into_iter().chain(rows).collect::<Vec<_>>());
    }
    let frames = WINDOWS.map(|(width, height)| (width, height, frame_time(width, height)));
    if options.json {
        let speeds =
            speeds.iter().map(|speed| Value::from_iter(FIELDS.into_iter().zip(speed.values())));
        let frames = frames.map(|(width, height, time)| {
            json!({"width": width, "height": height, "milliseconds": time.as_secs_f64() * 1e3})
        });
        let speeds: Vec<_> = speeds.collect();
        return write_json(
            out,
            &json!({"signature": signature, "speeds": speeds, "frames": frames}),
        );
    }
    let heading = row([&"mode", &"player", &"threads", &"battles a second", &"turns a second"]);
    write_table(
        out,
        "<<>",
        &[heading].into_iter().chain(speeds.iter().map(Speed::row)).collect::<Vec<_>>(),
    )?;
    writeln!(out)?;
    for (width, height, time) in frames {
        writeln!(
            out,
            "A frame of a fight at {width}x{height}: {:.2} ms",
            time.as_secs_f64() * 1e3
        )?;
    }
    Ok(writeln!(out, "\nSignature: {signature}")?)
}

fn measure<'a>(workload: &'a Workload, pool: &ThreadPool) -> Result<Speed<'a>> {
    let mut battles = 2;
    loop {
        let started = Instant::now();
        let tally = pool
            .install(|| lab::run(&workload.battles, Series::new(1, battles)))
            .map_err(Failure::failed)?;
        let taken = started.elapsed();
        if taken >= LONG_ENOUGH {
            return Ok(Speed {
                workload,
                threads: pool.current_num_threads(),
                battles_a_second: battles as f64 / taken.as_secs_f64(),
                turns_a_second: tally.turns() as f64 / taken.as_secs_f64(),
            });
        }
        battles *= 2;
    }
}

/// The median time to draw a busy moment of a team battle, short of sending it to a terminal.
fn frame_time(width: u16, height: u16) -> Duration {
    let (mut app, mut frame) = (busy_frame(), Frame::new((width, height).into()));
    let mut times = [(); FRAMES].map(|()| {
        let started = Instant::now();
        adapt::draw(&mut app, &mut frame);
        started.elapsed()
    });
    times.sort();
    times[FRAMES / 2]
}

impl Speed<'_> {
    /// In the order of [`FIELDS`].
    fn values(&self) -> [Value; 5] {
        let Self { workload, threads, battles_a_second, turns_a_second } = *self;
        [
            workload.mode.into(),
            workload.player.into(),
            threads.into(),
            battles_a_second.into(),
            turns_a_second.into(),
        ]
    }

    fn row(&self) -> Vec<String> {
        let [battles, turns] =
            [self.battles_a_second, self.turns_a_second].map(|rate| grouped(rate.round() as u64));
        row([&self.workload.mode, &self.workload.player, &self.threads, &battles, &turns])
    }
}
