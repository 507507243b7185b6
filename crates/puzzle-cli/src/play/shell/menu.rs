//! The menu is also the key map, so what it shows and what works cannot drift apart.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

/// What a key or a click asks for. `A` is the game's own kind of action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command<A> {
    Own(A),
    /// An action that ends the game in progress, and so asks first if that is not saved.
    Discarding(A),
    Undo,
    Redo,
    Save,
    Restore,
    Rules,
    Quit,
    /// The answers to a dialog.
    Accept,
    Decline,
}

impl<A> From<A> for Command<A> {
    fn from(action: A) -> Self {
        Self::Own(action)
    }
}

pub(crate) struct Item<A> {
    pub(super) keys: String,
    pub(super) label: String,
    bindings: Vec<(KeyCode, Command<A>)>,
}

impl<A: Copy + PartialEq> Item<A> {
    /// What a click on it does, if all its keys do the same.
    pub(super) fn command(&self) -> Option<Command<A>> {
        let &(_, first) = self.bindings.first()?;
        self.bindings.iter().all(|&(_, command)| command == first).then_some(first)
    }
}

#[must_use]
pub(crate) struct Menu<A> {
    pub(super) title: &'static str,
    pub(super) items: Vec<Item<A>>,
}

impl<A: Copy> Menu<A> {
    pub(crate) fn new(title: &'static str) -> Self {
        Self { title, items: Vec::new() }
    }

    /// A row for several keys.
    pub(crate) fn keys<C: Into<Command<A>>>(
        mut self,
        keys: &str,
        label: &str,
        bindings: impl IntoIterator<Item = (KeyCode, C)>,
    ) -> Self {
        let bindings = bindings.into_iter().map(|(key, command)| (key, command.into())).collect();
        self.items.push(Item { keys: keys.to_owned(), label: label.to_owned(), bindings });
        self
    }

    pub(crate) fn key(self, key: KeyCode, label: &str, command: impl Into<Command<A>>) -> Self {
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

    pub(crate) fn letter(self, letter: char, label: &str, command: impl Into<Command<A>>) -> Self {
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
        self.keys("Del Z", "Take back a move", undo.map(|key| (key, Command::<A>::Undo))).keys(
            "Ins Y",
            "Redo",
            redo.map(|key| (key, Command::<A>::Redo)),
        )
    }

    pub(crate) fn save_and_restore(self) -> Self {
        self.letter('s', "Save", Command::Save).letter('o', "Restore", Command::Restore)
    }

    pub(crate) fn rules(self) -> Self {
        self.letter('?', "Rules", Command::Rules)
    }

    /// Esc backs out by `back`, or with none it quits.
    pub(crate) fn escape(self, back: Option<(&str, A)>) -> Self {
        let quit = [KeyCode::Esc, KeyCode::Char('q')].map(|key| (key, Command::<A>::Quit));
        match back {
            Some((label, action)) => self.key(KeyCode::Esc, label, action),
            None => self.keys("Esc", "Quit", quit),
        }
    }

    /// The first command of `key`. A capital that has none of its own counts as its small letter.
    pub(super) fn command(&self, key: KeyCode) -> Option<Command<A>> {
        let find = |key| {
            let mut bindings = self.items.iter().flat_map(|item| &item.bindings);
            bindings.find(|binding| binding.0 == key).map(|binding| binding.1)
        };
        find(key).or_else(|| find(KeyCode::Char(key.as_char()?.to_ascii_lowercase())))
    }
}

/// What the mouse does where, as of the last drawing.
pub(crate) struct Targets<A> {
    clicks: Vec<(Rect, Command<A>)>,
    hovers: Vec<(Rect, A)>,
}

impl<A: Copy> Targets<A> {
    pub(crate) fn new() -> Self {
        Self { clicks: Vec::new(), hovers: Vec::new() }
    }

    pub(crate) fn on_click(&mut self, area: Rect, command: impl Into<Command<A>>) {
        self.clicks.push((area, command.into()));
    }

    pub(crate) fn on_hover(&mut self, area: Rect, action: A) {
        self.hovers.push((area, action));
    }

    pub(super) fn clicked(&self, position: Position) -> Option<Command<A>> {
        topmost(&self.clicks, position)
    }

    pub(super) fn hovered(&self, position: Position) -> Option<A> {
        topmost(&self.hovers, position)
    }
}

fn topmost<T: Copy>(targets: &[(Rect, T)], position: Position) -> Option<T> {
    targets.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, target)| target)
}

/// A number that is being typed.
#[derive(Debug, Default)]
pub(crate) struct Typed(Option<usize>);

impl Typed {
    /// Past every size and every cell, so that the engine is the one to refuse.
    const CEILING: usize = 1_000_000;

    /// Adds a digit, or with `None` removes one.
    pub(crate) fn edit(&mut self, digit: Option<char>) {
        let number = self.0.unwrap_or(0);
        self.0 = match digit.and_then(|digit| digit.to_digit(10)) {
            Some(_) if number >= Self::CEILING => self.0,
            Some(digit) => Some(number * 10 + digit as usize),
            None => Some(number / 10).filter(|&rest| rest > 0),
        };
    }

    pub(crate) fn get(&self) -> Option<usize> {
        self.0
    }

    pub(crate) fn take(&mut self) -> Option<usize> {
        self.0.take()
    }
}
