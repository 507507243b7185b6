//! Makes a command's flags from a builder's table of options.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use puzzle_core::cube::robot::Robot;
use puzzle_core::cube::{Input, Stickers};
use puzzle_core::options::{OptionSpec, Setter};
use puzzle_core::{Configurable, OptionError};

use crate::control;
use crate::exit_status::ExitStatus;

/// A flag for each option of `T`, and the values that they were given.
#[derive(Debug)]
pub(crate) struct OptionFlags<T: 'static> {
    options: T,
    /// Read later, since other flags say how a cube is written, and a file must be read only once.
    cubes: Vec<CubeValuedFlag<T>>,
}

#[derive(Debug)]
struct CubeValuedFlag<T: 'static> {
    flag: String,
    text: String,
    setter: &'static Setter<T>,
}

/// Reads the text of a flag whose value is written as a cube is, or names a robot.
pub(crate) trait CubeReader {
    fn cube(&mut self, flag: &str, text: &str) -> Result<Input, ExitStatus>;
    fn stickers(&mut self, flag: &str, text: &str) -> Result<Stickers, ExitStatus>;
    fn robot(&mut self, text: &str) -> Result<Robot, ExitStatus>;
}

impl<T: Configurable> OptionFlags<T> {
    /// The options of a builder that takes no cube, for work that shows progress and can be stopped.
    pub(crate) fn options(&self) -> T {
        let mut options = self.options.clone();
        let limits = options.control_mut();
        *limits = control::interactive().or(limits);
        options
    }

    /// As [`Self::options`], with each cube as `reader` makes it.
    pub(crate) fn options_with_cubes(&self, reader: &mut impl CubeReader) -> Result<T, ExitStatus> {
        self.cubes.iter().try_fold(
            self.options(),
            |options, CubeValuedFlag { flag, text, setter }| {
                Ok(match setter {
                    Setter::Cube(set) => set(options, reader.cube(flag, text)?),
                    Setter::Stickers(set) => set(options, reader.stickers(flag, text)?),
                    Setter::Robot(set) => set(options, reader.robot(text)?),
                    _ => options,
                })
            },
        )
    }
}

impl<T: Configurable> Args for OptionFlags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::OPTIONS.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Configurable> FromArgMatches for OptionFlags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (mut options, mut cubes) = (T::default(), Vec::new());
        for option in T::OPTIONS {
            if let Setter::Switch(set) = option.setter {
                if matches.get_flag(option.name) {
                    options = set(options, true);
                }
            } else if let Some(texts) = matches.get_many::<String>(option.name) {
                let text = texts.map(String::as_str).collect::<Vec<_>>().join(" ");
                if let Setter::Cube(_) | Setter::Stickers(_) | Setter::Robot(_) = option.setter {
                    cubes.push(CubeValuedFlag {
                        flag: format!("--{}", long(option)),
                        text,
                        setter: &option.setter,
                    });
                } else {
                    options = option.setter.set_text(options, &text).map_err(|error| {
                        clap::Error::raw(clap::error::ErrorKind::ValueValidation, error)
                    })?;
                }
            }
        }
        Ok(Self { options, cubes })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

fn long<T>(option: &OptionSpec<T>) -> String {
    option.name.replace('_', "-")
}

fn flag<T: Configurable>(option: &'static OptionSpec<T>) -> Arg {
    let flag = Arg::new(option.name).long(long(option));
    let flag = match option.default {
        Some(default) => flag.help(format!("{} [default: {default}]", option.help)),
        None => flag.help(option.help),
    };
    match option.setter {
        Setter::Switch(_) => flag.action(ArgAction::SetTrue),
        Setter::Cube(_) | Setter::Stickers(_) | Setter::Robot(_) => {
            flag.value_name(option.placeholder)
        }
        _ => flag
            .value_name(option.placeholder)
            .action(if let Setter::List(..) = option.setter {
                ArgAction::Append
            } else {
                ArgAction::Set
            })
            .value_parser(CheckedTextParser(&option.setter))
            // So that a negative time is refused as a time, and not as an unknown flag.
            .allow_hyphen_values(matches!(option.setter, Setter::Time(_))),
    }
}

/// A parser that keeps a value as text, once its setter has accepted it.
#[derive(Clone)]
struct CheckedTextParser<T: 'static>(&'static Setter<T>);

impl<T: Configurable> TypedValueParser for CheckedTextParser<T> {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        word: &OsStr,
    ) -> Result<String, clap::Error> {
        let setter = self.0;
        let check = move |text: &str| -> Result<String, OptionError> {
            setter.set_text(T::default(), text).map(|_| text.to_owned())
        };
        check.parse_ref(command, arg, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choices = self.0.choices();
        (!choices.is_empty()).then(|| Box::new(choices.into_iter().map(PossibleValue::new)) as _)
    }
}
