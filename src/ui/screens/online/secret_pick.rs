//! Picking a team that the other side does not see until both are ready.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::battle::DiceSeed;
use crate::commentary::online as words;
use crate::content::Build;
use crate::game::team::{self, NamedTeam};
use crate::game::{Contest, draft};
use crate::host::Job;
use crate::model::Side;
use crate::session::online::{TablePhase, TableState};
use crate::ui::screens::lineup::{Purpose, Wish, Workbench, draw_slots, members};
use crate::ui::widgets::{Browser, page};
use crate::ui::{Action, Context, Control, Input, View};

pub struct SecretPick {
    size: usize,
    way: Way,
    /// Whether the last key asked to leave. Back also closes a member's set, so one too many is easy.
    is_warned: bool,
    reading: Option<Job<Vec<NamedTeam>>>,
}

enum Way {
    /// Under classic rules there are no sets, and one creature is all that is picked.
    Creature(Browser, Option<usize>),
    Team(Workbench),
}

impl SecretPick {
    pub fn new(contest: Contest, cx: &Context) -> Self {
        let size = contest.size();
        let way = match contest {
            Contest::ClassicDuel => Way::Creature(Browser::new(cx, contest), None),
            Contest::ArenaDuel | Contest::Teams { .. } => {
                let purpose =
                    Purpose { size, most: size, finish: "Ready to fight", has_files: false };
                Way::Team(Workbench::new(Vec::new(), String::new(), purpose))
            }
        };
        let reading = Some(cx.host.with_store(|store| store.teams().unwrap_or_default()));
        Self { size, way, is_warned: false, reading }
    }

    pub fn tick(&mut self) {
        if let (Some(teams), Way::Team(bench)) =
            (Job::take_finished(&mut self.reading), &mut self.way)
        {
            bench.saved = teams;
        }
    }

    pub fn is_typing(&self) -> bool {
        match &self.way {
            Way::Creature(browser, _) => browser.is_typing(),
            Way::Team(bench) => bench.is_typing(),
        }
    }

    pub fn can_leave(&self) -> bool {
        match &self.way {
            Way::Creature(browser, _) => !browser.is_filtered(),
            Way::Team(bench) => bench.is_at_rest() && (self.is_warned || bench.team.is_empty()),
        }
    }

    pub fn rules(&self, cx: &Context) -> Option<String> {
        matches!(self.way, Way::Team(_)).then(|| Workbench::rules(cx))
    }

    pub fn controls(&self) -> Vec<Control> {
        match &self.way {
            Way::Creature(browser, picked) => {
                let mut own = vec![Control::new(Action::Deal, "random")];
                own.extend(picked.map(|_| Control::new(Action::Reset, "undo")));
                browser.controls(Some(if picked.is_some() { "ready" } else { "pick" }), own)
            }
            Way::Team(bench) => bench.controls(),
        }
    }

    /// Returns the team once the player has confirmed it, which cannot be undone.
    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Vec<Build>> {
        match (&mut self.way, input) {
            (Way::Team(bench), _) => {
                let wish = bench.input(input, cx);
                self.is_warned = matches!(wish, Some(Wish::Leave));
                if self.is_warned {
                    let key = cx.settings.keys.label(Action::Back);
                    cx.notify(format_args!(
                        "Leaving cancels the fight. Press {key} again to leave."
                    ));
                }
                let Wish::Finish = wish? else { return None };
                match team::check_pick(&cx.catalogue, &bench.team, self.size) {
                    Ok(()) => return Some(bench.team.clone()),
                    Err(cause) => cx.notify(format_args!("Not yet: {cause}.")),
                }
            }
            (Way::Creature(_, Some(place)), Input::Action(Action::Confirm)) => {
                return Some(team::standard(&cx.catalogue, &[*place]));
            }
            (Way::Creature(_, picked), Input::Action(Action::Reset)) => *picked = None,
            (Way::Creature(_, picked), Input::Action(Action::Deal)) => {
                let (rules, seed) =
                    (cx.catalogue.classic_rules(), DiceSeed::new(cx.host.fresh_seed()));
                *picked = Some(draft::any_free(&cx.catalogue, rules, &[], &mut seed.deal()));
            }
            (Way::Creature(browser, picked), _) => {
                *picked = Some(browser.input(input, cx)?);
                browser.show_all(cx);
            }
        }
        None
    }

    pub fn draw(&self, view: &mut View, state: &TableState, own: Side) {
        let (theme, other) = (view.theme, &state.players[!own]);
        let time = if let TablePhase::Picking(time) = state.phase {
            time.left()
        } else {
            Default::default()
        };
        let doing = if other.is_ready { " is ready." } else { " is getting ready…" };
        let theirs = words::player(other).fg(theme.side(!own)).bold() + doing.fg(theme.dim);
        let ask = match &self.way {
            Way::Creature(_, Some(_)) => {
                &format!("{} when you are ready", view.cx.settings.keys.label(Action::Confirm))
            }
            Way::Creature(_, None) => "Choose your creature in secret",
            Way::Team(_) => "Build in secret",
        };
        let mut note = match self.way {
            Way::Team(_) => theirs.clone() + "  ".fg(theme.dim),
            Way::Creature(..) => Line::default(),
        };
        note.push_span(ask.to_owned().fg(theme.side(own)).bold());
        note.push_span(format!("  {}", words::time(time)).fg(theme.text));
        let title = words::kind(state.kind, state.is_rated);
        // The clock matters more than a long name.
        if note.width() + title.len() + 4 > view.area.width.into() {
            note.spans.drain(..note.spans.len() - 2);
        }
        let room = page(view, &title, note);
        match &self.way {
            Way::Creature(browser, picked) => {
                draw_creature(view, room, browser, *picked, own, theirs)
            }
            Way::Team(bench) => bench.draw(view, room),
        }
    }
}

fn draw_creature(
    view: &mut View,
    room: Rect,
    browser: &Browser,
    picked: Option<usize>,
    own: Side,
    theirs: Line,
) {
    let rows = [Constraint::Length(1), Constraint::Length(2), Constraint::Fill(1)];
    let [mine, other, rest] = Layout::vertical(rows).areas(room);
    let (colour, team) = (view.theme.side(own), members(&view.cx.catalogue, picked.as_slice()));
    draw_slots(view, mine, ("You".into(), colour), &team, 1, true);
    view.line(other, theirs);
    browser.draw(view, rest, |place| (picked == Some(place)).then(|| " picked".fg(colour)));
}
