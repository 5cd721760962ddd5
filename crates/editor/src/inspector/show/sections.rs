//! Sections that fold, the cards of a list's items, and chips.

use egui::{
    Align, Button, Frame, Id, Layout, Margin, Popup, Rect, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo,
    vec2,
};

use super::{View, next_line, paint_text};
use crate::Requests;
use crate::inspector::form::{Action, Adder, Section};
use crate::inspector::wording::plain;
use crate::look::{self, Icon, Palette};

const TITLE_HEIGHT: f32 = 24.0;

fn is_open(ui: &Ui, section: &Section) -> bool {
    ui.data(|data| data.get_temp(section.id)).unwrap_or(section.starts_open)
}

pub fn set_open(ui: &Ui, section: Id, is_open: bool) {
    ui.data_mut(|data| _ = data.insert_temp(section, is_open));
    ui.ctx().request_repaint();
}

pub fn menu_items(ui: &mut Ui, actions: &[Action], out: &mut Requests) {
    for action in actions {
        if look::button(ui, action.icon, action.name).clicked() {
            (action.run)(out);
        }
    }
}

impl View<'_> {
    pub(super) fn section(&mut self, ui: &mut Ui, id: Id, section: &Section, filter: &str) {
        let is_open = is_open(ui, section) || !filter.trim().is_empty();
        let filter = if look::matches_search(&section.title, filter) { "" } else { filter };
        ui.add_space(if section.is_card { 1.0 } else { 4.0 });
        if let Some(line) = next_line(ui, TITLE_HEIGHT) {
            self.title(ui, id, line, section, is_open);
        }
        if is_open && section.is_card {
            let frame = Frame::NONE.inner_margin(Margin { left: 10, right: 0, top: 0, bottom: 3 });
            let body = frame.show(ui, |ui| self.parts(ui, id, &section.parts, filter)).response.rect;
            ui.painter().vline(body.left() + 6.0, body.y_range(), (1.0, Palette::of(ui).line));
        } else if is_open {
            self.parts(ui, id, &section.parts, filter);
        }
    }

    fn title(&mut self, ui: &mut Ui, id: Id, line: Rect, section: &Section, is_open: bool) {
        let palette = Palette::of(ui);
        let response = ui.interact(line, id.with("title"), Sense::CLICK);
        let fill = match (response.hovered(), section.is_card) {
            (true, _) => palette.hovered,
            (false, true) => palette.raised.gamma_multiply(0.5),
            (false, false) => palette.raised,
        };
        ui.painter().rect_filled(line, 4.0, fill);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::DisclosureTriangle, true, format!("{} section", section.name))
        });
        if response.clicked() {
            set_open(ui, section.id, !is_open);
        }

        let layout = Layout::right_to_left(Align::Center);
        let mut tail =
            ui.new_child(UiBuilder::new().scope_id(id.with("buttons")).max_rect(line).layout(layout));
        tail.spacing_mut().item_spacing.x = 0.0;
        self.buttons(&mut tail, section);
        if !section.menu.is_empty() {
            let more = look::icon_button(&mut tail, Icon::Ellipsis, &format!("More for {}", section.name));
            Popup::menu(&more).show(|ui| menu_items(ui, &section.menu, self.out));
        }

        let mut free = line.shrink2(vec2(4.0, 0.0)).with_max_x(tail.cursor().right() - 4.0);
        let color = if section.is_override { palette.mark } else { palette.text };
        let title = if section.is_card { RichText::new(&section.title) } else { look::bold(&section.title) };
        let arrow = look::glyph(if is_open { Icon::ChevronDown } else { Icon::ChevronRight }).weak();
        let icon = section.icon.map(|icon| look::glyph(icon).color(color));
        let summary = (!is_open).then(|| RichText::new(&section.summary).size(12.0).weak());
        for text in [Some(arrow), icon, Some(title.color(color)), summary].into_iter().flatten() {
            if free.width() > 16.0 {
                free.min.x = paint_text(ui, free, text).right() + 6.0;
            }
        }
        if !section.doc.is_empty() {
            response.on_hover_ui(|ui| _ = ui.label(plain(section.doc)));
        }
        ui.allocate_space(line.size());
    }

    fn buttons(&mut self, ui: &mut Ui, section: &Section) {
        for action in section.buttons.iter().rev() {
            if look::icon_button(ui, action.icon, &format!("{} {}", action.name, section.name)).clicked() {
                (action.run)(self.out);
            }
        }
    }

    pub(super) fn chips(&mut self, ui: &mut Ui, id: Id, chips: &[Section], adders: &[Adder]) {
        self.wrapped(ui, id, |view, ui| {
            for chip in chips {
                let text =
                    chip.icon.map_or_else(|| chip.title.clone(), |icon| look::labelled(icon, &chip.title));
                let (is_open, palette) = (is_open(ui, chip), Palette::of(ui));
                let button = Button::new(text).wrap_mode(egui::TextWrapMode::Extend).corner_radius(11.0);
                let button = if is_open { button.stroke((1.0, palette.accent)) } else { button };
                if ui.add(button.fill(palette.selected)).accessible_name(&chip.name).clicked() {
                    chips.iter().for_each(|other| set_open(ui, other.id, other.id == chip.id && !is_open));
                }
            }
            view.adders(ui, adders);
        });
        if let Some(chip) = chips.iter().find(|chip| is_open(ui, chip)) {
            self.section(ui, id.with(chip.id), chip, "");
        }
    }
}
