use crate::ui::{Abilities, Colours};

/// Terminals with true colour that `TERM` names. Over SSH nothing else tells.
const TRUE_COLOUR: [&str; 7] =
    ["alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm"];

/// Judges a terminal by the environment variables that `variable` looks up.
pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Abilities {
    let set = |name: &str| {
        variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
    };
    let term = set("TERM").unwrap_or_default();
    let term_has = |word| term.split(['-', '.', '+']).any(|part| part == word);
    let antique = term == "dumb" || term.starts_with("vt1") || term.starts_with("vt2");
    let linux_console = term_has("linux");
    // GNU screen passes on the variables of the terminal around it, but not its colours.
    let gnu_screen = (term_has("screen") || set("STY").is_some()) && set("TMUX").is_none();
    let claims_true_colour = matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
        || term_has("direct")
        || TRUE_COLOUR.into_iter().any(term_has)
        || (set("WT_SESSION").is_some() && !antique);
    let colours = if set("NO_COLOR").is_some() {
        Colours::None
    } else if linux_console {
        Colours::Basic
    } else if claims_true_colour && !gnu_screen {
        Colours::True
    } else if claims_true_colour || term.contains("256") {
        Colours::Indexed
    } else if antique {
        Colours::None
    } else {
        Colours::Basic
    };
    // A bare "C" says nothing about the terminal: containers set it whatever is outside.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
    let ascii = antique || (locale.contains('.') && !locale.contains("utf"));
    Abilities { colours, ascii, dark_grounds: linux_console, ..Abilities::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides() {
        for (environment, colours, ascii) in [
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=", Colours::True, false),
            ("TERM=xterm-256color LANG=cs_CZ.UTF-8", Colours::Indexed, false),
            ("TERM=xterm LANG=cs_CZ.ISO-8859-2", Colours::Basic, true),
            ("COLORTERM=24bit NO_COLOR=1", Colours::None, false),
            ("TERM=vt100", Colours::None, true),
            ("TERM=xterm-kitty", Colours::True, false),
            ("TERM=alacritty", Colours::True, false),
            ("TERM=xterm-ghostty", Colours::True, false),
            ("TERM=foot-extra", Colours::True, false),
            ("TERM=wezterm", Colours::True, false),
            ("TERM=xterm-direct", Colours::True, false),
            ("WT_SESSION=1", Colours::True, false),
            ("TERM=xterm-256color WT_SESSION=1", Colours::True, false),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Colours::Indexed, false),
            ("TERM=xterm-256color STY=1.pts COLORTERM=truecolor", Colours::Indexed, false),
            ("TERM=screen", Colours::Basic, false),
            ("TERM=screen-256color TMUX=1 COLORTERM=truecolor", Colours::True, false),
            ("TERM=linux COLORTERM=truecolor", Colours::Basic, false),
        ] {
            let found = detect(|name| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            });
            assert_eq!((found.colours, found.ascii), (colours, ascii), "{environment}");
            assert_eq!(found.dark_grounds, environment.contains("linux"));
        }
    }
}
