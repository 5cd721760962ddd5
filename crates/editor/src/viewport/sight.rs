//! What is seen of the nodes besides their pixels: gizmos, markers, and the outlines of selected ones.

use std::sync::Arc;

use egui::{Align2, Color32, FontId, Mesh, Shape};
use glam::{Affine2, Vec2};
use playfield_render::Rect;
use playfield_world::FreeView;
use rustc_hash::FxHashMap;

use super::gizmos::Gizmos;
use super::moment::Moment;
use super::surface::{box_round, corners, grown, union};
use super::survey::{Surveyor, branch};
use super::{View, ink, kinds};
use crate::look;
use crate::memo::Memo;
use crate::model::{Home, NodeKey, Row};

/// In points.
pub const MARKER_RADIUS: f32 = 9.0;
/// With more markers than this in sight, each is a small cross.
const MOST_ICONS: usize = 200;
/// Each turned outline takes a survey, so those of more nodes than this are upright.
const MOST_TURNED_OUTLINES: usize = 8;

/// Stands for a node of which nothing else can be seen.
pub struct Marker {
    pub row: Row,
    pub place: Vec2,
}

/// What a survey depends on besides the stage.
type Basis<T> = (T, Option<FreeView>);
/// Corners in the world.
type Outline = [Vec2; 4];

#[derive(Default)]
pub struct Sight {
    /// That of the picture. What is surveyed is kept for as long as the picture is.
    pub drawn_through: Option<FreeView>,
    pub surveyor: Surveyor,
    pub gizmos: Gizmos,
    /// A drag or a preview moves markers, but is not worth a survey of every node.
    marked: Memo<Basis<u64>, Vec<Row>>,
    markers: Memo<Basis<(u64, bool)>, Arc<[Marker]>>,
    selected: Memo<Basis<(Moment, u64)>, Vec<Outline>>,
    hovered: Memo<Basis<(u64, NodeKey)>, Vec<Outline>>,
    mesh: Memo<Basis<(Moment, u64, Affine2)>, Arc<Mesh>>,
}

impl Sight {
    pub fn markers(&mut self, view: View<'_>) -> Arc<[Marker]> {
        let (revision, shows) = (view.workspace.stage().revision(), self.gizmos.shows_all);
        let find = || {
            if !shows {
                return Arc::default();
            }
            let basis = (view.workspace.revision(), self.drawn_through);
            let rows = self.marked.get(basis, || rows_to_mark(view, &mut self.surveyor));
            let place = |row: Row| view.workspace.stage().shown_transform(row.node).translation;
            rows.iter().map(|&row| Marker { row, place: place(row) }).collect()
        };
        self.markers.get(((revision, shows), self.drawn_through), find).clone()
    }

    pub fn draw(&mut self, view: View<'_>) {
        let (markers, surface, moment) = (self.markers(view), view.surface, Moment::of(view.workspace));
        let (icons, crosses) = markers.split_at(if markers.len() > MOST_ICONS { 0 } else { markers.len() });
        let Self { surveyor, gizmos, drawn_through, .. } = self;
        let selected = self.selected.get(((moment, gizmos.revision), *drawn_through), || {
            let mut tops = view.workspace.outline().outermost(view.workspace.selection());
            tops.retain(|top| {
                view.workspace.world().tree.is_alive(top.node)
                    && !kinds::is_own_outline(view.workspace.world(), top.node)
            });
            outlines(view, &tops, surveyor, gizmos)
        });
        let mesh = self.mesh.get(((moment, gizmos.revision, surface.transform), *drawn_through), || {
            let arms = Vec2::AXES.map(|axis| axis * 3.0 / surface.zoom());
            let crosses = crosses
                .iter()
                .flat_map(|it| arms.map(|arm| ([it.place - arm, it.place + arm], Color32::GRAY)));
            let boxes = selected
                .iter()
                .flat_map(|outline| ink::path(outline, true))
                .map(|line| (line, ink::SELECTED));
            let lines = gizmos.all.iter().flat_map(|gizmo| gizmo.lines.iter().copied());
            ink::mesh_of(surface, 1.0, lines.chain(crosses).chain(boxes))
        });
        surface.painter.add(Shape::mesh(mesh.clone()));
        for marker in icons {
            let icon = look::icon_of_kind(view.workspace.world().kind_of(marker.row.node)).unicode();
            let (at, font) = (surface.to_screen(marker.place), FontId::proportional(11.0));
            surface.painter.circle(at, MARKER_RADIUS, ink::SHADE, (1.0, Color32::from_white_alpha(40)));
            surface.painter.text(at, Align2::CENTER_CENTER, icon, font, Color32::from_gray(225));
        }
    }

    /// Outlines the node that a click would select.
    pub fn draw_hovered(&mut self, view: View<'_>, node: NodeKey) {
        let basis = ((view.workspace.stage().revision(), node), self.drawn_through);
        let row = view.workspace.outline().get(node);
        let found =
            self.hovered.get(basis, || outlines(view, row.as_slice(), &mut self.surveyor, &self.gizmos));
        let lines =
            found.iter().flat_map(|outline| ink::path(outline, true)).map(|line| (line, ink::HOVERED));
        view.surface.painter.add(Shape::mesh(ink::mesh_of(view.surface, 1.0, lines)));
    }
}

fn rows_to_mark(View { surface, workspace, .. }: View<'_>, surveyor: &mut Surveyor) -> Vec<Row> {
    let (outline, world, shown) = (workspace.outline(), workspace.world(), surface.shown());
    let is_in_file = |node| outline.of_node(node).is_some_and(|row| row.home != Home::Generated);
    let area = shown.transformed(surface.to_pixels());
    let drawn = FxHashMap::from_iter(surveyor.extents(world, surface.to_pixels(), area, is_in_file));
    let needs_one = |row: &&Row| {
        // A child with an element of its own has a marker of its own, if it needs one.
        let stands_in = |under: &Row| match under.home {
            Home::Own(_) => under.key != row.key && !kinds::is_placeless(world, under.node),
            home => home == Home::Generated,
        };
        let mut all = branch(workspace.stage(), row).iter();
        matches!(row.home, Home::Own(_))
            && !all.any(|under| drawn.contains_key(&under.node) || stands_in(under))
            && !kinds::is_placeless(world, row.node)
            && !kinds::is_shape(world, row.node)
            && world.tree.is_shown(row.node)
            && shown.contains(workspace.stage().shown_transform(row.node).translation)
    };
    outline.rows().iter().skip(1).filter(needs_one).copied().collect()
}

/// The box round each of some branches, turned as its top node is.
fn outlines(view: View<'_>, tops: &[&Row], surveyor: &mut Surveyor, gizmos: &Gizmos) -> Vec<Outline> {
    if tops.len() > MOST_TURNED_OUTLINES {
        return outlines_at(view, tops, 0.0, surveyor, gizmos);
    }
    let angle = |top: &Row| view.workspace.stage().shown_transform(top.node).x_axis.to_angle();
    tops.iter().flat_map(|&top| outlines_at(view, &[top], angle(top), surveyor, gizmos)).collect()
}

/// A branch that draws nothing is measured by its shapes, or else it has a small box at its place.
fn outlines_at(
    view: View<'_>,
    tops: &[&Row],
    angle: f32,
    surveyor: &mut Surveyor,
    gizmos: &Gizmos,
) -> Vec<Outline> {
    let (stage, density) = (view.workspace.stage(), view.ui.pixels_per_point());
    let to_target = Affine2::from_angle(-angle) * view.surface.to_pixels();
    let branches = tops
        .iter()
        .enumerate()
        .flat_map(|(index, top)| branch(stage, top).iter().map(move |row| (row.node, index)));
    let owners = FxHashMap::from_iter(branches);
    // A little more than is in sight, so that an edge that the survey cuts off is not taken for a real one.
    let area = grown(view.surface.shown().transformed(to_target), Vec2::splat(8.0));
    let drawn = surveyor.extents(stage.world(), to_target, area, |node| owners.contains_key(&node));
    let shapes = gizmos.all.iter().filter(|gizmo| gizmo.is_solid && owners.contains_key(&gizmo.row.node));
    let shapes = shapes.filter_map(|it| {
        Some((it.row.node, box_round(it.points().map(|at| to_target.transform_point2(at)))?))
    });
    let mut boxes: Vec<Option<Rect>> = vec![None; tops.len()];
    for (node, extent) in drawn.into_iter().chain(shapes) {
        let so_far = &mut boxes[owners[&node]];
        *so_far = Some(so_far.map_or(extent, |so_far| union(so_far, extent)));
    }
    let round_place = |top: &Row| {
        let place = to_target.transform_point2(stage.shown_transform(top.node).translation);
        grown(Rect::between(place, place), Vec2::splat(MARKER_RADIUS * density))
    };
    let outline = |(found, top): (Option<Rect>, &&Row)| {
        let around = grown(found.unwrap_or_else(|| round_place(top)), Vec2::splat(1.5 * density));
        corners(around).map(|corner| to_target.inverse().transform_point2(corner))
    };
    boxes.into_iter().zip(tops).map(outline).collect()
}
