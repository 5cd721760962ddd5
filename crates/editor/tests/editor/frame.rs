use egui::Key;

use crate::support::*;

#[test]
fn a_project_opens_on_the_scene_that_it_starts_in() {
    let mut editor = Project::game("foxfire").edit();
    assert!(editor.has("Forest tab"));
    editor.picture("foxfire");
    editor.press(CTRL, Key::P);
    editor.picture("palette");
}

#[test]
fn the_palette_opens_a_file_in_a_tab() {
    let mut editor = Project::game("foxfire").edit();
    editor.command("fox.comp");
    assert!(editor.has("fox tab"));
    editor.click("Close fox");
    assert!(!editor.has("fox tab") && editor.has("Forest tab"));
}

#[test]
fn a_new_project_is_made_and_opened_from_the_welcome_page() {
    let project = Project::with_scene("");
    let parent = project.folder().join("more");
    let mut editor = project.start(None);
    editor.picture("welcome");
    editor.click("New Project");
    editor.fill("Name", "Höhle");
    editor.fill("Location", parent.to_str().unwrap());
    editor.picture("new-project");
    editor.click("Create");
    assert!(editor.has("Main tab"));
    assert!(parent.join("Höhle/project.xml").is_file());
}
