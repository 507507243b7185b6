use puzzle_base::Rng;
use puzzle_bridgit::{Board, Game, Player, PlayerError, Side};

use crate::{after, game, random_game, shuffled_cells, size};

fn choice(player: Player, game: &Game) -> Result<usize, PlayerError> {
    player.choose(game, &mut Rng::from_seed(0))
}

/// Plays to the end, with the first of `players` to move.
fn play_out(mut game: Game, players: [Player; 2], seed: u64) -> Game {
    let mut rng = Rng::from_seed(seed);
    for player in players.into_iter().cycle() {
        let Ok(cell) = player.choose(&game, &mut rng) else { break };
        game.play(cell).unwrap();
    }
    game
}

fn wins_in_one(board: &Board, side: Side) -> Vec<usize> {
    let [down, across] = Side::ALL.map(|side| board.cells_of(side).collect::<Vec<_>>());
    let board = Board::from_cells(board.size(), &down, &across, side).unwrap();
    board.legal_moves().filter(|&cell| after(&board, cell).is_finished()).collect()
}

/// Unfinished positions of sizes 3 to 6, early and late.
fn positions() -> impl Iterator<Item = Game> {
    let mut rng = Rng::from_seed(3);
    let games = (0..1200).map(move |index| {
        let size = size(3 + index % 4);
        random_game(size, rng.below(size.cell_count()), &mut rng)
    });
    games.filter(|game| !game.board().is_finished())
}

#[test]
fn classic_replies_as_the_mk_54_does() {
    assert_eq!(choice(Player::Classic, &Game::default()), Ok(1));
    for n in 2..=41 {
        let reply = match n % 10 {
            0 => n + 1,
            1 => n - 1,
            2..=5 => n + 4,
            _ => n - 4,
        };
        assert_eq!(choice(Player::Classic, &game(5, &[1, n])), Ok(reply));
    }
}

#[test]
fn classic_wins_every_split_of_its_pairs() {
    /// How many of the ways to split `pairs` end in a win.
    fn wins(game: &mut Game, pairs: &[[usize; 2]]) -> u32 {
        let (Some((pair, rest)), None) = (pairs.split_first(), game.board().winner()) else {
            return u32::from(game.board().winner() == Some(Side::Down)) << pairs.len();
        };
        let split = pair.map(|cell| {
            game.play(cell).unwrap();
            game.play(choice(Player::Classic, game).unwrap()).unwrap();
            let wins = wins(game, rest);
            game.undo().and(game.undo()).unwrap();
            wins
        });
        split.iter().sum()
    }
    let pair = |cell| [cell, size(5).partner(cell, Side::Down).unwrap()];
    let pairs: Vec<_> = (2..=41).map(pair).filter(|[one, other]| one < other).collect();
    assert_eq!(wins(&mut game(5, &[1]), &pairs), 1 << 20);
}

#[test]
fn classic_wins_seeded_games_at_every_size_on_either_side() {
    let mut rng = Rng::from_seed(5);
    for (size, first) in (2..=30).flat_map(|n| Side::ALL.map(|first| (size(n), first))) {
        let mut game = Game::new(size, first);
        let mut cells = shuffled_cells(size, &mut rng).into_iter();
        while let Ok(cell) = choice(Player::Classic, &game) {
            game.play(cell).unwrap();
            cells.find(|&cell| game.play(cell).is_ok());
        }
        assert_eq!(game.board().winner(), Some(first));
    }
}

#[test]
fn classic_refuses_what_its_strategy_did_not_reach() {
    for moves in [&[1][..], &[2, 3], &[2, 1], &[1, 2, 7, 10], &[1, 2, 6], &[1, 2, 3, 6], &[2, 6]] {
        assert_eq!(choice(Player::Classic, &game(5, moves)), Err(PlayerError::OffStrategy));
    }
    let set_up = |down: &[usize], across: &[usize]| {
        let board = Board::from_cells(size(5), down, across, Side::Down).unwrap();
        choice(Player::Classic, &board.into())
    };
    assert_eq!(set_up(&[1, 6], &[2, 10]), Ok(11));
    assert_eq!(set_up(&[1, 6], &[]), Err(PlayerError::OffStrategy));
    assert_eq!(set_up(&[6], &[2]), Err(PlayerError::OffStrategy));
}

#[test]
fn every_player_refuses_a_finished_game() {
    for &player in Player::ALL {
        assert_eq!(player.name().parse(), Ok(player));
        assert_eq!(choice(player, &game(2, &[1, 2, 4])), Err(PlayerError::GameOver(Side::Down)));
    }
}

#[test]
fn players_take_a_win_and_block_a_loss() {
    for game in positions() {
        let side = game.board().to_move();
        let threats = [side, side.opponent()].map(|side| wins_in_one(game.board(), side));
        let Some(urgent) = threats.iter().find(|cells| !cells.is_empty()) else { continue };
        for player in [Player::Perfect, Player::Shannon, Player::Easy] {
            assert!(urgent.contains(&choice(player, &game).unwrap()), "{player} in {game:?}");
        }
    }
}

#[test]
fn perfect_keeps_a_win_or_leaves_the_fewest_winning_replies() {
    for game in positions() {
        let (board, best) = (game.board(), game.best_move().unwrap());
        if game.forced_winner() == board.to_move() {
            assert!(game.winning_moves().contains(&best), "{game:?}");
        } else if wins_in_one(board, board.to_move().opponent()).is_empty() {
            let replies = |cell| Game::from(after(board, cell)).winning_moves().len();
            assert_eq!(Some(replies(best)), board.legal_moves().map(replies).min(), "{game:?}");
        }
    }
}

#[test]
fn perfect_takes_a_win_in_two() {
    for game in positions() {
        let (board, side) = (game.board(), game.board().to_move());
        let is_quick = |cell| {
            let next = after(board, cell);
            next.is_finished()
                || wins_in_one(&next, side).len() > 1
                    && wins_in_one(&next, side.opponent()).is_empty()
        };
        if board.legal_moves().any(is_quick) {
            assert!(is_quick(game.best_move().unwrap()), "{game:?}");
        }
    }
}

#[test]
fn perfect_beats_everybody_when_it_starts_and_wins_after_a_blunder() {
    for size in (2..=9).map(size) {
        for opponent in [Player::Perfect, Player::Shannon, Player::Easy] {
            let game = play_out(Game::new(size, Side::Across), [Player::Perfect, opponent], 1);
            assert_eq!((game.board().winner(), game.review()), (Some(Side::Across), vec![]));
        }
        let game = play_out(Game::new(size, Side::Down), [Player::Easy, Player::Perfect], 1);
        let blunders = usize::from(game.board().winner() == Some(Side::Across));
        assert_eq!(game.review().len(), blunders);
    }
}

#[test]
fn shannon_is_strong_but_can_be_beaten() {
    let wins = (0..40).filter(|&seed| {
        let game = play_out(Game::default(), [Player::Easy, Player::Shannon], seed);
        game.board().winner() == Some(Side::Across)
    });
    assert!(wins.count() >= 30, "it should mostly win, even moving second");
    let throws_a_win_away = |game: Game| {
        let winning = game.winning_moves();
        !winning.is_empty() && !winning.contains(&choice(Player::Shannon, &game).unwrap())
    };
    assert!(positions().any(throws_a_win_away));
}

#[test]
fn easy_follows_its_seed() {
    let moves = |seed| play_out(Game::default(), [Player::Easy; 2], seed);
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}
