//! Draws the game, and responds to each action.

use std::borrow::Cow;
use std::time::Duration;

use puzzle_core::bridgit::matches::MatchSettings;
use puzzle_core::bridgit::{Board, Size};
use puzzle_core::save::{BridgitMatch, Save};

use super::action::Action;
use super::board_view::{BoardView, CellMark};
use super::settings::{self, SettingChange};
use super::state::{BridgitScreen, Mode};
use crate::play::drawing::Surface;
use crate::play::session::{GameScreen, Menu, MouseTargets, Prompts, sentence};

/// The most winning cells that a message lists.
const MAX_LISTED: usize = 41;

impl BridgitScreen {
    fn toggle_winning_cells(&mut self, prompts: &mut Prompts<Action>) {
        // In a new position, the first press lists its winning cells and does not hide them.
        self.shows_winning = !self.shows_winning || self.winning.is_none();
        let cells = self.winning.insert(self.game.winning_moves());
        let list: Vec<String> = cells.iter().take(MAX_LISTED).map(usize::to_string).collect();
        match cells.len() {
            _ if !self.shows_winning => prompts.info("The winning cells are hidden."),
            0 => prompts.advice("No cell wins against best play."),
            1..=MAX_LISTED => prompts.advice(format_args!("Winning cells: {}.", list.join(" "))),
            count => prompts.advice(format_args!("{count} cells win.")),
        }
    }

    fn draw_game(&mut self, surface: &mut Surface<'_>, targets: &mut MouseTargets<Action>) {
        let mut view = BoardView::of(self.game.board());
        if self.shows_winning && !self.is_computers_turn() {
            let cells = self.winning.get_or_insert_with(|| self.game.winning_moves());
            view.marks.extend(cells.iter().map(|&cell| (cell, CellMark::Wins)));
        }
        view.marks.extend(self.hint.map(|cell| (cell, CellMark::Best)));
        let typed = self.typed.get().filter(|cell| self.settings.size.cells().contains(cell));
        view.focus = typed.unwrap_or(self.cursor);
        view.has_cursor = !self.is_over();
        view.has_numbers = self.shows_numbers || self.typed.get().is_some();
        view.last = self.game.history().played().last().copied();
        for (area, cell) in view.draw(&mut self.scroll, surface) {
            if view.has_cursor {
                targets.on_hover(area, Action::PointAt(cell));
                targets.on_click(area, Action::Take(cell));
            }
        }
    }
}

impl GameScreen for BridgitScreen {
    type Action = Action;
    const RULES: &str = "Two sides take turns to take an empty cell. A cell joins the two piers of \
        its side that stand next to it, and so blocks the other side's way through.\n\n\
        Across builds # from the left shore to the right. Down builds from the top shore to the \
        bottom. The first bridge from shore to shore wins, and there is never a draw.\n\n\
        Whoever starts can always win. The classic opponent starts and knows how, so to have a \
        chance, start yourself.\n\n\
        The cells are numbered from 1, in reading order.";

    fn heading(&self) -> (Cow<'static, str>, String) {
        let board = self.game.board();
        let status = match (&self.mode, board.winner(), self.typed.get()) {
            (Mode::EditingSettings(settings), ..) => {
                format!("{} cells", settings.size.cell_count())
            }
            (Mode::Reviewing(review), ..) => format!("before move {}", review.blunder().number()),
            (_, Some(winner), _) => format!("{} won", self.settings.name(winner)),
            (_, _, Some(typed)) => format!("take cell {typed}_"),
            _ => format!("{} to move · cell {}", self.settings.name(board.to_move()), self.cursor),
        };
        ("Bridg-It".into(), status)
    }

    fn menu(&self) -> Menu<Action> {
        self.current_menu()
    }

    fn draw(&mut self, surface: &mut Surface<'_>, targets: &mut MouseTargets<Action>) {
        match &self.mode {
            Mode::Playing => self.draw_game(surface, targets),
            Mode::EditingSettings(settings) => {
                let board = Board::new(settings.size, settings.first_side());
                BoardView::of(&board).draw(&mut [0; 2], surface);
            }
            Mode::Reviewing(review) => {
                let (blunder, mut view) = (review.blunder(), BoardView::of(&review.board));
                view.marks.extend([
                    (blunder.cell(), CellMark::Loses),
                    (blunder.winning_move(), CellMark::Best),
                ]);
                (view.focus, view.has_numbers) = (blunder.cell(), self.shows_numbers);
                view.draw(&mut self.scroll, surface);
            }
        }
        if let Some(job) = self.job.as_ref().filter(|job| job.is_slow() && job.progress().is_some())
        {
            let mut strip = surface.part(0, surface.height() - 3, surface.width(), 3);
            strip.clear();
            job.draw(&mut strip);
        }
    }

    fn introduce(&mut self, prompts: &mut Prompts<Action>) {
        let (side, first_side) = (self.settings.side, self.settings.first_side());
        if self.is_over() {
            self.announce_winner(prompts);
        } else if self.settings.computer.is_some() {
            prompts.info(format_args!(
                "You build {} {}.",
                side.symbol(),
                settings::bridge_direction(side)
            ));
        } else {
            prompts.info(sentence(format_args!(
                "{first_side} starts, and builds {}",
                settings::bridge_direction(first_side)
            )));
        }
    }

    fn act(&mut self, action: Action, prompts: &mut Prompts<Action>) {
        let typed = if matches!(action, Action::Digit(_)) { None } else { self.typed.take() };
        match action {
            Action::Digit(digit) => self.typed.edit(digit),
            Action::PointAt(cell) => self.cursor = cell,
            Action::MoveCursor(direction, count) => {
                for _ in 0..count {
                    self.cursor =
                        self.settings.size.neighbour(self.cursor, direction).unwrap_or(self.cursor);
                }
            }
            Action::Confirm => self.act(Action::Take(typed.unwrap_or(self.cursor)), prompts),
            Action::Take(_) | Action::Hint | Action::Review | Action::ToggleWinningCells
                if self.is_computers_turn() =>
            {
                self.typed_ahead.push_back(action);
            }
            Action::Take(cell) => self.take(cell, prompts),
            Action::Hint => self.ask_for_hint(),
            Action::Review => self.ask_for_review(),
            Action::ToggleWinningCells => self.toggle_winning_cells(prompts),
            Action::ToggleNumbers => self.shows_numbers = !self.shows_numbers,
            Action::MoveReview(by) => {
                if let Mode::Reviewing(review) = &mut self.mode {
                    review.move_by(by, &self.game, prompts);
                }
            }
            Action::EditSettings => {
                self.clear_analysis();
                self.mode = Mode::EditingSettings(self.settings);
                prompts.info(self.settings.describe_opponent());
            }
            Action::Change(change) => {
                if let Mode::EditingSettings(settings) = &mut self.mode {
                    match change.apply(settings) {
                        Ok(()) => prompts.info(settings.describe_opponent()),
                        Err(error) => prompts.error(sentence(error)),
                    }
                }
            }
            Action::AskSize => {
                let question = format!("What size? ({} to {})", Size::MIN, Size::MAX);
                prompts.ask_number(&question, |size| Action::Change(SettingChange::Size(size)));
            }
            Action::Start => {
                self.begin(if let Mode::EditingSettings(settings) = self.mode {
                    settings
                } else {
                    self.settings
                });
                self.introduce(prompts);
            }
            Action::Back => {
                self.clear_analysis();
                self.introduce(prompts);
            }
        }
    }

    fn tick(&mut self, _: Duration, prompts: &mut Prompts<Action>) {
        self.poll_job(prompts);
        if self.is_computers_turn() {
            self.ask_for_reply();
        } else if let Some(action) = self.typed_ahead.pop_front() {
            // A number that is half typed belongs to a later move.
            let typed = std::mem::take(&mut self.typed);
            self.act(action, prompts);
            self.typed = typed;
        }
    }

    fn is_busy(&self) -> bool {
        self.job.is_some() || self.is_computers_turn() || !self.typed_ahead.is_empty()
    }

    fn undo(&mut self) -> Option<String> {
        self.undo_round().map(|cell| format!("cell {cell}"))
    }

    fn redo(&mut self) -> Option<String> {
        self.redo_round().map(|cell| format!("cell {cell}"))
    }

    fn save(&self) -> Save {
        Save::Bridgit(BridgitMatch::new(self.game.clone(), self.settings.opponent()))
    }

    fn can_restore(save: &Save) -> bool {
        matches!(save, Save::Bridgit(_))
    }

    fn restore(&mut self, save: Save) {
        if let Save::Bridgit(saved) = save {
            self.begin(MatchSettings::of(saved.game.start(), saved.opponent));
            self.game = saved.game;
        }
    }

    fn has_moves(&self) -> bool {
        self.settings.has_own_moves(&self.game)
    }

    fn is_over(&self) -> bool {
        self.game.board().is_finished()
    }
}
