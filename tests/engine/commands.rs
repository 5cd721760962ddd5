//! The command line.

use std::fs;
use std::path::Path;

use image::AnimationDecoder;
use playfield::aseprite::{Direction, Tag};
use serde_json::{Value as Json, json};

use crate::scripts::scripted;
use crate::support::*;

fn read_png(path: impl AsRef<Path>) -> image::RgbaImage {
    image::open(path).unwrap().into_rgba8()
}

fn read_json(path: impl AsRef<Path>) -> Json {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn run_plays_a_recording_and_writes_a_picture_and_a_dump() {
    let folder = Project::new(r#"<node name="World" x="2"><node kind="Sprite" name="Ship" y="4.1" texture="red.png"><script name="S"/></node></node>"#)
        .settings("", r#"<action name="right"/>"#)
        .script("S", "function S:update() if input.pressed('right') then self.node.x += 1 print('moved') end end")
        .file("a.input", "3 press right\n5 release right\n")
        .on_disk();
    let arguments = [
        "run",
        ".",
        "--headless",
        "--frames",
        "9",
        "--input",
        "a.input",
        "--screenshot",
        "out/a.png",
        "--dump",
        "a.json",
    ];
    let output = playfield(&folder, &arguments);
    assert_eq!((output.status, output.stdout.as_str(), output.stderr.as_str()), (0, "moved\nmoved\n", ""));
    assert_eq!(read_png(folder.path().join("out/a.png")).get_pixel(7, 4).0, [255, 0, 0, 255]);
    let dump = read_json(folder.path().join("a.json"));
    let ship = &dump["nodes"][1];
    assert_eq!(
        json!([dump["scene"], dump["frame"], ship["path"], ship["kind"], ship["world"]]),
        json!(["Main", 9, "World/Ship", "Sprite", [4.0, 4.1]])
    );
    assert_eq!(
        json!([ship["props"]["x"], ship["props"]["zIndex"], ship["props"]["size"]]),
        json!([2.0, 0, [8.0, 8.0]])
    );
}

#[test]
fn a_script_error_shows_its_source_line_and_makes_the_run_exit_1() {
    let folder = scripted("\nfunction S:update()\n\terror('boom')\nend").on_disk();
    let output = playfield(&folder, &["run", "scenes/Main.scene.xml", "--headless", "--frames", "3"]);
    let expected = "scripts/S.luau:3:2: error[script-error]: boom (script S on node \"Hero\")\n    3 | error('boom')\n      | ^^^^^^^^^^^^^\n";
    assert_eq!((output.status, output.stderr.as_str()), (1, expected));
}

#[test]
fn exit_statuses_tell_bad_input_from_wrong_usage() {
    let folder = Project::new(r#"<node spelt="wrong"/>"#).on_disk();
    let status = |arguments: &[&str]| playfield(&folder, arguments).status;
    assert_eq!(
        [status(&["check", "."]), status(&["check", ".", "--deny-warnings"]), status(&["check", "nowhere"])],
        [0, 1, 1]
    );
    assert_eq!(
        [
            status(&["run"]),
            status(&["run", ".", "--renderer", "Crayon"]),
            status(&["run", ".", "--headless", "--scene", "Gone"])
        ],
        [2, 2, 1]
    );
}

#[test]
fn an_output_cannot_take_the_place_of_a_games_own_file() {
    let folder = Project::new("").on_disk();
    assert_eq!(playfield(&folder, &["render", "project.xml", "-o", "project.xml"]).status, 2);
    assert_eq!(
        playfield(&folder, &["run", ".", "--headless", "--frames", "1", "--dump", "project.xml"]).status,
        2
    );
}

#[test]
fn with_no_display_run_names_headless() {
    let output = playfield(Project::new("").on_disk(), &["run", "."]);
    assert!(output.status == 1 && output.stderr.contains("--headless"), "{}", output.stderr);
}

#[test]
fn check_prints_json_on_standard_output() {
    let folder = Project::new(r#"<node kind="Sprite" name="é" texture="gone.png"/>"#).on_disk();
    let output = playfield(&folder, &["check", "--json", "scenes/Main.scene.xml"]);
    let found = json!({ "file": "scenes/Main.scene.xml", "line": 2, "column": 39, "severity": "error", "code": "missing-file", "message": "there is no file \"gone.png\"", "help": null });
    assert_eq!((output.status, serde_json::from_str::<Json>(&output.stdout).unwrap()), (1, json!([found])));
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_project() {
    let (folder, outside) =
        (Project::new(r#"<node kind="Sprite" texture="link.png"/>"#).on_disk(), Project::new("").on_disk());
    std::os::unix::fs::symlink(outside.path().join("red.png"), folder.path().join("link.png")).unwrap();
    assert!(playfield(&folder, &["check", "."]).stderr.contains("a link out of the project's folder"));
}

#[test]
fn set_changes_only_what_it_is_asked_to_and_keeps_the_encoding() {
    let before = "\u{feff}<scene>\r\n  <!-- keep -->\r\n  <node name='A'  x=\"1.50\" note='hi'>\r\n\t<node kind='Label'/></node>\r\n</scene>";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let folder = Project::new("").file("a.scene.xml", utf16(before)).on_disk();
    assert_eq!(playfield(&folder, &["set", "a.scene.xml", "A", "x=-8"]).status, 0);
    assert_eq!(
        playfield(&folder, &["set", "a.scene.xml", "A/Label", "text=<\"it's\"> &\n=", "y=2"]).status,
        0
    );
    let after = before
        .replace("1.50", "-8")
        .replace("'Label'", "'Label' text='&lt;\"it&apos;s\"> &amp;&#10;=' y='2'");
    assert_eq!(fs::read(folder.path().join("a.scene.xml")).unwrap(), utf16(&after));

    for refused in [["B", "x=1"], ["A", "a b=1"], ["A", "x=\u{1}"]] {
        assert_eq!(playfield(&folder, &["set", "a.scene.xml", refused[0], "y=5", refused[1]]).status, 1);
    }
    assert_eq!(fs::read(folder.path().join("a.scene.xml")).unwrap(), utf16(&after));
    assert!(
        playfield(&folder, &["set", "a.scene.xml", "A", "rotaton=1"])
            .stderr
            .contains("did you mean \"rotation\"?")
    );
}

#[test]
fn upgrade_keeps_an_old_files_meaning_and_its_comments() {
    let old = r#"<scene>
  <!-- world positions -->
  <node name="A" x="100" y="0.3"><node name="B" x="130" y="0.1"><node kind="Camera" x="130" rotation="30"/></node></node>
  <node kind="AnimatedSprite" texture="red.png"><animation playMode="PingPong" repeat="2"/></node>
</scene>"#;
    let folder = Project::new("").file("scenes/Main.scene.xml", old).file("other.xml", "<not ours").on_disk();
    let dump = || {
        playfield(&folder, &["run", ".", "--headless", "--frames", "1", "--dump", "a.json"]);
        read_json(folder.path().join("a.json"))
    };
    let before = dump();
    assert_eq!(before["nodes"][1]["world"][0], 130.0);
    assert_eq!(playfield(&folder, &["upgrade", "."]).status, 0);
    let new = old
        .replace("<scene>", r#"<scene formatVersion="14">"#)
        .replace(r#"x="130" y="0.1""#, r#"x="30" y="-0.2""#);
    let new = new
        .replace(r#"x="130" rotation="30""#, r#"x="0" rotation="-30" y="-0.1""#)
        .replace(r#"repeat="2""#, r#"repeat="4""#);
    assert_eq!(fs::read_to_string(folder.path().join("scenes/Main.scene.xml")).unwrap(), new);
    assert_eq!(dump(), before);
    assert_eq!(playfield(&folder, &["upgrade", "."]).stdout, "Nothing is older than format 14.\n");
}

#[test]
fn an_aseprite_file_can_be_rendered_inspected_and_played_by_itself() {
    let mut file = art(&[RED, GREEN, BLUE]);
    file.tags.push(Tag { name: "wave".into(), to: 2, direction: Direction::PingPong, ..Tag::default() });
    let folder = Project::new("").file("a.aseprite", file.to_bytes().unwrap()).on_disk();
    let run = |arguments: &str| playfield(&folder, &arguments.split(' ').collect::<Vec<_>>());
    let picture = |arguments: &str| (run(arguments), read_png(folder.path().join("a.png"))).1;

    assert_eq!(picture("render a.aseprite -o a.png --frame 1").get_pixel(7, 7).0, [0, 255, 0, 255]);
    assert_eq!(picture("render a.aseprite -o a.png --sheet").get_pixel(0, 8).0, [0, 0, 255, 255]);
    assert_eq!(
        picture("run a.aseprite --headless --frames 7 --screenshot a.png").get_pixel(640, 360).0,
        [0, 255, 0, 255]
    );

    run("render a.aseprite -o a.gif --tag wave");
    let gif = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(
        fs::read(folder.path().join("a.gif")).unwrap(),
    ))
    .unwrap();
    let greens: Vec<_> =
        gif.into_frames().map(|frame| frame.unwrap().buffer().get_pixel(0, 0).0[1]).collect();
    assert_eq!(greens, [0, 255, 0, 255]);

    let content: Json = serde_json::from_str(&run("inspect a.aseprite").stdout).unwrap();
    assert_eq!(
        json!([content["width"], content["tags"][0]["name"], content["frames"][2]["duration"]]),
        json!([8, "wave", 100])
    );
    for wrong in ["-o b.png --frame 3", "-o b.png --layers Boddy", "-o b.gif --tag wav"] {
        let output = run(&format!("render a.aseprite {wrong}"));
        assert!(
            output.status == 1 && output.stderr.starts_with("a.aseprite:1:1: error[not-in-file]"),
            "{}",
            output.stderr
        );
    }
}

#[test]
fn every_sample_game_passes_check() {
    for game in sample_games() {
        let output = playfield(game, &["check", ".", "--deny-warnings"]);
        assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    }
}

#[test]
fn each_command_has_examples_in_its_help_and_is_completed_by_shells() {
    let overview = playfield(".", &["--help"]).stdout;
    let listed =
        overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() > 15, "{overview}");
    let completions = playfield(".", &["completions", "fish"]).stdout;
    for command in commands.into_iter().filter(|command| *command != "help") {
        let help = playfield(".", &[command, "--help"]).stdout;
        let (usage, examples) =
            help.split_once("Examples:").unwrap_or_else(|| panic!("{command} has no examples"));
        let mut flags = examples.split_whitespace().filter(|word| word.starts_with("--"));
        assert!(flags.all(|flag| usage.contains(flag)), "{help}");
        assert!(completions.contains(&format!("-a \"{command}\"")), "{command}");
    }
}
