//! The row of open files above the viewport.

use egui::{Align2, FontId, Rect, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use playfield_schema::Text;
use playfield_world::PROJECT_FILE;

use super::leaving::close_tab;
use crate::Requests;
use crate::look::{self, Icon, Palette};
use crate::model::{Workspace, name_of};

pub(super) const HEIGHT: f32 = 28.0;
const PADDING: f32 = 11.0;
const CLOSER: f32 = 18.0;

pub fn show_tabs(ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
    let bar = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), HEIGHT));
    ui.painter().rect_filled(bar, 0.0, Palette::of(ui).backdrop);
    let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing);
    ScrollArea::horizontal().id_salt("tabs").show(ui, |ui| {
        ui.set_height(HEIGHT);
        ui.horizontal(|ui| workspace.tabs().iter().for_each(|tab| show_tab(ui, &tab.path, workspace, out)));
    });
    ui.spacing_mut().item_spacing = spacing;
}

/// A file's name without its folder and its endings.
fn title_of(path: &str) -> &str {
    let name = name_of(path);
    match name.strip_suffix(".scene.xml").or(name.strip_suffix(".component.xml")) {
        None if path == PROJECT_FILE => "Project Settings",
        stem => stem.unwrap_or(name),
    }
}

fn show_tab(ui: &mut Ui, path: &Text, workspace: &Workspace, out: &mut Requests) {
    let (palette, title, is_current) = (Palette::of(ui), title_of(path), workspace.path() == Some(path));
    let (color, font) =
        (if is_current { palette.text } else { palette.weak_text }, FontId::proportional(13.0));
    let text =
        ui.painter().layout_no_wrap(look::labelled(look::icon_of_file(path), title), font.clone(), color);
    let (rect, tab) =
        ui.allocate_exact_size(vec2(text.size().x + PADDING * 2.0 + CLOSER, HEIGHT), Sense::click());
    tab.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, format!("{title} tab")));
    let closer =
        Rect::from_center_size(rect.right_center() - vec2(5.0 + CLOSER / 2.0, 0.0), vec2(CLOSER, CLOSER));
    let close = ui.interact(closer, tab.id.with("close"), Sense::click());
    close.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Close {title}")));

    let painter = ui.painter();
    if is_current {
        painter.rect_filled(rect, 0.0, palette.panel);
        painter.hline(rect.x_range(), rect.top() + 1.0, Stroke::new(2.0, palette.accent));
    }
    painter.galley(pos2(rect.left() + PADDING, rect.center().y - text.size().y / 2.0), text, color);
    if close.hovered() {
        painter.rect_filled(closer, 4.0, palette.hovered);
    }
    if workspace.files().is_changed(path) && !close.hovered() {
        painter.circle_filled(closer.center(), 3.5, color);
    } else if is_current || tab.contains_pointer() {
        painter.text(closer.center(), Align2::CENTER_CENTER, Icon::X.unicode(), font, color);
    }

    let path = path.clone();
    if close.clicked() || tab.middle_clicked() {
        out.later(|desk, _| close_tab(desk, path));
    } else if tab.on_hover_text(path.as_str()).clicked() {
        out.open(path);
    }
}

/// Brings the tab that is `by` places along to the front.
pub(super) fn cycle(workspace: &mut Workspace, by: isize) {
    let tabs = workspace.tabs();
    let Some(current) = tabs.iter().position(|tab| Some(&tab.path) == workspace.path()) else { return };
    let next = tabs[(current as isize + by).rem_euclid(tabs.len() as isize) as usize].path.clone();
    workspace.open(&next);
}
