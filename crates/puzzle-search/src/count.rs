//! How many states there are at each distance from a solved one.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Budget, Halt, Meter, Progress};

use crate::model::{MoveList, Pattern};
use crate::tables::{
    Block, Coordinate, KeySet, Memory, Projection, TableBuild, Target, TrackedPiece,
};

/// The number of states at each distance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// By distance, from 0. Each is exact.
    pub counts: Vec<u64>,
    /// Whether these are all the states. If not, the memory or the budget ran out.
    pub is_complete: bool,
}

/// Counts the states that `moves` make from the one in which every piece is at home.
///
/// `solved` says which pieces are identical and which twists are ignored: it must allow each piece
/// exactly where an identical one is at home. Every move counts 1, whatever it costs.
pub fn count_states(moves: &MoveList, solved: Pattern, memory: Memory, budget: Budget) -> Counts {
    let (moves, meter) = (&moves.with_unit_costs(), &Meter::new(budget));
    let target = &Target::group(moves, vec![solved])[0];
    let mut counts = vec![1];
    let in_table =
        table(moves, target, memory).map(|table| by_table(table, memory, &mut counts, meter));
    let is_complete = match in_table {
        Some(Ok(false)) | None => by_listing(moves, target, memory, &mut counts, meter),
        Some(outcome) => outcome,
    };
    Counts { counts, is_complete: is_complete == Ok(true) }
}

/// Pieces that one coordinate must follow together, their places, and about how many values they have.
type Part<'a> = (Vec<TrackedPiece>, &'a [usize], f64);

fn parts(block: &Block, may_split: bool) -> Vec<Part<'_>> {
    let part = |has_labels: bool, has_twists: bool, values| {
        let tracked = block.classes.iter().flat_map(|class| {
            let label = if has_labels { 1 + class.pieces[0].0 } else { 0 };
            let modulus = if has_twists { class.modulus } else { 1 };
            class.pieces.iter().map(move |&(piece, offset)| TrackedPiece {
                piece,
                label,
                modulus,
                offset,
            })
        });
        (tracked.collect(), &block.places[..], values)
    };
    if may_split && block.has_twists_by_place() {
        vec![part(true, false, block.arrangements()), part(false, true, block.twist_states())]
    } else {
        vec![part(true, true, block.arrangements() * block.twist_states())]
    }
}

/// The projection of `parts`. A piece in two of them has the label of one and the twist of the other.
fn projection(moves: &MoveList, parts: &[Part]) -> Projection {
    let mut tracked: Vec<_> = parts.iter().flat_map(|part| part.0.iter().copied()).collect();
    tracked.sort_by_key(|it| it.piece);
    tracked.dedup_by(|later, kept| {
        let is_same = later.piece == kept.piece;
        if is_same {
            (kept.label, kept.modulus) =
                (kept.label.max(later.label), kept.modulus.max(later.modulus));
        }
        is_same
    });
    let places = parts.iter().flat_map(|part| part.1).copied().collect();
    Projection::new(moves.layout(), &tracked, places)
}

/// A table with an entry for every state, if two coordinates can hold them and the memory suffices.
fn table(moves: &MoveList, target: &Target, memory: Memory) -> Option<TableBuild> {
    let mut parts: Vec<_> = target.blocks.iter().flat_map(|block| parts(block, true)).collect();
    parts.sort_by(|one, other| other.2.total_cmp(&one.2));
    let mut sides = [(Vec::new(), 1.0), (Vec::new(), 1.0)];
    for part in parts {
        let (side, values) = &mut sides[usize::from(sides[1].1 < sides[0].1)];
        *values *= part.2;
        side.push(part);
    }
    let limit = memory.bytes / (16 * moves.len() as u64 + 1);
    let side = |(parts, _): &(Vec<Part>, _)| {
        let limit = usize::try_from(limit).unwrap_or(usize::MAX);
        Coordinate::from_home(moves, projection(moves, parts), limit)
    };
    let (rows, columns) = (side(&sides[1])?, side(&sides[0])?);
    let fits = rows.len() as u64 * columns.len() as u64 / 4 <= memory.bytes;
    fits.then(|| TableBuild::new(rows, columns, moves, memory))?
}

/// Adds to `counts` by filling a table, and says whether it came to the end.
fn by_table(
    mut table: TableBuild,
    memory: Memory,
    counts: &mut Vec<u64>,
    meter: &Meter,
) -> Result<bool, Halt> {
    table.deepen(true, meter)?;
    while table.can_deepen() {
        let unreached = table.entries() - counts.iter().sum::<u64>();
        let list_bytes = 2 * table.next_writes().min(unreached);
        meter.gauge().spend(table.next_writes())?;
        table.deepen(table.bytes() as u64 + list_bytes <= memory.bytes, meter)?;
        counts.extend(Some(table.newest() as u64).filter(|&count| count > 0));
        report(counts, meter);
    }
    Ok(table.is_complete())
}

/// Adds to `counts` by keeping every state in a set, and says whether it came to the end.
fn by_listing(
    moves: &MoveList,
    target: &Target,
    memory: Memory,
    counts: &mut Vec<u64>,
    meter: &Meter,
) -> Result<bool, Halt> {
    let parts: Vec<_> = target.blocks.iter().flat_map(|block| parts(block, false)).collect();
    let (layout, projection) = (moves.layout(), projection(moves, &parts));
    let effects: Vec<_> =
        moves.indices().map(|index| projection.project_move(moves, index)).collect();
    let limit = memory.bytes / KeySet::bytes_per_key(projection.words()) as u64;
    let limit = limit.min((u32::MAX / 2).into()) as usize;
    let (mut states, mut gauge) = (KeySet::new(projection.words()), meter.gauge());
    let (mut key, mut cells) = (vec![0; projection.words()], Vec::new());
    if projection
        .key_of(layout, &layout.identity(), &mut key)
        .and_then(|()| states.insert(&key, limit))
        .is_none()
    {
        return Ok(false);
    }
    let mut frontier = 0..1;
    for distance in 1.. {
        if is_too_large(&counts[..distance], limit) {
            return Ok(false);
        }
        for state in frontier.clone() {
            projection.unpack(states.key(state), &mut cells);
            for effect in &effects {
                projection.pack_moved(&cells, effect, &mut key);
                if states.insert(&key, limit).is_none() {
                    return Ok(false);
                }
            }
            gauge.spend(effects.len() as u64)?;
            if state % (1 << 14) == 0 {
                report(counts, meter);
            }
        }
        frontier = frontier.end..states.len();
        if frontier.is_empty() {
            break;
        } else if distance == counts.len() {
            counts.push(frontier.len() as u64);
        }
    }
    Ok(true)
}

/// Whether the distance after `counts` is sure to have far more than `limit` states, so that listing
/// them would be in vain. That is known only while the growth is steady.
fn is_too_large(counts: &[u64], limit: usize) -> bool {
    let [.., first, second, third] = *counts else { return false };
    let [first, second, third] = [first, second, third].map(|count| count as f64);
    third / second > 0.9 * second / first && third * third / second > 2.0 * limit as f64
}

fn report(counts: &[u64], meter: &Meter) {
    meter.budget().report(Progress::search(meter.spent(), None, counts.len() as u32));
}
