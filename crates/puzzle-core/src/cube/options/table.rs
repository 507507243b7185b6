//! The options of a solve, as the front ends see them.

use super::{Method, Options};
use crate::Control;
use crate::cube::{Face, Metric};
use crate::options::{Configurable, OptionSpec, Setter, parse, words};

impl Configurable for Options {
    const OPTIONS: &[OptionSpec<Self>] = &[
        OptionSpec {
            name: "max_length",
            placeholder: "N",
            default: None,
            help: "Accept no longer solution",
            setter: Setter::Count(Self::max_length),
        },
        OptionSpec {
            name: "optimal",
            placeholder: "",
            default: None,
            help: "Prove the solution shortest; a hard cube needs a table, which is built once",
            setter: Setter::Switch(Self::optimal),
        },
        OptionSpec {
            name: "count",
            placeholder: "K",
            default: Some("1"),
            help: "Give this many distinct solutions, best first",
            setter: Setter::Count(Self::count),
        },
        OptionSpec {
            name: "to",
            placeholder: "CUBE",
            default: None,
            help: "Solve to this cube instead of the solved one; in the same colours, it may be \
                   held any way",
            setter: Setter::Cube(Self::to),
        },
        OptionSpec {
            name: "metric",
            placeholder: "METRIC",
            default: Some("htm"),
            help: "What counts as a move",
            setter: Setter::Word(|| words(Metric::ALL), |it, word| Ok(it.metric(parse(word)?))),
        },
        OptionSpec {
            name: "without",
            placeholder: "FACE",
            default: None,
            help: "Never turn this face",
            setter: Setter::Word(|| words(Face::ALL), |it, word| Ok(it.without_only(parse(word)?))),
        },
        OptionSpec {
            name: "goal",
            placeholder: "NAME",
            default: None,
            help: "Solve only this part; name a face as in cross:U",
            setter: Setter::Goal(Self::goal),
        },
        OptionSpec {
            name: "method",
            placeholder: "METHOD",
            default: Some("short"),
            help: "Few moves, or the beginner's method in stages",
            setter: Setter::Word(|| words(Method::ALL), |it, word| Ok(it.method(parse(word)?))),
        },
        OptionSpec {
            name: "memory",
            placeholder: "SIZE",
            default: None,
            help: "Use the best tables that fit in this, such as 700MB or 2GiB",
            setter: Setter::Bytes(Self::memory),
        },
        OptionSpec::TIME,
        OptionSpec::NODES,
        OptionSpec::THREADS,
    ];

    fn control_mut(&mut self) -> &mut Control {
        &mut self.control
    }
}
