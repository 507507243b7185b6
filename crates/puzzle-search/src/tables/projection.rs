//! A part of a state, packed into a few words.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::model::{Layout, MoveList, Pattern, Permutation};

/// A piece that a projection follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TrackedPiece {
    pub(crate) piece: usize,
    /// Pieces of one orbit with the same label and modulus are not told apart.
    pub(crate) label: usize,
    /// Its orientation is kept modulo this.
    pub(crate) modulus: usize,
    /// It is taken from the orientation first.
    pub(crate) offset: usize,
}

/// Says for each of some places which label is there, and in what orientation.
///
/// That is the place's *cell*, or 0 for a piece that is not followed. A *key* is all the cells.
pub(crate) struct Projection {
    labels: Vec<Label>,
    /// By place.
    fields: Vec<Option<Field>>,
    places: Vec<usize>,
    /// For each orbit and twist, what each cell becomes.
    twisted: Vec<u16>,
    words: usize,
}

struct Label {
    pieces: Vec<TrackedPiece>,
    first_cell: usize,
}

/// Where in a key the cell of a place is.
#[derive(Clone, Copy)]
struct Field {
    word: usize,
    shift: u32,
    bits: u32,
    /// Where the rows of its orbit start in `twisted`, and their length.
    rows: (usize, usize),
}

/// What one move does to the cell of each place: its new field, and its row of `twisted`.
pub(crate) struct ProjectedMove(Vec<(Field, usize)>);

/// The cells of a key that are not 0, each after its index among the places.
pub(crate) type Cells = Vec<(usize, usize)>;

impl Projection {
    /// `places` must have all that moves can take `tracked` to.
    pub(crate) fn new(layout: &Layout, tracked: &[TrackedPiece], mut places: Vec<usize>) -> Self {
        places.sort_unstable();
        places.dedup();
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for &it in tracked {
            groups
                .entry((layout.orbit(it.piece).start, it.label, it.modulus))
                .or_default()
                .push(it);
        }
        let (mut labels, mut twisted) = (Vec::new(), Vec::new());
        let mut fields = vec![None; layout.place_count()];
        let (mut word, mut shift) = (0, 0);
        for places in places.chunk_by(|&one, &next| layout.orbit(one) == layout.orbit(next)) {
            let (orbit, first_label, mut cells) = (layout.orbit(places[0]), labels.len(), 1);
            for (&(_, _, modulus), pieces) in groups.range((orbit.start, 0, 0)..(orbit.end, 0, 0)) {
                labels.push(Label { pieces: pieces.clone(), first_cell: cells });
                cells += modulus;
            }
            let rows = (twisted.len(), cells);
            for twist in 0..layout.points(orbit.start).len() {
                twisted.push(0);
                for Label { pieces, first_cell } in &labels[first_label..] {
                    let modulus = pieces[0].modulus;
                    twisted.extend(
                        (0..modulus).map(|old| (first_cell + (old + twist) % modulus) as u16),
                    );
                }
            }
            let bits = cells.next_power_of_two().ilog2().max(1);
            for &place in places {
                if shift + bits > u64::BITS {
                    (word, shift) = (word + 1, 0);
                }
                fields[place] = Some(Field { word, shift, bits, rows });
                shift += bits;
            }
        }
        Self { labels, fields, places, twisted, words: word + 1 }
    }

    /// The width of a key.
    pub(crate) fn words(&self) -> usize {
        self.words
    }

    /// Writes the key of `state`, unless a piece is outside the places.
    pub(crate) fn key_of(
        &self,
        layout: &Layout,
        state: &Permutation,
        key: &mut [u64],
    ) -> Option<()> {
        key.fill(0);
        for label in &self.labels {
            for tracked in &label.pieces {
                let (place, orientation) = layout.destination(state, tracked.piece);
                let field = self.fields[place]?;
                key[field.word] |= (label.cell(tracked, orientation) as u64) << field.shift;
            }
        }
        Some(())
    }

    pub(crate) fn project_move(&self, moves: &MoveList, index: usize) -> ProjectedMove {
        let effect = |&place: &usize| {
            let (to, twist) = moves.layout().destination(moves.get(index), place);
            let field = self.fields[to].expect("moves keep to the places");
            (field, field.rows.0 + twist * field.rows.1)
        };
        ProjectedMove(self.places.iter().map(effect).collect())
    }

    pub(crate) fn unpack(&self, key: &[u64], cells: &mut Cells) {
        cells.resize(self.places.len(), (0, 0));
        let mut count = 0;
        for (index, field) in self.places.iter().filter_map(|&it| self.fields[it]).enumerate() {
            let cell = (key[field.word] >> field.shift) as usize & ((1 << field.bits) - 1);
            cells[count] = (index, cell);
            count += usize::from(cell != 0);
        }
        cells.truncate(count);
    }

    /// Writes the key of `cells` after a move.
    pub(crate) fn pack_moved(&self, cells: &Cells, by: &ProjectedMove, key: &mut [u64]) {
        let moved = cells.iter().map(|&(index, cell)| {
            let (field, row) = by.0[index];
            (field.word, u64::from(self.twisted[row + cell]) << field.shift)
        });
        if let [only] = key {
            *only = moved.fold(0, |word, (_, bits)| word | bits);
        } else {
            key.fill(0);
            moved.for_each(|(word, bits)| key[word] |= bits);
        }
    }

    /// Gives `visit` the key of every state that meets `pattern`, and perhaps of others.
    ///
    /// It gives up if `visit` does, or if the keys take too long to list.
    pub(crate) fn each_goal_key(
        &self,
        layout: &Layout,
        pattern: &Pattern,
        visit: &mut dyn FnMut(&[u64]) -> Option<()>,
    ) -> Option<()> {
        let choices = |label: &Label| {
            let cells = label.pieces.iter().flat_map(|tracked| {
                let allowed = pattern.allowed()[tracked.piece].iter().map(|it| layout.split(it));
                allowed.map(move |(place, orientation)| (place, label.cell(tracked, orientation)))
            });
            let mut cells: Vec<_> = cells.collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        let choices: Vec<_> = self.labels.iter().map(choices).collect();
        let key = vec![0; self.words];
        GoalKeys { projection: self, choices: &choices, key, steps_left: 1 << 22, visit }
            .place(0, 0, 0)
    }
}

impl Label {
    fn cell(&self, tracked: &TrackedPiece, orientation: usize) -> usize {
        let TrackedPiece { modulus, offset, .. } = *tracked;
        // Division is slow, and most pieces need none.
        match (modulus, offset) {
            (1, _) => self.first_cell,
            (_, 0) if orientation < modulus => self.first_cell + orientation,
            _ => self.first_cell + (orientation + modulus - offset % modulus) % modulus,
        }
    }
}

/// Lists keys by putting the pieces of each label, in rising order, on places that it may have.
struct GoalKeys<'a> {
    projection: &'a Projection,
    /// For each label, its places and cells.
    choices: &'a [Vec<(usize, usize)>],
    key: Vec<u64>,
    steps_left: usize,
    visit: &'a mut dyn FnMut(&[u64]) -> Option<()>,
}

impl GoalKeys<'_> {
    /// Goes on from `placed` pieces of `label`, with its choices from `first` on.
    fn place(&mut self, label: usize, placed: usize, first: usize) -> Option<()> {
        let Some(choices) = self.choices.get(label) else { return (self.visit)(&self.key) };
        let left = self.projection.labels[label].pieces.len() - placed;
        if left == 0 {
            return self.place(label + 1, 0, 0);
        }
        let last = (choices.len() + 1).saturating_sub(left);
        for (index, &(place, cell)) in choices.iter().enumerate().take(last).skip(first) {
            self.steps_left = self.steps_left.checked_sub(1)?;
            let Field { word, shift, bits, .. } = self.projection.fields[place]?;
            if self.key[word] >> shift & ((1 << bits) - 1) == 0 {
                self.key[word] ^= (cell as u64) << shift;
                self.place(label, placed + 1, index + 1)?;
                self.key[word] ^= (cell as u64) << shift;
            }
        }
        Some(())
    }
}
