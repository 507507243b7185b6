use alloc::string::{String, ToString};

use super::case_set::CaseSet;
use crate::drawing::{Drawing, Scheme};
use crate::model::{Cube, Face, Grip};
use crate::text::Stickers;

/// One case of a [`CaseSet`]. It stands for all that differ from it by turns of the top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub(super) set: CaseSet,
    pub(super) name: String,
    pub(super) cube: Cube,
}

impl Case {
    /// Its usual name, such as `Ja` or `OLL 27`. The numbers in F2L, COLL and ZBLL are our own.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A cube that shows it.
    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// The stickers of that cube, with `?` for those that do not matter.
    pub fn stickers(&self) -> Stickers {
        self.set.visible(self.cube)
    }

    /// A picture of it with yellow on top and green in front, as an SVG document.
    pub fn svg(&self) -> String {
        let upside_down = Grip::holding(Face::D, Face::F).unwrap_or_default();
        let drawing = Drawing::in_letters(self.stickers(), Scheme::WHITE_GREEN.regrip(upside_down));
        drawing.case_svg(self.set == CaseSet::F2l).to_string()
    }
}
