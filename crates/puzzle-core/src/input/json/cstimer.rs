//! csTimer's backup: sessions of `[result, scramble, comment, date]`, and their properties.

use serde_json::Value;
use serde_json::value::RawValue;

use super::value::{items, scalar};

/// The WCA's name for the event, whose scramble has a line for each cube.
pub(super) const MANY_BLINDFOLDED: &str = "333mbf";

/// The kinds of 3x3x3 scramble whose names do not start with `333`.
const RUBIK_KINDS: &str = "2gen 2genl 3gen_F 3gen_L RrU cll cmll coll corners easyc easyxc edges ell \
    eocross eoline eols f2l half ll lse lsemu lsll lsll2 oll pll roux sbrx ttll vls wvls zbll zbls \
    zzll 2gll";

pub(super) struct Solve<'a> {
    pub(super) place: &'a RawValue,
    pub(super) scramble: String,
    pub(super) puzzle: String,
}

/// The solves in a document that has these members.
pub(super) fn solves<'a>(members: &[(String, &'a RawValue)]) -> impl Iterator<Item = Solve<'a>> {
    let properties = members.iter().find(|(name, _)| name == "properties");
    let properties = properties.and_then(|(_, value)| serde_json::from_str(value.get()).ok());
    let settings = unwrapped(
        unwrapped(properties.unwrap_or_default()).get("sessionData").cloned().unwrap_or_default(),
    );
    members.iter().flat_map(move |&(ref name, session)| {
        let Some(number) = name.strip_prefix("session").filter(|rest| rest.parse::<u32>().is_ok())
        else {
            return Vec::new();
        };
        let own = &settings[number];
        let puzzle =
            puzzle(own["opt"]["scrType"].as_str().or(own["scr"].as_str()).unwrap_or("333"));
        let solve = |place, solve: &RawValue| {
            let scramble =
                items(solve).get(1).and_then(|scramble| scalar(scramble)).unwrap_or_default();
            Solve { place, scramble, puzzle: puzzle.to_owned() }
        };
        // Old backups hold each session as a string of JSON.
        match scalar(session).and_then(|text| RawValue::from_string(text).ok()) {
            Some(inner) => items(&inner).into_iter().map(|item| solve(session, item)).collect(),
            None => items(session).into_iter().map(|item| solve(item, item)).collect(),
        }
    })
}

/// The JSON in `value`, if that is a string of it.
fn unwrapped(value: Value) -> Value {
    value.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or(value)
}

fn puzzle(kind: &str) -> &str {
    match kind {
        "r3ni" => MANY_BLINDFOLDED,
        // The user typed the scrambles in.
        "input" => "",
        _ if kind.starts_with("222") => "222",
        _ if RUBIK_KINDS.split(' ').any(|known| known == kind) => "333",
        // Such as 223 or 101010, which would pass for numbers that count the rows.
        _ if kind != "333" && kind.bytes().all(|byte| byte.is_ascii_digit()) => "cuboid",
        _ => kind,
    }
}
