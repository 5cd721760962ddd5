use glam::{Vec2, vec2};
use playfield_render::{Rect, TextAlign};
use playfield_schema::{Choice, Color, Props};
use playfield_world::{Canvas, Declaration, Gizmos, Kind, NodeMut};

use super::look::{faded, inset};
use super::{ControlProps, ControlState, Look, Role, Widget};
use crate::ui::scale::Scale;

/// A bar that is filled as far as a value.
#[derive(Props, Clone, Debug)]
pub struct ProgressBar {
    /// What it shows.
    pub value: f64,
    /// The value at which it is empty.
    pub min: f64,
    /// The value at which it is full.
    #[prop(default = 1.0)]
    pub max: f64,
    /// Where the fill grows to.
    pub direction: FillDirection,
    /// Writes the percentage in its middle.
    pub show_value: bool,
    /// Shows how much of the next scene has loaded, instead of its value.
    pub show_loading: bool,
    /// What every control has.
    #[prop(flatten)]
    pub control: ControlProps,
}

/// Where a [`ProgressBar`]'s fill grows to.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each name says what it is")]
pub enum FillDirection {
    #[default]
    Right,
    Left,
    Up,
    Down,
}

impl Kind for ProgressBar {
    /// How full it is, from 0 to 1.
    type State = ControlState<f32>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        super::declare(kind);
        kind.read_only("filled", "How full it was in the last layout, from 0 to 1.", |_, state| state.own);
    }

    fn prepare(bar: &mut NodeMut<'_, Self>) {
        super::prepare(bar);
        if let Some(problem) = bar.props.scale().problem().filter(|_| bar.context.origin().is_some()) {
            bar.context.report_at("max", problem);
        }
    }

    fn draw(&self, ControlState { look, own: filled }: &Self::State, canvas: &mut Canvas<'_>) {
        let (area, theme) = (look.begin(canvas), &look.theme);
        look.draw_themed_box(canvas, area, theme.skin.track.as_ref(), theme.progress_back_color);
        let part = self.direction.part_of(area, *filled);
        if let Some(image) = &look.image {
            image.draw(canvas, part);
        } else if let Some(fill) = &theme.skin.fill {
            canvas.clipped(part, |canvas| fill.draw(canvas, area));
        } else {
            // The whole fill is cut off, so that a sliver still follows the rounded end.
            let (inside, color) = (inset(area, theme.border_width), look.ink(theme.progress_fill_color));
            canvas.clipped(self.direction.part_of(inside, *filled), |canvas| {
                canvas.fill_rect(inside, theme.corner_radius - theme.border_width, color);
            });
        }
        if self.show_value {
            self.draw_value(look, area, *filled, canvas);
        }
    }

    fn gizmo(&self, state: &Self::State, gizmos: &mut Gizmos<'_>) {
        state.look.outline(gizmos);
    }
}

impl Widget for ProgressBar {
    type Own = f32;
    const ROLE: Role = Role::Display;

    fn control(&self) -> &ControlProps {
        &self.control
    }

    fn measure(_: &mut NodeMut<'_, Self>) -> Vec2 {
        vec2(200.0, 20.0)
    }

    fn settle(bar: &mut NodeMut<'_, Self>) -> f32 {
        let (ControlState { look, own: filled }, props) = (&mut *bar.state, &*bar.props);
        *filled = if props.show_loading {
            bar.context.flow.loading_progress()
        } else {
            props.scale().part(props.value)
        };
        look.fit_text_to_height(&props.control);
        let percentage = props.show_value.then(|| Scale::percentage(*filled));
        look.set_text(&percentage.unwrap_or_default(), TextAlign::Left);
        0.0
    }
}

impl ProgressBar {
    fn scale(&self) -> Scale {
        Scale { min: self.min, max: self.max, step: 0.0 }
    }

    /// Over a plain fill the letters take the colour of the empty part, since a theme makes those two differ.
    fn draw_value(&self, look: &Look, area: Rect, filled: f32, canvas: &mut Canvas<'_>) {
        let corner = look.text_corner(area, TextAlign::Center);
        let (light, dark) = (look.ink(look.theme.button_text_color), look.theme.progress_back_color);
        if look.image.is_some() || look.theme.skin.fill.is_some() {
            canvas.text_block(&look.text, corner + 1.0, faded(dark, 0.8));
            return canvas.text_block(&look.text, corner, light);
        }
        let inside = inset(area, look.theme.border_width);
        let empty = self.direction.opposite().part_of(inside, 1.0 - filled);
        for (part, color) in
            [(self.direction.part_of(inside, filled), Color { a: 255, ..dark }), (empty, light)]
        {
            canvas.clipped(part, |canvas| canvas.text_block(&look.text, corner, color));
        }
    }
}

impl FillDirection {
    fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    fn part_of(self, area: Rect, part: f32) -> Rect {
        let (Rect { min, max }, reach) = (area, area.size() * part);
        match self {
            Self::Right => Rect { min, max: max.with_x(min.x + reach.x) },
            Self::Left => Rect { min: min.with_x(max.x - reach.x), max },
            Self::Up => Rect { min: min.with_y(max.y - reach.y), max },
            Self::Down => Rect { min, max: max.with_y(min.y + reach.y) },
        }
    }
}
