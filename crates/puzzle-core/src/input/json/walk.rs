//! Where the inputs are in a JSON value.

use std::borrow::Cow;

use super::cstimer;
use super::value::{items, members, scalar};
use crate::input::field::Field;
use crate::input::puzzle::{self, Hint, Role};
use crate::input::{LineError, column, shape, tidy};
use crate::json::value::JsonValue;

/// Inputs lie no deeper than this. Each level reads the text under it again.
const MOST_LEVELS: usize = 12;

/// The inputs in the members called `name`, or else by a usual name, each with where it stands.
pub(super) fn fields<'a>(
    root: JsonValue<'a>,
    name: Option<&'a str>,
    ids: bool,
) -> Vec<(JsonValue<'a>, Field)> {
    let mut walk = Walk { name, ids, fields: Vec::new() };
    walk.root(root);
    walk.fields
}

/// What the objects around an input say about it.
#[derive(Clone, Default)]
struct Context {
    hints: Vec<Hint>,
    id: Option<String>,
}

struct Walk<'a> {
    /// What the caller calls the inputs.
    name: Option<&'a str>,
    ids: bool,
    fields: Vec<(JsonValue<'a>, Field)>,
}

impl<'a> Walk<'a> {
    fn root(&mut self, root: JsonValue<'a>) {
        let (names, values) = members(root);
        let wants_scrambles = self.name.is_none_or(|name| column::is_called(name, "scramble"));
        for solve in cstimer::solves(&names, &values).into_iter().filter(|_| wants_scrambles) {
            let context = Context { hints: vec![Hint::new(Role::Puzzle, &solve.puzzle)], id: None };
            self.push(solve.location, &solve.scramble, &context);
        }
        if self.fields.is_empty() && names.is_empty() && self.name.is_none() {
            self.inputs(root, false, &Context::default());
        }
        if self.fields.is_empty() {
            self.search(root, &Context::default(), MOST_LEVELS);
        }
    }

    /// Looks in `value`, and under it, for the members that hold inputs.
    fn search(&mut self, value: JsonValue<'a>, outer: &Context, levels: usize) {
        let Some(levels) = levels.checked_sub(1) else { return };
        let (names, values) = members(value);
        let input = self.input_among(&names, &values);
        let (context, before) = (outer.within(&names, &values, input), self.fields.len());
        if let Some(index) = input {
            self.inputs(values[index], names[index].eq_ignore_ascii_case("scrambles"), &context);
            // `TNoodle` keeps the spare ones apart.
            if let Some(extra) =
                column::find(&names, Some("extraScrambles")).filter(|_| self.name.is_none())
            {
                self.inputs(values[extra], true, &context);
            }
        }
        if self.fields.len() > before {
            return;
        }
        for (name, inner) in names.iter().zip(values) {
            let mut context = Context { id: None, ..context.clone() };
            if puzzle::is_known(name) {
                context.hints.insert(0, Hint::new(Role::MaybePuzzle, name));
            }
            self.search(inner, &context, levels);
        }
        self.search_list(&items(value), &Context { id: None, ..context }, levels);
    }

    fn search_list(&mut self, items: &[JsonValue<'a>], context: &Context, levels: usize) {
        let has_one_input = |item: &JsonValue<'_>| {
            let (names, values) = members(*item);
            self.input_among(&names, &values).is_some_and(|index| {
                one_input(values[index]).is_some()
                    && !names[index].eq_ignore_ascii_case("scrambles")
            })
        };
        // Among records that have an input each, one with none gets an error in its place.
        let are_records = items.iter().any(has_one_input);
        for &item in items {
            let before = self.fields.len();
            self.search(item, context, levels);
            if are_records && self.fields.len() == before {
                self.push(item, "", context);
            }
        }
    }

    /// The index of the member that holds an object's inputs.
    fn input_among(&self, names: &[Cow<'_, str>], values: &[JsonValue<'_>]) -> Option<usize> {
        column::find(names, self.name).filter(|&index| {
            // A `state` may be that of a competition, with the inputs deeper down.
            let is_sure = self.name.is_some() || column::is_called(&names[index], "scramble");
            let has_deeper = || {
                values.iter().any(|value| {
                    value.source().starts_with(['[', '{']) && value.source().contains('{')
                })
            };
            is_sure
                || scalar(values[index]).is_none_or(|text| shape::is_input(&text))
                || !has_deeper()
        })
    }

    /// Takes `value` as one input or as a list of them. `is_list` says that it must be a list.
    fn inputs(&mut self, value: JsonValue<'a>, is_list: bool, context: &Context) {
        if let Some(text) =
            one_input(value).filter(|_| !is_list || !value.source().starts_with('['))
        {
            return self.push(value, &text, context);
        }
        let items = items(value);
        if items.iter().any(|&item| one_input(item).is_some_and(|text| !text.is_empty())) {
            for item in items {
                self.push(item, &one_input(item).unwrap_or_default(), context);
            }
        }
    }

    fn push(&mut self, place: JsonValue<'a>, text: &str, context: &Context) {
        let text = tidy::plain_spaces(text);
        // An attempt at many cubes blindfolded has a scramble on each line.
        let is_many = context.hints.iter().any(|hint| hint.text == cstimer::MANY_BLINDFOLDED);
        for text in text.split(|symbol| is_many && symbol == '\n') {
            let field = Field { hints: context.hints.clone(), ..Field::of(text) }
                .or_if_empty(LineError::Empty);
            self.fields
                .push((place, if self.ids { field.labelled(context.id.clone()) } else { field }));
        }
    }
}

impl Context {
    /// This context, with what an object that has these members says in its place.
    fn within(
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
        let roles = puzzle::roles(names).into_iter().filter(|&(index, _)| Some(index) != input);
        let mut hints: Vec<_> = roles
            .filter_map(|(index, role)| Some(Hint::new(role, &name_in(values[index])?)))
            .collect();
        // In the WCA's format, an event is the object that has rounds, and its id is its puzzle.
        let event = member("id").filter(|_| column::find(names, Some("rounds")).is_some());
        hints.extend(event.map(|id| Hint::new(Role::Puzzle, &id)));
        let is_kept = |old: &&Hint| hints.iter().all(|new| new.role != old.role);
        let kept: Vec<_> = self.hints.iter().filter(is_kept).cloned().collect();
        Self { hints: [hints, kept].concat(), id: member("id").map(String::from) }
    }
}

/// The text of a string, or of a list of single moves, stickers or numbers.
fn one_input(value: JsonValue<'_>) -> Option<Cow<'_, str>> {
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
