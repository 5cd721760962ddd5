//! The project's grid: reading it, drawing it and changing it.

use std::ops::RangeInclusive;

use egui::{Color32, DragValue, Ui};
use glam::Vec2;
use playfield_document::{Edit, empty_tag};
use playfield_world::PROJECT_FILE;

use super::Surface;
use crate::Requests;
use crate::model::{Change, Outcome, Workspace};

const ELEMENT: &str = "grid";
/// Lines that would be fewer points apart than this are left out.
const CLOSEST_LINES: f32 = 7.0;
/// The alpha of lines whose opacity is 100%. They lie over the art, which must stay readable.
const FULL_ALPHA: f32 = 0.4;

struct Attribute {
    name: &'static str,
    label: &'static str,
    unit: &'static str,
    default: u32,
    range: RangeInclusive<u32>,
}

const ATTRIBUTES: [Attribute; 5] = [
    Attribute { name: "width", label: "Cell width", unit: " px", default: 32, range: 2..=1024 },
    Attribute { name: "height", label: "Cell height", unit: " px", default: 32, range: 2..=1024 },
    Attribute { name: "majorEvery", label: "Major line every", unit: " cells", default: 4, range: 0..=64 },
    Attribute { name: "opacity", label: "Line opacity", unit: "%", default: 60, range: 0..=100 },
    Attribute { name: "majorOpacity", label: "Major line opacity", unit: "%", default: 90, range: 0..=100 },
];

/// One for each of [`ATTRIBUTES`].
type Values = [u32; ATTRIBUTES.len()];

/// The `<grid>` of `project.xml`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// A cell's width and height in the world.
    pub size: Vec2,
    /// 0 for no major lines.
    major_every: u32,
    /// In percent.
    opacity: u32,
    major_opacity: u32,
}

/// The project's grid, with its unsaved changes.
pub fn grid_of(workspace: &Workspace) -> Grid {
    Grid::of(values_of(workspace))
}

fn values_of(workspace: &Workspace) -> Values {
    let element =
        workspace.project().document.as_ref().and_then(|it| it.root().children_named(ELEMENT).next());
    ATTRIBUTES.map(|Attribute { name, default, range, .. }| {
        let written = element.and_then(|element| element.get(name)?.trim().parse::<f32>().ok());
        written.map_or(default, |number| (number as u32).clamp(*range.start(), *range.end()))
    })
}

impl Grid {
    fn of([width, height, major_every, opacity, major_opacity]: Values) -> Self {
        Self { size: Vec2::new(width as f32, height as f32), major_every, opacity, major_opacity }
    }

    pub(super) fn draw(self, surface: &Surface) {
        let (shown, area, painter) = (surface.shown(), surface.response.rect, &surface.painter);
        let cell_on_screen = self.size.min_element() * surface.zoom();
        let is_sparse = |cells: &u32| *cells as f32 * cell_on_screen >= CLOSEST_LINES;
        let Some(stride) = [1, self.major_every].into_iter().find(is_sparse) else { return };
        for axis in 0..2 {
            let gap = self.size[axis] * stride as f32;
            let first = (shown.min[axis] / gap).ceil() as i64;
            for line in (first..).take((shown.size()[axis] / gap) as usize + 1) {
                let is_major = (line * i64::from(stride)).checked_rem(self.major_every.into()) == Some(0);
                let opacity = if is_major { self.major_opacity } else { self.opacity } as f32 / 100.0;
                let color = Color32::from_gray(140).gamma_multiply(opacity * opacity * FULL_ALPHA);
                let at = surface.to_screen(Vec2::splat(line as f32 * gap));
                match axis {
                    0 => painter.vline(at.x, area.y_range(), (1.0, color)),
                    _ => painter.hline(area.x_range(), at.y, (1.0, color)),
                };
            }
        }
    }
}

/// The popup's fields.
#[derive(Default)]
pub(super) struct GridEditor {
    /// What a drag has made of them. It is written at the drag's end, since that loads every asset again.
    draft: Option<Values>,
}

impl GridEditor {
    pub fn grid(&self, workspace: &Workspace) -> Grid {
        self.draft.map_or_else(|| grid_of(workspace), Grid::of)
    }

    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let mut values = self.draft.unwrap_or_else(|| values_of(workspace));
        egui::Grid::new("grid settings").spacing([14.0, 6.0]).show(ui, |ui| {
            for (Attribute { label, unit, range, .. }, value) in ATTRIBUTES.into_iter().zip(&mut values) {
                let label = ui.label(label);
                let field = DragValue::new(value).range(range).speed(0.2).suffix(unit);
                ui.add_sized([72.0, 22.0], field.update_while_editing(false)).labelled_by(label.id);
                ui.end_row();
            }
        });
        ui.weak("Kept in project.xml, for every scene.");
        self.draft = Some(values).filter(|values| *values != values_of(workspace));
    }

    /// Writes the draft once no drag is changing it.
    pub fn write(&mut self, ui: &Ui, out: &mut Requests) {
        if let Some(values) = self.draft.take_if(|_| ui.ctx().dragged_id().is_none()) {
            out.change("Change Grid", move |workspace| change_to(workspace, values));
        }
    }
}

fn change_to(workspace: &Workspace, values: Values) -> Outcome {
    let (project, before) = (workspace.document_at(PROJECT_FILE)?, values_of(workspace));
    let changed = (0..values.len()).filter(|&index| values[index] != before[index]);
    let texts = Vec::from_iter(changed.map(|index| (ATTRIBUTES[index].name, values[index].to_string())));
    let attributes = texts.iter().map(|(name, text)| (*name, text.as_str()));
    let edit = match project.root().children_named(ELEMENT).next() {
        Some(grid) => attributes.map(|(name, text)| Edit::set_attribute(grid, name, text)).collect(),
        None => Edit::append_child(project.root(), &empty_tag(ELEMENT, attributes)),
    };
    Ok(Change::default().edit(PROJECT_FILE, edit))
}
