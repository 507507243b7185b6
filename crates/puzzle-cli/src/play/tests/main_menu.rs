use super::user::TestUser;
use crate::play::main_menu::MainMenu;

#[test]
fn a_game_is_chosen_by_key_or_mouse() {
    let mut user = TestUser::at(MainMenu::default());
    assert!(!user.snapshot("main-menu").types("→x").0.is_done());
    assert!(user.clicks("Bridg-It").0.is_done());
}
