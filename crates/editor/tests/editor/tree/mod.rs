mod adding;
mod components;
mod editing;
mod files;
mod moving;
mod panel;
mod random;

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, ViewportCommand, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::support::*;

const GUARD: &str = "components/guard.component.xml";
const GUARD_TEXT: &str = r#"<component formatVersion="14">
  <node kind="Node2D" name="Guard" groups="enemies">
    <script name="Patrol"><prop name="speed" value="40"/></script>
    <node kind="Node2D" name="Body">
      <node kind="Label" name="Tag" text="Guard"/>
    </node>
  </node>
</component>
"#;
const CAPTAIN: &str = r#"<node kind="Component" name="Captain" component="components/guard.component.xml"/>"#;

fn edit(nodes: &str) -> Session {
    open(Project::with_scene(nodes))
}

fn open(project: Project) -> Session {
    let editor = project.with(GUARD, GUARD_TEXT).edit();
    editor.ui.ctx.add_plugin(SystemClipboard::default());
    editor
}

fn primary_button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

/// Stands in for the window's clipboard.
#[derive(Default)]
struct SystemClipboard {
    text: String,
    is_asked: bool,
}

impl egui::Plugin for SystemClipboard {
    fn debug_name(&self) -> &'static str {
        "clipboard"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.events.extend(std::mem::take(&mut self.is_asked).then(|| Event::Paste(self.text.clone())));
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.text.clone_from(text);
            }
        }
        self.is_asked |=
            output.viewport_output.values().any(|it| it.commands.contains(&ViewportCommand::RequestPaste));
    }
}

/// What is done in the tree.
trait InTree {
    /// The listed nodes' names, each selected one after a star.
    fn rows(&self) -> String;
    fn row(&self, name: &str) -> Pos2;
    fn select(&mut self, name: &str);
    fn select_with(&mut self, modifiers: Modifiers, name: &str);
    /// Drops one row on another: in its middle at 0, above it at -1 and below it at 1.
    fn drop_row(&mut self, name: &str, target: &str, side: i8);
    /// Drags a row somewhere, and does not let go.
    fn hold_row(&mut self, name: &str, to: Pos2);
    fn rename(&mut self, name: &str, new_name: &str);
    fn add(&mut self, kind: &str);
    fn send(&mut self, event: Event);
    /// Saves, compares the scene, and checks that one Undo gives back its every byte.
    fn expect_one_step(&mut self, nodes: &str);
}

impl InTree for Session {
    fn rows(&self) -> String {
        let names = self.ui.query_all_by_role(egui::Role::TreeItem).filter_map(|row| {
            let row = row.accesskit_node();
            let star = if row.toggled() == Some(egui::accesskit::Toggled::True) { "*" } else { "" };
            Some(format!("{star}{}", row.label()?.strip_suffix(" node")?))
        });
        Vec::from_iter(names).join(" ")
    }

    #[track_caller]
    fn row(&self, name: &str) -> Pos2 {
        self.place_of(&format!("{name} node"))
    }

    #[track_caller]
    fn select(&mut self, name: &str) {
        self.select_with(Modifiers::NONE, name);
    }

    #[track_caller]
    fn select_with(&mut self, modifiers: Modifiers, name: &str) {
        self.click_at(self.row(name), PointerButton::Primary, modifiers);
    }

    #[track_caller]
    fn drop_row(&mut self, name: &str, target: &str, side: i8) {
        self.drag(self.row(name), self.row(target) + vec2(0.0, f32::from(side) * 9.0));
    }

    #[track_caller]
    fn hold_row(&mut self, name: &str, to: Pos2) {
        let from = self.row(name);
        for event in [Event::PointerMoved(from), primary_button(from, true), Event::PointerMoved(to)] {
            self.send(event);
        }
    }

    #[track_caller]
    fn rename(&mut self, name: &str, new_name: &str) {
        self.select(name);
        self.key(Key::F2);
        self.type_text(new_name);
        self.key(Key::Enter);
    }

    fn add(&mut self, kind: &str) {
        self.press(CTRL, Key::A);
        self.type_text(kind);
        self.key(Key::Enter);
    }

    fn send(&mut self, event: Event) {
        self.ui.event(event);
        self.settle();
    }

    #[track_caller]
    fn expect_one_step(&mut self, nodes: &str) {
        let before = self.project.read(SCENE);
        assert_eq!(self.saved(SCENE), scene(nodes));
        self.undo();
        assert_eq!(self.saved(SCENE), before);
    }
}
