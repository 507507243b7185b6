//! The games' colours.

use ratatui_core::style::Color;

pub(crate) const BACKGROUND: PaletteColour = PaletteColour::new(0x1b_1f2b, Color::Black);
pub(crate) const SHADOW: PaletteColour = PaletteColour::new(0x06_070a, Color::Black);
pub(crate) const TEXT: PaletteColour = PaletteColour::new(0xd8_dee9, Color::Gray);
pub(crate) const BRIGHT: PaletteColour = PaletteColour::new(0xff_ffff, Color::White);
pub(crate) const MUTED: PaletteColour = PaletteColour::new(0x8b_94ab, Color::Gray);
pub(crate) const LINE: PaletteColour = PaletteColour::new(0x46_4e66, Color::DarkGray);
pub(crate) const ACCENT: PaletteColour = PaletteColour::new(0x6c_d4ff, Color::LightCyan);
pub(crate) const GOLD: PaletteColour = PaletteColour::new(0xff_d166, Color::LightYellow);
pub(crate) const GOOD: PaletteColour = PaletteColour::new(0x7e_e29a, Color::LightGreen);
pub(crate) const BAD: PaletteColour = PaletteColour::new(0xff_7b8a, Color::LightRed);

/// A colour, and its fallback among the basic sixteen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PaletteColour {
    pub(crate) rgb: [u8; 3],
    pub(crate) basic: Color,
}

impl PaletteColour {
    pub(crate) const fn new(hex: u32, basic: Color) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self { rgb: [red, green, blue], basic }
    }

    /// This colour, mixed with the fraction `share` of `other`.
    pub(crate) fn blend(self, other: Self, share: f32) -> Self {
        let mix = |part: usize| {
            f32::from(self.rgb[part]) * (1.0 - share) + f32::from(other.rgb[part]) * share
        };
        Self { rgb: [0, 1, 2].map(|part| mix(part).round() as u8), ..self }
    }

    /// The nearest in the 6x6x6 cube or the grey ramp of a terminal with 256 colours.
    pub(super) fn indexed(self) -> u8 {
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
