use playfield::references::{Move, References};

use super::*;

#[test]
fn moving_a_folder_rewrites_every_reference_in_its_own_style_and_no_other_byte() {
    let moved = everything(Layout { art: "pictures/old", maps: ("maps", "../pictures/old") });
    assert_eq!(everything(USUAL).check(), [""; 0]);
    assert_eq!(assert_moves(&everything(USUAL), ["art", "pictures/old"], &moved).stderr, "");
}

#[test]
fn moved_files_own_relative_paths_follow_them() {
    let moved = everything(Layout { art: "art", maps: ("art/maps", "..") });
    assert_moves(&everything(USUAL), ["maps", "art"], &moved);
}

#[test]
fn each_file_can_be_moved_away_with_the_game_intact_and_back_with_every_byte_restored() {
    let folder = everything(USUAL).on_disk();
    let (top, before) = (folder.path(), contents(folder.path()));
    let shift = |old: &str, new: &str| {
        Move::plan(&top.join(old), &top.join(new), playfield::nodes::registry()).unwrap().apply().unwrap();
    };
    for file in before.keys().filter(|file| *file != "project.xml") {
        let away = format!("scripts/far/x{}", file.rsplit('/').next().unwrap());
        shift(file, &away);
        assert_eq!(
            playfield::check(Location::on_disk(top).unwrap(), playfield::nodes::registry()),
            [],
            "{file}"
        );
        shift(&away, file);
        fs::remove_dir(top.join("scripts/far")).unwrap();
        assert_eq!(contents(top), before, "{file}");
    }
}

#[test]
fn a_name_is_escaped_for_each_file_and_each_file_keeps_its_encoding() {
    let project = |name: &str, [xml, json, luau]: [&str; 3]| {
        let scene = format!("\u{feff}<scene>\r\n<node kind='Sprite' texture='{xml}'/></scene>");
        let latin = |text: String| text.chars().map(|sign| sign as u8).collect::<Vec<_>>();
        Project::new("")
            .file(
                "scenes/Main.scene.xml",
                scene.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
            )
            .file("a.data.json", latin(format!(r#"{{"type": "Café", "values": {{"face": "{json}"}}}}"#)))
            .file("scripts/a.luau", latin(format!("return '{luau}' -- café")))
            .file(name, square())
    };
    let name = "R&D's 猫.png";
    let after = project(name, ["R&amp;D&apos;s 猫.png", r"R&D's \u732b.png", r"R&D\'s \u{732b}.png"]);
    assert_moves(&project("a.png", ["a.png"; 3]), ["a.png", name], &after);
    assert_moves(&after, [name, "a.png"], &project("a.png", ["a.png"; 3]));
}

fn showing(file: &str) -> Project {
    Project::new(&format!(r#"<node kind="Sprite" texture="{file}"/>"#)).file(file, square())
}

#[test]
fn it_says_what_it_changed_and_a_dry_run_changes_nothing() {
    let output =
        assert_moves(&showing("art/Hero.png"), ["art/Hero.png", "art/hero.png"], &showing("art/hero.png"));
    let change = "scenes/Main.scene.xml:2: art/Hero.png -> art/hero.png\n";
    assert_eq!(
        output.stdout,
        format!("{change}Moved art/Hero.png to art/hero.png, and rewrote 1 reference in 1 file.\n")
    );
    assert_moves(&showing("Art/a.png"), ["Art", "art"], &showing("art/a.png"));
    assert_moves(&showing("a.png"), ["a.png", "new/"], &showing("new/a.png"));

    let folder = showing("art/Hero.png").on_disk();
    let before = contents(folder.path());
    let output = playfield(folder.path().join("art"), &["mv", "--dry-run", "Hero.png", "../x/Hero.png"]);
    assert!(
        output
            .stdout
            .ends_with("Would move art/Hero.png to x/Hero.png, and rewrite 1 reference in 1 file.\n")
    );
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn a_path_built_at_run_time_is_warned_of_and_left() {
    let code = "local a = 'art/hero_' .. S.side(1) .. '.png'\nlocal b = `art/{a}.png`\n\
        local c = string.format('art/hero_%s.png', a)\nlocal d, e = 'sounds/' .. a, a .. '/' .. b";
    let project = |file| Project::new("").script("Skin", code).file(file, square());
    let output =
        assert_moves(&project("art/hero_left.png"), ["art", "pictures"], &project("pictures/hero_left.png"));
    let warnings: Vec<_> =
        output.stderr.lines().filter(|line| line.contains("warning[not-rewritten]")).collect();
    assert_eq!(warnings.len(), 3, "{}", output.stderr);
    assert_eq!(
        warnings[1],
        "scripts/Skin.luau:2:12: warning[not-rewritten]: a path that is built from this may lead to art/hero_left.png"
    );
}

#[test]
fn a_moved_file_still_points_editors_at_its_schema() {
    let project = |file, up: &str| {
        let text = format!(r#"<theme xsi:noNamespaceSchemaLocation="{up}.playfield/playfield.xsd"/>"#);
        Project::new("").file(file, text)
    };
    assert_moves(&project("a.theme.xml", ""), ["a.theme.xml", "ui/"], &project("ui/a.theme.xml", "../"));
}

#[test]
fn a_recordings_list_of_files_follows_and_its_hashes_are_warned_of() {
    let project = |file| showing(file).file("tests/a.input", format!("0 file \"{file}\" 0\n9 hash 1 0\n"));
    let output = assert_moves(&project("a.png"), ["a.png", "b.png"], &project("b.png"));
    assert!(output.stderr.starts_with("tests/a.input:1:1: warning[not-rewritten]"), "{}", output.stderr);
}

/// A game's own kind.
#[derive(Props)]
struct Banner {
    /// What it shows.
    #[prop(asset = Image)]
    cloth: Text,
    /// What it says.
    motto: Text,
    /// Its pole.
    #[prop(asset = Image, default = "green.png".into())]
    pole: Text,
}

impl Kind for Banner {
    type State = ();
}

#[test]
fn a_games_own_kind_takes_part_by_its_declaration() {
    let project = Project::new(r#"<node kind="Banner" cloth="red.png" motto="blue.png"/>"#);
    let mut registry = playfield::nodes::registry();
    registry.kind::<Banner>();
    let references = References::of(project.location(), registry);
    let [cloth] = references.within("scenes/Main.scene.xml") else { panic!() };
    assert_eq!(
        (cloth.target.as_str(), references.position_of(cloth), cloth.span.len()),
        ("red.png", (2, 28), 7)
    );
    assert_eq!(references.unused_files(), ["blue.png"]);

    // The command has no declaration for it, and goes by the values.
    let unknown =
        |file: &str| Project::new(&format!(r#"<node kind="Banner" cloth="{file}"/>"#)).file(file, "");
    assert_moves(&unknown("a.png"), ["a.png", "b.png"], &unknown("b.png"));
}
