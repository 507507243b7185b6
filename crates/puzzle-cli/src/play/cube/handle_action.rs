//! Responds to each action of the cube game.

use std::time::Duration;

use puzzle_core::cube::sol::Instructions;
use puzzle_core::cube::{AnyCube, Game, Size};
use puzzle_core::save::{CubeEntry, Save};

use super::action::{Action, SolveMethod};
use super::geometry::TurnAnimation;
use super::setup::StickerEditor;
use super::state::{CubeScreen, Mode};
use crate::play::background_job::BackgroundJob;
use crate::play::drawing::Surface;
use crate::play::session::{GameScreen, Menu, MouseTargets, Prompts, count_moves};

const SECONDS_PER_TURN: f32 = 0.22;
const SOLVE_KINDS_HELP: &str = "Short takes a moment. Optimal may take minutes, and builds a large table once. \
    Layer by layer is the beginner's method, explained.";

impl CubeScreen {
    /// Starts a game from the cube that is being entered. If that is not legal, it reopens the
    /// editor and gives false.
    fn finish_setup(&mut self, prompts: &mut Prompts<Action>) -> bool {
        match self.setup.as_mut().map(|setup| setup.check(prompts)) {
            Some(Some(game)) => self.begin_entered(game),
            Some(None) => self.mode = Mode::Editing,
            None => {}
        }
        self.setup.is_none()
    }

    fn back(&mut self, prompts: &mut Prompts<Action>) {
        self.search.job = None;
        if matches!(std::mem::replace(&mut self.mode, Mode::TopMenu), Mode::Searching) {
            self.mode = Mode::ChoosingSolveKind;
            return prompts.info("The search was aborted.");
        }
        self.setup.take_if(|setup| setup.is_blank());
        let complete = self.setup.as_ref().filter(|setup| setup.blanks() == 0);
        if let Some(game) = complete.and_then(|setup| Game::try_from(setup.entry.stickers()).ok()) {
            self.begin_entered(game);
        }
        self.introduce(prompts);
    }

    fn write(&self, prompts: &mut Prompts<Action>) {
        let played = self.game.history().played();
        match &self.mode {
            Mode::Replaying(replay) => prompts.ask_to_write_instructions(replay.instructions()),
            _ if played.is_empty() => prompts.error("No move has been made yet."),
            _ => {
                let steps = Instructions::new(played.iter().copied()).size(self.game.size());
                prompts.ask_to_write_instructions(steps.scheme(self.game.start_scheme()));
            }
        }
    }
}

impl GameScreen for CubeScreen {
    type Action = Action;
    const RULES: &str = "Turn the faces until each has one colour.\n\n\
        One view shows the cube from above, and the other from below and behind. The faces on the \
        left of the two views are the front and the back.\n\n\
        Clockwise is as you would see it if you looked straight at that face. R turns the right \
        face clockwise, R' turns it back, and R2 is half a turn. U is the top, D the bottom.\n\n\
        To have a real cube solved, set it up, keep holding it the same way, and let the computer \
        solve.";

    fn heading(&self) -> (&'static str, String) {
        let status = match (&self.setup, &self.mode) {
            (Some(setup), _) if setup.blanks() == 0 => "all entered".to_owned(),
            (Some(setup), _) => format!("{} to go", setup.blanks()),
            (_, Mode::Replaying(replay)) => {
                format!("step {} of {}", replay.done, replay.turns().len())
            }
            _ => count_moves(self.game.history().played().len()),
        };
        (if self.size() == Size::Two { "Pocket Cube" } else { "Rubik's Cube" }, status)
    }

    fn menu(&self) -> Menu<Action> {
        self.current_menu()
    }

    fn draw(&mut self, surface: &mut Surface<'_>, targets: &mut MouseTargets<Action>) {
        self.draw_screen(surface, targets);
    }

    fn introduce(&mut self, prompts: &mut Prompts<Action>) {
        prompts.info(match (&self.setup, self.game.is_solved()) {
            (Some(_), _) => "The set-up is not finished. Go on with it, or save it for later.",
            (None, true) => "Scramble the cube, or set up a real one.",
            (None, false) => "Solve it yourself, or let the computer.",
        });
    }

    fn act(&mut self, action: Action, prompts: &mut Prompts<Action>) {
        match action {
            Action::Play | Action::ChooseSolveKind | Action::FinishSetup
                if !self.finish_setup(prompts) => {}
            Action::ChooseSolveKind | Action::Hint if self.game.is_solved() => {
                prompts.info("The cube is solved already.");
            }
            Action::Back => self.back(prompts),
            Action::Play => {
                self.mode = Mode::Playing;
                prompts.info("Turn the faces until each has one colour.");
            }
            Action::Turn(turn) => {
                self.game.turn(turn);
                self.animate(Some(turn));
                if self.game.is_solved() {
                    prompts.success(format_args!(
                        "Solved in {}!",
                        count_moves(self.game.history().played().len())
                    ));
                } else {
                    prompts.info("");
                }
            }
            Action::Hint => self.search.start(self.game.cube(), SolveMethod::Short),
            Action::Scramble => {
                let cube = self.scrambled();
                self.replace_cube(cube);
                prompts.info("Scrambled. Solve it yourself, or let the computer.");
            }
            Action::Reset => self.act(Action::Resize(self.size()), prompts),
            Action::Resize(size) => {
                self.replace_cube(AnyCube::solved(size));
                self.introduce(prompts);
            }
            Action::WriteInstructions => self.write(prompts),
            Action::ChooseSolveKind => {
                self.mode = Mode::ChoosingSolveKind;
                prompts.success("This cube can be solved.");
                if self.size() == Size::Three {
                    prompts.info(SOLVE_KINDS_HELP);
                }
            }
            Action::Solve(kind) => {
                self.mode = Mode::Searching;
                self.search.start(self.game.cube(), kind);
                prompts.info("Looking for a solution.");
            }
            Action::TakeBestSoFar => self.search.job.iter().for_each(BackgroundJob::stop_early),
            Action::Replay(control) => {
                if let Mode::Replaying(replay) = &mut self.mode {
                    let turn = replay.control(control, &mut self.game, prompts);
                    self.animate(turn);
                }
            }
            Action::SetUp => {
                let blank = || StickerEditor::new(CubeEntry::blank(self.game.size()));
                self.setup.get_or_insert_with(blank).explain(prompts);
                self.mode = Mode::Editing;
            }
            Action::EditSetup(edit) => {
                if let Some(setup) = &mut self.setup {
                    setup.edit(edit, &self.game, prompts);
                }
            }
            Action::FinishSetup => {
                self.mode = Mode::TopMenu;
                prompts.success("Your cube is set up.");
                self.introduce(prompts);
            }
        }
    }

    fn tick(&mut self, elapsed: Duration, prompts: &mut Prompts<Action>) {
        let advance = |animation: TurnAnimation| TurnAnimation {
            remaining: animation.remaining - elapsed.as_secs_f32() / SECONDS_PER_TURN,
            ..animation
        };
        self.animation = self.animation.map(advance).filter(|animation| animation.remaining > 0.0);
        if let Mode::Replaying(replay) = &mut self.mode {
            let turn = replay.tick(elapsed, &mut self.game, prompts);
            self.animate(turn);
        }
        self.poll_solver(prompts);
    }

    fn is_busy(&self) -> bool {
        let is_playing = matches!(&self.mode, Mode::Replaying(replay) if replay.is_playing);
        is_playing || self.animation.is_some() || self.search.job.is_some()
    }

    fn undo(&mut self) -> Option<String> {
        let turn = self.game.undo()?;
        self.animate(Some(turn.inverse()));
        Some(turn.to_string())
    }

    fn redo(&mut self) -> Option<String> {
        let turn = self.game.redo()?;
        self.animate(Some(turn));
        Some(turn.to_string())
    }

    fn save(&self) -> Save {
        match &self.setup {
            Some(setup) => Save::CubeEntry(setup.entry.clone()),
            None => Save::Cube(self.game.clone()),
        }
    }

    fn can_restore(save: &Save) -> bool {
        matches!(save, Save::Cube(_) | Save::CubeEntry(_))
    }

    fn restore(&mut self, save: Save) {
        self.mode = Mode::TopMenu;
        match save {
            Save::Cube(game) => self.begin(game),
            Save::CubeEntry(entry) => {
                self.replace_cube(AnyCube::solved(entry.stickers().size()));
                self.setup = Some(StickerEditor::new(entry));
            }
            _ => {}
        }
    }

    fn has_moves(&self) -> bool {
        match &self.setup {
            Some(setup) => !setup.is_blank(),
            None => self.is_entered || !self.game.history().played().is_empty(),
        }
    }

    fn is_over(&self) -> bool {
        self.setup.is_none() && self.game.is_solved()
    }
}
