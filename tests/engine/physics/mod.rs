//! Bodies, movers, areas, rays and joints.

mod bodies;
mod drawing;
mod events;
mod joints;
mod mistakes;
mod movers;
mod platforms;
mod queries;
mod shapes;
mod tight_spots;

use playfield::prelude::*;

use crate::support::{Project, Run};

/// A wide floor whose top is at y = 100.
const GROUND: &str = r#"<node kind="StaticBody" name="Ground" y="110"><node kind="CollisionShape" name="Top" width="2000" height="20"/></node>"#;

/// Shapes for the hero, each 20 tall about its place.
const BOX: &str = r#"width="12" height="20""#;
const CAPSULE: &str = r#"shape="Capsule" radius="6" height="20""#;
const BALL: &str = r#"shape="Circle" radius="10""#;
const GEM: &str = r#"shape="Polygon" points="-3,-10 3,-10 7,0 3,10 -3,10 -7,0""#;
const FORMS: [&str; 4] = [BOX, CAPSULE, BALL, GEM];

/// A body with one shape, and then whatever is `inside`.
fn body(kind: &str, attributes: &str, shape: &str, inside: &str) -> String {
    format!(r#"<node kind="{kind}" {attributes}><node kind="CollisionShape" {shape}/>{inside}</node>"#)
}

/// A StaticBody that fills a rectangle.
fn block(attributes: &str, [left, top, width, height]: [f32; 4], shape: &str, inside: &str) -> String {
    let place = format!(r#"x="{}" y="{}" {attributes}"#, left + width / 2.0, top + height / 2.0);
    body("StaticBody", &place, &format!(r#"width="{width}" height="{height}" {shape}"#), inside)
}

fn polygon(points: &str) -> String {
    body("StaticBody", "", &format!(r#"shape="Polygon" points="{points}""#), "")
}

/// A CharacterMover named `Hero` whose feet are at a point.
fn hero(shape: &str, [x, feet]: [f32; 2], attributes: &str) -> String {
    body("CharacterMover", &format!(r#"name="Hero" x="{x}" y="{}" {attributes}"#, feet - 10.0), shape, "")
}

/// A project with a script `Test` on a node of its own, whose `ready` is this code.
fn with_code(nodes: &str, code: &str) -> Project {
    Project::new(&format!(r#"{nodes}<node name="Tester"><script name="Test"/></node>"#))
        .script("Test", &format!("function S:ready() {code} end"))
}

/// Playing the hero from outside, as a platformer's script would.
impl Run {
    #[track_caller]
    fn set(&mut self, node: &str, property: &str, value: impl Into<Value>) {
        let node = self.node(node);
        self.game.world_mut().set(node, property, value).unwrap();
    }

    #[track_caller]
    fn vector(&self, node: &str, property: &str) -> Vec2 {
        let Ok(Value::Vector(vector)) = self.game.world().get(self.node(node), property) else {
            panic!("{property} is no vector")
        };
        vector
    }

    #[track_caller]
    fn number(&self, node: &str, property: &str) -> f32 {
        self.get(node, property).parse().unwrap()
    }

    fn feet(&self) -> Vec2 {
        self.position("Hero") + vec2(0.0, 10.0)
    }

    fn on_floor(&self) -> bool {
        self.get("Hero", "onFloor") == "true"
    }

    /// One step at exactly this velocity.
    fn go(&mut self, velocity: Vec2) {
        self.set("Hero", "velocity", velocity);
        let hero = self.node("Hero");
        CharacterMover::slide(&mut self.game.world_mut(), hero, 1.0 / 60.0).unwrap();
        self.step(1);
    }

    /// Some steps at a speed across, under gravity.
    fn walk(&mut self, speed: f32, steps: u32) {
        for _ in 0..steps {
            self.go(vec2(speed, self.vector("Hero", "velocity").y + 980.0 / 60.0));
        }
    }
}

#[track_caller]
fn assert_near(found: f32, wanted: f32, slack: f32) {
    assert!((found - wanted).abs() <= slack, "{found} is not within {slack} of {wanted}");
}
