//! The scripts that give a map its behaviour, and the input actions that they ask about.

use super::Importer;
use crate::xml::Xml;

macro_rules! scripts {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("scripts/", $name, ".luau")))),*] };
}

/// Each name with its code. Those in lower case are modules.
const SCRIPTS: &[(&str, &str)] = scripts![
    "Backdrop",
    "Bullet",
    "Burst",
    "Catapult",
    "Destructible",
    "Flap",
    "GridWalk",
    "Gun",
    "Hero",
    "Patrol",
    "Pickup",
    "Platformer",
    "Scroll",
    "Shrink",
    "Spaceship",
    "Spin",
    "Swing",
    "Turret",
    "Walk",
    "fourWays",
    "layers",
    "vanish",
    "view"
];

struct Action {
    name: &'static str,
    keys: &'static [&'static str],
    /// A mouse button, if it has one.
    mouse: &'static [&'static str],
    gamepad: &'static [&'static str],
    /// A stick's axis and its direction.
    axis: Option<(&'static str, i32)>,
}

const fn action(name: &'static str, keys: &'static [&str], gamepad: &'static [&str]) -> Action {
    Action { name, keys, mouse: &[], gamepad, axis: None }
}

const ACTIONS: [Action; 9] = [
    Action { axis: Some(("LeftX", -1)), ..action("left", &["A", "Left"], &["DpadLeft"]) },
    Action { axis: Some(("LeftX", 1)), ..action("right", &["D", "Right"], &["DpadRight"]) },
    Action { axis: Some(("LeftY", -1)), ..action("up", &["W", "Up"], &["DpadUp"]) },
    Action { axis: Some(("LeftY", 1)), ..action("down", &["S", "Down"], &["DpadDown"]) },
    action("jump", &["Space", "W", "Up"], &["South"]),
    action("thrust", &["LeftShift", "RightShift", "W", "Up"], &["South"]),
    Action { mouse: &["Left"], ..action("tap", &["Space"], &["South"]) },
    Action { mouse: &["Left"], ..action("drag", &[], &[]) },
    action("fire", &["Enter"], &["West"]),
];

impl Action {
    fn to_xml(&self) -> Xml {
        let axis = self.axis.map(|(axis, way)| Xml::new("axis").with("axis", axis).with("direction", way));
        Xml::new("action")
            .with("name", self.name)
            .children(self.keys.iter().map(|key| Xml::new("key").with("key", key)))
            .children(self.mouse.iter().map(|button| Xml::new("mouse").with("button", button)))
            .children(self.gamepad.iter().map(|button| Xml::new("gamepad").with("button", button)))
            .children(axis)
    }

    fn table_row(&self) -> String {
        let mouse = self.mouse.iter().map(|_| "the left mouse button");
        let controls: Vec<_> = self.keys.iter().copied().chain(mouse).collect();
        format!("| `{}` | {} |\n", self.name, controls.join(", "))
    }
}

impl Importer<'_> {
    /// The element that attaches a script, whose file the project will have.
    pub(super) fn script(&mut self, name: &'static str) -> Xml {
        self.scripts.insert(name);
        Xml::script(name)
    }

    /// Adds the scripts in use and the modules that they require, and gives the actions that they ask about.
    pub(super) fn add_scripts(&mut self) -> Vec<Xml> {
        let mut all_code = String::new();
        for (name, code) in SCRIPTS {
            if self.scripts.contains(name) || all_code.contains(&format!("require(\"./{name}\")")) {
                self.project.add(&format!("scripts/{name}.luau"), *code);
                all_code += code;
            }
        }
        let is_asked = |action: &&Action| all_code.contains(&format!("\"{}\"", action.name));
        let actions: Vec<_> = ACTIONS.iter().filter(is_asked).collect();
        if !actions.is_empty() {
            let rows: String = actions.iter().map(|action| action.table_row()).collect();
            self.project.describe(&format!("| Action | Controls |\n|---|---|\n{rows}"));
        }
        self.project.describe(
            "`scenes/Main.scene.xml` places everything, and [Tiled](https://www.mapeditor.org) edits the layers in \
             `maps/`. Each sprite, and each tile that had properties, is a file in `components/`, whose props tune \
             the behaviour in `scripts/`. Speeds are in pixels a second.",
        );
        actions.iter().map(|action| action.to_xml()).collect()
    }
}
