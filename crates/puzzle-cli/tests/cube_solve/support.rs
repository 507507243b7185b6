//! Runs the command in a temporary folder, and checks its answers.

use std::path::Path;
use std::process::{Command, Output, Stdio};

use puzzle_core::cube::Cube;
use serde_json::Value;
use tempfile::TempDir;

pub const RANDOM_CUBE: &str = "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD";

/// An empty folder to run in, with a cache of its own.
pub struct Workdir(pub TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Workdir {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    /// `words` are split at spaces, and `more` are not.
    pub fn command(&self, words: &str, more: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzles"));
        command.args(words.split(' ')).args(more).current_dir(&self.0);
        command.env("PUZZLES_CACHE_DIR", self.path("cache"));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, words: &str, more: &[&str]) -> Run {
        self.command(words, more).output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|all| String::from_utf8(all).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn data(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data").join(name))
        .unwrap()
}

pub fn solves(stickers: &str, moves: &str) -> bool {
    Cube::from_stickers(stickers).unwrap().apply_text(moves).unwrap().is_solved()
}
