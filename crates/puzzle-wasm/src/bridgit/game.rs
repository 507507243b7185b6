//! A game, its analysis and its players.

use puzzle_core::Control;
use puzzle_core::bridgit::{Blunder, Game, Player, Proof};
use wasm_bindgen::prelude::*;

use super::arguments::{CELL, game_record, read_game};
use crate::argument::Argument;
use crate::error::{Error, Result};
use crate::options::read_options;
use crate::output::list;
use crate::rng::with_rng;

#[wasm_bindgen]
pub(crate) struct BridgitGame(pub(super) Game);

#[wasm_bindgen]
impl BridgitGame {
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

    pub fn board(&self) -> String {
        self.0.board().to_string()
    }

    pub fn played(&self) -> Vec<usize> {
        self.0.history().played().into()
    }

    pub fn undone(&self) -> Vec<usize> {
        self.0.history().undone().into()
    }

    pub fn play(&mut self, cell: &Argument) -> Result<()> {
        Ok(self.0.play(CELL.read(cell)?)?)
    }

    pub fn undo(&mut self) -> Option<usize> {
        self.0.undo()
    }

    pub fn redo(&mut self) -> Option<usize> {
        self.0.redo()
    }

    #[wasm_bindgen(js_name = forcedWinner)]
    pub fn forced_winner(&self) -> String {
        self.0.forced_winner().to_string()
    }

    #[wasm_bindgen(js_name = winningMoves)]
    pub fn winning_moves(&self) -> Vec<usize> {
        self.0.winning_moves()
    }

    #[wasm_bindgen(js_name = bestMove)]
    pub fn best_move(&self) -> Option<usize> {
        self.0.best_move()
    }

    pub fn proof(&self) -> JsValue {
        let proof = self.0.proof();
        record! {
            winner: proof.winner().name(),
            firstMove: proof.first_move(),
            trees: list(proof.trees().map(|tree| list(tree.iter().copied()))),
        }
    }

    pub fn choose(&self, player: &Argument, seed: &Argument) -> Result<usize> {
        let player: Player = player.parse()?;
        Ok(with_rng(seed, |rng| player.choose(&self.0, rng))??)
    }
}

/// [`BridgitGame::choose`] for a worker, which must give back the generator that it has drawn from.
#[wasm_bindgen(js_name = bridgitChoose)]
pub fn choose(player: &Argument, game: &Argument, seed: &Argument) -> Result<JsValue> {
    Ok(record! { cell: BridgitGame::new(game)?.choose(player, seed)?, seed: seed })
}

#[wasm_bindgen(js_name = bridgitReview)]
pub fn review(game: &Argument, options: &Argument) -> Result<JsValue> {
    let (game, control): (_, Control) = (read_game(game)?, read_options(options, &[])?);
    let record = |blunder: Blunder| {
        record! {
            number: blunder.number(),
            side: blunder.side().name(),
            cell: blunder.cell(),
            winningMove: blunder.winning_move(),
            message: blunder.to_string(),
        }
    };
    Ok(list(control.run(|budget| game.review_within(budget))?.into_iter().map(record)))
}

#[wasm_bindgen(js_name = bridgitCheckProof)]
pub fn check_proof(proof: &Argument, board: &Argument) -> Result<()> {
    let trees = proof.field("trees").items()?.map(|tree| CELL.read_all(&tree));
    let trees = (trees.collect::<Result<Vec<_>>>()?.try_into())
        .map_err(|_| Error::new("wrong_type", "a proof has two trees"))?;
    let first_move = proof.field("firstMove").optional(|cell| CELL.read(cell))?;
    Ok(Proof::new(proof.field("winner").parse()?, first_move, trees).check(&board.parse()?)?)
}
