//! The `KPuzzle` JSON of cubing.js: definitions, and patterns, which are states.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use puzzle_twisty::internal::{Definition, OrbitMove, OrbitState, Pieces, Slot};

use super::{MAX_DEFINITION_BYTES, Puzzle, ReadError, State};
use crate::json::value::{self, JsonValue};
use crate::json::writer::{JsonObject, json_list};

/// A value, and the way to it from the top of its document.
#[derive(Clone)]
struct Node<'a> {
    document: &'a str,
    value: JsonValue<'a>,
    path: String,
}

impl<'a> Node<'a> {
    fn root(text: &'a str) -> Result<Self, ReadError> {
        if text.len() > MAX_DEFINITION_BYTES {
            return Err(ReadError::definition(format_args!(
                "the text has more than {MAX_DEFINITION_BYTES} bytes"
            )));
        }
        value::parse_object(text).map_err(|bytes| {
            ReadError::definition("this is not valid JSON")
                .at(format_args!("line {}", line_at(text, bytes.saturating_sub(1))))
        })?;
        Ok(Self { document: text, value: JsonValue::already_checked(text), path: String::new() })
    }

    fn place(&self) -> String {
        let offset = self.value.source().as_ptr().addr() - self.document.as_ptr().addr();
        let line = line_at(self.document, offset);
        match self.path.strip_prefix('.') {
            Some(path) => format!("line {line}, {path}"),
            None => format!("line {line}"),
        }
    }

    fn locate(&self, error: ReadError) -> ReadError {
        error.at(self.place())
    }

    fn error(&self, cause: impl Display) -> ReadError {
        self.locate(ReadError::definition(cause))
    }

    fn child(&self, value: JsonValue<'a>, step: impl Display) -> Self {
        Self { document: self.document, value, path: format!("{}{step}", self.path) }
    }

    /// Its members, in the order in which they are written.
    fn members(&self) -> Result<Vec<(Cow<'a, str>, Self)>, ReadError> {
        let members =
            self.value.members_in_order().ok_or_else(|| self.error("expected an object"))?;
        let child = |(name, value): (Cow<'a, str>, _)| {
            let shown: String = name.chars().take(24).flat_map(char::escape_debug).collect();
            (name, self.child(value, format_args!(".{shown}")))
        };
        Ok(members.into_iter().map(child).collect())
    }

    /// The members with these names. If `is_strict`, there may be no other.
    fn fields<const N: usize>(
        &self,
        names: [&str; N],
        is_strict: bool,
    ) -> Result<[Option<Self>; N], ReadError> {
        let mut fields = names.map(|_| None);
        for (name, member) in self.members()? {
            match names.iter().position(|own| *own == name) {
                Some(index) if fields[index].is_some() => {
                    return Err(member.error("this is here twice"));
                }
                Some(index) => fields[index] = Some(member),
                None if is_strict => {
                    return Err(member.error(format_args!("expected {}", names.join(" or "))));
                }
                None => {}
            }
        }
        Ok(fields)
    }

    fn require(&self, field: Option<Self>, name: &str) -> Result<Self, ReadError> {
        field.ok_or_else(|| self.error(format_args!("there is no \"{name}\"")))
    }

    fn items(&self) -> Result<impl Iterator<Item = Self>, ReadError> {
        let items = self.value.items().ok_or_else(|| self.error("expected a list"))?;
        Ok(items
            .into_iter()
            .enumerate()
            .map(|(index, item)| self.child(item, format_args!("[{index}]"))))
    }

    fn text(&self) -> Result<Cow<'a, str>, ReadError> {
        self.value.string().ok_or_else(|| self.error("expected a string"))
    }

    fn number(&self) -> Result<usize, ReadError> {
        let number = self.value.source().parse::<u32>().map(|number| number as usize);
        number.map_err(|_| self.error("expected a whole number from 0 up"))
    }

    fn numbers(&self) -> Result<Vec<usize>, ReadError> {
        self.items()?.map(|item| item.number()).collect()
    }

    /// Its members, each of which is called after a different orbit.
    fn orbits(&self, pieces: &Pieces) -> Result<Vec<(usize, Self)>, ReadError> {
        let mut orbits = Vec::new();
        for (name, member) in self.members()? {
            let orbit = pieces.find(&name).map_err(|error| member.locate(error))?;
            if orbits.iter().any(|&(earlier, _)| earlier == orbit) {
                return Err(member.error("this is here twice"));
            }
            orbits.push((orbit, member));
        }
        Ok(orbits)
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn optional_numbers(field: Option<&Node>) -> Result<Option<Vec<usize>>, ReadError> {
    field.map(Node::numbers).transpose()
}

pub(super) fn read_definition(text: &str) -> Result<Puzzle, ReadError> {
    let root = Node::root(text)?;
    let [name, orbits, solved, moves, derived] =
        root.fields(["name", "orbits", "defaultPattern", "moves", "derivedMoves"], false)?;
    let (orbits, mut pieces) = (root.require(orbits, "orbits")?, Pieces::default());
    for orbit in orbits.items()? {
        let [name, count, ways] =
            orbit.fields(["orbitName", "numPieces", "numOrientations"], false)?;
        let (name, count) = (
            orbit.require(name, "orbitName")?.text()?,
            orbit.require(count, "numPieces")?.number()?,
        );
        let added = pieces.add(&name, count, orbit.require(ways, "numOrientations")?.number()?);
        added.map_err(|error| orbit.locate(error))?;
    }
    let solved = slots(&root.require(solved, "defaultPattern")?, &pieces)?;
    let mut definition = Definition::new(pieces).map_err(|error| orbits.locate(error))?;
    for (name, node) in root.require(moves, "moves")?.members()? {
        let effect = effect(&node, definition.pieces())?;
        definition.add_move(&name, &effect).map_err(|error| node.locate(error))?;
    }
    for (name, node) in derived.as_ref().map(Node::members).transpose()?.unwrap_or_default() {
        definition
            .add_derived(&name, &node.text()?, node.place())
            .map_err(|error| node.locate(error))?;
    }
    definition.finish(&name.as_ref().map(Node::text).transpose()?.unwrap_or_default(), solved, true)
}

fn effect(node: &Node, pieces: &Pieces) -> Result<Vec<(usize, usize)>, ReadError> {
    let mut effect = pieces.plain_move();
    for (orbit, part) in node.orbits(pieces)? {
        let [sources, twists] = part.fields(["permutation", "orientationDelta"], true)?;
        let (sources, twists) =
            (part.require(sources, "permutation")?.numbers()?, optional_numbers(twists.as_ref())?);
        let own = OrbitMove { sources, first_number: 0, twists, twists_by_source: false };
        pieces.set_move(orbit, &own, &mut effect).map_err(|error| part.locate(error))?;
    }
    Ok(effect)
}

fn slots(node: &Node, pieces: &Pieces) -> Result<Vec<Slot>, ReadError> {
    let (mut slots, orbits) = (pieces.plain_state(), node.orbits(pieces)?);
    let is_given = |orbit: usize| orbits.iter().any(|&(given, _)| given == orbit);
    if let Some((_, (name, _))) = pieces.orbits().enumerate().find(|&(orbit, _)| !is_given(orbit)) {
        return Err(node.error(format_args!("there is no {}", ReadError::quote(name))));
    }
    for (orbit, part) in orbits {
        let [numbers, orientations, moduli] =
            part.fields(["pieces", "orientation", "orientationMod"], true)?;
        let state = OrbitState {
            pieces: Some(part.require(numbers, "pieces")?.numbers()?),
            orientations: optional_numbers(orientations.as_ref())?,
            moduli: optional_numbers(moduli.as_ref())?,
        };
        pieces.set_state(orbit, &state, &mut slots).map_err(|error| part.locate(error))?;
    }
    Ok(slots)
}

pub(super) fn read_pattern(puzzle: &Puzzle, text: &str) -> Result<State, ReadError> {
    let slots = Node::root(text).and_then(|root| slots(&root, puzzle.pieces()));
    Ok(puzzle.state_of(slots.map_err(ReadError::in_state)?))
}

pub(super) fn write_pattern(state: &State) -> String {
    let pieces = state.puzzle().pieces();
    let add_orbit =
        |pattern: JsonObject, (orbit, (name, places)): (usize, (&str, core::ops::Range<usize>))| {
            let (slots, ways) = (&state.slots()[places], pieces.orientations(orbit));
            let mut object = JsonObject::new()
                .value("pieces", json_list(slots.iter().map(|slot| slot.piece)))
                .value("orientation", json_list(slots.iter().map(|slot| slot.orientation)));
            if slots.iter().any(|slot| slot.modulus != ways) {
                object = object.value(
                    "orientationMod",
                    json_list(slots.iter().map(|slot| slot.modulus % ways)),
                );
            }
            pattern.value(name, object)
        };
    pieces.orbits().enumerate().fold(JsonObject::new(), add_orbit).to_string()
}
