//! MusicPlayer and its layers.

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{Props, Text};
use playfield_world::{Declaration, Gizmos, Kind, NodeMut, Result};

use super::players::{self, player};
use super::state::Setup;
use super::{PlayerState, Sound, SoundPlayer};

/// The most layers that one piece of music has.
pub const MAX_LAYERS: usize = 16;

player! {
    /// Streams music, with fades, and layers that play in step with it.
    MusicPlayer {
        /// The seconds over which it comes in, each time it plays.
        #[prop(min = 0.0)]
        pub fade_in: f32,
        /// The seconds over which it goes, when it is told to stop.
        #[prop(min = 0.0)]
        pub fade_out: f32,
        /// Each is another file that plays in step with it.
        #[prop(element = "layer")]
        pub layers: Vec<MusicLayer>,
    }
}

/// A file that plays in step with a [`MusicPlayer`]'s own, at a volume of its own.
#[derive(Props, Clone, Debug)]
pub struct MusicLayer {
    /// What scripts call it.
    pub name: Text,
    /// Its file.
    #[prop(asset = Sound)]
    pub sound: Text,
    /// Its gain, on top of the player's. At 0 it still keeps in step.
    #[prop(default = 1.0, min = 0.0)]
    pub volume: f32,
}

impl MusicPlayer {
    /// Fades its music out, layers and all, while another file fades in and becomes its `sound`.
    pub fn crossfade(node: &mut NodeMut<'_, Self>, sound: &str, seconds: f32) {
        node.state.stop(seconds);
        node.props.sound = sound.into();
        node.props.layers.clear();
        Self::prepare(node);
        players::play(node, 0.0, seconds);
    }

    /// Takes a layer to a volume over some seconds. It has that volume when it next plays, too.
    pub fn fade_layer(
        &mut self,
        state: &mut PlayerState,
        name: &str,
        volume: f32,
        seconds: f32,
    ) -> Result<()> {
        let index = self.layer(name)?;
        // By way of where it is now, so that a fade already bound for this volume takes the new time.
        self.layers[index].volume = self.layer_volume(state, name)?;
        state.follow_layers(&self.layers, 0.0);
        self.layers[index].volume = volume.max(0.0);
        state.follow_layers(&self.layers, seconds);
        Ok(())
    }

    /// A layer's volume at this moment.
    pub fn layer_volume(&self, state: &PlayerState, name: &str) -> Result<f32> {
        let index = self.layer(name)?;
        Ok(state.layer_level(index).unwrap_or(self.layers[index].volume))
    }

    fn layer(&self, name: &str) -> Result<usize> {
        let found = self.setup().live_layers().find(|(_, layer)| layer.name == name).map(|(index, _)| index);
        let names = self.layers.iter().map(|layer| &layer.name);
        Ok(found.ok_or_else(|| format!("the music has no layer {name:?}{}", did_you_mean(name, names)))?)
    }

    /// What is wrong with a layer, and with which of its attributes. `load` gives a sound.
    pub(super) fn check_layer(
        &self,
        index: usize,
        mut load: impl FnMut(&str) -> Result<std::rc::Rc<Sound>, Diagnostic>,
    ) -> Result<(), (&'static str, Diagnostic)> {
        let MusicLayer { name, sound, .. } = &self.layers[index];
        if index >= MAX_LAYERS {
            let message = format!("there are more than the limit of {MAX_LAYERS} layers");
            Err(("", Diagnostic::new(Code::Limit, message)))
        } else if self.setup().live_layers().all(|(live, _)| live != index) {
            let message = format!("a later layer is named {name:?} too, and replaces this one");
            Err(("name", Diagnostic::new(Code::Duplicate, message)))
        } else if sound.is_empty() {
            Ok(())
        } else {
            load(sound).map(drop).map_err(|problem| ("sound", problem))
        }
    }

    /// The layers worth checking: of those past the limit, the first.
    pub(super) fn checked_layers(&self) -> std::ops::Range<usize> {
        0..self.layers.len().min(MAX_LAYERS + 1)
    }
}

impl SoundPlayer for MusicPlayer {
    fn setup(&self) -> Setup<'_> {
        let Self { fade_in, fade_out, ref layers, .. } = *self;
        Setup { is_music: true, fade_in, fade_out, layers, ..self.plain_setup() }
    }
}

impl Kind for MusicPlayer {
    type State = PlayerState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        players::declare(kind);
        kind.method(
            "crossfade",
            ["sound", "seconds"],
            "Fades out, layers and all, while another file fades in and becomes its `sound`.",
            |node, (sound, seconds): (Text, f32)| {
                Self::crossfade(node, &sound, seconds);
                Ok(())
            },
        );
        kind.method(
            "fadeLayer",
            ["name", "volume", "seconds"],
            "Takes a layer to a volume over that long, or else at once.",
            |node, (name, volume, seconds): (Text, f32, Option<f32>)| {
                node.props.fade_layer(node.state, &name, volume, seconds.unwrap_or(0.0))
            },
        );
        kind.method("layerVolume", ["name"], "A layer's volume at this moment.", |node, (name,): (Text,)| {
            node.props.layer_volume(node.state, &name)
        });
    }

    fn prepare(node: &mut NodeMut<'_, Self>) {
        players::prepare(node);
        node.state.follow_layers(&node.props.layers, 0.0);
        let context = &mut node.context;
        let origin = context.origin();
        if origin.is_none() && context.tree.origin(context.node).is_some() {
            return; // Its layers were checked in its file.
        }
        for index in node.props.checked_layers() {
            let checked = node.props.check_layer(index, |path| context.assets.load(path, context.report));
            if let Err((attribute, problem)) = checked {
                let element =
                    origin.as_ref().and_then(|origin| origin.element().children_named("layer").nth(index));
                context
                    .report
                    .add(element.into_iter().fold(problem, |problem, layer| layer.place(attribute, problem)));
            }
        }
    }

    fn gizmo(&self, _: &PlayerState, gizmos: &mut Gizmos<'_>) {
        players::draw_speaker(gizmos);
    }
}
