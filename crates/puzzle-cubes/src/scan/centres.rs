//! How far to trust the centres, which may have logos or other shades.

use super::camera::{Colours, present};
use super::cluster::Distribution;
use super::costs::is_centre;
use super::lighting::{Lighting, corrected};

/// The trust in centres that look like the other stickers.
const MOST_TRUST: f32 = 0.5;

/// The median squared distance of a reading from its colour: that of chi-squared in three dimensions.
const TYPICAL_DISTANCE: f32 = 2.37;

/// How much a centre counts, beside another sticker. It falls if most centres are like no colour.
#[inline(never)]
pub(super) fn trust(readings: &Colours, lighting: &Lighting, colours: &[Distribution; 6]) -> f32 {
    // The three greatest distances, in descending order. The last is about the median.
    let mut greatest = [0.0_f32; 3];
    for (sticker, raw) in present(readings).filter(|&(sticker, _)| is_centre(sticker)) {
        let reading = corrected(raw, lighting.faces[sticker / 9]);
        let mut distance =
            colours.iter().map(|colour| colour.distance(reading)).fold(f32::MAX, f32::min);
        for kept in &mut greatest {
            (*kept, distance) = (kept.max(distance), kept.min(distance));
        }
    }
    (TYPICAL_DISTANCE / greatest[2]).min(MOST_TRUST)
}
