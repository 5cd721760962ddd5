use playfield::references::References;

use super::*;

fn references(project: &Project) -> References {
    References::of(project.location(), playfield::nodes::registry())
}

#[test]
fn a_broken_reference_is_reported_once_even_where_nothing_loads_it() {
    let key = r#"<node kind="Sprite" texture="gone.png"><node kind="Animator"><clip name="A">
        <track property="texture"><key value="art/key.png"/></track></clip></node></node>"#;
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <properties><property name="a" type="file" value="notes.txt"/><property name="b" type="file" value="notes.txt"/>
        <property name="c" type="file" value="../../design.txt"/></properties></map>"#;
    let code = "S.faces = { 'art/lost.png', 'a.png', 'http://art/x.png', '.png' }\n\
        function S:ready() self.node.texture = 'rad.png' scene.spawn('art/no.component.xml') end";
    let project = Project::new(key)
        .script("Skin", code)
        .file("art/a.png", square())
        .file("art/spare.tsx", r#"<tileset><image source="b.png"/></tileset>"#)
        .file("art/spare.fnt", "page file=\"c.png\"")
        .file("art/cave.tmx", map);
    let problems = project.check();
    let places: Vec<_> = problems.iter().map(|problem| problem.split(": ").next().unwrap()).collect();
    let expected = [
        "cave.tmx:2 broken-reference",
        "spare.fnt:1 missing-file",
        "spare.tsx:1 missing-file",
        "Main.scene.xml:2 missing-file",
        "Main.scene.xml:3 missing-file",
        "Skin.luau:1 broken-reference",
        "Skin.luau:2 broken-reference",
        "Skin.luau:2 missing-file",
    ];
    assert_eq!(places, expected, "{problems:#?}");
    assert!(problems[6].ends_with(r#"there is no file "rad.png"; did you mean "red.png"?"#));
}

#[test]
fn losing_any_file_gives_no_place_two_reports() {
    let files = contents(everything(USUAL).on_disk().path());
    for lost in files
        .keys()
        .filter(|file| file.contains('/') && !file.starts_with("tests/") && *file != "art/part.png")
    {
        let bytes = |text: &String| text.chars().map(|byte| byte as u8).collect::<Vec<_>>();
        let kept = files.iter().filter(|(file, _)| *file != lost);
        let kept = kept.fold(MemoryFiles::default(), |all, (file, text)| all.with(file, bytes(text)));
        let problems =
            playfield::check(Location::new(kept, "project.xml").unwrap(), playfield::nodes::registry());
        assert!(!problems.is_empty(), "{lost}");
        for pair in problems
            .windows(2)
            .filter(|pair| (pair[0].file(), pair[0].line()) == (pair[1].file(), pair[1].line()))
        {
            assert!(pair[1].column() - pair[0].column() > 2, "{}\n{}", pair[0], pair[1]);
        }
    }
}

#[test]
fn the_game_uses_what_its_project_leads_to_and_not_what_only_tools_or_tests_do() {
    let project = everything(USUAL).file("tests/b.luau", "print('blue.png')");
    let (references, all) = (references(&project), contents(project.on_disk().path()));
    let used = references.used_files();
    let rest: Vec<_> = all.keys().filter(|file| !used.contains(file.as_str())).collect();
    assert_eq!(rest, ["art/part.png", "blue.png", "green.png", "red.png", "tests/b.luau", "tests/face.luau"]);
    assert_eq!(references.unused_files(), ["green.png", "red.png"]);
}

#[test]
fn built_paths_listed_assets_and_source_art_are_not_unused() {
    let code =
        "function S:ready() audio.play(`sounds/step{self.count}.wav`) require('./levels/' .. self.level)
        self.node.texture = self.folder .. 'hat.png' end";
    let empty = [
        "sounds/step1.wav",
        "sounds/door.wav",
        "skins/hat.png",
        "source/red.aseprite",
        "notes.txt",
        "types.d.luau",
    ];
    let project = Project::new(r#"<node kind="Sprite" texture="red.png"><script name="Walk"/></node>"#)
        .settings("", r#"<asset path="green.png"/>"#)
        .script("Walk", code)
        .script("levels/one", "")
        .component("spare", r#"<node kind="Sprite" texture="blue.png"/>"#)
        .file("inner/project.xml", "<project/>");
    let project = empty.iter().fold(project, |project, file| project.file(file, ""));
    assert_eq!(references(&project).unused_files(), ["blue.png", "sounds/door.wav", "spare.component.xml"]);
    assert_eq!(references(&project.scene("Main", "", "<node>")).unused_files(), [""; 0]);
}

#[test]
fn unused_files_are_reported_only_on_request() {
    let folder =
        Project::new(r#"<node kind="Sprite" texture="red.png"/><node kind="Sprite" texture="blue.png"/>"#)
            .on_disk();
    assert_eq!(playfield(&folder, &["check", ".", "--deny-warnings"]).status, 0);
    let output = playfield(&folder, &["check", ".", "--unused"]);
    assert_eq!((output.status, output.stdout.as_str()), (0, "Found 0 errors and 1 warning.\n"));
    assert!(output.stderr.starts_with("green.png:1:1: warning[unused-file]"), "{}", output.stderr);
    assert_eq!(playfield(&folder, &["check", ".", "--unused", "--deny-warnings"]).status, 1);
}
