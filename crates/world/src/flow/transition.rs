//! What hides the moment at which one scene becomes another.

use glam::{Affine2, Vec2};
use playfield_render::{BlendMode, DrawList, Rect};
use playfield_schema::{Choice, Color, Props};

use crate::{Project, STEP_SECONDS, TIME_SLACK};

/// How the screen is covered. It is uncovered in the same way, backwards.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TransitionKind {
    /// Not at all.
    #[default]
    None,
    /// All of it at once, more and more strongly.
    Fade,
    /// From the right edge, leftwards.
    #[prop(name = "Wipe_Left")]
    WipeLeft,
    /// From the left edge, rightwards.
    #[prop(name = "Wipe_Right")]
    WipeRight,
    /// From the bottom edge, upwards.
    #[prop(name = "Wipe_Up")]
    WipeUp,
    /// From the top edge, downwards.
    #[prop(name = "Wipe_Down")]
    WipeDown,
    /// Outside a circle that closes on the middle.
    Circle,
}

/// How a switch of scene looks.
#[derive(Props, Clone, Copy, Debug, PartialEq)]
pub struct Transition {
    /// How the screen is covered.
    #[prop(name = "transition")]
    pub kind: TransitionKind,
    /// Real seconds to cover the screen and uncover it; 0 for at once.
    #[prop(name = "time", default = 0.5, min = 0.0)]
    pub seconds: f64,
    /// What covers it.
    #[prop(default = Color::BLACK)]
    pub color: Color,
}

impl Transition {
    /// The one that a project uses unless a switch has its own.
    pub fn of_project(project: &Project) -> Self {
        Self { kind: project.transition, seconds: project.transition_time, color: project.transition_color }
    }

    fn is_instant(self) -> bool {
        self.kind == TransitionKind::None || self.seconds <= 0.0
    }
}

/// How much of the screen a transition hides.
#[derive(Default)]
pub struct Cover {
    /// How it looks, and how fast it moves.
    pub transition: Transition,
    /// From 0 to 1, after this step and after the one before.
    amount: f64,
    earlier: f64,
}

impl Cover {
    /// Whether the scene can change unseen: the last step left nothing showing, or there is no transition.
    pub fn hides_scene(&self) -> bool {
        self.amount == 1.0 || self.transition.is_instant()
    }

    /// Whether any of the screen is hidden.
    pub fn is_showing(&self) -> bool {
        self.amount > 0.0
    }

    /// Grows or shrinks for one step of real time.
    pub fn advance(&mut self, grows: bool) {
        if self.transition.is_instant() {
            (self.amount, self.earlier) = (0.0, 0.0);
            return;
        }
        let change = 2.0 * STEP_SECONDS / self.transition.seconds;
        self.earlier = self.amount;
        self.amount = match if grows { self.amount + change } else { self.amount - change } {
            amount if grows && amount > 1.0 - TIME_SLACK => 1.0,
            amount if !grows && amount < TIME_SLACK => 0.0,
            amount => amount,
        };
    }

    /// Draws it over an area of the target, part of the way through the last step.
    pub(crate) fn draw(&self, list: &mut DrawList, area: Rect, part: f32) {
        let amount = (self.earlier + (self.amount - self.earlier) * f64::from(part)) as f32;
        if amount <= 0.0 {
            return;
        }
        let (Rect { min, max }, mut color) = (area, self.transition.color);
        let reach = (area.size() * amount).round();
        let covered = match self.transition.kind {
            TransitionKind::WipeLeft => Rect { min: min.with_x(max.x - reach.x), max },
            TransitionKind::WipeRight => Rect { min, max: max.with_x(min.x + reach.x) },
            TransitionKind::WipeUp => Rect { min: min.with_y(max.y - reach.y), max },
            TransitionKind::WipeDown => Rect { min, max: max.with_y(min.y + reach.y) },
            TransitionKind::Circle if amount < 1.0 => return draw_iris(list, area, amount, color),
            TransitionKind::Fade => {
                color.a = (f32::from(color.a) * amount).round() as u8;
                area
            }
            TransitionKind::Circle | TransitionKind::None => area,
        };
        list.fill_rect(Affine2::IDENTITY, covered, 0.0, color, BlendMode::Blend);
    }
}

/// A ring whose outer edge is past the area's corners, where it is clipped.
fn draw_iris(list: &mut DrawList, area: Rect, amount: f32, color: Color) {
    let to_corner = area.size().length() / 2.0;
    let (outer, inner) = (to_corner + 2.0, to_corner * (1.0 - amount));
    let square = Rect::new(area.center() - outer, Vec2::splat(2.0 * outer));
    list.stroke_rect(Affine2::IDENTITY, square, outer, outer - inner, color, BlendMode::Blend);
}
