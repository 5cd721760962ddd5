use egui::{MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};

use super::*;

fn scroll(editor: &mut Session, unit: MouseWheelUnit, delta: egui::Vec2) {
    let (phase, source, modifiers) = (TouchPhase::Move, MouseWheelSource::Unknown, Modifiers::NONE);
    editor.ui.event(Event::MouseWheel { unit, delta, phase, source, modifiers });
    editor.settle();
}

fn shows(editor: &Session, (x, y): Point) -> bool {
    editor.widget("Scene view").rect().contains(editor.place_in_scene(x, y))
}

#[test]
fn a_scene_opens_with_its_frame_and_its_content_in_sight() {
    let mut editor = project("").edit();
    assert!(shows(&editor, (0.0, 0.0)) && shows(&editor, (320.0, 180.0)));
    assert!(editor.has("Zoom 200%") && editor.says("right-click to add a node"));
    editor.picture("empty");

    let editor = project(r#"<node kind="Sprite" x="900" y="-200" texture="box.png"/>"#).edit();
    assert!(shows(&editor, (0.0, 180.0)) && shows(&editor, (908.0, -208.0)));
}

#[test]
fn the_first_view_is_through_the_camera() {
    let editor = project(r#"<node kind="Camera" x="5000" y="5000" zoom="2"/>"#).edit();
    assert!(shows(&editor, (4920.0, 4955.0)) && shows(&editor, (5080.0, 5045.0)));
    assert_eq!(editor.zoom(), 4.0);
}

#[test]
fn the_wheel_and_a_pinch_zoom_at_the_pointer_by_whole_pixels() {
    let mut editor = project(BOX).edit();
    let place = editor.place_in_scene(40.0, 30.0);
    editor.point_at((40.0, 30.0));
    assert!(editor.has("40, 30"));
    scroll(&mut editor, MouseWheelUnit::Line, vec2(0.0, 2.0));
    assert!(editor.has("Zoom 400%"));
    editor.ui.event(Event::Zoom(0.75));
    editor.settle();
    assert_eq!(editor.zoom(), 3.0);
    assert!(editor.place_in_scene(40.0, 30.0).distance(place) < 2.0);
    editor.key(Key::Num0);
    editor.key(Key::Minus);
    assert!(editor.has("Zoom 75%"));
}

#[test]
fn zoom_steps_are_whole_pixels_of_a_dense_display() {
    let mut editor = project(BOX).edit();
    editor.ui.set_pixels_per_point(1.5);
    editor.settle();
    editor.click("Zoom In");
    assert!((editor.zoom() * 1.5 - 4.0).abs() < 1e-4);
    editor.pull((160.0, 90.0), (170.0, 90.0));
    editor.picture("dense");
    editor.expect_one_step(&[("160", "170")]);
}

#[test]
fn the_middle_button_space_and_a_trackpad_pan_and_move_no_node() {
    let mut editor = project(BOX).edit();
    let (start, by) = (editor.place_in_scene(160.0, 90.0), vec2(30.0, -20.0));
    editor.drag_along(&[start, start + by], PointerButton::Middle, Modifiers::NONE);
    assert_eq!(editor.place_in_scene(160.0, 90.0), start + by);
    editor.ui.key_down(Key::Space);
    editor.drag(start + by, start);
    editor.ui.key_up(Key::Space);
    assert_eq!(editor.place_in_scene(160.0, 90.0), start);
    scroll(&mut editor, MouseWheelUnit::Point, by);
    assert_eq!(editor.place_in_scene(160.0, 90.0), start + by);
    assert_eq!(editor.saved(SCENE), scene(BOX));
}

#[test]
fn frame_selection_brings_the_selection_to_the_middle() {
    let mut editor = project(&BOX.replace("160", "20")).edit();
    editor.pick((20.0, 90.0));
    editor.key(Key::F);
    assert!(editor.place_in_scene(20.0, 90.0).distance(editor.place_of("Scene view")) < 1.5);
    assert_eq!(editor.zoom(), 8.0);
}

#[test]
fn with_no_tab_it_says_how_to_open_one() {
    let mut editor = project(BOX).edit();
    editor.press(CTRL, Key::W);
    assert!(editor.says("No scene is open"));
}

#[test]
fn the_grid_is_edited_in_the_project_file() {
    let mut editor = project(BOX).edit();
    editor.click("Grid Settings");
    editor.enter("Cell width", "8");
    editor.enter("Cell height", "10");
    editor.picture("grid");
    let with_grid = PROJECT.replace("</project>", "  <grid width=\"8\" height=\"10\"/>\n</project>");
    assert_eq!(editor.saved("project.xml"), with_grid);
    editor.undo();
    editor.undo();
    assert_eq!(editor.saved("project.xml"), PROJECT);
}

#[test]
fn the_sample_games_can_be_looked_at_and_picked_from() {
    let mut editor = Project::foxfire().edit();
    editor.picture("forest");
    editor.pick((72.0, 248.0));
    editor.key(Key::F);
    editor.click("Move Tool");
    editor.picture("fox");
    editor.pull_handle("X axis", (10.0, 5.0));
    assert!(editor.saved("scenes/Forest.scene.xml").contains(r#"name="Fox" x="82" y="256""#));

    let mut editor = Project::copy_of("games/gallery").edit();
    editor.command("Switch Dark");
    for name in ["Lighting", "Controls", "Shaders"] {
        editor.command(&format!("{name}.scene"));
        editor.pick((640.0, 360.0));
        editor.picture(name);
    }
}
