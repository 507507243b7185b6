use super::Strategy;
use crate::Control;
use crate::options::{Configurable, OptionSpec, Setter, parse, words};

/// How to [`solve`](super::solve) a stack.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(super) strategy: Strategy,
    pub(super) control: Control,
}

impl Options {
    /// A proved optimum where that is quick, and otherwise the best found in
    /// [`DEFAULT_TIME`](super::DEFAULT_TIME).
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this strategy instead of [`Strategy::Auto`].
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Whether the strategy looks for a shortest solution, and does not just follow rules.
    #[doc(hidden)]
    pub fn searches(&self) -> bool {
        !matches!(self.strategy, Strategy::Heuristic | Strategy::Algorithmic)
    }

    control_setters!();
}

impl Configurable for Options {
    const OPTIONS: &[OptionSpec<Self>] = &[
        OptionSpec {
            name: "strategy",
            placeholder: "STRATEGY",
            default: Some("auto"),
            help: "How to solve; auto proves the optimum where that takes under a second",
            setter: Setter::Word(|| words(Strategy::ALL), |it, word| Ok(it.strategy(parse(word)?))),
        },
        OptionSpec::TIME,
        OptionSpec::NODES,
        OptionSpec::THREADS,
    ];

    fn control_mut(&mut self) -> &mut Control {
        &mut self.control
    }
}
