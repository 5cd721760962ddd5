use glam::Vec2;
use playfield_schema::{Choice, Color, Props, Text};

use super::{MAX_PER_EMITTER, MIN_LIFETIME, ramp};

/// Gives off particles that move, spin, grow and change colour: sparks, smoke, fire, rain.
#[derive(Props, Clone, Debug)]
pub struct ParticleEmitter {
    /// Particles are being born. A one-shot turns this off at the end of its cycle.
    #[prop(default = true)]
    pub emitting: bool,
    /// Cycles repeat. Otherwise there is only one: a one-shot.
    #[prop(default = true)]
    pub continuous: bool,
    /// How many are born in a cycle.
    #[prop(default = 50, min = 0, max = MAX_PER_EMITTER)]
    pub amount: u32,
    /// The seconds that a cycle lasts, and that each particle lives.
    #[prop(default = 2.0, min = MIN_LIFETIME)]
    pub lifetime: f32,
    /// Packs the births toward the start of the cycle: 0 spaces them evenly, and 1 has them all at once.
    #[prop(min = 0.0, max = 1.0)]
    pub burst: f32,
    /// How far to either side of the node, and above and below it, they are born.
    pub spread: Vec2,
    /// Living particles move, turn and scale with the node. Otherwise they are left in the world.
    pub local_space: bool,
    /// Has `gpuAmount` take the place of `amount`, whichever renderer draws them.
    pub gpu: bool,
    /// How many are born in a cycle with `gpu`.
    #[prop(default = 5000, min = 0, max = MAX_PER_EMITTER)]
    pub gpu_amount: u32,

    /// What each is drawn as.
    pub shape: ParticleShape,
    /// The image of the Texture shape.
    #[prop(asset = Image)]
    pub texture: Text,
    /// The Custom shape's corners, each an x and then a y, which `size` multiplies.
    pub points: Vec<f32>,
    /// The radii of a Circle or an Ellipse; the width and height of the other shapes.
    #[prop(default = Vec2::splat(5.0))]
    pub size: Vec2,
    /// The share of `sizeSpread` that is used.
    pub size_variance: f32,
    /// The most pixels by which each side of a size differs, either way.
    pub size_spread: f32,
    /// Multiplies the size at birth.
    #[prop(default = Vec2::ONE)]
    pub scale_start: Vec2,
    /// Multiplies the size at death.
    #[prop(default = Vec2::ONE)]
    pub scale_end: Vec2,

    /// The degrees by which each is turned at birth. In `<particles>` this is `rotation`.
    pub particle_rotation: f32,
    /// The share of `rotationSpread` that is used.
    pub rotation_variance: f32,
    /// The most degrees by which that turn differs, either way.
    pub rotation_spread: f32,
    /// How fast each spins at birth, in degrees a second.
    pub torque: f32,
    /// The share of `torqueSpread` that is used.
    pub torque_variance: f32,
    /// The most by which a spin differs, either way.
    pub torque_spread: f32,
    /// What a spin gains in a second.
    pub torque_acceleration: f32,

    /// Colours come from `colorRamp`, rather than from `particleColor` and `colorEnd`.
    #[prop(default = true)]
    pub use_color_ramp: bool,
    /// Up to 8 colours, each with the part of a life at which it shows: `0:#ffffff 1:#ff000000`.
    #[prop(default = Text::new_static(ramp::FIRE))]
    pub color_ramp: Text,
    /// The colour at birth, without the ramp.
    pub particle_color: Color,
    /// The colour at death, without the ramp.
    pub color_end: Color,
    /// From 0 to 1: the most by which each one's red, green and blue differ, either way.
    pub color_variance: f32,

    /// The direction that they set off in, in degrees clockwise from the right.
    pub angle: f32,
    /// The share of `angleSpread` that is used.
    pub angle_variance: f32,
    /// The most degrees by which a direction differs, either way.
    pub angle_spread: f32,
    /// How fast they set off, in pixels a second.
    #[prop(default = 100.0)]
    pub velocity: f32,
    /// The share of `velocitySpread` that is used.
    pub velocity_variance: f32,
    /// The most by which a speed differs, either way.
    pub velocity_spread: f32,
    /// Multiplies how far they move, but not how they age, spin or gain speed.
    #[prop(default = 1.0)]
    pub velocity_scale: f32,
    /// The speed that each gains in a second, in the direction that it set off in.
    pub acceleration: f32,
    /// The way that they fall.
    #[prop(default = Vec2::Y)]
    pub gravity_direction: Vec2,
    /// The speed that falling adds in a second. The scene's gravity does not count.
    #[prop(default = 200.0)]
    pub gravity_velocity: f32,
    /// The velocity that they gain in a second, besides.
    pub wind: Vec2,

    /// They bounce off each other and, unless in `localSpace`, off the edges of the view.
    pub collision_enabled: bool,
    /// The share of its speed that a bounce keeps.
    #[prop(default = 0.7)]
    pub elasticity: f32,
}

/// What the particles of a [`ParticleEmitter`] are drawn as.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParticleShape {
    /// A disc whose radius is the size's x.
    #[default]
    Circle,
    /// An ellipse whose radii are the size.
    Ellipse,
    /// A rectangle of the size.
    Rectangle,
    /// One pixel of the game.
    Pixel,
    /// A line as long as the size's x, and as thick as the scale's y.
    Line,
    /// `texture`, stretched to the size; without one, a Rectangle.
    Texture,
    /// The polygon through `points`, or else a Circle. Rust code can draw it instead, with
    /// [`EmitterState::draw_with`](super::EmitterState::draw_with).
    Custom,
}

impl ParticleEmitter {
    pub(super) fn births_per_cycle(&self) -> u32 {
        if self.gpu { self.gpu_amount } else { self.amount }.min(MAX_PER_EMITTER)
    }

    /// Rust code can set `lifetime` to anything.
    pub(super) fn life(&self) -> f32 {
        self.lifetime.max(MIN_LIFETIME)
    }
}
