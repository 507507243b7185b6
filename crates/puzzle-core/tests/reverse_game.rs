//! Stacks as people type them, and the rules of REVERSE.
#![cfg(all(feature = "std", feature = "reverse"))]

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use puzzle_core::reverse::{
    self, FlipError, Game, InPlace, MAX_SIZE, Options, Stack, StackError, Strategy,
};
use puzzle_core::{Diagnostic, Rng};

fn stack(text: &str) -> Stack {
    text.parse().unwrap()
}

#[test]
fn every_way_to_type_a_stack_means_the_same() {
    let texts =
        ["3 1 2", "3,1,2", " [3, 1, 2,] ", "(3;1;2)", "312", "201", "2 0 1", "+70\u{a0}-5\t08"];
    for text in texts {
        assert_eq!(stack(text).numbers(), [3, 1, 2], "{text}");
    }
    assert_eq!(stack("18446744073709551616 1").numbers(), [2, 1]);
    assert_eq!(stack("987654321").size(), 9);
    assert_eq!(stack("-12").numbers(), [1]);
}

#[test]
fn an_error_names_the_number_and_its_place() {
    let cases = [
        ("5 10 7 10 5", "repeated_number", Some(7..9), "10 is repeated, at places 2 and 4"),
        ("1231", "repeated_number", Some(3..4), "1 is repeated, at places 1 and 4"),
        ("1\u{a0}2.5 3", "bad_number", Some(2..5), "\"2.5\" at place 2 is not a whole number"),
        ("1 \u{1b}[m", "bad_number", Some(2..3), "\"\\u{1b}\" at place 2"),
        ("10987654321", "too_many_digits", Some(0..11), "\"10987654321\" has more than 9 digits"),
        (" [ ] ", "empty_stack", None, "the stack has no numbers"),
    ];
    for (text, kind, span, start) in cases {
        let error = text.parse::<Stack>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (kind, span), "{text}");
        assert!(error.to_string().starts_with(start), "{error}");
    }
    assert!("é".repeat(9999).parse::<Stack>().unwrap_err().to_string().len() < 100);
}

#[test]
fn sizes_have_limits() {
    let largest = Stack::sorted(MAX_SIZE).unwrap();
    assert_eq!(stack(&largest.to_string()), largest);
    assert_eq!(format!("{largest} 0").parse::<Stack>(), Err(StackError::TooLarge));
    assert_eq!(Stack::from_numbers(0_u64..), Err(StackError::TooLarge));
    let rng = &mut Rng::from_seed(0);
    assert_eq!(Game::deal(1, rng), Err(StackError::TooSmall));
    assert_eq!(Game::deal(usize::MAX, rng), Err(StackError::TooLarge));
}

#[test]
fn deals_follow_their_seed_and_are_never_sorted() {
    let deal = |size, seed| Game::deal(size, &mut Rng::from_seed(seed)).unwrap();
    assert!((0..200).all(|seed| !deal(2, seed).is_won() && !deal(3, seed).is_won()));
    assert_eq!(deal(9, 1).start().to_string(), "2 6 9 1 4 3 8 5 7");
}

#[test]
fn a_refused_flip_costs_no_move() {
    let mut game = Game::new(stack("234516789"));
    assert_eq!(game.flip(10).unwrap_err().kind(), "flip_too_many");
    assert_eq!(game.flip(0), Err(FlipError::Zero));
    assert_eq!(game, Game::new(stack("234516789")));
    assert_eq!([4, 5, 2].map(|count| game.flip(count)), [Ok(()), Ok(()), Err(FlipError::GameOver)]);
    assert_eq!((game.is_won(), game.move_count(), game.hint()), (true, 2, None));
}

#[test]
fn undo_and_redo_survive_a_resume() {
    let mut game = Game::resume(stack("234516789"), &[4, 5], &[]).unwrap();
    assert_eq!([game.undo(), game.undo(), game.undo()], [Some(5), Some(4), None]);
    assert_eq!(game.stack(), game.start());
    assert_eq!(game.redo(), Some(4));
    let history = game.history();
    let resumed = Game::resume(game.start().clone(), history.played(), history.undone());
    assert_eq!(resumed.as_ref(), Ok(&game));
    game.flip(2).unwrap();
    assert_eq!((game.redo(), game.move_count()), (None, 2));
    assert!(Game::resume(stack("312"), &[2], &[4]).is_err());
}

#[test]
fn the_algorithm_skips_flips_that_do_nothing() {
    let options = Options::new().strategy(Strategy::Algorithmic);
    assert_eq!(reverse::solve(&stack("43125"), &options).flips(), [4, 2]);
    assert_eq!(reverse::solve(&stack("2413"), &options).flips(), [2, 4, 3, 2]);
}

#[test]
fn hints_give_their_reasons_in_words() {
    let hint = |text| stack(text).hint().unwrap().to_string();
    assert_eq!(hint("234516789"), "reverse 4 to put 2 next to 1");
    assert_eq!(hint("321"), "reverse 3 to put 3 in its place");
    assert_eq!(hint("1243"), "reverse 4 to bring 3 to the front, ready to go next to 2");
    assert_eq!(hint("231"), "reverse 2 to put 2 next to 1");
}

#[test]
fn strategies_are_read_by_name() {
    assert!(Strategy::ALL.iter().all(|strategy| strategy.name().parse() == Ok(*strategy)));
    let message = "best".parse::<Strategy>().unwrap_err().to_string();
    assert!(Strategy::ALL.iter().all(|strategy| message.contains(strategy.name())));
}

#[test]
fn a_slice_is_checked_before_it_is_played_on() {
    let kind = |numbers: &mut [u16]| InPlace::new(numbers).unwrap_err().kind();
    assert_eq!(kind(&mut []), "empty_stack");
    assert_eq!(kind(&mut [0, 1]), "number_out_of_range");
    assert_eq!(kind(&mut [2, 2]), "repeated_number");
}

proptest! {
    #[test]
    fn hints_play_the_heuristic(size in 2..300_usize, seed: u64) {
        let mut game = Game::deal(size, &mut Rng::from_seed(seed)).unwrap();
        let solution = reverse::solve(game.start(), &Options::new().strategy(Strategy::Heuristic));
        let mut numbers = game.start().numbers().to_vec();
        let mut in_place = InPlace::new(&mut numbers).unwrap();
        for (&flip, &reason) in solution.flips().iter().zip(solution.reasons()) {
            let hint = game.hint().unwrap();
            prop_assert_eq!((hint.flip(), hint.reason()), (flip, reason));
            prop_assert_eq!(in_place.hint(), Some(hint));
            game.flip(flip).unwrap();
            in_place.flip(flip).unwrap();
        }
        prop_assert!(game.is_won() && in_place.is_sorted());
    }

    #[test]
    fn text_is_a_stack_or_an_error_within_it(text in "[-0-9 ,\\[é\u{a0}]{0,12}") {
        let length = text.chars().count();
        match text.parse::<Stack>() {
            Ok(stack) => prop_assert_eq!(stack.to_string().parse(), Ok(stack)),
            Err(error) => prop_assert!(error.span().is_none_or(|span| span.end <= length)),
        }
    }
}
