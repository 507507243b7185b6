//! Prints the report, on a platform that has a standard output.

fn main() {
    print!("{}", puzzle_platforms::report());
}
