//! Where `--svg` puts a picture.

use std::fs;
use std::path::Path;

use crate::answer::{Answer, Failure};

/// Saves `svg` at `path` or, for `-`, makes it the text of `answer`.
pub(crate) fn deliver(svg: String, path: &Path, answer: &mut Answer) -> Result<(), Failure> {
    if path == Path::new("-") {
        answer.json["svg"] = svg.as_str().into();
        answer.text = svg;
        return Ok(());
    }
    let is_picture = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    if !is_picture && fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
        let message = format!("{} exists, and only an .svg file is replaced", path.display());
        return Err(Failure::new("file_exists", message));
    }
    fs::write(path, format!("{}\n", svg.trim_end()))
        .map_err(|error| Failure::new("io", format!("cannot write {}: {error}", path.display())))
}
