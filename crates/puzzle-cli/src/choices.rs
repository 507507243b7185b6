//! Parsers that list the values of a flag, for help and shell completions.

use std::error::Error;
use std::ffi::OsStr;
use std::marker::PhantomData;
use std::str::FromStr;

use clap::builder::{PossibleValue, Str, TypedValueParser};
use clap::{Arg, Command};
use puzzle_core::cube::Size;

/// A parser that offers the usual words, and still reads every spelling that `T` does.
#[derive(Clone)]
pub(crate) struct ChoiceParser<T>(Vec<Str>, PhantomData<T>);

pub(crate) fn with_choices<T>(words: impl IntoIterator<Item: ToString>) -> ChoiceParser<T> {
    ChoiceParser(words.into_iter().map(|word| word.to_string().into()).collect(), PhantomData)
}

pub(crate) fn cube_sizes() -> ChoiceParser<Size> {
    with_choices(Size::ALL.iter().map(|size| size.name()))
}

impl<T> TypedValueParser for ChoiceParser<T>
where
    T: FromStr<Err: Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        word: &OsStr,
    ) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, arg, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().cloned().map(PossibleValue::new)))
    }
}
