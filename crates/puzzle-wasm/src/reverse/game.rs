use puzzle_core::reverse::Game;
use wasm_bindgen::prelude::*;

use super::arguments::{FLIP, game_record, read_game};
use crate::argument::Argument;
use crate::error::Result;

#[wasm_bindgen]
pub(crate) struct ReverseGame(Game);

#[wasm_bindgen]
impl ReverseGame {
    #[wasm_bindgen(constructor)]
    pub fn new(record: &Argument) -> Result<Self> {
        read_game(record).map(Self)
    }

    pub fn record(&self) -> JsValue {
        game_record(&self.0)
    }

    pub fn start(&self) -> String {
        self.0.start().to_string()
    }

    pub fn stack(&self) -> String {
        self.0.stack().to_string()
    }

    pub fn played(&self) -> Vec<usize> {
        self.0.history().played().into()
    }

    pub fn undone(&self) -> Vec<usize> {
        self.0.history().undone().into()
    }

    #[wasm_bindgen(js_name = moveCount)]
    pub fn move_count(&self) -> usize {
        self.0.move_count()
    }

    #[wasm_bindgen(js_name = isWon)]
    pub fn is_won(&self) -> bool {
        self.0.is_won()
    }

    pub fn flip(&mut self, count: &Argument) -> Result<()> {
        Ok(self.0.flip(FLIP.read(count)?)?)
    }

    pub fn undo(&mut self) -> Option<usize> {
        self.0.undo()
    }

    pub fn redo(&mut self) -> Option<usize> {
        self.0.redo()
    }
}
