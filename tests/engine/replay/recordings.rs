//! What `--record` writes, and `--input` repeats.

use std::process::Command;

use playfield::Recording;
use playfield::document::Source;
use playfield::prelude::*;
use playfield::world::{Frame, InputEvent};

use super::*;
use crate::support::{RELEASED, Run, sample_games, use_gpu};
use crate::window::Process;

fn parse(text: &str) -> Result<Recording, playfield::document::Report> {
    Recording::parse(Source::new("a.input", text))
}

#[test]
fn a_recording_carries_its_seed_scene_language_and_length() {
    let hero = r#"<node name="Hero"><script name="S"/></node>"#;
    let folder = game_of(
        "function S:update() print(scene.name, game.locale, game.step, math.random(1e6)) end",
    )
    .settings(
        "",
        r#"<scene name="Deep #2" path="scenes/Cave.scene.xml"/><asset path="t.csv" kind="Translation"/>"#,
    )
    .scene("Cave", "", hero)
    .file("t.csv", "key,en,fr\nhi,Hi,Salut\n")
    .on_disk();
    let flags = [
        "run",
        ".",
        "--headless",
        "--frames",
        "75",
        "--scene",
        "Deep #2",
        "--locale",
        "fr",
        "--seed",
        "-7",
        "--record",
        "runs/a.input",
    ];
    let first = playfield(&folder, &flags).stdout;
    assert!(first.lines().last().unwrap().starts_with("Deep #2\tfr\t74\t"));
    assert_eq!(succeed(&folder, "--input runs/a.input"), first);

    let text = read(&folder, "runs/a.input");
    assert_eq!((lines_of("hash", &text).len(), lines_of("end", &text)), (2, vec!["75 end"]));
    std::fs::write(folder.path().join("crlf.input"), format!("\u{feff}{}", text.replace('\n', "\r\n")))
        .unwrap();
    assert_eq!(succeed(&folder, "--input crlf.input"), first);
}

#[test]
fn every_kind_of_event_is_written_as_it_is_read() {
    let events = [
        "0 press right",
        "1 release right",
        "1 key Space down",
        "2 button WheelUp down",
        "2 mouse 0.1 -33.333332",
        "3 text a #1 \"b\" é",
        "3 quoted text \" \"",
        "3 quoted text \"a\\nb\"",
        "4 preedit に",
        "4 quoted preedit \"\"",
        "5 edit SelectAll",
        "5 connect 1",
        "6 gamepad 1 South up",
        "6 axis 0 LeftX -0.70710677",
        "7 disconnect 0",
        "8 touch 2 1.5 2",
        "9 touch 2 up",
        "9 blur",
    ];
    let folder = game_of(WALKER).file("a.input", events.join("\n")).on_disk();
    succeed(&folder, "--input a.input --record b.input");
    let written = read(&folder, "b.input");
    assert_eq!(written.lines().filter(|line| events.contains(line)).collect::<Vec<_>>(), events);
}

#[test]
fn any_typed_text_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let texts = [" lead", "trail ", "\"q\"", "#", "a\r\n5 end", "\u{2028}", "text text", "\\", "\u{a0}"];
    let project = game_of("function S:update() print(input.text()) end");
    let mut options = Options::default();
    options.record = Some(folder.path().join("a.input"));
    let mut run = project.start_with(options);
    for text in texts {
        run.game.send(InputEvent::Text(text.into()));
        run.step(1);
    }
    assert_eq!(project.play(&read(&folder, "a.input"), texts.len() as u64).printed(), texts);
}

#[test]
fn the_saves_that_a_run_read_are_in_its_recording_and_a_replay_leaves_the_real_ones_alone() {
    let count = "function S:ready() self.runs = 0 game.load() self.runs += 1 game.save() print(self.runs, #game.saves()) end";
    let folder = game_of("")
        .settings("", r#"<global script="G"/>"#)
        .script("G", count)
        .file("kept/junk.json", b"\xff\x00")
        .on_disk();
    succeed(&folder, "--frames 1 --saves kept");
    assert_eq!(succeed(&folder, "--frames 1 --saves kept --record a.input"), "2\t2\n");
    let save = read(&folder, "kept/save.json");
    assert_eq!(succeed(&folder, "--input a.input"), "2\t2\n");
    assert_eq!(read(&folder, "kept/save.json"), save);
}

#[test]
fn a_recording_is_whole_up_to_the_step_that_its_game_was_killed_in() {
    let code = "function S:update() if game.step == 70 and input.pressed('right') then print('stuck') while true do end end end";
    let folder = game_of(code).file("a.input", "70 press right\n500 end").on_disk();
    let mut command = Command::new(env!("CARGO_BIN_EXE_playfield"));
    command.current_dir(&folder).args("run . --headless --input a.input --record a.input".split(' '));
    assert_eq!(Process::start(&mut command).unwrap().next_line(), "stuck");

    assert_eq!(
        read(&folder, "a.input"),
        "70 press right\n500 end",
        "the original outlasts an unfinished run"
    );
    let draft = read(&folder, "a.input.new");
    assert_eq!((lines_of("press", &draft), parse(&draft).unwrap().steps()), (vec!["70 press right"], 71));
    succeed(&folder, "--input a.input.new --frames 70");
}

#[test]
fn what_cannot_be_recorded_or_read_is_refused_with_its_cause() {
    let folder = game_of(WALKER).on_disk();
    assert_eq!(headless(&folder, "--frames 1 --record scripts/S.luau").status, 2);
    let output = headless(&folder, "--frames 1 --record scripts");
    assert!(
        output.status == 1 && output.stderr.starts_with("scripts:1:1: error[write-failed]"),
        "{}",
        output.stderr
    );

    for (text, message) in [
        ("0 format 2\n0 novelty", "the recording is in format 2, and this Playfield reads 1"),
        ("5 seed 1", "a run's seed belongs at step 0"),
        ("0 seed many", "write this event as STEP seed NUMBER"),
        ("0 save a b", r#"write this event as STEP save "FILE" "TEXT""#),
        ("9 hash 1 00 abc", "write this event as STEP hash VERSION HASH TRAIL"),
    ] {
        let report = parse(text).unwrap_err();
        assert_eq!(report.problems().iter().map(|problem| problem.message()).collect::<Vec<_>>(), [message]);
    }
}

#[test]
fn the_platformer_replays_in_another_process_with_any_thread_count() {
    let folder = tempfile::tempdir().unwrap();
    let run = |threads: &str, flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_playfield"));
        command.current_dir(&folder).env("RAYON_NUM_THREADS", threads);
        assert!(
            command
                .args(["run", &format!("{RELEASED}/foxfire"), "--headless"])
                .args(flags)
                .status()
                .unwrap()
                .success()
        );
    };
    run(
        "1",
        &[
            "--input",
            &format!("{RELEASED}/foxfire/demo.input"),
            "--frames",
            "600",
            "--seed",
            "5",
            "--record",
            "a.input",
            "--screenshot",
            "a.png",
        ],
    );
    run("4", &["--input", "a.input", "--record", "b.input", "--screenshot", "b.png"]);
    assert_eq!(lines_of("hash", &read(&folder, "a.input")).len(), 10);
    for pair in [["a.input", "b.input"], ["a.png", "b.png"]] {
        let [first, second] = pair.map(|file| std::fs::read(folder.path().join(file)).unwrap());
        assert!(first == second, "{pair:?}");
    }
}

/// Takes steps in two runs, and draws one of them as a window would.
#[track_caller]
fn assert_drawing_changes_nothing([mut drawn, mut unseen]: [Run; 2], steps: u32) {
    for step in 0..steps {
        drawn.game.world_mut().tree.remember_transforms();
        let mut frame = Frame::of_size((333, 777).into());
        frame.part = 0.5;
        drawn.step(1).game.draw_list(frame);
        if step == 5 || step == 10 && use_gpu(&mut drawn) {
            drawn.picture();
        }
        assert_eq!(drawn.game.state_hash(), unseen.step(1).game.state_hash(), "at step {step}");
    }
    assert_eq!(drawn.game.dump(), unseen.game.dump());
}

#[test]
fn drawing_on_either_renderer_changes_nothing_in_any_of_our_scenes() {
    for game in sample_games() {
        for scene in std::fs::read_dir(game.join("scenes")).unwrap() {
            let path = scene.unwrap().path();
            assert_drawing_changes_nothing([0, 1].map(|_| Run::open(path.to_str().unwrap(), "")), 20);
        }
    }
}

#[test]
fn a_body_on_a_parallax_layer_carries_its_load_alike_with_and_without_a_window() {
    let project = Project::new(
        r#"<node kind="Camera" name="Eye"><script name="S"/></node>
        <node kind="ParallaxLayer" factorX="0.5" factorY="1">
          <node kind="StaticBody" y="20"><node kind="CollisionShape" width="400" height="10"/></node>
        </node>
        <node kind="CharacterMover" name="Rider"><node kind="CollisionShape" width="10" height="10"/><script name="Fall"/></node>"#,
    )
    .script("S", "function S:update() self.node.x += 2 end")
    .script("Fall", "function S:update(dt) self.node.velocity = vector.create(0, 200) self.node:move(dt) end");
    assert_drawing_changes_nothing([0, 1].map(|_| project.start()), 30);
    assert!(project.run(30).position("Rider").x > 10.0);
}
