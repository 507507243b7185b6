//! Where the inputs are in a JSON value.

use serde_json::value::RawValue;

use super::cstimer;
use super::value::{items, members, scalar};
use crate::input::field::Field;
use crate::input::puzzle::Role;
use crate::input::{LineError, column, shape, tidy};

/// Inputs lie no deeper than this. Each level reads the text under it again.
const MOST_LEVELS: usize = 12;

/// The inputs in the members called `name`, or else by a usual name, each with where it stands.
pub(super) fn fields<'a>(
    root: &'a RawValue,
    name: Option<&'a str>,
    ids: bool,
) -> Vec<(&'a RawValue, Field)> {
    let mut walk = Walk { name, ids, fields: Vec::new() };
    walk.root(root);
    walk.fields
}

/// What the objects around an input say about it.
#[derive(Clone, Default)]
struct Context {
    remarks: Vec<(Role, String)>,
    id: Option<String>,
}

struct Walk<'a> {
    /// What the caller calls the inputs.
    name: Option<&'a str>,
    ids: bool,
    fields: Vec<(&'a RawValue, Field)>,
}

impl<'a> Walk<'a> {
    fn root(&mut self, root: &'a RawValue) {
        let members = members(root);
        let wants_scrambles = self.name.is_none_or(|name| column::is_called(name, "scramble"));
        for solve in cstimer::solves(&members).filter(|_| wants_scrambles) {
            let context = Context { remarks: vec![(Role::Puzzle, solve.puzzle)], id: None };
            self.push(solve.place, &solve.scramble, &context);
        }
        if self.fields.is_empty() && members.is_empty() && self.name.is_none() {
            self.inputs(root, &Context::default());
        }
        if self.fields.is_empty() {
            self.search(root, &Context::default(), MOST_LEVELS);
        }
    }

    /// Looks in `value`, and under it, for the members that hold inputs.
    fn search(&mut self, value: &'a RawValue, outer: &Context, levels: usize) {
        let Some(levels) = levels.checked_sub(1) else { return };
        let (names, values): (Vec<_>, Vec<_>) = members(value).into_iter().unzip();
        let context = context(&names, &values, outer);
        let before = self.fields.len();
        if let Some(index) = column::find(&names, self.name) {
            // A `state` may be that of a competition, with the inputs deeper down.
            let is_sure = self.name.is_some() || column::is_called(&names[index], "scramble");
            let has_deeper = || {
                values
                    .iter()
                    .enumerate()
                    .any(|(at, value)| at != index && value.get().contains('{'))
            };
            if is_sure
                || scalar(values[index]).is_none_or(|text| shape::is_input(&text))
                || !has_deeper()
            {
                let remarks = context
                    .remarks
                    .iter()
                    .filter(|(_, text)| Some(text) != scalar(values[index]).as_ref());
                self.inputs(
                    values[index],
                    &Context { remarks: remarks.cloned().collect(), ..context.clone() },
                );
            }
            // `TNoodle` keeps the spare ones apart.
            if let Some(extra) =
                column::find(&names, Some("extraScrambles")).filter(|_| self.name.is_none())
            {
                self.inputs(values[extra], &context);
            }
        }
        if self.fields.len() == before {
            let context = Context { id: None, ..context };
            for inner in values.into_iter().chain(items(value)) {
                self.search(inner, &context, levels);
            }
        }
    }

    /// Takes `value` as one input, or as a list of them.
    fn inputs(&mut self, value: &'a RawValue, context: &Context) {
        match one_input(value) {
            Some(text) => self.push(value, &text, context),
            None => {
                for (item, text) in
                    items(value).into_iter().filter_map(|item| Some((item, one_input(item)?)))
                {
                    self.push(item, &text, context);
                }
            }
        }
    }

    fn push(&mut self, place: &'a RawValue, text: &str, context: &Context) {
        let text = tidy::plain_spaces(text);
        // An attempt at many cubes blindfolded has a scramble on each line.
        let is_many = context.remarks.iter().any(|(_, name)| name == cstimer::MANY_BLINDFOLDED);
        for text in text.split(|symbol| is_many && symbol == '\n') {
            let field = Field { remarks: context.remarks.clone(), ..Field::of(text) }
                .or_if_empty(LineError::Empty);
            self.fields
                .push((place, if self.ids { field.labelled(context.id.clone()) } else { field }));
        }
    }
}

/// `outer`, with what an object that has these members says in its place.
fn context(names: &[String], values: &[&RawValue], outer: &Context) -> Context {
    let member = |name| column::find(names, Some(name)).and_then(|index| scalar(values[index]));
    let said = names
        .iter()
        .zip(values)
        .filter_map(|(name, value)| Some((Role::of(name)?, scalar(value)?)));
    // In the WCA's format, an event is the object that has rounds, and its id is its puzzle.
    let event = member("id").filter(|_| column::find(names, Some("rounds")).is_some());
    let mut remarks: Vec<_> = said.chain(event.map(|id| (Role::Puzzle, id))).collect();
    let is_replaced = |role: &Role| remarks.iter().any(|(own, _)| own == role);
    let kept: Vec<_> =
        outer.remarks.iter().filter(|(role, _)| !is_replaced(role)).cloned().collect();
    remarks.extend(kept);
    Context { remarks, id: member("id") }
}

/// The text of a string, or of a list of single moves, stickers or numbers.
fn one_input(value: &RawValue) -> Option<String> {
    if value.get().starts_with('"') {
        return scalar(value);
    } else if value.get() == "null" {
        return Some(String::new());
    }
    let word = |item: &RawValue| {
        scalar(item)
            .filter(|word| !item.get().starts_with('"') || word.len() <= 4 && !word.contains(' '))
    };
    let words: Option<Vec<_>> = items(value).into_iter().map(word).collect();
    words.filter(|words| !words.is_empty()).map(|words| words.join(" "))
}
