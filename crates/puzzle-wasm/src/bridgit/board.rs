//! Positions and their geometry.

use puzzle_core::bridgit::{Board, Side, Size, Square};
use wasm_bindgen::prelude::*;

use super::arguments::{CELL, empty_board, read_size, replay};
use crate::argument::{Argument, Integer};
use crate::error::Result;
use crate::output::list;

#[wasm_bindgen(js_name = bridgitConstants)]
pub fn constants() -> JsValue {
    record! { minSize: Size::MIN, maxSize: Size::MAX }
}

#[wasm_bindgen(js_name = sideOpponent)]
pub fn side_opponent(side: &Argument) -> Result<String> {
    Ok(side.parse::<Side>()?.opponent().to_string())
}

#[wasm_bindgen(js_name = boardFromMoves)]
pub fn board_from_moves(moves: &Argument, size: &Argument, first: &Argument) -> Result<String> {
    Ok(replay(empty_board(size, first)?, moves)?.board().to_string())
}

#[wasm_bindgen(js_name = boardText)]
pub fn board_text(text: &Argument) -> Result<String> {
    Ok(text.parse::<Board>()?.to_string())
}

#[wasm_bindgen(js_name = boardEmpty)]
pub fn board_empty(size: &Argument, first: &Argument) -> Result<String> {
    Ok(empty_board(size, first)?.to_string())
}

#[wasm_bindgen(js_name = boardFromCells)]
pub fn board_from_cells(
    down: &Argument,
    across: &Argument,
    to_move: &Argument,
    size: &Argument,
) -> Result<String> {
    let (down, across) = (CELL.read_all(down)?, CELL.read_all(across)?);
    Ok(Board::from_cells(read_size(size)?, &down, &across, to_move.parse()?)?.to_string())
}

/// A position that has been read once, since a caller may ask it about every cell.
#[wasm_bindgen]
pub(crate) struct BridgitBoard(Board);

#[wasm_bindgen]
impl BridgitBoard {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &Argument) -> Result<Self> {
        text.parse().map(Self)
    }

    pub fn size(&self) -> usize {
        self.0.size().get()
    }

    #[wasm_bindgen(js_name = cellCount)]
    pub fn cell_count(&self) -> usize {
        self.0.size().cell_count()
    }

    #[wasm_bindgen(js_name = toMove)]
    pub fn to_move(&self) -> String {
        self.0.to_move().to_string()
    }

    pub fn owner(&self, cell: &Argument) -> Result<Option<String>> {
        Ok(self.0.owner(CELL.read(cell)?).map(|side| side.to_string()))
    }

    #[wasm_bindgen(js_name = cellsOf)]
    pub fn cells_of(&self, side: &Argument) -> Result<Vec<usize>> {
        Ok(self.0.cells_of(side.parse()?).collect())
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<usize> {
        self.0.legal_moves().collect()
    }

    pub fn winner(&self) -> Option<String> {
        self.0.winner().map(|side| side.to_string())
    }

    pub fn bridge(&self) -> JsValue {
        self.0.bridge().map(list).into()
    }

    pub fn play(&self, cell: &Argument) -> Result<String> {
        let mut board = self.0.clone();
        board.play(CELL.read(cell)?)?;
        Ok(board.to_string())
    }

    #[wasm_bindgen(js_name = gridWidth)]
    pub fn grid_width(&self) -> usize {
        self.0.size().grid_width()
    }

    pub fn square(&self, row: &Argument, column: &Argument) -> Result<JsValue> {
        let number = Integer::named("a row or a column");
        Ok(match self.0.size().square(number.read(row)?, number.read(column)?) {
            None => JsValue::UNDEFINED,
            Some(Square::Corner) => record! { kind: "corner" },
            Some(Square::Shore(side)) => record! { kind: "shore", side: side.name() },
            Some(Square::Pier(side)) => record! { kind: "pier", side: side.name() },
            Some(Square::Cell(cell)) => record! { kind: "cell", cell: cell },
        })
    }

    pub fn place(&self, cell: &Argument) -> Result<JsValue> {
        Ok(self.0.size().place(CELL.read(cell)?).map(place_list).into())
    }

    pub fn joins(&self, cell: &Argument, side: &Argument) -> Result<JsValue> {
        let ends = self.0.size().joins(CELL.read(cell)?, side.parse()?);
        Ok(ends.map(|ends| list(ends.map(place_list))).into())
    }

    pub fn neighbour(&self, cell: &Argument, direction: &Argument) -> Result<Option<usize>> {
        Ok(self.0.size().neighbour(CELL.read(cell)?, direction.parse()?))
    }

    pub fn partner(&self, cell: &Argument, side: &Argument) -> Result<Option<usize>> {
        Ok(self.0.size().partner(CELL.read(cell)?, side.parse()?))
    }

    pub fn draw(&self, numbers: &Argument) -> Result<JsValue> {
        let numbers = numbers.optional(Argument::flag).map_err(|it| it.in_option("numbers"))?;
        let drawing = self.0.draw().numbers(numbers == Some(true));
        Ok(record! { text: drawing.to_string(), svg: drawing.svg() })
    }
}

fn place_list((row, column): (usize, usize)) -> JsValue {
    list([row, column])
}
