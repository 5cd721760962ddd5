use super::{assert_near, assert_within, hear, project, scripted, tone, wav};
use crate::support::Project;

fn music(attributes: &str, layers: &str) -> String {
    format!(
        r#"<node kind="MusicPlayer" name="Player" loop="true" autostart="true" {attributes}>{layers}</node>"#
    )
}

const AT: &str = "local function at(step) repeat wait() until game.step == step end";

#[test]
fn music_fades_in_and_out_in_straight_lines() {
    let nodes = music(r#"sound="flat.wav" fadeIn="0.5" fadeOut="0.4""#, "");
    let heard = hear(&scripted(&nodes, &format!("{AT} at(60) player:stop() print(player.playing)")), 1.5);
    for (time, value) in [(0.0, 0.0), (0.11, 0.11), (0.25, 0.25), (0.7, 0.5), (1.1, 0.375), (1.31, 0.1125)] {
        assert_within(0.0001, heard.at(time), [value; 2]);
    }
    assert_eq!((heard.peak(1.4..1.5), heard.run.printed()), (0.0, vec!["false".into()]));
}

#[test]
fn layers_stay_on_the_same_sample_through_pitch_loops_pauses_and_seeks() {
    // The layer is the music upside down, so they cancel only while they are exactly in step.
    let inverse = wav(48_000, 1, 1.0, |time, _| -0.5 * (std::f64::consts::TAU * 440.0 * time).sin());
    let nodes =
        music(r#"sound="tone.wav" pitch="1.3""#, r#"<layer name="inverse" sound="inverse.wav" volume="0"/>"#);
    let code = "wait(0.9) player:fadeLayer('inverse', 1) wait(0.3) player:pause() wait(0.1) player:resume()
        wait(0.1) player:seek(0.77) wait(0.1) player.pitch = 0.9";
    let heard = hear(&scripted(&nodes, code).file("inverse.wav", inverse), 2.5);
    assert_near(heard.level(572.0, 0.0..0.5), [0.5; 2]);
    assert!(heard.peak(0.95..2.5) < 1e-6);
    assert_eq!(heard.run.get("Player", "playing"), "true");
}

#[test]
fn a_layer_fades_in_a_straight_line_and_keeps_its_volume_for_the_next_play() {
    let nodes = music(r#"volume="0.5""#, r#"<layer name="pad" sound="flat.wav" volume="0.2"/>"#);
    let code = format!(
        "{AT} at(6) player:fadeLayer('pad', 1, 0.8) at(30) player.volume = 0.5
        print(math.round(player:layerVolume('pad') * 100)) at(60) player:play()"
    );
    let heard = hear(&scripted(&nodes, &code), 1.2);
    [(0.05, 0.05), (0.5, 0.15), (0.7, 0.2), (1.1, 0.25)]
        .into_iter()
        .for_each(|(time, value)| assert_near(heard.at(time), [value; 2]));
    assert_eq!(heard.run.printed(), ["60"]);
}

#[test]
fn each_layer_loops_at_its_own_length_and_rate() {
    let nodes = music(r#"sound="click.wav""#, r#"<layer sound="short.wav"/>"#);
    let heard = hear(&project(&nodes).file("short.wav", wav(22_050, 1, 0.4, |time, _| time)), 1.2);
    assert_near(heard.at(0.9), [0.1; 2]);
    assert_near(heard.at(1.0), [0.7; 2]);
}

#[test]
fn a_crossfade_takes_the_layers_out_with_the_old_music() {
    let nodes = music(r#"sound="tone.wav""#, r#"<layer name="high" sound="high.wav"/>"#);
    let code =
        format!("{AT} at(30) player:crossfade('low.wav', 1) wait(1.1) player:play() print(player.sound)");
    let heard =
        hear(&scripted(&nodes, &code).file("high.wav", tone(1000.0)).file("low.wav", tone(200.0)), 2.0);
    for (seconds, old, new) in [(0.0..0.5, 0.5, 0.0), (0.7..0.8, 0.375, 0.125), (1.7..2.0, 0.0, 0.5)] {
        for (hertz, level) in [(440.0, old), (1000.0, old), (200.0, new)] {
            assert_near(heard.level(hertz, seconds.clone()), [level; 2]);
        }
    }
    assert_eq!(heard.run.printed(), ["low.wav"]);
}

fn with_global(code: &str) -> Project {
    project("")
        .settings("", r#"<global script="Music"/>"#)
        .script("Music", &format!("function S:ready() {AT} {code} end"))
}

#[test]
fn the_games_own_music_outlasts_scenes_and_is_not_restarted_by_asking_again() {
    let code = "audio.playMusic('rise.wav') at(10) game.switchScene('Main') at(20) audio.playMusic('rise.wav', { volume = 0.5 })
        at(75) print(audio.music(), math.round(audio.musicPlayhead() * 60)) audio.pauseMusic()
        at(90) audio.seekMusic(0.5) audio.resumeMusic() at(105) audio.stopMusic() print(audio.music())";
    let heard = hear(&with_global(code), 2.0);
    for (time, value) in
        [(0.01, 0.01), (0.3, 0.3), (0.8, 0.4), (1.2, 0.1), (1.4, 0.0), (1.6, 0.3), (1.8, 0.0)]
    {
        assert_near(heard.at(time), [value; 2]);
    }
    assert_eq!(heard.run.printed(), ["rise.wav 15", "nil"]);
}

#[test]
fn the_games_own_music_has_layers_and_crossfades_to_the_next() {
    let code = "audio.playMusic('flat.wav', { pan = -1, layers = { { name = 'more', sound = 'flat.wav', volume = 0 } } })
        at(6) audio.fadeMusicLayer('more', 0.5, 0.1)
        at(30) audio.playMusic('same.wav', { pan = 1, fadeIn = 0.5, fadeOut = 0.2 }) at(66) audio.stopMusic()";
    let heard = hear(&with_global(code).file("same.wav", wav(8000, 1, 1.0, |_, _| 0.5)), 1.4);
    for (time, frame) in
        [(0.05, [0.5, 0.0]), (0.3, [0.75, 0.0]), (0.75, [0.375, 0.25]), (1.2, [0.0, 0.25]), (1.35, [0.0; 2])]
    {
        assert_near(heard.at(time), frame);
    }
}

#[test]
fn the_games_own_music_is_turned_down_with_its_layers_and_up_again() {
    let code = "audio.playMusic('flat.wav', { layers = { { name = 'more', sound = 'flat.wav', volume = 0.5 } } })
        at(6) audio.fadeMusic(0.2, 0.2) at(30) print(audio.musicLayerVolume('more'), audio.musicLayerVolume('less'))
        audio.fadeMusic(1)";
    let heard = hear(&with_global(code), 0.7);
    for (time, value) in [(0.05, 0.75), (0.2, 0.45), (0.4, 0.15), (0.6, 0.75)] {
        assert_near(heard.at(time), [value; 2]);
    }
    assert_eq!(heard.run.printed(), ["0.5 nil"]);
}
