//! The questions that establish the centres of a real cube.

use puzzle_core::cube::{Colour, Face, Scheme, setup};

/// The order in which all six are asked for. It starts as the first two questions do.
const ORDER: [Face; 6] = [Face::U, Face::F, Face::R, Face::B, Face::L, Face::D];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum CentreQuestion {
    Top,
    Front {
        top: Colour,
    },
    /// Whether the cube has the centres that follow from its top and front.
    Confirm(Scheme),
    /// Each centre in turn, with the answers so far, which are fewer than six.
    Each(Vec<Colour>),
}

/// What follows an answer.
pub(super) enum Outcome {
    Ask(CentreQuestion),
    Refuse(String),
    Done(Scheme),
}

impl CentreQuestion {
    /// Takes a colour. The cube is supposed to have the `expected` scheme, in some grip.
    pub(super) fn answer(&self, colour: Colour, expected: Scheme) -> Outcome {
        if let Some((face, _)) = self.answers().into_iter().find(|&(_, given)| given == colour) {
            return Outcome::Refuse(format!(
                "The {} centre is {colour} already, and no two centres are alike. Look again.",
                face.name()
            ));
        }
        match *self {
            Self::Top => Outcome::Ask(Self::Front { top: colour }),
            Self::Front { top } => match setup::held(expected, top, colour) {
                Some(centres) => Outcome::Ask(Self::Confirm(centres)),
                None => Outcome::Refuse(format!(
                    "With {top} on top, {colour} should be underneath. Look again, or press C if \
                     your cube has its colours in other places."
                )),
            },
            Self::Confirm(_) => Outcome::Ask(self.clone()),
            Self::Each(ref given) => {
                let next = Self::Each([given.as_slice(), &[colour]].concat());
                let mut answers = next.answers();
                answers.sort_unstable();
                let colours: Vec<_> = answers.into_iter().map(|(_, colour)| colour).collect();
                let centres = colours.try_into().ok().and_then(Scheme::new);
                centres.map_or(Outcome::Ask(next), Outcome::Done)
            }
        }
    }

    /// The question before this one, if there was one.
    pub(super) fn previous(&self) -> Option<Self> {
        match self {
            Self::Top => None,
            Self::Front { .. } => Some(Self::Top),
            Self::Confirm(centres) => Some(Self::Front { top: centres.colour(Face::U) }),
            Self::Each(given) => given.split_last().map(|(_, rest)| Self::Each(rest.to_vec())),
        }
    }

    /// The face whose centre is asked for.
    pub(super) fn face(&self) -> Option<Face> {
        match self {
            Self::Top => Some(Face::U),
            Self::Front { .. } => Some(Face::F),
            Self::Confirm(_) => None,
            Self::Each(given) => ORDER.get(given.len()).copied(),
        }
    }

    /// The centres that are known so far.
    pub(super) fn answers(&self) -> Vec<(Face, Colour)> {
        match self {
            Self::Top => Vec::new(),
            Self::Front { top } => vec![(Face::U, *top)],
            Self::Confirm(centres) => Face::ALL.map(|face| (face, centres.colour(face))).into(),
            Self::Each(given) => ORDER.into_iter().zip(given.iter().copied()).collect(),
        }
    }
}
