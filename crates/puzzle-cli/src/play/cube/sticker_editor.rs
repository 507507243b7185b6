//! Entering a real cube, sticker by sticker.

use crossterm::event::KeyCode::{self, Backspace, Char, Delete, Enter, Esc, Tab};
use puzzle_core::cube::{Colour, Face, Game, Repair, Size, StickerSet, Stickers};
use puzzle_core::save::CubeEntry;

use super::action::{Action, SetupEdit};
use super::net;
use super::scene::Scene;
use crate::play::session::{Menu, MenuCommand, Prompts, sentence};

pub(super) struct StickerEditor {
    pub(super) entry: CubeEntry,
    cursor: usize,
    /// The stickers that the last check found wrong.
    marked: StickerSet,
    repairs: Vec<Repair>,
    offered: usize,
}

impl StickerEditor {
    /// Only the centres of `game`.
    pub(super) fn blank(game: &Game) -> Self {
        let mut entry = CubeEntry::blank(game.size());
        for (index, face) in centres(game.size()).zip(Face::ALL) {
            entry.paint(index, Some(game.scheme().colour(face)));
        }
        Self::new(entry)
    }

    pub(super) fn new(entry: CubeEntry) -> Self {
        let cursor = entry.stickers().showing(Stickers::UNKNOWN).iter().next().unwrap_or(0);
        Self { entry, cursor, marked: StickerSet::EMPTY, repairs: Vec::new(), offered: 0 }
    }

    fn size(&self) -> Size {
        self.entry.stickers().size()
    }

    pub(super) fn unknown(&self) -> usize {
        self.entry.stickers().showing(Stickers::UNKNOWN).len()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.unknown() + centres(self.size()).count() >= self.size().stickers()
    }

    fn is_centre(&self, index: usize) -> bool {
        centres(self.size()).any(|centre| centre == index)
    }

    pub(super) fn scene(&self) -> Scene {
        let repaired = self.repairs.get(self.offered).map(Repair::changed);
        let marked = self.marked | repaired.unwrap_or_default();
        Scene { cursor: Some(self.cursor), marked, ..Scene::of(self.entry.stickers().clone()) }
    }

    /// How to hold the cube to read the current face.
    pub(super) fn holding_hint(&self) -> String {
        let face = Face::ALL[self.cursor / self.size().per_face()];
        let above = match face {
            Face::U => Face::B,
            Face::D => Face::F,
            _ => Face::U,
        };
        format!("Look at the {} face, with the {} above it", face.name(), above.name())
    }

    pub(super) fn menu(&self) -> Menu<Action> {
        let edit = Action::EditSetup;
        let paint = |&colour: &Colour| {
            (Char(colour.letter().to_ascii_lowercase()), edit(SetupEdit::Paint(colour)))
        };
        let arrows = [
            (KeyCode::Left, [-1, 0]),
            (KeyCode::Right, [1, 0]),
            (KeyCode::Up, [0, -1]),
            (KeyCode::Down, [0, 1]),
        ];
        let centres =
            if self.is_centre(self.cursor) { "Leave the centres" } else { "Set the centres" };
        Menu::new("Set up")
            .keys("WRGYOB", "Paint, move on", Colour::ALL.iter().map(paint))
            .keys(
                "←↑↓→",
                "Go to a sticker",
                arrows.map(|(key, offset)| (key, edit(SetupEdit::MoveCursor(offset)))),
            )
            .keys(
                "Del",
                "Clear it",
                [(Delete, edit(SetupEdit::Clear)), (Backspace, edit(SetupEdit::ClearPrevious))],
            )
            .when(self.size() == Size::Three, |menu| {
                menu.letter('c', centres, edit(SetupEdit::Centres))
            })
            .when(self.is_blank(), |menu| menu.letter('t', "Copy the game", edit(SetupEdit::Copy)))
            .when(!self.repairs.is_empty(), |menu| {
                menu.letter('a', "Apply the repair", edit(SetupEdit::Repair))
            })
            .when(self.repairs.len() > 1, |menu| {
                menu.key(Tab, "Next repair", edit(SetupEdit::NextRepair))
            })
            .key(Enter, "Check and finish", Action::FinishSetup)
            .letter('s', "Save", MenuCommand::Save)
            .key(Esc, "Stop here", Action::Back)
    }

    pub(super) fn edit(&mut self, edit: SetupEdit, game: &Game, prompts: &mut Prompts<Action>) {
        let before = self.entry.clone();
        match edit {
            SetupEdit::Paint(colour) => self.paint(colour),
            SetupEdit::Clear => self.entry.paint(self.cursor, None),
            SetupEdit::ClearPrevious => {
                self.cursor =
                    (0..self.cursor).rfind(|&at| self.is_reachable(at)).unwrap_or(self.cursor);
                self.entry.paint(self.cursor, None);
            }
            SetupEdit::MoveCursor(offset) => self.step(offset),
            SetupEdit::GoTo(index) => self.cursor = index,
            SetupEdit::Centres if self.is_centre(self.cursor) => self.cursor = self.first_unknown(),
            SetupEdit::Centres => {
                self.cursor = centres(self.size()).next().unwrap_or(0);
                prompts.info("Type the colour of each centre, as you hold your cube.");
            }
            SetupEdit::Copy => {
                self.entry = CubeEntry::new(&game.stickers()).unwrap_or(before.clone());
            }
            SetupEdit::NextRepair => {
                self.offered = (self.offered + 1) % self.repairs.len().max(1);
                self.offer_repair(prompts);
            }
            SetupEdit::Repair => {
                let repair = self.repairs.get(self.offered).map(Repair::stickers);
                self.entry = repair.and_then(CubeEntry::new).unwrap_or(before.clone());
            }
        }
        if self.entry != before {
            (self.marked, self.repairs) = Default::default();
            if self.unknown() > 0 {
                prompts.info(format_args!("Stickers to go: {}.", self.unknown()));
            } else if self.check(prompts).is_some() {
                prompts.success("This cube can be solved. Press Enter to use it.");
            }
        }
    }

    /// The game that starts from these stickers. If there is none, it says why.
    pub(super) fn check(&mut self, prompts: &mut Prompts<Action>) -> Option<Game> {
        let stickers = self.entry.stickers();
        let error = match Game::try_from(stickers) {
            Ok(game) => return Some(game),
            Err(error) => error,
        };
        (self.marked, self.repairs, self.offered) =
            (error.stickers(), stickers.repairs().collect(), 0);
        prompts.error(sentence(error));
        self.offer_repair(prompts);
        None
    }

    fn offer_repair(&self, prompts: &mut Prompts<Action>) {
        if let Some(repair) = self.repairs.get(self.offered) {
            let (number, count) = (self.offered + 1, self.repairs.len());
            prompts.advice(format_args!("Repair {number} of {count}: {repair}."));
        }
    }

    fn paint(&mut self, colour: Colour) {
        let symbols = self.entry.stickers().symbols();
        // Centres swap colours, so that the six always differ.
        let same_colour = centres(self.size()).find(|&centre| symbols[centre] == colour.letter());
        if let Some(same_colour) = same_colour.filter(|_| self.is_centre(self.cursor)) {
            self.entry.paint(same_colour, Colour::from_symbol(symbols[self.cursor]));
        }
        self.entry.paint(self.cursor, Some(colour));
        let next = (self.cursor + 1..self.size().stickers()).find(|&at| self.is_reachable(at));
        self.cursor = next.unwrap_or_else(|| self.first_unknown());
    }

    /// The cursor visits either only the centres or only the other stickers.
    fn is_reachable(&self, index: usize) -> bool {
        self.is_centre(index) == self.is_centre(self.cursor)
    }

    fn first_unknown(&self) -> usize {
        let unknown = self.entry.stickers().showing(Stickers::UNKNOWN);
        unknown.iter().find(|&index| !self.is_centre(index)).unwrap_or(0)
    }

    fn step(&mut self, [right, down]: [i32; 2]) {
        let (size, width) = (self.size(), self.size().width() as i32);
        let [column, row] = net::place(size, self.cursor);
        let sticker_after = |steps: i32| {
            let place = [
                (column + steps * right).rem_euclid(4 * width),
                (row + steps * down).rem_euclid(3 * width),
            ];
            (0..size.stickers()).find(|&at| net::place(size, at) == place && self.is_reachable(at))
        };
        self.cursor = (1..=4 * width).find_map(sticker_after).unwrap_or(self.cursor);
    }
}

fn centres(size: Size) -> impl Iterator<Item = usize> {
    (4..size.stickers()).step_by(9).filter(move |_| size == Size::Three)
}
