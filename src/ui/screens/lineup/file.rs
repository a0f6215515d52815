use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::text::printable_path;
use crate::ui::widgets::{TextField, popup};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const WIDTH: u16 = 70;
const LONGEST_PATH: usize = 1000;

enum Errand {
    Read(Reply<String>),
    Write(String),
}

/// Why the last try came to nothing.
enum Hitch {
    Failed(String),
    Exists,
}

/// Asks for the name of a file with a team's text, and reads or writes it.
pub(super) struct FilePrompt {
    errand: Errand,
    name: TextField,
    hitch: Option<Hitch>,
    told: Reply<Hitch>,
}

impl FilePrompt {
    pub fn reading(text: &Reply<String>) -> Self {
        Self::new(Errand::Read(text.clone()))
    }

    pub fn writing(text: String, team_name: &str) -> Self {
        let words = team_name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
        let mut prompt = Self::new(Errand::Write(text));
        prompt.name.set_text(&format!("{}.txt", if stem.is_empty() { "team" } else { &stem }));
        prompt
    }

    fn new(errand: Errand) -> Self {
        Self { errand, name: TextField::new(LONGEST_PATH), hitch: None, told: Reply::default() }
    }

    fn run(&self, cx: &Context) -> Transition {
        let (name, told) = (self.name.text().to_owned(), self.told.clone());
        let stop = move |hitch| {
            _ = told.give(hitch);
            Transition::Refresh
        };
        match &self.errand {
            Errand::Read(reply) => {
                let (job, reply) =
                    (cx.host.with_store(move |store| store.import_text(&name)), reply.clone());
                Transition::after(job, move |read, _| match read {
                    Ok(text) => reply.give(text),
                    Err(error) => stop(Hitch::Failed(error.to_string())),
                })
            }
            Errand::Write(text) => {
                let (text, may_replace) = (text.clone(), matches!(self.hitch, Some(Hitch::Exists)));
                let job =
                    cx.host.with_store(move |store| store.export_text(&name, &text, may_replace));
                Transition::after(job, move |written, cx| match written {
                    Ok(Some(path)) => {
                        cx.notify(format_args!("The team is in {}", printable_path(&path)));
                        Transition::Back
                    }
                    Ok(None) => stop(Hitch::Exists),
                    Err(error) => stop(Hitch::Failed(error.to_string())),
                })
            }
        }
    }

    fn verb(&self) -> &'static str {
        match (&self.errand, &self.hitch) {
            (Errand::Read(_), _) => "read",
            (Errand::Write(_), Some(Hitch::Exists)) => "replace",
            (Errand::Write(_), _) => "write",
        }
    }
}

impl Screen for FilePrompt {
    fn controls(&self, _: &Context) -> Vec<Control> {
        vec![Control::new(Action::Confirm, self.verb()), Control::new(Action::Back, "cancel")]
    }

    fn rules(&self, _: &Context) -> String {
        "# A team's file\n\
         A name with no folder means the folder in which the game was started. \
         `arena teams --team1-file FILE` fights with such a file."
            .into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Confirm) if !self.name.text().trim().is_empty() => {
                return self.run(cx);
            }
            _ if self.name.input(&input) => self.hitch = None,
            _ => {}
        }
        Transition::Stay
    }

    fn resume(&mut self, _: &mut Context) -> Transition {
        self.hitch = self.told.take();
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let words = match &self.hitch {
            Some(Hitch::Failed(cause)) => text::wrap(cause, WIDTH.into()),
            Some(Hitch::Exists) => {
                vec!["There is such a file. Confirm again to replace it.".into()]
            }
            None => Vec::new(),
        };
        let inside =
            popup(view, &format!("The file to {}", self.verb()), WIDTH, 1 + words.len() as u16);
        self.name.draw(view, inside, true, "");
        let (below, ink) =
            (Rect { y: inside.y + 1, height: inside.height - 1, ..inside }, view.theme.warning);
        view.lines(below, words.into_iter().map(|row| row.fg(ink)));
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
