//! Ctrl-C, as a shell sees it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::SIGINT;

use crate::support::{RANDOM_CUBE, Workdir, solves};

/// Starts `command` on `input`, and waits for its first answer. By then the handler is set.
fn start(mut command: Command, input: &str) -> (Child, Lines<BufReader<ChildStdout>>) {
    // A child inherits an ignored signal, as in a background job, but not a handled one.
    signal_hook::flag::register(SIGINT, Arc::default()).unwrap();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    write!(child.stdin.as_ref().unwrap(), "{input}").unwrap();
    answers.next().unwrap().unwrap();
    (child, answers)
}

fn interrupt(child: &Child) {
    std::thread::sleep(Duration::from_secs(1));
    kill_process(Pid::from_child(child), Signal::INT).unwrap();
}

#[test]
fn an_interrupted_search_prints_its_best_and_dies_of_the_signal() {
    let workdir = Workdir::new();
    let command = workdir.command("cube solve --time 1h --file -", &[]);
    let (mut child, mut answers) = start(command, &format!("R\n{RANDOM_CUBE}\n"));
    drop(child.stdin.take());
    interrupt(&child);
    assert!(solves(RANDOM_CUBE, &answers.next().unwrap().unwrap()));
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

#[test]
fn a_command_that_waits_for_input_dies_of_the_signal() {
    let workdir = Workdir::new();
    let (mut child, _answers) = start(workdir.command("reverse solve --file -", &[]), "2 1\n");
    let _open = child.stdin.take();
    interrupt(&child);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

#[test]
fn a_command_whose_reader_is_gone_dies_of_the_signal() {
    let workdir = Workdir::new();
    let command = workdir.command("cube solve --time 1h --file -", &[]);
    let (mut child, answers) = start(command, &format!("R\n{RANDOM_CUBE}\n"));
    drop(answers);
    interrupt(&child);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let mut command = Command::new("sh");
    let script = r#"trap "" INT; exec "$0" reverse solve --file -"#;
    command.args(["-c", script, env!("CARGO_BIN_EXE_puzzles")]);
    let (mut child, mut answers) = start(command, "2 1\n");
    interrupt(&child);
    writeln!(child.stdin.take().unwrap(), "3 2 1").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "3");
    assert!(child.wait().unwrap().success());
}
