//! Draws the unfolded cube, on which stickers are entered.

use puzzle_core::cube::{Colour, Face, Size, Stickers, setup};

use crate::play::cube::action::{Action, SetupEdit};
use crate::play::cube::scene::{Scene, palette_colour};
use crate::play::drawing::palette::{ACCENT, BAD, GOOD, MUTED, SHADOW, TEXT};
use crate::play::drawing::{ColourMode, Pixels, Surface};
use crate::play::session::MouseTargets;

/// The column and row of each of the faces U R F D L B.
const FACES: [[i32; 2]; 6] = [[1, 0], [2, 1], [1, 1], [1, 2], [0, 1], [3, 1]];

/// The column and row of a sticker, counted in stickers.
pub(super) fn place(size: Size, index: usize) -> [i32; 2] {
    let (width, within) = (size.width() as i32, (index % size.per_face()) as i32);
    let [column, row] = FACES[index / size.per_face()];
    [column * width + within % width, row * width + within / width]
}

/// What a click on a sticker does.
pub(super) fn click_on(size: Size, index: usize) -> Action {
    let is_outer = setup::outer_stickers(size).any(|outer| outer == index);
    Action::EditSetup(if is_outer { SetupEdit::GoTo(index) } else { SetupEdit::AskCentres })
}

/// How large the net is drawn, in cells.
#[derive(Clone, Copy)]
pub(in crate::play::cube) struct NetLayout {
    size: Size,
    sticker: [i32; 2],
}

impl NetLayout {
    pub(in crate::play::cube) fn within(size: Size, columns: i32, rows: i32) -> Self {
        let [large, usual, small] = [[6, 3], [4, 2], [3, 1]].map(|sticker| Self { size, sticker });
        let fits = |net: &Self| net.width() <= columns && net.height() <= rows;
        [large, usual].into_iter().find(fits).unwrap_or(small)
    }

    /// From one face to the next.
    fn stride(self) -> [i32; 2] {
        self.sticker.map(|length| length * self.size.width() as i32 + 1)
    }

    fn width(self) -> i32 {
        4 * self.stride()[0]
    }

    pub(super) fn height(self) -> i32 {
        3 * self.stride()[1]
    }

    pub(in crate::play::cube) fn draw(
        self,
        scene: &Scene,
        surface: &mut Surface<'_>,
        targets: &mut MouseTargets<Action>,
    ) {
        let (colour_mode, width) = (surface.colour_mode, self.size.width() as i32);
        let origin = [
            (surface.width() - self.width()) / 2 + 1,
            (surface.height() - self.height()).max(0) / 2 + 1,
        ];
        let corner = |index| {
            let place = place(self.size, index);
            [0, 1].map(|axis| origin[axis] + place[axis] * self.sticker[axis] + place[axis] / width)
        };
        let [columns, rows] = self.sticker;
        // The smallest stickers leave no room for gaps and frames.
        let gap = i32::from(rows > 1);
        let mut pixels = Pixels::covering(surface);
        let indices = 0..self.size.stickers();
        let frames = (indices.clone().map(|index| (index, SHADOW)))
            .chain(scene.marked.iter().map(|index| (index, BAD)))
            .chain(scene.cursor.map(|index| (index, ACCENT)));
        for ([x, y], colour) in frames.map(|(index, colour)| (corner(index), colour)) {
            pixels.fill(
                x - gap,
                2 * y - gap,
                columns + gap,
                2 * rows + gap,
                colour_mode.colour(colour),
            );
        }
        for (index, [x, y]) in indices.clone().map(|index| (index, corner(index))) {
            pixels.fill(
                x,
                2 * y,
                columns - gap,
                2 * rows - gap,
                colour_mode.colour(scene.sticker_colour(index)),
            );
        }
        if colour_mode != ColourMode::Monochrome {
            pixels.show(surface);
        }
        self.name_faces(origin, surface);
        for (index, [x, y]) in indices.map(|index| (index, corner(index))) {
            let (label, colour) = (label(scene, index, colour_mode), scene.sticker_colour(index));
            let is_blank = scene.stickers.symbols()[index] == Stickers::UNKNOWN;
            let style = colour_mode.fg_on(if is_blank { TEXT } else { SHADOW }, colour);
            surface.text(x + (columns - 3) / 2, y + (rows - 1) / 2, &label, style);
            targets.on_click(surface.rect(x, y, columns, rows), click_on(self.size, index));
        }

        let x = origin[0] + 2 * self.stride()[0] + 1;
        let spacing = (self.stride()[1] / 3).min(2);
        draw_counts(&scene.stickers, [x, origin[1]], spacing, surface, targets);
    }

    fn name_faces(self, origin: [i32; 2], surface: &mut Surface<'_>) {
        let colour_mode = surface.colour_mode;
        let stride = self.stride();
        if colour_mode == ColourMode::Monochrome && self.sticker[1] > 1 {
            for (face, place) in Face::ALL.into_iter().zip(FACES) {
                let [x, y] = [0, 1].map(|axis| origin[axis] + place[axis] * stride[axis] - 1);
                surface.part(x, y, stride[0], stride[1]).window(face.name(), MUTED, MUTED);
            }
            return;
        }
        for face in [Face::L, Face::R, Face::B] {
            let x = origin[0] + FACES[face as usize][0] * stride[0];
            let mut label = surface.part(x, origin[1] + 2 * stride[1] - 1, stride[0] - 2, 1);
            label.centred(0, face.name(), colour_mode.fg(MUTED));
        }
        for face in [Face::U, Face::D] {
            let y = origin[1] + FACES[face as usize][1] * stride[1] + stride[1] / 2 - 1;
            let x = origin[0] + stride[0] - 2 - face.name().len() as i32;
            surface.text(x, y, face.name(), colour_mode.fg(MUTED));
        }
    }
}

fn label(scene: &Scene, index: usize, colour_mode: ColourMode) -> String {
    let symbol = match scene.stickers.symbols()[index] {
        Stickers::UNKNOWN => '·',
        letter if colour_mode.needs_letters() || scene.cursor == Some(index) => letter,
        _ => ' ',
    };
    match (scene.cursor == Some(index), scene.marked.contains(index)) {
        (true, _) => format!("[{symbol}]"),
        (_, true) if symbol == ' ' => " ! ".to_owned(),
        (_, true) => format!("!{symbol}!"),
        _ => format!(" {symbol} "),
    }
}

/// How many stickers each colour has. A click on one paints with it.
fn draw_counts(
    stickers: &Stickers,
    [left, top]: [i32; 2],
    spacing: i32,
    surface: &mut Surface<'_>,
    targets: &mut MouseTargets<Action>,
) {
    let (colour_mode, wanted) = (surface.colour_mode, stickers.size().per_face());
    for (&colour, at) in Colour::ALL.iter().zip(0..) {
        let (x, y) = (left + at / 3 * 10, top + at % 3 * spacing);
        let count = stickers.showing(colour.letter()).len();
        let count_colour =
            [MUTED, GOOD, BAD][usize::from(count >= wanted) + usize::from(count > wanted)];
        surface.text(
            x,
            y,
            &format!(" {} ", colour.letter()),
            colour_mode.highlight(palette_colour(colour)),
        );
        surface.text(x + 4, y, &format!("{count}/{wanted}"), colour_mode.fg(count_colour));
        targets.on_click(surface.rect(x, y, 8, 1), Action::EditSetup(SetupEdit::Paint(colour)));
    }
}
