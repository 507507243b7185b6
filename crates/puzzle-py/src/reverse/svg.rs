//! Draws a stack for a notebook, with a bar for each number.

use std::fmt::Write;

/// The most bars that have room for their numbers.
const MAX_LABELLED_BARS: usize = 40;

pub(super) fn bar_chart(numbers: &[u16]) -> String {
    let size = numbers.len();
    let width = size.min(MAX_LABELLED_BARS) * 22;
    let step = width as f64 / size as f64;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="120" viewBox="0 0 {width} 120" font-family="sans-serif" font-size="12" text-anchor="middle" fill="gray">"#
    );
    for (place, &number) in numbers.iter().enumerate() {
        let (left, height) = (place as f64 * step, 100.0 * f64::from(number) / size as f64);
        let (top, bar) = (100.0 - height, step * 0.9);
        let fill = if usize::from(number) == place + 1 { "seagreen" } else { "steelblue" };
        let _ = write!(
            svg,
            r#"<rect x="{left:.2}" y="{top:.2}" width="{bar:.2}" height="{height:.2}" fill="{fill}"/>"#
        );
        if size <= MAX_LABELLED_BARS {
            let _ = write!(svg, r#"<text x="{:.2}" y="115">{number}</text>"#, left + bar / 2.0);
        }
    }
    svg + "</svg>"
}
