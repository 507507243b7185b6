use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::{Home, RANDOM, Run, solves};

#[test]
fn a_robot_can_hold_the_pipe_open() {
    let home = Home::new();
    let mut child = home.command("cube solve --file -", &[]).stdin(Stdio::piped()).spawn().unwrap();
    let (mut pipe, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (cube, answer) in [("R", "R'"), ("U2 F", "F' U2"), ("D'", "D")] {
        writeln!(pipe, "{cube}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(pipe);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let home = Home::new();
    let mut child = home.command("cube scramble --count 1000000000", &[]).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
#[cfg(unix)]
fn an_interrupted_search_prints_its_best() {
    let home = Home::new();
    let mut child =
        home.command("cube solve --time 1h --file -", &[]).stdin(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // Once the first is answered the handler is set, and the second is next in line.
    write!(child.stdin.take().unwrap(), "R\n{RANDOM}\n").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "R'");
    std::thread::sleep(std::time::Duration::from_secs(1));
    super::interrupt(&child);
    assert!(solves(RANDOM, &answers.next().unwrap().unwrap()));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
