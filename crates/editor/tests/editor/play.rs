use egui::Key;

use crate::support::*;

#[test]
fn problems_follow_unsaved_edits_and_a_row_leads_to_its_node() {
    let nodes = r#"
<node kind="Node2D" name="Fine">
  <node kind="Sprite" name="Wrong" texture="gone.png"/>
</node>"#;
    let mut editor = Project::with_scene(nodes).edit();
    editor.click("Problems panel");
    editor.wait_until(|editor| editor.has(r#"there is no file "gone.png""#));
    editor.picture("problems");
    editor.click(r#"there is no file "gone.png""#);
    assert!(editor.has("Inspecting Wrong"));

    editor.key(Key::Delete);
    editor.wait_until(|editor| editor.has("No problems."));
    assert_eq!(editor.project.read(SCENE), scene(nodes));
}

#[test]
fn a_player_that_cannot_start_is_reported() {
    let mut editor = Project::with_scene("").edit();
    editor.key(Key::F5);
    assert!(editor.says("Cannot start"));
}

/// An editor whose player is `sh`, so that the project's file `run` is the game.
#[cfg(unix)]
fn playing(commands: &str) -> Session {
    let mut project = Project::with_scene("<node name=\"Ant\"/>\n<node name=\"Bee\"/>").with("run", commands);
    project.host.player = "/bin/sh".into();
    project.edit()
}

#[cfg(unix)]
#[test]
fn playing_saves_first_and_the_console_shows_what_the_game_says() {
    let error = "scenes/Main.scene.xml:2:9: error[script-error]: ouch";
    let mut editor = playing(&format!("echo \"$1 has $(grep -c '<node' $1)\"; echo '{error}' >&2; exit 1"));
    editor.click("Ant node");
    editor.key(Key::Delete);
    editor.key(Key::F6);
    editor.wait_until(|editor| editor.says("The game has ended with a failure"));
    editor.picture("console");
    assert!(editor.has("./scenes/Main.scene.xml has 1"));
    editor.click(error);
    assert!(editor.has("Inspecting Bee"));
}

#[cfg(unix)]
#[test]
fn stop_ends_a_game_that_prints_without_end() {
    let mut editor = playing("while true; do echo again; done");
    editor.click("Console panel");
    editor.click("Play Project");
    editor.wait_until(|editor| editor.has("again"));
    editor.click("Stop");
    assert!(editor.has("The game was stopped."));
}
