//! The menu, which is also the key map, so that the keys shown are always the keys that work.

use crossterm::event::KeyCode;

use super::command::MenuCommand;

pub(crate) struct MenuItem<A> {
    pub(super) keys: String,
    pub(super) label: String,
    bindings: Vec<(KeyCode, MenuCommand<A>)>,
}

impl<A: Copy + PartialEq> MenuItem<A> {
    /// What a click on it does, if all its keys do the same.
    pub(super) fn command(&self) -> Option<MenuCommand<A>> {
        let &(_, first) = self.bindings.first()?;
        self.bindings.iter().all(|&(_, command)| command == first).then_some(first)
    }
}

#[must_use]
pub(crate) struct Menu<A> {
    pub(super) title: &'static str,
    pub(super) items: Vec<MenuItem<A>>,
}

impl<A: Copy> Menu<A> {
    pub(crate) fn new(title: &'static str) -> Self {
        Self { title, items: Vec::new() }
    }

    /// A row for several keys.
    pub(crate) fn keys<C: Into<MenuCommand<A>>>(
        mut self,
        keys: &str,
        label: &str,
        bindings: impl IntoIterator<Item = (KeyCode, C)>,
    ) -> Self {
        let bindings = bindings.into_iter().map(|(key, command)| (key, command.into())).collect();
        self.items.push(MenuItem { keys: keys.to_owned(), label: label.to_owned(), bindings });
        self
    }

    pub(crate) fn key(self, key: KeyCode, label: &str, command: impl Into<MenuCommand<A>>) -> Self {
        let name = match key {
            KeyCode::Char(' ') => "Space".to_owned(),
            KeyCode::Char(letter) => letter.to_ascii_uppercase().to_string(),
            KeyCode::Left => "←".to_owned(),
            KeyCode::Right => "→".to_owned(),
            // `Display` would spell some keys differently on a Mac.
            other => format!("{other:?}"),
        };
        self.keys(&name, label, [(key, command)])
    }

    pub(crate) fn letter(
        self,
        letter: char,
        label: &str,
        command: impl Into<MenuCommand<A>>,
    ) -> Self {
        self.key(KeyCode::Char(letter), label, command)
    }

    pub(crate) fn when(self, applies: bool, add: impl FnOnce(Self) -> Self) -> Self {
        if applies { add(self) } else { self }
    }

    /// A row for typing a number. `typed` gets a digit, or nothing for Backspace.
    pub(crate) fn digits(self, label: &str, typed: fn(Option<char>) -> A) -> Self {
        let digits = ('0'..='9').map(|digit| (KeyCode::Char(digit), typed(Some(digit))));
        self.keys("0-9", label, digits.chain([(KeyCode::Backspace, typed(None))]))
    }

    pub(crate) fn undo_and_redo(self) -> Self {
        let undo = [KeyCode::Delete, KeyCode::Char('z'), KeyCode::Backspace];
        let redo = [KeyCode::Insert, KeyCode::Char('y')];
        self.keys("Del Z", "Take back a move", undo.map(|key| (key, MenuCommand::<A>::Undo))).keys(
            "Ins Y",
            "Redo",
            redo.map(|key| (key, MenuCommand::<A>::Redo)),
        )
    }

    pub(crate) fn save_and_restore(self) -> Self {
        self.letter('s', "Save", MenuCommand::Save).letter('o', "Restore", MenuCommand::Restore)
    }

    pub(crate) fn rules(self) -> Self {
        self.letter('?', "Rules", MenuCommand::Rules)
    }

    /// A row for Esc, which takes the action of `back` or else quits.
    pub(crate) fn escape(self, back: Option<(&str, A)>) -> Self {
        let quit = [KeyCode::Esc, KeyCode::Char('q')].map(|key| (key, MenuCommand::<A>::Quit));
        match back {
            Some((label, action)) => self.key(KeyCode::Esc, label, action),
            None => self.keys("Esc", "Quit", quit),
        }
    }

    /// The first command bound to `key`. An unbound capital counts as its small letter.
    pub(super) fn command(&self, key: KeyCode) -> Option<MenuCommand<A>> {
        let find = |key| {
            let mut bindings = self.items.iter().flat_map(|item| &item.bindings);
            bindings.find(|binding| binding.0 == key).map(|binding| binding.1)
        };
        find(key).or_else(|| find(KeyCode::Char(key.as_char()?.to_ascii_lowercase())))
    }
}
