//! Saved games. `puzzles.save` wraps these, and documents them.

use std::path::PathBuf;

use puzzle_core::save::{self, BridgitMatch, CubeEntry, Opponent, Save};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::{if_exists, parse_str, text};
use crate::errors::{OrRaise, new_exception};
use crate::pyo3_helpers::Object;
use crate::{bridgit, cube, reverse};

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_FILE_BYTES", save::MAX_FILE_BYTES)?;
    module.add("VERSION", save::VERSION)?;
    module.add_function(wrap_pyfunction!(write, module)?)?;
    module.add_function(wrap_pyfunction!(read, module)?)?;
    module.add_function(wrap_pyfunction!(store, module)?)?;
    module.add_function(wrap_pyfunction!(load, module)?)
}

#[pyfunction]
fn write(game: Object<'_>) -> PyResult<String> {
    Ok(save_of(&game)?.to_string())
}

#[pyfunction]
fn read(saved: Object<'_>) -> PyResult<Object<'_>> {
    let (py, saved) = (saved.py(), text(&saved)?);
    save_object(py, py.detach(|| saved.parse::<Save>()).or_raise()?)
}

#[pyfunction]
fn store(path: PathBuf, game: Object<'_>, replace: bool) -> PyResult<PathBuf> {
    let save = save_of(&game)?;
    game.py().detach(|| save.save(path, if_exists(replace))).or_raise()
}

#[pyfunction]
fn load(py: Python<'_>, path: PathBuf) -> PyResult<Object<'_>> {
    save_object(py, py.detach(|| Save::load(path)).or_raise()?)
}

fn save_of(given: &Object<'_>) -> PyResult<Save> {
    let bridgit_game =
        |game: &Object<'_>| -> PyResult<_> { Ok(game.cast::<bridgit::Game>()?.get().0.snapshot()) };
    if let Ok(game) = given.cast::<cube::Game>() {
        Ok(Save::Cube(*game.get().0.snapshot()))
    } else if let Ok(stickers) = given.cast::<cube::Stickers>() {
        let message = "to be saved, each sticker must be one of W R G Y O B and ?";
        let refuse = || new_exception("StickerError", "stray_symbol", message);
        CubeEntry::new(&stickers.get().0).map(Save::CubeEntry).ok_or_else(refuse)
    } else if let Ok(game) = given.cast::<reverse::Game>() {
        Ok(Save::Reverse(game.get().0.snapshot()))
    } else if given.is_instance_of::<bridgit::Game>() {
        Ok(Save::Bridgit(BridgitMatch::new(bridgit_game(given)?, None)))
    } else if given.is_instance(&given.py().import("puzzles.save")?.getattr("BridgitMatch")?)? {
        let opponent = Some(given.getattr("opponent")?).filter(|opponent| !opponent.is_none());
        let opponent = opponent.as_ref().map(read_opponent).transpose()?;
        Ok(Save::Bridgit(BridgitMatch::new(bridgit_game(&given.getattr("game")?)?, opponent)))
    } else {
        Err(PyTypeError::new_err("expected a Game, a BridgitMatch or Stickers"))
    }
}

fn read_opponent(given: &Object<'_>) -> PyResult<Opponent> {
    Ok(Opponent {
        player: parse_str(&given.getattr("player")?)?,
        side: parse_str(&given.getattr("side")?)?,
    })
}

fn save_object(py: Python<'_>, save: Save) -> PyResult<Object<'_>> {
    let record = |Opponent { player, side }| {
        let player = call_python!(py, "puzzles.bridgit", "Player", player.name())?;
        call_python!(py, "puzzles.save", "Opponent", player, bridgit::side_object(py, side)?)
    };
    match save {
        Save::Cube(game) => cube::Game(Box::new(game).into()).into_bound_py_any(py),
        Save::CubeEntry(entry) => cube::Stickers(entry.stickers().clone()).into_bound_py_any(py),
        Save::Reverse(game) => reverse::Game(game.into()).into_bound_py_any(py),
        Save::Bridgit(BridgitMatch { game, opponent, .. }) => {
            let opponent = opponent.map(record).transpose()?;
            call_python!(py, "puzzles.save", "BridgitMatch", bridgit::Game(game.into()), opponent)
        }
        other => {
            let message = format!("Python cannot open a save of the kind {:?}", other.kind());
            Err(new_exception("FileError", "unknown_save_kind", message))
        }
    }
}
