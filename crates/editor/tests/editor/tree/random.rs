//! Random edits through the real window, on files as people really save them.

use std::collections::BTreeMap;

use playfield_world::{Assets, DiskFiles};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;

const AWKWARD: &str = r#"<?xml version="1.0"?>
<!-- Höhle -->
<scene formatVersion='14' mood="damp &amp; dark">
	<!-- keep clear
	     of the door -->
	<node name='Cave'  x="1.50" rotation='30' scaleX="-2" note="mine" >
		<node kind="Label" text="a &lt; b"/><node kind="Label"/> <!-- two -->

		<node name="Pit"><node name="Ünter" scaleY="0"></node></node>
	</node>
	<node kind="Component" name="Captain"
	      component="components/guard.component.xml">
		<override node="Body" x="4"><node name="Hat"/></override>
	</node>
  <node kind="Camera" target="../Cave/Pit"><listener event="onEnter" target="../Captain/Body" handler="h"/></node></scene>"#;

const KINDS: [&str; 4] = ["Node2D", "Label", "Area", "Camera"];
const NAMES: [&str; 5] = ["Pit", "Größe", "it's \"<&>\"", "Label", "Body"];

#[derive(Clone, Debug)]
enum Action {
    Add(Index),
    Rename(Index),
    /// Onto a row, or beside it.
    Drag(Index, i8),
    PasteCopyOn(Index),
    Press(Modifiers, Key),
    Run(&'static str),
    Extract,
    Undo,
    Redo,
}

/// The rows to select, and what is done then.
type Turn = (Vec<Index>, Action);

fn turns() -> impl Strategy<Value = Vec<Turn>> {
    let index = any::<Index>;
    let keys =
        vec![(CTRL, Key::D), (CTRL, Key::ArrowUp), (CTRL, Key::ArrowDown), (Modifiers::NONE, Key::Delete)];
    let action = prop_oneof![
        2 => index().prop_map(Action::Add),
        2 => index().prop_map(Action::Rename),
        4 => (index(), -1..=1i8).prop_map(|(row, side)| Action::Drag(row, side)),
        2 => index().prop_map(Action::PasteCopyOn),
        4 => prop::sample::select(keys).prop_map(|(modifiers, key)| Action::Press(modifiers, key)),
        1 => Just(Action::Run("Make Local")),
        1 => Just(Action::Extract),
        2 => Just(Action::Undo),
        1 => Just(Action::Redo),
    ];
    prop::collection::vec((prop::collection::vec(index(), 1..3), action), 16)
}

/// A place on one of the rows in sight, clear of its arrow and its marks.
fn place_of_row(editor: &Session, index: Index) -> Pos2 {
    let rows = Vec::from_iter(editor.ui.get_all_by_role(egui::Role::TreeItem).map(|row| row.rect().center()));
    *index.get(&rows[..(rows.len() - 1).max(1)])
}

/// Clicks one of the Node menu's items, which does nothing if it is not enabled.
fn choose(editor: &mut Session, item: &str) {
    editor.click("Node");
    editor.click(item);
}

fn take(editor: &mut Session, number: usize, (rows, action): &Turn) {
    for (count, &row) in rows.iter().enumerate().filter(|_| !matches!(action, Action::Undo | Action::Redo)) {
        let modifiers = if count == 0 { Modifiers::NONE } else { CTRL };
        editor.click_at(place_of_row(editor, row), PointerButton::Primary, modifiers);
    }
    match *action {
        Action::Add(kind) => editor.add(kind.get::<&str>(&KINDS)),
        Action::Rename(name) => {
            editor.key(Key::F2);
            if editor.has("Node name") {
                editor.type_text(name.get::<&str>(&NAMES));
                editor.key(Key::Enter);
            }
        }
        Action::Drag(row, side) => {
            let to = place_of_row(editor, row) + vec2(12.0, f32::from(side) * 9.0);
            editor.drag(place_of_row(editor, rows[0]), to);
        }
        Action::PasteCopyOn(row) => {
            editor.send(Event::Copy);
            editor.click_at(place_of_row(editor, row), PointerButton::Primary, Modifiers::NONE);
            editor.press(CTRL, Key::V);
        }
        Action::Press(modifiers, key) => editor.press(modifiers, key),
        Action::Run(item) => choose(editor, item),
        Action::Extract => {
            choose(editor, "Save Branch as Component…");
            if editor.has("Component file") {
                editor.enter("Component file", &format!("made/part{number}"));
            }
        }
        Action::Undo => editor.undo(),
        Action::Redo => editor.redo(),
    }
    if editor.ui.ctx.any_popup_open() {
        editor.key(Key::Escape);
    }
    assert!(!editor.says("does not fit") && !editor.says(".xml:"), "{action:?} made a bad edit");
}

/// Saves, and reads the whole project.
fn saved_files(editor: &mut Session) -> BTreeMap<String, Vec<u8>> {
    editor.press(CTRL, Key::S);
    let paths = Assets::new(DiskFiles::new(editor.project.folder())).folder.files_under("");
    paths.into_iter().map(|path| (path.clone(), editor.project.bytes(&path))).collect()
}

/// Clicks a button until it is no longer enabled, and gives how often that was.
fn exhaust(editor: &mut Session, button: &str) -> usize {
    let mut count = 0;
    while !editor.widget(button).accesskit_node().is_disabled() {
        editor.press(CTRL, if button == "Undo" { Key::Z } else { Key::Y });
        count += 1;
        assert!(count < 100, "{button} never ends");
    }
    count
}

fn check(seed: u64, scene: Vec<u8>, tab: Option<&str>) {
    let config = ProptestConfig {
        cases: 1,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    };
    let steps = std::cell::Cell::new(0);
    let outcome = TestRunner::new(config).run(&turns(), |turns| {
        let mut editor = open(Project::with_scene("").with(SCENE, &scene));
        editor.command("Unfold All");
        tab.iter().for_each(|tab| editor.command(tab));
        let original = saved_files(&mut editor);
        turns.iter().enumerate().for_each(|(number, turn)| take(&mut editor, number, turn));
        exhaust(&mut editor, "Redo");
        let edited = saved_files(&mut editor);

        steps.set(steps.get() + exhaust(&mut editor, "Undo"));
        prop_assert_eq!(saved_files(&mut editor), original);
        exhaust(&mut editor, "Redo");
        prop_assert_eq!(saved_files(&mut editor), edited);
        Ok(())
    });
    outcome.unwrap();
    assert!(steps.get() >= 4, "only {} of the edits changed anything", steps.get());
}

#[test]
fn undoing_random_edits_restores_every_byte_of_a_file_with_a_bom_and_crlf() {
    check(1, format!("\u{feff}{}", AWKWARD.replace('\n', "\r\n")).into_bytes(), None);
}

#[test]
fn undoing_random_edits_restores_every_byte_of_a_utf_16_file() {
    check(2, format!("\u{feff}{AWKWARD}").encode_utf16().flat_map(u16::to_le_bytes).collect(), None);
}

#[test]
fn undoing_random_edits_restores_every_byte_of_a_file_of_one_line_in_format_1() {
    check(3, AWKWARD.replace(['\n', '\t'], " ").replace("formatVersion='14'", "").into_bytes(), None);
}

#[test]
fn undoing_random_edits_of_a_component_restores_the_files_that_override_it_too() {
    check(4, AWKWARD.into(), Some("guard.comp"));
}
