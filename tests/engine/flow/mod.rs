//! Going from scene to scene, and the speed of time.

mod loading;
mod time;
mod together;
mod transitions;

use crate::support::*;

const SCENES: &str = r#"<global script="G"/><scene name="Next" path="scenes/Next.scene.xml"/>
    <scene name="Other" path="scenes/Other.scene.xml"/><scene name="Wait" path="scenes/Wait.scene.xml"/>"#;

/// A game whose scenes are red, green, blue and black. Its global prints each change of scene.
fn game(attributes: &str, update: &str) -> Project {
    let code = format!(
        "function S:update() {update} end function S:sceneChanged(name) if game.step > 0 then print(name, game.step) end end"
    );
    Project::new("")
        .settings(attributes, SCENES)
        .scene("Main", r##"background="#ff0000""##, "")
        .scene("Next", r##"background="#00ff00""##, "")
        .scene("Other", r##"background="#0000ff""##, "")
        .scene("Wait", "", "")
        .script("G", &code)
}

fn at_first(code: &str) -> String {
    format!("if game.step == 0 then {code} end")
}
