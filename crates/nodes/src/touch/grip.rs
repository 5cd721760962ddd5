//! Which finger holds a control, and the look that both controls share.

use std::rc::Rc;

use glam::Vec2;
use playfield_render::{Font, Rect};
use playfield_schema::{Color, Text};
use playfield_world::{Canvas, Context, Control, DeviceKind, Gizmos, Input, MouseButton};

use super::TouchVisibility;
use super::face::Face;

const MOUSE: Control = Control::Mouse(MouseButton::Left);
/// How much stronger a control is drawn while it is held.
const HELD_OPACITY: f32 = 1.6;
const GIZMO_COLOR: Color = Color::hex(0x6fe0c8);
const GIZMO_SIDES: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Finger(u32),
    Mouse,
}

impl Holder {
    /// Where it came down and where it is now, unless it has let go.
    fn stroke(self, input: &Input) -> Option<(Vec2, Vec2)> {
        match self {
            Self::Finger(id) => input
                .fingers()
                .iter()
                .find(|finger| finger.id == id)
                .map(|finger| (finger.start, finger.position)),
            Self::Mouse => (input.is_down(&MOUSE) && !input.mouse_is_finger())
                .then(|| (input.pointer(), input.pointer())),
        }
    }
}

/// Where and when a control takes fingers.
#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub radius: f32,
    pub size: Vec2,
    pub takes_mouse: bool,
    pub visibility: TouchVisibility,
    /// It goes by where a finger is now, rather than by where it came down.
    pub slides: bool,
}

impl Zone {
    fn rectangle(self) -> Option<Rect> {
        (self.size.min_element() > 0.0).then(|| Rect::new(-self.size / 2.0, self.size))
    }

    fn holds(self, point: Vec2) -> bool {
        self.rectangle().map_or(point.length() <= self.radius, |rectangle| rectangle.contains(point))
    }

    pub fn gizmo(self, gizmos: &mut Gizmos<'_>) {
        // The node's angle and scale make no difference to a control.
        let upright = gizmos.to_world().matrix2.inverse();
        let turn = |side: usize| Vec2::from_angle(side as f32 / GIZMO_SIDES as f32 * std::f32::consts::TAU);
        let outline: Vec<_> = match self.rectangle() {
            Some(Rect { min, max }) => vec![min, min.with_x(max.x), max, min.with_y(max.y)],
            None => (0..GIZMO_SIDES).map(|side| turn(side) * self.radius).collect(),
        };
        gizmos.ring(&Vec::from_iter(outline.into_iter().map(|point| upright * point)), GIZMO_COLOR);
    }
}

/// What holds a touch control. Places are in game pixels from the node.
#[derive(Default)]
pub struct Grip {
    /// That of a button's label.
    pub(super) font: Option<Rc<Font>>,
    /// A button's picture.
    pub(super) face: Option<Face>,
    pub(super) holder: Option<Holder>,
    pub(super) start: Vec2,
    pub(super) position: Vec2,
    pub(super) actions: Vec<Text>,
    is_drawn: bool,
}

impl Grip {
    /// Whether a finger or the mouse holds it.
    pub fn is_held(&self) -> bool {
        self.holder.is_some()
    }

    pub(super) fn show(&mut self, context: &Context<'_>, zone: Zone) {
        self.is_drawn = match zone.visibility {
            TouchVisibility::TouchScreens => context.input.last_used() == DeviceKind::Touch,
            visibility => visibility == TouchVisibility::Always,
        };
    }

    /// Keeps its finger wherever that goes, or takes the first free one that comes down in its zone.
    /// With [`Zone::slides`] it has a finger only while that is in its zone.
    pub(super) fn follow(
        &mut self,
        context: &Context<'_>,
        zone: Zone,
        is_live: bool,
        taken: &mut Vec<Holder>,
    ) {
        self.show(context, zone);
        let (input, center) = (&*context.input, context.screen_transform().translation);
        let fingers = input
            .fingers()
            .iter()
            .filter(|finger| finger.just_pressed)
            .map(|finger| Holder::Finger(finger.id));
        let arrivals = fingers.chain((zone.takes_mouse && input.went_down(&MOUSE)).then_some(Holder::Mouse));
        let place = |holder: Holder| {
            holder.stroke(input).map(|(start, now)| if zone.slides { now - center } else { start - center })
        };
        let is_inside = |holder| place(holder).is_some_and(|place| zone.holds(place));
        // A finger that has its old holder's number, and has only now come down, is another finger.
        if let Some(old) = self.holder.take_if(|holder| {
            let has_left = if zone.slides { !is_inside(*holder) } else { holder.stroke(input).is_none() };
            !is_live || has_left || arrivals.clone().any(|new| new == *holder)
        }) {
            taken.retain(|holder| *holder != old);
        }
        if is_live && self.holder.is_none() {
            let fingers = input.fingers().iter().map(|finger| Holder::Finger(finger.id));
            let sliding = fingers.chain(zone.takes_mouse.then_some(Holder::Mouse)).filter(|_| zone.slides);
            self.holder =
                arrivals.chain(sliding).find(|holder| !taken.contains(holder) && is_inside(*holder));
            self.start = self.holder.and_then(place).unwrap_or_default();
            taken.extend(self.holder);
        }
        self.position =
            self.holder.and_then(|holder| holder.stroke(input)).map_or(Vec2::ZERO, |(_, now)| now - center);
    }

    /// How strongly it is drawn; `None` if not at all.
    pub(super) fn opacity(&self, resting: f32) -> Option<f32> {
        self.is_drawn.then(|| if self.is_held() { (resting * HELD_OPACITY).min(1.0) } else { resting })
    }
}

pub(super) fn faded(color: Color, opacity: f32) -> Color {
    Color { a: (f32::from(color.a) * opacity).round() as u8, ..color }
}

/// A disc whose rim is at full `opacity`, and whose inside is at `fill` times that.
pub(super) fn draw_disc(
    canvas: &mut Canvas<'_>,
    center: Vec2,
    radius: f32,
    color: Color,
    opacity: f32,
    fill: f32,
) {
    let square = Rect::new(center - radius, Vec2::splat(2.0 * radius));
    canvas.fill_rect(square, radius, faded(color, opacity * fill));
    canvas.stroke_rect(square, radius, (radius / 20.0).max(1.5), faded(color, opacity));
}
