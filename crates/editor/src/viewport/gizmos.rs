//! The thin lines that show what cannot be seen of nodes.

use egui::Color32;
use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::Color;

use super::forms::Figure;
use super::ink::{Line, SELECTED};
use super::kinds;
use super::moment::Moment;
use super::surface::{encloses, grown};
use crate::model::{Home, Row, Stage, Workspace};

/// How strong the gizmos of nodes that are not selected are.
const FAINT: f32 = 0.55;
/// A selected map's walls show only while the sketched area is no wider than this.
const WIDEST_WITH_WALLS: f32 = 6000.0;

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Selected,
    UnderSelected,
    Other,
}

pub struct Gizmo {
    pub row: Row,
    pub lines: Vec<(Line, Color32)>,
    /// Its inside can be clicked too.
    pub is_solid: bool,
}

#[derive(Default)]
pub struct Gizmos {
    pub all: Vec<Gizmo>,
    /// Grows whenever they are sketched.
    pub revision: u64,
    pub shows_all: bool,
    /// When they were sketched, and for what part of the world.
    basis: Option<(Moment, Rect)>,
    /// The workspace's revision, and the nodes worth asking again until it or the selection changes.
    shortlist: (u64, Vec<(Row, Standing)>),
}

impl Gizmos {
    pub fn are_current(&self, workspace: &Workspace, shown: Rect, shows_all: bool) -> bool {
        self.basis_for(shown, shows_all).is_some_and(|(moment, _)| moment == Moment::of(workspace))
    }

    /// Their basis, if its area still suits what is shown.
    fn basis_for(&self, shown: Rect, shows_all: bool) -> Option<(Moment, Rect)> {
        let suits = |area: Rect| {
            !shown.size().is_finite() || encloses(area, shown) && area.size().x <= shown.size().x * 4.0
        };
        self.basis.filter(|(_, area)| self.shows_all == shows_all && suits(*area))
    }

    /// Brings them up to date. Unless `shows_all`, only the selected nodes have theirs.
    pub fn sketch(&mut self, workspace: &mut Workspace, shown: Rect, shows_all: bool) {
        let (now, revision) = (Moment::of(workspace), workspace.revision());
        let (area, mut wanted) = match self.basis_for(shown, shows_all) {
            Some((then, _)) if then == now => return,
            Some((then, area)) if then.selection == now.selection && self.shortlist.0 == revision => {
                (area, std::mem::take(&mut self.shortlist.1))
            }
            _ => {
                let area = grown(shown, shown.size() / 2.0);
                (area, wanted_rows(workspace, shows_all, area.size().x <= WIDEST_WITH_WALLS))
            }
        };
        let mut all = Vec::new();
        wanted.retain(|&(row, standing)| {
            let gizmo = Gizmo::of(workspace.stage_mut(), row, standing, area);
            gizmo.map(|gizmo| all.push(gizmo)).is_some() || standing != Standing::Other
        });
        let (basis, shortlist) = (Some((now, area)), (revision, wanted));
        *self = Self { all, revision: self.revision + 1, shows_all, basis, shortlist };
    }
}

/// The nodes whose gizmos show.
fn wanted_rows(workspace: &Workspace, shows_all: bool, shows_walls: bool) -> Vec<(Row, Standing)> {
    let world = workspace.world();
    let selected = rustc_hash::FxHashSet::from_iter(workspace.selection());
    let mut selected_up_to = 0;
    let wanted = workspace.outline().rows().iter().enumerate().skip(1).filter_map(|(index, &row)| {
        if selected.contains(&row.key) {
            selected_up_to = selected_up_to.max(index + row.descendants);
            return Some((row, Standing::Selected));
        }
        let (is_in_selection, is_generated) = (index <= selected_up_to, row.home == Home::Generated);
        let shows = shows_all
            && (!is_generated || is_in_selection && shows_walls)
            && world.tree.is_alive(row.node)
            && !kinds::has_busy_gizmo(world, row.node)
            && world.tree.is_shown(row.node);
        shows.then_some((
            row,
            if is_in_selection && !is_generated { Standing::UnderSelected } else { Standing::Other },
        ))
    });
    wanted.collect()
}

impl Gizmo {
    fn of(stage: &mut Stage, row: Row, standing: Standing, area: Rect) -> Option<Self> {
        // A preview can remove what a map has made, while its row stays.
        stage.world().expect_alive(row.node).ok()?;
        let for_egui = |(line, Color { r, g, b, a })| (line, Color32::from_rgba_unmultiplied(r, g, b, a));
        let mut lines = Vec::from_iter(stage.gizmo_lines(row.node, area).into_iter().map(for_egui));
        let (world, figure) = (stage.world(), Figure::of(stage, row.node));
        // No physics runs on the stage, since it would move things, so shapes and joints have no gizmo yet.
        if let Some(figure) = figure.filter(|_| lines.is_empty()) {
            let color = kinds::color_of_form(world, row.node);
            lines.extend(figure.outline().into_iter().map(|line| (line, color)));
        }
        if standing == Standing::Other {
            lines.iter_mut().for_each(|(_, color)| *color = color.gamma_multiply(FAINT));
        } else if standing == Standing::Selected && kinds::is_own_outline(world, row.node) {
            lines.iter_mut().for_each(|(_, color)| *color = SELECTED);
        }
        let is_solid = kinds::is_own_outline(world, row.node) && figure.is_some_and(Figure::is_closed);
        (!lines.is_empty()).then_some(Self { row, lines, is_solid })
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.lines.iter().flat_map(|(line, _)| *line)
    }

    /// Whether its lines go round a point.
    pub fn surrounds(&self, point: Vec2) -> bool {
        let is_crossed = |[from, to]: Line| {
            (from.y > point.y) != (to.y > point.y)
                && ((to - from).perp_dot(point - from) > 0.0) == (to.y > from.y)
        };
        self.lines.iter().filter(|(line, _)| is_crossed(*line)).count() % 2 == 1
    }
}
