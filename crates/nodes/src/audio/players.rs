//! AudioPlayer and AudioPlayer2D, and what MusicPlayer shares with them.

use std::f32::consts::TAU;

use glam::Vec2;
use playfield_schema::{Color, Props, Text};
use playfield_world::{Category, Declaration, Gizmos, Kind, NodeMut};

use super::stage::Stage;
use super::state::Setup;
use super::voice::Reach;
use super::{PlayerState, Sound};

const GIZMO_COLOR: Color = Color::hex(0xffd27a);

/// Declares a kind with the properties that every player has, before its own.
macro_rules! player {
    ($(#[$about:meta])* $name:ident { $($own:tt)* }) => {
        $(#[$about])*
        #[derive(Props, Clone, Debug)]
        pub struct $name {
            /// A WAV, Ogg Vorbis, MP3 or FLAC file. A change is heard when it next plays.
            #[prop(asset = Sound)]
            pub sound: Text,
            /// The bus that it plays through; empty for the project's `soundBus` or `musicBus`.
            pub bus: Text,
            /// Its gain; 1 leaves the sound as it is.
            #[prop(default = 1.0, min = 0.0)]
            pub volume: f32,
            /// Its speed and pitch together; 2 is twice as fast, and an octave higher.
            #[prop(default = 1.0, min = 0.01, max = 100.0)]
            pub pitch: f32,
            /// Its balance, from -1 for left to 1 for right.
            #[prop(min = -1.0, max = 1.0)]
            pub pan: f32,
            /// It starts again at its end, without a gap.
            #[prop(name = "loop")]
            pub looped: bool,
            /// It plays when the node first updates.
            pub autostart: bool,
            $($own)*
        }

        impl $name {
            fn plain_setup(&self) -> Setup<'_> {
                let Self { ref sound, ref bus, volume, pitch, pan, looped, autostart, .. } = *self;
                let (reach, is_music, fade_in, fade_out, layers) = Default::default();
                Setup { sound, bus, volume, pitch, pan, looped, autostart, reach, is_music, fade_in, fade_out, layers }
            }
        }
    };
}
pub(super) use player;

player! {
    /// Plays a sound. If it is playing already, it starts again.
    AudioPlayer {}
}

player! {
    /// Plays a sound from a place in the world: to one side, and quieter with distance from the camera.
    AudioPlayer2D {
        /// The distance, in the world's pixels, from which it is silent.
        #[prop(default = 1000.0, min = 1.0)]
        pub max_distance: f32,
        /// How it dies away: 1 is evenly, and more is sooner.
        #[prop(default = 1.0, min = 0.01)]
        pub attenuation: f32,
    }
}

/// A kind of node that plays sound. Pausing and seeking are done to its [`PlayerState`].
pub trait SoundPlayer: Kind<State = PlayerState> {
    #[doc(hidden)]
    fn setup(&self) -> Setup<'_>;

    /// Plays it from this many seconds in, starting again if it is playing.
    fn play(node: &mut NodeMut<'_, Self>, from: f64) {
        play(node, from, node.props.setup().fade_in);
    }

    /// Stops it, with its fade if it has one.
    fn stop(node: &mut NodeMut<'_, Self>) {
        node.state.stop(node.props.setup().fade_out);
    }
}

pub(super) fn play<K: SoundPlayer>(node: &mut NodeMut<'_, K>, from: f64, fade_in: f32) {
    let context = &mut node.context;
    let mut voice =
        Setup { fade_in, ..node.props.setup() }.voice(Some(context.node), context.assets, context.report);
    voice.seek(from);
    node.state.start(voice, &mut Stage::of(context.systems, &context.assets.project).borrow_mut().roster);
}

pub(super) fn declare<K: SoundPlayer>(kind: &mut Declaration<'_, K>) {
    kind.category(Category::Sound);
    kind.family("SoundPlayer");
    kind.event("onFinished", "Its sound has played to the end. Not sent for a stop, or while it loops.");
    kind.read_only("playing", "It is playing: not stopped, paused or finished.", |_, state| {
        state.is_playing()
    });
    kind.read_only("paused", "It is waiting to be resumed.", |_, state| state.is_paused());
    kind.read_only("playhead", "How far into its sound it is, in seconds.", |_, state| state.playhead());
    kind.read_only("duration", "The length of its sound in seconds.", |_, state| state.duration());
    kind.method(
        "play",
        ["from"],
        "Plays from the start, or from that many seconds in.",
        |node, (from,): (Option<f64>,)| {
            K::play(node, from.unwrap_or(0.0));
            Ok(())
        },
    );
    kind.method(
        "stop",
        ["seconds"],
        "Stops, fading out for that long, or else for its `fadeOut`.",
        |node, (seconds,): (Option<f32>,)| {
            node.state.stop(seconds.unwrap_or(node.props.setup().fade_out));
            Ok(())
        },
    );
    kind.method("pause", [], "Holds it where it is.", |node, ()| {
        node.state.pause();
        Ok(())
    });
    kind.method("resume", [], "Goes on from where it was paused.", |node, ()| {
        node.state.resume();
        Ok(())
    });
    kind.method(
        "seek",
        ["seconds"],
        "Moves its playhead, if it is playing or paused.",
        |node, (seconds,): (f64,)| {
            node.state.seek(seconds);
            Ok(())
        },
    );
    kind.each_step(|node, _| {
        if !std::mem::replace(&mut node.state.has_begun, true) && node.props.setup().autostart {
            K::play(node, 0.0);
        }
        if node.state.take_finished() {
            node.context.emit("onFinished", ());
        }
    });
}

pub(super) fn prepare<K: SoundPlayer>(node: &mut NodeMut<'_, K>) {
    let (setup, state, context) = (node.props.setup(), &mut *node.state, &mut node.context);
    let [sound, bus] = std::mem::replace(&mut state.checked, [setup.sound.clone(), setup.bus.clone()]);
    let is_reloading = context.is_reloading();
    if sound != *setup.sound || is_reloading {
        let loaded = (!setup.sound.is_empty()).then(|| context.load::<Sound>("sound", setup.sound));
        state.duration = loaded.flatten().map_or(0.0, |sound| sound.duration());
        // A device takes a moment to open, and should be ready by the time this plays.
        Stage::of(context.systems, &context.assets.project).borrow_mut().roster.expects_sound = true;
    }
    if (bus != *setup.bus || is_reloading)
        && let Err(problem) = context.assets.project.expect_bus(setup.bus)
    {
        context.report_at("bus", problem);
    }
    state.retune(setup.tuning(&context.assets.project, Some(context.node)));
    // An edit has named another sound, or a loop's file was missing until now.
    let is_silent_loop = setup.looped && state.has_lost_sound();
    if is_reloading && state.is_playing() && state.duration > 0.0 && (sound != *setup.sound || is_silent_loop)
    {
        K::play(node, 0.0);
    }
}

/// A small loudspeaker.
pub(super) fn draw_speaker(gizmos: &mut Gizmos<'_>) {
    let outline = [(-8.0, -4.0), (-2.0, -4.0), (6.0, -10.0), (6.0, 10.0), (-2.0, 4.0), (-8.0, 4.0)];
    gizmos.ring(&outline.map(Vec2::from), GIZMO_COLOR);
}

impl SoundPlayer for AudioPlayer {
    fn setup(&self) -> Setup<'_> {
        self.plain_setup()
    }
}

impl Kind for AudioPlayer {
    type State = PlayerState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        declare(kind);
    }

    fn prepare(node: &mut NodeMut<'_, Self>) {
        prepare(node);
    }

    fn gizmo(&self, _: &PlayerState, gizmos: &mut Gizmos<'_>) {
        draw_speaker(gizmos);
    }
}

impl SoundPlayer for AudioPlayer2D {
    fn setup(&self) -> Setup<'_> {
        let reach = Reach { max_distance: self.max_distance, attenuation: self.attenuation };
        Setup { reach: Some(reach), ..self.plain_setup() }
    }
}

impl Kind for AudioPlayer2D {
    type State = PlayerState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        declare(kind);
    }

    fn prepare(node: &mut NodeMut<'_, Self>) {
        prepare(node);
    }

    fn gizmo(&self, _: &PlayerState, gizmos: &mut Gizmos<'_>) {
        const SIDES: usize = 64;
        draw_speaker(gizmos);
        // The distance is the world's, however the node is scaled.
        if let Some(to_own) = gizmos.to_world().matrix2.try_inverse() {
            let corner =
                |index| to_own * Vec2::from_angle(index as f32 * TAU / SIDES as f32) * self.max_distance;
            gizmos.ring(&std::array::from_fn::<_, SIDES, _>(corner), GIZMO_COLOR);
        }
    }
}
