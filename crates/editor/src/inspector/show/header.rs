//! What a page is about: its icon and name and, for an instance, its component.

use egui::{Align2, Button, FontId, Frame, Margin, Popup, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::sections::menu_items;
use super::{paint_text, remark};
use crate::Requests;
use crate::inspector::form::Page;
use crate::inspector::wording::plain;
use crate::look::{self, Icon, Palette};
use crate::model::stem_of;

const ICON_SIDE: f32 = 36.0;

pub fn header(ui: &mut Ui, page: &Page, out: &mut Requests) {
    Frame::NONE.inner_margin(Margin { left: 6, right: 6, top: 8, bottom: 2 }).show(ui, |ui| {
        title(ui, page);
        if page.component.is_some() {
            ui.horizontal_wrapped(|ui| instance(ui, page, out));
        }
        if let Some(why) = page.read_only {
            remark(ui, RichText::new(look::labelled(Icon::Lock, why)).color(Palette::of(ui).warning));
        }
    });
}

fn title(ui: &mut Ui, page: &Page) {
    let (palette, tint) = (Palette::of(ui), look::tint_of_category(ui, page.category));
    let (place, response) = ui.allocate_exact_size(vec2(ui.available_width(), ICON_SIDE), Sense::hover());
    let badge = Rect::from_min_size(place.min, vec2(ICON_SIDE, ICON_SIDE));
    ui.painter().rect_filled(badge, 7.0, tint.gamma_multiply(0.16));
    ui.painter().text(
        badge.center(),
        Align2::CENTER_CENTER,
        page.icon.unicode(),
        FontId::proportional(19.0),
        tint,
    );
    let (upper, lower) = place.with_min_x(badge.right() + 9.0).split_top_bottom_at_fraction(0.55);
    paint_text(ui, upper, look::bold(&page.title).size(15.0).color(palette.strong_text));
    paint_text(ui, lower, RichText::new(&page.subtitle).size(12.0).weak());
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, format!("Inspecting {}", page.title)));
    if !page.doc.is_empty() {
        response.on_hover_text(plain(page.doc));
    }
}

fn instance(ui: &mut Ui, page: &Page, out: &mut Requests) {
    let palette = Palette::of(ui);
    if let Some(path) = &page.component {
        let link =
            Button::new(RichText::new(look::labelled(Icon::Component, stem_of(path))).color(palette.accent));
        if ui.add(link).accessible_name("Open its component").on_hover_text(format!("Open {path}")).clicked()
        {
            out.open(path.clone());
        }
    }
    if let Some((count, actions)) = &page.overrides {
        let name = look::count(*count, "override");
        let button =
            Button::new(RichText::new(&name).color(palette.mark)).right_text(look::glyph(Icon::ChevronDown));
        Popup::menu(&ui.add(button).accessible_name(name)).show(|ui| menu_items(ui, actions, out));
    }
}
