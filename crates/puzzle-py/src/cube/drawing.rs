//! Pictures and their colours.

use puzzle_core::cube::{self, Face, StickerSet, View};
use pyo3::prelude::*;

use super::moves::Grip;
use crate::arguments::{Named, Number, named};
use crate::errors::refusal;
use crate::objects::{Object, Recipe, by_class, quoted};

/// A picture of some stickers. It prints as a net, and shows itself in a notebook.
#[pyclass(module = "puzzles.cube", frozen)]
pub(crate) struct Drawing(cube::Drawing);

impl Drawing {
    pub(super) fn of(
        stickers: &cube::Stickers,
        scheme: Option<Object<'_>>,
        marked: Option<Object<'_>>,
    ) -> PyResult<Self> {
        let mut drawing = cube::Drawing::new(stickers);
        if let Some(scheme) = scheme {
            drawing = drawing.scheme(read_scheme(&scheme)?);
        }
        if let Some(marked) = marked {
            let marked: Vec<usize> = Number::option("a marked sticker").read_all(&marked)?;
            let count = stickers.symbols().len();
            if let Some(index) = marked.iter().find(|&&index| index >= count) {
                let message = format!("cannot mark sticker {index}: use 0 to {}", count - 1);
                return Err(refusal("OptionError", "out_of_range", message));
            }
            drawing = drawing.marked(StickerSet::from_iter(marked));
        }
        Ok(Self(drawing))
    }
}

#[pymethods]
impl Drawing {
    /// The net with the escape codes that colour it on a terminal.
    fn ansi(&self) -> String {
        self.0.ansi().to_string()
    }

    /// An SVG document.
    #[pyo3(signature = (*, view=Named(View::Net)), text_signature = "($self, *, view='net')")]
    fn svg(&self, view: Named<View>) -> String {
        self.0.svg(view.0).to_string()
    }

    fn _repr_svg_(&self) -> String {
        self.svg(Named(View::default()))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        self.__str__()
    }
}

/// The colour of each face: a top and a front such as `white-green`, or six letters.
#[pyclass(module = "puzzles.cube", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Scheme(pub(super) cube::Scheme);

/// A `Scheme` or its text.
pub(super) fn read_scheme(given: &Object<'_>) -> PyResult<cube::Scheme> {
    given.cast::<Scheme>().map_or_else(|_| named(given), |scheme| Ok(scheme.get().0))
}

#[pymethods]
impl Scheme {
    #[new]
    #[pyo3(signature = (text=None))]
    fn new(text: Option<Named<cube::Scheme>>) -> Self {
        Self(text.map(|scheme| scheme.0).unwrap_or_default())
    }

    /// The colour of `face`.
    fn colour<'py>(&self, py: Python<'py>, face: Named<Face>) -> PyResult<Object<'py>> {
        make!(py, "puzzles.cube", "Colour", self.0.colour(face.0).name())
    }

    /// The red, green and blue parts of the colour of `face`.
    fn rgb(&self, face: Named<Face>) -> (u8, u8, u8) {
        self.0.colour(face.0).rgb().into()
    }

    /// The colours of the same cube, held another way.
    fn regrip(&self, grip: &Grip) -> Self {
        Self(self.0.regrip(grip.0))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Scheme({})", quoted(py, self.0)?))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Recipe<'py, (String,)> {
        by_class(this, (this.get().__str__(),))
    }
}
