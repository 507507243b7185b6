//! `puzzles cube show`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use puzzle_core::Threads;
use puzzle_core::cube::{Drawing, Scheme, View};

use super::source::{self, Given, Source};
use crate::answer::{Answer, Exit, Failure};
use crate::choices::offering;
use crate::inputs::Inputs;
use crate::svg;

const HOW_FACES_ARE_SEEN: &str = "\
Stickers go face by face in the order top, right, front, bottom, left, back (U R F D L B), and each
face row by row, as the net shows it. Look straight at each face:
  left, front, right, back   turn the cube about its upright axis, with the top face on top
  top                        tip the cube towards you, so that the front face is below it
  bottom                     tip the cube away from you, so that the front face is above it";

#[derive(Debug, Args)]
#[command(after_help = HOW_FACES_ARE_SEEN)]
pub(crate) struct Show {
    /// Stickers or a scramble
    cube: Vec<String>,
    /// Also draw the cube in this SVG file; - prints the SVG in place of the net
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// What the SVG shows; corners is two views of three faces [default: net]
    #[arg(long, requires = "svg", value_parser = offering::<View>(View::ALL.iter().map(|view| view.name())))]
    view: Option<View>,
    /// Draw in these colours: top and front, as in white-green (the default) or white-red, or six
    /// letters for the faces U R F D L B, as in WRGYOB
    #[arg(long)]
    scheme: Option<Scheme>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    inputs: Inputs,
}

impl Show {
    pub(crate) fn run(&self) -> Exit {
        let has_saved = AtomicBool::new(false);
        self.source.answer(&self.inputs, &self.cube, Threads::ONE, |given| {
            let drawing = self.drawing(given);
            let mut answer =
                Answer::new(drawing.ansi().to_string(), source::state_json(given.cube()));
            answer.json["net"] = drawing.to_string().into();
            if let Some(path) = &self.svg {
                if path != Path::new("-") && has_saved.swap(true, Ordering::Relaxed) {
                    let message = "an SVG file holds one cube, the first; --svg - prints them all";
                    return Err(Failure::new("too_many_cubes", message));
                }
                let picture = drawing.svg(self.view.unwrap_or_default()).to_string();
                svg::deliver(picture, path, &mut answer)?;
            }
            Ok(given.annotate(answer))
        })
    }

    fn drawing(&self, given: &Given) -> Drawing {
        let scheme =
            given.scheme(self.scheme).unwrap_or(Scheme::default().regrip(given.input.grip()));
        // The letters carry a scheme that was asked for to where there is no colour.
        let relettered = self.scheme.map(|_| given.stickers.with_key(scheme.key()));
        let stickers = relettered.as_ref().unwrap_or(&given.stickers);
        Drawing::new(stickers).scheme(scheme).marked(given.filled)
    }
}
