//! Draws a form, and asks for the changes that are made in it.

mod header;
mod rows;
mod sections;

use egui::{
    Align, Button, Frame, Id, Label, Layout, Margin, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2,
};

use super::fields::pick;
use super::form::{Adder, Page, Part};
use crate::Requests;
use crate::look::{self, Icon, Palette};
use crate::model::Workspace;
use crate::timeline::Timeline;
pub use header::header;

const CONTENTS_WIDTH: f32 = 150.0;
const MAX_PAGE_WIDTH: f32 = 680.0;
/// Rows this far out of sight are still made, so that Tab reaches them.
const SIGHT: f32 = 900.0;

pub struct View<'a> {
    pub workspace: &'a Workspace,
    pub timeline: Option<&'a Timeline>,
    pub filter: &'a str,
    pub out: &'a mut Requests,
}

impl View<'_> {
    /// One of a file's pages, with a list of the others beside it.
    pub fn book(&mut self, ui: &mut Ui, pages: &[Page], current: &mut usize) {
        let Some(page) = pages.get(*current) else {
            return look::empty_panel(
                ui,
                Icon::FileQuestionMark,
                "The editor does not know this kind of XML file.",
            );
        };
        let (id, mut area) =
            (Id::unique(("page", self.workspace.path(), *current)), ui.available_rect_before_wrap());
        if pages.len() > 1 {
            let contents = area.with_max_x(area.left() + CONTENTS_WIDTH);
            ui.painter().vline(contents.right(), contents.y_range(), (1.0, Palette::of(ui).line));
            let layout = Layout::top_down_justified(Align::Min);
            let mut ui = ui.new_child(UiBuilder::new().max_rect(contents.shrink(8.0)).layout(layout));
            for (index, page) in pages.iter().enumerate() {
                let button = Button::selectable(index == *current, look::labelled(page.icon, &page.title));
                if ui
                    .add(button.min_size(vec2(0.0, 28.0)))
                    .accessible_name(format!("{} page", page.title))
                    .clicked()
                {
                    *current = index;
                    ui.ctx().request_repaint();
                }
            }
            area.min.x = contents.right();
        }
        ui.scope_builder(UiBuilder::new().scope_id(id).max_rect(area), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                Frame::NONE.inner_margin(Margin::symmetric(12, 6)).show(ui, |ui| {
                    ui.set_max_width(ui.available_width().min(MAX_PAGE_WIDTH));
                    header(ui, page, self.out);
                    ui.add_space(6.0);
                    self.page(ui, id.with("parts"), page);
                });
            });
        });
    }

    pub fn page(&mut self, ui: &mut Ui, id: Id, page: &Page) {
        Frame::NONE.inner_margin(Margin { left: 6, right: 6, top: 0, bottom: 12 }).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            if !page.parts.iter().any(|part| matches(part, self.filter)) {
                ui.weak("No property has such a name.");
            }
            self.parts(ui, id, &page.parts, self.filter);
        });
    }

    fn parts(&mut self, ui: &mut Ui, id: Id, parts: &[Part], filter: &str) {
        for part in parts.iter().filter(|part| matches(part, filter)) {
            match part {
                Part::Row(row) => self.row(ui, id.with(&row.property), row),
                Part::Section(section) => self.section(ui, id.with(section.id), section, filter),
                Part::Chips(chips, adders) => self.chips(ui, id.with("chips"), chips, adders),
                Part::Adders(adders) => {
                    self.wrapped(ui, id.with("adders"), |view, ui| view.adders(ui, adders))
                }
                Part::Note(text) => remark(ui, RichText::new(text).weak()),
                Part::Problem(text) => remark(ui, RichText::new(text).color(Palette::of(ui).error)),
            }
        }
    }

    fn wrapped(&mut self, ui: &mut Ui, id: Id, buttons: impl FnOnce(&mut Self, &mut Ui)) {
        ui.scope_builder(UiBuilder::new().scope_id(id), |ui| {
            let frame = Frame::NONE.inner_margin(Margin::symmetric(6, 2));
            frame.show(ui, |ui| ui.horizontal_wrapped(|ui| buttons(self, ui)));
        });
    }

    fn adders(&mut self, ui: &mut Ui, adders: &[Adder]) {
        for adder in adders {
            let button =
                Button::new(look::labelled(adder.icon, &adder.label)).wrap_mode(egui::TextWrapMode::Extend);
            let button = ui.add(button).accessible_name(&adder.name);
            let picked = match &adder.offers {
                Some(offers) => pick(&button, "", || offers(self.workspace)),
                None => button.clicked().then(Default::default),
            };
            if let Some(picked) = picked {
                (adder.add)(picked, self.out);
                adder.opens.into_iter().for_each(|section| sections::set_open(ui, section, true));
            }
        }
    }
}

fn matches(part: &Part, filter: &str) -> bool {
    match part {
        _ if filter.trim().is_empty() => true,
        Part::Row(row) => {
            let names = row.cells.iter().map(|cell| cell.prop.name.as_str()).chain([row.label.as_str()]);
            look::matches_search(&Vec::from_iter(names).join(" "), filter)
        }
        Part::Section(section) => {
            look::matches_search(&section.title, filter)
                || section.parts.iter().any(|part| matches(part, filter))
        }
        _ => false,
    }
}

fn remark(ui: &mut Ui, text: RichText) {
    Frame::NONE
        .inner_margin(Margin::symmetric(8, 1))
        .show(ui, |ui| ui.add(Label::new(text.size(12.0)).wrap()));
}

/// The place for the next line. `None`, with the space left empty, if it is far out of sight.
fn next_line(ui: &mut Ui, height: f32) -> Option<Rect> {
    let line = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
    if ui.clip_rect().expand(SIGHT).intersects(line) {
        return Some(line);
    }
    ui.allocate_space(line.size());
    None
}

/// Text that is cut short to fit. It is painted, so that it takes no name from another panel's widgets.
fn paint_text(ui: &Ui, place: Rect, text: RichText) -> Rect {
    let wrap = Some(egui::TextWrapMode::Truncate);
    let galley =
        egui::WidgetText::from(text).into_galley(ui, wrap, place.width().max(0.0), egui::TextStyle::Body);
    let covered = egui::Align2::LEFT_CENTER.align_size_within_rect(galley.size(), place);
    ui.painter().galley(covered.min, galley, ui.visuals().text_color());
    covered
}
