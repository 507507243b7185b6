//! The left of the screen: the cube, and under it the moves or the search.

use puzzle_core::cube::sol;

use super::action::Action;
use super::footer::Footer;
use super::move_list::MoveList;
use super::paragraph::Paragraph;
use super::scene::Scene;
use super::state::{CubeScreen, Mode};
use crate::play::drawing::Surface;
use crate::play::drawing::palette::{BRIGHT, GOLD, GOOD};
use crate::play::session::MouseTargets;

/// The rows of the smallest views.
const MIN_VIEW_ROWS: i32 = 10;

impl CubeScreen {
    pub(super) fn draw_screen(
        &self,
        surface: &mut Surface<'_>,
        targets: &mut MouseTargets<Action>,
    ) {
        let scene = match (&self.setup, &self.mode) {
            (Some(setup), Mode::Editing) => return setup.draw(surface, targets),
            (Some(setup), _) => Scene { cursor: None, ..setup.scene() },
            (None, Mode::Learning(lesson)) => Scene { lit: lesson.lit(), ..self.scene() },
            (None, _) => self.scene(),
        };
        let (width, height) = (surface.width(), surface.height());
        let footer = self.footer().fitted(width, height * 2 / 5, height - MIN_VIEW_ROWS);
        let rows = footer.rows(width);
        scene.draw(&mut surface.part(0, 0, width, height - rows));
        match self.search.job.as_ref().filter(|job| job.is_slow()) {
            Some(job) => job.draw(&mut surface.part(0, height - rows + 1, width, 3)),
            None => footer.draw(&mut surface.part(0, height - rows, width, rows)),
        }
    }

    fn scene(&self) -> Scene {
        Scene { animation: self.animation, ..Scene::of(self.held().stickers()) }
    }

    fn footer(&self) -> Footer {
        match &self.mode {
            Mode::Replaying(replay) => replay.footer(&self.held()),
            Mode::Learning(lesson) => lesson.footer(&self.held()),
            _ => self.plain_footer(),
        }
    }

    /// The last turn in words, and the turns around it.
    fn plain_footer(&self) -> Footer {
        if self.setup.is_some() {
            let words = Paragraph::new("This cube is still being set up", GOLD);
            return Footer::default().with(words).with(MoveList::new(&[], 0));
        }
        let history = self.game.history();
        let words = match history.played().last() {
            Some(_) if self.game.is_solved() => Paragraph::new("Solved", GOOD),
            // Anywhere else, the words could be taken for a move to make.
            Some(&turn) if matches!(self.mode, Mode::Playing) => {
                Paragraph::new(sol::describe(turn), BRIGHT)
            }
            _ => Paragraph::new("", BRIGHT),
        };
        Footer::default().with(words.bold()).with(MoveList::of_history(history))
    }
}
