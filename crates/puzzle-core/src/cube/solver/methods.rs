//! The methods that solve in stages.

use alloc::sync::Arc;
use alloc::vec::Vec;

use puzzle_cubes::{ColourNames, MethodSolver};

use crate::cube::search::TableError;
use crate::cube::{Colour, Cube, Face, Input, Method, Options, SolveError, layers};
use crate::once_cache::OnceCache;

/// The solver of each method that has been used.
pub(in crate::cube) struct MethodSolvers(OnceCache<Method, MethodSolver>);

impl MethodSolvers {
    pub(super) const fn new() -> Self {
        Self(OnceCache::new())
    }

    /// The solver for the method of `options`, which must use colours.
    pub(in crate::cube) fn get(&self, options: &Options) -> Result<Arc<MethodSolver>, SolveError> {
        let make = match options.get_method() {
            Method::Cfop => MethodSolver::cfop,
            _ => MethodSolver::beginner,
        };
        let stopped = TableError::Stopped.into();
        self.0.get_or_make(&options.get_method(), &options.control, stopped, || Ok(make()))
    }

    /// Solves `cube`, which is that of `input` as seen from the target of `options`.
    pub(in crate::cube) fn solve(
        &self,
        input: &Input,
        cube: Cube,
        options: &Options,
    ) -> Result<layers::Solution, SolveError> {
        if options.get_method() == Method::Layers {
            return Ok(layers::solve(cube));
        }
        let scheme = options.scheme_of(input)?;
        let names = scheme.map(ColourNames::of_scheme);
        let names =
            names.unwrap_or_else(|| ColourNames::of_symbols(input.key().unwrap_or_default()));
        let faces_of = |colours: &[Colour]| -> Option<Vec<Face>> {
            if Colour::ALL.iter().all(|colour| colours.contains(colour)) {
                return Some(Face::ALL.into());
            }
            let scheme = scheme?;
            Some(Face::ALL.into_iter().filter(|&it| colours.contains(&scheme.colour(it))).collect())
        };
        let (faces, usual) = match &options.cross {
            Some(colours) => (faces_of(colours).ok_or(UNKNOWN_COLOURS)?, None),
            None => {
                (Face::ALL.into(), Some(faces_of(&[Colour::White]).map_or(Face::D, |it| it[0])))
            }
        };
        Ok(self.get(options)?.solve(cube, &names, &faces, usual))
    }
}

const UNKNOWN_COLOURS: SolveError = SolveError::Conflict(
    "the cross names a colour, but the cube's symbols are not colours: give a scheme",
);
