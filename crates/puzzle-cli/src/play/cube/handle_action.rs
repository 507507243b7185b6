//! Responds to each action of the cube game.

use puzzle_core::cube::sol::Instructions;
use puzzle_core::cube::{AnyCube, Game, Grip, Method, Size, Turn};
use puzzle_core::save::CubeEntry;

use super::action::{Action, SolveMethod};
use super::grip;
use super::lesson::LessonScreen;
use super::setup::StickerEditor;
use super::state::{Change, CubeScreen, Mode};
use crate::play::background_job::BackgroundJob;
use crate::play::session::{GameScreen, Prompts, count_moves, sentence};

const SOLVE_KINDS_HELP: &str = "Short takes a moment. Optimal may take minutes, and builds a large \
    table once. The other three explain each step.";
const LESSONS_HELP: &str = "You make the moves, and ask for hints. Start with the beginner's \
    method. CFOP is quicker, and has many more sequences to learn.";

impl CubeScreen {
    pub(super) fn handle(&mut self, action: Action, prompts: &mut Prompts<Action>) {
        match action {
            Action::Play | Action::ChooseSolveKind | Action::ChooseLesson | Action::FinishSetup
                if !self.finish_setup(prompts) => {}
            Action::ChooseSolveKind | Action::Hint if self.game.is_solved() => {
                prompts.info("The cube is solved already.");
            }
            Action::Back => self.back(prompts),
            Action::Play => {
                self.mode = Mode::Playing;
                prompts.info("Turn the faces until each has one colour.");
            }
            Action::Turn(turn) => self.turn(turn, prompts),
            Action::Hint => self.search.start(&self.game, SolveMethod::Short),
            Action::Scramble => {
                self.scramble();
                prompts.info("Scrambled. Solve it yourself, or let the computer.");
            }
            Action::Reset => self.handle(Action::Resize(self.size()), prompts),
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
                self.search.start(&self.game, kind);
                prompts.info("Looking for a solution.");
            }
            Action::TakeBestSoFar => self.search.job.iter().for_each(BackgroundJob::stop_early),
            Action::Replay(control) => {
                if let Mode::Replaying(replay) = &mut self.mode
                    && let Some(change) = replay.control(control, prompts)
                {
                    self.change(change);
                }
            }
            Action::ChooseLesson => {
                self.mode = Mode::ChoosingLesson;
                prompts.info(LESSONS_HELP);
            }
            Action::StartLesson(method) => self.start_lesson(method, prompts),
            Action::Lesson(control) => {
                if let Mode::Learning(lesson) = &mut self.mode
                    && let Some(change) = lesson.control(control, prompts)
                {
                    self.change(change);
                }
            }
            Action::SetUp => {
                let blank = || StickerEditor::new(CubeEntry::blank(self.game.size()));
                self.setup.get_or_insert_with(blank).introduce(prompts);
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
                prompts.advice(grip::request(&self.game));
                self.introduce(prompts);
            }
        }
    }

    fn turn(&mut self, turn: Turn, prompts: &mut Prompts<Action>) {
        self.change(Change::Make(turn.into()));
        if self.game.is_solved() {
            let moves = count_moves(self.game.history().played().len());
            prompts.success(format_args!("Solved in {moves}!"));
        } else {
            prompts.info("");
        }
    }

    fn start_lesson(&mut self, method: Method, prompts: &mut Prompts<Action>) {
        if self.game.is_solved() {
            self.scramble();
            prompts.success("The cube is scrambled.");
        }
        match LessonScreen::new(&self.game, method) {
            Ok(lesson) => {
                self.grip = lesson.grip();
                prompts.advice(grip::request(&self.held()));
                lesson.explain(prompts);
                self.mode = Mode::Learning(lesson.into());
            }
            Err(error) => prompts.error(sentence(error)),
        }
    }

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
        if self.grip == Grip::SAME {
            self.introduce(prompts);
        } else {
            (self.grip, self.animation) = (Grip::SAME, None);
            prompts.advice(grip::request_return(&self.game));
        }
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
