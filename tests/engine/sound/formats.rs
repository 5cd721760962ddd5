use std::f64::consts::TAU;

use super::{Heard, assert_near, assert_within, hear, project, scripted, wav};

/// Each is a second at 44.1 kHz, with 440 Hz on the left and 660 Hz on the right, at 0.5.
pub const TONES: [(&str, &[u8]); 3] = [
    ("tone.ogg", include_bytes!("files/tone.ogg")),
    ("tone.mp3", include_bytes!("files/tone.mp3")),
    ("tone.flac", include_bytes!("files/tone.flac")),
];

fn play(name: &str, bytes: impl AsRef<[u8]>, seconds: f64) -> Heard {
    let nodes = format!(r#"<node kind="AudioPlayer" name="Player" sound="{name}" autostart="true"/>"#);
    hear(&project(&nodes).file(name, bytes), seconds)
}

#[test]
fn compressed_files_have_their_exact_length_and_loop_without_a_gap() {
    for (name, bytes) in TONES {
        for kind in ["AudioPlayer", "MusicPlayer"] {
            let nodes =
                format!(r#"<node kind="{kind}" name="Player" sound="{name}" loop="true" autostart="true"/>"#);
            let heard =
                hear(&project(&nodes).file(name, bytes).settings(r#"audioFrequency="44100""#, ""), 2.0);
            assert_eq!(heard.run.get("Player", "duration"), "1", "{name}");
            assert!(heard.during(0.0..1.0) == heard.during(1.0..2.0), "{name} in a {kind}");
            assert_within(0.02, heard.level(440.0, 0.95..1.05), [0.5, 0.0]);
            assert_within(0.02, heard.level(660.0, 0.95..1.05), [0.0, 0.5]);
        }
    }
}

#[test]
fn a_seek_in_a_stream_lands_on_the_exact_frame() {
    for (name, bytes) in TONES {
        let from = |seconds: f64| {
            let nodes = format!(r#"<node kind="MusicPlayer" name="Player" sound="{name}"/>"#);
            let game = scripted(&nodes, &format!("player:play({seconds})")).file(name, bytes);
            hear(&game.settings(r#"audioFrequency="44100""#, ""), 1.0)
        };
        let (whole, sought) = (from(0.0), from(0.83));
        whole
            .during(0.84..1.0)
            .iter()
            .zip(sought.during(0.01..0.17))
            .for_each(|(a, b)| assert_within(1e-5, *a, *b));
    }
}

#[test]
fn an_mp3_that_does_not_say_its_length_is_measured() {
    // Half a second of a tone and then silence, at a bit rate that varies; encoding added a little.
    let heard = play("untagged.mp3", include_bytes!("files/untagged.mp3"), 0.5);
    let duration: f64 = heard.run.get("Player", "duration").parse().unwrap();
    assert!((2.0..2.1).contains(&duration), "{duration}");
    assert_within(0.02, heard.level(440.0, 0.2..0.4), [0.5; 2]);
}

#[test]
fn any_sample_rate_plays_at_its_true_pitch() {
    for rate in [4000, 11_025, 44_100, 96_000, 192_000] {
        let heard = play("a.wav", wav(rate, 1, 0.2, |time, _| 0.5 * (TAU * 200.0 * time).sin()), 0.25);
        assert_near(heard.level(200.0, 0.05..0.2), [0.5; 2]);
        assert_eq!(heard.peak(0.201..0.25), 0.0);
    }
}

#[test]
fn surround_sound_is_folded_down_to_stereo() {
    let hertz = [200.0, 300.0, 400.0, 60.0, 500.0, 600.0];
    let as_wav = wav(8000, 6, 0.5, |time, channel| 0.1 * (TAU * hertz[usize::from(channel)] * time).sin());
    for heard in [play("a.wav", as_wav, 0.5), play("a.ogg", include_bytes!("files/surround.ogg"), 0.5)] {
        let expected = [[0.1, 0.0], [0.0, 0.1], [0.0707; 2], [0.0; 2], [0.0707, 0.0], [0.0, 0.0707]];
        hertz
            .into_iter()
            .zip(expected)
            .for_each(|(hertz, level)| assert_within(0.01, heard.level(hertz, 0.1..0.4), level));
    }
}

#[test]
fn a_wav_written_to_a_pipe_has_no_sizes_and_plays_whole() {
    for unknown in [0x00, 0xff] {
        let mut bytes = wav(8000, 1, 0.5, |_, _| 0.5);
        [4..8, 40..44].into_iter().for_each(|size| bytes[size].fill(unknown));
        assert_eq!(play("piped.wav", bytes, 0.1).run.get("Player", "duration"), "0.5");
    }
}

#[test]
fn wild_samples_do_not_poison_the_mix() {
    let wild = wav(48_000, 1, 0.1, |time, _| [f64::NAN, f64::INFINITY, -1e38][(time * 30.0) as usize]);
    let nodes = r#"<node kind="AudioPlayer" sound="wild.wav" autostart="true"/>"#;
    let heard = hear(&project(nodes).file("wild.wav", wild).settings("", "<bus><effect/></bus>"), 0.3);
    assert!(heard.frames.as_flattened().iter().all(|sample| sample.abs() <= 1.0));
    assert_eq!(heard.peak(0.2..0.3), 0.0);
}

#[test]
fn the_project_sets_the_outputs_rate_and_channels() {
    let nodes = r#"<node kind="AudioPlayer" sound="tone.wav" pan="1" autostart="true"/>"#;
    let heard = hear(&project(nodes).settings(r#"audioFrequency="22050" audioChannels="1""#, ""), 1.0);
    assert_eq!(heard.frames.len(), 22_050);
    assert_near(heard.level(440.0, 0.0..1.0), [0.25; 2]);
}
