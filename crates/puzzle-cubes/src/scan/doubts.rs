//! Which stickers of the cheapest cube may be wrong.

use core::cell::Cell;

use super::costs::{CENTRES, Cost, NAT, StickerCosts, differences, is_centre};
use super::legal_cube::{LegalCube, MAX_NODES, for_each_scheme};
use super::orbit_search::OrbitSearch;
use crate::model::Size;
use crate::text::StickerSet;

/// Another cube is ruled out if it costs this much more.
pub(super) const MARGIN: Cost = 7 * NAT;

/// A cube may have been put together wrongly if that costs this much less.
const MISASSEMBLY: Cost = NAT / 4;

/// A cube with a swapped pair is ruled out if it costs this much more. Where parity alone decides
/// between two readings, it would hide such a pair.
const PARITY_MARGIN: Cost = 2 * NAT;

/// A reading contradicts a colour that costs this much. Centres are trusted half as much, and so
/// cost less.
const CONTRADICTION: Cost = 7 * NAT;

/// The stickers that the readings do not settle, or that they contradict.
#[inline(never)]
pub(super) fn doubts(costs: &StickerCosts, size: Size, best: &LegalCube) -> StickerSet {
    contradicted(costs, best) | swapped_centres(costs, best) | unsettled(costs, size, best)
}

fn contradicted(costs: &StickerCosts, best: &LegalCube) -> StickerSet {
    let least = |sticker| if is_centre(sticker) { CONTRADICTION / 2 } else { CONTRADICTION };
    let stickers =
        (0..54).filter(|&sticker| costs.get(sticker, best.colouring[sticker]) >= least(sticker));
    // One centre may have a logo of any colour.
    let is_logo = stickers.clone().filter(|&sticker| is_centre(sticker)).count() == 1;
    stickers.filter(|&sticker| !(is_logo && is_centre(sticker))).collect()
}

/// Any two centres that would fit their readings better in each other's place.
fn swapped_centres(costs: &StickerCosts, best: &LegalCube) -> StickerSet {
    let gain = |centre: usize, other: usize| {
        costs.get(centre, best.colouring[centre]) - costs.get(centre, best.colouring[other])
    };
    let centres = CENTRES.into_iter().map(usize::from);
    let is_swapped = |&one: &usize| {
        centres.clone().any(|other| gain(one, other) + gain(other, one) >= MISASSEMBLY)
    };
    centres.clone().filter(is_swapped).collect()
}

/// The stickers that differ in a legal cube that is nearly as likely, or in an illegal one that
/// is about as likely.
fn unsettled(costs: &StickerCosts, size: Size, best: &LegalCube) -> StickerSet {
    let (mut stickers, nodes_left) = (StickerSet::EMPTY, Cell::new(MAX_NODES));
    let mut compare = |rival: &_| stickers = stickers | differences(&best.colouring, rival);
    for_each_scheme(costs, size, best.cost + MARGIN, &nodes_left, &mut |search, limit| {
        if search.bound() + MISASSEMBLY <= best.cost {
            let assembly = search.orbits.each_ref().map(OrbitSearch::cheapest_assembly);
            compare(&search.cube(&assembly).colouring);
        }
        for odd in [false, true] {
            let Some(cheapest) = search.cheapest(odd, limit) else { continue };
            let mut rival = search.cube(&cheapest);
            for (orbit, arrangement) in search.orbits.iter().zip(cheapest) {
                let near = arrangement.cost + (best.cost + PARITY_MARGIN - rival.cost);
                let Some(swapped) = orbit.cheapest(!odd, near) else { continue };
                let mut colouring = rival.colouring;
                orbit.paint(&swapped, &mut colouring);
                // Parity may settle what was not seen.
                if differences(&rival.colouring, &colouring).iter().all(|it| costs.is_seen(it)) {
                    compare(&colouring);
                }
            }
            // Given the parity, the corners and the edges vary independently.
            for (orbit, arrangement) in search.orbits.iter().zip(cheapest) {
                let orbit_limit = arrangement.cost + (limit - rival.cost);
                orbit.for_each(odd, orbit_limit, &mut |other| {
                    orbit.paint(other, &mut rival.colouring);
                    compare(&rival.colouring);
                    orbit_limit
                });
            }
        }
        limit
    });
    if nodes_left.get() == 0 { (0..54).collect() } else { stickers }
}
