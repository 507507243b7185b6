use std::f32::consts::PI;

use ratatui_core::layout::Rect;
use ratatui_core::style::Color;

use crate::play::drawing::palette::{ACCENT, BACKGROUND, BRIGHT, GOLD, LINE, MUTED, TEXT};
use crate::play::drawing::{ColourMode, PaletteColour, Surface};

/// The colours from the smallest number to the largest, so that a sorted list is a gradient.
const GRADIENT: [PaletteColour; 5] = [
    PaletteColour::new(0x3d_c9f0, Color::LightCyan),
    PaletteColour::new(0x5f_7bf5, Color::LightBlue),
    PaletteColour::new(0xb4_5cf0, Color::LightMagenta),
    PaletteColour::new(0xf5_5f8c, Color::LightRed),
    PaletteColour::new(0xff_b454, Color::LightYellow),
];
const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const MAX_PITCH: i32 = 10;
/// The rows under the bars: the numbers, the bracket and the counts.
const LABEL_ROWS: i32 = 3;

pub(in crate::play) struct BarChart<'a> {
    pub(in crate::play) numbers: &'a [u16],
    /// How many are about to be reversed, or 0.
    pub(in crate::play) chosen: usize,
    /// How many were just reversed, and the fraction of the animation that remains.
    pub(in crate::play) flip: Option<(usize, f32)>,
}

impl BarChart<'_> {
    /// Scrolls to the last chosen bar. Gives the column of each count that is in view.
    pub(super) fn draw(&self, scroll: &mut usize, surface: &mut Surface<'_>) -> Vec<(Rect, usize)> {
        let (colour_mode, size) = (surface.colour_mode, self.numbers.len());
        let digits = size.ilog10() as i32 + 1;
        let pitch = (surface.width() / size as i32).clamp(digits + 1, MAX_PITCH);
        let shown = size.min((surface.width() / pitch).max(1) as usize);
        let focus = self.flip.map_or(self.chosen, |_| self.chosen.max(1));
        if focus > 0 {
            *scroll = (*scroll).clamp(focus.saturating_sub(shown), focus - 1);
        }
        *scroll = (*scroll).min(size - shown);
        let thickness = pitch - 1 - i32::from(pitch > 7);
        let margin = (surface.width() - shown as i32 * pitch + pitch - thickness) / 2;
        let x_of = |place: f32| margin + ((place - *scroll as f32) * pitch as f32).round() as i32;
        let baseline = surface.height() - LABEL_ROWS;

        let mut window = surface.part(0, 0, x_of((*scroll + shown) as f32), surface.height());
        // The tallest first, so that bars which cross each other all stay in sight.
        let mut order: Vec<usize> = (0..size).collect();
        order.sort_unstable_by_key(|&place| std::cmp::Reverse(self.numbers[place]));
        for place in order {
            let (x, number) = (x_of(self.position(place)), self.numbers[place]);
            if (margin..window.width()).contains(&x) {
                self.draw_bar(place, &mut window.part(x, 0, thickness, baseline));
                let style =
                    colour_mode.fg(if self.is_dimmed(place) { TEXT } else { BRIGHT }).bold();
                window.part(x, baseline, thickness, 1).centred(0, &number.to_string(), style);
            }
        }

        let bracket = self.flip.filter(|_| self.chosen == 0).map_or(self.chosen, |flip| flip.0);
        let (start, end) = (x_of(0.0), x_of(bracket as f32 - 1.0) + thickness - 1);
        for x in margin..x_of((*scroll + shown - 1) as f32) + thickness {
            let (symbol, colour) = match x {
                _ if x > end => {
                    (if colour_mode == ColourMode::Monochrome { ' ' } else { '─' }, LINE)
                }
                _ if x == start => ('┗', GOLD),
                _ if x == end => ('┛', GOLD),
                _ => ('━', GOLD),
            };
            surface.put(x, baseline + 1, symbol, colour_mode.fg(colour));
        }
        if shown < size {
            let range = format!("← {} to {} of {size} →", *scroll + 1, *scroll + shown);
            surface.centred(0, &range, colour_mode.fg_on(ACCENT, BACKGROUND));
        }
        let column = |count: usize| {
            let x = x_of(count as f32 - 1.0);
            let style =
                if count == bracket { colour_mode.fg(GOLD).bold() } else { colour_mode.fg(MUTED) };
            surface.part(x, baseline + 2, thickness, 1).centred(0, &count.to_string(), style);
            (surface.rect(x, 0, pitch, surface.height()), count)
        };
        (*scroll + 1..=*scroll + shown).map(column).collect()
    }

    /// The bars alone.
    pub(in crate::play) fn draw_thumbnail(&self, surface: &mut Surface<'_>) {
        let count = self.numbers.len() as i32;
        let pitch = surface.width() / count;
        let margin = (surface.width() - count * pitch + 1) / 2;
        for place in 0..count {
            let mut column = surface.part(margin + place * pitch, 0, pitch - 1, surface.height());
            self.draw_bar(place as usize, &mut column);
        }
    }

    /// The position during the animation of the bar that ends at `place`.
    fn position(&self, place: usize) -> f32 {
        match self.flip {
            Some((count, left)) if place < count => {
                let middle = (count - 1) as f32 / 2.0;
                middle + (place as f32 - middle) * (PI * left).cos()
            }
            _ => place as f32,
        }
    }

    fn is_dimmed(&self, place: usize) -> bool {
        (1..=place).contains(&self.chosen)
    }

    fn draw_bar(&self, place: usize, column: &mut Surface<'_>) {
        let (colour_mode, size, number) =
            (column.colour_mode, self.numbers.len(), usize::from(self.numbers[place]));
        let along = (number - 1) as f32 / (size - 1).max(1) as f32 * (GRADIENT.len() - 1) as f32;
        let (near, far) = (GRADIENT[along as usize], GRADIENT[along.ceil() as usize]);
        let colour = near.blend(far, along.fract());
        let colour = if self.is_dimmed(place) { colour.blend(BACKGROUND, 0.45) } else { colour };
        let eighths = (number * 8 * column.height() as usize).div_ceil(size);
        for row in 0..eighths.div_ceil(8) {
            let area = column.rect(0, column.height() - 1 - row as i32, column.width(), 1);
            match (eighths - 8 * row).min(8) {
                8 if colour_mode != ColourMode::Monochrome => {
                    column.fill(area, ' ', colour_mode.fg_on(colour, colour));
                }
                part => column.fill(area, EIGHTHS[part - 1], colour_mode.fg(colour)),
            }
        }
    }
}
