//! The 64 collision layers, as a grid of switches.

use egui::{Button, Popup, PopupCloseBehavior, Ui, vec2};
use playfield_schema::{Layers, Value};

use super::Field;

pub fn layers(ui: &mut Ui, field: Field<'_>, width: f32) -> Option<Value> {
    let bits = Layers::parse(&field.text()).unwrap_or_default().bits();
    let popup = Popup::menu(&field.opener(ui, width)).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let picked = popup.style(ui.style().as_ref().clone()).show(|ui| grid(ui, bits))?.inner?;
    Some(picked.into())
}

fn grid(ui: &mut Ui, bits: u64) -> Option<Layers> {
    let mut picked = None;
    (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(2.0, 2.0), vec2(2.0, 2.0));
    for row in 0..8 {
        ui.horizontal(|ui| {
            for bit in row * 8..row * 8 + 8 {
                let button = Button::new((bit + 1).to_string()).selected(bits >> bit & 1 == 1);
                if ui.add_sized([26.0, 24.0], button).accessible_name(format!("Layer {}", bit + 1)).clicked()
                {
                    picked = Some(Layers::from_bits(bits ^ 1 << bit));
                }
            }
        });
    }
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        for (name, layers) in [("All Layers", Layers::ALL), ("No Layers", Layers::NONE)] {
            if ui.add_sized([110.0, 24.0], Button::new(name)).clicked() {
                picked = Some(layers);
            }
        }
    });
    picked
}
