mod kinds;
mod lists;
mod overrides;
mod project;
mod scripts;
mod values;

use egui::PointerButton;
use egui_kittest::kittest::NodeT;

use crate::support::*;

const PATROL: &str = r##"
local Patrol = {
	props = { speed = 40, mode = prop.enum({ "Walk", "Fly" }), goal = prop.node(), drift = vector.create(0, 1) },
	events = { "onTurned" },
}
function Patrol:update(dt) end
function Patrol:onAlarm() end
return Patrol
"##;

/// An editor with the node of a name selected.
fn inspecting(project: Project, name: &str) -> Session {
    let mut editor = project.edit();
    editor.inspect(name);
    editor
}

impl Session {
    #[track_caller]
    fn inspect(&mut self, name: &str) {
        if !self.has(&format!("{name} node")) {
            self.command("Unfold All Nodes");
        }
        self.click(&format!("{name} node"));
        assert!(self.has(&format!("Inspecting {name}")));
    }

    #[track_caller]
    fn inspect_too(&mut self, name: &str) {
        self.click_at(self.place_of(&format!("{name} node")), PointerButton::Primary, CTRL);
    }

    /// Scrolls to a widget, as a person would before using it.
    #[track_caller]
    fn reach(&mut self, label: &str) -> &mut Self {
        self.widget(label).scroll_to_me();
        self.settle();
        self
    }

    /// Scrolls to a widget and clicks it, and then clicks in whatever that opens.
    #[track_caller]
    fn choose(&mut self, labels: &[&str]) {
        self.reach(labels[0]);
        labels.iter().for_each(|label| self.click(label));
    }

    #[track_caller]
    fn set(&mut self, label: &str, text: &str) {
        self.reach(label).enter(label, text);
    }

    #[track_caller]
    fn value_of(&self, label: &str) -> String {
        self.widget(label).accesskit_node().value().unwrap_or_default()
    }

    #[track_caller]
    fn expect_scene(&mut self, nodes: &str) {
        assert_eq!(self.saved(SCENE), scene(nodes));
    }
}
