//! serde, through the text forms, so that what is read is checked like any other input.

use core::fmt::{self, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::pocket::PocketCube;
use crate::{Colour, Cube, Face, Metric, Move, Scheme, Size, Stickers, Turn, View};

struct Text<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: Display>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a string with {}", self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! as_text {
    ($($type:ty: $what:literal),* $(,)?) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Text($what, PhantomData))
            }
        }
    )*};
}

as_text! {
    Colour: "a colour",
    Cube: "54 stickers",
    Face: "a face",
    Metric: "a metric",
    Move: "a move",
    PocketCube: "24 stickers",
    Scheme: "a colour scheme",
    Size: "a size of cube",
    Stickers: "54 or 24 stickers",
    Turn: "a face turn",
    View: "a view",
}

#[cfg(feature = "alloc")]
as_text!(crate::Moves: "moves");
