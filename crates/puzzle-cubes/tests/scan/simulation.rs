//! Cubes, and things that are no cube, to put before the simulated camera.

use puzzle_base::Rng;
use puzzle_cubes::pocket::PocketCube;
use puzzle_cubes::scan::{Layout, Readings, Scan};
use puzzle_cubes::{Cube, Size, Stickers};

use crate::camera::{Camera, Palette};

/// What [`no_cube`] can make.
pub const FAULTS: [&str; 7] =
    ["noise", "one colour", "five colours", "twist", "flip", "swap", "swapped faces"];

/// How some scans came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub right: usize,
    pub sure: usize,
    pub wrong_but_sure: usize,
}

impl Tally {
    /// Counts a scan of the cube with these stickers, in any six symbols.
    pub fn add(&mut self, scan: &Scan, truth: &str) {
        let truth: Stickers = truth.parse().expect("54 or 24 stickers");
        let is_right = scan.stickers() == truth.with_key(['U', 'R', 'F', 'D', 'L', 'B']);
        self.right += usize::from(is_right);
        self.sure += usize::from(scan.is_sure());
        self.wrong_but_sure += usize::from(scan.is_sure() && !is_right);
    }
}

pub fn scan(colours: &[Option<[u8; 3]>]) -> Scan {
    Readings::from_colours(colours.iter().copied()).expect("54 or 24 colours").scan()
}

pub fn random_stickers(size: Size, rng: &mut Rng) -> String {
    if size == Size::Two {
        PocketCube::random(rng).to_string()
    } else {
        Cube::random(rng).to_string()
    }
}

/// The readings of a random cube with one of the [`FAULTS`], if a cube of this size can have it.
pub fn no_cube(
    fault: &str,
    size: Size,
    mut palette: Palette,
    rng: &mut Rng,
) -> Option<Vec<Option<[u8; 3]>>> {
    let mut stickers = random_stickers(size, rng).into_bytes();
    let swaps = match (fault, size) {
        ("noise", _) => {
            return Some(
                stickers.iter().map(|_| Some([0; 3].map(|_| rng.below(256) as u8))).collect(),
            );
        }
        ("one colour", _) => {
            palette = [palette[rng.below(6)]; 6];
            vec![]
        }
        ("five colours", _) => {
            rng.shuffle(&mut palette);
            palette[0] = palette[1];
            rng.shuffle(&mut palette);
            vec![]
        }
        ("twist", Size::Two) => vec![(3, 4), (4, 9)],
        ("twist", _) => vec![(8, 9), (9, 20)],
        ("flip", Size::Three) => vec![(5, 10)],
        ("swap", Size::Three) => vec![(5, 7), (10, 19)],
        ("swapped faces", _) => (0..size.per_face()).map(|at| (at, at + size.per_face())).collect(),
        _ => return None,
    };
    swaps.iter().for_each(|&(first, second)| stickers.swap(first, second));
    let stickers = String::from_utf8(stickers).ok()?;
    // Swapped faces now and then make another cube.
    let is_cube = !swaps.is_empty() && stickers.parse::<Stickers>().ok()?.checked().is_ok();
    (!is_cube).then(|| Camera::CLEAN.read(&stickers, &palette, rng))
}

/// The faces in any order, each turned in any way, and a quarter of them mirrored.
pub fn random_layout(rng: &mut Rng) -> Layout {
    let mut faces = ['U', 'R', 'F', 'D', 'L', 'B'];
    rng.shuffle(&mut faces);
    let picture = |face| format!("{face}{}{}", rng.below(4), ["m", "", "", ""][rng.below(4)]);
    faces.map(picture).concat().parse().expect("a layout")
}

/// The stickers as a camera with this layout sees them, worked out from the layout's text.
pub fn seen_in(layout: Layout, stickers: &str) -> String {
    let (stickers, mut seen): (Vec<char>, _) = (stickers.chars().collect(), String::new());
    let width = (stickers.len() / 6).isqrt();
    for picture in layout.pictures() {
        let face = &stickers[picture.face() as usize * width * width..][..width * width];
        let mut rows: Vec<Vec<char>> = face.chunks(width).map(Vec::from).collect();
        let text = picture.to_string();
        for _ in b'0'..text.as_bytes()[1] {
            rows = (0..width)
                .map(|column| rows.iter().rev().map(|row| row[column]).collect())
                .collect();
        }
        if text.ends_with('m') {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        seen.extend(rows.concat());
    }
    seen
}
