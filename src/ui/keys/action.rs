use serde::{Deserialize, Serialize};

macro_rules! actions {
    ($($action:ident: $keys:literal, $description:literal;)*) => {
        /// A key by its meaning. Two actions may share a key; the screen in use decides.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Action {
            $($action,)*
        }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$action,)*];

            /// The names of its keys unless rebound, with spaces between.
            pub(super) fn default_keys(self) -> &'static str {
                match self {
                    $(Self::$action => $keys,)*
                }
            }

            /// What the settings screen calls it.
            pub fn description(self) -> &'static str {
                match self {
                    $(Self::$action => $description,)*
                }
            }
        }
    };
}

// The settings file knows an action by its name here, so a name never changes.
actions! {
    Up: "up k", "Up";
    Down: "down j", "Down";
    Left: "left h", "Left";
    Right: "right l", "Right";
    Confirm: "enter space", "Confirm";
    Back: "q esc", "Back";
    Help: "? f1", "Help";
    Quit: "q", "Quit from the title";
    PageUp: "pgup", "A page up";
    PageDown: "pgdn", "A page down";
    First: "home", "To the start";
    Last: "end", "To the end";
    Next: "tab", "Next field or tab";
    Previous: "shift-tab", "Previous field or tab";
    Toggle: "space", "Turn on or off";
    Reset: "backspace del", "Reset or remove";

    Puzzles: "p", "The puzzles, on the title";
    FirstFight: "f", "The first fight, on the title";
    More: "m", "More, on the title";

    Search: "/ f", "Search the creatures";
    Sort: "o", "Change the order of the creatures";
    TypeChart: "c", "Show the type chart";
    Deal: "d", "Deal or pick at random";
    NewFoe: "n", "Take another foe";
    EditTeam: "e", "Edit a saved team";
    SaveTeam: "s", "Save the team";
    Details: "i", "Read all about a creature";
    MakeLead: "m", "Make a creature the lead";
    ReadyTeams: "r", "Take a ready or saved team";
    ImportTeam: "p", "Paste a team";
    ExportTeam: "x", "Export the team as text";
    TeamFile: "ctrl-o", "Use a file for a team's text";
    TakeText: "ctrl-d", "Take a typed team";

    Log: "l L", "Show the log";
    Hint: "i", "Ask for a hint";
    Inspect: "e tab", "Inspect a fighter";
    Guard: "g", "Guard";
    Switch: "s", "Switch creature";
    Pouch: "u", "Use a consumable";
    Strategy: "s", "Change the strategy";

    Sell: "s", "Sell in a shop";
    Reroll: "r", "Reroll a shop's wares";
    LeaveShop: "x", "Leave a shop";

    Pause: "space p", "Pause";
    Step: ". n", "Single step";
    Faster: "+ =", "Faster";
    Slower: "-", "Slower";

    ClearTeam: "ctrl-x", "Clear the team";
    ExchangeTeams: "ctrl-t", "Exchange the two teams";
    Undo: "ctrl-r", "Undo a change to a team";
    Scoring: "ctrl-s f2", "Score by types or by sets";
    Generation: "ctrl-g f3", "Change the generation";

    Restart: "r", "Rematch or restart";
    Review: "v", "Review the fight";
    Profile: "p", "Show your profile, from History";
    TakeOver: "t", "Finish for me; take over a replay";
    Say: "t", "Say a phrase, online";
    Resign: "x", "Resign, online";
}
