//! Runs the program with a home folder of its own.

use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_arena");

/// A scratch `ARENA_HOME`, which is also the program's working folder.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Puts a file in the folder.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let output = assert_cmd::Command::new(BINARY)
            .args(arguments)
            .env("ARENA_HOME", self.path())
            .current_dir(self.path())
            .write_stdin(input)
            .timeout(Duration::from_secs(120))
            .output()
            .unwrap();
        Run {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// Runs the program once, in a fresh home.
pub fn arena(arguments: &[&str]) -> Run {
    Home::new().run(arguments)
}

/// What a finished program left.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{self:#?}");
        self.stdout
    }

    /// The output of a successful run, as JSON.
    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.success()).unwrap()
    }

    /// The error message of a run that must have been refused.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!(self.status, Some(2), "{self:#?}");
        self.stderr
    }
}
