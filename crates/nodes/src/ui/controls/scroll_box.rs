use glam::{Vec2, vec2};
use playfield_render::Rect;
use playfield_schema::Props;
use playfield_world::{Canvas, Declaration, Gizmos, Kind, NodeMut};

use super::look::mixed;
use super::{Align, Arrangement, ControlProps, ControlState, Gesture, Layout, Look, Role, Widget};

const THUMB_WIDTH: f32 = 4.0;
const THUMB_MARGIN: f32 = 2.0;
const SHORTEST_THUMB: f32 = 12.0;
/// A press this near the right edge takes hold of the thumb.
const THUMB_REACH: f32 = 14.0;

/// A column of controls that is cut off at its edges, and scrolls up and down.
#[derive(Props, Clone, Debug)]
pub struct ScrollBox {
    /// How far down it is scrolled, in pixels.
    #[prop(min = 0.0)]
    pub scroll: f32,
    /// How it places its children. `None` is `Column`, and `justify` does nothing.
    #[prop(flatten)]
    pub arrangement: Arrangement,
    /// What every control has.
    #[prop(flatten)]
    pub control: ControlProps,
}

/// How far from the thumb's top the pointer holds it, if it does.
type Grip = Option<f32>;

impl Kind for ScrollBox {
    type State = ControlState<Grip>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        super::declare(kind);
        kind.read_only("maxScroll", "How far it could scroll in the last layout.", |_, state| {
            overflow(&state.look)
        });
    }

    fn prepare(scroller: &mut NodeMut<'_, Self>) {
        super::prepare(scroller);
    }

    fn draw(&self, ControlState { look, .. }: &Self::State, canvas: &mut Canvas<'_>) {
        let (area, theme) = (look.begin(canvas), &look.theme);
        look.draw_box(canvas, area, theme.skin.panel.as_ref(), theme.panel_color);
        if let Some(bar) = Bar::of(look) {
            let corner = vec2(area.max.x - THUMB_MARGIN - THUMB_WIDTH, bar.top_at(self.scroll));
            let color =
                mixed(theme.scrollbar_color, theme.text_color, if look.status.hovered { 0.35 } else { 0.0 });
            canvas.fill_rect(Rect::new(corner, vec2(THUMB_WIDTH, bar.length)), THUMB_WIDTH, color);
        }
        look.draw_focus(canvas, area, theme.corner_radius);
    }

    fn gizmo(&self, state: &Self::State, gizmos: &mut Gizmos<'_>) {
        state.look.outline(gizmos);
    }
}

impl Widget for ScrollBox {
    type Own = Grip;
    const ROLE: Role = Role::Scroller;

    fn control(&self) -> &ControlProps {
        &self.control
    }

    fn arrangement(&self) -> Option<Arrangement> {
        let layout =
            if self.arrangement.layout == Layout::None { Layout::Column } else { self.arrangement.layout };
        Some(Arrangement { layout, justify: Align::Start, ..self.arrangement })
    }

    fn measure(scroller: &mut NodeMut<'_, Self>) -> Vec2 {
        scroller.state.look.image_size().unwrap_or(Self::NATURAL_SIZE)
    }

    fn settle(scroller: &mut NodeMut<'_, Self>) -> f32 {
        scroller.props.scroll = scroller.props.scroll.min(overflow(&scroller.state.look));
        scroller.props.scroll.round()
    }

    fn respond(scroller: &mut NodeMut<'_, Self>, gesture: Gesture) -> bool {
        let (ControlState { look, own: grip }, scroll) = (&mut *scroller.state, &mut scroller.props.scroll);
        let Some(bar) = Bar::of(look) else { return false };
        if let Gesture::Press(point) = gesture {
            let along = point.y - bar.top_at(*scroll);
            let held = if (0.0..bar.length).contains(&along) { along } else { bar.length / 2.0 };
            *grip = (point.x >= look.status.area.size().x - THUMB_REACH).then_some(held);
        }
        match (gesture, *grip) {
            (Gesture::Press(point) | Gesture::Drag(point), Some(held)) => {
                *scroll = ((point.y - held - bar.start) / bar.travel).clamp(0.0, 1.0) * bar.overflow;
                true
            }
            (Gesture::Scroll(by), _) => {
                let moved = (*scroll + by).clamp(0.0, bar.overflow);
                std::mem::replace(scroll, moved) != moved
            }
            _ => false,
        }
    }
}

impl ScrollBox {
    /// It is wider if its children are.
    pub(in crate::ui) const NATURAL_SIZE: Vec2 = vec2(300.0, 200.0);
    /// Its children stay this far from its right edge, so that they do not cover the thumb.
    pub(in crate::ui) const GUTTER: f32 = THUMB_WIDTH + 2.0 * THUMB_MARGIN;
}

fn overflow(look: &Look) -> f32 {
    (look.status.content_height - look.status.area.size().y).max(0.0)
}

/// The thumb, and the track that it runs in.
struct Bar {
    start: f32,
    length: f32,
    travel: f32,
    overflow: f32,
}

impl Bar {
    fn of(look: &Look) -> Option<Self> {
        let (height, overflow) = (look.status.area.size().y, overflow(look));
        // The track keeps out of the rounded corners.
        let start = (look.theme.corner_radius * 0.75).min(height / 4.0).max(THUMB_MARGIN);
        let track = height - 2.0 * start;
        let length = (track * height / (height + overflow)).max(SHORTEST_THUMB);
        (overflow > 0.0).then_some(Self { start, length, travel: (track - length).max(1.0), overflow })
    }

    fn top_at(&self, scroll: f32) -> f32 {
        self.start + self.travel * (scroll / self.overflow).min(1.0)
    }
}
