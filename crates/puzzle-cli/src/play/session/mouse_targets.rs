use ratatui_core::layout::{Position, Rect};

use super::command::MenuCommand;

/// The areas of the last frame that react to a click or to hovering.
pub(crate) struct MouseTargets<A> {
    clicks: Vec<(Rect, MenuCommand<A>)>,
    hovers: Vec<(Rect, A)>,
}

impl<A: Copy> MouseTargets<A> {
    pub(crate) fn new() -> Self {
        Self { clicks: Vec::new(), hovers: Vec::new() }
    }

    pub(crate) fn on_click(&mut self, area: Rect, command: impl Into<MenuCommand<A>>) {
        self.clicks.push((area, command.into()));
    }

    pub(crate) fn on_hover(&mut self, area: Rect, action: A) {
        self.hovers.push((area, action));
    }

    pub(super) fn clicked(&self, position: Position) -> Option<MenuCommand<A>> {
        topmost(&self.clicks, position)
    }

    pub(super) fn hovered(&self, position: Position) -> Option<A> {
        topmost(&self.hovers, position)
    }
}

fn topmost<T: Copy>(targets: &[(Rect, T)], position: Position) -> Option<T> {
    targets.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, target)| target)
}
