//! The widget for one value, chosen by its declaration. Each fills the width that is left.

mod color;
mod layers;
mod number;
mod offers;
mod picker;
mod text;

use std::rc::Rc;

use egui::{Align, Button, Checkbox, Id, Layout, Response, RichText, Stroke, StrokeKind, Ui, vec2};
use playfield_schema::{Prop, Text, Type, Value};

use crate::browser::DraggedFile;
use crate::look::{self, Icon, Palette};
use crate::model::{NodeKey, Workspace, property_text, text_of};
pub use picker::{Offer, pick};
use text::TextBox;
pub use text::select_all;

pub const HEIGHT: f32 = 22.0;
/// Between the parts of one field.
pub const GAP: f32 = 3.0;
const PICKER_WIDTH: f32 = 23.0;

/// What the user has given a field.
pub enum Entry {
    /// The pointer is still down: fit for a preview.
    Dragging(Value),
    /// Nil takes an optional value away.
    Done(Value),
}

impl Entry {
    fn map(self, change: impl FnOnce(Value) -> Value) -> Self {
        match self {
            Self::Dragging(value) => Self::Dragging(change(value)),
            Self::Done(value) => Self::Done(change(value)),
        }
    }
}

/// What helps with a value, besides its declaration.
#[derive(Clone, Default)]
pub struct Hints {
    /// The node that a path starts from.
    pub node: Option<NodeKey>,
    /// Names to offer for a text.
    pub names: Rc<[Text]>,
    /// A name that is picked joins those that the text has.
    pub is_list: bool,
    /// The ends of a slider, which a number that is typed may pass.
    pub range: Option<[f64; 2]>,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// What screen readers speak and tests click.
    pub name: &'a str,
    pub prop: &'a Prop,
    /// `None` where several nodes differ.
    pub value: Option<&'a Value>,
    pub hints: &'a Hints,
}

impl Field<'_> {
    pub fn show_within(self, ui: &mut Ui, width: f32, workspace: &Workspace) -> Option<Entry> {
        let parts = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            match &self.prop.ty {
                Type::Bool => self.check_box(ui).map(Entry::Done),
                Type::Int | Type::Number => number::number(ui, self, width),
                Type::Vector => number::vector(ui, self, width),
                Type::Color => color::color(ui, self, width),
                Type::Layers => layers::layers(ui, self, width).map(Entry::Done),
                Type::Choice(_) | Type::Scene => self.choice(ui, width, workspace).map(Entry::Done),
                _ => self.text_with_offers(ui, width, workspace).map(Entry::Done),
            }
        };
        ui.allocate_ui_with_layout(vec2(width, HEIGHT), Layout::left_to_right(Align::Min), parts).inner
    }

    fn id(self, ui: &Ui) -> Id {
        ui.make_persistent_id(&self.prop.name)
    }

    /// Its value as it is typed.
    fn text(self) -> String {
        match self.value {
            Some(Value::List(names)) if self.prop.ty == Type::Names => {
                Vec::from_iter(names.iter().map(text_of)).join(", ")
            }
            value => value.map(|value| property_text(&self.prop.name, value)).unwrap_or_default(),
        }
    }

    /// What stands for a value that has no text.
    fn placeholder(self) -> &'static str {
        match (self.value, &self.prop.ty) {
            (None, _) => "Mixed",
            (Some(Value::Nil), _) => "Not set",
            (_, Type::Asset(_) | Type::Scene | Type::Node | Type::NodePath | Type::Layers) => "None",
            _ => "",
        }
    }

    fn parse(self, text: &str) -> Option<Value> {
        if self.prop.optional && text.trim().is_empty() {
            return Some(Value::Nil);
        }
        self.prop.ty.parse(text).map(|_| self.prop.read_attribute(text).value)
    }

    /// A text field that takes only what reads as its type.
    fn typed(self, ui: &mut Ui, width: f32) -> (Response, Option<Value>) {
        let shown = self.text();
        let is_prose = matches!(&*self.prop.name, "text" | "description") || shown.contains('\n');
        let (id, hint, accepts) = (self.id(ui), self.placeholder(), &|text: &str| self.parse(text).is_some());
        let (response, text) = TextBox { id, shown: &shown, hint, is_prose, accepts }.show(ui, width);
        (response.accessible_name(self.name), text.and_then(|text| self.parse(&text)))
    }

    fn check_box(self, ui: &mut Ui) -> Option<Value> {
        let mut is_on = self.value == Some(&Value::Bool(true));
        let is_open = !matches!(self.value, Some(Value::Bool(_)));
        let check_box = Checkbox::new(&mut is_on, RichText::new(self.placeholder()).weak());
        ui.add(check_box.indeterminate(is_open)).accessible_name(self.name).changed().then(|| is_on.into())
    }

    /// A button that shows the value, and opens a popup.
    fn opener(self, ui: &mut Ui, width: f32) -> Response {
        let text = self.text();
        let text = if text.is_empty() { RichText::new(self.placeholder()).weak() } else { text.into() };
        let button = Button::new(text).right_text(look::glyph(Icon::ChevronDown).weak()).truncate();
        ui.add(button.min_size(vec2(width, HEIGHT))).accessible_name(self.name)
    }

    fn choice(self, ui: &mut Ui, width: f32, workspace: &Workspace) -> Option<Value> {
        let picked = pick(&self.opener(ui, width), &self.text(), || offers::offers(self, workspace))?;
        self.parse(&picked)
    }

    fn text_with_offers(self, ui: &mut Ui, width: f32, workspace: &Workspace) -> Option<Value> {
        if let Some(size) = self.bulk() {
            ui.add_sized([0.0, HEIGHT], egui::Label::new(RichText::new(size).weak()).extend());
            return None;
        }
        let icon = match self.prop.ty {
            Type::Asset(_) => Icon::FolderOpen,
            Type::Node | Type::NodePath if self.hints.node.is_some() => Icon::ListTree,
            _ if self.hints.names.is_empty() => return self.typed(ui, width).1,
            _ => Icon::ChevronDown,
        };
        ui.spacing_mut().button_padding.x = 4.0;
        let (response, typed) = self.typed(ui, width - PICKER_WIDTH - GAP);
        let button = ui.add(Button::new(look::glyph(icon)).min_size(vec2(PICKER_WIDTH, HEIGHT)));
        let button = button.accessible_name(format!("Pick {}", self.name));
        let current = self.text();
        let picked = pick(&button, &current, || offers::offers(self, workspace)).and_then(|picked| {
            let joins = self.hints.is_list && !current.is_empty();
            self.parse(&if joins { format!("{current},{picked}") } else { picked.into() })
        });
        typed.or(picked).or_else(|| self.dropped_file(ui, &response))
    }

    /// The size of a value that is too long for a text field.
    fn bulk(self) -> Option<String> {
        match self.value? {
            Value::Text(text) if text.len() > if self.prop.name == "data" { 200 } else { 20_000 } => {
                Some(format!("{} KB of data", text.len().div_ceil(1024)))
            }
            Value::List(items) if items.len() > 2000 => Some(format!("{} values", items.len())),
            _ => None,
        }
    }

    fn dropped_file(self, ui: &Ui, response: &Response) -> Option<Value> {
        let dragged = egui::DragAndDrop::payload::<DraggedFile>(ui.ctx())?;
        if !ui.is_enabled() || !offers::fits(self.prop, &dragged.path) {
            return None;
        }
        let stroke = Stroke::new(if response.contains_pointer() { 2.0 } else { 1.0 }, Palette::of(ui).accent);
        ui.painter().rect_stroke(response.rect, 4.0, stroke, StrokeKind::Inside);
        response.dnd_release_payload::<DraggedFile>().map(|file| file.path.clone().into())
    }
}
