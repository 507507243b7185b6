//! The palette, and what each kind of terminal makes of it.

use ratatui::style::{Color, Style};

pub(crate) const PAPER: Ink = Ink::new(0x1b_1f2b, Color::Black);
pub(crate) const SHADOW: Ink = Ink::new(0x06_070a, Color::Black);
pub(crate) const TEXT: Ink = Ink::new(0xd8_dee9, Color::Gray);
pub(crate) const BRIGHT: Ink = Ink::new(0xff_ffff, Color::White);
pub(crate) const MUTED: Ink = Ink::new(0x8b_94ab, Color::Gray);
pub(crate) const LINE: Ink = Ink::new(0x46_4e66, Color::DarkGray);
pub(crate) const ACCENT: Ink = Ink::new(0x6c_d4ff, Color::LightCyan);
pub(crate) const GOLD: Ink = Ink::new(0xff_d166, Color::LightYellow);
pub(crate) const GOOD: Ink = Ink::new(0x7e_e29a, Color::LightGreen);
pub(crate) const BAD: Ink = Ink::new(0xff_7b8a, Color::LightRed);

/// A colour, and its stand-in among the basic sixteen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink {
    pub(crate) rgb: [u8; 3],
    pub(crate) basic: Color,
}

impl Ink {
    pub(crate) const fn new(hex: u32, basic: Color) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self { rgb: [red, green, blue], basic }
    }

    /// This ink, `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        let mix = |part: usize| {
            f32::from(self.rgb[part]) * (1.0 - share) + f32::from(other.rgb[part]) * share
        };
        Self { rgb: [0, 1, 2].map(|part| mix(part).round() as u8), ..self }
    }

    /// The nearest in the 6x6x6 cube or the grey ramp of a terminal with 256 colours.
    fn indexed(self) -> u8 {
        let level = |part: u8| if part < 48 { 0 } else { (part.max(75) - 35) / 40 };
        let [red, green, blue] = self.rgb;
        let (low, high) = (red.min(green).min(blue), red.max(green).max(blue));
        if high - low < 36 && high < 240 {
            232 + (low.midpoint(high).saturating_sub(3) / 10).min(23)
        } else {
            16 + 36 * level(red) + 6 * level(green) + level(blue)
        }
    }
}

/// The colours that the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Full,
    Indexed,
    Basic,
    Plain,
}

impl Theme {
    pub(crate) fn detect() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") {
            Self::Plain
        } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit") || cfg!(windows) {
            Self::Full
        } else if term.contains("256") || term.contains("direct") {
            Self::Indexed
        } else {
            Self::Basic
        }
    }

    /// Whether colours alone may fail to tell things apart.
    pub(crate) fn needs_letters(self) -> bool {
        matches!(self, Self::Basic | Self::Plain)
    }

    pub(crate) fn colour(self, ink: Ink) -> Color {
        match self {
            Self::Full => Color::Rgb(ink.rgb[0], ink.rgb[1], ink.rgb[2]),
            Self::Indexed => Color::Indexed(ink.indexed()),
            Self::Basic => ink.basic,
            Self::Plain => Color::Reset,
        }
    }

    pub(crate) fn pen(self, ink: Ink) -> Style {
        Style::new().fg(self.colour(ink))
    }

    pub(crate) fn on(self, ink: Ink, paper: Ink) -> Style {
        self.pen(ink).bg(self.colour(paper))
    }

    /// Dark on a patch of `paper`, which stands out even with no colours.
    pub(crate) fn badge(self, paper: Ink) -> Style {
        if self == Self::Plain { Style::new().reversed() } else { self.on(SHADOW, paper) }
    }
}
