//! One game after another.

use std::collections::VecDeque;
use std::time::Duration;

use puzzle_core::Rng;
use puzzle_core::bridgit::{Board, Game, Size};
use puzzle_core::save::{BridgitMatch, Save};

use super::Action;
use super::board::{Mark, Picture};
use super::review::Review;
use super::terms::{self, Change, Terms};
use super::turns::Thought;
use crate::play::job::Job;
use crate::play::paint::Surface;
use crate::play::shell::{Desk, Menu, Puzzle, Targets, Typed, sentence};

/// The most winning cells that a message lists.
const MAX_LISTED: usize = 41;

pub(super) enum Mode {
    Playing,
    Choosing(Terms),
    Reviewing(Review),
}

pub(in crate::play) struct Bout {
    pub(super) game: Game,
    pub(super) terms: Terms,
    pub(super) mode: Mode,
    pub(super) cursor: usize,
    pub(super) typed: Typed,
    /// What was asked for while the computer was thinking.
    pub(super) typed_ahead: VecDeque<Action>,
    pub(super) thinking: Option<Job<Thought>>,
    pub(super) hint: Option<usize>,
    /// The cells that win in this position, once they have been asked for.
    pub(super) winning: Option<Vec<usize>>,
    shows_winning: bool,
    shows_numbers: bool,
    /// The row and column of the grid at the top left of the view.
    scroll: [usize; 2],
    pub(super) rng: Rng,
}

impl Bout {
    pub(in crate::play) fn new(terms: Terms, rng: Rng) -> Self {
        Self {
            game: terms.game(),
            terms,
            mode: Mode::Playing,
            cursor: terms.size.cell_count().div_ceil(2),
            typed: Typed::default(),
            typed_ahead: VecDeque::new(),
            thinking: None,
            hint: None,
            winning: None,
            shows_winning: false,
            shows_numbers: false,
            scroll: [0; 2],
            rng,
        }
    }

    fn begin(&mut self, terms: Terms) {
        *self = Self { shows_numbers: self.shows_numbers, ..Self::new(terms, self.rng.clone()) };
    }

    fn toggle_overlay(&mut self, desk: &mut Desk<Action>) {
        // Asked again in a new position, it tells about that one first.
        self.shows_winning = !self.shows_winning || self.winning.is_none();
        let cells = self.winning.insert(self.game.winning_moves());
        let list: Vec<String> = cells.iter().take(MAX_LISTED).map(usize::to_string).collect();
        match cells.len() {
            _ if !self.shows_winning => desk.say("The winning cells are hidden."),
            0 => desk.advise("No cell wins against best play."),
            1..=MAX_LISTED => desk.advise(format_args!("Winning cells: {}.", list.join(" "))),
            count => desk.advise(format_args!("{count} cells win.")),
        }
    }

    fn draw_game(&mut self, surface: &mut Surface<'_>, targets: &mut Targets<Action>) {
        let mut picture = Picture::of(self.game.board());
        if self.shows_winning && !self.is_computers_turn() {
            let cells = self.winning.get_or_insert_with(|| self.game.winning_moves());
            picture.marks.extend(cells.iter().map(|&cell| (cell, Mark::Wins)));
        }
        picture.marks.extend(self.hint.map(|cell| (cell, Mark::Best)));
        let typed = self.typed.get().filter(|cell| self.terms.size.cells().contains(cell));
        picture.focus = typed.unwrap_or(self.cursor);
        picture.has_cursor = !self.is_over();
        picture.has_numbers = self.shows_numbers || self.typed.get().is_some();
        picture.last = self.game.history().played().last().copied();
        for (area, cell) in picture.draw(&mut self.scroll, surface) {
            if picture.has_cursor {
                targets.on_hover(area, Action::Point(cell));
                targets.on_click(area, Action::Take(cell));
            }
        }
    }
}

impl Puzzle for Bout {
    type Action = Action;
    const RULES: &str = "Two sides take turns to take an empty cell. A cell joins the two piers of \
        its side that stand next to it, and so blocks the other side's way through.\n\n\
        Across builds # from the left shore to the right. Down builds from the top shore to the \
        bottom. The first bridge from shore to shore wins, and there is never a draw.\n\n\
        Whoever starts can always win. The classic opponent starts and knows how, so to have a \
        chance, start yourself.\n\n\
        The cells are numbered from 1, in reading order.";

    fn heading(&self) -> (&'static str, String) {
        let board = self.game.board();
        let status = match (&self.mode, board.winner(), self.typed.get()) {
            (Mode::Choosing(terms), ..) => format!("{} cells", terms.size.cell_count()),
            (Mode::Reviewing(review), ..) => format!("before move {}", review.blunder().number()),
            (_, Some(winner), _) => format!("{} won", self.terms.name(winner)),
            (_, _, Some(typed)) => format!("take cell {typed}_"),
            _ => format!("{} to move · cell {}", self.terms.name(board.to_move()), self.cursor),
        };
        ("Bridg-It", status)
    }

    fn menu(&self) -> Menu<Action> {
        self.current_menu()
    }

    fn draw(&mut self, surface: &mut Surface<'_>, targets: &mut Targets<Action>) {
        match &self.mode {
            Mode::Playing => self.draw_game(surface, targets),
            Mode::Choosing(terms) => {
                let board = Board::new(terms.size, terms.starter());
                Picture::of(&board).draw(&mut [0; 2], surface);
            }
            Mode::Reviewing(review) => {
                let (blunder, mut picture) = (review.blunder(), Picture::of(&review.board));
                picture
                    .marks
                    .extend([(blunder.cell(), Mark::Loses), (blunder.winning_move(), Mark::Best)]);
                (picture.focus, picture.has_numbers) = (blunder.cell(), self.shows_numbers);
                picture.draw(&mut self.scroll, surface);
            }
        }
        if let Some(job) =
            self.thinking.as_ref().filter(|job| job.is_slow() && job.progress().is_some())
        {
            let mut strip = surface.part(0, surface.height() - 3, surface.width(), 3);
            strip.clear();
            job.draw(&mut strip);
        }
    }

    fn greet(&mut self, desk: &mut Desk<Action>) {
        let (side, starter) = (self.terms.side, self.terms.starter());
        if self.is_over() {
            self.announce(desk);
        } else if self.terms.computer.is_some() {
            desk.say(format_args!("You build {} {}.", side.symbol(), terms::goal(side)));
        } else {
            desk.say(sentence(format_args!(
                "{starter} starts, and builds {}",
                terms::goal(starter)
            )));
        }
    }

    fn act(&mut self, action: Action, desk: &mut Desk<Action>) {
        let typed = if matches!(action, Action::Type(_)) { None } else { self.typed.take() };
        match action {
            Action::Type(digit) => self.typed.edit(digit),
            Action::Point(cell) => self.cursor = cell,
            Action::Step(direction, count) => {
                for _ in 0..count {
                    self.cursor =
                        self.terms.size.neighbour(self.cursor, direction).unwrap_or(self.cursor);
                }
            }
            Action::Enter => self.act(Action::Take(typed.unwrap_or(self.cursor)), desk),
            Action::Take(_) | Action::Hint | Action::Review | Action::Overlay
                if self.is_computers_turn() =>
            {
                self.typed_ahead.push_back(action);
            }
            Action::Take(cell) => self.take(cell, desk),
            Action::Hint => self.ask_for_hint(),
            Action::Review => self.ask_for_review(),
            Action::Overlay => self.toggle_overlay(desk),
            Action::Numbers => self.shows_numbers = !self.shows_numbers,
            Action::Leaf(by) => {
                if let Mode::Reviewing(review) = &mut self.mode {
                    review.leaf(by, &self.game, desk);
                }
            }
            Action::Options => {
                self.forget();
                self.mode = Mode::Choosing(self.terms);
                desk.say(self.terms.describe_opponent());
            }
            Action::Change(change) => {
                if let Mode::Choosing(terms) = &mut self.mode {
                    match terms.change(change) {
                        Ok(()) => desk.say(terms.describe_opponent()),
                        Err(error) => desk.refuse(sentence(error)),
                    }
                }
            }
            Action::AskSize => {
                let question = format!("What size? ({} to {})", Size::MIN, Size::MAX);
                desk.ask_number(&question, |size| Action::Change(Change::Size(size)));
            }
            Action::Start => {
                self.begin(if let Mode::Choosing(terms) = self.mode { terms } else { self.terms });
                self.greet(desk);
            }
            Action::Back => {
                self.forget();
                self.greet(desk);
            }
        }
    }

    fn tick(&mut self, _: Duration, desk: &mut Desk<Action>) {
        self.think(desk);
    }

    fn is_busy(&self) -> bool {
        self.thinking.is_some() || self.is_computers_turn() || !self.typed_ahead.is_empty()
    }

    fn undo(&mut self) -> Option<String> {
        self.step_back().map(|cell| format!("cell {cell}"))
    }

    fn redo(&mut self) -> Option<String> {
        self.step_forward().map(|cell| format!("cell {cell}"))
    }

    fn save(&self) -> Save {
        Save::Bridgit(BridgitMatch::new(self.game.clone(), self.terms.opponent()))
    }

    fn can_restore(save: &Save) -> bool {
        matches!(save, Save::Bridgit(_))
    }

    fn restore(&mut self, save: Save) {
        if let Save::Bridgit(saved) = save {
            self.begin(Terms::of(&saved));
            self.game = saved.game;
        }
    }

    fn has_moves(&self) -> bool {
        self.has_own_moves()
    }

    fn is_over(&self) -> bool {
        self.game.board().is_finished()
    }
}
