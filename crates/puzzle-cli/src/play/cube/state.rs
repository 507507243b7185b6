use puzzle_core::Rng;
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::{AnyCube, Cube, Game, Scheme, Size, Turn};

use super::background_solver::BackgroundSolver;
use super::geometry::TurnAnimation;
use super::replay::Replay;
use super::setup::StickerEditor;

pub(super) enum Mode {
    TopMenu,
    Playing,
    ChoosingSolveKind,
    Searching,
    Replaying(Replay),
    Editing,
}

pub(in crate::play) struct CubeScreen {
    pub(super) game: Game,
    /// A cube that is being entered. It is shown in place of the game.
    pub(super) setup: Option<StickerEditor>,
    pub(super) mode: Mode,
    pub(super) animation: Option<TurnAnimation>,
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
        (self.search.job, self.search.plan) = (None, None);
    }

    pub(super) fn begin_entered(&mut self, entered: Game) {
        self.begin(entered);
        self.is_entered = true;
    }

    pub(super) fn replace_cube(&mut self, cube: AnyCube) {
        self.begin(Game::new(cube, self.game.start_scheme()));
    }

    pub(super) fn scrambled(&mut self) -> AnyCube {
        let cube: AnyCube = match self.size() {
            Size::Two => PocketCube::random(&mut self.rng).into(),
            _ => Cube::random(&mut self.rng).into(),
        };
        if cube.is_solved() { self.scrambled() } else { cube }
    }

    /// Animates a turn that the game has made.
    pub(super) fn animate(&mut self, turn: Option<Turn>) {
        if let Some(turn) = turn {
            self.animation = Some(TurnAnimation { turn, remaining: 1.0 });
            self.search.record_turn(turn);
        }
    }
}
