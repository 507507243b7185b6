//! Makes a command's flags from a builder's table of options.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use puzzle_core::cube::Input;
use puzzle_core::options::{OptionSpec, Setter};
use puzzle_core::{Configurable, OptionError};

use crate::control;

/// A flag for each option of `T`, and the values that they were given.
#[derive(Debug)]
pub(crate) struct OptionFlags<T> {
    options: T,
    /// Read later, since other flags say how a cube is written.
    cubes: Vec<CubeValuedFlag<T>>,
}

#[derive(Debug)]
struct CubeValuedFlag<T> {
    flag: String,
    text: String,
    set: fn(T, Input) -> T,
}

impl<T: Configurable> OptionFlags<T> {
    /// The options of a builder that takes no cube, for work that shows progress and can be stopped.
    pub(crate) fn options(&self) -> T {
        let mut options = self.options.clone();
        let limits = options.control_mut();
        *limits = control::interactive().or(limits);
        options
    }

    /// As [`Self::options`], with each cube as `read` makes it from a flag and its text.
    pub(crate) fn options_with_cubes<E>(
        &self,
        mut read: impl FnMut(&str, &str) -> Result<Input, E>,
    ) -> Result<T, E> {
        self.cubes.iter().try_fold(self.options(), |options, CubeValuedFlag { flag, text, set }| {
            Ok(set(options, read(flag, text)?))
        })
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
            } else if let Some(text) = matches.get_one::<String>(option.name) {
                if let Setter::Cube(set) = option.setter {
                    cubes.push(CubeValuedFlag {
                        flag: format!("--{}", long(option)),
                        text: text.clone(),
                        set,
                    });
                } else {
                    options = option.setter.set_text(options, text).map_err(|error| {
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
        Setter::Cube(_) => flag.value_name(option.placeholder),
        _ => flag
            .value_name(option.placeholder)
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
