use crate::model::{Amount, Costs, Face, Layers, Move, MoveSet, Turn};

/// How hard each move is to make, as Batch Solver counts it.
///
/// A quarter turn by the wrist is 1 and a flick of a finger 2. One that needs another grip is 3. A
/// half turn is 1 more.
pub fn ease_costs() -> Costs {
    let cost = |step: Move| {
        let Turn { face, amount } = step.direction();
        let quarter = match (step.layers(), face) {
            (Layers::Face | Layers::Wide, Face::R | Face::L) => 1,
            (Layers::Face, Face::U | Face::F | Face::D) | (Layers::Slice, Face::L) => 2,
            _ => 3,
        };
        (step, Costs::UNIT * (quarter + u32::from(amount == Amount::Half)))
    };
    let layers = [Layers::Face, Layers::Wide, Layers::Slice];
    let all = layers.into_iter().flat_map(|layers| Turn::ALL.map(|turn| Move::new(layers, turn)));
    Costs::new(MoveSet::generated_by(all).iter().map(cost).collect())
}
