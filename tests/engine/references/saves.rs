use super::*;

const RENAME: [&str; 2] = ["scripts/Settings.luau", "scripts/Options.luau"];

/// A project with a global of this name, and another whose `ready` holds this code.
fn saving(name: &str, code: &str) -> Project {
    Project::new("")
        .settings("", &format!(r#"<global script="{name}"/><global script="Menu"/>"#))
        .script(name, "")
        .script("Menu", &format!("function S:ready() {code} end"))
}

#[test]
fn a_renamed_global_is_renamed_where_it_is_saved_and_old_saves_are_warned_of() {
    let project = |name| {
        let code = format!(
            "game.save('Settings', {{ '{name}' }}) game.save(math.max(1, 2), {{ 'Menu', '{name}', }})
            game.save() print({{ 'Settings' }})"
        );
        saving(name, &code)
    };
    let said = assert_moves(&project("Settings"), RENAME, &project("Options")).stderr;
    assert!(said.contains("players' saves hold this global as Settings, so Options will start afresh"));
    assert_eq!(said.matches("warning").count(), 1, "{said}");

    let plain =
        |file| Project::new("").settings("", r#"<global script="Settings"/>"#).file(file, "return {}");
    let inner = "scripts/menus/Settings.luau";
    assert_eq!(assert_moves(&plain(RENAME[0]), [RENAME[0], inner], &plain(inner)).stderr, "");
}

#[test]
fn a_name_that_may_be_a_saved_globals_is_warned_of() {
    for code in ["local kept = { 'Settings' } game.save(1, kept)", "print(game.readSave(1).Settings)"] {
        let said = assert_moves(&saving("Settings", code), RENAME, &saving("Options", code)).stderr;
        assert!(said.contains(r#""Settings" will no longer lead to scripts/Options.luau"#), "{said}");
    }
}

#[test]
fn saving_a_global_that_the_project_lacks_is_reported_by_check_and_by_the_run() {
    let expected =
        [r#"Menu.luau:1 unknown-name: the project has no global "Setings"; did you mean "Settings"?"#];
    let call = "game.save(1, { 'Menu', 'Setings' })";
    assert_eq!(saving("Settings", &format!("if self.never then {call} end")).check(), expected);
    assert_eq!(saving("Settings", call).start().step(1).problems(), expected);
}

#[test]
fn moving_a_data_file_of_a_game_that_saves_is_warned_of() {
    let project = |file| saving("Settings", "game.save() game.save(2)").file(file, r#"{"values": {}}"#);
    let [old, new] = ["sword.data.json", "items/sword.data.json"];
    let said = assert_moves(&project(old), [old, new], &project(new)).stderr;
    assert_eq!(said.matches("will give nil for a field that holds sword.data.json").count(), 1, "{said}");
    let graph = playfield::references::References::of(project(old).location(), playfield::nodes::registry());
    assert!(graph.unused_files().contains(&old));
}
