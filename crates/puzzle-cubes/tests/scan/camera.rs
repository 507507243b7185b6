//! A simulated camera, for the tests and the benchmark. It works in linear light and then applies
//! gamma and clipping, so its errors are not those that the scan assumes.

use std::array;

use puzzle_base::Rng;

/// The red, green and blue of the faces U R F D L B, from 0 to 255.
pub type Palette = [[f64; 3]; 6];

/// White, red, green, yellow, orange and blue plastic.
pub const USUAL: Palette = [
    [235.0, 235.0, 230.0],
    [190.0, 30.0, 40.0],
    [20.0, 160.0, 75.0],
    [235.0, 215.0, 40.0],
    [245.0, 110.0, 30.0],
    [20.0, 75.0, 180.0],
];

const GAMMA: f64 = 2.2;

/// The faults of a camera and its light. A spread is the standard deviation of a logarithm.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// What all light is multiplied by. Above 1, readings clip.
    pub exposure: f64,
    /// The spread of each channel's gain, for the whole scan.
    pub tint: f64,
    /// The spread of brightness from face to face.
    pub face_light: f64,
    /// The spread of each channel's gain from face to face.
    pub face_tint: f64,
    /// The spread of brightness from sticker to sticker.
    pub shadow: f64,
    /// The mean share of the light that is added to a sticker as white.
    pub glare: f64,
    /// The standard deviation of each reading's noise, in levels.
    pub noise: f64,
    /// Whether the top centre is partly covered by some other colour.
    pub logo: bool,
}

impl Camera {
    /// Good, even light.
    pub const CLEAN: Self = Self {
        exposure: 0.7,
        tint: 0.1,
        face_light: 0.05,
        face_tint: 0.01,
        shadow: 0.05,
        glare: 0.0,
        noise: 2.0,
        logo: false,
    };

    /// One camera for each fault, and one with them all.
    pub const ALL: [(&str, Self); 10] = [
        ("clean", Self::CLEAN),
        ("tint", Self { tint: 0.6, ..Self::CLEAN }),
        ("face light", Self { face_light: 0.6, face_tint: 0.15, ..Self::CLEAN }),
        ("shadow", Self { shadow: 0.6, ..Self::CLEAN }),
        ("glare", Self { glare: 0.12, shadow: 0.2, ..Self::CLEAN }),
        ("noise", Self { noise: 14.0, ..Self::CLEAN }),
        ("dark", Self { exposure: 0.02, ..Self::CLEAN }),
        ("clipped", Self { exposure: 2.5, shadow: 0.2, ..Self::CLEAN }),
        ("logo", Self { logo: true, ..Self::CLEAN }),
        (
            "all at once",
            Self {
                exposure: 0.8,
                tint: 0.3,
                face_light: 0.4,
                face_tint: 0.1,
                shadow: 0.35,
                glare: 0.07,
                noise: 7.0,
                logo: true,
            },
        ),
    ];

    /// A reading for each of these face letters.
    pub fn read(&self, stickers: &str, palette: &Palette, rng: &mut Rng) -> Vec<Option<[u8; 3]>> {
        let tint = gains(self.tint, rng);
        let mut readings = Vec::new();
        for face in stickers.as_bytes().chunks(stickers.len() / 6) {
            let (brightness, face_tint) = (gain(self.face_light, rng), gains(self.face_tint, rng));
            for &letter in face {
                let mut colour = palette["URFDLB".find(char::from(letter)).expect("a face letter")];
                if self.logo && face.len() == 9 && readings.len() == 4 {
                    let cover = uniform(rng);
                    colour = colour.map(|level| level + cover * (255.0 * uniform(rng) - level));
                }
                let (shade, glare) = (gain(self.shadow, rng), -self.glare * uniform(rng).ln());
                readings.push(Some(array::from_fn(|channel| {
                    let light = self.exposure * brightness * tint[channel] * face_tint[channel];
                    let linear = light * (shade * (colour[channel] / 255.0).powf(GAMMA) + glare);
                    (255.0 * linear.powf(GAMMA.recip()) + self.noise * normal(rng)).round() as u8
                })));
            }
        }
        readings
    }
}

/// Six random colours, of which no two are within 80 levels of each other.
pub fn random_palette(rng: &mut Rng) -> Palette {
    loop {
        let palette: Palette = array::from_fn(|_| array::from_fn(|_| 255.0 * uniform(rng)));
        let distance = |first: [f64; 3], second: [f64; 3]| {
            first.iter().zip(second).map(|(one, other)| (one - other).powi(2)).sum::<f64>().sqrt()
        };
        if (0..6).all(|face| (0..face).all(|other| distance(palette[face], palette[other]) > 80.0))
        {
            return palette;
        }
    }
}

/// Between 0 and 1, and neither.
fn uniform(rng: &mut Rng) -> f64 {
    (rng.below(1 << 30) as f64 + 0.5) / f64::from(1 << 30)
}

fn normal(rng: &mut Rng) -> f64 {
    (-2.0 * uniform(rng).ln()).sqrt() * (std::f64::consts::TAU * uniform(rng)).cos()
}

fn gain(spread: f64, rng: &mut Rng) -> f64 {
    (spread * normal(rng)).exp()
}

fn gains(spread: f64, rng: &mut Rng) -> [f64; 3] {
    array::from_fn(|_| gain(spread, rng))
}
