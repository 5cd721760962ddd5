//! Particles as quads. Discs are cut from one shared texture, so an emitter is a single batch.

use std::rc::Rc;
use std::sync::LazyLock;

use glam::{Affine2, Mat2, Vec2, vec2};
use playfield_render::{Filter, Rect, Texture, Vertex};
use playfield_schema::Color;
use playfield_world::{Canvas, Image};

use super::{Particle, ParticleShape};

/// Discs are 2, 4, 8 and so on up to 256 texels across, since textures have no mipmaps.
const DISC_SIZES: u32 = 8;
/// A disc of fewer pixels across than this would flicker, so it is drawn this large and fainter.
const SMALLEST_DISC: f32 = 1.5;

/// Draws one particle, given the canvas in the particles' space.
type DrawFn = dyn Fn(&Particle, &mut Canvas<'_>);

/// What some shapes need besides their name.
#[derive(Default)]
pub(super) struct Art {
    pub image: Option<Rc<Image>>,
    pub corners: Vec<Vec2>,
    /// Indices of `corners`.
    pub triangles: Vec<u32>,
    pub by_code: Option<Box<DrawFn>>,
}

impl Art {
    pub fn draw(
        &self,
        shape: ParticleShape,
        particles: impl Iterator<Item = Particle>,
        canvas: &mut Canvas<'_>,
    ) {
        match (shape, &self.image, &self.by_code) {
            (ParticleShape::Custom, _, Some(draw)) => particles.for_each(|particle| draw(&particle, canvas)),
            (ParticleShape::Custom, ..) if !self.triangles.is_empty() => self.polygons(particles, canvas),
            (ParticleShape::Circle | ParticleShape::Custom, ..) => {
                let round = |particle: Particle| Particle {
                    size: Vec2::splat(particle.size.x),
                    rotation: 0.0,
                    ..particle
                };
                ellipses(particles.map(round), canvas);
            }
            (ParticleShape::Ellipse, ..) => ellipses(particles, canvas),
            (ParticleShape::Texture, Some(image), _) => particles.for_each(|particle| {
                let place = centered(&particle, particle.size);
                canvas.placed_image(
                    &image.texture,
                    image.filter,
                    image.texture.bounds(),
                    place,
                    particle.color,
                );
            }),
            (ParticleShape::Rectangle | ParticleShape::Texture, ..) => {
                particles.for_each(|particle| {
                    canvas.placed_color(centered(&particle, particle.size), particle.color)
                });
            }
            (ParticleShape::Pixel, ..) => {
                let pixel = canvas.game_pixel();
                particles.for_each(|particle| {
                    canvas.placed_color(around(particle.position, pixel), particle.color)
                });
            }
            (ParticleShape::Line, ..) => {
                let thinnest = canvas.game_pixel().determinant().abs().sqrt();
                particles.for_each(|particle| {
                    let size = particle.size.with_y(particle.scale.y.max(thinnest));
                    canvas.placed_color(centered(&particle, size), particle.color);
                });
            }
        }
    }

    fn polygons(&self, particles: impl Iterator<Item = Particle>, canvas: &mut Canvas<'_>) {
        for particle in particles {
            let (sides, color) = (sides(&particle, particle.size), particle.color);
            for triangle in self.triangles.as_chunks::<3>().0 {
                let places = triangle.map(|index| particle.position + sides * self.corners[index as usize]);
                canvas.mesh(
                    None,
                    &places.map(|position| Vertex { position, texel: Vec2::ZERO, color }),
                    &[0, 1, 2],
                );
            }
        }
    }
}

#[inline]
fn sides(particle: &Particle, size: Vec2) -> Mat2 {
    let along =
        if particle.rotation == 0.0 { Vec2::X } else { Vec2::from_angle(particle.rotation.to_radians()) };
    Mat2::from_cols(along * size.x, along.perp() * size.y)
}

/// Takes the unit square to a rectangle that has a particle's place and angle.
#[inline]
fn centered(particle: &Particle, size: Vec2) -> Affine2 {
    around(particle.position, sides(particle, size))
}

#[inline]
fn around(middle: Vec2, sides: Mat2) -> Affine2 {
    Affine2::from_mat2_translation(sides, middle - (sides.x_axis + sides.y_axis) / 2.0)
}

fn ellipses(particles: impl Iterator<Item = Particle>, canvas: &mut Canvas<'_>) {
    static DISCS: LazyLock<Texture> = LazyLock::new(paint_discs);
    let (discs, pixels_per_unit) = (&*DISCS, canvas.pixels_per_unit());
    let smallest = Vec2::splat(SMALLEST_DISC / pixels_per_unit);
    canvas.ignore_clear();
    canvas.ignore_shader();
    particles.for_each(|particle| {
        let wanted = 2.0 * particle.size.abs();
        let drawn = wanted.max(smallest);
        let alpha = f32::from(particle.color.a) * (wanted / drawn).element_product();
        // The disc that is stretched or shrunk by no more than half.
        let texels = (drawn.max_element() * pixels_per_unit * 1.5) as u32;
        let source = disc_square(texels.clamp(2, 1 << DISC_SIZES).ilog2());
        let place = centered(&particle, drawn * source.size() / (source.size() - 2.0));
        canvas.placed_image(
            discs,
            Filter::Smooth,
            source,
            place,
            Color { a: (alpha + 0.5) as u8, ..particle.color },
        );
    });
}

/// Where the disc of `2^power` texels is, with a clear texel all round it.
#[inline]
fn disc_square(power: u32) -> Rect {
    let (across, smaller_discs) = (1 << power, power - 1);
    Rect::new(vec2((across - 2 + 2 * smaller_discs) as f32, 0.0), Vec2::splat((across + 2) as f32))
}

fn paint_discs() -> Texture {
    let size = disc_square(DISC_SIZES).max.as_uvec2();
    let mut texels = vec![[255, 255, 255, 0]; size.element_product() as usize];
    for square in (1..=DISC_SIZES).map(disc_square) {
        let radius = square.size().x / 2.0 - 1.0;
        for y in 0..square.max.y as u32 {
            for x in square.min.x as u32..square.max.x as u32 {
                let depth = radius - (vec2(x as f32, y as f32) + 0.5).distance(square.center());
                texels[(y * size.x + x) as usize][3] = ((depth + 0.5) * 255.0) as u8;
            }
        }
    }
    Texture::from_rgba(size.x, size.y, texels.into_flattened())
}
