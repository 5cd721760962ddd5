use super::*;

fn add_layer(editor: &mut Session, name: &str) {
    editor.click("Add Layer…");
    editor.enter("Name", name);
}

fn painted_names(scene: &str) -> Vec<&str> {
    scene.split("<tiles layer=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn a_stroke_goes_to_the_chosen_layer() {
    let mut editor = project(&map_node("", ""), &[("Back", "4"), ("Front", "3")]).edit();
    editor.key(Key::B);
    editor.click("Back layer");
    editor.stroke(&[(1, 0)]);
    assert_eq!(painted_names(&editor.saved(SCENE)), ["Back"]);
    assert!(editor.painted("Back").rows().starts_with("41."));
}

#[test]
fn layers_are_added_renamed_reordered_and_removed_a_step_each() {
    let mut editor = painting("1");
    let before = editor.project.read(SCENE);
    add_layer(&mut editor, "Moss & Vines");
    editor.stroke(&[(1, 1)]);
    assert_eq!(editor.painted("Moss & Vines").rows(), "...... .1.... ...... ......");
    add_layer(&mut editor, "Mist");
    editor.click("Rename Layer…");
    editor.enter("Name", "Fog");
    editor.click("Lower Layer");
    assert_eq!(painted_names(&editor.saved(SCENE)), ["Fog", "Moss &amp; Vines"]);
    editor.picture("layers");
    editor.click("Remove Layer");
    assert_eq!(painted_names(&editor.saved(SCENE)), ["Moss &amp; Vines"]);
    (0..6).for_each(|_| editor.undo());
    assert_eq!(editor.saved(SCENE), before);
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let mut editor = painting("1");
    let before = editor.project.read(SCENE);
    add_layer(&mut editor, "Ground");
    assert!(editor.has("Another layer has that name."));
    editor.picture("add-layer");
    editor.click("Cancel");
    assert_eq!(editor.saved(SCENE), before);
}

#[test]
fn a_files_layer_is_reverted_or_left_out_and_the_list_follows_new_layers() {
    let mut editor = project(&map_node("", ""), &[("Back", "4"), ("Front", "3")]).edit();
    editor.key(Key::B);
    editor.click("Front layer");
    editor.stroke(&[(1, 0)]);
    editor.click("Revert Layer to the Aseprite File");
    assert!(painted_names(&editor.saved(SCENE)).is_empty());
    editor.click("Remove Layer");
    add_layer(&mut editor, "Mist");
    editor.click("Rename Layer…");
    editor.enter("Name", "Fog");
    assert!(editor.saved(SCENE).contains(r#"layers="Back,Fog""#));
    assert!(editor.has("Fog layer") && !editor.has("Front layer"));
}

#[test]
fn a_file_with_only_a_tileset_gets_its_first_layer() {
    let mut editor = project(&map_node("", ""), &[]).edit();
    editor.key(Key::B);
    add_layer(&mut editor, "Ground");
    editor.stroke(&[(3, 2), (4, 2)]);
    let ground = editor.painted("Ground");
    assert_eq!((ground.corner, ground.rows().as_str()), ((48, 32), "11"));
}
