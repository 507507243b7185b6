//! The cube game as its session sees it.

use std::borrow::Cow;
use std::time::Duration;

use puzzle_core::cube::{AnyCube, Size};
use puzzle_core::save::Save;

use super::action::Action;
use super::setup::StickerEditor;
use super::state::{CubeScreen, Mode};
use crate::play::drawing::Surface;
use crate::play::session::{GameScreen, Menu, MouseTargets, Prompts, count_moves};

impl GameScreen for CubeScreen {
    type Action = Action;
    const RULES: &str = "Turn the faces until each has one colour.\n\n\
        One view shows the cube from above, and the other from below and behind. The faces on the \
        left of the two views are the front and the back.\n\n\
        Clockwise is as you would see it if you looked straight at that face. R turns the right \
        face clockwise, R' turns it back, and R2 is half a turn. U is the top, D the bottom.\n\n\
        To have a real cube solved, set it up, and let the computer solve. To learn how, take \
        a lesson. There, x, y and z turn the whole cube as R, U and F turn a face.";

    fn heading(&self) -> (Cow<'static, str>, String) {
        let status = match (&self.setup, &self.mode) {
            (Some(setup), _) if setup.blanks() == 0 => "all entered".to_owned(),
            (Some(setup), _) => format!("{} to go", setup.blanks()),
            (_, Mode::Learning(lesson)) => return (lesson.title().into(), String::new()),
            (_, Mode::Replaying(replay)) => replay.status(),
            _ => count_moves(self.game.history().played().len()),
        };
        let name = if self.size() == Size::Two { "Pocket Cube" } else { "Rubik's Cube" };
        (name.into(), status)
    }

    fn menu(&self) -> Menu<Action> {
        self.current_menu()
    }

    fn draw(&mut self, surface: &mut Surface<'_>, targets: &mut MouseTargets<Action>) {
        self.draw_screen(surface, targets);
    }

    fn needs_whole_board(&self) -> bool {
        matches!(self.mode, Mode::Replaying(_) | Mode::Learning(_))
    }

    fn introduce(&mut self, prompts: &mut Prompts<Action>) {
        prompts.info(match (&self.setup, self.game.is_solved()) {
            (Some(_), _) => "The set-up is not finished. Go on with it, or save it for later.",
            (None, true) => "Scramble the cube, or set up a real one.",
            (None, false) => "Solve it yourself, or let the computer.",
        });
    }

    fn act(&mut self, action: Action, prompts: &mut Prompts<Action>) {
        self.handle(action, prompts);
    }

    fn tick(&mut self, elapsed: Duration, prompts: &mut Prompts<Action>) {
        self.animation = self.animation.and_then(|animation| animation.after(elapsed));
        if let Mode::Replaying(replay) = &mut self.mode
            && let Some(change) = replay.tick(elapsed, prompts)
        {
            self.change(change);
        }
        self.poll_solver(prompts);
    }

    fn is_busy(&self) -> bool {
        let is_playing = matches!(&self.mode, Mode::Replaying(replay) if replay.is_playing);
        is_playing || self.animation.is_some() || self.search.job.is_some()
    }

    fn undo(&mut self) -> Option<String> {
        let turn = self.game.undo()?;
        self.follow(turn.inverse().into());
        Some(turn.to_string())
    }

    fn redo(&mut self) -> Option<String> {
        let turn = self.game.redo()?;
        self.follow(turn.into());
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
