//! The kinds of control, and what the [surface](super::surface) asks of each.

mod button;
mod check_box;
mod editing;
mod look;
mod markup;
mod panel;
mod progress_bar;
mod props;
mod rich_text;
mod scroll_box;
mod slider;
mod text_field;

use std::marker::PhantomData;
use std::rc::Rc;

use glam::Vec2;
use playfield_schema::NodeId;
use playfield_world::{Category, Declaration, Kind, NodeMut, World};

pub use button::Button;
pub use check_box::CheckBox;
use look::ControlState;
pub(super) use look::{Look, Status};
pub use panel::Panel;
pub use progress_bar::{FillDirection, ProgressBar};
pub use props::{Align, Anchor, Arrangement, ControlProps, Layout};
pub use rich_text::RichText;
pub use scroll_box::ScrollBox;
pub use slider::Slider;
pub use text_field::TextField;

use super::patch::Patch;
use super::{Cue, Theme, surface};

/// What a kind of control does with the pointer and the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Clicks go through it.
    Display,
    /// It stops clicks, unless it is clear.
    Backdrop,
    /// It clips its children, and they can be moved up and down in it.
    Scroller,
    /// It takes the focus.
    Input,
    /// It takes the focus, and then most of the keyboard.
    Editor,
}

/// Something that the player does to a control. Points are measured from its top left.
#[derive(Clone, Copy)]
pub(super) enum Gesture {
    /// The pointer went down on it.
    Press(Vec2),
    /// The pointer is still down, anywhere.
    Drag(Vec2),
    /// The pointer came up on it, or `ui_accept` went down.
    Activate { by_pointer: bool },
    /// Left (-1) or right (1), which repeats while held.
    Nudge(i8),
    /// Its content should move up by this much.
    Scroll(f32),
    /// It has the keyboard in this step.
    Type,
}

/// A kind of control.
trait Widget: Kind<State = ControlState<<Self as Widget>::Own>> {
    /// Its state, besides what every control has.
    type Own: Default + 'static;
    const ROLE: Role;

    fn control(&self) -> &ControlProps;

    /// How it places its children, if it is a container.
    fn arrangement(&self) -> Option<Arrangement> {
        None
    }

    /// Lays out its text, and gives its natural size. For a container that is its size when empty.
    fn measure(node: &mut NodeMut<'_, Self>) -> Vec2;

    /// Its natural height, if that depends on its width.
    fn height_at(_node: &mut NodeMut<'_, Self>, _width: f32) -> Option<f32> {
        None
    }

    /// Follows the layout, and gives how far up its children are moved.
    fn settle(_node: &mut NodeMut<'_, Self>) -> f32 {
        0.0
    }

    /// Whether it had a use for the gesture.
    fn respond(_node: &mut NodeMut<'_, Self>, _gesture: Gesture) -> bool {
        false
    }
}

/// What a control brings to the layout.
pub(super) struct Measured {
    pub role: Role,
    pub theme: Rc<Theme>,
    pub natural: Vec2,
    /// 0 on an axis where it takes its natural size.
    pub fixed: Vec2,
    pub anchor: Anchor,
    pub margin: f32,
    pub expand: bool,
    pub padding: f32,
    pub spacing: f32,
    pub arrangement: Option<Arrangement>,
    pub disabled: bool,
    pub autofocus: bool,
    pub focusable: bool,
    pub stops_clicks: bool,
}

/// A [`Widget`] whose kind is not known. Each function does nothing for a node that has gone.
pub(super) trait AnyWidget {
    fn measure(&self, world: &mut World, node: NodeId, inherited: &Rc<Theme>) -> Option<Measured>;
    fn height_at(&self, world: &mut World, node: NodeId, width: f32) -> Option<f32>;
    fn settle(&self, world: &mut World, node: NodeId, status: Status) -> f32;
    fn respond(&self, world: &mut World, node: NodeId, gesture: Gesture) -> bool;
    fn play(&self, world: &mut World, node: NodeId, cue: Cue);
}

impl<K: Widget> AnyWidget for PhantomData<K> {
    fn measure(&self, world: &mut World, node: NodeId, inherited: &Rc<Theme>) -> Option<Measured> {
        let mut node = world.node_mut::<K>(node).ok()?;
        node.state.look.resolve(node.props.control(), inherited);
        let (natural, control, look) = (K::measure(&mut node), node.props.control(), &node.state.look);
        let is_theme_clear = look.theme.skin.panel.is_none() && look.theme.panel_color.a == 0;
        let is_clear = look.image.is_none() && (look.is_bare || is_theme_clear);
        Some(Measured {
            role: K::ROLE,
            theme: look.theme.clone(),
            natural,
            fixed: Vec2::new(control.width, control.height),
            anchor: control.anchor,
            margin: control.margin,
            expand: control.expand,
            padding: look.padding,
            spacing: look.spacing,
            arrangement: node.props.arrangement(),
            disabled: control.disabled,
            autofocus: control.autofocus,
            focusable: control.focusable,
            stops_clicks: K::ROLE != Role::Display && !(K::ROLE == Role::Backdrop && is_clear),
        })
    }

    fn height_at(&self, world: &mut World, node: NodeId, width: f32) -> Option<f32> {
        K::height_at(&mut world.node_mut(node).ok()?, width)
    }

    fn settle(&self, world: &mut World, node: NodeId, status: Status) -> f32 {
        world.node_mut::<K>(node).map_or(0.0, |mut node| {
            node.state.look.status = status;
            let scrolled = K::settle(&mut node);
            // What a player types is no mistake of the game's.
            node.context
                .report_missing_glyph(node.state.look.text.missing().filter(|_| K::ROLE != Role::Editor));
            scrolled
        })
    }

    fn respond(&self, world: &mut World, node: NodeId, gesture: Gesture) -> bool {
        world.node_mut(node).is_ok_and(|mut node| K::respond(&mut node, gesture))
    }

    fn play(&self, world: &mut World, node: NodeId, cue: Cue) {
        if let Ok(mut node) = world.node_mut::<K>(node) {
            node.state.look.theme.play(cue, &mut node.context);
        }
    }
}

/// Declares what every control has.
fn declare<K: Widget>(kind: &mut Declaration<'_, K>) {
    kind.category(Category::Ui);
    kind.family("Control");
    kind.on_join(|world, node| surface::admit(world, node, &PhantomData::<K>));
    kind.event("onFocusChanged", "It gained or lost the focus. Carries whether it has it.")
        .carries("boolean");
    kind.event("onBackPressed", "The player cancelled. While this is listened to, Escape does not quit.");
    kind.read_only("size", "Its width and height in the last layout.", |_, state| {
        state.look.status.area.size()
    });
    kind.read_only("screenPosition", "Its top left in the last layout, in the game's pixels.", |_, state| {
        state.look.status.area.min
    });
    kind.read_only("hovered", "The pointer is on it, and a click would reach it.", |_, state| {
        state.look.status.hovered
    });
    kind.world_property(
        "focused",
        "It has the focus.",
        |world, node| surface::has_focus(world, node).into(),
        |world, node, focused: bool| {
            if focused && matches!(K::ROLE, Role::Display | Role::Backdrop) {
                return Err(format!("a {} cannot take the focus", K::schema().name).into());
            }
            surface::set_focus(world, node, focused);
            Ok(())
        },
    );
}

/// Loads the files that every control can name.
fn prepare<K: Widget>(node: &mut NodeMut<'_, K>) {
    let (control, look, context) = (node.props.control(), &mut node.state.look, &mut node.context);
    look.own_theme = (!control.theme.is_empty()).then(|| context.load("theme", &control.theme)).flatten();
    look.own_font = (!control.font.is_empty()).then(|| context.load("font", &control.font)).flatten();
    let image = (!control.texture.is_empty()).then(|| context.load("texture", &control.texture)).flatten();
    look.image = image.map(|image| Patch::new(image, &control.patch_margins, look.theme.texture_scale));
}
