use glam::{Vec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_render::Rect;
use playfield_schema::{NodeId, Props, Text};
use playfield_world::{Declaration, Gizmos, Kind, Lens, NodeMut, STEP_SECONDS};

use super::camera_zone::{Slide, Zone};
use super::follow::{FollowMode, Pursuit};
use super::shake::Shake;

const SIDES: [&str; 4] = ["Left", "Top", "Right", "Bottom"];

/// Chooses the part of the world that is shown: its place is the middle of the picture. The first
/// one built is the scene's.
#[derive(Props, Clone, Debug)]
pub struct Camera {
    /// 2 shows everything twice as large.
    #[prop(default = 1.0)]
    pub zoom: f32,
    /// The path to a node to follow, or its name. The camera jumps to it when it is first found.
    #[prop(node_path)]
    pub target: Text,
    /// How it closes on the target.
    pub follow_mode: FollowMode,
    /// Exponential: how quickly; 0 is at once.
    #[prop(default = 6.0, min = 0.0)]
    pub smoothing: f32,
    /// SmoothDamp: about how many seconds it takes.
    #[prop(default = 0.25, min = 0.0)]
    pub smooth_time: f32,
    /// Linear: pixels a second.
    #[prop(default = 600.0, min = 0.0)]
    pub follow_speed: f32,
    /// The most pixels a second, except for Snap; 0 for no limit.
    #[prop(min = 0.0)]
    pub max_speed: f32,
    /// The size of a box in the middle, in which the target moves without the camera.
    #[prop(attrs = ["deadzoneX", "deadzoneY"], min = 0.0)]
    pub deadzone: Vec2,
    /// Added to the target's place.
    #[prop(attrs = ["targetOffsetX", "targetOffsetY"])]
    pub target_offset: Vec2,
    /// How far it looks the way that the target is going.
    #[prop(attrs = ["lookAheadX", "lookAheadY"])]
    pub look_ahead: Vec2,
    /// How quickly it starts and stops looking ahead; 0 is at once.
    #[prop(default = 3.0, min = 0.0)]
    pub look_ahead_smoothing: f32,
    /// Nothing left of this is shown.
    pub limit_left: Option<f32>,
    /// Nothing above this is shown.
    pub limit_top: Option<f32>,
    /// Nothing right of this is shown.
    pub limit_right: Option<f32>,
    /// Nothing below this is shown.
    pub limit_bottom: Option<f32>,
    /// The limits to ignore: any of Left, Top, Right and Bottom.
    pub limits_off: Vec<Text>,
    /// A shake's reach in game pixels, unless it says otherwise.
    #[prop(default = 4.0, min = 0.0)]
    pub shake_strength: f32,
    /// A shake's length in seconds, unless it says otherwise.
    #[prop(default = 0.2, min = 0.0)]
    pub shake_duration: f32,
    /// How many times a second a shake turns; 0 for every step.
    #[prop(min = 0.0)]
    pub shake_frequency: f32,
}

/// What a [`Camera`] is in the middle of.
#[derive(Default)]
pub struct Motion {
    /// The `target` that `pursuit` belongs to.
    target: Text,
    pursuit: Option<Pursuit>,
    pan: Option<Pan>,
    shake: Option<Shake>,
    slide: Option<Slide>,
    /// Its own place before and after the bounds last pushed it.
    pushed: Option<(Vec2, Vec2)>,
    /// Where the last step left it in the world, and how far it went in that step.
    place: Vec2,
    moved: Vec2,
    /// `place`, in its parent's space.
    own_place: Vec2,
    is_snapping: bool,
}

struct Pan {
    from: Vec2,
    to: Vec2,
    seconds: f32,
    elapsed: f32,
}

impl Kind for Camera {
    type State = Motion;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.moves_with_view();
        kind.event("onPanFinished", "A pan has arrived.");
        kind.event("onShakeFinished", "A shake has died away.");
        kind.read_only("panning", "Whether a pan is under way.", |_, motion| motion.pan.is_some());
        kind.read_only("shaking", "Whether a shake is under way.", |_, motion| motion.shake.is_some());
        kind.method("makeCurrent", [], "Shows its scene through this camera from now on.", |camera, ()| {
            camera.context.scene.camera = Some(camera.context.node);
            Ok(())
        });
        kind.method(
            "follow",
            ["target"],
            "Follows a node in place of `target`, or nothing for nil.",
            |camera, (target,)| {
                Self::follow(camera, target);
                Ok(())
            },
        );
        kind.method("snap", [], "Jumps to its target and its zone, as after a teleport.", |camera, ()| {
            Self::snap(camera);
            Ok(())
        });
        kind.method(
            "panTo",
            ["point", "seconds"],
            "Glides to a point of the world. It follows nothing meanwhile.",
            |camera, (point, seconds)| {
                Self::pan_to(camera, point, seconds);
                Ok(())
            },
        );
        kind.method(
            "shake",
            ["strength", "seconds"],
            "Shakes the picture, unless it is already shaking harder.",
            |camera, (strength, seconds): (Option<f32>, Option<f32>)| {
                Self::shake(
                    camera,
                    strength.unwrap_or(camera.props.shake_strength),
                    seconds.unwrap_or(camera.props.shake_duration),
                );
                Ok(())
            },
        );
    }

    fn prepare(camera: &mut NodeMut<'_, Self>) {
        if camera.state.target != camera.props.target {
            (camera.state.target, camera.state.pursuit) = (camera.props.target.clone(), None);
        }
        if let Some(side) = camera.props.limits_off.iter().find(|side| !SIDES.contains(&side.as_str())) {
            let message = format!("limitsOff takes {}, not {side:?}; ignoring it", SIDES.join(", "));
            camera.context.report_at("limitsOff", Diagnostic::new(Code::BadValue, message));
        }
    }

    fn gizmo(&self, _: &Motion, gizmos: &mut Gizmos<'_>) {
        // With no deadzone, a small square still marks its place.
        let size = self.deadzone.max(Vec2::splat(8.0 / self.usable_zoom()));
        super::outline(gizmos, Rect::new(gizmos.to_world().translation - size / 2.0, size));
    }

    fn lens(&self, motion: &Motion) -> Option<Lens> {
        let mut lens = Lens::new(self.usable_zoom());
        lens.shift = motion.shake.as_ref().map_or(Vec2::ZERO, Shake::shift);
        lens.keeps_pace_with =
            motion.pursuit.as_ref().map(|pursuit| (pursuit.target, pursuit.paced_axes(motion.moved)));
        Some(lens)
    }
}

impl Camera {
    /// Follows a node in place of `target`, or nothing.
    pub fn follow(camera: &mut NodeMut<'_, Self>, target: Option<NodeId>) {
        (camera.props.target, camera.state.target) = Default::default();
        camera.state.pursuit = target.map(Pursuit::new);
    }

    /// Jumps to its target and its zone at the end of this step.
    pub fn snap(camera: &mut NodeMut<'_, Self>) {
        camera.state.pursuit = camera.state.pursuit.take().map(|pursuit| Pursuit::new(pursuit.target));
        (camera.state.pan, camera.state.is_snapping) = (None, true);
    }

    /// Glides to a point of the world, then sends `onPanFinished`.
    pub fn pan_to(camera: &mut NodeMut<'_, Self>, point: Vec2, seconds: f32) {
        let from = camera.context.tree.world_position(camera.context.node);
        camera.state.pan = Some(Pan { from, to: point, seconds, elapsed: 0.0 });
    }

    /// Shakes the picture by up to `strength` game pixels, unless it is already shaking harder.
    pub fn shake(camera: &mut NodeMut<'_, Self>, strength: f32, seconds: f32) {
        if seconds > 0.0 && camera.state.shake.as_ref().is_none_or(|shake| shake.reach() <= strength) {
            camera.state.shake = Some(Shake::new(strength, seconds, camera.context.random.bits()));
        }
    }

    fn usable_zoom(&self) -> f32 {
        if self.zoom > 0.0001 { self.zoom } else { 1.0 }
    }

    fn limits(&self) -> Rect {
        let sides = [self.limit_left, self.limit_top, self.limit_right, self.limit_bottom];
        let limit = |side: usize, open: f32| {
            sides[side].filter(|_| !self.limits_off.iter().any(|off| off == SIDES[side])).unwrap_or(open)
        };
        Rect {
            min: vec2(limit(0, f32::MIN), limit(1, f32::MIN)),
            max: vec2(limit(2, f32::MAX), limit(3, f32::MAX)),
        }
    }
}

/// Shakes, pans and follows. Gives the point that decides its zone; `None` if it does not update.
pub(super) fn aim(camera: &mut NodeMut<'_, Camera>, dt: f32) -> Option<Vec2> {
    let NodeMut { props, state, context } = camera;
    // A shake runs out in real time, even while the scene is paused, so the picture is not left askew.
    if state.shake.take_if(|shake| !shake.advance(props.shake_frequency, STEP_SECONDS as f32)).is_some() {
        context.emit("onShakeFinished", ());
    }
    if !context.tree.updates(context.node, context.scene.paused) {
        return None;
    }
    let (node, tree) = (context.node, &mut *context.tree);
    state.pursuit.take_if(|pursuit| !tree.is_alive(pursuit.target));
    if state.pursuit.is_none() {
        state.pursuit = tree.find_anywhere(node, &props.target).map(Pursuit::new);
    }
    let pushed = state.pushed.take();

    if let Some(pan) = &mut state.pan {
        pan.elapsed += dt;
        let arrived = pan.elapsed >= pan.seconds - dt / 100.0;
        let place = if arrived {
            pan.to
        } else {
            pan.from + (pan.to - pan.from) * super::ease(pan.elapsed / pan.seconds)
        };
        tree.set_world_position(node, place);
        if arrived {
            state.pan = None;
            context.emit("onPanFinished", ());
        }
        return Some(place);
    }
    if let Some(pursuit) = &mut state.pursuit {
        let target = tree.world_position(pursuit.target);
        state.is_snapping |= pursuit.is_new();
        // Under a moving parent it has been carried along, which is not its own doing.
        let moved_by_code = tree.transform(node).position != state.own_place;
        let from = if moved_by_code { tree.world_position(node) } else { state.place };
        tree.set_world_position(node, pursuit.advance(props, from, target, dt));
        return Some(target);
    }
    // A camera under a moving node takes its own place again, to come away from an edge with it.
    if let Some((own, _)) = pushed.filter(|(_, pushed)| *pushed == tree.transform(node).position) {
        tree.transform_mut(node).position = own;
    }
    Some(tree.world_position(node))
}

/// Keeps what the camera shows inside its zone, or else its limits. Bounds smaller than the view are centred.
pub(super) fn stay_in_bounds(camera: &mut NodeMut<'_, Camera>, zone: Option<Zone>, dt: f32) {
    let NodeMut { props, state, context } = camera;
    let (node, tree) = (context.node, &mut *context.tree);
    Slide::advance(&mut state.slide, zone, dt);
    if std::mem::take(&mut state.is_snapping) {
        state.slide.iter_mut().for_each(Slide::finish);
        tree.mark_jump(node);
    }
    let bounds = state.slide.as_ref().map_or_else(|| props.limits(), Slide::bounds);
    let half_view = context.assets.project.size().as_vec2() / (2.0 * props.usable_zoom());
    let (low, high, free) = (bounds.min + half_view, bounds.max - half_view, tree.world_position(node));
    let place = Vec2::select(low.cmple(high), free.max(low).min(high), bounds.center());
    if place != free {
        let own = tree.transform(node).position;
        tree.set_world_position(node, place);
        state.pushed = Some((own, tree.transform(node).position));
    }
    state.own_place = tree.transform(node).position;
    state.moved = place - std::mem::replace(&mut state.place, place);
}
