//! Names the six colours that a camera saw.

use super::centres::all_schemes;
use crate::cube::{Colour, Face, Grip, Scheme};

/// How much better an unusual scheme must fit than the usual one.
const UNUSUAL_SCHEME: f32 = 0.02;

/// The scheme that best fits what was `seen` of the colours of the faces U R F D L B.
pub fn name_colours(seen: [Option<[u8; 3]>; 6]) -> Scheme {
    let misfits = all_schemes().map(|scheme| (misfit(scheme, seen), scheme));
    misfits.min_by(|one, other| one.0.total_cmp(&other.0)).map(|best| best.1).unwrap_or_default()
}

fn misfit(scheme: Scheme, seen: [Option<[u8; 3]>; 6]) -> f32 {
    let named = || Face::ALL.into_iter().filter_map(|face| Some((face, seen[face as usize]?)));
    let pure_white = Colour::White.rgb();
    // What is taken for white shows the colour of the light.
    let white = named().find(|&(face, _)| scheme.colour(face) == Colour::White);
    let light = white.map_or(pure_white, |(_, rgb)| rgb);
    let of_face = |(face, rgb)| {
        let colour = scheme.colour(face);
        let seen = tint(rgb, if colour == Colour::White { pure_white } else { light });
        let expected = tint(colour.rgb(), pure_white);
        seen.iter().zip(expected).map(|(one, other)| (one - other) * (one - other)).sum::<f32>()
    };
    let is_usual = Grip::all().any(|grip| Scheme::WHITE_GREEN.regrip(grip) == scheme);
    named().map(of_face).sum::<f32>() + if is_usual { 0.0 } else { UNUSUAL_SCHEME }
}

/// A colour as it would be in white light, with its strongest part at 1.
fn tint(rgb: [u8; 3], light: [u8; 3]) -> [f32; 3] {
    let parts = [0, 1, 2].map(|part| (f32::from(rgb[part]) + 1.0) / (f32::from(light[part]) + 1.0));
    let strongest = parts.into_iter().fold(0.0, f32::max);
    parts.map(|part| part / strongest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scheme_is_named_in_warm_cold_and_dim_light() {
        let plastic = |colour| match colour {
            Colour::White => [230.0, 232.0, 224.0],
            Colour::Red => [184.0, 32.0, 40.0],
            Colour::Green => [24.0, 160.0, 72.0],
            Colour::Yellow => [232.0, 216.0, 40.0],
            Colour::Orange => [240.0, 108.0, 32.0],
            _ => [28.0, 72.0, 176.0],
        };
        for light in [[1.0, 0.8, 0.5], [0.7, 0.85, 1.0], [0.3; 3]] {
            for scheme in all_schemes().step_by(37) {
                let lit = |face| [0, 1, 2].map(|at| plastic(scheme.colour(face))[at] * light[at]);
                let seen = Face::ALL.map(|face| Some(lit(face).map(|part: f32| part as u8)));
                assert_eq!(name_colours(seen), scheme, "{light:?}");
            }
        }
    }

    #[test]
    fn colours_that_were_not_seen_follow_the_usual_scheme() {
        let [white, green] = [Colour::White, Colour::Green].map(|colour| Some(colour.rgb()));
        assert_eq!(name_colours([white, None, green, None, None, None]), Scheme::WHITE_GREEN);
    }
}
