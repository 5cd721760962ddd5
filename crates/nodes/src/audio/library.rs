//! The `audio` table of scripts.

use playfield_document::did_you_mean;
use playfield_schema::{Anything, Field, Props, Text, Value};
use playfield_world::{Bus, BusEffect, Library, Result, World};

use super::stage::Stage;
use super::voice::{Status, Voice};
use super::{AudioPlayer, AudioPlayer2D, MusicPlayer, PlayerState};
use crate::entries::Entries;

pub(super) fn library() -> Library {
    let mut audio = Library::new("audio");
    audio.describe("Sounds and music without a node, and the mix buses.");
    audio
        .function("play", ["sound", "settings"], "Plays a sound once, without a node.", play)
        .takes("settings", "SoundSettings?");
    audio
        .function(
            "playing",
            ["sound"],
            "All that is playing, with or without a node, oldest first; or each playing of one file.",
            playing,
        )
        .gives("{ Playing }");
    add_music(&mut audio);
    add_music_fades(&mut audio);
    add_buses(&mut audio);
    audio
}

fn play(world: &mut World, (sound, settings): (Text, Anything)) -> Result<()> {
    const REFUSED: &[&str] = &["sound", "loop", "autostart"];
    let mut settings = Entries::of_call("audio.play", settings.0)?;
    match settings.take("position") {
        Value::Nil => {
            // With no place to be heard from, how it dies away makes no difference.
            _ = ["maxDistance", "attenuation"].map(|name| settings.take(name));
            super::play(world, &settings.fill(AudioPlayer { sound, ..Default::default() }, REFUSED)?);
        }
        Value::Vector(position) => {
            super::play_at(
                world,
                &settings.fill(AudioPlayer2D { sound, ..Default::default() }, REFUSED)?,
                position,
            );
        }
        other => {
            return Err(format!("audio.play: position must be a vector, not {}", other.described()).into());
        }
    }
    Ok(())
}

fn playing(world: &mut World, (sound,): (Option<Text>,)) -> Result<Value> {
    let project = world.assets.project.clone();
    let describe = |voice: &Voice| {
        let is_wanted =
            voice.status == Status::Playing && sound.as_ref().is_none_or(|path| *path == voice.path);
        let stem = voice.stems.first().filter(|_| is_wanted)?;
        Some(Value::map([
            ("sound", voice.path.clone().into()),
            ("bus", project.buses.get(voice.tuning.bus).map(|bus| bus.name.clone()).into()),
            ("volume", (voice.tuning.volume * voice.fade.gain).into()),
            ("pitch", voice.tuning.pitch.into()),
            ("playhead", stem.at.into()),
        ]))
    };
    Ok(Stage::with(world, |stage| {
        stage.roster.voices().filter_map(|voice| describe(&voice.borrow())).collect()
    }))
}

fn play_music(world: &mut World, (sound, settings): (Text, Anything)) -> Result<()> {
    let settings = Entries::of_call("audio.playMusic", settings.0)?;
    let music = MusicPlayer { sound, looped: true, ..Default::default() };
    super::play_music(world, settings.fill(music, &["sound", "autostart"])?);
    Ok(())
}

fn add_music(audio: &mut Library) {
    fn with_music<R>(world: &mut World, work: impl FnOnce(&mut PlayerState) -> R) -> Result<R> {
        Ok(Stage::with(world, |stage| work(&mut stage.music_state)))
    }
    audio
        .function(
            "playMusic",
            ["sound", "settings"],
            "Plays the game's own music, which outlasts scenes. The same file goes on where it is.",
            play_music,
        )
        .takes("settings", "MusicSettings?");
    audio.function(
        "stopMusic",
        ["seconds"],
        "Stops the game's music, fading out for that long, or else for its `fadeOut`.",
        |world, (seconds,): (Option<f32>,)| {
            super::stop_music(world, seconds);
            Ok(())
        },
    );
    audio.function("pauseMusic", [], "Holds the game's music where it is.", |world, ()| {
        with_music(world, PlayerState::pause)
    });
    audio.function("resumeMusic", [], "Has the game's music go on.", |world, ()| {
        with_music(world, PlayerState::resume)
    });
    audio.function(
        "seekMusic",
        ["seconds"],
        "Moves the playhead of the game's music.",
        |world, (seconds,): (f64,)| with_music(world, |music| music.seek(seconds)),
    );
    audio.function(
        "musicPlayhead",
        [],
        "How far into its file the game's music is, in seconds.",
        |world, ()| with_music(world, |music| music.playhead()),
    );
    audio.function(
        "music",
        [],
        "The file of the game's music while it is playing or paused; else nil.",
        |world, ()| {
            Ok(Stage::with(world, |stage| {
                Some(stage.music.sound.clone()).filter(|path| stage.music_state.holds(path))
            }))
        },
    );
}

fn add_music_fades(audio: &mut Library) {
    audio.function(
        "fadeMusic",
        ["volume", "seconds"],
        "Takes the game's music, layers and all, to a share of its volume over that long, or else at once.",
        |world, (volume, seconds): (f32, Option<f32>)| {
            Stage::with(world, |stage| stage.music_state.fade(volume, seconds.unwrap_or(0.0)));
            Ok(())
        },
    );
    audio.function(
        "musicLayerVolume",
        ["name"],
        "The volume of a layer of the game's music at this moment; nil if it has no such layer.",
        |world, (name,): (Text,)| {
            Ok(Stage::with(world, |stage| stage.music.layer_volume(&stage.music_state, &name).ok()))
        },
    );
    audio.function(
        "fadeMusicLayer",
        ["name", "volume", "seconds"],
        "Takes a layer of the game's music to a volume over that long, or else at once.",
        |world, (name, volume, seconds): (Text, f32, Option<f32>)| {
            Stage::with(world, |stage| {
                stage.music.fade_layer(&mut stage.music_state, &name, volume, seconds.unwrap_or(0.0))
            })
        },
    );
}

fn add_buses(audio: &mut Library) {
    audio.function("buses", [], "The names of the buses, Master first.", |world, ()| {
        Ok(world.assets.project.buses.iter().map(|bus| bus.name.clone()).collect::<Vec<_>>())
    });
    add_setting(
        audio,
        ["busVolume", "setBusVolume", "volume"],
        ["A bus's volume.", "Sets a bus's volume."],
        |bus| bus.volume,
        |bus, volume| bus.volume = volume.max(0.0),
    );
    add_setting(
        audio,
        ["busPan", "setBusPan", "pan"],
        ["A bus's balance.", "Sets a bus's balance."],
        |bus| bus.pan,
        |bus, pan| bus.pan = pan.clamp(-1.0, 1.0),
    );
    add_setting(
        audio,
        ["busMuted", "setBusMuted", "muted"],
        ["Whether a bus is muted.", "Mutes a bus, or unmutes it."],
        |bus| bus.mute,
        |bus, mute| bus.mute = mute,
    );
    audio
        .function(
            "effect",
            ["bus", "effect"],
            "The settings of a bus's effect, which is named by its kind or by its place from 1.",
            |world, (bus, which): (Text, Anything)| {
                let bus = super::bus(world, &bus)?;
                let effect = &bus.effects[find_effect(&bus, &which.0)?];
                let settings = BusEffect::schema().props.iter().enumerate();
                Ok(Value::Map(settings.map(|(index, prop)| (prop.name.clone(), effect.get(index))).collect()))
            },
        )
        .takes("effect", "string | number")
        .gives("{ [string]: any }");
    audio
        .function(
            "setEffect",
            ["bus", "effect", "settings"],
            "Changes some settings of a bus's effect.",
            |world, (bus, which, settings): (Text, Anything, Anything)| {
                let mut settings = Entries::of_call("audio.setEffect", settings.0)?;
                super::edit_bus(world, &bus, |bus| -> Result<()> {
                    let index = find_effect(bus, &which.0)?;
                    // What `audio.effect` gave can be handed back.
                    if ![Value::Nil, bus.effects[index].kind.to_value()].contains(&settings.take("kind")) {
                        return Err("audio.setEffect: an effect's kind cannot be changed".into());
                    }
                    bus.effects[index] = settings.fill(bus.effects[index], &["kind"])?;
                    Ok(())
                })?
            },
        )
        .takes("effect", "string | number")
        .takes("settings", "{ [string]: any }");
}

/// A bus that the project lacks is warned of, and reads as a plain one, so that a slider can go on.
fn add_setting<T: Field + 'static>(
    audio: &mut Library,
    [getter, setter, parameter]: [&'static str; 3],
    [get_doc, set_doc]: [&'static str; 2],
    get: fn(&Bus) -> T,
    set: fn(&mut Bus, T),
) {
    audio.function(getter, ["bus"], get_doc, move |world, (name,): (Text,)| {
        world.report.ok(world.assets.project.expect_bus(&name));
        Ok(get(&super::bus(world, &name).unwrap_or_default()))
    });
    audio.function(setter, ["bus", parameter], set_doc, move |world, (name, value): (Text, T)| {
        world.report.ok(world.assets.project.expect_bus(&name));
        _ = super::edit_bus(world, &name, |bus| set(bus, value));
        Ok(())
    });
}

fn find_effect(bus: &Bus, which: &Value) -> Result<usize> {
    let kinds = || bus.effects.iter().map(|effect| effect.kind.to_value());
    let found = kinds()
        .zip(1..)
        .position(|(kind, place): (_, u32)| kind == *which || which.as_number() == Some(place.into()));
    Ok(found.ok_or_else(|| {
        let kinds: Vec<_> = kinds().map(|kind| kind.to_string()).collect();
        let hint = match did_you_mean(&which.to_string(), &kinds) {
            _ if kinds.is_empty() => "; give it an <effect> in project.xml".into(),
            hint if hint.is_empty() => format!("; it has {}", kinds.join(", ")),
            hint => hint,
        };
        format!("the bus {:?} has no effect {}{hint}", bus.name, which.described())
    })?)
}
