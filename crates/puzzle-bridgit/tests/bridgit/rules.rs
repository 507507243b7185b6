use proptest::prelude::*;
use puzzle_base::Rng;
use puzzle_bridgit::{Board, Direction, Game, MoveError, Side, Size, Square};

use crate::{game, random_game, shuffled_cells, size};

#[test]
fn sizes_run_from_2_to_100() {
    assert_eq!([2, 5, 100].map(|n| size(n).cell_count()), [5, 41, 19_801]);
    for bad in ["0", "1", "101", "261", "1000000000", "-5", "five", ""] {
        assert!(bad.parse::<Size>().is_err(), "{bad}");
    }
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let mut game = game(2, &[1, 2, 4]);
    assert_eq!(game.play(5), Err(MoveError::GameOver { cell: 5, winner: Side::Down }));
    game.undo();
    let before = game.clone();
    assert_eq!(game.play(2), Err(MoveError::Taken { cell: 2, owner: Side::Across }));
    for cell in [0, 6, 65_537, usize::MAX] {
        assert_eq!(game.play(cell), Err(MoveError::OffBoard { cell, size: size(2) }));
    }
    assert_eq!((&game, game.board()), (&before, before.board()));
    assert_eq!(game.redo(), Some(4));
    assert_eq!(game.board().legal_moves().count(), 0);
}

#[test]
fn the_bridge_is_the_shortest_and_runs_from_shore_to_shore() {
    let board = Board::from_cells(size(3), &[1, 2, 4, 7, 10, 13], &[], Side::Down).unwrap();
    assert_eq!(board.bridge(), Some(vec![2, 7, 10, 13]));
    assert_eq!(game(3, &[1, 8, 2, 6, 3, 7]).board().bridge(), Some(vec![6, 7, 8]));
    assert_eq!(game(3, &[1]).board().bridge(), None);
}

#[test]
fn the_grid_has_each_cell_in_reading_order_between_its_piers() {
    for size in [2, 3, 5, 100].map(size) {
        let width = size.grid_width();
        let places = (0..=width).flat_map(|row| (0..=width).map(move |column| (row, column)));
        let cells = places.filter_map(|(row, column)| match size.square(row, column)? {
            Square::Cell(cell) => Some((cell, Some((row, column)))),
            _ => None,
        });
        assert!(cells.eq(size.cells().map(|cell| (cell, size.place(cell)))));
        for (cell, side) in size.cells().flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
            for (row, column) in size.joins(cell, side).unwrap() {
                let square = size.square(row, column).unwrap();
                assert!([Square::Pier(side), Square::Shore(side)].contains(&square));
            }
        }
    }
}

#[test]
fn a_cursor_stays_on_the_board() {
    let around = |cell| Direction::ALL.map(|direction| size(5).neighbour(cell, direction));
    assert_eq!(around(1), [None, Some(6), None, Some(2)]);
    assert_eq!(around(6), [Some(1), Some(10), None, Some(7)]);
    assert_eq!(around(9), [Some(4), Some(13), Some(8), None]);
    assert_eq!(around(21), [Some(17), Some(26), Some(20), Some(22)]);
    assert_eq!(around(41), [Some(36), None, Some(40), None]);
    assert_eq!([around(0), around(42)], [[None; 4]; 2]);
}

proptest! {
    #[test]
    fn a_full_board_has_exactly_one_winner(n in 2..20_usize, seed: u64) {
        let cells = shuffled_cells(size(n), &mut Rng::from_seed(seed));
        let (down, across) = cells.split_at(cells.len() / 2);
        let winner = |down, across| Board::from_cells(size(n), down, across, Side::Down).unwrap().winner();
        let alone = [winner(down, &[]), winner(&[], across)];
        prop_assert_eq!(alone.iter().flatten().count(), 1);
        prop_assert_eq!(winner(down, across), alone[0].or(alone[1]));
    }

    #[test]
    fn undo_and_redo_restore_the_position_and_its_analysis(n in 2..9_usize, seed: u64) {
        let played = random_game(size(n), 0, &mut Rng::from_seed(seed));
        let moves = played.history().played();
        let mut game = Game::from_moves(played.start().clone(), moves)?;
        let view = |game: &Game| (game.board().clone(), game.winning_moves(), game.best_move());
        for (count, &cell) in moves.iter().enumerate().rev() {
            prop_assert_eq!(game.undo(), Some(cell));
            let fresh = Game::from_moves(played.start().clone(), &moves[..count])?;
            prop_assert_eq!(view(&game), view(&fresh));
        }
        prop_assert_eq!(game.undo(), None);
        while game.redo().is_some() {}
        prop_assert_eq!(view(&game), view(&played));
    }
}
