use proptest::prelude::*;
use puzzle_core::cube::goals::PieceSet;
use puzzle_core::cube::layers::Stage;
use puzzle_core::cube::lesson::{Feedback, Hint, Lesson};
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::{Amount, Colour, Cube, Game, Layers, Method, Move, Moves, Options, Turn};

use crate::held_cube::{HeldCube, held_cubes, random_cubes};

fn methods() -> impl Strategy<Value = Options> {
    let methods = prop::sample::select(&[Method::Beginner, Method::Cfop][..]);
    methods.prop_map(|method| Options::new().method(method))
}

fn any_move() -> impl Strategy<Value = Move> {
    let layers = [Layers::Face, Layers::Face, Layers::Wide, Layers::Slice, Layers::Whole];
    (prop::sample::select(layers.to_vec()), prop::sample::select(&Turn::ALL[..]))
        .prop_map(|(layers, turn)| Move::new(layers, turn))
}

fn hinted_moves(lesson: &mut Lesson) -> Moves {
    let hint = (0..Hint::MAX_LEVEL).filter_map(|_| lesson.hint()).last();
    hint.and_then(|hint| hint.moves().cloned()).unwrap_or_default()
}

/// Makes up to `count` hinted moves, a half turn as two quarters, and gives the feedback.
fn follow_hints(lesson: &mut Lesson, count: usize) -> Vec<Feedback> {
    let next = || {
        let step = *hinted_moves(lesson).first()?;
        let Turn { face, amount } = step.direction();
        let amount = if amount == Amount::Half { Amount::Counterclockwise } else { amount };
        Some(lesson.play(Move::new(step.layers(), Turn::new(face, amount))))
    };
    std::iter::from_fn(next).take(count).collect()
}

fn play(lesson: &mut Lesson, moves: &str) -> Vec<Feedback> {
    moves.parse::<Moves>().unwrap().into_iter().map(|step| lesson.play(step)).collect()
}

fn lesson_at_stage(stage: usize) -> Lesson {
    let mut lesson = Lesson::new(random_cubes(1)[0].input(), &Options::new()).unwrap();
    while lesson.stage() < Some(stage) {
        follow_hints(&mut lesson, 1);
    }
    assert_eq!(lesson.stage(), Some(stage));
    lesson
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn the_hints_solve_the_cube_with_no_slip(held in held_cubes(PieceSet::ALL), options in methods()) {
        let mut lesson = Lesson::new(held.input(), &options).unwrap();
        let stages = lesson.stages().iter().filter(|stage| !stage.steps().is_empty()).count();
        let feedback = follow_hints(&mut lesson, 400);
        prop_assert_eq!(feedback.last(), Some(&Feedback::Solved));
        prop_assert!(!feedback.contains(&Feedback::Slip) && !feedback.contains(&Feedback::Replanned));
        prop_assert!(feedback.iter().filter(|it| **it == Feedback::StageDone).count() < stages);
        prop_assert!(lesson.stage().is_none() && lesson.hint().is_none() && lesson.lit().is_empty());
    }

    #[test]
    fn after_any_slips_the_hints_still_solve_it(
        held in held_cubes(PieceSet::ALL),
        options in methods(),
        slips in prop::collection::vec((0..40_usize, prop::collection::vec(any_move(), 1..12)), 1..4),
    ) {
        let mut lesson = Lesson::new(held.input(), &options).unwrap();
        for (wait, moves) in slips {
            follow_hints(&mut lesson, wait);
            for step in moves {
                lesson.play(step);
            }
        }
        follow_hints(&mut lesson, 500);
        let real = held.apply(&lesson.history().played().iter().collect());
        prop_assert!(lesson.is_solved() && real.cube.is_solved());
        prop_assert_eq!(lesson.scheme(), real.scheme);
    }

    #[test]
    fn a_lesson_that_is_stopped_goes_on_at_the_same_move(
        held in held_cubes(PieceSet::ALL),
        options in methods(),
        wait in 0..150_usize,
    ) {
        let mut lesson = Lesson::new(held.input(), &options).unwrap();
        follow_hints(&mut lesson, wait);
        let mut game = Game::new(held.cube, held.scheme);
        lesson.history().played().iter().collect::<Moves>().turns().for_each(|turn| game.turn(turn));
        let mut resumed = Lesson::from_game(&game, &options).unwrap();
        prop_assert!(resumed.stage() >= lesson.stage());
        let feedback = follow_hints(&mut resumed, 400);
        prop_assert!(resumed.is_solved() && !feedback.contains(&Feedback::Slip));
        if resumed.stages() == lesson.stages() {
            follow_hints(&mut lesson, 400);
            let turns = |it: &Lesson| it.history().played().iter().flat_map(|it| it.turns()).count();
            prop_assert!(turns(&resumed).abs_diff(turns(&lesson)) <= 2);
        }
    }

    #[test]
    fn the_lit_stickers_are_those_that_the_hint_names(
        held in held_cubes(PieceSet::ALL),
        options in methods(),
        wait in 0..30_usize,
        rotation in prop::sample::select(&Turn::ALL[..]),
    ) {
        let mut lesson = Lesson::new(held.input(), &options).unwrap();
        follow_hints(&mut lesson, wait);
        lesson.play(Move::new(Layers::Whole, rotation));
        let look = lesson.hint().map(|hint| hint.look().to_owned()).unwrap_or_default();
        let sentence = look.split('.').next().unwrap();
        if sentence.starts_with("Find the ") && !sentence.contains("four") {
            let stickers = lesson.stickers();
            let is_lit = |colour: &Colour| lesson.lit().iter().any(|at| stickers.symbols()[at] == colour.letter());
            for colour in Colour::ALL {
                prop_assert_eq!(is_lit(colour), sentence.contains(colour.name()), "{}", sentence);
            }
        }
    }
}

#[test]
fn a_hint_comes_in_three_steps_and_starts_again_with_each_step() {
    let mut lesson = lesson_at_stage(1);
    assert!(lesson.shown_hint().is_none() && lesson.lit().is_empty());
    let hints = [(); 4].map(|()| lesson.hint().unwrap());
    assert_eq!(hints.each_ref().map(|hint| hint.to_string().lines().count()), [1, 2, 3, 3]);
    assert!(hints[0].why().is_none() && hints[1].why().unwrap().contains("trigger"));
    assert_eq!(lesson.lit().len(), 3);

    let feedback = play(&mut lesson, &hints[2].moves().unwrap().to_string());
    assert_eq!(feedback.last(), Some(&Feedback::StepDone));
    assert!(lesson.shown_hint().is_none());
}

#[test]
fn a_slip_that_breaks_an_earlier_stage_is_taken_back() {
    let mut lesson = lesson_at_stage(2);
    let planned = hinted_moves(&mut lesson);
    assert_eq!(play(&mut lesson, "B y L2"), [Feedback::Slip, Feedback::Continue, Feedback::Slip]);
    assert_eq!(
        (lesson.stage(), hinted_moves(&mut lesson).to_string()),
        (Some(2), "L2 y' B'".into())
    );
    play(&mut lesson, "L2 y' B'");
    assert_eq!(hinted_moves(&mut lesson), planned);
}

#[test]
fn a_long_slip_goes_back_to_the_stage_that_it_broke() {
    let mut lesson = lesson_at_stage(2);
    assert_eq!(play(&mut lesson, "(B L D)3").last(), Some(&Feedback::Replanned));
    assert_eq!(lesson.stage(), Some(0));
}

#[test]
fn a_wrong_turn_of_the_top_between_two_corner_twists_loses_nothing() {
    let start = HeldCube::scrambled("z2 (R' D' R D)2 U (R' D' R D)4 U2 (R' D' R D)2 U");
    for turn in ["U", "U2", "U'"] {
        let mut lesson = Lesson::new(start.input(), &Options::new()).unwrap();
        assert_ne!(play(&mut lesson, turn), [Feedback::Slip]);
        assert_eq!(lesson.stage(), Some(6));
    }
}

#[test]
fn undo_and_redo_restore_the_lesson_too() {
    let mut lesson = lesson_at_stage(1);
    hinted_moves(&mut lesson);
    let before = lesson.to_json();
    play(&mut lesson, "(B L D)3 x");
    let after = lesson.to_json();
    assert_eq!((0..10).filter_map(|_| lesson.undo()).count(), 10);
    assert_eq!(lesson.to_json(), before);
    while lesson.redo().is_some() {}
    assert_eq!(lesson.to_json(), after);
}

#[test]
fn progress_that_was_made_from_another_colour_is_kept_in_a_lesson_from_a_game() {
    let start = random_cubes(1)[0];
    let options = Options::new().method(Method::Cfop).cross([Colour::Blue]);
    let solution = puzzle_core::cube::solve(start.input(), &options).unwrap();
    let mut game = Game::new(start.cube, start.scheme);
    solution.stages()[..2].iter().flat_map(Stage::turns).for_each(|turn| game.turn(turn));
    assert!(Lesson::from_game(&game, &Options::new()).unwrap().stage() >= Some(3));
}

#[test]
fn a_player_who_never_turns_the_whole_cube_never_goes_back_a_stage() {
    // Its solution passes one cube in two stages, and is held as at the start only in the first.
    let cube =
        Cube::from_stickers("UFBFUDBRDLBDBRURLFUDFBFRBLUDUFFDDBUDFDLRLLURRLLLFBURBR").unwrap();
    let mut lesson = Lesson::new(cube, &Options::new().scheme("YRBWOG".parse().unwrap())).unwrap();
    let turns: Vec<_> = lesson.stages().iter().flat_map(Stage::turns).collect();
    let stages = turns.into_iter().map_while(|turn| {
        lesson.play(turn);
        lesson.stage()
    });
    assert!(stages.is_sorted() && lesson.is_solved());
}

#[test]
fn a_scramble_by_hand_is_no_slip() {
    let mut game = Game::default();
    "R U F D L".parse::<Moves>().unwrap().turns().for_each(|turn| game.turn(turn));
    assert_eq!(Lesson::from_game(&game, &Options::new()).unwrap().stage(), Some(0));
}

#[test]
fn a_thousand_moves_can_be_undone() {
    let mut lesson = lesson_at_stage(1);
    let (stickers, count) = (lesson.stickers(), lesson.history().played().len());
    play(&mut lesson, "(R U y M)250");
    while lesson.history().played().len() > count {
        lesson.undo();
    }
    assert_eq!((lesson.stickers(), lesson.stage()), (stickers, Some(1)));
    assert_eq!(follow_hints(&mut lesson, 400).last(), Some(&Feedback::Solved));
}

#[test]
fn a_hint_on_a_solved_cube_is_not_kept_for_later() {
    let mut lesson = Lesson::new(Cube::SOLVED, &Options::new()).unwrap();
    assert!(lesson.hint().is_none());
    play(&mut lesson, "R");
    assert!(lesson.shown_hint().is_none());
}

#[test]
fn a_solved_cube_that_the_player_scrambles_is_taught_from_white() {
    let mut lesson = Lesson::new(Cube::SOLVED, &Options::new()).unwrap();
    assert_eq!(play(&mut lesson, "y"), [Feedback::Continue]);
    play(&mut lesson, "R U F D L B R U F D L B");
    assert!(lesson.hint().unwrap().look().starts_with("Find the white centre."));
}

#[test]
fn a_lesson_needs_a_3x3x3_and_a_method_that_teaches() {
    assert!(Lesson::new(PocketCube::SOLVED, &Options::new()).is_err());
    for method in [Method::Layers, Method::Short] {
        assert!(Lesson::new(Cube::SOLVED, &Options::new().method(method)).is_err());
    }
    assert!(Lesson::new(Cube::SOLVED, &Options::new().optimal(true)).is_err());
}
