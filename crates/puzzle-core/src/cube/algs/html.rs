//! A sheet as one web page. All its text is our own, so nothing in it needs escaping.

use core::fmt::{self, Display, Formatter};

use super::sheet::{Algorithm, Row, Sheet};
use crate::Diagnostic;
use crate::cube::Moves;

const STYLE: &str = "\
:root { color-scheme: light dark; font-family: system-ui, sans-serif; }
body { margin: 2rem auto; max-width: 72rem; padding: 0 1rem; }
main { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(min(32rem, 100%), 1fr)); }
section { border: 1px solid #8886; border-radius: 0.5rem; break-inside: avoid; display: flex; gap: 1rem; padding: 0.75rem; }
svg { flex: none; height: 6rem; width: 6rem; }
h2 { font-size: 1rem; margin: 0 0 0.25rem; }
ol { margin: 0; padding-left: 1.5rem; }
li { margin: 0.15rem 0; word-spacing: 0.15em; }
li:first-child { font-weight: 600; }
p, small, .auf { color: #808080; font-weight: 400; }
small { white-space: nowrap; word-spacing: normal; }";

pub(super) struct Page<'a>(pub(super) &'a Sheet);

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Sheet { set, moves, rows } = self.0;
        let name = set.name().to_ascii_uppercase();
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(f, "<title>{name} in {moves}</title>\n<style>\n{STYLE}\n</style>")?;
        writeln!(f, "<h1>{name} in ⟨{moves}⟩</h1>")?;
        writeln!(
            f,
            "<p>Hold yellow on top and green in front. A turn in brackets only lines up the top.</p>"
        )?;
        writeln!(f, "<main>")?;
        rows.iter().try_for_each(|row| write_row(f, row))?;
        writeln!(f, "</main>\n</html>")
    }
}

fn write_row(f: &mut Formatter<'_>, Row { case, algorithms, error }: &Row) -> fmt::Result {
    writeln!(f, "<section>\n{}\n<div>\n<h2>{}</h2>", case.svg(), case.name())?;
    match error {
        Some(error) if error.kind() == "unreachable" => {
            writeln!(f, "<p>These moves cannot solve it.</p>")?;
        }
        Some(error) => writeln!(f, "<p>No algorithm: {error}.</p>")?,
        None => {
            writeln!(f, "<ol>")?;
            algorithms.iter().try_for_each(|algorithm| write_algorithm(f, algorithm))?;
            writeln!(f, "</ol>")?;
        }
    }
    writeln!(f, "</div>\n</section>")
}

fn write_algorithm(f: &mut Formatter<'_>, Algorithm { solution, ease }: &Algorithm) -> fmt::Result {
    let ([before, after], moves) = (solution.auf(), solution.moves());
    let counted = &moves[usize::from(before.is_some())..moves.len() - usize::from(after.is_some())];
    f.write_str("<li>")?;
    before.iter().try_for_each(|turn| write!(f, r#"<span class="auf">({turn})</span> "#))?;
    write!(f, "{}", counted.iter().collect::<Moves>())?;
    after.iter().try_for_each(|turn| write!(f, r#" <span class="auf">({turn})</span>"#))?;
    writeln!(f, " <small>{} moves, ease {ease}</small></li>", solution.length())
}
