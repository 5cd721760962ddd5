//! The inspector's two questions: a new script's name, and the key for an action.

use egui::{Event, TextEdit, Ui};
use playfield_schema::{Field, Value};
use playfield_world::{Binding, Key, World};

use super::catalog::{SCRIPT_ENDING, SCRIPT_FOLDER, empty_world};
use super::pages::add_binding;
use super::plan::Place;
use crate::Requests;
use crate::browser::script_named;
use crate::look::{self, Palette};
use crate::model::free_name;
use crate::model::{Content, NodeKey, Outcome, Workspace, refusal};
use crate::requests::Dialog;

/// Puts a script on a node. At the top of the project's file, it is a global.
pub fn attach(workspace: &Workspace, node: NodeKey, script: &str) -> Outcome {
    let (tag, attribute) = if node == NodeKey::TOP { ("global", "script") } else { ("script", "name") };
    Place::of(node).append(workspace, tag, &[(attribute, script)])
}

pub struct NewScript {
    node: NodeKey,
    name: String,
    /// Its `self`, as the type definitions call it.
    own_type: String,
    /// Knows which names are taken.
    world: World,
    is_new: bool,
}

impl NewScript {
    pub fn for_node(workspace: &Workspace, node: NodeKey) -> Self {
        let (stage, mut world) = (workspace.world(), empty_world(workspace));
        let row = workspace.outline().get(node).filter(|_| node != NodeKey::TOP);
        let name = row
            .map(|row| stage.tree.common(row.node).name.replace(|it: char| !it.is_ascii_alphanumeric(), ""));
        let name = name.filter(|name| is_identifier(name)).unwrap_or_else(|| "GameState".into());
        Self {
            node,
            name: free_name(&name, |name| world.has_script(name)),
            own_type: row
                .map_or("Script".into(), |row| format!("ScriptOn<{}>", stage.kind_of(row.node).name())),
            world,
            is_new: true,
        }
    }

    fn path(&self) -> String {
        format!("{SCRIPT_FOLDER}{}{SCRIPT_ENDING}", self.name.trim())
    }
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

impl Dialog for NewScript {
    fn title(&self) -> String {
        "Attach a new script".into()
    }

    fn show(&mut self, ui: &mut Ui, _workspace: &Workspace, out: &mut Requests) {
        let field = ui.add(TextEdit::singleline(&mut self.name).desired_width(f32::INFINITY));
        if ui.is_enabled() && std::mem::take(&mut self.is_new) {
            field.request_focus();
            super::fields::select_all(ui, field.id, &self.name);
        }
        field.accessible_name("Script name");
        let name = self.name.trim().to_owned();
        let problem = match is_identifier(&name) {
            true => self.world.has_script(&name).then_some("There is a script of this name already."),
            false => Some("A name starts with a letter, and has only letters, digits and _."),
        };
        match problem {
            Some(problem) => ui.colored_label(Palette::of(ui).error, problem),
            None => ui.weak(self.path()),
        };
        if look::confirm_or_cancel(ui, "Create", problem.is_none()) {
            let (node, path, source) = (self.node, self.path(), script_named(&name, &self.own_type));
            out.change("New Script", move |workspace| {
                if workspace.files().content(&path)? != Content::Missing {
                    return Err(refusal(format!("{path} is there already")));
                }
                Ok(attach(workspace, node, &name)?.put(&path, Content::of(&path, source.into_bytes())))
            });
        }
    }
}

pub struct PressKey {
    pub action: Place,
    pub name: String,
}

impl Dialog for PressKey {
    fn title(&self) -> String {
        format!("Press a key for {}", self.name)
    }

    fn show(&mut self, ui: &mut Ui, _workspace: &Workspace, out: &mut Requests) {
        ui.weak("Escape cancels. For that key, the keypad, the mouse or a gamepad, use Pick a Control.");
        let pressed = ui.input(|input| {
            input.events.iter().find_map(|event| match *event {
                Event::Key { key, physical_key, pressed: true, repeat: false, .. } => {
                    game_key(physical_key.unwrap_or(key)).filter(|key| *key != Key::Escape)
                }
                _ => None,
            })
        });
        if let Some(key) = pressed {
            add_binding(self.action.clone(), Binding::Key(key), out);
            ui.close();
        } else if look::button_row(ui, |ui| look::side_button(ui, "Cancel")) {
            ui.close();
        }
    }
}

fn game_key(key: egui::Key) -> Option<Key> {
    let name = match key.name() {
        "OpenBracket" => "LeftBracket".into(),
        "CloseBracket" => "RightBracket".into(),
        "Backtick" => "Grave".into(),
        "Quote" => "Apostrophe".into(),
        digit if digit.parse::<u8>().is_ok() => format!("Num{digit}"),
        // `ShiftLeft` is `LeftShift`.
        name => {
            let sided =
                ["Left", "Right"].iter().find_map(|side| Some(format!("{side}{}", name.strip_suffix(side)?)));
            sided.unwrap_or(name.into()).replace("Control", "Ctrl")
        }
    };
    Key::from_value(Value::from(name))
}
