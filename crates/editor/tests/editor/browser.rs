use std::path::{Path, PathBuf};

use egui::Key;

use crate::support::*;

const HERO: &str = r#"<node kind="Sprite" name="Hero" texture='art/hero.png'/> <!-- ours -->"#;

fn with_art() -> Session {
    let mut editor = Project::with_scene(HERO).with("art/hero.png", png(8, 6, [255, 0, 0, 255])).edit();
    editor.click("art");
    editor
}

fn exists(editor: &Session, path: &str) -> bool {
    editor.project.folder().join(path).exists()
}

#[test]
fn a_chosen_file_is_previewed_and_a_search_finds_files_in_closed_folders() {
    let mut editor = with_art();
    editor.click("art/hero.png");
    assert!(editor.has("8 × 6 pixels"));
    editor.click("art");
    assert!(!editor.has("art/hero.png"));
    editor.fill("Search files", "HERO");
    assert!(editor.has("art/hero.png") && !editor.has(SCENE));
}

#[test]
fn renaming_a_file_rewrites_its_references_and_undo_restores_every_byte() {
    let mut editor = with_art();
    editor.click("art/hero.png");
    editor.key(Key::F2);
    editor.picture("rename");
    editor.type_text("héros");
    editor.key(Key::Enter);
    assert_eq!(editor.project.read(SCENE), scene(&HERO.replace("hero.png", "héros.png")));
    assert!(editor.has("art/héros.png") && !exists(&editor, "art/hero.png"));

    editor.undo();
    assert_eq!(editor.project.read(SCENE), scene(HERO));
    assert!(exists(&editor, "art/hero.png") && !exists(&editor, "art/héros.png"));
}

#[test]
fn a_scene_dragged_to_a_folder_keeps_its_tab_its_changes_and_its_history() {
    let mut editor = with_art();
    editor.click("Hero node");
    editor.key(Key::Delete);
    editor.drag(editor.place_of(SCENE), editor.place_of("art"));
    assert_eq!(editor.project.read("project.xml"), PROJECT.replace("scenes/", "art/"));
    assert!(!editor.project.read("art/Main.scene.xml").contains("Hero") && editor.has("Main tab"));

    editor.undo();
    editor.undo();
    assert_eq!(editor.saved(SCENE), scene(HERO));
    assert_eq!(editor.project.read("project.xml"), PROJECT);
}

#[test]
fn a_move_never_replaces_another_file() {
    let mut editor = Project::with_scene("").with("a.png", "a").with("b.png", "b").edit();
    editor.right_click("a.png");
    editor.click("Rename or Move…");
    editor.enter("New path", "b.png");
    assert!(editor.says("b.png is there already"));
    assert_eq!([editor.project.read("a.png"), editor.project.read("b.png")], ["a", "b"]);
}

#[test]
fn deleting_names_the_files_that_use_it_and_can_be_undone() {
    let mut editor = with_art();
    let bytes = editor.project.bytes("art/hero.png");
    editor.click("art");
    editor.key(Key::Delete);
    assert!(editor.has("It is used by 1 file:"));
    editor.key(Key::Enter);
    assert!(!exists(&editor, "art") && editor.has("Hero node"));
    editor.undo();
    assert_eq!(editor.project.bytes("art/hero.png"), bytes);
}

#[test]
fn a_new_scene_is_listed_in_the_project_and_can_start_the_game() {
    let mut editor = Project::with_scene("").edit();
    editor.press(CTRL, Key::N);
    editor.type_text("main");
    assert!(editor.has("That name is taken."));
    editor.enter("Name", "Cave & Co");
    assert!(editor.has("Cave & Co tab"));

    editor.right_click("scenes/Cave & Co.scene.xml");
    editor.click("Start the Game Here");
    let project = editor.saved("project.xml");
    assert!(project.contains(r#"startScene="Cave &amp; Co">"#));
    assert!(
        project.contains("\n  <scene name=\"Cave &amp; Co\" path=\"scenes/Cave &amp; Co.scene.xml\"/>\n")
    );
    editor.undo();
    editor.undo();
    assert_eq!(editor.project.read("project.xml"), PROJECT);
    assert!(!exists(&editor, "scenes/Cave & Co.scene.xml"));
}

#[test]
fn a_new_component_has_the_chosen_root() {
    let mut editor = Project::with_scene("").edit();
    editor.command("New Component");
    editor.type_text("Eye");
    editor.click("Root node");
    editor.click("Camera");
    editor.click("Create");
    assert!(
        editor.project.read("components/Eye.component.xml").contains(r#"<node kind="Camera" name="Eye"/>"#)
    );
    assert!(editor.has("Eye node"));
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|why| why.to_string())
    }
}

#[test]
fn a_file_dropped_from_the_desktop_is_copied_in_beside_its_like_and_over_nothing() {
    let (mut editor, desktop) = (with_art(), tempfile::tempdir().unwrap());
    let (source, bytes) = (desktop.path().join("hero.png"), png(2, 2, [0, 0, 255, 255]));
    std::fs::write(&source, &bytes).unwrap();
    editor.ui.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(source)));
    editor.settle();
    assert_eq!(editor.project.bytes("art/hero2.png"), bytes);
    assert_ne!(editor.project.bytes("art/hero.png"), bytes);
}

#[cfg(unix)]
#[test]
fn a_script_opens_in_the_users_editor_with_its_name_as_one_word() {
    let script = "scripts/a b; $(c).luau";
    let mut editor = Project::with_scene("").with(script, "return {}").edit();
    let copy = editor.project.folder().join("opened at {line}");
    editor.command("Preferences");
    editor.enter("Text editor", &format!("cp {{file}} \"{}\"", copy.display()));
    editor.command("$(c)");
    editor.wait_until(|editor| exists(editor, "opened at 1"));
}
