use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::ops::Range;

use super::error::DefinitionError;
use super::limits::{MAX_ORBIT_PIECES, MAX_ORIENTATIONS, MAX_POINTS};
use super::pattern::Pattern;
use super::permutation::Permutation;
use super::point_set::PointSet;

/// Pieces of one shape, and as many places for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Orbit {
    /// How many there are.
    pub pieces: usize,
    /// How many ways one can sit in a place.
    pub orientations: usize,
}

/// The pieces of a puzzle.
///
/// Places are numbered from 0 through all the orbits in turn. A piece has the number of its home.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    places: Vec<Place>,
    place_of_point: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Place {
    orbit: Range<usize>,
    points: Range<usize>,
}

impl Layout {
    /// The layout with these orbits.
    ///
    /// # Errors
    ///
    /// If an orbit is empty, or a limit is passed.
    pub fn new(orbits: &[Orbit]) -> Result<Self, DefinitionError> {
        let (mut places, mut place_of_point) = (Vec::new(), Vec::new());
        for (index, &Orbit { pieces, orientations }) in orbits.iter().enumerate() {
            if !(1..=MAX_ORBIT_PIECES).contains(&pieces)
                || !(1..=MAX_ORIENTATIONS).contains(&orientations)
            {
                return Err(DefinitionError::BadOrbit(index));
            } else if place_of_point.len() + pieces * orientations > MAX_POINTS {
                return Err(DefinitionError::TooManyPoints);
            }
            let orbit = places.len()..places.len() + pieces;
            for place in orbit.clone() {
                let first = place_of_point.len();
                places.push(Place { orbit: orbit.clone(), points: first..first + orientations });
                place_of_point.extend(iter::repeat_n(place as u16, orientations));
            }
        }
        Ok(Self { places, place_of_point })
    }

    /// The permutation that moves nothing.
    pub fn identity(&self) -> Permutation {
        Permutation::identity(self.point_count())
    }

    /// The permutation that brings to each place the piece from `source(place).0`, and turns it
    /// by `source(place).1`.
    ///
    /// # Errors
    ///
    /// If a source is repeated, or is in another orbit.
    pub fn permutation(
        &self,
        mut source: impl FnMut(usize) -> (usize, usize),
    ) -> Result<Permutation, DefinitionError> {
        const UNSET: u16 = u16::MAX;
        let mut images = vec![UNSET; self.point_count()];
        for (index, Place { orbit, points }) in self.places.iter().enumerate() {
            let (from, twist) = source(index);
            if !orbit.contains(&from) || images[self.point(from)] != UNSET {
                return Err(DefinitionError::NotAPermutation(index));
            }
            let mut image =
                points.start + if twist < points.len() { twist } else { twist % points.len() };
            for entry in &mut images[self.points(from)] {
                *entry = image as u16;
                image = if image + 1 == points.end { points.start } else { image + 1 };
            }
        }
        Ok(Permutation::from_images(images))
    }

    /// The place to which `permutation` takes the piece at `place`, and how far it turns it.
    pub fn destination(&self, permutation: &Permutation, place: usize) -> (usize, usize) {
        self.split(permutation.image(self.point(place)))
    }

    /// The pattern in which a piece may be wherever `allows(piece, place, orientation)` says.
    pub fn pattern(&self, mut allows: impl FnMut(usize, usize, usize) -> bool) -> Pattern {
        let allowed = (0..self.place_count()).map(|piece| {
            let points = self.orbit(piece).flat_map(|place| self.points(place));
            self.set_of(points.filter(|&point| {
                let (place, orientation) = self.split(point);
                allows(piece, place, orientation)
            }))
        });
        Pattern::new(self, allowed.collect())
    }

    pub(crate) fn place_count(&self) -> usize {
        self.places.len()
    }

    pub(crate) fn point_count(&self) -> usize {
        self.place_of_point.len()
    }

    /// The places of the orbit that has `place`.
    pub(crate) fn orbit(&self, place: usize) -> Range<usize> {
        self.places[place].orbit.clone()
    }

    pub(crate) fn points(&self, place: usize) -> Range<usize> {
        self.places[place].points.clone()
    }

    /// The point of `place` with orientation 0.
    pub(crate) fn point(&self, place: usize) -> usize {
        self.places[place].points.start
    }

    /// The place and the orientation of `point`.
    pub(crate) fn split(&self, point: usize) -> (usize, usize) {
        let place = usize::from(self.place_of_point[point]);
        (place, point - self.point(place))
    }

    /// `point`, with its orientation turned back by `twist`.
    pub(crate) fn untwisted(&self, point: usize, twist: usize) -> usize {
        let (place, orientation) = self.split(point);
        let orientations = self.points(place).len();
        self.point(place) + (orientation + orientations - twist) % orientations
    }

    pub(crate) fn set_of(&self, points: impl IntoIterator<Item = usize>) -> PointSet {
        PointSet::new(self.point_count(), points)
    }

    /// The places of `points`, in order.
    pub(crate) fn places_of(&self, points: &PointSet) -> Vec<usize> {
        let mut places: Vec<_> = points.iter().map(|point| self.split(point).0).collect();
        places.dedup();
        places
    }
}
