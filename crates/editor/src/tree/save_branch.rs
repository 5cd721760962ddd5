use egui::{TextEdit, Ui};
use playfield_world::snake_case;

use super::plans;
use crate::Requests;
use crate::look::{self, Palette};
use crate::model::{NodeKey, Workspace, sentence_of};
use crate::requests::Dialog;

/// Asks where to save a branch as a component.
pub struct SaveBranch {
    node: NodeKey,
    typed: String,
}

impl SaveBranch {
    pub fn of(workspace: &Workspace, node: NodeKey) -> Self {
        let name = snake_case(&plans::name_of(workspace, node).replace(' ', "_"));
        Self { node, typed: format!("components/{name}") }
    }
}

impl Dialog for SaveBranch {
    fn title(&self) -> String {
        "Save Branch as Component".into()
    }

    fn show(&mut self, ui: &mut Ui, workspace: &Workspace, out: &mut Requests) {
        let name = plans::name_of(workspace, self.node);
        ui.label(format!(
            "{name} and all under it go into a file of their own, and an instance takes their place."
        ));
        ui.add_space(6.0);
        let field = ui.add(TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY));
        field.accessible_name("Component file").request_focus();
        let path = plans::component_path(workspace, &self.typed);
        match &path {
            Ok(path) => ui.weak(path),
            Err(problem) => ui.colored_label(Palette::of(ui).error, sentence_of(problem)),
        };
        if look::confirm_or_cancel(ui, "Save", path.is_ok()) {
            let (node, typed) = (self.node, self.typed.clone());
            out.change("Save Branch as Component", move |workspace| plans::extract(workspace, node, &typed));
        }
    }
}
