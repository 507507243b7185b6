use alloc::format;
use alloc::string::String;

use crate::drawing::Scheme;
use crate::model::{Face, Grip};

/// What the user calls the colour of each face, as the cube is now held.
#[derive(Clone, Debug)]
pub struct ColourNames([String; 6]);

impl ColourNames {
    /// The names of the colours of `scheme`.
    pub fn of_scheme(scheme: Scheme) -> Self {
        Self(Face::ALL.map(|face| scheme.colour(face).name().into()))
    }

    /// The symbols of the faces U R F D L B in quotes, for stickers whose colours are not known.
    pub fn of_symbols(key: [char; 6]) -> Self {
        Self(key.map(|symbol| format!("{symbol:?}")))
    }

    pub(super) fn regrip(&self, grip: Grip) -> Self {
        let back = grip.inverse();
        Self(Face::ALL.map(|face| self.0[back.face(face) as usize].clone()))
    }

    /// `template`, with the colour of each face in place of its letter in braces, as in `{F}`.
    pub(super) fn fill(&self, template: &str) -> String {
        let name = |letter: &str| letter.parse().map_or("", |face: Face| &self.0[face as usize]);
        let parts = template.split(['{', '}']).enumerate();
        parts.map(|(index, part)| if index % 2 == 0 { part } else { name(part) }).collect()
    }
}
