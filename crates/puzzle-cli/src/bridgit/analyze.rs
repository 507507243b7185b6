//! `puzzles bridgit analyze`.

use std::path::PathBuf;

use clap::Args;
use puzzle_core::bridgit::{Blunder, Board, Game, Proof, Side, Size};
use puzzle_core::input::{LineError, Puzzle};
use puzzle_core::{Control, Threads};
use serde_json::{Value, json};

use crate::choices::with_choices;
use crate::control;
use crate::exit_status::ExitStatus;
use crate::input_args::{InputArgs, InputKind};
use crate::output::{Answer, Failure, svg_file};

pub(super) const EXAMPLES: &str = "\
Cells are numbered from 1 in reading order; --numbers shows them.

Examples:
  puzzles bridgit analyze 1 21 --numbers
  puzzles bridgit analyze --size 3 1 7 2 6 3 8 --review
  puzzles bridgit analyze 'size=5 down=1,17 across=13 to_move=across' --proof";

#[derive(Debug, Args)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub(crate) struct AnalyzeArgs {
    /// The cells played so far, or a whole position with its own size and turn [default: none]
    #[arg(allow_negative_numbers = true)]
    moves: Vec<String>,
    /// The size of the board that the moves are played on [default: 5]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<Size>,
    /// Who made the first move [default: down]
    #[arg(long, value_name = "SIDE", value_parser = with_choices::<Side>(Side::ALL))]
    first: Option<Side>,
    /// Draw the board
    #[arg(long)]
    board: bool,
    /// Draw the board with the numbers of its empty cells
    #[arg(long)]
    numbers: bool,
    /// Write a picture of the board to this file; - prints it
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    svg: Option<PathBuf>,
    /// Give the two spanning trees that prove the verdict
    #[arg(long)]
    proof: bool,
    /// Name each move that threw the win away
    #[arg(long)]
    review: bool,
    #[command(flatten)]
    inputs: InputArgs,
    /// Work on this many lines of a file at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

impl AnalyzeArgs {
    pub(super) fn run(mut self) -> ExitStatus {
        if self.moves.is_empty() && !self.inputs.has_file() && !self.inputs.has_file_layout_flags()
        {
            self.moves.push(String::new());
        }
        let control = control::interactive().threads(self.threads.unwrap_or_default());
        let threads = self.threads.unwrap_or_default();
        let kind = InputKind {
            what: "the moves",
            puzzle: Puzzle::Bridgit,
            size: self.size.map(Size::get),
            scans: None,
        };
        self.inputs.answer(kind, &self.moves, threads, |text, size| {
            let game = self.read(text, size)?;
            let is_overruled =
                self.first.is_some() || self.size.is_some_and(|size| size != game.board().size());
            let warning =
                "a whole position has its own size and turn, so --size and --first do not apply";
            Ok(self
                .answer(&game, &control)?
                .with_warning((text.contains('=') && is_overruled).then_some(warning)))
        })
    }

    /// The game in `text`, whose row may name a size.
    fn read(&self, text: &str, named: Option<usize>) -> Result<Game, Failure> {
        if !text.contains('=') {
            let size = named.map(Size::new).transpose()?.or(self.size).unwrap_or_default();
            return Ok(Game::from_text(Board::new(size, self.first.unwrap_or_default()), text)?);
        }
        let board: Board = text.parse()?;
        match named.filter(|&named| named != board.size().get()) {
            Some(named) => Err(LineError::other_size(named, board.size().get()).into()),
            None => Ok(board.into()),
        }
    }

    fn answer(&self, game: &Game, control: &Control) -> Result<Answer, Failure> {
        let mut answer = verdict(game);
        let mut add = |field: &str, text: &str, json: Value| {
            answer.text.extend(["\n", text]);
            answer.json[field] = json;
        };
        let drawing = game.board().draw().numbers(self.numbers);
        if self.board || self.numbers {
            let picture = drawing.to_string();
            add("board", &picture, json!(picture));
        }
        if self.proof {
            let proof = game.proof();
            proof.check(game.board())?;
            let json = json!({ "first_move": proof.first_move(), "trees": proof.trees() });
            add("proof", &proof_text(&proof), json);
        }
        if self.review {
            let blunders = control.run(|budget| game.review_within(budget))?;
            add("review", &review_text(&blunders), blunders.iter().map(blunder_json).collect());
        }
        if let Some(path) = &self.svg {
            svg_file::save_or_print(drawing.svg(), path, &mut answer)?;
        }
        Ok(answer)
    }
}

fn verdict(game: &Game) -> Answer {
    let board = game.board();
    let (to_move, winner) = (board.to_move(), game.forced_winner());
    let (winning_moves, best_move, bridge) =
        (game.winning_moves(), game.best_move(), board.bridge());
    let text = match best_move {
        None => {
            format!("{winner} has won; bridge: {}", list(bridge.as_deref().unwrap_or_default()))
        }
        Some(best) if winner == to_move => {
            format!(
                "{to_move} to move wins; best move: {best}; winning moves: {}",
                list(&winning_moves)
            )
        }
        Some(best) => format!("{to_move} to move loses; best move: {best}; winning moves: none"),
    };
    let json = json!({
        "to_move": (!board.is_finished()).then_some(to_move.name()),
        "winner": winner.name(),
        "winning_moves": winning_moves,
        "best_move": best_move,
        "finished": board.is_finished(),
        "bridge": bridge,
        "position": board.to_string(),
    });
    Answer::new(text, json)
}

fn proof_text(proof: &Proof) -> String {
    let winner = proof.winner();
    match (proof.first_move(), proof.trees()) {
        (None, [[], []]) => format!("proof: {winner}'s bridge is complete"),
        (Some(cell), [[], []]) => format!("proof: {cell} completes {winner}'s bridge"),
        (first_move, [one, other]) => format!(
            "proof: {winner} {}mends each cut in one tree from the other\n  tree 1: {}\n  tree 2: {}",
            first_move.map(|cell| format!("takes {cell}, then ")).unwrap_or_default(),
            list(one),
            list(other),
        ),
    }
}

fn review_text(blunders: &[Blunder]) -> String {
    if blunders.is_empty() {
        return "no move threw the win away".to_owned();
    }
    blunders.iter().map(Blunder::to_string).collect::<Vec<_>>().join("\n")
}

fn blunder_json(blunder: &Blunder) -> Value {
    json!({
        "number": blunder.number(),
        "side": blunder.side().name(),
        "cell": blunder.cell(),
        "winning_move": blunder.winning_move(),
    })
}

fn list(cells: &[usize]) -> String {
    cells.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}
