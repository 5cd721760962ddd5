//! Components that are placed with changes on top.

mod commands;
mod overrides;

use crate::support::Project;

const SHIP: &str = r#"<node kind="Node2D" name="Ship" groups="ships">
<script name="Engine"><prop name="speed" value="5"/></script>
<node kind="Node2D" name="Body" x="4"><node kind="Sprite" name="Sprite" texture="red.png" y="4"/></node>
<node kind="Label" name="Tag" text="ship" visible="false"/>
</node>"#;

/// A scene of these nodes, in a project that has the component `ship`, whose script prints its props.
fn dock(nodes: &str) -> Project {
    let engine = "S.props = { speed = 1, fuel = 2 } function S:ready() print(self.node.name, self.speed, self.fuel) end";
    Project::new(nodes).component("ship", SHIP).script("Engine", engine)
}

fn instance(name: &str, component: &str, inside: &str) -> String {
    format!(r#"<node kind="Component" name="{name}" component="{component}.component.xml">{inside}</node>"#)
}
