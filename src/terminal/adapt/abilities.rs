use serde::{Deserialize, Serialize};

/// How many colours to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Colours {
    #[default]
    Auto,
    #[serde(rename = "truecolor")]
    #[value(name = "truecolor", alias = "true", alias = "24bit")]
    True,
    #[serde(rename = "256")]
    #[value(name = "256")]
    Indexed,
    #[serde(rename = "16")]
    #[value(name = "16")]
    Basic,
    None,
}

/// What a terminal can show. By default, everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub colours: Colours,
    pub ascii: bool,
}

impl Abilities {
    /// Judges by the environment variables that `variable` looks up.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| {
            variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
        };
        let term = set("TERM").unwrap_or_default();
        let antique = term == "dumb" || term.starts_with("vt1") || term.starts_with("vt2");
        let colours = if set("NO_COLOR").is_some() {
            Colours::None
        } else if matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || term.ends_with("-direct")
            // Windows Terminal names itself only in this way.
            || (term.is_empty() && set("WT_SESSION").is_some())
        {
            Colours::True
        } else if term.contains("256") {
            Colours::Indexed
        } else if antique {
            Colours::None
        } else {
            Colours::Basic
        };
        // A bare "C" says nothing about the terminal: containers set it whatever is outside.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        Self { colours, ascii: antique || (locale.contains('.') && !locale.contains("utf")) }
    }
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
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(Abilities::detect(variable), Abilities { colours, ascii }, "{environment}");
        }
    }
}
