//! Saving sounds and buses while they play.

use super::*;
use crate::reload::Live;

/// The left side's last sample, after some steps.
fn level_after(steps: u32, live: &mut Live, mixdown: &mut Mixdown) -> f32 {
    let last = (0..steps).map(|_| *mixdown.follow(&live.step(1).game.world()).iter().nth_back(1).unwrap());
    (last.reduce(|_, later| later).unwrap() * 100.0).round() / 100.0
}

#[test]
fn a_sound_that_is_playing_goes_on_in_its_new_file() {
    let mut live =
        project(r#"<node kind="AudioPlayer" name="Player" sound="flat.wav" loop="true" autostart="true"/>"#)
            .live();
    let mixdown = &mut Mixdown::new(&live.game.world().assets.project);
    assert_eq!(level_after(14, &mut live, mixdown), 0.5);
    live.save("flat.wav", wav(RATE, 1, 2.0, |time, _| -time));
    assert_eq!((level_after(9, &mut live, mixdown), live.get("Player", "duration")), (-0.4, "2".into()));
    live.edit_scene("flat", "rise");
    assert_eq!(level_after(12, &mut live, mixdown), 0.2);
    live.assert_sound();
}

#[test]
fn buses_can_be_changed_added_and_removed_under_a_sound() {
    let (music, other) = (r#"<bus name="Music" volume="0.5"/>"#, r#"<bus name="Other" mute="true"/>"#);
    let player = r#"<node kind="AudioPlayer" sound="flat.wav" bus="Music" loop="true" autostart="true"/>"#;
    let mut live = project(player).settings("", music).live();
    let mixdown = &mut Mixdown::new(&live.game.world().assets.project);
    assert_eq!(level_after(6, &mut live, mixdown), 0.25);
    assert_eq!(level_after(6, live.edit("project.xml", music, &format!("{other}{music}")), mixdown), 0.25);
    assert_eq!(level_after(6, live.edit("project.xml", "0.5", "0.2"), mixdown), 0.1);
    assert_eq!(level_after(6, live.edit("project.xml", &music.replace("0.5", "0.2"), ""), mixdown), 0.5);
    assert_eq!(live.problems().len(), 1);
}
