//! On-screen controls that press input actions.

mod button;
mod face;
mod grip;
mod joystick;

use playfield_schema::{Choice, NodeId, Text};
use playfield_world::{Kind, NodeMut, Registry, World};

pub use button::TouchButton;
pub use grip::Grip;
use grip::{Holder, Zone};
pub use joystick::VirtualJoystick;

/// When a touch control is drawn. It works whether it is drawn or not.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TouchVisibility {
    /// From when the screen is touched until a key, the mouse or a gamepad is pressed.
    #[default]
    #[prop(name = "Touch_Screens")]
    TouchScreens,
    /// On every machine.
    Always,
    /// Never, for a game that draws its own.
    Never,
}

/// Declares a kind's props, followed by those that both controls have.
macro_rules! touch_props {
    ($(#[$meta:meta])* pub struct $kind:ident { $($own:tt)* }) => {
        $(#[$meta])*
        #[derive(playfield_schema::Props, Clone, Debug)]
        pub struct $kind {
            $($own)*
            /// With both above 0, a centred rectangle of this size takes fingers, instead of the circle.
            #[prop(attrs = ["zoneWidth", "zoneHeight"], min = 0.0)]
            pub zone: glam::Vec2,
            /// When it is drawn.
            pub touch_visibility: super::TouchVisibility,
            /// The left mouse button works it too.
            #[prop(default = true)]
            pub touch_mouse: bool,
            /// Its colour.
            pub touch_color: playfield_schema::Color,
            /// How strongly it is drawn while nothing holds it.
            #[prop(default = 0.5, min = 0.0, max = 1.0)]
            pub touch_opacity: f32,
        }

        impl super::Zoned for $kind {
            fn zone(&self) -> super::Zone {
                super::Zone {
                    radius: self.touch_radius,
                    size: self.zone,
                    takes_mouse: self.touch_mouse,
                    visibility: self.touch_visibility,
                    slides: super::TouchControl::slides(self),
                }
            }
        }
    };
}
use touch_props;

trait Zoned {
    fn zone(&self) -> Zone;
}

/// What the two kinds do differently.
trait TouchControl: Kind<State = Grip> + Zoned {
    /// See [`Zone::slides`].
    fn slides(&self) -> bool {
        false
    }

    /// Says how hard it pushes each of its actions, now that its grip is up to date.
    fn push(control: &mut NodeMut<'_, Self>, was_held: bool, pushes: &mut Vec<(Text, f32)>);
}

/// What a step's controls have taken and pushed. It is made only in a game that has any.
#[derive(Default)]
struct Hands {
    controls: Vec<NodeId>,
    taken: Vec<Holder>,
    pushes: Vec<(Text, f32)>,
}

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<TouchButton>().kind::<VirtualJoystick>();
}

/// Lets the controls take fingers and push their actions. It runs just after the input is taken in,
/// so that every script of the step sees the same actions.
pub fn work_touch_controls(world: &mut World) {
    let Some(hands) = world.systems.get::<Hands>() else { return };
    let hands = &mut *hands.borrow_mut();
    hands.taken.clear();
    hands.taken.extend(holders(world));
    hands.pushes.clear();
    // Buttons go first, since a stick's zone may be half the screen.
    work::<TouchButton>(world, hands);
    leave_fingers_to_interface(world, hands);
    work::<VirtualJoystick>(world, hands);
    hands.taken.clear();
    hands.taken.extend(holders(world));
    for holder in &hands.taken {
        if let Holder::Finger(id) = *holder {
            world.input.claim_finger(id);
        }
    }
    world.input.push_by_touch(&hands.pushes);
}

/// A Button within a stick's zone could otherwise never be tapped.
fn leave_fingers_to_interface(world: &mut World, hands: &mut Hands) {
    let arrivals: Vec<_> = world.input.fingers().iter().filter(|it| it.just_pressed).copied().collect();
    let wanted = arrivals.iter().filter(|finger| crate::ui::wants_press(world, finger.start));
    hands.taken.extend(wanted.map(|finger| Holder::Finger(finger.id)));
}

fn holders(world: &World) -> impl Iterator<Item = Holder> {
    grips::<TouchButton>(world).chain(grips::<VirtualJoystick>(world)).filter_map(|(_, grip)| grip.holder)
}

fn grips<K: TouchControl>(world: &World) -> impl Iterator<Item = (NodeId, &Grip)> {
    world.tables.get::<K>().into_iter().flat_map(|table| table.iter()).map(|(node, _, grip)| (node, grip))
}

fn work<K: TouchControl>(world: &mut World, hands: &mut Hands) {
    hands.controls.clear();
    hands.controls.extend(grips::<K>(world).map(|(node, _)| node));
    for &node in &hands.controls {
        let tree = &world.tree;
        let is_live = world.is_in_current_scene(node)
            && tree.is_shown(node)
            && tree.updates(node, world.scene().paused);
        let Ok(mut control) = world.node_mut::<K>(node) else { continue };
        let was_held = control.state.is_held();
        control.state.follow(&control.context, control.props.zone(), is_live, &mut hands.taken);
        K::push(&mut control, was_held, &mut hands.pushes);
    }
}

/// Checks a control's actions, and has [`work_touch_controls`] look for controls from now on.
fn prepare<K: TouchControl>(control: &mut NodeMut<'_, K>, actions: &str) {
    let context = &mut control.context;
    context.systems.get_or_insert_with(Hands::default);
    control.state.show(context, control.props.zone());
    control.state.actions = actions.split(',').map(|name| name.trim().into()).collect();
    let has_project = context.assets.project.document.is_some();
    for action in control.state.actions.iter().filter(|action| has_project && !action.is_empty()) {
        if let Err(problem) = context.input.expect_action(action) {
            context.report_at("touchActions", problem);
        }
    }
}
