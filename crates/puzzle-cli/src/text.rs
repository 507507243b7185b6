//! Measuring and wrapping text.

use ratatui_core::text::Span;

pub(crate) fn width_of(text: &str) -> i32 {
    Span::raw(text).width() as i32
}

/// `text` in lines of at most `width` columns. Only a word that is longer than a line is split.
pub(crate) fn wrap(text: &str, width: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            if !line.is_empty() && width_of(&line) + 1 + width_of(word) > width {
                lines.push(std::mem::take(&mut line));
            } else if !line.is_empty() {
                line.push(' ');
            }
            for symbol in word.chars() {
                if width_of(&line) + width_of(symbol.encode_utf8(&mut [0; 4])) > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(symbol);
            }
        }
        lines.push(line);
    }
    lines
}
