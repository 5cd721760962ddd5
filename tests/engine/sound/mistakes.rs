use playfield::nodes::audio::Sound;
use playfield::prelude::*;

use super::formats::TONES;
use super::{Heard, project, scripted, tone, wav};

const PLAYER: &str = r#"<node kind="AudioPlayer" name="Player" sound="bad.wav" autostart="true"/>"#;

#[test]
fn a_file_that_cannot_be_used_is_reported_once_where_it_is_named() {
    // An extensible header, of 255 channels of which two are named.
    let extension = [22, 0, 32, 0, 3, 0, 0, 0, 3, 0, 0, 0, 0, 0, 16, 0, 128, 0, 0, 170, 0, 56, 155, 113];
    let plain = tone(1.0);
    let crowded =
        [&plain[..16], &[40, 0, 0, 0, 0xfe, 0xff, 255, 0], &plain[24..36], &extension, &plain[36..]].concat();
    let adpcm = [&tone(1.0)[..20], &[0x11, 0], &tone(1.0)[22..]].concat();
    for (bytes, expected) in [
        (vec![], "invalid-file: cannot use \"bad.wav\": the file is empty"),
        (
            b"version https://git-lfs\n".repeat(9),
            "invalid-file: cannot use \"bad.wav\": it is not a WAV, Ogg, MP3 or FLAC file",
        ),
        (tone(1.0)[..30].into(), "invalid-file: cannot use \"bad.wav\": the file is cut off"),
        (wav(8000, 1, 0.0, |_, _| 0.0), "invalid-file: cannot use \"bad.wav\": there is no sound in it"),
        (crowded, "invalid-file: cannot use \"bad.wav\": "),
        (adpcm, "invalid-file: cannot use \"bad.wav\": "),
        (
            wav(1_000_000, 1, 0.001, |_, _| 0.0),
            "limit: cannot use \"bad.wav\": its sample rate is 1000000 Hz",
        ),
        (
            wav(1, 1, 30_000.0, |_, _| 0.0),
            "limit: cannot use \"bad.wav\": it is longer than the limit of 6 hours",
        ),
    ] {
        let problems = project(PLAYER).file("bad.wav", bytes).check();
        assert!(
            problems.len() == 1 && problems[0].starts_with(&format!("Main.scene.xml:2 {expected}")),
            "{problems:?}"
        );
    }
}

#[test]
fn a_game_that_waits_for_a_missing_sound_goes_on() {
    let mut run = scripted(PLAYER, "player.volume = 0.5 waitFor(player, 'onFinished') print('on')").start();
    assert_eq!(run.step(2).printed(), ["on"]);
    assert_eq!(run.problems().len(), 1);
}

#[test]
fn a_file_that_is_cut_off_is_reported_and_plays_as_far_as_it_goes() {
    let (whole, [_, (_, mp3), (_, flac)]) = (tone(440.0), TONES);
    for (name, bytes) in [("cut.wav", &whole[..]), ("cut.mp3", mp3), ("cut.flac", flac)] {
        let game = project(&PLAYER.replace("bad.wav", name)).file(name, &bytes[..bytes.len() * 2 / 3]);
        let heard = Heard::of(game.start(), 1.0);
        assert!(heard.level(440.0, 0.1..0.3)[0] > 0.45 && heard.peak(0.8..1.0) == 0.0, "{name}");
        let problems = game.check();
        let expected = format!("{name}:1 invalid-file: {name:?} is cut off or damaged; playing the 0.");
        assert!(problems.len() == 1 && problems[0].starts_with(&expected), "{problems:?}");
    }
}

#[test]
fn no_damage_to_a_file_makes_it_panic_or_play_for_another_length_than_it_claims() {
    let short = wav(8000, 2, 0.1, |time, _| time);
    for (name, bytes) in TONES.into_iter().chain([("tone.wav", &short[..])]) {
        for at in (0..120).chain((120..bytes.len()).step_by(bytes.len() / 20)) {
            let with = |byte: u8| [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
            for damaged in [with(0), with(0xff), bytes[..at].into()] {
                let mut location = Location::new(MemoryFiles::default().with(name, damaged), name).unwrap();
                if let Ok(sound) = location.load::<Sound>() {
                    let first = sound.frames().saturating_sub(500);
                    assert_eq!(
                        sound.samples(first, true).count() as u64,
                        sound.frames() - first,
                        "{name} at {at}"
                    );
                }
            }
        }
    }
}

#[test]
fn check_finds_unknown_buses_and_sounds_in_scenes_and_scripts() {
    let nodes = r#"<node kind="MusicPlayer" sound="tone.wav" bus="music">
        <layer name="a" sound="tone.wav"/>
        <layer name="a" sound="empty.ogg"/></node>"#;
    let game = scripted(nodes, "audio.play('tones.wav')\naudio.setBusVolume('Effects', 1)")
        .settings("", r#"<bus name="Music"/>"#)
        .file("empty.ogg", "")
        .file("unused.mp3", "");
    assert_eq!(
        game.check(),
        [
            r#"Main.scene.xml:2 unknown-name: the project has no bus "music"; did you mean "Music"?"#,
            r#"Main.scene.xml:3 duplicate: a later layer is named "a" too, and replaces this one"#,
            r#"Main.scene.xml:4 invalid-file: cannot use "empty.ogg": the file is empty"#,
            r#"Main.luau:2 missing-file: there is no file "tones.wav"; did you mean "tone.wav"?"#,
            r#"Main.luau:3 unknown-name: the project has no bus "Effects""#,
            r#"unused.mp3:1 invalid-file: cannot use "unused.mp3": the file is empty"#,
        ]
    );
}

#[test]
fn mistakes_in_buses_are_reported_and_an_unknown_bus_is_master() {
    let buses = format!(
        "<bus volume=\"0.5\"/>\n<bus name=\"Master\"/>\n<bus name=\"Busy\">{}</bus>",
        "<effect/>".repeat(9)
    );
    let game = project(r#"<node kind="AudioPlayer" sound="flat.wav" bus="Gone" autostart="true"/>"#)
        .settings("", &buses);
    let heard = Heard::of(game.start(), 0.1);
    assert_eq!(heard.at(0.05), [0.25; 2]);
    assert_eq!(
        heard.run.problems(),
        [
            r#"project.xml:4 duplicate: there is already a <bus> named "Master"; this one is ignored"#,
            "project.xml:5 bad-value: a bus has at most 8 effects; the rest are ignored",
            r#"Main.scene.xml:2 unknown-name: the project has no bus "Gone""#,
        ]
    );
}

#[test]
fn a_scripts_mistakes_are_reported_at_its_line_with_what_was_meant() {
    let music = r#"<node kind="MusicPlayer" name="Player"><layer name="drums" sound="tone.wav"/></node>"#;
    for (code, expected) in [
        (
            "audio.play('tone.wav', { volum = 1 })",
            r#"audio.play has no setting "volum"; did you mean "volume"?"#,
        ),
        ("audio.play('tone.wav', { loop = true })", "it takes bus, volume, pitch, pan, position"),
        ("audio.play('tone.wav', 0.5)", "settings must be a table of names and values, not 0.5"),
        ("audio.playMusic('tone.wav', { pitch = 0/0 })", "pitch must be a number"),
        ("audio.playMusic('tone' .. '.ogg')", r#"there is no file "tone.ogg""#),
        ("player:fadeLayer('drum', 1)", r#"the music has no layer "drum"; did you mean "drums"?"#),
        ("player.bus = 'Mastr'", r#"the project has no bus "Mastr"; did you mean "Master"?"#),
        (
            "audio.setEffect('Master', 'Reverb', {})",
            r#"the bus "Master" has no effect "Reverb"; it has Echo"#,
        ),
        ("audio.setEffect('Master', 1, { kind = 'Reverb' })", "an effect's kind cannot be changed"),
    ] {
        let mut run = scripted(music, code).settings("", r#"<bus><effect kind="Echo"/></bus>"#).start();
        let problems = run.step(1).problems();
        assert!(
            problems.len() == 1 && problems[0].starts_with("Main.luau:2 ") && problems[0].contains(expected),
            "{problems:?}"
        );
    }
}
