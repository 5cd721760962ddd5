//! Asks the engine where each node draws.

use glam::{Affine2, UVec2, Vec2};
use playfield_render::{BlendMode, Rect, SoftwareRenderer};
use playfield_schema::NodeId;
use playfield_world::{Category, FreeView, Painter, World};

use super::forms::Figure;
use super::surface::{box_round, grown, union};
use super::{guides, kinds};
use crate::model::{Home, Row, Stage, Workspace};

/// Fainter pixels than this, out of 255, are not picked.
const FAINTEST: u8 = 12;
/// Framing looks this far from the origin for what is drawn.
const FRAMING_REACH: f32 = 262_144.0;
/// A scene that is more than this many screens across is first seen through the game's frame.
const MOST_SCREENS: f32 = 8.0;

#[derive(Default)]
pub struct Surveyor {
    painter: Painter,
    renderer: SoftwareRenderer,
}

fn view_of(to_target: Affine2, area: Rect) -> FreeView {
    let size = area.size().ceil().as_uvec2().max(UVec2::ONE);
    FreeView { size, to_target: Affine2::from_translation(-area.min) * to_target }
}

impl Surveyor {
    /// The nodes that colour a pixel of a small area of a target, topmost first.
    pub fn drawn_in(&mut self, world: &World, to_target: Affine2, area: Rect) -> Vec<NodeId> {
        let (view, mut found) = (view_of(to_target, area), Vec::new());
        let mut pixels = vec![0; view.size.element_product() as usize];
        self.painter.survey(
            world,
            view,
            |_| true,
            |node, list| {
                // Nobody aims between the strokes of a letter, and what multiplies leaves no mark by itself.
                let goes_by_box = world.kind_of(node).category() == Category::Ui
                    || !matches!(world.tree.common(node).blend_mode, BlendMode::Blend | BlendMode::Add);
                self.renderer.render(list, &mut pixels);
                if goes_by_box
                    || pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).any(|part| part >= FAINTEST)
                {
                    found.push(node);
                }
            },
        );
        found
    }

    /// The box round what each wanted node draws in an area of a target.
    pub fn extents(
        &mut self,
        world: &World,
        to_target: Affine2,
        area: Rect,
        is_wanted: impl Fn(NodeId) -> bool,
    ) -> Vec<(NodeId, Rect)> {
        let (is_wanted, mut found) = (|node| is_wanted(node) && !kinds::is_fleeting(world, node), Vec::new());
        self.painter.survey(world, view_of(to_target, area), is_wanted, |node, list| {
            found.extend(list.extent().map(|extent| (node, Rect::new(extent.min + area.min, extent.size()))));
        });
        found
    }
}

/// A row, and those under it.
pub fn branch<'a>(stage: &'a Stage, top: &Row) -> &'a [Row] {
    let outline = stage.outline();
    outline.index_of(top.key).map_or(&[], |at| &outline.rows()[at..=at + top.descendants])
}

/// The box round some nodes in the world: round what they draw, or else their forms or their places.
fn bounds<'a>(stage: &Stage, rows: impl Iterator<Item = &'a Row>) -> Option<Rect> {
    let (world, rows) =
        (stage.world(), Vec::from_iter(rows.filter(|it| stage.world().tree.is_alive(it.node))));
    let wanted = rustc_hash::FxHashSet::from_iter(rows.iter().map(|row| row.node));
    let is_wanted = |node| wanted.contains(&node) && !kinds::is_endless(world, node);
    let everywhere = grown(Rect::default(), Vec2::splat(FRAMING_REACH));
    // A surveyor of its own, so that the memory for a whole level is given back.
    let drawn = Surveyor::default().extents(world, Affine2::IDENTITY, everywhere, is_wanted);
    let outlines = |only_shapes: bool| {
        let rows = rows.iter().filter(move |row| !only_shapes || kinds::is_shape(world, row.node));
        let figures =
            rows.filter(|row| row.home != Home::Generated).filter_map(|row| Figure::of(stage, row.node));
        figures.flat_map(Figure::outline).flatten()
    };
    let places =
        || box_round(outlines(false).chain(rows.iter().map(|it| stage.shown_transform(it.node).translation)));
    drawn.into_iter().map(|(_, extent)| extent).chain(box_round(outlines(true))).reduce(union).or_else(places)
}

/// What Frame Selection shows: the selected nodes, or else everything.
pub fn selected_area(workspace: &Workspace) -> Rect {
    let tops = workspace.outline().outermost(workspace.selection());
    let area = bounds(workspace.stage(), tops.into_iter().flat_map(|top| branch(workspace.stage(), top)));
    area.map_or_else(|| whole_area(workspace), with_margin)
}

/// What a tab shows when it opens.
pub fn first_area(workspace: &Workspace) -> Rect {
    let (whole, frame) = (whole_area(workspace), frame_area(workspace));
    if whole.size().cmple(frame.size() * MOST_SCREENS).all() { whole } else { frame }
}

fn whole_area(workspace: &Workspace) -> Rect {
    let frame = frame_area(workspace);
    match bounds(workspace.stage(), workspace.outline().rows().iter().skip(1)) {
        Some(content) if guides::is_scene(workspace) => union(content, frame),
        content => content.map_or(frame, with_margin),
    }
}

fn frame_area(workspace: &Workspace) -> Rect {
    box_round(guides::game_frame(workspace.world())).unwrap_or_default()
}

fn with_margin(area: Rect) -> Rect {
    grown(area, (area.size() * 0.05).max(Vec2::splat(16.0)))
}
