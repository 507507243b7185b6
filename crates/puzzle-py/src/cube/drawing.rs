use puzzle_core::cube::{self, StickerSet, View};
use pyo3::prelude::*;

use super::scheme::read_scheme;
use crate::arguments::{IntArgument, Parsed};
use crate::errors::new_exception;
use crate::pyo3_helpers::Object;

/// A picture of some stickers. It prints as a net, and shows itself in a notebook.
#[pyclass(module = "puzzles.cube", frozen)]
pub(crate) struct Drawing(pub(super) cube::Drawing);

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
            let marked: Vec<usize> = IntArgument::option("a marked sticker").read_all(&marked)?;
            let count = stickers.symbols().len();
            if let Some(index) = marked.iter().find(|&&index| index >= count) {
                let message = format!("cannot mark sticker {index}: use 0 to {}", count - 1);
                return Err(new_exception("OptionError", "out_of_range", message));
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
    #[pyo3(signature = (*, view=Parsed(View::Net)), text_signature = "($self, *, view='net')")]
    fn svg(&self, view: Parsed<View>) -> String {
        self.0.svg(view.0).to_string()
    }

    fn _repr_svg_(&self) -> String {
        self.svg(Parsed(View::default()))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        self.__str__()
    }
}
