use glam::{Affine2, Vec2};
use playfield_schema::{Choice, Color, Props};
use playfield_world::{Authored, Category, Declaration, Gizmos, IdleSetting, Kind};

use super::GIZMO;

/// A light, in a scene that has `lighting="true"`. It fades evenly from its place to its radius.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct Light2D {
    /// Whether it shines all round, or in a cone.
    pub light_kind: LightKind,
    /// Its colour. The alpha is not used.
    #[prop(default = Color::hex(0xfff0dc))]
    pub light_color: Color,
    /// Multiplies its colour, as far as white.
    #[prop(default = 1.0, min = 0.0)]
    pub energy: f32,
    /// How far it reaches, in the world's pixels, whatever its scale.
    #[prop(default = 200.0, min = 0.0)]
    pub light_radius: f32,
    /// A Spot's whole width in degrees, about the direction that it is turned to.
    #[prop(default = 60.0, min = 1.0, max = 359.0)]
    pub spot_angle: f32,
    /// Occluders stop it.
    #[prop(default = true)]
    pub shadows: bool,
    /// How far each ray goes on past the edge that stops it, so that the face of a wall is lit.
    #[prop(min = 0.0)]
    pub shadow_inset: f32,
}

/// The form of a [`Light2D`].
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LightKind {
    /// Shines all round.
    #[default]
    Point,
    /// Shines in a cone, to the right until it is turned.
    Spot,
}

impl Kind for Light2D {
    type State = ();

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Graphics);
        kind.idle_settings(unlit);
    }

    fn gizmo(&self, (): &(), gizmos: &mut Gizmos<'_>) {
        const STEPS: u8 = 48;
        let to_node = gizmos.to_world().inverse() * self.disc(gizmos.to_world());
        let width = self.cone().unwrap_or(360.0).to_radians();
        let rim =
            (0..=STEPS).map(|step| Vec2::from_angle(width * (f32::from(step) / f32::from(STEPS) - 0.5)));
        let outline = rim.chain(self.cone().map(|_| Vec2::ZERO));
        gizmos.ring(&Vec::from_iter(outline.map(|point| to_node.transform_point2(point))), GIZMO);
    }
}

impl Light2D {
    /// The colour at its middle.
    pub(super) fn color(&self) -> Color {
        let Color { r, g, b, .. } = self.light_color;
        let [r, g, b] = [r, g, b].map(|channel| (f32::from(channel) * self.energy + 0.5) as u8);
        Color { r, g, b, a: 255 }
    }

    /// A Spot's width in degrees.
    pub(super) fn cone(&self) -> Option<f32> {
        (self.light_kind == LightKind::Spot).then(|| self.spot_angle.clamp(1.0, 359.0))
    }

    /// From the unit disc to the world, for a light whose node is placed so.
    pub(super) fn disc(&self, in_world: Affine2) -> Affine2 {
        let forward = in_world.matrix2.x_axis.normalize_or(Vec2::X) * self.light_radius;
        Affine2::from_cols(forward, forward.perp(), in_world.translation)
    }
}

/// A light that a scene's own file holds, if that says nothing of lighting. A component's light may be for
/// other scenes.
fn unlit(Authored { element, .. }: Authored<'_>) -> Vec<IdleSetting> {
    let file = element.document().root();
    if element.get("kind") != Some("Light2D") || file.name() != "scene" || file.get("lighting").is_some() {
        return Vec::new();
    }
    let (message, help) =
        ("a Light2D does nothing in a scene without lighting", "give <scene> lighting=\"true\"");
    vec![IdleSetting {
        is_of_scene: true,
        ..IdleSetting::new(element, "kind", "lighting", message.into(), help.into())
    }]
}
