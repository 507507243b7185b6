use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Run, Workdir};

#[test]
fn a_robot_can_hold_the_pipe_open() {
    let workdir = Workdir::new();
    let mut child =
        workdir.command("cube solve --file -", &[]).stdin(Stdio::piped()).spawn().unwrap();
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
    let workdir = Workdir::new();
    let mut child = workdir.command("cube scramble --count 1000000000", &[]).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}
