//! A list to pick from, under a button. A long one can be searched.

use std::sync::Arc;

use egui::{AtomExt, Button, Key, Popup, PopupCloseBehavior, Response, RichText, ScrollArea, Ui, vec2};
use playfield_schema::Text;

use super::HEIGHT;
use crate::inspector::wording::plain;
use crate::look::{self, Icon};

/// More than this many are scrolled.
const MAX_ROWS: usize = 12;

#[derive(Clone)]
pub struct Offer {
    pub value: Text,
    pub label: Text,
    pub icon: Option<Icon>,
    pub doc: &'static str,
}

impl Offer {
    pub fn new(value: impl Into<Text>) -> Self {
        let value = value.into();
        Self {
            label: if value.is_empty() { "None".into() } else { value.clone() },
            value,
            icon: None,
            doc: "",
        }
    }

    pub fn file(path: &str) -> Self {
        Self::new(path).with_icon(look::icon_of_file(path))
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

#[derive(Clone)]
struct Search {
    all: Arc<[Offer]>,
    typed: String,
    found: Arc<[Offer]>,
}

/// Opens the list when the button is clicked. Enter takes the first that is found, or else what was typed.
pub fn pick(button: &Response, current: &str, offers: impl FnOnce() -> Vec<Offer>) -> Option<Text> {
    let (context, id) = (&button.ctx, button.id.with("search"));
    let popup = Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).gap(2.0);
    let shown = popup.show(|ui| {
        let kept = context.data(|data| data.get_temp::<Search>(id)).filter(|_| !button.clicked());
        let mut search = kept.unwrap_or_else(|| {
            let all = Arc::<[Offer]>::from(offers());
            Search { found: all.clone(), all, typed: String::new() }
        });
        let is_wide = search.all.iter().any(|offer| !offer.doc.is_empty() || offer.icon.is_some());
        ui.set_width(button.rect.width().clamp(if is_wide { 320.0 } else { 180.0 }, 400.0));
        let is_plain = !is_wide || search.all.iter().all(|offer| offer.icon.is_none());
        let has_field = !is_plain || !(1..=MAX_ROWS).contains(&search.all.len());
        let entered = has_field.then(|| search.field(ui, button.clicked())).flatten();
        let picked = search.list(ui, current).or(entered);
        context.data_mut(|data| _ = data.insert_temp(id, search));
        picked.inspect(|_| ui.close())
    });
    shown?.inner
}

impl Search {
    /// `is_new` in the frame that opens it, whose Enter was for the button.
    fn field(&mut self, ui: &mut Ui, is_new: bool) -> Option<Text> {
        let field = look::search_field(ui, &mut self.typed, "Find");
        if field.changed() {
            let found = self.all.iter().filter(|offer| look::matches_search(&offer.label, &self.typed));
            self.found = found.cloned().collect();
        }
        if is_new || !ui.input(|input| input.key_pressed(Key::Enter)) {
            if !field.has_focus() {
                field.request_focus();
            }
            return None;
        }
        let typed = Some(self.typed.trim()).filter(|typed| !typed.is_empty())?;
        let exact = self.found.iter().find(|offer| offer.label.eq_ignore_ascii_case(typed));
        Some(exact.or(self.found.first()).map_or(typed.into(), |offer| offer.value.clone()))
    }

    fn list(&self, ui: &mut Ui, current: &str) -> Option<Text> {
        if self.found.is_empty() {
            ui.weak(if self.typed.is_empty() {
                "There is nothing to pick."
            } else {
                "Enter takes it as typed."
            });
            return None;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = self.found.len().min(MAX_ROWS) as f32 * HEIGHT;
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let rows = area.show_rows(ui, HEIGHT, self.found.len(), |ui, rows| {
            let clicked = self.found[rows].iter().filter(|offer| row(ui, offer, offer.value == current));
            clicked.fold(None, |_, offer| Some(offer.value.clone()))
        });
        rows.inner
    }
}

fn row(ui: &mut Ui, offer: &Offer, is_current: bool) -> bool {
    let label = offer.icon.map_or_else(|| offer.label.to_string(), |icon| look::labelled(icon, &offer.label));
    let doc = plain(offer.doc);
    let button = if doc.is_empty() {
        Button::selectable(is_current, label)
    } else {
        Button::selectable(is_current, (label, RichText::new(&doc).small().weak().atom_shrink(true)))
            .gap(10.0)
    };
    let response = ui.add(button.truncate().min_size(vec2(0.0, HEIGHT))).accessible_name(&*offer.label);
    if doc.is_empty() { response } else { response.on_hover_text(doc) }.clicked()
}
