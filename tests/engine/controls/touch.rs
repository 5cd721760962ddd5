use playfield::prelude::*;

use super::*;

const REPORT: &str = "local way = input.vector('left', 'right', 'up', 'down')
    print(string.format('%g %g%s', math.round(way.x * 100), math.round(way.y * 100), if input.pressed('jump') then ' jump' else ''))";

/// A stick of radius 50 at 100, 100 and a button of radius 20 at 300, 100, with more attributes for both.
fn pad(stick: &str, button: &str, update: &str) -> Project {
    let nodes = format!(
        r#"<node name="Hero"><script name="S"/></node>
        <node kind="VirtualJoystick" name="Stick" x="100" y="100" touchRadius="50" touchActions="left, right,,down" {stick}/>
        <node kind="TouchButton" name="Jump" x="300" y="100" touchRadius="20" touchActions="jump" {button}/>"#
    );
    doing("", update).settings(r#"width="400" height="200""#, ACTIONS).scene("Main", "", &nodes)
}

#[test]
fn the_first_finger_is_the_left_mouse_button_and_the_quickest_tap_is_seen() {
    let update = "print(#input.touches(), input.mouseDown('Left'), input.mousePosition().x)";
    let recording =
        "0 touch 0 5 5\n0 touch 0 up\n2 touch 3 7 7\n3 touch 4 9 9\n4 touch 3 up\n5 touch 4 11 11";
    assert_eq!(
        doing("", update).play(recording, 6).printed(),
        ["1 true 5", "0 false 5", "1 true 7", "2 true 7", "1 false 7", "1 false 7"]
    );
}

#[test]
fn a_stick_pushes_from_its_deadzone_to_its_rim_and_keeps_its_finger_beyond() {
    let recording = "0 touch 0 105 100\n1 touch 0 130 100\n2 touch 0 -200 500\n3 touch 0 100 0\n4 touch 0 300 100\n5 touch 0 up";
    assert_eq!(
        pad("", "", REPORT).play(recording, 6).printed(),
        ["0 0", "50 0", "-60 80", "0 0", "100 0", "0 0"]
    );
}

#[test]
fn two_fingers_work_two_controls_and_one_that_slides_in_works_none() {
    let recording = "0 touch 0 200 100\n1 touch 0 300 100\n2 touch 1 150 100\n3 touch 2 310 100\n4 touch 3 60 100\n5 touch 1 up\n6 touch 2 up";
    assert_eq!(
        pad("", "", REPORT).play(recording, 7).printed(),
        ["0 0", "0 0", "100 0", "100 0 jump", "100 0 jump", "0 0 jump", "0 0"]
    );
}

#[test]
fn a_floating_stick_starts_anywhere_in_its_zone_and_leaves_a_button_in_it_alone() {
    let project = pad(r#"floating="true" zoneWidth="600" zoneHeight="200""#, "", REPORT);
    let recording = "0 touch 0 300 100\n1 touch 0 380 100\n2 touch 1 220 20\n3 touch 1 220 50";
    assert_eq!(project.play(recording, 4).printed(), ["0 0 jump", "0 0 jump", "0 0 jump", "0 50 jump"]);
}

#[test]
fn the_mouse_works_a_control_unless_that_is_turned_off() {
    let recording = "0 mouse 300 100\n0 button Left down\n1 button Left up";
    assert_eq!(pad("", "", REPORT).play(recording, 2).printed(), ["0 0 jump", "0 0"]);
    assert_eq!(pad("", r#"touchMouse="false""#, REPORT).play(recording, 2).printed(), ["0 0", "0 0"]);
}

#[test]
fn a_button_sends_its_events_and_lets_go_when_hidden_paused_or_removed() {
    for stop in
        ["jump.visible = false", "self.node.processMode, scene.paused = 'Always', true", "jump:remove()"]
    {
        let update = format!(
            "local jump = scene.find('Jump')
            if game.step == 0 then self:listen(jump, 'onPressed', function() print('onPressed') end) end
            if input.justPressed('jump') then print('down') {stop} end
            if input.justReleased('jump') then print('up') end"
        );
        assert_eq!(
            pad("", "", &update).play("1 touch 0 300 100", 5).printed(),
            ["onPressed", "down", "up"],
            "{stop}"
        );
    }
}

#[test]
fn controls_are_drawn_once_the_screen_is_touched_and_brighter_while_held() {
    let mut run = pad(r#"touchVisibility="Always""#, r##"touchColor="#ff0000""##, "")
        .play("1 touch 0 0 0\n2 touch 1 300 100", 1);
    assert_eq!(extent(&run.picture(), |color| color != Color::BLACK), Some([50, 50, 100, 100]));
    let [resting, held] = [(); 2].map(|()| run.step(1).pixel(300, 100));
    assert_eq!([resting, held].map(|color| color.to_string()), ["#660000", "#a30000"]);
}

#[test]
fn a_misspelt_action_is_reported_at_its_attribute() {
    assert_eq!(
        Project::new(r#"<node kind="TouchButton" touchActions="jmup"/>"#).settings("", ACTIONS).check(),
        [r#"Main.scene.xml:2 unknown-action: the project has no input action "jmup"; did you mean "jump"?"#]
    );
}

#[test]
fn the_last_device_is_known_and_touch_controls_show_only_while_it_is_the_screen() {
    let update = "if game.step == 0 then
        print(input.device) self:listen(input, 'onDeviceChanged', function(_, device) print(device, input.device) end) end";
    let recording = "1 touch 0 5 5\n1 touch 0 up\n3 axis 0 LeftX 0.2\n3 mouse 9 9\n4 axis 0 LeftX -1\n5 gamepad 0 South down\n6 key A down";
    let mut run = pad("", "", update).play(recording, 4);
    assert_ne!(run.pixel(300, 100), Color::BLACK);
    assert_eq!(run.step(4).pixel(300, 100), Color::BLACK);
    assert_eq!(run.printed(), ["keyboard", "touch touch", "gamepad gamepad", "keyboard keyboard"]);
}

#[test]
fn a_thumb_slides_on_and_off_a_button_that_allows_it() {
    let recording =
        "0 touch 0 250 100\n1 touch 0 300 100\n2 touch 0 350 100\n3 touch 0 310 100\n4 touch 0 up";
    assert_eq!(
        pad("", r#"slide="true""#, REPORT).play(recording, 5).printed(),
        ["0 0", "0 0 jump", "0 0", "0 0 jump", "0 0"]
    );
}

#[test]
fn a_button_shows_a_tags_first_frame_and_its_last_while_held() {
    let mut file = art(&[RED, GREEN, BLUE]);
    file.tags.push(playfield::aseprite::Tag { name: "jump".into(), from: 1, to: 2, ..Default::default() });
    let game = |tag| {
        let button = format!(r#"texture="a.aseprite" tag="{tag}" touchVisibility="Always" touchOpacity="1""#);
        pad("", &button, "").file("a.aseprite", file.to_bytes().unwrap())
    };
    let mut run = game("jump").play("1 touch 0 300 100", 1);
    assert_eq!(extent(&run.picture(), |color| color == GREEN), Some([280, 80, 40, 40]));
    assert_eq!([run.step(1).pixel(300, 100), game("").run(1).pixel(300, 100)], [BLUE, RED]);
    assert_eq!(
        game("jmup").check(),
        [r#"Main.scene.xml:4 unknown-name: the texture has no tag "jmup"; did you mean "jump"?"#]
    );
}
