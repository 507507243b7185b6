//! A stabiliser chain, made by the Schreier–Sims algorithm in Knuth's form.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter, Rng};

use crate::model::{Layout, Permutation};

/// The points that one chain may move while it is made: a few seconds of work.
const MAX_WORK: u64 = 8_000_000_000;
/// The points that it may hold, at two bytes each.
const MAX_STORED: usize = 1 << 25;

/// A group, as a chain of subgroups of which each keeps one more place fixed.
#[derive(Clone)]
pub(crate) struct Chain {
    pub(super) links: Vec<Link>,
    pub(super) identity: Permutation,
    points: usize,
    work: u64,
    stored: usize,
}

/// The subgroup that keeps the bases of all earlier links fixed.
#[derive(Clone)]
pub(super) struct Link {
    pub(super) base: usize,
    /// For each other point that the base can go to, a member that takes it there, and its inverse.
    pub(super) cosets: BTreeMap<usize, [Permutation; 2]>,
    generators: Vec<Permutation>,
}

impl Chain {
    /// The group of the identity alone. `places` are all the places, in the order of the links.
    pub(crate) fn trivial(layout: &Layout, places: impl IntoIterator<Item = usize>) -> Self {
        let link = |place| Link {
            base: layout.point(place),
            cosets: BTreeMap::new(),
            generators: Vec::new(),
        };
        let links = places.into_iter().map(link).collect();
        Self {
            links,
            identity: layout.identity(),
            points: layout.point_count(),
            work: 0,
            stored: 0,
        }
    }

    /// The group that also has `generator`, unless that takes too much time or memory.
    pub(crate) fn with(
        mut self,
        generator: &Permutation,
        meter: &Meter,
    ) -> Result<Option<Self>, Halt> {
        // Each entry is a link, a point of its orbit, and a generator that has not yet moved it.
        let mut pending = Vec::new();
        self.add_generator(0, generator.clone(), &mut pending);
        while let Some((depth, point, index)) = pending.pop() {
            if self.work > MAX_WORK || self.stored > MAX_STORED {
                return Ok(None);
            }
            meter.check()?;
            let link = &mut self.links[depth];
            let coset = link.cosets.get(&point).map_or(&self.identity, |[coset, _]| coset);
            let mut product = coset.then(&link.generators[index]);
            let image = product.image(link.base);
            if let Some([_, inverse]) = link.cosets.get(&image) {
                product.apply(inverse);
            } else if image != link.base {
                let inverse = product.inverse();
                link.cosets.insert(image, [product, inverse]);
                pending.extend((0..link.generators.len()).map(|index| (depth, image, index)));
                self.stored += 2 * self.points;
                continue;
            }
            self.add_generator(depth + 1, product, &mut pending);
        }
        Ok(Some(self))
    }

    fn add_generator(
        &mut self,
        depth: usize,
        new: Permutation,
        pending: &mut Vec<(usize, usize, usize)>,
    ) {
        let (sifted, products) = self.sift(depth, new.clone());
        self.work += ((products + 2) * self.points) as u64;
        if !sifted {
            let link = &mut self.links[depth];
            let orbit = [link.base].into_iter().chain(link.cosets.keys().copied());
            pending.extend(orbit.map(|point| (depth, point, link.generators.len())));
            link.generators.push(new);
            self.stored += self.points;
        }
    }

    /// Whether the links from `depth` on make `member`, and how many products it took to tell.
    fn sift(&self, depth: usize, mut member: Permutation) -> (bool, usize) {
        let mut products = 0;
        for link in &self.links[depth..] {
            let image = member.image(link.base);
            if image != link.base {
                let Some([_, inverse]) = link.cosets.get(&image) else { return (false, products) };
                member.apply(inverse);
                products += 1;
            }
        }
        (true, products)
    }

    pub(crate) fn contains(&self, member: &Permutation) -> bool {
        self.sift(0, member.clone()).0
    }

    /// How many members it has, rounded.
    pub(crate) fn order(&self) -> f64 {
        self.links.iter().map(|link| (link.cosets.len() + 1) as f64).product()
    }

    /// A uniformly random member.
    pub(crate) fn random(&self, rng: &mut Rng) -> Permutation {
        // Each image is drawn in the order of the points, so a seed gives the same member whichever
        // representatives the cosets have.
        self.links.iter().fold(self.identity.clone(), |so_far, link| {
            let mut choices = vec![(so_far.image(link.base), &self.identity)];
            choices.extend(
                link.cosets.iter().map(|(&point, [coset, _])| (so_far.image(point), coset)),
            );
            choices.sort_unstable_by_key(|&(image, _)| image);
            choices[rng.below(choices.len())].1.then(&so_far)
        })
    }
}
