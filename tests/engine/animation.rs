use playfield::aseprite::{self, Direction, Tag};
use playfield::prelude::*;

use crate::sprites::slice;
use crate::support::*;

/// Cell n of the sheet has n in its red channel.
fn numbered(cell: u32) -> Color {
    Color::rgba(cell as u8, 0, 255, 255)
}

/// An AnimatedSprite whose script prints each of its events.
fn animated(attributes: &str, children: &str) -> Project {
    let events = [
        "AnimationStarted",
        "AnimationChanged",
        "AnimationLooped",
        "AnimationEnded",
        "AnimationStopped",
        "FrameChanged",
        "FrameEvent",
    ];
    let listeners =
        events.map(|event| format!(r#"<listener event="animation.on{event}" handler="{event}"/>"#)).concat();
    let handlers = events
        .map(|event| {
            format!("function S:{event}(_, data) print('{}', data) end\n", event.replace("Animation", ""))
        })
        .concat();
    let node = format!(
        r#"<node kind="AnimatedSprite" name="It" x="32" y="32" {attributes}>{children}<script name="Log"/>{listeners}</node>"#
    );
    Project::new(&node)
        .script("Log", &handlers)
        .file("sheet.png", png(32, 16, |x, y| numbered(x / 8 + y / 8 * 4)))
}

fn on_sheet(animation: &str) -> Project {
    animated(r#"texture="sheet.png" columns="4" rows="2""#, animation)
}

/// The cell that shows at the start, and after each tenth of a second.
fn cells(project: &Project, count: usize) -> Vec<u8> {
    let mut run = project.start();
    let cells = (0..count).map(|_| (run.pixel(32, 32).r, run.step(6)).0).collect();
    assert_eq!(run.problems(), [""; 0]);
    cells
}

fn tagged(direction: Direction, repeat: u32) -> Project {
    let mut file = art(&[0, 1, 2, 3, 4, 5].map(numbered));
    file.tags.push(Tag { name: "go".into(), from: 1, to: 4, direction, repeat, ..Tag::default() });
    animated(r#"animations="a.aseprite""#, "").file("a.aseprite", file.to_bytes().unwrap())
}

#[test]
fn each_play_mode_has_its_order_and_turning_frames_are_not_doubled() {
    let looping = |mode: &str| {
        cells(
            &on_sheet(&format!(r#"<animation start="4" end="6" fps="10" loop="true" playMode="{mode}"/>"#)),
            7,
        )
    };
    assert_eq!(looping("Forward"), [4, 5, 6, 4, 5, 6, 4]);
    assert_eq!(looping("Reverse"), [6, 5, 4, 6, 5, 4, 6]);
    assert_eq!(looping("PingPong"), [4, 5, 6, 5, 4, 5, 6]);
    assert_eq!(looping("PingPongReverse"), [6, 5, 4, 5, 6, 5, 4]);
}

#[test]
fn without_animations_every_cell_loops() {
    assert_eq!(
        cells(&animated(r#"texture="sheet.png" columns="4" rows="2" fps="10""#, ""), 10),
        [0, 1, 2, 3, 4, 5, 6, 7, 0, 1]
    );
}

#[test]
fn an_animation_can_have_its_own_sheet_measured_by_count_or_by_size() {
    for grid in [r#"columns="4" rows="2""#, r#"grid="Size" cellWidth="8" cellHeight="8""#] {
        let project = animated("", &format!(r#"<animation sheet="sheet.png" {grid} start="5" fps="10"/>"#));
        assert_eq!(cells(&project, 4), [5, 6, 7, 7]);
    }
}

#[test]
fn margin_and_spacing_are_left_out_of_the_cells() {
    let sheet = png(15, 8, |x, y| if (9..13).contains(&x) && (2..6).contains(&y) { GREEN } else { RED });
    let project =
        animated(r#"texture="gaps.png" columns="2" margin="2" spacing="3""#, r#"<animation start="1"/>"#);
    let picture = project.file("gaps.png", sheet).run(1).picture();
    assert_eq!(extent(&picture, |color| color == GREEN), Some([30, 30, 4, 4]));
    assert_eq!(extent(&picture, |color| color.r > 0), None);
}

#[test]
fn durations_override_fps_for_the_frames_they_cover() {
    assert_eq!(
        cells(&on_sheet(r#"<animation end="3" fps="10" durations="200 0 300"/>"#), 8),
        [0, 0, 1, 2, 2, 2, 3, 3]
    );
}

#[test]
fn repeat_counts_passes_in_format_14_and_round_trips_before_it() {
    let animation = r#"<animation end="2" fps="10" playMode="PingPong" repeat="1"/>"#;
    assert_eq!(cells(&on_sheet(animation), 6), [0, 1, 2, 2, 2, 2]);
    let old = format!(
        r#"<animations formatVersion="13" texture="sheet.png" columns="4" rows="2">{animation}</animations>"#
    );
    assert_eq!(
        cells(&animated(r#"animations="old.anim.xml""#, "").file("old.anim.xml", old), 6),
        [0, 1, 2, 1, 0, 0]
    );
    assert_eq!(cells(&on_sheet(r#"<animation end="1" fps="10" repeat="2"/>"#), 6), [0, 1, 0, 1, 1, 1]);
}

#[test]
fn aseprite_tags_start_on_their_own_first_frame_and_repeat_as_in_aseprite() {
    assert_eq!(cells(&tagged(Direction::PingPong, 0), 9), [1, 2, 3, 4, 3, 2, 1, 2, 3]);
    assert_eq!(cells(&tagged(Direction::PingPong, 1), 6), [1, 2, 3, 4, 4, 4]);
    assert_eq!(cells(&tagged(Direction::PingPongReverse, 2), 9), [4, 3, 2, 1, 2, 3, 4, 4, 4]);
    assert_eq!(cells(&tagged(Direction::Reverse, 2), 10), [4, 3, 2, 1, 4, 3, 2, 1, 1, 1]);
}

#[test]
fn it_ends_only_when_the_last_frame_has_had_its_time() {
    let mut run = on_sheet(r#"<animation end="1" fps="10"/>"#).run(11);
    assert_eq!(
        (run.printed(), run.get("It", "playing")),
        (vec!["FrameChanged 1".to_owned()], "true".to_owned())
    );
    assert_eq!(run.step(1).printed(), ["FrameChanged 1", "Ended 0"]);
    assert_eq!(run.step(60).printed().len(), 2);
}

#[test]
fn left_over_time_carries_and_a_long_step_skips_to_the_frame_that_is_due() {
    assert_eq!(
        on_sheet(r#"<animation fps="7" loop="true"/>"#).run(600).get("It", "frame"),
        (70 % 8).to_string()
    );
    assert_eq!(on_sheet(r#"<animation end="2" fps="300" loop="true"/>"#).run(1).get("It", "frame"), "2");
}

#[test]
fn events_come_in_order_and_playing_the_running_animation_does_nothing() {
    let animations = r#"<animation name="idle" fps="0"/><animation name="hit" end="1" fps="10" loop="true" events="ready;hit,shake"/>"#;
    let project = on_sheet(&format!(r#"{animations}<script name="Drive"/>"#)).script(
        "Drive",
        "function S:update() if game.step < 13 then self.node:play('hit') else self.node:stop() end end",
    );
    let expected = "Changed 1|Started 1|FrameChanged 0|FrameEvent ready|FrameChanged 1|FrameEvent hit|FrameEvent shake|Looped 1|FrameChanged 0|FrameEvent ready|Stopped 1";
    assert_eq!(project.run(30).printed().join("|"), expected);
}

#[test]
fn a_cels_text_is_an_event_and_a_pivot_follows_the_frames() {
    let mut file = art(&[RED, RED]);
    file.frames[1].cels[0].user_data.text = "step".into();
    let whole = aseprite::Rect { x: 0, y: 0, width: 8, height: 8 };
    file.slices.push(slice("pivot", &[(0, whole, Some([0, 0])), (1, whole, Some([8, 8]))]));
    let mut run = animated(r#"animations="a.aseprite" pivotSlice="pivot""#, "")
        .file("a.aseprite", file.to_bytes().unwrap())
        .run(1);
    assert_eq!(extent(&run.picture(), |color| color == RED), Some([32, 32, 8, 8]));
    assert_eq!(extent(&run.step(5).picture(), |color| color == RED), Some([24, 24, 8, 8]));
    assert_eq!(run.printed(), ["FrameChanged 1", "FrameEvent step"]);
}

#[test]
fn autoplay_is_the_nodes_then_the_files_then_the_first() {
    let starts_with = |node: &str, file: &str| {
        let set = format!(
            r#"<animations formatVersion="14" texture="sheet.png" {file}><animation name="a"/><animation name="b"/><animation name="c"/></animations>"#
        );
        animated(&format!(r#"animations="s.anim.xml" {node}"#), "")
            .file("s.anim.xml", set)
            .run(1)
            .get("It", "animation")
    };
    assert_eq!(
        [
            starts_with(r#"autoplay="c""#, r#"autoplay="b""#),
            starts_with("", r#"autoplay="b""#),
            starts_with("", "")
        ],
        ["c", "b", "a"]
    );
}

#[test]
fn a_sprite_made_by_code_takes_its_properties_together() {
    let code = "function S:ready() scene.create('AnimatedSprite', nil,
        { name = 'Made', autoplay = 'go', frame = 2, layers = 'Body', animations = 'a.aseprite' }) end";
    let run = tagged(Direction::Forward, 0)
        .scene("Main", "", r#"<node><script name="S"/></node>"#)
        .script("S", code)
        .run(2);
    assert_eq!([run.get("Made", "animation"), run.get("Made", "frame")], ["go", "2"]);
}

#[test]
fn an_unknown_animation_is_a_warning_and_the_current_one_goes_on() {
    let project = on_sheet(r#"<animation name="walk"/><script name="Drive"/>"#)
        .script("Drive", "function S:update() self.node:play('wlak') end");
    let mut run = project.start();
    assert_eq!(
        run.step(3).problems(),
        [r#"Drive.luau:1 unknown-animation: there is no animation "wlak"; did you mean "walk"?"#]
    );
    assert_eq!(run.get("It", "playing"), "true");
}

#[test]
fn absurd_numbers_neither_hang_nor_panic() {
    for attributes in [
        r#"fps="1e30""#,
        r#"fps="-0""#,
        r#"columns="4000000000" rows="4000000000""#,
        r#"margin="1e30" spacing="1e30""#,
    ] {
        let mut run = animated(&format!(r#"texture="sheet.png" {attributes}"#), "").run(5);
        assert_eq!(run.pixel(0, 0), Color::BLACK);
    }
}
