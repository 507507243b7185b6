//! Entering a real cube, sticker by sticker.

use puzzle_core::cube::{Colour, Face, Game, Repair, Size, StickerSet, Stickers};
use puzzle_core::save::CubeEntry;
use ratatui::crossterm::event::KeyCode::{self, Backspace, Char, Delete, Enter, Esc, Tab};

use super::views::Scene;
use super::{Action, net};
use crate::play::shell::{Command, Desk, Menu, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum Edit {
    Paint(Colour),
    Clear,
    ClearPrevious,
    Step([i32; 2]),
    GoTo(usize),
    Centres,
    Copy,
    NextRepair,
    Repair,
}

pub(super) struct Setup {
    pub(super) entry: CubeEntry,
    cursor: usize,
    /// The stickers that the last check blamed.
    marked: StickerSet,
    repairs: Vec<Repair>,
    offered: usize,
}

impl Setup {
    /// Nothing but the centres of `game`.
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
    pub(super) fn advice(&self) -> String {
        let face = Face::ALL[self.cursor / self.size().per_face()];
        let above = match face {
            Face::U => Face::B,
            Face::D => Face::F,
            _ => Face::U,
        };
        format!("Look at the {} face, with the {} above it", face.name(), above.name())
    }

    pub(super) fn menu(&self) -> Menu<Action> {
        let edit = Action::Edit;
        let paint = |&colour: &Colour| {
            (Char(colour.letter().to_ascii_lowercase()), edit(Edit::Paint(colour)))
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
            .keys("←↑↓→", "Go to a sticker", arrows.map(|(key, way)| (key, edit(Edit::Step(way)))))
            .keys(
                "Del",
                "Clear it",
                [(Delete, edit(Edit::Clear)), (Backspace, edit(Edit::ClearPrevious))],
            )
            .when(self.size() == Size::Three, |menu| menu.letter('c', centres, edit(Edit::Centres)))
            .when(self.is_blank(), |menu| menu.letter('t', "Copy the game", edit(Edit::Copy)))
            .when(!self.repairs.is_empty(), |menu| {
                menu.letter('a', "Apply the repair", edit(Edit::Repair))
            })
            .when(self.repairs.len() > 1, |menu| {
                menu.key(Tab, "Next repair", edit(Edit::NextRepair))
            })
            .key(Enter, "Check and finish", Action::Finish)
            .letter('s', "Save", Command::Save)
            .key(Esc, "Stop here", Action::Back)
    }

    pub(super) fn edit(&mut self, edit: Edit, game: &Game, desk: &mut Desk<Action>) {
        let before = self.entry.clone();
        match edit {
            Edit::Paint(colour) => self.paint(colour),
            Edit::Clear => self.entry.paint(self.cursor, None),
            Edit::ClearPrevious => {
                self.cursor =
                    (0..self.cursor).rfind(|&at| self.is_alike(at)).unwrap_or(self.cursor);
                self.entry.paint(self.cursor, None);
            }
            Edit::Step(way) => self.step(way),
            Edit::GoTo(index) => self.cursor = index,
            Edit::Centres if self.is_centre(self.cursor) => self.cursor = self.first_open(),
            Edit::Centres => {
                self.cursor = centres(self.size()).next().unwrap_or(0);
                desk.say("Type the colour of each centre, as you hold your cube.");
            }
            Edit::Copy => self.entry = CubeEntry::new(&game.stickers()).unwrap_or(before.clone()),
            Edit::NextRepair => {
                self.offered = (self.offered + 1) % self.repairs.len().max(1);
                self.offer_repair(desk);
            }
            Edit::Repair => {
                let repair = self.repairs.get(self.offered).map(Repair::stickers);
                self.entry = repair.and_then(CubeEntry::new).unwrap_or(before.clone());
            }
        }
        if self.entry != before {
            (self.marked, self.repairs) = Default::default();
            if self.unknown() > 0 {
                desk.say(format_args!("Stickers to go: {}.", self.unknown()));
            } else if self.check(desk).is_some() {
                desk.cheer("This cube can be solved. Press Enter to use it.");
            }
        }
    }

    /// The game that starts from these stickers. If there is none, it says why.
    pub(super) fn check(&mut self, desk: &mut Desk<Action>) -> Option<Game> {
        let stickers = self.entry.stickers();
        let error = match Game::try_from(stickers) {
            Ok(game) => return Some(game),
            Err(error) => error,
        };
        (self.marked, self.repairs, self.offered) =
            (error.stickers(), stickers.repairs().collect(), 0);
        desk.refuse(sentence(error));
        self.offer_repair(desk);
        None
    }

    fn offer_repair(&self, desk: &mut Desk<Action>) {
        if let Some(repair) = self.repairs.get(self.offered) {
            let (number, count) = (self.offered + 1, self.repairs.len());
            desk.advise(format_args!("Repair {number} of {count}: {repair}."));
        }
    }

    fn paint(&mut self, colour: Colour) {
        let symbols = self.entry.stickers().symbols();
        // Centres trade colours, so that the six always differ.
        let twin = centres(self.size()).find(|&centre| symbols[centre] == colour.letter());
        if let Some(twin) = twin.filter(|_| self.is_centre(self.cursor)) {
            self.entry.paint(twin, Colour::from_symbol(symbols[self.cursor]));
        }
        self.entry.paint(self.cursor, Some(colour));
        let next = (self.cursor + 1..self.size().stickers()).find(|&at| self.is_alike(at));
        self.cursor = next.unwrap_or_else(|| self.first_open());
    }

    /// The cursor keeps to the centres, or else skips them.
    fn is_alike(&self, index: usize) -> bool {
        self.is_centre(index) == self.is_centre(self.cursor)
    }

    fn first_open(&self) -> usize {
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
            (0..size.stickers()).find(|&at| net::place(size, at) == place && self.is_alike(at))
        };
        self.cursor = (1..=4 * width).find_map(sticker_after).unwrap_or(self.cursor);
    }
}

fn centres(size: Size) -> impl Iterator<Item = usize> {
    (4..size.stickers()).step_by(9).filter(move |_| size == Size::Three)
}
