//! The cube on the table, and all that is done to it.

use std::time::Duration;

use puzzle_core::Rng;
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::sol::Instructions;
use puzzle_core::cube::{AnyCube, Cube, Game, Scheme, Size, Turn};
use puzzle_core::save::Save;

use super::setup::Setup;
use super::solid::Spin;
use super::solving::{Solving, Way};
use super::{Action, Mode};
use crate::play::job::Job;
use crate::play::paint::Surface;
use crate::play::shell::{Desk, Menu, Puzzle, Targets, moves};

const SECONDS_A_TURN: f32 = 0.22;
const WAYS: &str = "Short takes a moment. Optimal may take minutes, and builds a large table once. \
    Layer by layer is the beginner's method, explained.";
const HOW_TO_SET_UP: &str = "Type the first letter of the marked sticker's colour: white, red, \
    green, yellow, orange or blue.";

pub(in crate::play) struct Table {
    pub(super) game: Game,
    /// A cube that is being entered. It stands in for the game until it is finished or dropped.
    pub(super) setup: Option<Setup>,
    pub(super) mode: Mode,
    pub(super) spin: Option<Spin>,
    pub(super) solving: Solving,
    /// The game starts from a cube that was typed in, which is worth saving even with no moves.
    is_entered: bool,
    rng: Rng,
}

impl Table {
    pub(in crate::play) fn new(size: Size, scheme: Scheme, rng: Rng) -> Self {
        let game = Game::new(AnyCube::solved(size), scheme);
        Self {
            game,
            setup: None,
            mode: Mode::Top,
            spin: None,
            solving: Solving::new(),
            is_entered: false,
            rng,
        }
    }

    pub(super) fn size(&self) -> Size {
        self.setup.as_ref().map_or(self.game.size(), |setup| setup.entry.stickers().size())
    }

    fn begin(&mut self, game: Game) {
        (self.game, self.setup, self.spin, self.is_entered) = (game, None, None, false);
        (self.solving.job, self.solving.plan) = (None, None);
    }

    fn adopt(&mut self, entered: Game) {
        self.begin(entered);
        self.is_entered = true;
    }

    fn replace_cube(&mut self, cube: AnyCube) {
        self.begin(Game::new(cube, self.game.start_scheme()));
    }

    fn scrambled(&mut self) -> AnyCube {
        let cube: AnyCube = match self.size() {
            Size::Two => PocketCube::random(&mut self.rng).into(),
            _ => Cube::random(&mut self.rng).into(),
        };
        if cube.is_solved() { self.scrambled() } else { cube }
    }

    /// Shows a turn that the game has made.
    fn show(&mut self, turn: Option<Turn>) {
        if let Some(turn) = turn {
            self.spin = Some(Spin { turn, left: 1.0 });
            self.solving.follow(turn);
        }
    }

    /// Makes a game of the cube that is being entered, or else goes back to it and says why not.
    fn settle(&mut self, desk: &mut Desk<Action>) -> bool {
        match self.setup.as_mut().map(|setup| setup.check(desk)) {
            Some(Some(game)) => self.adopt(game),
            Some(None) => self.mode = Mode::Editing,
            None => {}
        }
        self.setup.is_none()
    }

    fn back(&mut self, desk: &mut Desk<Action>) {
        self.solving.job = None;
        if matches!(std::mem::replace(&mut self.mode, Mode::Top), Mode::Searching) {
            self.mode = Mode::Choosing;
            return desk.say("The search was aborted.");
        }
        self.setup.take_if(|setup| setup.entry == Setup::blank(&self.game).entry);
        let whole = self.setup.as_ref().filter(|setup| setup.unknown() == 0);
        if let Some(game) = whole.and_then(|setup| Game::try_from(setup.entry.stickers()).ok()) {
            self.adopt(game);
        }
        self.greet(desk);
    }

    fn write(&self, desk: &mut Desk<Action>) {
        let played = self.game.history().played();
        match &self.mode {
            Mode::Replaying(replay) => desk.write_steps(replay.instructions()),
            _ if played.is_empty() => desk.refuse("No move has been made yet."),
            _ => {
                let steps = Instructions::new(played.iter().copied()).size(self.game.size());
                desk.write_steps(steps.scheme(self.game.start_scheme()));
            }
        }
    }
}

impl Puzzle for Table {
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
            (Some(setup), _) if setup.unknown() == 0 => "all entered".to_owned(),
            (Some(setup), _) => format!("{} to go", setup.unknown()),
            (_, Mode::Replaying(replay)) => {
                format!("step {} of {}", replay.done, replay.turns().len())
            }
            _ => moves(self.game.history().played().len()),
        };
        (if self.size() == Size::Two { "Pocket Cube" } else { "Rubik's Cube" }, status)
    }

    fn menu(&self) -> Menu<Action> {
        self.current_menu()
    }

    fn draw(&mut self, surface: &mut Surface<'_>, targets: &mut Targets<Action>) {
        self.draw_table(surface, targets);
    }

    fn greet(&mut self, desk: &mut Desk<Action>) {
        desk.say(match (&self.setup, self.game.is_solved()) {
            (Some(_), _) => "The set-up is not finished. Go on with it, or save it for later.",
            (None, true) => "Scramble the cube, or set up a real one.",
            (None, false) => "Solve it yourself, or let the computer.",
        });
    }

    fn act(&mut self, action: Action, desk: &mut Desk<Action>) {
        match action {
            Action::Play | Action::Choose | Action::Finish if !self.settle(desk) => {}
            Action::Choose | Action::Hint if self.game.is_solved() => {
                desk.say("The cube is solved already.");
            }
            Action::Back => self.back(desk),
            Action::Play => {
                self.mode = Mode::Playing;
                desk.say("Turn the faces until each has one colour.");
            }
            Action::Turn(turn) => {
                self.game.turn(turn);
                self.show(Some(turn));
                if self.game.is_solved() {
                    desk.cheer(format_args!(
                        "Solved in {}!",
                        moves(self.game.history().played().len())
                    ));
                } else {
                    desk.say("");
                }
            }
            Action::Hint => self.solving.start(self.game.cube(), Way::Short),
            Action::Scramble => {
                let cube = self.scrambled();
                self.replace_cube(cube);
                desk.say("Scrambled. Solve it yourself, or let the computer.");
            }
            Action::Reset => self.act(Action::Resize(self.size()), desk),
            Action::Resize(size) => {
                self.replace_cube(AnyCube::solved(size));
                self.greet(desk);
            }
            Action::Write => self.write(desk),
            Action::Choose => {
                self.mode = Mode::Choosing;
                desk.cheer("This cube can be solved.");
                if self.size() == Size::Three {
                    desk.say(WAYS);
                }
            }
            Action::Solve(way) => {
                self.mode = Mode::Searching;
                self.solving.start(self.game.cube(), way);
                desk.say("Looking for a solution.");
            }
            Action::Hurry => self.solving.job.iter().for_each(Job::hurry),
            Action::Cue(cue) => {
                if let Mode::Replaying(replay) = &mut self.mode {
                    let turn = replay.cue(cue, &mut self.game, desk);
                    self.show(turn);
                }
            }
            Action::SetUp => {
                self.setup.get_or_insert_with(|| Setup::blank(&self.game));
                self.mode = Mode::Editing;
                desk.say(HOW_TO_SET_UP);
            }
            Action::Edit(edit) => {
                if let Some(setup) = &mut self.setup {
                    setup.edit(edit, &self.game, desk);
                }
            }
            Action::Finish => {
                self.mode = Mode::Top;
                desk.cheer("Your cube is set up.");
                self.greet(desk);
            }
        }
    }

    fn tick(&mut self, elapsed: Duration, desk: &mut Desk<Action>) {
        let left =
            |spin: Spin| Spin { left: spin.left - elapsed.as_secs_f32() / SECONDS_A_TURN, ..spin };
        self.spin = self.spin.map(left).filter(|spin| spin.left > 0.0);
        if let Mode::Replaying(replay) = &mut self.mode {
            let turn = replay.tick(elapsed, &mut self.game, desk);
            self.show(turn);
        }
        self.poll_solver(desk);
    }

    fn is_busy(&self) -> bool {
        let is_playing = matches!(&self.mode, Mode::Replaying(replay) if replay.is_playing);
        is_playing || self.spin.is_some() || self.solving.job.is_some()
    }

    fn undo(&mut self) -> Option<String> {
        let turn = self.game.undo()?;
        self.show(Some(turn.inverse()));
        Some(turn.to_string())
    }

    fn redo(&mut self) -> Option<String> {
        let turn = self.game.redo()?;
        self.show(Some(turn));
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
        self.mode = Mode::Top;
        match save {
            Save::Cube(game) => self.begin(game),
            Save::CubeEntry(entry) => {
                self.replace_cube(AnyCube::solved(entry.stickers().size()));
                self.setup = Some(Setup::new(entry));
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
