//! How a file looks in the list, and while it is dragged.

use egui::{
    Align2, DragAndDrop, FontId, Id, LayerId, Order, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};
use playfield_world::plain_path;

use super::listing::{Item, Listing};
use super::names::stem_and_ending;
use super::{DraggedFile, Thumbnails, renaming};
use crate::Requests;
use crate::look::{Icon, Palette};
use crate::model::{Workspace, folder_of, join, name_of};

pub(super) const HEIGHT: f32 = 24.0;
const INDENT: f32 = 14.0;
const PICTURE: f32 = 20.0;

pub(super) fn show(
    ui: &mut Ui,
    item: &Item,
    is_chosen: bool,
    listing: &Listing,
    thumbnails: &mut Thumbnails,
    workspace: &Workspace,
) -> Response {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let row = ui.interact(rect, Id::unique(("file", &item.path)), Sense::click_and_drag());
    row.widget_info(|| WidgetInfo::selected(Role::ListItem, true, is_chosen, &item.path));
    let (palette, painter, font) = (Palette::of(ui), ui.painter(), FontId::proportional(13.0));
    if is_chosen || row.hovered() {
        painter.rect_filled(
            rect.shrink2(vec2(4.0, 0.0)),
            4.0,
            if is_chosen { palette.selected } else { palette.raised },
        );
    }
    if item.is_folder && row.dnd_hover_payload::<DraggedFile>().is_some() {
        painter.rect_stroke(
            rect.shrink2(vec2(4.0, 0.0)),
            4.0,
            Stroke::new(1.0, palette.accent),
            StrokeKind::Inside,
        );
    }
    let depth = if listing.is_flat() { -1.0 } else { item.path.matches('/').count() as f32 };
    let picture =
        Rect::from_center_size(rect.left_center() + vec2(34.0 + depth * INDENT, 0.0), vec2(PICTURE, PICTURE));
    let icon =
        |icon: Icon, at, color| painter.text(at, Align2::CENTER_CENTER, icon.unicode(), font.clone(), color);
    if item.is_folder {
        let is_open = listing.is_unfolded(&item.path);
        icon(
            if is_open { Icon::ChevronDown } else { Icon::ChevronRight },
            picture.center() - vec2(18.0, 0.0),
            palette.weak_text,
        );
        icon(if is_open { Icon::FolderOpen } else { Icon::Folder }, picture.center(), palette.accent);
    } else {
        thumbnails.paint(ui, picture, workspace, &item.path);
    }
    let (stem, ending) = if item.is_folder { (name_of(&item.path), "") } else { stem_and_ending(&item.path) };
    let mut left = picture.right() + 6.0;
    let mut write = |text: &str, color| {
        left =
            painter.text(pos2(left, rect.center().y), Align2::LEFT_CENTER, text, font.clone(), color).right();
    };
    write(stem, palette.text);
    write(ending, palette.weak_text);
    if workspace.files().is_changed(&item.path) {
        write(" •", palette.mark);
    }
    if workspace
        .project()
        .first_scene()
        .and_then(|scene| plain_path(&scene.path))
        .is_some_and(|it| it == item.path)
    {
        write(&format!("  {}", Icon::Flag.unicode()), palette.success);
    }
    if listing.is_flat() {
        write(&format!("   {}", folder_of(&item.path)), palette.weak_text.gamma_multiply(0.7));
    }
    row
}

/// Moves a file that is let go over a widget into a folder.
pub(super) fn take_drop(target: &Response, folder: &str, out: &mut Requests) {
    let Some(dragged) = target.dnd_release_payload::<DraggedFile>() else { return };
    if folder_of(&dragged.path) != folder && dragged.path != folder {
        let to = join(folder, name_of(&dragged.path));
        out.later(move |desk, _| renaming::move_file(desk, &dragged.path, &to));
    }
}

/// Shows the file that is being dragged, beside the pointer.
pub(super) fn show_ghost(ui: &Ui, thumbnails: &mut Thumbnails, workspace: &Workspace) {
    let Some((dragged, pointer)) =
        DragAndDrop::payload::<DraggedFile>(ui.ctx()).zip(ui.ctx().pointer_hover_pos())
    else {
        return;
    };
    let (palette, layer) = (Palette::of(ui), LayerId::new(Order::Tooltip, Id::unique("dragged file")));
    let painter = ui.ctx().layer_painter(layer);
    let name =
        painter.layout_no_wrap(name_of(&dragged.path).into(), FontId::proportional(13.0), palette.text);
    let card = Rect::from_min_size(pointer + vec2(14.0, 12.0), vec2(name.size().x + 48.0, 36.0));
    painter.rect(card, 6.0, palette.raised, Stroke::new(1.0, palette.line), StrokeKind::Inside);
    let picture = Rect::from_min_size(card.min + vec2(5.0, 4.0), vec2(28.0, 28.0));
    thumbnails.paint_with(ui, &painter, picture, workspace, &dragged.path);
    painter.galley(pos2(picture.right() + 6.0, card.center().y - name.size().y / 2.0), name, palette.text);
}
