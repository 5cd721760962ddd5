//! The dialog that asks for the name of a layer or a type.

use std::ops::Range;

use egui::{ComboBox, Ui};

use crate::Requests;
use crate::look::{self, Palette};
use crate::model::Workspace;
use crate::requests::Dialog;

type Fault = Box<dyn Fn(&Workspace, &str) -> Option<&'static str>>;
type Answer = Box<dyn Fn(&str, usize, &mut Requests)>;

pub struct Naming {
    title: &'static str,
    button: &'static str,
    name: String,
    fault: Fault,
    answer: Answer,
    tilesets: Vec<String>,
    tileset: usize,
    first_selection: Option<Range<usize>>,
}

impl Naming {
    /// `fault` says what is wrong with a name. `answer` gets the name, and the number of the tileset.
    pub fn new(
        title: &'static str,
        button: &'static str,
        name: &str,
        fault: impl Fn(&Workspace, &str) -> Option<&'static str> + 'static,
        answer: impl Fn(&str, usize, &mut Requests) + 'static,
    ) -> Self {
        let (fault, answer) = (Box::new(fault), Box::new(answer));
        Self {
            title,
            button,
            name: name.into(),
            fault,
            answer,
            tilesets: Vec::new(),
            tileset: 0,
            first_selection: Some(0..name.chars().count()),
        }
    }

    /// Asks for one of these too, if there are several.
    pub fn with_tilesets(self, tilesets: Vec<String>, tileset: usize) -> Self {
        Self { tilesets, tileset, ..self }
    }
}

impl Dialog for Naming {
    fn title(&self) -> String {
        self.title.into()
    }

    fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        look::dialog_field(ui, "Name", &mut self.name, &mut self.first_selection);
        if self.tilesets.len() > 1 {
            let names = &self.tilesets;
            ComboBox::from_label("Tileset")
                .show_index(ui, &mut self.tileset, names.len(), |at| names[at].as_str());
        }
        let fault = (self.fault)(workspace, self.name.trim());
        if let Some(fault) = fault.filter(|_| !self.name.is_empty()) {
            ui.colored_label(Palette::of(ui).error, fault);
        }
        if look::confirm_or_cancel(ui, self.button, fault.is_none()) {
            (self.answer)(self.name.trim(), self.tileset, out);
        }
    }
}
