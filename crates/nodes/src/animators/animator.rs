use glam::Vec2;
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Anything, Color, NodeId, Props, Text, Value};
use playfield_world::{Category, Declaration, Gizmos, Kind, NodeMut, Reader, Result, TIME_SLACK, World};

use super::playing::{self, LiveClip, show_pose};
use super::{AnimatorState, Clip};
use crate::entries::describe;
use crate::motion::Place;

const ROUTE_COLOR: Color = Color::hex(0xffd27a);

/// Changes other nodes' properties over time, from keyframes.
#[derive(Props, Clone, Debug)]
pub struct Animator {
    /// The clip to start with; empty for none.
    pub autoplay: Text,
    /// How fast it plays: 1 as written, and 0 or less held.
    #[prop(default = 1.0)]
    pub speed: f32,
    /// Each is an animation that it can play, one at a time.
    #[prop(element = "clip")]
    pub clips: Vec<Clip>,
}

impl Kind for Animator {
    type State = AnimatorState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Animation);
        kind.on_connect(playing::connect);
        kind.each_step_in_world(playing::update);
        kind.event("onEvent", "A key of an event track was reached. Carries its value.").carries("string");
        kind.event("onFinished", "A clip that does not loop has reached its end. Carries its name.")
            .carries("string");
        declare_properties(kind);
        declare_methods(kind);
    }

    fn prepare(animator: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = animator;
        let (place, playing) = (Place(context.origin()), state.current.map(|_| state.clip()));
        if let Some(origin) = &place.0 {
            Reader { assets: context.assets, report: context.report }
                .expect_unique_names(origin.element(), "clip");
        }
        state.clips.truncate(props.clips.len());
        for (index, (clip, place)) in props.clips.iter().zip(place.each("clip")).enumerate() {
            if state.clips.get(index).is_none_or(|live| live.source != *clip) || context.is_reloading() {
                report_late_keys(clip, &place, context.report);
                state.clips.splice(index..state.clips.len().min(index + 1), [LiveClip::new(clip, &place)]);
            }
        }
        state.current = playing.and_then(|name| state.index_of(&name).ok());
        state.playing &= state.current.is_some();
        // One that code has just made is yet to be given its clips.
        let expects_clip = !props.autoplay.is_empty() && !state.begun && place.0.is_some();
        if expects_clip && let Err(problem) = state.index_of(&props.autoplay) {
            context.report_at("autoplay", problem);
        }
    }

    fn gizmo(&self, state: &AnimatorState, gizmos: &mut Gizmos<'_>) {
        for track in state.clips.iter().flat_map(|clip| &clip.tracks) {
            track
                .route()
                .zip(track.route().skip(1))
                .for_each(|(from, to)| gizmos.line(from, to, ROUTE_COLOR));
            for key in track.route() {
                gizmos.ring(
                    &[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| key + way * 3.0),
                    ROUTE_COLOR,
                );
            }
        }
    }
}

impl Animator {
    /// Starts a clip, unless it is playing; if it is paused, it goes on. An unknown name is reported,
    /// and changes nothing.
    pub fn play(world: &mut World, animator: NodeId, clip: &str) -> Result<()> {
        Self::control(world, animator, |animator| Self::choose(animator, clip, false))
    }

    /// Starts a clip from its beginning, even if it is playing.
    pub fn restart(world: &mut World, animator: NodeId, clip: &str) -> Result<()> {
        Self::control(world, animator, |animator| Self::choose(animator, clip, true))
    }

    /// Holds the clip where it is, until it is played again.
    pub fn pause(world: &mut World, animator: NodeId) -> Result<()> {
        Self::control(world, animator, |animator| animator.state.paused = true)
    }

    /// Ends the clip. The properties stay as they are or, with `reset`, take their values at time 0.
    pub fn stop(world: &mut World, animator: NodeId, reset: bool) -> Result<()> {
        Self::control(world, animator, |NodeMut { state, .. }| {
            (state.playing, state.begun) = (false, true);
            if reset {
                state.seek(0.0);
            }
        })
    }

    /// Goes to a time of the current clip, and sends none of the events on the way.
    pub fn seek(world: &mut World, animator: NodeId, seconds: f64) -> Result<()> {
        Self::control(world, animator, |animator| Self::go_to(animator, seconds))
    }

    /// Adds a clip, in place of any that has its name.
    pub fn add_clip(world: &mut World, animator: NodeId, clip: Clip) -> Result<()> {
        world.edit(animator, |Self { clips, .. }| {
            match clips.iter_mut().find(|old| old.name == clip.name) {
                Some(old) => *old = clip,
                None => clips.push(clip),
            }
        })?;
        if world.tree.has_joined(animator) {
            playing::connect(world, animator);
        }
        Ok(())
    }

    /// Changes what is playing, and shows the change at once.
    fn control(
        world: &mut World,
        animator: NodeId,
        change: impl FnOnce(&mut NodeMut<'_, Self>),
    ) -> Result<()> {
        let mut own = world.node_mut::<Self>(animator)?;
        change(&mut own);
        // The caller's line is the place for what it has got wrong, and not the tracks' lines.
        let callers = world.report.take_unplaced();
        show_pose(world, animator);
        callers.into_iter().for_each(|problem| world.report.add(problem));
        Ok(())
    }

    fn choose(animator: &mut NodeMut<'_, Self>, clip: &str, restart: bool) {
        match animator.context.report.ok(animator.state.index_of(clip)) {
            Some(index) if restart => animator.state.start(index, None),
            Some(index) => animator.state.play(index),
            None => {}
        }
    }

    /// Before the first update, this is a time of the `autoplay` clip, so that copies can be out of step.
    fn go_to(animator: &mut NodeMut<'_, Self>, seconds: f64) {
        animator.state.autoplay(&animator.props.autoplay);
        animator.state.seek(seconds);
    }
}

fn report_late_keys(clip: &Clip, place: &Place, report: &mut playfield_document::Report) {
    for (track, place) in clip.tracks.iter().zip(place.each("track")) {
        // Other tracks do head for a key that is past the end.
        let events =
            track.keys.iter().zip(place.each("key")).filter(|_| track.property == super::tracks::EVENT);
        for (key, place) in events.filter(|(key, _)| key.time > clip.length + TIME_SLACK) {
            place.report(report, "time", || {
                let message =
                    format!("the event at {} is never sent: the clip's length is {}", key.time, clip.length);
                Diagnostic::new(Code::BadValue, message)
            });
        }
    }
}

fn declare_properties(kind: &mut Declaration<'_, Animator>) {
    kind.computed(
        "clip",
        "The clip that was played last. Setting it plays that one, from the Animator's next update.",
        |_, state| state.clip(),
        |animator, clip| {
            Animator::choose(animator, &clip, false);
            Ok(())
        },
    );
    kind.computed(
        "time",
        "Seconds into the clip. Setting it goes there, at the Animator's next update.",
        |_, state| state.time(),
        |animator, seconds| {
            Animator::go_to(animator, seconds);
            Ok(())
        },
    );
    kind.read_only("length", "The clip's length in seconds.", |_, state| {
        state.live().map_or(0.0, |clip| clip.source.length)
    });
    kind.read_only("playing", "False once the clip has ended, or was stopped or paused.", |_, state| {
        state.is_playing()
    });
}

fn declare_methods(kind: &mut Declaration<'_, Animator>) {
    kind.world_method(
        "play",
        ["clip", "restart"],
        "Starts a clip, or the current one for nil. One that is playing or paused goes on, unless restart is true.",
        |world, node, (clip, restart): (Option<Text>, Option<bool>)| {
            let NodeMut { props, state, .. } = world.node_mut::<Animator>(node)?;
            let clip = clip.or_else(|| state.current.map(|_| state.clip())).unwrap_or(props.autoplay.clone());
            Animator::control(world, node, |animator| Animator::choose(animator, &clip, restart == Some(true)))
        },
    );
    kind.world_method(
        "pause",
        [],
        "Holds the clip where it is, until it is played again.",
        |world, node, ()| Animator::pause(world, node),
    );
    kind.world_method(
        "stop",
        ["reset"],
        "Ends the clip. With reset, the properties take their values at time 0.",
        |world, node, (reset,): (Option<bool>,)| Animator::stop(world, node, reset == Some(true)),
    );
    kind.world_method(
        "seek",
        ["seconds"],
        "Goes to a time of the clip, and sends none of the events on the way.",
        |world, node, (seconds,): (f64,)| Animator::seek(world, node, seconds),
    );
    kind.world_method(
        "addClip",
        ["clip"],
        "Adds or replaces a clip, given as a table of its attributes with lists of tracks and keys.",
        |world, node, (Anything(clip),)| Animator::add_clip(world, node, describe(clip, "clip")?),
    )
    .takes("clip", "{ [string]: any }");
    kind.method("clipNames", [], "The names of its clips, in order.", |animator, ()| {
        Ok(animator.state.clip_names().cloned().map(Value::Text).collect::<Value>())
    })
    .gives("{ string }");
}
