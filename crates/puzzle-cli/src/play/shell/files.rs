//! Saving and restoring by name.

use std::path::{Path, PathBuf};

use puzzle_core::cube::sol;
use puzzle_core::files::{FileError, IfExists};
use puzzle_core::save::{self, Save};

use super::desk::{Deed, Document};
use super::{Puzzle, Shell};

impl<P: Puzzle> Shell<P> {
    /// Opens a save in place of the new game.
    pub(crate) fn resume(&mut self, path: &Path) -> Result<(), String> {
        let save = Self::load(path)?;
        self.desk.turn_page();
        self.install(save, path);
        Ok(())
    }

    pub(super) fn restore(&mut self, path: &Path) {
        match Self::load(path) {
            Ok(save) => self.discard_for(Deed::Restore(save.into(), path.to_owned())),
            Err(reason) => self.desk.refuse(format_args!("Not restored: {reason}.")),
        }
    }

    fn load(path: &Path) -> Result<Save, String> {
        let save = Save::load(path).map_err(|error| error.to_string())?;
        let command = match save {
            _ if P::can_restore(&save) => return Ok(save),
            Save::Cube(_) | Save::CubeEntry(_) => "cube",
            _ => save.kind(),
        };
        Err(format!("{} is another game, which `puzzles {command} play` opens", path.display()))
    }

    pub(super) fn install(&mut self, save: Save, path: &Path) {
        self.puzzle.restore(save);
        self.saved = Some(self.puzzle.save());
        self.desk.cheer(format_args!("Restored {}.", path.display()));
        self.puzzle.greet(&mut self.desk);
    }

    pub(super) fn write(&mut self, document: Document, path: &Path) {
        match document.write(path, IfExists::Refuse) {
            Err(FileError::Exists(path)) => {
                let question = format!("{} exists. Replace it?", path.display());
                self.desk.confirm(&question, Deed::Replace(document, path));
            }
            outcome => self.report(document, outcome),
        }
    }

    pub(super) fn replace(&mut self, document: Document, path: &Path) {
        let outcome = document.write(path, IfExists::Replace);
        self.report(document, outcome);
    }

    fn report(&mut self, document: Document, outcome: Result<PathBuf, FileError>) {
        match outcome {
            Ok(path) => {
                self.desk.cheer(format_args!("Saved {}.", path.display()));
                if let Document::Game(save) = document {
                    self.saved = Some(*save);
                }
            }
            Err(error) => self.desk.refuse(format_args!("Not saved: {error}.")),
        }
    }
}

impl Document {
    fn write(&self, path: &Path, if_exists: IfExists) -> Result<PathBuf, FileError> {
        match self {
            Self::Game(save) => save.save(path, if_exists),
            Self::Steps(steps) => sol::save(path, steps, if_exists),
        }
    }
}

/// A typed name, in which `~` is the home folder, as in a shell.
pub(super) fn path(name: &str) -> PathBuf {
    let at_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| name.into())
}

/// The question, with a few of the saves in this folder.
pub(super) fn restore_question() -> String {
    const SEARCHED: usize = 2000;
    const NAMED: usize = 8;
    let paths = std::fs::read_dir(".").into_iter().flatten().flatten().map(|entry| entry.path());
    let mut names: Vec<String> = (paths.take(SEARCHED))
        .filter(|path| path.extension().is_some_and(|extension| extension == save::EXTENSION))
        .filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned()))
        .collect();
    names.sort();
    if names.len() > NAMED {
        names.splice(NAMED.., ["…".to_owned()]);
    }
    let here = if names.is_empty() { String::new() } else { format!(" ({})", names.join(", ")) };
    format!("Restore which game?{here}")
}
