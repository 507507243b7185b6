//! Changes the settings of a match, and words the way that a side builds.

use puzzle_core::bridgit::matches::{FirstPlayer, MatchSettings};
use puzzle_core::bridgit::{Player, Side, Size, SizeError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum SettingChange {
    Size(usize),
    Side,
    First,
    Opponent,
}

impl SettingChange {
    pub(super) fn apply(self, settings: &mut MatchSettings) -> Result<(), SizeError> {
        match self {
            Self::Size(size) => settings.size = Size::new(size)?,
            Self::Side => settings.side = settings.side.opponent(),
            Self::First => {
                *settings = settings.started_by(match settings.first {
                    FirstPlayer::You => FirstPlayer::Opponent,
                    FirstPlayer::Opponent => FirstPlayer::You,
                });
            }
            Self::Opponent => {
                let mut after = Player::ALL.iter().copied();
                if let Some(current) = settings.computer {
                    after.find(|&player| player == current);
                }
                settings.computer = after.find(|&next| {
                    MatchSettings { computer: Some(next), ..*settings }.is_playable()
                });
            }
        }
        Ok(())
    }
}

pub(super) fn bridge_direction(side: Side) -> &'static str {
    match side {
        Side::Down => "from top to bottom",
        Side::Across => "from left to right",
    }
}
