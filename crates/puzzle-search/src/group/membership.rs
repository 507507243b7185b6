//! Whether a permutation is in a group.

use puzzle_base::{Halt, Meter};

use super::chain::Chain;
use crate::model::{Layout, Permutation};

/// Whether `generators` make any of `members`, unless the group is too large to tell.
///
/// # Errors
///
/// If the budget of `meter` ends first.
pub fn generates_any(
    layout: &Layout,
    generators: impl IntoIterator<Item = Permutation>,
    members: impl IntoIterator<Item = Permutation>,
    meter: &Meter,
) -> Result<Option<bool>, Halt> {
    let mut chain = Chain::trivial(layout, 0..layout.place_count());
    for generator in generators {
        let Some(larger) = chain.with(&generator, meter)? else { return Ok(None) };
        chain = larger;
    }
    Ok(Some(members.into_iter().any(|member| chain.contains(&member))))
}
