//! csTimer's backup: sessions of `[result, scramble, comment, date]`, and their properties.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::value::{items, scalar};
use crate::json::value::{JsonValue, Members};

/// The WCA's name for the event, whose scramble has a line for each cube.
pub(super) const MANY_BLINDFOLDED: &str = "333mbf";

/// The kinds of 3x3x3 scramble whose names do not start with `333`.
const RUBIK_KINDS: &str = "2gen 2genl 3gen_F 3gen_L RrU cll cmll coll corners easyc easyxc edges ell \
    eocross eoline eols f2l half ll lse lsemu lsll lsll2 oll pll roux sbrx ttll vls wvls zbll zbls \
    zzll 2gll";

pub(super) struct CsTimerSolve<'a> {
    /// The value whose line the scramble is reported on.
    pub(super) location: JsonValue<'a>,
    pub(super) scramble: String,
    pub(super) puzzle: String,
}

/// The solves in a document whose members have these names and values.
pub(super) fn solves<'a>(
    names: &[Cow<'_, str>],
    values: &[JsonValue<'a>],
) -> Vec<CsTimerSolve<'a>> {
    let properties = names.iter().position(|name| name == "properties");
    let kinds = properties.map(|index| scramble_kinds(values[index])).unwrap_or_default();
    let mut solves = Vec::new();
    for (name, &session) in names.iter().zip(values) {
        let Some(number) = name.strip_prefix("session").filter(|rest| rest.parse::<u32>().is_ok())
        else {
            continue;
        };
        let puzzle = puzzle_name(kinds.get(number).map_or("333", String::as_str));
        let solve = |location, entry: JsonValue<'_>| {
            let scramble = items(entry).get(1).and_then(|&scramble| scalar(scramble));
            CsTimerSolve {
                location,
                scramble: scramble.unwrap_or_default().into(),
                puzzle: puzzle.into(),
            }
        };
        // Old backups hold each session as a string of JSON.
        match session.string().as_deref().and_then(JsonValue::parse) {
            Some(inner) => solves.extend(items(inner).into_iter().map(|item| solve(session, item))),
            None => solves.extend(items(session).into_iter().map(|item| solve(item, item))),
        }
    }
    solves
}

/// The kind of scramble of each session that has one, by the session's number.
fn scramble_kinds(properties: JsonValue<'_>) -> BTreeMap<String, String> {
    let kind = |settings: JsonValue<'_>| {
        let settings = settings.members()?;
        let in_options = || settings.get("opt")?.members()?.get("scrType")?.string();
        Some(in_options().or_else(|| settings.get("scr")?.string())?.into_owned())
    };
    let by_number = |sessions: Members<'_>| {
        let entry = |(number, settings): (Cow<'_, str>, _)| Some((number.into(), kind(settings)?));
        Some(sessions.into_iter().filter_map(entry).collect())
    };
    read_object(properties, |properties| read_object(*properties.get("sessionData")?, by_number))
        .unwrap_or_default()
}

/// Gives `read` the members of `value`, which is an object or a string that holds one as JSON.
fn read_object<T>(value: JsonValue<'_>, read: impl FnOnce(Members<'_>) -> Option<T>) -> Option<T> {
    match value.string() {
        Some(text) => read(JsonValue::parse(&text)?.members()?),
        None => read(value.members()?),
    }
}

/// The name of the puzzle that csTimer's `kind` of scramble is for.
fn puzzle_name(kind: &str) -> &str {
    match kind {
        "r3ni" => MANY_BLINDFOLDED,
        // The user typed the scrambles in.
        "input" => "",
        _ if kind.starts_with("222") => "222",
        _ if RUBIK_KINDS.split(' ').any(|known| known == kind) => "333",
        // Such as 223 or 101010, which would be taken for row numbers.
        _ if kind != "333" && kind.bytes().all(|byte| byte.is_ascii_digit()) => "cuboid",
        _ => kind,
    }
}
