//! Beam search, in which a step is one wasted flip and all the joins that follow it.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};

use super::pancakes::{Lookahead, flip, gaps, is_gap, join_all};

/// A wasted flip from a stack of the step before. The order is that of merit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    gaps: u16,
    parent: u32,
    flip: u16,
}

/// Flips that sort `start`, keeping the `width` stacks with the fewest gaps after each step.
pub(super) fn search(start: &[i16], width: usize, meter: &Meter) -> Result<Vec<usize>, Halt> {
    let (mut gauge, mut lookahead) = (meter.gauge(), Lookahead::default());
    let mut first = start.to_vec();
    join_all(&mut first, drop);
    let mut steps = vec![vec![Step { gaps: gaps(&first) as u16, parent: 0, flip: 0 }]];
    let mut stacks = vec![first];
    while let Some(last) = steps.last().filter(|last| last[0].gaps > 0) {
        let mut children = Vec::new();
        for (parent, (stack, step)) in (0..).zip(stacks.iter().zip(last)) {
            let (known, cuts) =
                (children.len(), (1..=stack.len()).filter(|&count| is_gap(stack, count)));
            lookahead.set(stack);
            for count in cuts.clone() {
                let joins = lookahead.joins_after(stack, count) as u16;
                children.extend((joins > 0).then(|| Step {
                    gaps: step.gaps - joins,
                    parent,
                    flip: count as u16,
                }));
            }
            // Then all are upside down. Once they are not, some flip leads to a join.
            let whole = cuts.rev().take(usize::from(children.len() == known));
            children.extend(whole.map(|count| Step {
                gaps: step.gaps,
                parent,
                flip: count as u16,
            }));
            keep_best(&mut children, 2 * width, 8 * width + stack.len());
            gauge.spend(stack.len() as u64)?;
        }
        keep_best(&mut children, 2 * width, 2 * width);
        children.sort_unstable();
        let (mut seen, mut next) = (BTreeSet::new(), Vec::new());
        children.retain(|step| {
            next.len() < width && {
                let mut stack = stacks[step.parent as usize].clone();
                flip(&mut stack, step.flip.into());
                join_all(&mut stack, drop);
                seen.insert(hash(&stack)).then(|| next.push(stack)).is_some()
            }
        });
        children.shrink_to_fit();
        steps.push(children);
        stacks = next;
    }

    let back = steps[1..].iter().rev().scan(0, |index, layer| {
        let step = layer[*index];
        *index = step.parent as usize;
        Some(usize::from(step.flip))
    });
    let (wasted, mut stack, mut flips) = (back.collect::<Vec<_>>(), start.to_vec(), Vec::new());
    join_all(&mut stack, |count| flips.push(count));
    for count in wasted.into_iter().rev() {
        flip(&mut stack, count);
        flips.push(count);
        join_all(&mut stack, |count| flips.push(count));
    }
    Ok(flips)
}

/// Keeps the best `count` of `steps`, if there are more than `limit`.
fn keep_best(steps: &mut Vec<Step>, count: usize, limit: usize) {
    if steps.len() > limit {
        steps.select_nth_unstable(count);
        steps.truncate(count);
    }
}

fn hash(stack: &[i16]) -> u64 {
    stack.iter().fold(0, |hash: u64, &number| {
        (hash.rotate_left(17) ^ number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
