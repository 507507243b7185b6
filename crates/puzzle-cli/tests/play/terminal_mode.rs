use rustix::process::Signal;
use vt100::Color;

use super::pty_session::PtySession;

const ESC: &str = "\x1b";

#[test]
fn the_menu_opens_each_game_and_comes_back() {
    let mut session = PtySession::start(&[], &[]);
    for (key, words) in
        [("\r", "Computer solves"), ("r", "Reverse how many?"), ("3", "Classic took 1")]
    {
        session.sees("P  U  Z  Z  L  E  S").send(key).sees(words).send(ESC);
    }
    session.sees("P  U  Z  Z  L  E  S").send(ESC).ends_with(0);
}

#[test]
fn the_cube_is_turned_saved_solved_and_restored() {
    let mut session = PtySession::start(&["cube", "play"], &[]);
    // Left, up, Home, End and Delete.
    session.sees("You play").send("p\x1b[D\x1b[A\x1b[H\x1b[F\x1b[3~").sees("Took back B.");
    session.send("smine\r").sees("Saved mine.SAV").send("wmoves\r").sees("Saved moves.SOL");
    session.send(ESC).sees("Computer solves").send("co").sees("Yes or no");
    session.send("ysteps\r++ ").sees("Solved in 3 moves").send(ESC).sees("Computer solves");
    session.send("omine\r").sees("Restored mine").send(ESC).ends_with(0);
    let read = |name| std::fs::read_to_string(session.folder.path().join(name)).unwrap();
    assert!(read("mine.SAV").contains(r#""moves": "L U F""#));
    assert!(read("moves.SOL").ends_with("top face clockwise\nTurn front face clockwise\n"));
    assert!(read("steps.SOL").ends_with("Turn left face counterclockwise\n"));
}

#[test]
fn reverse_is_won_by_key_and_mouse_across_resizes() {
    let mut session = PtySession::start(&["reverse", "play", "234516789"], &[]);
    session.sees("Reverse how many?").send("4\r").sees("So far: 4");
    session.resize(30, 8).sees("Please make");
    session
        .resize(140, 45)
        .until(|screen| screen.lines().nth(42).is_some_and(|line| line.contains("how many")));
    session
        .resize(80, 24)
        .until(|screen| screen.lines().nth(21).is_some_and(|line| line.contains("how many")));
    session.click(26, 10).sees("You won in 2 moves").sees("Optimum");
    session.send(ESC).sees("Yes or no").send("y").ends_with(0);
}

#[test]
fn classic_wins_bridgit() {
    let mut session = PtySession::start(&["bridgit", "play"], &[]);
    session.sees("Classic took 1.");
    for (reply, cell) in [(10, 11), (19, 15), (28, 24), (37, 33)] {
        session.send(&format!("{cell}\r")).sees(&format!("Classic took {reply}."));
    }
    session.sees("Classic wins").send("qy").ends_with(0);
}

#[test]
fn an_interrupt_restores_the_terminal() {
    PtySession::start(&["cube", "play"], &[]).sees("You play").send("pr\x03").ends_with(130);
    for signal in [Signal::INT, Signal::TERM] {
        PtySession::start(&[], &[]).sees("REVERSE").signal(signal).dies_of(signal);
    }
}

#[test]
fn only_the_terminals_colours_are_used() {
    let is_plain: fn(Color) -> bool = |colour| colour == Color::Default;
    let is_basic: fn(Color) -> bool = |colour| matches!(colour, Color::Default | Color::Idx(..16));
    for (variable, is_allowed) in [(("NO_COLOR", "1"), is_plain), (("TERM", "xterm"), is_basic)] {
        let mut session = PtySession::start(&["cube", "play"], &[variable]);
        let screen = session.sees("from below, behind").parser.screen();
        let cells = (0..20).flat_map(|row| (0..52).map(move |column| screen.cell(row, column)));
        let cells: Vec<_> = cells.flatten().collect();
        assert!(cells.iter().all(|cell| is_allowed(cell.fgcolor()) && is_allowed(cell.bgcolor())));
        assert_eq!(cells.iter().filter(|cell| cell.contents() == "O").count(), 9);
    }
}
