//! `puzzles cube show`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use puzzle_core::Threads;
use puzzle_core::cube::{Drawing, Scheme, View};

use super::format_state::state_json;
use super::input_args::CubeInputArgs;
use super::parsed_cube::ParsedCube;
use crate::choices::with_choices;
use crate::exit_status::ExitStatus;
use crate::input_args::InputArgs;
use crate::output::{Answer, Failure, svg_file};

const HOW_FACES_ARE_SEEN: &str = "\
Stickers go face by face in the order top, right, front, bottom, left, back (U R F D L B), and each
face row by row, as the net shows it. Look straight at each face:
  left, front, right, back   turn the cube about its upright axis, with the top face on top
  top                        tip the cube towards you, so that the front face is below it
  bottom                     tip the cube away from you, so that the front face is above it";

#[derive(Debug, Args)]
#[command(after_help = HOW_FACES_ARE_SEEN)]
pub(crate) struct ShowArgs {
    /// Stickers or a scramble
    cube: Vec<String>,
    /// Also draw the cube in this SVG file; - prints the SVG in place of the net
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// What the SVG shows; corners is two views of three faces [default: net]
    #[arg(long, requires = "svg", value_parser = with_choices::<View>(View::ALL.iter().map(|view| view.name())))]
    view: Option<View>,
    /// Draw in these colours: top and front, as in white-green (the default) or white-red, or six
    /// letters for the faces U R F D L B, as in WRGYOB
    #[arg(long)]
    scheme: Option<Scheme>,
    #[command(flatten)]
    cube_input: CubeInputArgs,
    #[command(flatten)]
    inputs: InputArgs,
}

impl ShowArgs {
    pub(crate) fn run(&self) -> ExitStatus {
        let has_saved = AtomicBool::new(false);
        self.cube_input.answer(&self.inputs, &self.cube, Threads::ONE, |parsed| {
            let drawing = self.drawing(parsed);
            let mut answer = Answer::new(drawing.ansi().to_string(), state_json(parsed.cube()));
            answer.json["net"] = drawing.to_string().into();
            if let Some(path) = &self.svg {
                if path != Path::new("-") && has_saved.swap(true, Ordering::Relaxed) {
                    let message = "an SVG file holds one cube, the first; --svg - prints them all";
                    return Err(Failure::new("too_many_cubes", message));
                }
                let picture = drawing.svg(self.view.unwrap_or_default()).to_string();
                svg_file::save_or_print(picture, path, &mut answer)?;
            }
            Ok(parsed.annotate(answer))
        })
    }

    fn drawing(&self, parsed: &ParsedCube) -> Drawing {
        let scheme =
            parsed.scheme(self.scheme).unwrap_or(Scheme::default().regrip(parsed.input.grip()));
        // Output without colour can show the requested scheme only by its letters.
        let relettered = self.scheme.map(|_| parsed.stickers.with_key(scheme.key()));
        let stickers = relettered.as_ref().unwrap_or(&parsed.stickers);
        Drawing::new(stickers).scheme(scheme).marked(parsed.filled)
    }
}
