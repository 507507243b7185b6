use puzzle_core::Rng;
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::{AnyCube, Cube, Game, Grip, Move, Scheme, Size, Turn};

use super::background_solver::BackgroundSolver;
use super::geometry::MoveAnimation;
use super::lesson::LessonScreen;
use super::replay::Replay;
use super::setup::StickerEditor;

pub(super) enum Mode {
    TopMenu,
    Playing,
    ChoosingSolveKind,
    Searching,
    Replaying(Box<Replay>),
    ChoosingLesson,
    Learning(Box<LessonScreen>),
    Editing,
}

/// What the cube is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Make(Move),
    TakeBack(Move),
}

pub(in crate::play) struct CubeScreen {
    /// The face turns so far, for the cube as it was first held.
    pub(super) game: Game,
    /// How the cube has been turned in the hand since, which only a solution or a lesson does.
    pub(super) grip: Grip,
    /// A cube that is being entered. It is shown in place of the game.
    pub(super) setup: Option<StickerEditor>,
    pub(super) mode: Mode,
    pub(super) animation: Option<MoveAnimation>,
    pub(super) search: BackgroundSolver,
    /// The game starts from a cube that was typed in, which is worth saving even with no moves.
    pub(super) is_entered: bool,
    rng: Rng,
}

impl CubeScreen {
    pub(in crate::play) fn new(size: Size, scheme: Scheme, rng: Rng) -> Self {
        let game = Game::new(AnyCube::solved(size), scheme);
        Self {
            game,
            grip: Grip::SAME,
            setup: None,
            mode: Mode::TopMenu,
            animation: None,
            search: BackgroundSolver::new(),
            is_entered: false,
            rng,
        }
    }

    pub(super) fn size(&self) -> Size {
        self.setup.as_ref().map_or(self.game.size(), StickerEditor::size)
    }

    pub(super) fn begin(&mut self, game: Game) {
        (self.game, self.setup, self.animation, self.is_entered) = (game, None, None, false);
        (self.grip, self.search.job, self.search.plan) = (Grip::SAME, None, None);
    }

    pub(super) fn begin_entered(&mut self, entered: Game) {
        self.begin(entered);
        self.is_entered = true;
    }

    pub(super) fn replace_cube(&mut self, cube: AnyCube) {
        self.begin(Game::new(cube, self.game.start_scheme()));
    }

    pub(super) fn scramble(&mut self) {
        let cube: AnyCube = match self.size() {
            Size::Two => PocketCube::random(&mut self.rng).into(),
            _ => Cube::random(&mut self.rng).into(),
        };
        if cube.is_solved() { self.scramble() } else { self.replace_cube(cube) }
    }

    /// The cube and its colours as it is held now.
    pub(super) fn held(&self) -> Game {
        let cube = match self.game.cube() {
            AnyCube::Rubik(cube) => cube.regrip(self.grip).into(),
            pocket @ AnyCube::Pocket(_) => pocket,
        };
        Game::new(cube, self.game.scheme().regrip(self.grip))
    }

    /// Makes or takes back a move that is named as the cube is held now.
    pub(super) fn change(&mut self, change: Change) {
        match change {
            Change::Make(step) => {
                self.as_first_held(step).for_each(|turn| self.game.turn(turn));
                self.follow(step);
            }
            Change::TakeBack(step) => {
                step.turns().for_each(|_| _ = self.game.undo());
                self.follow(step.inverse());
            }
        }
    }

    /// Brings the grip, the hints and the picture up to date with a move that the game has made.
    pub(super) fn follow(&mut self, step: Move) {
        self.as_first_held(step).for_each(|turn| self.search.record_turn(turn));
        self.grip = self.grip.then(step.grip());
        self.animation = Some(MoveAnimation { step, remaining: 1.0 });
    }

    fn as_first_held(&self, step: Move) -> impl Iterator<Item = Turn> + use<> {
        let back = self.grip.inverse();
        step.turns().map(move |turn| Turn::new(back.face(turn.face), turn.amount))
    }
}
