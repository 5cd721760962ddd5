//! Where the boxes are.

use egui::emath::TSTransform;
use egui::{FontId, Painter, Pos2, Rect, Vec2, pos2, vec2};
use playfield_nodes::{StateMachine, StateTransition};

use super::Open;

pub(super) const BOX: Vec2 = vec2(104.0, 34.0);
/// Between the middles of boxes that the file gives no places of their own.
pub(super) const SPACING: Vec2 = vec2(230.0, 90.0);
const ANY: &str = "*";

/// The graph in one frame.
pub(super) struct Layout<'a> {
    pub painter: Painter,
    pub to_screen: TSTransform,
    /// Each state's place in the graph, and last that of "any state".
    pub places: Vec<Pos2>,
    /// The file's own places overlap, so these are not the file's.
    pub is_arranged: bool,
    pub open: Open<'a>,
}

pub(super) fn places_of(machine: &StateMachine) -> (Vec<Pos2>, bool) {
    let mut places =
        Vec::from_iter(machine.states.iter().map(|state| pos2(state.position.x, state.position.y)));
    let overlaps = |(index, place): (usize, &Pos2)| {
        places[..index].iter().any(|other| Rect::from_center_size(*other, BOX).contains(*place))
    };
    let is_arranged = places.iter().enumerate().any(overlaps);
    if is_arranged {
        let columns = places.len().div_ceil(2).min(4);
        for (index, place) in places.iter_mut().enumerate() {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            *place = (vec2(column + row % 2.0 / 2.0, row) * SPACING).to_pos2();
        }
    }
    let left = places.iter().map(|place| place.x).reduce(f32::min).unwrap_or_default();
    let bottom = places.iter().map(|place| place.y).reduce(f32::max).unwrap_or_default();
    places.push(pos2(left - SPACING.x * 0.8, bottom));
    (places, is_arranged)
}

impl Layout<'_> {
    pub fn box_of(&self, index: usize) -> Rect {
        self.to_screen * Rect::from_center_size(self.places[index], BOX)
    }

    pub fn name_of(&self, index: usize) -> &str {
        self.open.machine.states.get(index).map_or(ANY, |state| &state.name)
    }

    pub fn ends_of(&self, way: &StateTransition) -> Option<(usize, usize)> {
        let named = |name: &str| (0..self.places.len()).find(|&index| self.name_of(index) == name);
        named(if way.from.is_empty() { ANY } else { &way.from }).zip(named(&way.to))
    }

    pub fn font(&self, size: f32) -> FontId {
        FontId::proportional((size * self.to_screen.scaling).round().max(5.0))
    }

    /// The boxes that were arranged keep their places once any one is placed.
    pub fn placing(&self, moved: Option<usize>) -> Vec<(usize, Pos2)> {
        let states = self.places[..self.places.len() - 1].iter().copied().enumerate();
        states.filter(|(index, _)| self.is_arranged || Some(*index) == moved).collect()
    }
}
