//! The one way into a fight of any kind.

use crate::battle::DiceSeed;
use crate::game::{Fight, Occasion};
use crate::model::Side;

use super::duel::Duel;
use super::recorded::Recorded;
use super::skirmish::Skirmish;
use crate::host::Recorder;
use crate::ui::stage::backdrop_for;
use crate::ui::{Context, Screen, Transition};

/// How a fight is presented. By default it is named after its kind, and its seed picks the backdrop.
#[derive(Clone, Debug, Default)]
pub struct Staging {
    /// What the header calls it.
    pub caption: Option<String>,
    /// The name of a sprite, such as `backdrop/forest`.
    pub backdrop: Option<String>,
}

impl Staging {
    /// What the header calls a fight that is usually called `kind`.
    pub(super) fn caption(&self, kind: &str, occasion: Occasion) -> String {
        let kind = if occasion == Occasion::Practice { "Practice" } else { kind };
        self.caption.as_deref().unwrap_or(kind).to_owned()
    }

    pub(super) fn backdrop(&self, dice_seed: DiceSeed) -> String {
        self.backdrop.as_deref().unwrap_or(backdrop_for(dice_seed.seed())).to_owned()
    }
}

/// The screen for a fight, new or under way.
///
/// A finished fight of a run closes with the [`Fight`] as its reply. Any other closes with none.
pub fn open(fight: impl Into<Fight>, staging: Staging, cx: &mut Context) -> Box<dyn Screen> {
    let fight = fight.into();
    let recorder = recorder(cx);
    open_with(fight, staging, recorder, cx)
}

/// As [`open`], for a fight that is saved in a slot that it had before, or with its run.
pub fn open_with(
    fight: Fight,
    staging: Staging,
    recorder: Recorder,
    cx: &mut Context,
) -> Box<dyn Screen> {
    match fight {
        Fight::Duel(fight) => Box::new(Recorded::new(Duel::new(*fight, staging, cx), recorder, cx)),
        Fight::Skirmish(fight) => {
            Box::new(Recorded::new(Skirmish::new(*fight, staging, cx), recorder, cx))
        }
    }
}

/// Closes a fight's screen. A run has to learn how its fight ended, whichever key closes it.
pub(super) fn leave(fight: Fight) -> Transition {
    if fight.occasion() == Occasion::Run && fight.outcome().is_some() {
        Transition::reply(fight)
    } else {
        Transition::Back
    }
}

/// What keeps a fight. `--record` is for the first one, so that no later fight overwrites it.
pub fn recorder(cx: &mut Context) -> Recorder {
    Recorder::new(cx.folders.clone(), cx.catalogue.clone()).copying_to(cx.launch.record.take())
}

/// Goes on from the position after `steps` steps with fresh dice: as the game's one person, or else
/// as whoever is to move.
pub fn practice(fight: &Fight, steps: usize, cx: &mut Context) -> Transition {
    let mover = match fight {
        Fight::Duel(fight) => fight.after(steps).mover(),
        Fight::Skirmish(_) => Side::First,
    };
    // `--seed` may count up to the very seed that the fight had.
    let seed = Some(cx.next_seed()).filter(|&seed| seed != fight.dice_seed().seed());
    let dice_seed = DiceSeed::new(seed.unwrap_or_else(|| cx.next_seed()));
    let practice = fight.taken_over(steps, fight.lone_human().unwrap_or(mover), dice_seed);
    let backdrop = Some(backdrop_for(fight.dice_seed().seed()).to_owned());
    Transition::Push(open(practice, Staging { backdrop, ..Staging::default() }, cx))
}
