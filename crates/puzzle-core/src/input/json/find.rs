//! Finds the inputs in a JSON value.

use std::borrow::Cow;

use super::cstimer;
use super::value::{items, members, scalar};
use crate::input::error::LineError;
use crate::input::field::InputField;
use crate::input::options::ReadOptions;
use crate::input::puzzle_hint::{self, HintKind, PuzzleHint};
use crate::input::puzzle_name::Puzzle;
use crate::input::{classify, cleanup, column, puzzle_name};
use crate::json::value::JsonValue;

/// Inputs are looked for only this deep, since each level reads the text under it again.
const MAX_SEARCH_DEPTH: usize = 12;

/// The inputs in the members that `options` name, or else by a usual name, each with its JSON value.
pub(super) fn fields<'a>(
    root: JsonValue<'a>,
    options: &'a ReadOptions,
) -> Vec<(JsonValue<'a>, InputField)> {
    let has_patterns =
        matches!(options.puzzle, Some(Puzzle::Pyraminx | Puzzle::Skewb | Puzzle::Custom));
    let mut finder = InputFinder {
        name: options.column_name(),
        ids: options.ids,
        has_patterns,
        fields: Vec::new(),
    };
    finder.search_root(root);
    finder.fields
}

/// What the objects around an input say about it.
#[derive(Clone, Default)]
struct ParentInfo {
    hints: Vec<PuzzleHint>,
    id: Option<String>,
}

struct InputFinder<'a> {
    /// What the caller calls the inputs.
    name: Option<&'a str>,
    ids: bool,
    /// An input may be a pattern of cubing.js.
    has_patterns: bool,
    fields: Vec<(JsonValue<'a>, InputField)>,
}

impl<'a> InputFinder<'a> {
    fn search_root(&mut self, root: JsonValue<'a>) {
        let (names, values) = members(root);
        let wants_scrambles = self.name.is_none_or(|name| column::is_called(name, "scramble"));
        for solve in cstimer::solves(&names, &values).into_iter().filter(|_| wants_scrambles) {
            let parent = ParentInfo {
                hints: vec![PuzzleHint::new(HintKind::Puzzle, &solve.puzzle)],
                id: None,
            };
            self.push(solve.location, &solve.scramble, &parent);
        }
        if self.fields.is_empty() && names.is_empty() && self.name.is_none() {
            self.push_inputs(root, false, &ParentInfo::default());
        }
        if self.fields.is_empty() {
            self.search_members(root, &names, &values, &ParentInfo::default(), MAX_SEARCH_DEPTH);
        }
    }

    /// Looks in `value`, and under it, for the members that hold inputs.
    fn search(&mut self, value: JsonValue<'a>, outer: &ParentInfo, levels: usize) {
        if levels > 0 && value.source().starts_with(['[', '{']) {
            let (names, values) = members(value);
            self.search_members(value, &names, &values, outer, levels);
        }
    }

    /// Searches `value`, whose members have these names and values. A list has none.
    fn search_members(
        &mut self,
        value: JsonValue<'a>,
        names: &[Cow<'_, str>],
        values: &[JsonValue<'a>],
        outer: &ParentInfo,
        levels: usize,
    ) {
        if self.name.is_none() && self.is_pattern(value) {
            return self.push_pattern(value, outer);
        }
        let input = self.input_member(names, values);
        let (parent, before) = (outer.inside(names, values, input), self.fields.len());
        if let Some(index) = input {
            self.push_inputs(
                values[index],
                names[index].eq_ignore_ascii_case("scrambles"),
                &parent,
            );
            // `TNoodle` keeps its spare scrambles in another member.
            if let Some(extra) =
                column::find(names, Some("extraScrambles")).filter(|_| self.name.is_none())
            {
                self.push_inputs(values[extra], true, &parent);
            }
        }
        if self.fields.len() > before {
            return;
        }
        for (name, &inner) in names.iter().zip(values) {
            let mut parent = ParentInfo { id: None, ..parent.clone() };
            if puzzle_name::is_known(name) {
                parent.hints.insert(0, PuzzleHint::new(HintKind::MaybePuzzle, name));
            }
            self.search(inner, &parent, levels - 1);
        }
        self.search_list(&items(value), &ParentInfo { id: None, ..parent }, levels - 1);
    }

    fn search_list(&mut self, items: &[JsonValue<'a>], parent: &ParentInfo, levels: usize) {
        // Among records that have an input each, one with none gets an error in its place.
        let mut are_records = None;
        for &item in items {
            let before = self.fields.len();
            self.search(item, parent, levels);
            if self.fields.len() == before
                && *are_records
                    .get_or_insert_with(|| items.iter().any(|&item| self.is_record(item)))
            {
                self.push(item, "", parent);
            }
        }
    }

    /// Whether `value` is an object with exactly one input.
    fn is_record(&self, value: JsonValue<'_>) -> bool {
        let (names, values) = members(value);
        self.input_member(&names, &values).is_some_and(|index| {
            single_input(values[index]).is_some() && !names[index].eq_ignore_ascii_case("scrambles")
        })
    }

    /// The index of the member that holds an object's inputs.
    fn input_member(&self, names: &[Cow<'_, str>], values: &[JsonValue<'_>]) -> Option<usize> {
        column::find(names, self.name).filter(|&index| {
            // A `state` may be that of a competition, with the inputs deeper down.
            let is_certain = self.name.is_some() || column::is_called(&names[index], "scramble");
            let has_deeper = || {
                values.iter().any(|value| {
                    value.source().starts_with(['[', '{']) && value.source().contains('{')
                })
            };
            is_certain
                || scalar(values[index]).is_none_or(|text| classify::is_input(&text))
                || !has_deeper()
        })
    }

    /// Takes `value` as one input or as a list of them. `is_list` says that it must be a list.
    fn push_inputs(&mut self, value: JsonValue<'a>, is_list: bool, parent: &ParentInfo) {
        if self.is_pattern(value) {
            return self.push_pattern(value, parent);
        }
        if let Some(text) =
            single_input(value).filter(|_| !is_list || !value.source().starts_with('['))
        {
            return self.push(value, &text, parent);
        }
        let items = items(value);
        if items.iter().any(|&item| single_input(item).is_some_and(|text| !text.is_empty())) {
            for item in items {
                self.push(item, &single_input(item).unwrap_or_default(), parent);
            }
        }
    }

    /// Whether `value` is an object of orbits, each with its pieces.
    fn is_pattern(&self, value: JsonValue<'_>) -> bool {
        let is_orbit =
            |&orbit: &JsonValue<'_>| members(orbit).0.iter().any(|name| name == "pieces");
        self.has_patterns && {
            let (_, orbits) = members(value);
            !orbits.is_empty() && orbits.iter().all(is_orbit)
        }
    }

    fn push_pattern(&mut self, pattern: JsonValue<'a>, parent: &ParentInfo) {
        let field = InputField::new(Ok(pattern.source().into()));
        self.fields
            .push((pattern, if self.ids { field.with_label(parent.id.clone()) } else { field }));
    }

    fn push(&mut self, location: JsonValue<'a>, text: &str, parent: &ParentInfo) {
        let text = cleanup::normalize_spaces(text);
        // An attempt at many cubes blindfolded has a scramble on each line.
        let is_many = parent.hints.iter().any(|hint| hint.text == cstimer::MANY_BLINDFOLDED);
        for text in text.split(|symbol| is_many && symbol == '\n') {
            let field = InputField { hints: parent.hints.clone(), ..InputField::from_text(text) }
                .reject_empty(LineError::Empty);
            self.fields.push((
                location,
                if self.ids { field.with_label(parent.id.clone()) } else { field },
            ));
        }
    }
}

impl ParentInfo {
    /// This, overridden by what an inner object with these members says.
    fn inside(
        &self,
        names: &[Cow<'_, str>],
        values: &[JsonValue<'_>],
        input: Option<usize>,
    ) -> Self {
        let member = |name| column::find(names, Some(name)).and_then(|index| scalar(values[index]));
        let name_in = |value| {
            scalar(value).or_else(|| {
                let (names, values) = members(value);
                scalar(values[names.iter().position(|name| name == "id" || name == "name")?])
            })
        };
        let hint_members =
            puzzle_hint::hint_columns(names).into_iter().filter(|&(index, _)| Some(index) != input);
        let mut hints: Vec<_> = hint_members
            .filter_map(|(index, kind)| Some(PuzzleHint::new(kind, &name_in(values[index])?)))
            .collect();
        // In the WCA's format, an event is the object that has rounds, and its id is its puzzle.
        let event = member("id").filter(|_| column::find(names, Some("rounds")).is_some());
        hints.extend(event.map(|id| PuzzleHint::new(HintKind::Puzzle, &id)));
        let is_kept = |old: &&PuzzleHint| hints.iter().all(|new| new.kind != old.kind);
        let kept: Vec<_> = self.hints.iter().filter(is_kept).cloned().collect();
        Self { hints: [hints, kept].concat(), id: member("id").map(String::from) }
    }
}

/// The text of a string, or of a list of single moves, stickers or numbers.
fn single_input(value: JsonValue<'_>) -> Option<Cow<'_, str>> {
    if value.source().starts_with('"') {
        return scalar(value);
    } else if value.source() == "null" {
        return Some("".into());
    }
    let word = |item| {
        scalar(item).filter(|word| {
            !item.source().starts_with('"') || word.len() <= 4 && !word.contains(' ')
        })
    };
    let words: Option<Vec<_>> = items(value).into_iter().map(word).collect();
    words.filter(|words| !words.is_empty()).map(|words| words.join(" ").into())
}
