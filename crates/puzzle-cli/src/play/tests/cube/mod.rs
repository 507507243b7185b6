mod lesson;
mod replay;
mod setup;

use puzzle_core::Rng;
use puzzle_core::cube::{Cube, Game, Grip, Move, Moves, Scheme, Size, sol};
use puzzle_core::files::IfExists;
use puzzle_core::save::Save;

use super::user::TestUser;
use crate::play::cube::CubeScreen;
use crate::play::session::Session;

fn user() -> TestUser {
    TestUser::at(Session::new(CubeScreen::new(Size::Three, Scheme::default(), Rng::from_seed(1))))
}

/// The text of the file that is written after these keys.
fn written(user: &mut TestUser, keys: &str, extension: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().join("file");
    user.types_without_waiting(&format!("{keys}{}⏎", name.display())).sees("Saved");
    std::fs::read_to_string(name.with_extension(extension)).unwrap()
}

/// The game as the Save command writes it.
fn saved(user: &mut TestUser) -> Save {
    written(user, "s", "SAV").parse().unwrap()
}

fn saved_game(user: &mut TestUser) -> Game {
    let Save::Cube(game) = saved(user) else { panic!("no game is in progress") };
    game
}

/// A user who has just restored `save`.
fn user_with(save: &Save) -> TestUser {
    let (mut user, folder) = (user(), tempfile::tempdir().unwrap());
    let path = save.save(folder.path().join("game"), IfExists::Refuse).unwrap();
    user.types_without_waiting(&format!("o{}⏎", path.display())).sees("Restored");
    user
}

/// A cube in the user's hands, on which they make the moves that the screen names.
struct RealCube {
    cube: Cube,
    scheme: Scheme,
}

impl RealCube {
    fn of(game: &Game) -> Self {
        Self { cube: Cube::try_from(&game.stickers()).unwrap(), scheme: game.scheme() }
    }

    fn make(&mut self, step: Move) {
        (self.cube, self.scheme) = (self.cube.apply([step]), self.scheme.regrip(step.grip()));
    }

    /// Turns it in the hand until it has these centres.
    fn hold(&mut self, centres: Scheme) {
        let grip = Grip::all().find(|&grip| self.scheme.regrip(grip) == centres).unwrap();
        (self.cube, self.scheme) = (self.cube.regrip(grip), centres);
    }

    fn game(&self) -> Game {
        Game::new(self.cube, self.scheme)
    }

    /// The views show the same letters as those of a new game from this cube.
    #[track_caller]
    fn assert_is_drawn_for(&self, user: &mut TestUser) {
        let mut other = user_with(&Save::Cube(self.game()));
        assert_eq!(drawn_letters(user), drawn_letters(&mut other), "{}", user.screen());
    }
}

/// The letters of the stickers in the two views, row by row.
fn drawn_letters(user: &mut TestUser) -> String {
    let screen = user.screen();
    let is_outline = |symbol| ('⠁'..='⣿').contains(&symbol);
    let rows = screen.lines().filter(|row| row.contains(is_outline));
    let letters: String =
        rows.flat_map(|row| row.chars().take(52)).filter(char::is_ascii_uppercase).collect();
    assert_eq!(letters.len(), 54, "{screen}");
    letters
}

/// The move that the screen names after `label`, if it has that label.
fn move_after(screen: &str, label: &str) -> Option<Move> {
    let name = screen.split_once(label)?.1.split([' ', '.', ':']).next()?;
    Some(name.parse::<Moves>().unwrap()[0])
}

fn scrambled(seed: u64, scheme: Scheme) -> Game {
    Game::new(Cube::random(&mut Rng::from_seed(seed)), scheme)
}

/// Has the computer find a solution with this key of the Solve menu, and gives its `.SOL` file.
fn written_solution(user: &mut TestUser, method: char) -> String {
    user.types(&format!("c{method}y"));
    written(user, "", "SOL")
}

#[test]
fn screens_match_their_snapshots() {
    let mut user = user();
    user.snapshot("cube-menu").types("?").snapshot("cube-rules");
    user.types("⎋p→↑h").snapshot("cube-play").types("⎋c").snapshot("cube-choose");
    user.types("s")
        .snapshot("cube-found")
        .types_without_waiting("n→")
        .wait()
        .snapshot("cube-solution");
    user.types("⎋⎋").snapshot("quit").types("nsmine").snapshot("save");
    user.types("⎋ey").snapshot("cube-top-centre").types("wg").snapshot("cube-centres");
    user.types("⏎wwgr").snapshot("cube-set-up").types("⎋").snapshot("cube-half-entered");
    user.types("2ypr").snapshot("pocket-play").types("⎋eywwgr").snapshot("pocket-set-up");
}

#[test]
fn each_key_turns_its_face() {
    let game = saved_game(user().types("p←→↑↓⇱⇲urfdlbURFDLBf⌦⌦y"));
    let turns: Vec<_> = game.history().played().iter().map(ToString::to_string).collect();
    assert_eq!(turns.join(" "), "L R U D F B U R F D L B U' R' F' D' L' B'");
}

#[test]
fn hints_lead_to_the_solved_cube() {
    for start in ["xp", "2xp"] {
        let mut user = user();
        user.types(start);
        for _ in 0..21 {
            let screen = user.types("h").screen();
            let Some((_, hint)) = screen.split_once("Hint: ") else { break };
            let face = &hint[..1];
            user.types(&match &hint[1..2] {
                "'" => face.to_owned(),
                "2" => face.to_lowercase().repeat(2),
                _ => face.to_lowercase(),
            });
        }
        user.sees("solved already");
    }
}

#[test]
fn each_kind_of_solve_works_and_writes_its_steps() {
    for (scramble, kind) in
        [("x", 's'), ("x", 'l'), ("x", 'b'), ("x", 'f'), ("prufL⎋", 'o'), ("2x", 'o')]
    {
        let mut user = user();
        let game = saved_game(user.types(scramble));
        let steps = written_solution(&mut user, kind);
        user.sees("move 0 of").types(" ").sees("Solved in");
        assert!(game.cube().apply(sol::read(&steps).unwrap()).is_solved());
    }
}

#[test]
fn a_search_is_aborted() {
    user()
        .types("xc")
        .types_without_waiting("o")
        .sees("Abort")
        .types_without_waiting("⎋")
        .sees("aborted")
        .sees("Short solution");
}

#[test]
fn survives_random_input_in_any_window() {
    user().sends_random_input("⏎⎋⎋⇥⌫⌦←→↑↓⇱⇲ cpelxnyyyhrgbtaz23?+-");
    user().types("lf").sends_random_input("⇥⌫←→↑↓⇱⇲hhhhurfdlbURFDLBxyzXYZmMtt");
    user().types("xcbn").sends_random_input("←→→→ +-");
    user().types("ewg⏎").sends_random_input("⏎⇥⌫⌦←↓cnawrgyobwrgyobwrgyob");
}
