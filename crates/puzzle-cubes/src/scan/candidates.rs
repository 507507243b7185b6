//! A short list of the layouts that make a cube of one scan.

use super::costs::{Cost, NAT};
use super::doubts::MARGIN;
use super::layout::Layout;

pub(super) const MAX_CANDIDATES: usize = 24;

/// A scan that costs this much in a layout is no cube in it.
pub(super) const NO_CUBE: Cost = 56 * NAT;

/// Layouts are listed up to this far behind the best, since other scans may favour them.
pub(super) const SPREAD: Cost = MARGIN + 4 * NAT;

/// Few robots mirror only some of their pictures. It is below the margin, so it settles no tie.
pub(super) const SOME_MIRRORED: Cost = 5 * NAT;

/// What a layout costs before any scan is looked at.
pub(super) fn prior_cost(Layout(pictures): Layout) -> Cost {
    let is_mixed = pictures.iter().any(|picture| picture.mirrored != pictures[0].mirrored);
    if is_mixed { SOME_MIRRORED } else { 0 }
}

/// The cheapest layouts, and their costs.
#[derive(Default)]
pub(super) struct Candidates {
    pub(super) list: [Option<(Layout, Cost)>; MAX_CANDIDATES],
    /// Every layout that costs less is in the list.
    pub(super) limit: Cost,
}

impl Candidates {
    /// The least cost, or that of no cube.
    pub(super) fn best(&self) -> Cost {
        self.list.iter().flatten().fold(NO_CUBE, |best, &(_, cost)| best.min(cost))
    }

    pub(super) fn contains(&self, layout: Layout) -> bool {
        self.list.iter().flatten().any(|&(known, _)| known == layout)
    }

    pub(super) fn add(&mut self, layout: Layout, cost: Cost) {
        self.limit = self.limit.min(cost + SPREAD);
        let cost_of = |slot: &Option<(Layout, Cost)>| slot.map_or(Cost::MAX, |(_, cost)| cost);
        if let Some(worst) = self.list.iter_mut().max_by_key(|slot| cost_of(slot)) {
            self.limit = self.limit.min(cost_of(worst).max(cost));
            if cost < cost_of(worst) {
                *worst = Some((layout, cost));
            }
        }
    }
}
