use std::borrow::Cow;
use std::time::Duration;

use puzzle_core::save::Save;

use super::menu::Menu;
use super::mouse_targets::MouseTargets;
use super::prompts::Prompts;
use crate::play::drawing::Surface;

/// What a game supplies to its session. The session adds dialogs, saving and quitting.
pub(crate) trait GameScreen {
    type Action: Copy + PartialEq;
    const RULES: &str;

    /// The title of the game, and its status line.
    fn heading(&self) -> (Cow<'static, str>, String);
    fn menu(&self) -> Menu<Self::Action>;
    fn draw(&mut self, surface: &mut Surface<'_>, targets: &mut MouseTargets<Self::Action>);
    /// Whether long messages are to cover the end of the menu, and not a part of the game.
    fn needs_whole_board(&self) -> bool {
        false
    }

    /// Says what the player can do in a game that has just been opened.
    fn introduce(&mut self, prompts: &mut Prompts<Self::Action>);
    fn act(&mut self, action: Self::Action, prompts: &mut Prompts<Self::Action>);
    fn tick(&mut self, elapsed: Duration, prompts: &mut Prompts<Self::Action>);
    /// Whether an animation or a background job is running.
    fn is_busy(&self) -> bool;

    /// Takes back a move, if there is one, and names it.
    fn undo(&mut self) -> Option<String>;
    fn redo(&mut self) -> Option<String>;

    fn save(&self) -> Save;
    fn can_restore(save: &Save) -> bool;
    fn restore(&mut self, save: Save);
    /// Whether the player has done anything that could be lost.
    fn has_moves(&self) -> bool;
    fn is_over(&self) -> bool;
}
