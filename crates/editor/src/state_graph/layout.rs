//! Where the boxes are.

use std::f32::consts::TAU;

use egui::emath::TSTransform;
use egui::{FontId, Painter, Pos2, Rect, Vec2, pos2, vec2};
use playfield_nodes::{StateMachine, StateTransition};

use super::Open;

pub(super) const BOX: Vec2 = vec2(104.0, 34.0);
/// The usual room between the middles of two boxes.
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
    let gaps = (0..places.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let gaps = gaps.map(|(one, other)| ((places[one] - places[other]).abs() / BOX).max_elem());
    // In boxes. Only those that mostly hide one another are moved.
    let nearest = gaps.fold(f32::INFINITY, f32::min);
    let is_arranged = nearest < 0.5;
    if is_arranged && nearest > 0.1 {
        places.iter_mut().for_each(|place| *place = (*place * 2.2 / nearest).round());
    } else if is_arranged {
        // On a ring, no arrow between two boxes runs through a third.
        let (count, reach) = (places.len() as f32, SPACING * (places.len() as f32 / 5.0).max(0.5));
        for (index, place) in places.iter_mut().enumerate() {
            *place = (-Vec2::angled(TAU * index as f32 / count) * reach).to_pos2().round();
        }
    }
    places.push(place_of_any_state(machine, &places));
    (places, is_arranged)
}

/// Outside the rest, beside the first state that it leads to.
fn place_of_any_state(machine: &StateMachine, places: &[Pos2]) -> Pos2 {
    let from_any = machine.transitions.iter().filter(|way| matches!(&*way.from, "" | ANY));
    let mut targets = from_any.filter_map(|way| machine.states.iter().position(|state| state.name == way.to));
    let all = if places.is_empty() { Rect::ZERO } else { Rect::from_points(places) };
    let beside = targets.next().map_or(all.left_bottom(), |index| places[index]);
    let x =
        if beside.x > all.center().x { all.right() + SPACING.x * 0.8 } else { all.left() - SPACING.x * 0.8 };
    pos2(x, beside.y)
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
