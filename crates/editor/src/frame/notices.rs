//! Messages in the window's corner. An error stays for longer, and any stays while it is pointed at.

use egui::{Align2, Area, Frame, Id, Label, Margin, Order, Stroke, Ui, vec2};

use crate::look::{self, Icon, Palette};
use crate::model::Notice;

const SECONDS: f64 = 5.0;
const ERROR_SECONDS: f64 = 15.0;
const MAX_SHOWN: usize = 4;
const TEXT_WIDTH: f32 = 340.0;

/// Each with the time that it goes at.
#[derive(Default)]
pub struct Notices(Vec<(Notice, f64)>);

impl Notices {
    pub fn show(&mut self, ui: &Ui, new: Vec<Notice>) {
        let now = ui.input(|input| input.time);
        for notice in new {
            self.0.retain(|(shown, _)| shown.text != notice.text);
            let until = now + if notice.is_error { ERROR_SECONDS } else { SECONDS };
            self.0.push((notice, until));
        }
        self.0.drain(..self.0.len().saturating_sub(MAX_SHOWN));
        self.0.retain(|(_, until)| now < *until);
        let Some(next) = self.0.iter().map(|(_, until)| *until).reduce(f64::min) else { return };
        ui.ctx().request_repaint_after_secs((next - now) as f32);
        let area = Area::new(Id::unique("notices")).order(Order::Foreground);
        area.anchor(Align2::RIGHT_BOTTOM, vec2(-14.0, -14.0)).show(ui.ctx(), |ui| {
            self.0.retain_mut(|(notice, until)| {
                let card = show_card(ui, notice);
                if card.response.contains_pointer() {
                    *until = until.max(now + SECONDS);
                }
                !card.inner
            });
        });
    }
}

/// Says whether it was dismissed.
fn show_card(ui: &mut Ui, notice: &Notice) -> egui::InnerResponse<bool> {
    let palette = Palette::of(ui);
    let (icon, color) =
        if notice.is_error { (Icon::CircleAlert, palette.error) } else { (Icon::Info, palette.accent) };
    let frame =
        Frame::popup(ui.style()).fill(palette.raised).stroke(Stroke::new(1.0, color.gamma_multiply(0.6)));
    frame.inner_margin(Margin::symmetric(10, 8)).show(ui, |ui| {
        let row = ui.horizontal_top(|ui| {
            ui.label(look::glyph(icon).color(color));
            ui.vertical(|ui| {
                ui.set_width(TEXT_WIDTH);
                ui.add(Label::new(&notice.text).wrap());
            });
            look::icon_button(ui, Icon::X, "Dismiss").clicked()
        });
        row.inner
    })
}
