//! What a function's signature says about ownership, threads and misuse, as lines of its comment.

use cbindgen::ir::{Function, IntKind, PrimitiveType, Type};

/// The calls that the firmware library has too.
const PORTABLE: &[&str] = &[
    "version",
    "status_name",
    "cube_check",
    "cube_apply",
    "cube_solve",
    "cube_solve_within",
    "cube_solve_without",
    "cube_plan",
    "cube_scan",
    "cube_scan_likelihoods",
    "cube_find_layout",
];

const WIDTH: usize = 96;

struct Parameter<'a> {
    name: &'a str,
    ty: &'a Type,
}

impl<'a> Parameter<'a> {
    fn pointee(&self) -> Option<(&'a Type, bool)> {
        if let Type::Ptr { ty, is_const, .. } = self.ty { Some((ty, *is_const)) } else { None }
    }

    /// The type of the handles that it gives to the caller.
    fn gives(&self) -> Option<&'a str> {
        match self.pointee()? {
            (Type::Ptr { ty, .. }, false) => name_of(ty),
            _ => None,
        }
    }

    /// Whether it is a handle that the function changes. Handles are named after their types.
    fn is_changed(&self) -> bool {
        let handle =
            self.pointee().filter(|(_, is_const)| !is_const).and_then(|(ty, _)| name_of(ty));
        handle.is_some_and(|handle| handle.ends_with(self.name))
    }

    fn is_text(&self) -> bool {
        matches!(self.pointee(), Some((Type::Primitive(PrimitiveType::Char), true)))
    }

    fn holds_enum(&self) -> bool {
        let read = self.pointee().filter(|&(_, is_const)| is_const).map_or(self.ty, |(ty, _)| ty);
        name_of(read) == Some("puzzles_cube_turn")
            || matches!(self.ty, Type::Primitive(PrimitiveType::Integer { kind: IntKind::B32, .. }))
    }

    /// Whether null is allowed. A solver, options or a control then stand for the default ones.
    fn is_optional(&self, function: &str) -> bool {
        let is_subject = function.contains(&format!("_{}_", self.name));
        self.pointee().is_some()
            && match self.name {
                "needed" | "marked" | "user" | "solver" | "order" | "column" => true,
                "layout" | "first" => self.is_text(),
                "options" | "control" => !is_subject,
                _ => false,
            }
    }
}

fn name_of(ty: &Type) -> Option<&str> {
    if let Type::Path(path) = ty { Some(path.export_name()) } else { None }
}

pub fn add(function: &mut Function) {
    let name = function.path.name();
    let parameters: Vec<_> = (function.args.iter())
        .map(|argument| Parameter { name: argument.name.as_deref().unwrap(), ty: &argument.ty })
        .collect();
    let mut notes = vec![ownership(function, &parameters), threads(&parameters)];
    if name_of(&function.ret).is_some() {
        notes.push(misuse(name, &parameters));
    }
    if PORTABLE.contains(&name.trim_start_matches("puzzles_")) {
        notes.push("The firmware library has it too.".into());
    }
    let lines = &mut function.documentation.doc_comment;
    lines.push(String::new());
    lines.extend(notes.iter().flat_map(|note| wrap(note)));
}

fn ownership(function: &Function, parameters: &[Parameter<'_>]) -> String {
    let given = parameters.iter().find_map(|each| Some((each.name, each.gives()?)));
    let rule = match given {
        Some(("out", handle)) => &format!("free `*out` with `{handle}_free`"),
        Some((name, handle)) => &format!("free each of `{name}` with `{handle}_free`"),
        None if function.path.name().ends_with("_free") => "takes the handle. Null is ignored",
        None if matches!(function.ret, Type::Ptr { .. }) => "the text is static",
        None => "nothing changes hands",
    };
    format!("Ownership: {rule}.")
}

fn threads(parameters: &[Parameter<'_>]) -> String {
    let changed = quoted(parameters.iter().filter(|each| each.is_changed()));
    if changed.is_empty() {
        "Threads: any number at once.".into()
    } else {
        format!("Threads: needs {changed} to itself.")
    }
}

fn misuse(function: &str, parameters: &[Parameter<'_>]) -> String {
    let any = |test: &dyn Fn(&Parameter<'_>) -> bool| parameters.iter().any(test);
    let statuses = [
        (any(&|each| each.pointee().is_some() && !each.is_optional(function)), "NULL_POINTER"),
        (any(&|each| each.holds_enum()), "BAD_ENUM"),
        (any(&|each| each.is_text()), "BAD_ENCODING"),
        (any(&|each| each.name == "capacity"), "BUFFER_TOO_SMALL"),
    ];
    let statuses: Vec<_> = (statuses.iter().filter(|(applies, _)| *applies))
        .map(|(_, status)| format!("`PUZZLES_{status}`"))
        .collect();
    let optional = quoted(parameters.iter().filter(|each| each.is_optional(function)));
    let sentences = [
        (!statuses.is_empty()).then(|| format!("Misuse: {}.", statuses.join(", "))),
        (!optional.is_empty()).then(|| format!("May be null: {optional}.")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn quoted<'a>(parameters: impl Iterator<Item = &'a Parameter<'a>>) -> String {
    parameters.map(|each| format!("`{}`", each.name)).collect::<Vec<_>>().join(", ")
}

fn wrap(note: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in note.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
            Some(_) => lines.push(format!("   {word}")),
            None => lines.push(format!(" {word}")),
        }
    }
    lines
}
