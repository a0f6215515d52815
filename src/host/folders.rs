use std::path::PathBuf;

use etcetera::BaseStrategy;

const NAME: &str = "terminal-arena";

/// Where the game keeps things. No folder is created until something is written to it.
#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// `ARENA_HOME` if it is set, else the platform's folders.
    pub fn find() -> Self {
        if let Some(home) = std::env::var_os("ARENA_HOME").filter(|home| !home.is_empty()) {
            return Self::at(home);
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(base) => {
                Self { config: base.config_dir().join(NAME), data: base.data_dir().join(NAME) }
            }
            // A user with no home folder can still play.
            Err(_) => Self::at(format!(".{NAME}")),
        }
    }

    /// Everything in one folder.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self { config: home.clone(), data: home }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    /// The folder of packs that are always loaded.
    pub fn packs(&self) -> PathBuf {
        self.data("packs")
    }

    /// The folder of unfinished fights.
    pub fn saves(&self) -> PathBuf {
        self.data("saves")
    }

    /// The folder of unfinished gauntlet runs.
    pub fn runs(&self) -> PathBuf {
        self.data("runs")
    }

    /// The folder of finished fights.
    pub fn replays(&self) -> PathBuf {
        self.data("replays")
    }

    pub fn history_index(&self) -> PathBuf {
        self.data("history-index.json")
    }

    /// A file or folder in the data folder, beside the saves and replays.
    pub fn data(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }
}
