//! How a `.SOL` file says that its cube is held.

use alloc::string::ToString;

use crate::cube::sol::Instructions;
use crate::cube::{Grip, Scheme, Size};

/// The size that the heading of `text` names, with the usual colours as it holds them, if it says.
pub fn hold_in(text: &str) -> Option<(Size, Option<Scheme>)> {
    let heading = text.lines().map(str::trim).find(|line| line.contains("Hold the"))?;
    let schemes = Grip::all().map(|grip| Some(Scheme::WHITE_GREEN.regrip(grip))).chain([None]);
    let holds = Size::ALL.iter().flat_map(|&size| schemes.clone().map(move |it| (size, it)));
    holds.into_iter().find(|&(size, scheme)| {
        let blank = Instructions::new([]).size(size);
        let written = scheme.into_iter().fold(blank, Instructions::scheme).to_string();
        written.lines().next().is_some_and(|line| heading.contains(line))
    })
}
