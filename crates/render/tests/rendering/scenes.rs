//! Random frames, for comparing one way of drawing with another. The crate's unit tests use them too.

use glam::{Affine2, UVec2, Vec2};
use playfield_render::{BlendMode, DrawList, Filter, Material, Paint, Quad, Rect, Shader, Texture, Vertex};
use playfield_schema::Color;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[derive(Clone, Debug)]
pub struct Item {
    texture: Option<Texture>,
    filter: Filter,
    blend: BlendMode,
    quad: Quad,
    clip: Option<Rect>,
    /// Makes it a shaded triangle over half the quad.
    shade: Option<Color>,
}

/// Draws `items`, which are spread over about 100 pixels each way.
pub fn list(items: &[Item], size: UVec2) -> DrawList {
    shaded_list(items, size, None)
}

/// Each built-in shader, with numbers under which it does something.
pub fn materials() -> impl Iterator<Item = Material> {
    Shader::builtin_names().filter_map(Shader::builtin).map(|shader| {
        let mut material = Material::new(shader.clone());
        for (value, parameter) in material.values_mut().iter_mut().zip(shader.parameters()) {
            if parameter.kind.components() == 1 {
                value.x = 0.6 * parameter.range[0] + 0.4 * parameter.range[1].min(8.0);
            }
        }
        material
    })
}

/// The same as [`list`], through a material.
pub fn shaded_list(items: &[Item], size: UVec2, material: Option<&Material>) -> DrawList {
    let mut list = DrawList::default();
    list.begin(size, Color::hex(0x406080));
    list.set_material(material);
    for Item { texture, filter, blend, quad, clip, shade } in items {
        let paint = Paint { texture: texture.as_ref(), filter: *filter, blend: *blend };
        list.set_clip(*clip);
        let Some(shade) = *shade else {
            list.quad(paint, *quad);
            continue;
        };
        let corners =
            [(Vec2::ZERO, quad.color), (Vec2::X, shade), (Vec2::Y, Color::WHITE)].map(|(at, color)| Vertex {
                position: quad.transform.transform_point2(at),
                texel: quad.source.min + at * quad.source.size(),
                color,
            });
        list.mesh(paint, &corners, &[0, 1, 2]);
    }
    list
}

/// Up to `most` sprites, plain quads and triangles, blended in any of `modes`.
pub fn items(most: usize, modes: &'static [BlendMode]) -> impl Strategy<Value = Vec<Item>> {
    let paint =
        (texture(), prop::bool::weighted(0.9), select(&[Filter::Pixel, Filter::Smooth]), select(modes));
    let margins = prop_oneof![Just([0; 4]), prop::array::uniform4(-2i8..6)];
    let clip = prop::option::weighted(0.2, (point(), point()).prop_map(|(min, size)| Rect::new(min, size)));
    let tint = prop_oneof![Just(Color::WHITE), color()];
    let item = (paint, margins, transform(), tint, clip, prop::option::weighted(0.1, color()));
    let item = item.prop_map(|((texture, textured, filter, blend), margins, node, color, clip, shade)| {
        let [left, top, right, bottom] = margins.map(f32::from);
        let source = Rect { min: Vec2::new(left, top), max: texture.size() - Vec2::new(right, bottom) };
        let quad = Quad { transform: node * Affine2::from_scale(source.size()), source, color };
        Item { texture: textured.then_some(texture), filter, blend, quad, clip, shade }
    });
    prop::collection::vec(item, 1..=most)
}

fn color() -> impl Strategy<Value = Color> {
    any::<[u8; 4]>().prop_map(|[r, g, b, a]| Color { r, g, b, a })
}

fn point() -> impl Strategy<Value = Vec2> {
    let coordinate = || {
        prop_oneof![
            (-20i8..90).prop_map(f32::from),
            (-40i16..180).prop_map(|halves| f32::from(halves) / 2.0),
            -20.0f32..90.0
        ]
    };
    (coordinate(), coordinate()).prop_map(Vec2::from)
}

fn transform() -> impl Strategy<Value = Affine2> {
    let factor = || prop_oneof![select(&[1.0, -1.0, 2.0, 4.0, -3.0, 0.5]), -4.0f32..4.0];
    let scale = prop_oneof![Just((1.0, 1.0)), (factor(), factor())];
    let angle = prop_oneof![6 => Just(0.0), 1 => Just(std::f32::consts::FRAC_PI_2), 2 => 0.0f32..6.3];
    (scale, angle, point())
        .prop_map(|(scale, angle, at)| Affine2::from_scale_angle_translation(scale.into(), angle, at))
}

/// Noise, in stripes that are clear, opaque and in between.
fn texture() -> impl Strategy<Value = Texture> {
    (1u32..70, 1u32..50, any::<u32>()).prop_map(|(width, height, seed)| {
        let texel = |index: u32| {
            let noise = (index ^ seed).wrapping_mul(0x9e37_79b9);
            let [r, g, b, a] = (noise ^ noise >> 15).wrapping_mul(0x9e37_79b9).to_be_bytes();
            [r, g, b, [255, 0, a][(index % width + index / width) as usize / 14 % 3]]
        };
        Texture::from_rgba(width, height, (0..width * height).flat_map(texel).collect())
    })
}
