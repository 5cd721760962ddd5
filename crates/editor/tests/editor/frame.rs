use egui::{Key, Theme, ViewportCommand, ViewportEvent, ViewportId};

use crate::support::*;

#[test]
fn a_project_opens_on_the_scene_that_it_starts_in() {
    let mut editor = Project::foxfire().edit();
    assert!(editor.has("Forest tab"));
    editor.picture("foxfire");
    editor.command("Switch Dark and Light");
    editor.picture("foxfire-light");
}

#[test]
fn the_palette_opens_a_file_in_a_tab() {
    let mut editor = Project::foxfire().edit();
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

const TWO: &str = r#"
<node kind="Node2D" name="Ant"/>
<node kind="Node2D" name="Bee"/>"#;
const ONLY_BEE: &str = r#"<node kind="Node2D" name="Bee"/>"#;
const THEIRS: &str = r#"<node kind="Node2D" name="Wasp"/>"#;

/// An editor in which Ant has been deleted, and nothing saved.
fn with_a_change(project: Project) -> Session {
    let mut editor = project.edit();
    editor.click("Ant node");
    editor.key(Key::Delete);
    assert!(!editor.has("Ant node"));
    editor
}

/// Presses the window's close button, and says whether the editor holds it open.
fn holds_window_open(editor: &mut Session) -> bool {
    editor.ui.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    editor.ui.step();
    let commands = editor.ui.output().viewport_output[&ViewportId::ROOT].commands.clone();
    editor.settle();
    commands.contains(&ViewportCommand::CancelClose) && !commands.contains(&ViewportCommand::Close)
}

#[test]
fn closing_a_changed_tab_asks_and_each_answer_does_what_it_says() {
    let mut editor = with_a_change(Project::with_scene(TWO));
    editor.click("Close Main");
    editor.picture("closing");
    editor.click("Cancel");
    assert!(editor.has("Main tab") && !editor.has("Ant node"));

    editor.click("Close Main");
    editor.click("Don't Save");
    editor.command("Main.scene");
    assert!(editor.has("Ant node"));

    editor.undo();
    editor.click("Close Main");
    editor.click("Save");
    assert!(!editor.has("Main tab"));
    assert_eq!(editor.project.read(SCENE), scene(ONLY_BEE));
}

#[test]
fn the_window_closes_at_once_only_when_nothing_would_be_lost() {
    assert!(!holds_window_open(&mut Project::with_scene(TWO).edit()));
    let mut editor = with_a_change(Project::with_scene(TWO));
    assert!(holds_window_open(&mut editor));
    editor.click("Save");
    assert_eq!(editor.project.read(SCENE), scene(ONLY_BEE));
}

#[test]
fn work_is_recovered_after_a_crash_and_not_after_it_was_given_up() {
    let Session { ui, project } = with_a_change(Project::with_scene(TWO));
    drop(ui);
    let mut editor = project.edit();
    assert!(editor.says("Recovered the changes") && !editor.has("Ant node"));
    assert_eq!(editor.project.read(SCENE), scene(TWO));

    editor.command("Open Project");
    editor.click("Don't Save");
    editor.click("Choose Test");
    assert!(editor.has("Ant node") && !editor.says("Recovered"));
}

#[test]
fn recovered_work_does_not_replace_a_file_that_changed_meanwhile_without_asking() {
    let Session { ui, project } = with_a_change(Project::with_scene(TWO));
    drop(ui);
    let mut editor = project.with(SCENE, scene(THEIRS)).edit();
    editor.click("Keep Mine");
    assert_eq!(editor.saved(SCENE), scene(ONLY_BEE));
}

#[test]
fn a_second_editor_leaves_the_first_ones_work_alone() {
    let first = with_a_change(Project::with_scene(TWO));
    let mut other = Project::with_scene("");
    other.host = first.project.host.clone();
    assert!(other.start(Some(&first.project.folder())).has("Ant node"));
}

#[test]
fn a_file_saved_elsewhere_reloads_and_a_bad_save_leaves_the_last_good_version() {
    let mut editor = Project::with_scene(TWO).edit();
    editor.project.write(SCENE, scene(THEIRS));
    editor.wait_until(|editor| editor.has("Wasp node"));

    editor.project.write(SCENE, "<scene><node");
    editor.wait_until(|editor| editor.says("the last version that could be read"));
    assert!(editor.has("Wasp node"));
    assert_eq!(editor.saved(SCENE), "<scene><node");
}

#[test]
fn a_file_changed_on_both_sides_asks_and_neither_is_lost() {
    let mut editor = with_a_change(Project::with_scene(TWO));
    editor.project.write(SCENE, scene(THEIRS));
    assert_eq!(editor.saved(SCENE), scene(THEIRS));
    editor.picture("conflict");
    editor.click("Load from Disk");
    assert!(editor.has("Wasp node"));
    editor.undo();
    assert_eq!(editor.saved(SCENE), scene(ONLY_BEE));
}

#[test]
fn a_failed_save_says_so_and_keeps_the_work() {
    let mut editor = with_a_change(Project::with_scene(TWO));
    let file = editor.project.folder().join(SCENE);
    let writable = file.metadata().unwrap().permissions();
    let mut locked = writable.clone();
    locked.set_readonly(true);
    std::fs::set_permissions(&file, locked).unwrap();

    assert_eq!(editor.saved(SCENE), scene(TWO));
    assert!(editor.says("it is read-only; your changes are still here"));
    editor.picture("failed-save");
    std::fs::set_permissions(&file, writable).unwrap();
    assert_eq!(editor.saved(SCENE), scene(ONLY_BEE));
}

#[test]
fn each_tab_undoes_its_own_steps() {
    let other = "scenes/Other.scene.xml";
    let mut editor = with_a_change(Project::with_scene(TWO).with(other, scene(THEIRS)));
    editor.command("Other.scene");
    editor.click("Wasp node");
    editor.key(Key::Delete);
    editor.click("Main tab");
    editor.undo();
    assert_eq!(editor.saved(SCENE), scene(TWO));
    assert_eq!(editor.project.read(other), scene(""));
}

#[test]
fn the_look_the_layout_and_the_tabs_are_remembered() {
    let mut editor = Project::with_scene(TWO).with("scenes/Other.scene.xml", scene(THEIRS)).edit();
    editor.command("Other.scene");
    editor.command("Switch Dark and Light");
    editor.drag(editor.place_of("Console panel"), editor.place_of("Inspector panel"));
    editor.command("Quit");

    let editor = editor.project.edit();
    assert!(editor.has("Main tab") && editor.has("Wasp node"));
    assert_eq!(editor.ui.ctx.theme(), Theme::Light);
    assert_eq!(editor.place_of("Console panel").y, editor.place_of("Inspector panel").y);
}

#[test]
fn a_folder_that_is_no_project_is_refused_with_the_reason() {
    let elsewhere = tempfile::tempdir().unwrap();
    let mut editor = Project::with_scene("").start(None);
    editor.enter("Open a project's folder", elsewhere.path().to_str().unwrap());
    assert!(editor.says("it is not in a project"));
}

#[test]
fn an_idle_editor_asks_for_no_more_frames() {
    let mut editor = Project::foxfire().edit();
    editor.click("Problems panel");
    editor.wait_until(|editor| editor.has("No problems."));
    editor.wait_until(|editor| {
        editor.ui.output().viewport_output[&ViewportId::ROOT].repaint_delay.as_secs() > 3600
    });
}

#[test]
fn placing_a_node_in_a_format_1_scene_upgrades_it_in_the_same_step() {
    let old =
        r#"<scene formatVersion="1"><node name="Up" x="100"><node name="Down" x="130"/></node></scene>"#;
    let mut editor = Project::with_scene("").with(SCENE, old).edit();
    editor.click("Down node");
    editor.enter("x", "35");
    assert_eq!(editor.saved(SCENE), old.replace("\"1\"", "\"14\"").replace("130", "35"));
    editor.undo();
    assert_eq!(editor.saved(SCENE), old);
}

#[test]
fn shortcuts_count_when_they_are_pressed_and_let_go_within_one_frame() {
    let mut editor = with_a_change(Project::with_scene(TWO));
    editor.click("Bee node");
    editor.key(Key::Delete);
    let z = |pressed| egui::Event::Key {
        key: Key::Z,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: CTRL,
    };
    let [down, up] = [CTRL, egui::Modifiers::NONE].map(egui::Event::ModifiersChanged);
    editor.ui.input_mut().events.extend([down, z(true), z(false), z(true), z(false), up]);
    editor.settle();
    assert!(editor.has("Ant node") && editor.has("Bee node"));
}
