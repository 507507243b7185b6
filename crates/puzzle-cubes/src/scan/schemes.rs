//! The ways to give six colours to the faces.

use super::orbit::FaceColours;

/// For each of the 24 ways to hold a cube, the face that comes to each of U R F D L B.
const GRIPS: [[u8; 6]; 24] = {
    let mut grips = [[0; 6]; 24];
    let mut index = 0;
    while index < 24 {
        // The axes go round in a cycle or two change places, and faces swap with their opposites.
        let (top, step, turned) = (index as u8 / 4, 1 + index as u8 % 2, index as u8 / 2 % 2);
        let right = (top + step) % 3 + 3 * turned;
        let front = (top + 2 * step) % 3 + 3 * ((top / 3 + turned + step + 1) % 2);
        grips[index] = [top, right, front, (top + 3) % 6, (right + 3) % 6, (front + 3) % 6];
        index += 1;
    }
    grips
};

/// The 30 ways to colour the faces, of which none is another held differently.
pub(super) fn schemes() -> impl Iterator<Item = FaceColours> {
    // Colour 0 is on top, and the lowest of the four at the sides is in front.
    (0..30_u8).map(|index| {
        let mut colours = [0, 1, 2, 3, 4, 5];
        for at in (1..=usize::from(index / 6)).rev() {
            colours.swap(at, at + 1);
        }
        colours.swap(3, usize::from(3 + index % 3));
        colours.swap(4, usize::from(4 + index / 3 % 2));
        let [top, bottom, front, right, back, left] = colours;
        [top, right, front, bottom, left, back]
    })
}

/// The scheme, held in each of the 24 ways. The first is the scheme itself.
pub(super) fn held(scheme: FaceColours) -> impl Iterator<Item = FaceColours> {
    GRIPS.iter().map(move |grip| core::array::from_fn(|face| scheme[usize::from(grip[face])]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Face, Grip};

    #[test]
    fn the_grips_are_the_rotations_and_reach_every_colouring() {
        assert!(
            Grip::all().all(|grip| GRIPS.contains(&Face::ALL.map(|face| grip.face(face) as u8)))
        );
        let all = || schemes().flat_map(held);
        assert!(all().enumerate().all(|(index, one)| all().take(index).all(|other| other != one)));
        assert_eq!(all().count(), 720);
    }
}
