//! What a screen asks of a fight's picture and menu, whichever kind of fight it is.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Log, Pace, ResultCard, backdrop_for};
use crate::battle::DiceSeed;
use crate::game::{Choice, Fight, Occasion};
use crate::gauntlet::Modifier;
use crate::model::PerSide;

use crate::session::{Chances, LiveFight};
use crate::ui::{Action, Context, Control, Input, Theme, Transition, View};

/// Shows one kind of fight, live or replayed, and turns input into choices. It decides nothing.
pub trait Board {
    /// Starts to show what happens before the first step.
    fn open(&mut self, _fight: &Fight, _cx: &Context) {}

    /// Starts to show one of the fight's steps, which must be the next. It goes at the speed in
    /// the settings, or faster to end `within` some time.
    fn play(&mut self, fight: &Fight, step: usize, within: Option<Duration>, cx: &Context);

    /// `Duration::MAX` skips to the end of whatever moves.
    fn tick(&mut self, elapsed: Duration);

    /// Whether a step is being shown.
    fn is_playing(&self) -> bool;

    /// Whether the picture changes from frame to frame.
    fn is_moving(&self) -> bool {
        self.is_playing()
    }

    fn log(&mut self) -> &mut Log;

    /// Shows a choice that is about to be played, where that is no secret.
    fn announce(&mut self, _choice: Choice) {}

    /// Gets ready for the player's choice, or takes back what they have begun.
    fn open_menu(&mut self);

    /// Whether the player has begun a choice that can be taken back.
    fn can_cancel(&self) -> bool {
        false
    }

    /// The keys of the menu, for a player of the `local` sides.
    fn menu_controls(&self, local: PerSide<bool>) -> Vec<Control>;

    /// The log's key, with any that the menu shares with it.
    fn log_controls(&self, _has_menu: bool) -> Vec<Control> {
        vec![Control::new(Action::Log, "log")]
    }

    /// Moves about the menu. Returns the choice, once it is made.
    fn choose(&mut self, input: &Input, cx: &Context) -> Option<Choice>;

    /// Moves the cursor to the choice that was clicked, without making it. Returns whether it did.
    fn point(&mut self, input: &Input) -> bool;

    /// The key that opens [`inspect`](Self::inspect), where there is more to know than is shown.
    fn inspect_control(&self) -> Option<Control> {
        None
    }

    /// Opens the page of the fighter that an input asks about, if it asks.
    fn inspect(&self, _input: &Input, _live: Option<&LiveFight>) -> Option<Transition> {
        None
    }

    /// For the help.
    fn rules(&self) -> String;

    fn result_card(&self, fight: &Fight, theme: &Theme) -> Option<ResultCard>;

    fn draw(&self, view: &mut View, moment: &Moment);

    /// Draws a replay, and returns the row that it leaves free.
    fn draw_replay(&self, view: &mut View, status: String, chances: Option<&Chances>) -> Rect;
}

/// How a live fight stands as it is drawn.
pub struct Moment<'a> {
    pub live: &'a LiveFight,
    /// Whether the menu is open.
    pub is_choosing: bool,
    /// Whether a step has been played that may not be shown yet.
    pub is_saving: bool,
    /// Whether the computer is finishing a person's fight.
    pub has_stand_in: bool,
    /// Only while the computer plays alone.
    pub pace: Option<&'a Pace>,
    /// Once the last blow has been seen.
    pub card: Option<&'a ResultCard>,
}

/// How a fight is presented. By default it is named after its kind, and its seed picks the backdrop.
#[derive(Clone, Debug, Default)]
pub struct Staging {
    /// What the header calls it.
    pub caption: Option<String>,
    /// The name of a sprite, such as `backdrop/forest`.
    pub backdrop: Option<String>,
    /// The foes' trick in a run, for the inspector.
    pub trick: Option<Modifier>,
}

impl Staging {
    /// What the header calls a fight that is usually called `kind`.
    pub fn caption(&self, kind: &str, occasion: Occasion) -> String {
        let kind = match occasion {
            Occasion::Practice => "Practice",
            Occasion::Lesson => "First fight",
            Occasion::Single | Occasion::Run | Occasion::Online => kind,
        };
        self.caption.as_deref().unwrap_or(kind).to_owned()
    }

    pub fn backdrop(&self, dice_seed: DiceSeed) -> String {
        self.backdrop.as_deref().unwrap_or(backdrop_for(dice_seed.seed())).to_owned()
    }
}
