use alloc::string::String;
use alloc::vec::Vec;

use crate::drawing::Scheme;
use crate::methods::layers::{Stage, Step};
use crate::model::{Face, Moves};

/// What instructions say of a stage. A binding that stores solutions can make it again.
#[derive(Clone, Debug)]
pub struct StageText {
    /// As in [`Stage::name`].
    pub name: String,
    /// As in [`Stage::purpose`].
    pub purpose: String,
    /// Each step's [`look`](Step::look) and [`why`](Step::why), and its moves.
    pub steps: Vec<([String; 2], Moves)>,
}

impl From<&Stage> for StageText {
    fn from(stage: &Stage) -> Self {
        let step = |step: &Step| ([step.look().into(), step.why().into()], step.moves().clone());
        let steps = stage.steps().iter().map(step).collect();
        Self { name: stage.name().into(), purpose: stage.purpose().into(), steps }
    }
}

impl StageText {
    /// Names each face by its colour in `new`, where the steps name it by that in `old`.
    pub(super) fn recolour(&mut self, old: Scheme, new: Scheme) {
        for sentence in self.steps.iter_mut().flat_map(|(sentences, _)| sentences) {
            let words = sentence.split_inclusive(|symbol: char| !symbol.is_alphabetic());
            let recoloured = words.flat_map(|part| {
                let word = part.trim_end_matches(|symbol: char| !symbol.is_alphabetic());
                let face = Face::ALL.into_iter().find(|&face| old.colour(face).name() == word);
                [face.map_or(word, |face| new.colour(face).name()), &part[word.len()..]]
            });
            *sentence = recoloured.collect();
        }
    }
}
