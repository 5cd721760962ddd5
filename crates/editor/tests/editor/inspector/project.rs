use egui::Key;

use super::PATROL;
use crate::support::*;

fn settings(project: Project, page: &str) -> Session {
    let mut editor = project.edit();
    editor.press(CTRL, Key::Comma);
    editor.click(&format!("{page} page"));
    editor
}

/// The project's file with more lines at its end.
fn with_lines(lines: &str) -> String {
    let lines = String::from_iter(lines.trim().lines().map(|line| format!("  {line}\n")));
    PROJECT.replace("</project>", &format!("{lines}</project>"))
}

#[test]
fn every_setting_of_the_project_is_on_some_page() {
    use playfield_schema::Props;
    let mut editor = settings(Project::foxfire(), "General");
    let mut unseen =
        Vec::from_iter(playfield_world::Project::schema().props.iter().filter(|prop| prop.in_files));
    for page in ["General", "Scenes", "Input", "Globals", "Buses", "Assets", "Players", "Achievements"] {
        editor.click(&format!("{page} page"));
        editor.picture(&format!("project-{page}"));
        unseen.retain(|prop| !editor.has(&prop.name));
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn a_setting_changes_only_its_attribute() {
    let mut editor = settings(Project::with_scene(""), "General");
    editor.set("width", "640");
    assert_eq!(editor.saved("project.xml"), PROJECT.replace("320", "640"));
    editor.undo();
    assert_eq!(editor.saved("project.xml"), PROJECT);
}

#[test]
fn a_scene_is_listed_and_made_the_start() {
    let mut editor = settings(Project::with_scene("").with("scenes/Cave.scene.xml", scene("")), "Scenes");
    editor.choose(&["Add Scene", "scenes/Cave.scene.xml"]);
    editor.click("Start in Cave");
    let listed = with_lines(r#"<scene name="Cave" path="scenes/Cave.scene.xml"/>"#);
    assert_eq!(editor.saved("project.xml"), listed.replace("\"180\"", "\"180\" startScene=\"Cave\""));
}

#[test]
fn an_action_is_bound_by_pressing_keys_and_picking_controls() {
    let mut editor = settings(Project::with_scene(""), "Input");
    editor.click("Add Action");
    editor.set("action name", "jump");
    for key in [Key::Space, Key::Escape, Key::Num1, Key::ShiftLeft, Key::ArrowLeft] {
        editor.click("Press a Key for jump");
        editor.key(key);
    }
    editor.choose(&["Pick a Control for jump", "South Button"]);
    editor.click("Pick a Control for jump");
    editor.type_text("left stick up");
    editor.key(Key::Enter);
    editor.click("jump 1");
    editor.picture("binding");
    editor.click("Remove jump 1");
    let action = r#"
<action name="jump">
  <key key="Space"/>
  <key key="LeftShift"/>
  <key key="Left"/>
  <gamepad button="South"/>
  <axis axis="LeftY" direction="-1"/>
</action>"#;
    assert_eq!(editor.saved("project.xml"), with_lines(action));
}

#[test]
fn master_is_written_once_it_is_changed_and_buses_take_effects() {
    let mut editor = settings(Project::with_scene(""), "Buses");
    editor.set("Master volume", "0.8");
    editor.click("Add Bus");
    editor.set("bus name", "Cave");
    editor.choose(&["Add Effect to Cave"]);
    editor.choose(&["Cave Effect 1 kind"]);
    editor.picture("buses");
    editor.click("Reverb");
    let buses =
        "<bus name=\"Master\" volume=\"0.8\"/>\n<bus name=\"Cave\">\n  <effect kind=\"Reverb\"/>\n</bus>";
    assert_eq!(editor.saved("project.xml"), with_lines(buses));
}

#[test]
fn globals_assets_players_and_achievements_are_added() {
    let project = Project::with_scene("").with("scripts/Patrol.luau", PATROL).with("texts.csv", "key,en\n");
    let mut editor = settings(project, "Globals");
    editor.choose(&["Add Global", "Patrol"]);
    editor.set("Patrol speed", "3");
    editor.choose(&["Assets page", "Add Asset", "texts.csv"]);
    editor.choose(&["Players page", "Add Players"]);
    editor.set("max", "2");
    editor.choose(&["Achievements page", "Add Achievement"]);
    editor.set("achievement title", "First steps");
    let added = r#"
<global script="Patrol">
  <prop name="speed" value="3"/>
</global>
<asset path="texts.csv" kind="Translation"/>
<players max="2"/>
<achievement name="achievement" title="First steps"/>"#;
    assert_eq!(editor.saved("project.xml"), with_lines(added));
}
