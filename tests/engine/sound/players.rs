use playfield::prelude::*;

use super::{Heard, assert_near, assert_within, hear, project, scripted};

const FLAT: &str =
    r#"<node kind="AudioPlayer" name="Player" sound="flat.wav" loop="true" autostart="true"/>"#;
const RISE: &str = r#"<node kind="AudioPlayer" name="Player" sound="rise.wav" autostart="true"/>"#;

fn player(attributes: &str) -> String {
    format!(r#"<node kind="AudioPlayer" name="Player" autostart="true" {attributes}/>"#)
}

#[test]
fn a_sound_plays_once_from_its_first_sample_to_its_last() {
    let heard = hear(&project(&player(r#"sound="flat.wav""#)), 1.5);
    assert!(heard.during(0.0..1.0).iter().all(|frame| *frame == [0.5; 2]));
    assert_eq!(heard.peak(1.0..1.5), 0.0);
}

#[test]
fn volume_is_a_gain_and_pan_turns_down_only_the_far_side() {
    for (attributes, expected) in [
        (r#"volume="0.5""#, [0.25, 0.25]),
        (r#"pan="-1""#, [0.5, 0.0]),
        (r#"pan="0.25" volume="1.6""#, [0.6, 0.8]),
        (r#"volume="1e38""#, [1.0, 1.0]),
    ] {
        assert_near(
            hear(&project(&player(&format!(r#"sound="flat.wav" {attributes}"#))), 0.1).at(0.05),
            expected,
        );
    }
}

#[test]
fn pitch_changes_the_note_and_the_length_together() {
    let heard = hear(&project(&player(r#"sound="tone.wav" pitch="2""#)), 0.6);
    assert_near(heard.level(880.0, 0.0..0.5), [0.5; 2]);
    assert_eq!(heard.peak(0.501..0.6), 0.0);
    assert_near(
        hear(&project(&player(r#"sound="tone.wav" pitch="0.25""#)), 0.5).level(110.0, 0.0..0.5),
        [0.5; 2],
    );
}

#[test]
fn a_loop_has_no_seam_at_any_pitch() {
    let heard = hear(&project(&player(r#"sound="tone.wav" loop="true" pitch="1.5""#)), 2.0);
    // A gap or a doubled frame would put the passes out of phase with one another.
    assert_within(0.0001, heard.level(660.0, 0.0..2.0), [0.5; 2]);
    assert!(heard.sharpest_edge() < 0.045);
}

#[test]
fn a_place_in_the_world_sets_level_and_side_by_the_camera() {
    for (place, expected) in [
        (r#"x="1000" y="500""#, [0.5, 0.5]),
        (r#"x="1000" y="1000""#, [0.25, 0.25]),
        (r#"x="1000" y="1000" attenuation="2""#, [0.125, 0.125]),
        (r#"x="1100" y="500""#, [0.3375, 0.45]),
        (r#"x="400" y="500" pan="0.5""#, [0.2, 0.1]),
        (r#"x="1000" y="600" maxDistance="100""#, [0.0, 0.0]),
    ] {
        let nodes = format!(
            r#"<node kind="Camera" x="1000" y="500" zoom="3" rotation="90"/>
            <node kind="AudioPlayer2D" sound="flat.wav" autostart="true" {place}/>"#
        );
        assert_near(
            hear(&project(&nodes).settings(r#"width="800" height="600""#, ""), 0.1).at(0.05),
            expected,
        );
    }
}

#[test]
fn the_project_says_how_far_aside_a_sound_is_in_one_ear_and_one_with_no_place_is_in_both() {
    for (position, expected) in [("vector.create(132, 32)", [0.125, 0.25]), ("nil", [0.5, 0.5])] {
        let code = format!("audio.play('flat.wav', {{ position = {position}, maxDistance = 200 }})");
        assert_near(hear(&scripted("", &code).settings(r#"panDistance="200""#, ""), 0.1).at(0.05), expected);
    }
}

#[test]
fn a_sound_that_comes_within_reach_has_kept_its_time() {
    let far =
        r#"<node kind="AudioPlayer2D" name="Player" x="5000" y="32" sound="rise.wav" autostart="true"/>"#;
    let heard = hear(&scripted(far, "wait(0.5) player.x = 32"), 1.0);
    assert_eq!(heard.peak(0.0..0.45), 0.0);
    assert_near(heard.at(0.75), [0.75; 2]);
    assert!(heard.sharpest_edge() < 0.005);
}

#[test]
fn changes_stops_restarts_and_removals_do_not_click() {
    let code = "wait(0.1) player.volume = 2 wait(0.1) player.pan = 1 wait(0.1) player.bus = 'Other'
        wait(0.1) player:pause() wait(0.1) player:resume() wait(0.1) player:seek(0.2)
        wait(0.1) player:stop() wait(0.1) player:play(0.5) wait(0.1) player:remove()";
    let heard = hear(&scripted(FLAT, code).settings("", r#"<bus name="Other" volume="0.5"/>"#), 1.1);
    assert!(heard.sharpest_edge() < 0.005, "{}", heard.sharpest_edge());
    let expected = [
        [0.5; 2],
        [1.0; 2],
        [0.0, 1.0],
        [0.0, 0.5],
        [0.0; 2],
        [0.0, 0.5],
        [0.0, 0.5],
        [0.0; 2],
        [0.0, 0.5],
        [0.0; 2],
    ];
    for (tenth, expected) in expected.into_iter().enumerate() {
        assert_near(heard.at(tenth as f64 / 10.0 + 0.06), expected);
    }
}

#[test]
fn playing_again_restarts_rather_than_overlaps() {
    let heard = hear(&scripted(RISE, "repeat wait() until game.step == 30 player:play()"), 1.0);
    assert_near(heard.at(0.75), [0.25; 2]);
}

#[test]
fn pause_and_seek_move_what_is_heard_with_the_playhead() {
    let code = "local function at(step) repeat wait() until game.step == step end
        at(15) player:pause() at(30) print(player.playing, player.paused, player.playhead * 60 // 0.999, player.duration)
        player:resume() at(45) player:seek(0.1)";
    let heard = hear(&scripted(RISE, code), 1.0);
    assert_eq!(heard.run.printed(), ["false true 15 1"]);
    [(0.4, 0.0), (0.6, 0.35), (0.85, 0.2)]
        .into_iter()
        .for_each(|(time, value)| assert_near(heard.at(time), [value; 2]));
}

#[test]
fn on_finished_comes_at_the_same_step_whether_or_not_anything_listens() {
    let code = "waitFor(player, 'onFinished') print(game.step, player.playing)
        player.pitch = 2 player:play() waitFor(player, 'onFinished') print(game.step)
        player:play() wait(0.1) player:stop() wait(1) player.loop = true player:play()
        waitFor(player, 'onFinished') print('never')";
    let game = scripted(RISE, code);
    assert_eq!(game.run(240).printed(), ["60 false", "90"]);
    assert_eq!(hear(&game, 4.0).run.printed(), ["60 false", "90"]);
}

#[test]
fn a_loop_that_is_switched_off_ends_with_its_pass() {
    let heard = hear(
        &scripted(FLAT, "wait(1.5) player.loop = false waitFor(player, 'onFinished') print(game.step)"),
        2.2,
    );
    assert_eq!(
        (heard.at(1.99), heard.peak(2.0..2.2), heard.run.printed()),
        ([0.5; 2], 0.0, vec!["120".into()])
    );
}

#[test]
fn sounds_go_on_in_a_paused_or_covered_scene_and_stop_when_it_is_left() {
    let game = project(FLAT)
        .settings("", r#"<scene name="Other" path="scenes/Other.scene.xml"/><global script="Flow"/>"#)
        .scene("Other", "", "")
        .script(
            "Flow",
            "function S:ready() wait(0.1) scene.paused = true wait(0.1) game.pushScene('Other')
            wait(0.1) game.popScene() wait(0.1) game.switchScene('Other') wait(0.2) game.switchScene('Main') end",
        );
    let heard = hear(&game, 0.8);
    assert!(heard.during(0.0..0.38).iter().all(|frame| *frame == [0.5; 2]));
    assert_eq!((heard.peak(0.45..0.58), heard.at(0.7)), (0.0, [0.5; 2]));
}

#[test]
fn sounds_without_a_node_overlap_and_outlast_their_scene() {
    let code = "audio.play('flat.wav', { volume = 0.5, pan = -1 }) audio.play('flat.wav', { bus = 'Half', pitch = 2 })
        audio.play('flat.wav', { position = vector.create(32, 122), maxDistance = 100 }) game.switchScene('Other')";
    let settings = r#"<scene name="Other" path="scenes/Other.scene.xml"/><bus name="Half" volume="0.5"/>"#;
    let heard = hear(&scripted("", code).settings("", settings).scene("Other", "", ""), 1.0);
    assert_near(heard.at(0.25), [0.55, 0.3]);
    assert_near(heard.at(0.75), [0.3, 0.05]);
}

#[test]
fn past_the_limits_the_oldest_one_shots_and_the_quietest_voices_give_way() {
    let code = "audio.play('flat.wav') for _ = 1, 64 do audio.play('flat.wav', { volume = 0.01 }) end";
    assert_near(hear(&scripted("", code), 0.05).at(0.02), [0.32; 2]);

    let crowd =
        r#"<node kind="AudioPlayer" sound="flat.wav" volume="0.001" pan="-1" autostart="true"/>"#.repeat(300);
    let nodes = crowd + &player(r#"sound="flat.wav" pan="1""#);
    assert_within(0.0001, hear(&project(&nodes), 0.05).at(0.02), [127.0 * 0.0005, 0.5]);
}

#[test]
fn rust_plays_sounds_too_and_cannot_poison_the_mix() {
    let run = project("").start();
    {
        let world = &mut *run.game.world_mut();
        let flat = AudioPlayer { sound: "flat.wav".into(), ..AudioPlayer::default() };
        let node = world.add(None, AudioPlayer { pan: 1.0, ..flat.clone() }).unwrap();
        AudioPlayer::play(&mut world.node_mut(node).unwrap(), 0.0);
        audio::play(world, &AudioPlayer { volume: f32::NAN, ..flat.clone() });
        audio::play(world, &AudioPlayer { pan: f32::NAN, pitch: f32::NAN, ..flat });
        audio::edit_bus(world, "Master", |bus| bus.volume = 0.5).unwrap();
    }
    assert_near(Heard::of(run, 0.1).at(0.0), [0.25, 0.5]);
}
