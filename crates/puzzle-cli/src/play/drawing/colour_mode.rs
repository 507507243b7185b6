use ratatui_core::style::{Color, Style};

use super::palette::{PaletteColour, SHADOW};

/// The colours that the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourMode {
    TrueColour,
    Indexed,
    Basic,
    Monochrome,
}

impl ColourMode {
    pub(crate) fn detect() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") {
            Self::Monochrome
        } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit") || cfg!(windows) {
            Self::TrueColour
        } else if term.contains("256") || term.contains("direct") {
            Self::Indexed
        } else {
            Self::Basic
        }
    }

    /// Whether colours alone may fail to tell things apart.
    pub(crate) fn needs_letters(self) -> bool {
        matches!(self, Self::Basic | Self::Monochrome)
    }

    pub(crate) fn colour(self, colour: PaletteColour) -> Color {
        match self {
            Self::TrueColour => Color::Rgb(colour.rgb[0], colour.rgb[1], colour.rgb[2]),
            Self::Indexed => Color::Indexed(colour.indexed()),
            Self::Basic => colour.basic,
            Self::Monochrome => Color::Reset,
        }
    }

    pub(crate) fn fg(self, colour: PaletteColour) -> Style {
        Style::new().fg(self.colour(colour))
    }

    pub(crate) fn fg_on(self, colour: PaletteColour, background: PaletteColour) -> Style {
        self.fg(colour).bg(self.colour(background))
    }

    /// Dark text on `background`, or reverse video if there are no colours.
    pub(crate) fn highlight(self, background: PaletteColour) -> Style {
        if self == Self::Monochrome {
            Style::new().reversed()
        } else {
            self.fg_on(SHADOW, background)
        }
    }
}
