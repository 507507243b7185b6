//! Runs the `console` examples of the manual, in which `...` stands for any text.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

#[test]
fn the_console_examples_print_what_they_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    let (mut count, mut wrong) = (0, Vec::new());
    for page in pages.chain([root.join("README.md")]) {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = run(command, folder.path());
            if !matches(&trimmed(shown), &trimmed(&printed)) {
                wrong.push(format!("{}: {command}\n{printed}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 10 && wrong.is_empty(), "of {count} examples:\n{}", wrong.join("\n"));
}

fn run(command: &str, folder: &Path) -> String {
    let script = format!("puzzles() {{ \"$PUZZLES\" \"$@\"; }}; exec 2>&1; {command}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).current_dir(folder).stdin(Stdio::null());
    shell.env("PUZZLES", env!("CARGO_BIN_EXE_puzzles")).env("PUZZLES_CACHE_DIR", folder);
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

fn trimmed(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

fn matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return shown == printed };
    printed.strip_prefix(start).is_some_and(|printed| {
        (0..=printed.len())
            .any(|skipped| printed.get(skipped..).is_some_and(|end| matches(rest, end)))
    })
}
