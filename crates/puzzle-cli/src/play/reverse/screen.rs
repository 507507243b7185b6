use std::borrow::Cow;
use std::time::Duration;

use crossterm::event::KeyCode::{Char, Enter, Left, PageDown, PageUp, Right};
use puzzle_core::Rng;
use puzzle_core::reverse::{Game, MAX_SIZE, Scores};
use puzzle_core::save::Save;

use super::action::Action;
use super::bar_chart::BarChart;
use super::scores::Scoreboard;
use crate::play::background_job::BackgroundJob;
use crate::play::drawing::palette::{BRIGHT, MUTED};
use crate::play::drawing::{Surface, width_of};
use crate::play::session::{
    GameScreen, LineGame, Menu, MenuCommand, MouseTargets, NumberInput, Prompts, count_moves,
    sentence,
};

const SECONDS_PER_FLIP: f32 = 0.4;

pub(in crate::play) struct ReverseScreen {
    game: Game,
    typed: NumberInput,
    /// How many numbers are pointed at, or 0.
    pointed: usize,
    /// The flip that is being animated, and the fraction of the animation that remains.
    flip: Option<(usize, f32)>,
    /// How many numbers are scrolled off to the left.
    scroll: usize,
    has_given_up: bool,
    scoring: Option<BackgroundJob<Scores>>,
    scores: Option<Scoreboard>,
    rng: Rng,
}

impl ReverseScreen {
    pub(in crate::play) fn new(game: Game, rng: Rng) -> Self {
        Self {
            game,
            typed: NumberInput::default(),
            pointed: 0,
            flip: None,
            scroll: 0,
            has_given_up: false,
            scoring: None,
            scores: None,
            rng,
        }
    }

    fn size(&self) -> usize {
        self.game.stack().size()
    }

    fn begin(&mut self, game: Game) {
        *self = Self::new(game, self.rng.clone());
    }

    fn play(&mut self, count: usize, prompts: &mut Prompts<Action>) {
        if count == 0 && !self.is_over() {
            self.has_given_up = true;
            return prompts.info("You gave up this round.");
        }
        match self.game.flip(count) {
            Ok(()) if self.game.is_won() => self.introduce(prompts),
            Ok(()) => prompts.info(format_args!("Reversed {count}.")),
            Err(error) => {
                return prompts.error(format_args!("{} That costs no move.", sentence(error)));
            }
        }
        self.animate(count);
    }

    /// Animates a flip that the game has made, and names it.
    fn animate(&mut self, count: usize) -> String {
        (self.flip, self.pointed, self.has_given_up) = (Some((count, 1.0)), 0, false);
        (self.scoring, self.scores) = (None, None);
        format!("the flip of {count}")
    }

    fn draw_footer(&self, surface: &mut Surface<'_>) {
        let colour_mode = surface.colour_mode;
        let typed = self.typed.get().or(Some(self.pointed).filter(|&count| count > 0));
        let typed = typed.map(|count| count.to_string()).unwrap_or_default();
        surface.centred(0, &format!("{} {typed}_", self.question()), colour_mode.fg(BRIGHT).bold());
        let mut played = String::new();
        for count in self.game.history().played().iter().rev() {
            if width_of(&played) > surface.width() - 22 {
                played.insert_str(0, " …");
                break;
            }
            played.insert_str(0, &format!(" {count}"));
        }
        if !played.is_empty() {
            surface.centred(1, &format!("So far:{played}"), colour_mode.fg(MUTED));
        }
    }
}

impl GameScreen for ReverseScreen {
    type Action = Action;
    const RULES: &str = "Put the numbers in order, from the smallest on the left.\n\n\
        The only move is to reverse some of them, counting from the left. Say how many.\n\n\
        Given 2 3 4 5 1 6 7 8 9, reversing 4\n\
        gives 5 4 3 2 1 6 7 8 9, and reversing 5\n\
        gives 1 2 3 4 5 6 7 8 9, which wins.\n\n\
        Use as few moves as you can. Reversing 0 gives up the round.";

    fn heading(&self) -> (Cow<'static, str>, String) {
        (
            "REVERSE".into(),
            format!("{} numbers · {}", self.size(), count_moves(self.game.move_count())),
        )
    }

    fn menu(&self) -> Menu<Action> {
        let deal = Action::Deal(self.size().max(2));
        let shifts = [(Left, -1), (Right, 1), (PageUp, -10), (PageDown, 10)];
        let menu = if self.is_over() {
            Menu::new("Round over")
                .keys("Enter", "Play again", [Enter, Char('n')].map(|key| (key, deal)))
                .letter('a', "The same again", Action::Retry)
        } else {
            Menu::new("Menu")
                .digits("Type how many", Action::Digit)
                .keys(
                    "← →",
                    "Or point, or click",
                    shifts.map(|(key, by)| (key, Action::MovePointer(by))),
                )
                .keys("Enter", "Reverse them", [Enter, Char(' ')].map(|key| (key, Action::Confirm)))
                .letter('g', "Give up, as 0 does", Action::Flip(0))
                .letter('h', "Hint", Action::Hint)
                .letter('n', "New deal", MenuCommand::Discarding(deal))
        };
        menu.letter('c', "Change the size", MenuCommand::Discarding(Action::AskSize))
            .undo_and_redo()
            .save_and_restore()
            .rules()
            .escape(self.typed.get().map(|_| ("Clear the number", Action::PointAt(0))))
    }

    fn draw(&mut self, surface: &mut Surface<'_>, targets: &mut MouseTargets<Action>) {
        let footer = if self.is_over() { Scoreboard::HEIGHT } else { 3 };
        let (width, top) = (surface.width(), surface.height() - footer);
        let chosen = self.typed.get().unwrap_or(self.pointed);
        let bars = BarChart {
            numbers: self.game.stack().numbers(),
            chosen: if chosen <= self.size() { chosen } else { 0 },
            flip: self.flip,
        };
        let columns = bars.draw(&mut self.scroll, &mut surface.part(1, 1, width - 2, top - 2));
        let mut footer = surface.part(0, top, width, footer);
        if let Some(scores) = &self.scores {
            scores.draw(self.game.is_won().then(|| self.game.move_count()), &mut footer);
        } else if let Some(job) = self.scoring.as_ref().filter(|job| job.is_slow()) {
            job.draw(&mut footer);
        } else if !self.is_over() {
            self.draw_footer(&mut footer);
            for (area, count) in columns {
                targets.on_hover(area, Action::PointAt(count));
                targets.on_click(area, Action::Flip(count));
            }
        }
    }

    fn introduce(&mut self, prompts: &mut Prompts<Action>) {
        if self.game.is_won() {
            prompts.success(format_args!("You won in {}!", count_moves(self.game.move_count())));
        } else {
            prompts.info("Put the numbers in order by reversing some from the left.");
        }
    }

    fn act(&mut self, action: Action, prompts: &mut Prompts<Action>) {
        if let Action::Digit(digit) = action {
            self.pointed = 0;
            return self.typed.edit(digit);
        }
        let chosen = self.typed.take().or(Some(self.pointed).filter(|&count| count > 0));
        match (action, chosen) {
            (Action::PointAt(count), _) => self.pointed = count,
            (Action::MovePointer(by), _) => {
                self.pointed = chosen.unwrap_or(1).saturating_add_signed(by).clamp(1, self.size());
            }
            (Action::Flip(count), _) | (Action::Confirm, Some(count)) => self.play(count, prompts),
            (Action::Confirm | Action::Digit(_), _) => {
                prompts.info("First say how many to reverse.");
            }
            (Action::Hint, _) => match self.game.hint() {
                Some(hint) => {
                    self.pointed = hint.flip();
                    prompts.advice(format_args!("Hint: {hint}."));
                }
                None => prompts.info("The numbers are in order."),
            },
            (Action::AskSize, _) => {
                prompts.ask_number(&format!("How many numbers? (2 to {MAX_SIZE})"), Action::Deal);
            }
            (Action::Deal(size), _) => match Game::deal(size, &mut self.rng) {
                Ok(game) => {
                    self.begin(game);
                    self.introduce(prompts);
                }
                Err(error) => prompts.error(sentence(error)),
            },
            (Action::Retry, _) => {
                self.begin(Game::new(self.game.start().clone()));
                self.introduce(prompts);
            }
        }
    }

    fn tick(&mut self, elapsed: Duration, prompts: &mut Prompts<Action>) {
        let progress = elapsed.as_secs_f32() / SECONDS_PER_FLIP;
        self.flip =
            self.flip.map(|(count, left)| (count, left - progress)).filter(|flip| flip.1 > 0.0);
        if let Some(scores) = BackgroundJob::finish(&mut self.scoring).map(Scoreboard) {
            scores.report(self.game.is_won().then(|| self.game.move_count()), prompts);
            self.scores = Some(scores);
        } else if self.is_over() && self.scores.is_none() && self.scoring.is_none() {
            let dealt = self.game.start().clone();
            self.scoring = Some(BackgroundJob::start(move |control| Scores::of(&dealt, &control)));
        }
    }

    fn is_busy(&self) -> bool {
        self.flip.is_some() || (self.is_over() && self.scores.is_none())
    }

    fn undo(&mut self) -> Option<String> {
        self.game.undo().map(|count| self.animate(count))
    }

    fn redo(&mut self) -> Option<String> {
        self.game.redo().map(|count| self.animate(count))
    }

    fn save(&self) -> Save {
        Save::Reverse(self.game.clone())
    }

    fn can_restore(save: &Save) -> bool {
        matches!(save, Save::Reverse(_))
    }

    fn restore(&mut self, save: Save) {
        if let Save::Reverse(game) = save {
            self.begin(game);
        }
    }

    fn has_moves(&self) -> bool {
        self.game.move_count() > 0
    }

    fn is_over(&self) -> bool {
        self.game.is_won() || self.has_given_up
    }
}

impl LineGame for ReverseScreen {
    const COMMANDS: &str = "how many to reverse (0 gives up), hint, new, size N";

    fn parse_command(&self, word: &str) -> Option<MenuCommand<Action>> {
        Some(match word {
            "hint" | "h" => Action::Hint.into(),
            "new" => MenuCommand::Discarding(Action::Deal(self.size().max(2))),
            "size" => MenuCommand::Discarding(Action::AskSize),
            _ => Action::Flip(word.parse().ok().filter(|_| !self.is_over())?).into(),
        })
    }

    fn position_text(&self) -> String {
        self.game.stack().to_string()
    }

    fn question(&self) -> String {
        if self.is_over() { "Play again? (yes or no)" } else { "Reverse how many?" }.to_owned()
    }
}
