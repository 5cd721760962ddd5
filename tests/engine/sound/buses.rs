use std::f64::consts::TAU;

use super::{Heard, RATE, assert_near, assert_within, hear, scripted, tone};
use crate::support::Project;

/// A sound on the bus Fx, with a script.
fn through(sound: &str, buses: &str, code: &str) -> Project {
    let looped = sound != "click.wav";
    let nodes = format!(
        r#"<node kind="AudioPlayer" name="Player" sound="{sound}" bus="Fx" loop="{looped}" autostart="true"/>"#
    );
    scripted(&nodes, code).settings("", buses)
}

fn with_effect(sound: &str, effect: &str) -> Project {
    through(sound, &format!(r#"<bus name="Fx"><effect {effect}/></bus>"#), "")
}

#[test]
fn a_bus_and_master_each_add_their_volume_and_pan() {
    let buses = r#"<bus name="Fx" volume="0.8" pan="0.5"/><bus name="Master" volume="0.5" pan="-0.25"/>"#;
    assert_near(hear(&through("flat.wav", buses, ""), 0.1).at(0.0), [0.1, 0.15]);
    assert_eq!(hear(&through("flat.wav", r#"<bus name="Fx" mute="true"/>"#, ""), 0.1).peak(0.0..0.1), 0.0);
}

#[test]
fn scripts_read_and_change_buses_without_clicks() {
    let code = "print(table.concat(audio.buses(), ' '), audio.busVolume('Fx'))
        wait(0.1) audio.setBusVolume('Fx', 2) wait(0.1) audio.setBusPan('Master', -7) wait(0.1) audio.setBusMuted('Fx', true)
        print(audio.busVolume('Fx'), audio.busPan('Master'), audio.busMuted('Fx'))";
    let heard = hear(&through("flat.wav", r#"<bus name="Fx" volume="0.5"/>"#, code), 0.4);
    for (time, frame) in [(0.05, [0.25; 2]), (0.15, [1.0; 2]), (0.25, [1.0, 0.0]), (0.35, [0.0; 2])] {
        assert_near(heard.at(time), frame);
    }
    assert!(heard.sharpest_edge() < 0.002);
    assert_eq!(heard.run.printed(), ["Master Fx 0.5", "2 -1 true"]);
}

#[test]
fn filters_have_the_cookbooks_response() {
    for (kind, cutoff, q) in [("LowPass", 1000.0, 0.707), ("LowPass", 6000.0, 4.0), ("HighPass", 1000.0, 0.5)]
    {
        for hertz in [250.0, 1000.0, 4000.0, 12_000.0] {
            let warped = |hertz: f64| (TAU / 2.0 * hertz / f64::from(RATE)).tan();
            let ratio = warped(hertz) / warped(cutoff);
            let gain = if kind == "LowPass" { 1.0 } else { ratio * ratio }
                / f64::hypot(1.0 - ratio * ratio, ratio / q);
            let effect = format!(r#"kind="{kind}" cutoff="{cutoff}" resonance="{q}""#);
            let heard = hear(&with_effect("probe.wav", &effect).file("probe.wav", tone(hertz)), 0.2);
            assert_within(0.0002, heard.level(hertz, 0.1..0.2), [0.5 * gain as f32; 2]);
        }
    }
}

/// Each frame that is not silent on a side, with its value.
fn pulses(heard: &Heard, side: usize) -> Vec<(usize, f32)> {
    heard.frames.iter().map(|frame| frame[side]).enumerate().filter(|(_, value)| *value != 0.0).collect()
}

#[test]
fn an_echo_keeps_the_sound_and_repeats_it_ever_more_quietly() {
    let heard = hear(&with_effect("click.wav", r#"kind="Echo" delay="0.1" feedback="0.25" mix="0.5""#), 0.35);
    assert_eq!(pulses(&heard, 0), [(0, 0.5), (4800, 0.25), (9600, 0.0625), (14_400, 0.015625)]);
    let bypassed = hear(&with_effect("click.wav", r#"kind="Echo" delay="0.1" bypass="true""#), 0.35);
    assert_eq!(pulses(&bypassed, 0), [(0, 0.5)]);
}

#[test]
fn a_reverb_answers_at_its_combs_lengths_and_rings_longer_in_a_larger_room() {
    let room = |settings: &str| {
        hear(&with_effect("click.wav", &format!(r#"kind="Reverb" mix="0.5" {settings}"#)), 1.0)
    };
    let heard = room("");
    for (side, first) in [(0, 1116 * 48_000 / 44_100), (1, 1139 * 48_000 / 44_100)] {
        let [dry, wet] = pulses(&heard, side)[..2] else { panic!() };
        assert_eq!((dry, wet.0), ((0, 0.25), first));
        assert!((wet.1 - 0.5 * 0.015 * 3.0 * 0.5).abs() < 1e-6);
    }
    assert!(room(r#"roomSize="1""#).peak(0.8..1.0) > heard.peak(0.8..1.0) * 10.0);
    assert!(room(r#"damping="0""#).peak(0.3..0.5) > room(r#"damping="1""#).peak(0.3..0.5) * 1.5);

    let one_side = through("click.wav", r#"<bus name="Fx" pan="-1"><effect kind="Reverb"/></bus>"#, "");
    assert_eq!(pulses(&hear(&one_side, 0.2), 1), []);
}

#[test]
fn a_tail_outlasts_its_buss_mute_and_not_masters() {
    let echo = r#"<effect kind="Echo" delay="0.2" mix="1"/>"#;
    let on_bus = through(
        "click.wav",
        &format!(r#"<bus name="Fx">{echo}</bus>"#),
        "wait(0.1) audio.setBusMuted('Fx', true)",
    );
    assert_eq!(hear(&on_bus, 0.3).at(0.2), [0.5; 2]);
    let on_master = format!(r#"<bus name="Fx"/><bus>{echo}</bus>"#);
    assert_eq!(hear(&through("click.wav", &on_master, ""), 0.3).at(0.2), [0.5; 2]);
    let muted = through("click.wav", &on_master, "wait(0.1) audio.setBusMuted('Master', true)");
    assert_eq!(hear(&muted, 0.3).at(0.2), [0.0; 2]);
}

#[test]
fn scripts_change_and_bypass_effects_without_clicks() {
    let buses = r#"<bus name="Fx"><effect kind="HighPass" cutoff="440" resonance="1"/>
        <effect kind="Echo" delay="0.05" feedback="0" mix="0.5" bypass="true"/></bus>"#;
    let code = "wait(0.2) audio.setEffect('Fx', 1, { cutoff = 1e9 }) local now = audio.effect('Fx', 'HighPass')
        print(now.kind, now.cutoff) wait(0.2) now.bypass = true audio.setEffect('Fx', 1, now)
        wait(0.2) audio.setEffect('Fx', 'Echo', { bypass = false }) wait(0.3) audio.setEffect('Fx', 2, { delay = 0.0125 })";
    let heard = hear(&through("tone.wav", buses, code), 1.1);
    for (start, level) in [(0.1, 0.5), (0.3, 0.0), (0.5, 0.5), (0.8, 0.75), (1.0, 0.25)] {
        assert_near(heard.level(440.0, start..start + 0.05), [level; 2]);
    }
    assert!(heard.sharpest_edge() < 0.05, "{}", heard.sharpest_edge());
    assert_eq!(heard.run.printed(), ["HighPass 20000"]);
}

#[test]
fn what_names_no_bus_goes_through_the_projects_own_for_sounds_or_music() {
    let nodes = r#"<node kind="AudioPlayer" sound="tone.wav" autostart="true"/>"#;
    let code = "wait() wait() audio.play('flat.wav') audio.play('rise.wav', { bus = 'Master' }) audio.playMusic('flat.wav')
        for _, it in audio.playing() do print(it.sound, it.bus) end print(#audio.playing('flat.wav'))";
    let game = |names| scripted(nodes, code).settings(names, r#"<bus name="Fx"/><bus name="Tunes"/>"#);
    assert_eq!(
        game(r#"soundBus="Fx" musicBus="Tunes""#).run(4).printed(),
        ["tone.wav Fx", "flat.wav Fx", "rise.wav Master", "flat.wav Tunes", "2"]
    );
    assert_eq!(
        game(r#"musicBus="Tune""#).check(),
        [r#"project.xml:1 unknown-name: the project has no bus "Tune"; did you mean "Tunes"?"#]
    );
}
