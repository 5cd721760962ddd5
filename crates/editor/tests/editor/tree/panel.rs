use super::*;

const NESTED: &str = r#"
<node name="World">
  <node kind="Sprite" name="Hero"/>
  <node name="Coins">
    <node kind="Area" name="Gold"/>
  </node>
</node>
<node kind="Camera"/>"#;

#[test]
fn a_game_s_nodes_are_listed_with_instances_folded() {
    let mut editor = Project::foxfire().edit();
    assert!(
        editor.has("Forest scene") && editor.has("Unfold Fox") && editor.has("Open the component of Fox")
    );
    editor.click("Fold Level");
    editor.click("Unfold Fox");
    editor.select("Fox");
    editor.picture("tree");
    editor.command("Switch Dark");
    editor.right_click("Fox node");
    editor.picture("tree-light");
    assert!(editor.has("Make Local"));
}

#[test]
fn ctrl_and_shift_select_several() {
    let mut editor = edit(NESTED);
    editor.select("Hero");
    editor.select_with(Modifiers::SHIFT, "Gold");
    assert_eq!(editor.rows(), "World *Hero *Coins *Gold Camera");
    editor.select_with(CTRL, "Coins");
    editor.select_with(CTRL, "Camera");
    assert_eq!(editor.rows(), "World *Hero Coins *Gold *Camera");
    editor.click_at(editor.row("Camera") + vec2(0.0, 60.0), PointerButton::Primary, Modifiers::NONE);
    assert_eq!(editor.rows(), "World Hero Coins Gold Camera");
    editor.command("Select All");
    assert_eq!(editor.rows(), "*World *Hero *Coins *Gold *Camera");
}

#[test]
fn the_arrows_walk_and_fold_the_tree() {
    let mut editor = edit(NESTED);
    editor.select("Hero");
    for (key, rows) in [
        (Key::ArrowDown, "World Hero *Coins Gold Camera"),
        (Key::ArrowLeft, "World Hero *Coins Camera"),
        (Key::ArrowLeft, "*World Hero Coins Camera"),
        (Key::ArrowLeft, "*World Camera"),
        (Key::ArrowRight, "*World Hero Coins Camera"),
        (Key::ArrowRight, "World *Hero Coins Camera"),
    ] {
        editor.key(key);
        assert_eq!(editor.rows(), rows);
    }
    editor.press(Modifiers::SHIFT, Key::ArrowDown);
    assert_eq!(editor.rows(), "World *Hero *Coins Camera");
    assert_eq!(editor.saved(SCENE), scene(NESTED));
}

#[test]
fn the_filter_finds_names_and_kinds_even_in_folded_branches() {
    let mut editor = edit(NESTED);
    editor.click("Fold World");
    editor.fill("Filter nodes", "area");
    assert_eq!(editor.rows(), "World Coins Gold");
    editor.fill("Filter nodes", "nothing");
    assert!(editor.says("No node has that name"));
}

#[test]
fn the_eye_hides_a_node() {
    let mut editor = edit(r#"<node name="Hero"/>"#);
    editor.click("Hide Hero");
    assert!(editor.has("Show Hero"));
    editor.expect_one_step(r#"<node name="Hero" visible="false"/>"#);
}

#[test]
fn a_long_tree_shows_only_the_rows_in_sight_and_scrolls_to_a_new_node() {
    let mut editor = edit(&String::from_iter((0..10_000).map(|it| format!("<node name=\"N{it}\"/>\n"))));
    assert!(editor.rows().split(' ').count() < 40 && editor.has("N0 node"));
    editor.add("Label");
    assert!(editor.rows().ends_with("N9999 *Label"), "{}", editor.rows());
}

#[test]
fn the_tree_scrolls_with_a_node_that_is_moved_or_dragged_past_its_end() {
    let mut editor = edit(&String::from_iter((0..60).map(|it| format!("<node name=\"N{it}\"/>\n"))));
    editor.select("N12");
    (0..8).for_each(|_| editor.press(CTRL, Key::ArrowDown));
    assert!(editor.rows().contains("N20 *N12"), "{}", editor.rows());

    let edge = editor.ui.get_by_role(egui::Role::Tree).rect().center_bottom() - vec2(0.0, 4.0);
    editor.hold_row("N16", edge);
    editor.ui.run_steps(120);
    assert!(editor.has("N59 node"), "{}", editor.rows());
}

#[test]
fn a_branch_stays_folded_when_it_is_renamed() {
    let mut editor = edit(NESTED);
    editor.click("Fold World");
    editor.rename("World", "Land");
    assert_eq!(editor.rows(), "*Land Camera");
}
