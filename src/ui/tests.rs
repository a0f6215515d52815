//! What [`App`](super::App) does for every screen.

use std::time::Duration;

use super::widgets::{self, Confirm, Menu};
use super::{Action, Context, Control, FRAME, Harness, Input, Reply, Screen, Transition, View};
use crate::host::Job;

/// Shows what reaches it.
struct Probe {
    menu: Menu,
    time: Duration,
    heard: String,
    job: Option<Job<u32, u32>>,
    reply: Reply<usize>,
}

fn probe() -> Harness {
    let menu = Menu::new("rows", 10_000);
    Harness::new(|_| Probe {
        menu,
        time: Duration::ZERO,
        heard: String::new(),
        job: None,
        reply: Reply::default(),
    })
}

impl Screen for Probe {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let own = [
            (Action::Confirm, "ask a question"),
            (Action::Restart, "start a job in the background"),
            (Action::Guard, "a label that finds no room"),
            (Action::Back, "back"),
        ];
        Menu::controls()
            .into_iter()
            .chain(own.map(|(key, label)| Control::new(key, label)))
            .collect()
    }

    fn rules(&self, _: &Context) -> String {
        (1..=40).map(|number| format!("Rule {number}.\n")).collect()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (self.menu.input(&input), input) {
            (Some(row), _) => {
                return Transition::push(Confirm::new(
                    "Sure?",
                    "Really?",
                    "Do it",
                    row,
                    &self.reply,
                ));
            }
            (_, Input::Action(Action::Back)) => return Transition::Back,
            (_, Input::Action(Action::Restart)) => self.job = Some(cx.host.work(|_| 42)),
            (_, other) => self.heard = format!("{other:?}"),
        }
        Transition::Stay
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context) -> Transition {
        self.time += elapsed;
        if let Some(result) = self.job.as_mut().and_then(Job::take_result) {
            self.heard = format!("job gave {result}");
        }
        Transition::Stay
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        Some(FRAME)
    }

    fn resume(&mut self, _: &mut Context) -> Transition {
        self.heard = format!("reply {:?}", self.reply.take());
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let room = widgets::page(view, "Probe", format!("{:?}, {}", self.time, self.heard));
        self.menu.draw(view, room, |row| format!("row {row}.").into());
    }
}

#[test]
fn time_stands_still_under_help_a_pop_up_and_too_small_a_window() {
    let mut game = probe();
    game.wait(100).press("?").wait(500).press("esc enter").wait(500).press("esc");
    game.resize(40, 10).expect("too small").press("q").wait(500);
    assert_eq!(game.app.next_frame(), None);
    game.resize(80, 24).expect("100ms");
}

#[test]
fn a_reply_reaches_the_screen_beneath() {
    let mut game = probe();
    game.press("down enter").expect("Really?").expect("row 0.").check_sizes();
    game.press("enter").expect("reply Some(1)").press("enter down enter").expect("reply None");
}

#[test]
fn the_footer_follows_the_bindings_and_always_keeps_help_and_back() {
    let mut game = probe();
    game.app.cx.settings.keys.bind(Action::Back, "f9".parse().unwrap());
    game.expect("? help   F9 back").expect_no("no room").resize(120, 36).expect("g a label");
    game.press("q").expect("Other").press("f9").expect_no("Probe");
}

#[test]
fn help_lists_every_key_and_scrolls_to_its_end_and_no_further() {
    let mut game = probe();
    game.press("?").expect("a label that finds no room").expect_no("Rule 40.").check_sizes();
    game.wheel(50)
        .expect("Rule 40.")
        .press("up")
        .expect_no("Rule 40.")
        .press("?")
        .expect_no("Rule");
}

#[test]
fn the_mouse_reaches_only_the_top_screen_and_can_be_turned_off() {
    let mut game = probe();
    game.press("end").wheel(-2).expect("▶ row 9997.").click("row 9999.").click("row 9980.");
    game.click("Do it").expect("reply Some(9999)");
    game.app.cx.settings.mouse = false;
    game.click("back").expect("Probe").app.cx.settings.mouse = true;
    game.click("back").expect_no("Probe");
}

#[test]
fn a_paste_is_never_taken_for_keys() {
    probe().paste("j\r\nq").expect("▶ row 0.").expect(r#"Paste("j\nq")"#);
}

#[test]
fn a_notice_is_made_safe_and_goes_away_by_itself() {
    let mut game = Harness::title();
    game.app.cx.notify("bell\u{7}");
    game.expect(r"bell\u{7}").wait(5000).expect_no("bell");
    assert_eq!(game.app.next_frame(), None);
}

#[test]
fn a_job_delivers_its_result_and_stops_when_dropped() {
    let mut game = probe();
    game.press("r").finish_jobs().expect("job gave 42");
    let mut endless = game.app.cx.host.work(|task| {
        while !task.is_cancelled() {
            task.report("working");
            std::thread::yield_now();
        }
    });
    while endless.take_progress() != Some("working") {
        std::thread::yield_now();
    }
    drop(endless);
    game.finish_jobs();
}
