use super::*;

/// A project that uses one script by name in every way.
fn naming(name: &str, file: &str) -> Project {
    let nodes = format!(
        r#"<node name="DoorKeeper"><script name="{name}"/></node><node kind="{name}" baseKind="Sprite"/>
        <node><listener global="{name}" event="script.onKnock" handler="DoorKeeper"/></node>
        <node kind="TiledMap"><entity name="Gate" script="{name}"/></node>"#
    );
    let user = format!(
        r#"function S:ready() print(globals.{name}, self.node:script("{name}"), self.node:addScript('{name}'),
        self.node.kind == "{name}", scene.find("DoorKeeper")) end"#
    );
    Project::new(&nodes)
        .settings("", &format!(r#"<global script="{name}"/>"#))
        .script("User", &user)
        .file("gate.data.json", format!(r#"{{"type": "{name}", "values": {{"type": "DoorKeeper"}}}}"#))
        .file(file, "return {}")
}

#[test]
fn renaming_a_script_renames_each_use_of_its_name_in_the_same_case() {
    let [plain, snake] = ["scripts/DoorKeeper.luau", "scripts/door_keeper.luau"];
    for (old, new, name) in [
        (plain, "scripts/Porter.luau", "Porter"),
        (snake, "scripts/night_porter.luau", "NightPorter"),
        (plain, "scripts/castle/door_keeper.luau", "DoorKeeper"),
    ] {
        assert_moves(&naming("DoorKeeper", old), [old, new], &naming(name, new));
    }
}

#[test]
fn a_scripts_own_kind_field_is_left_alone() {
    let code = "function S:take(item) return item.kind == 'Coin' end";
    let project = |name| Project::new("").script("Bag", code).script(name, "");
    assert_moves(&project("Coin"), ["scripts/Coin.luau", "scripts/Gem.luau"], &project("Gem"));
}

#[test]
fn a_script_is_not_moved_to_where_its_name_would_not_find_it() {
    let project = naming("DoorKeeper", "scripts/a/DoorKeeper.luau");
    for (new, why) in [
        ("lib/DoorKeeper.luau", "could not be found by name"),
        ("scripts/a/User.luau", "the name User would mean another script"),
        ("scripts/a/Sprite.luau", "the name Sprite would mean another script or kind"),
        ("scripts/a/door-keeper.luau", "\"door-keeper\" cannot be written here"),
    ] {
        super::refusals::assert_refused(&project, ["scripts/a/DoorKeeper.luau", new], why);
    }
    super::refusals::assert_refused(
        &project,
        ["scripts/User.luau", "scripts/DoorKeeper.luau"],
        "would mean another script",
    );
}

#[test]
fn requires_follow_both_the_module_and_the_script_that_holds_them() {
    let project = |user: &str, ways: [&str; 3], library: &str| {
        let [a, b, c] = ways;
        Project::new("")
            .file(user, format!("return {{ require(\"{a}\"), require '{b}', require(\"{c}\") }}"))
            .file(&format!("{library}/util.luau"), "return require('./maths')")
            .file(&format!("{library}/maths/init.luau"), "return {}")
    };
    let before = project("scripts/a.luau", ["./lib/util", "./lib/util.luau", "./lib/maths"], "scripts/lib");
    let ways = ["../lib/util", "../lib/util.luau", "../lib/maths"];
    assert_moves(
        &before,
        ["scripts/a.luau", "scripts/x/a.luau"],
        &project("scripts/x/a.luau", ways, "scripts/lib"),
    );
    assert_moves(&before, ["scripts/lib", "lib"], &project("scripts/a.luau", ways, "lib"));
}

#[test]
fn a_script_that_entities_take_by_their_class_is_warned_of() {
    let map = r#"<map><objectgroup><object type="Door"/><object type="Door"/></objectgroup></map>"#;
    let project = |name| Project::new("").file("a.tmx", map).script(name, "");
    let output = assert_moves(&project("Door"), ["scripts/Door.luau", "scripts/Gate.luau"], &project("Gate"));
    assert!(output.stderr.starts_with(
        r#"a.tmx:1:33: warning[not-rewritten]: "Door" will no longer lead to scripts/Gate.luau"#
    ));
    assert_eq!(output.stderr.matches("warning").count(), 1);
}
