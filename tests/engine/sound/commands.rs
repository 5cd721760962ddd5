use std::fs;

use serde_json::json;

use super::formats::TONES;
use super::project;
use crate::support::playfield;

const MUSIC: &str = r#"<node kind="MusicPlayer" sound="tone.ogg" loop="true" autostart="true" pitch="1.1"/>"#;

fn samples(wav: &[u8]) -> Vec<i16> {
    wav[44..].as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair)).collect()
}

#[test]
fn audio_out_writes_sixteen_bit_stereo_of_the_runs_exact_length() {
    let folder =
        project(r#"<node kind="AudioPlayer" sound="flat.wav" pan="0.5" autostart="true"/>"#).on_disk();
    let output =
        playfield(&folder, &["run", ".", "--headless", "--frames", "90", "--audio-out", "out/run.wav"]);
    assert_eq!((output.status, &*output.stderr), (0, ""));
    let bytes = fs::read(folder.path().join("out/run.wav")).unwrap();
    assert_eq!(bytes[20..36], [1, 0, 2, 0, 0x80, 0xbb, 0, 0, 0, 0xee, 2, 0, 4, 0, 16, 0]);
    assert!(samples(&bytes) == [[8192, 16_384].repeat(48_000), vec![0; 48_000]].concat());
}

#[test]
fn audio_out_gives_the_same_bytes_every_time_and_silence_for_a_silent_game() {
    let record = |nodes| {
        let folder = project(nodes)
            .file("tone.ogg", TONES[0].1)
            .settings("", r#"<bus><effect kind="Reverb"/></bus>"#)
            .on_disk();
        playfield(&folder, &["run", ".", "--headless", "--frames", "90", "--audio-out", "run.wav"]);
        samples(&fs::read(folder.path().join("run.wav")).unwrap())
    };
    let first = record(MUSIC);
    assert!(first == record(MUSIC) && first[140_000..].iter().any(|sample| *sample > 8000));
    assert!(record("") == vec![0; 144_000]);
}

#[test]
fn a_file_that_cannot_be_written_and_a_device_that_is_not_there_are_errors() {
    let folder = project("").on_disk();
    let run = |flags: [&str; 2]| {
        playfield(&folder, &[&["run", ".", "--headless", "--frames", "1"], &flags[..]].concat())
    };
    let output = run(["--audio-out", "project.xml/run.wav"]);
    assert!(output.status == 1 && output.stderr.contains("error[write-failed]"), "{}", output.stderr);
    assert_eq!(run(["--audio-out", "run.mp3"]).status, 2);
    let output = run(["--audio-device", "Gramophone"]);
    assert_eq!(output.status, 1);
    assert!(
        output
            .stderr
            .starts_with("error[no-sound-device]: there is no sound device \"Gramophone\"\n  help: "),
        "{}",
        output.stderr
    );
}

#[test]
fn inspect_gives_a_sounds_facts() {
    let folder = project("").file("tone.flac", TONES[2].1).on_disk();
    let facts: serde_json::Value =
        serde_json::from_str(&playfield(&folder, &["inspect", "tone.flac"]).stdout).unwrap();
    let expected = json!({"format": "FLAC", "sampleRate": 44_100, "channels": 2, "frames": 44_100, "duration": 1.0, "peak": 0.5});
    assert_eq!(facts, expected);
}
