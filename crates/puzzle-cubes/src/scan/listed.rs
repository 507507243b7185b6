//! Readings as Python and JavaScript list them: flat or nested, as words or as numbers.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Readings, ScanError};

/// What was given for one sticker.
#[derive(Debug)]
pub enum Reading {
    /// Nothing, for a sticker that was not seen.
    Missing,
    /// A text.
    Word(String),
    /// A list of numbers.
    Numbers(Vec<f64>),
    /// Anything else.
    Other,
}

/// The readings of one scan, in the order in which a binding finds them in its lists.
#[derive(Debug, Default)]
pub struct ListedReadings(Vec<Reading>);

impl ListedReadings {
    /// Faces, rows, stickers and channels.
    pub const MAX_DEPTH: usize = 4;
    /// No list of a scan is longer, so an endless one ends here.
    pub const MAX_ITEMS: usize = 54 * 6;

    /// Adds one.
    ///
    /// # Errors
    ///
    /// If there are too many.
    pub fn push(&mut self, reading: Reading) -> Result<(), ScanError> {
        if self.0.len() > Self::MAX_ITEMS {
            return Err(ScanError::wrong_length(self.0.len()));
        }
        self.0.push(reading);
        Ok(())
    }

    /// They as colours.
    ///
    /// # Errors
    ///
    /// If one is no colour, or their number is wrong.
    pub fn into_colours(self) -> Result<Readings, ScanError> {
        let readings = self.split(3);
        refuse_fractions(&readings)?;
        let level = |number: f64| (0.0..=255.0).contains(&number).then_some((number + 0.5) as u8);
        let colour = |reading: &Reading| match reading {
            Reading::Missing => Some(None),
            Reading::Word(word) => Readings::parse_colour(word).ok(),
            Reading::Numbers(numbers) => match numbers[..] {
                [red, green, blue] => Some(Some([level(red)?, level(green)?, level(blue)?])),
                _ => None,
            },
            Reading::Other => None,
        };
        let colours = readings.iter().enumerate();
        Readings::try_from_colours(
            colours.map(|(at, each)| colour(each).ok_or(ScanError::bad_colour(at))),
        )
    }

    /// They as a classifier's likelihoods.
    ///
    /// # Errors
    ///
    /// If one is not six likelihoods, or their number is wrong.
    pub fn into_likelihoods(self) -> Result<Readings, ScanError> {
        let six = |(sticker, reading)| match reading {
            Reading::Missing => Ok([0.0; 6]),
            Reading::Numbers(numbers) => (numbers.as_slice().try_into())
                .map_err(|_| ScanError::bad_likelihood(sticker, numbers.len().min(6))),
            Reading::Word(_) | Reading::Other => Err(ScanError::bad_likelihood(sticker, 0)),
        };
        Readings::try_from_likelihoods(self.split(6).into_iter().enumerate().map(six))
    }

    /// In one flat list of numbers, each reading has `width`.
    fn split(self, width: usize) -> Vec<Reading> {
        match &self.0[..] {
            [Reading::Numbers(flat)] => {
                flat.chunks(width).map(|numbers| Reading::Numbers(numbers.into())).collect()
            }
            _ => self.0,
        }
    }
}

/// Levels from 0 to 1 would all be rounded to black.
fn refuse_fractions(readings: &[Reading]) -> Result<(), ScanError> {
    let mut levels = readings.iter().flat_map(|reading| match reading {
        Reading::Numbers(numbers) => &numbers[..],
        _ => &[],
    });
    if levels.clone().all(|&level| level <= 1.0) && levels.any(|&level| level > 0.0 && level < 1.0)
    {
        return Err(ScanError::Fractions);
    }
    Ok(())
}
