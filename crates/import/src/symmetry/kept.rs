//! Keeps what has no meaning in two dimensions, as the props of scripts that do nothing else.

use std::collections::BTreeMap;

use super::entity::Entity;
use super::space::rounded;
use crate::xml::Xml;
use crate::{NewProject, luau};

/// Every node with a script holds all of its props, so there cannot be any number of them.
const MAX_PROPS: usize = 256;
/// A prop with one of these names would hide what every script has.
const RESERVED: [&str; 12] = [
    "node", "props", "events", "ready", "update", "draw", "destroy", "emit", "after", "every", "start",
    "listen",
];

/// What a prop holds. One that is given two of these holds text.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Number,
    Flag,
    Text,
}

/// The props that each script must declare.
#[derive(Default)]
pub(super) struct Kept {
    scripts: BTreeMap<&'static str, BTreeMap<String, Holds>>,
    is_incomplete: bool,
}

impl Kept {
    /// The `<script>` with a block's height and tilt, and all its keys but those that are `used`.
    pub fn script(&mut self, name: &'static str, entity: Entity<'_>, used: &[&str]) -> Xml {
        let pose = entity.pose();
        let mut values = BTreeMap::from([("elevation", rounded(pose.position.y).to_string())]);
        values.insert("height_scale", rounded(pose.scale.y).to_string());
        if entity.block.get("position").is_none() {
            values.clear();
        }
        let is_placed = |key| {
            ["name", "type", "position", "scale"].contains(&key) || key == "rotation" && !pose.is_tilted()
        };
        let entries = entity.block.entries().filter(|(key, _)| !is_placed(key) && !used.contains(key));
        values.extend(entries.map(|(key, value)| (key, value.trim().into())));

        let (declared, mut script) = (self.scripts.entry(name).or_default(), Xml::script(name));
        for (key, value) in values {
            let prop = prop_name(key);
            if declared.len() == MAX_PROPS && !declared.contains_key(&prop) {
                self.is_incomplete = true;
                continue;
            }
            let holds = match value.as_str() {
                "true" | "false" => Holds::Flag,
                _ if value.parse().is_ok_and(|number: f32| number.is_finite()) => Holds::Number,
                _ => Holds::Text,
            };
            script = script.prop(&prop, &value);
            declared
                .entry(prop)
                .and_modify(|own| *own = if *own == holds { holds } else { Holds::Text })
                .or_insert(holds);
        }
        script
    }

    /// Has a script written, although no block has given it a prop yet.
    pub fn declare(&mut self, name: &'static str) {
        self.scripts.entry(name).or_default();
    }

    pub fn add_scripts(self, project: &mut NewProject) {
        if self.is_incomplete {
            project.lose(format_args!(
                "One sort of entity has more than {MAX_PROPS} different keys. The rest are left out."
            ));
        }
        for (name, props) in self.scripts {
            let mut code = String::from(
                "--!strict\n-- What Symmetry said that has no meaning in two dimensions.\n\nreturn {\n\tprops = {\n",
            );
            for (prop, holds) in props {
                let default = match holds {
                    Holds::Number => "0",
                    Holds::Flag => "false",
                    Holds::Text => "\"\"",
                };
                code += &format!("\t\t[{}] = {default},\n", luau::string(&prop));
            }
            project.add(&format!("scripts/{name}.luau"), code + "\t},\n}\n");
        }
    }
}

fn prop_name(key: &str) -> String {
    // XML cannot spell these, and the file and the script must agree.
    let name = key.replace(|sign: char| sign.is_control() || matches!(sign, '\u{fffe}' | '\u{ffff}'), "_");
    if RESERVED.contains(&key) { name + "_" } else { name }
}
