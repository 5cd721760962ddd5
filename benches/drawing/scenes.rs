//! Frames that each lean on one part of a renderer.

use glam::{Affine2, UVec2, Vec2};
use playfield::render::{
    BlendMode, DrawList, Filter, Fonts, Material, Paint, Quad, Rect, Shader, TextStyle, Texture, Vertex,
};
use playfield::schema::Color;

pub const SIZE: UVec2 = UVec2::new(1280, 720);

pub type Scene = Box<dyn FnMut(&mut DrawList)>;

pub fn for_software() -> Vec<(&'static str, Scene)> {
    let level = Affine2::from_translation;
    let doubled = |at| Affine2::from_scale_angle_translation(Vec2::new(-2.0, 2.0), 0.0, at);
    let turned = |at: Vec2| Affine2::from_angle_translation(at.x, at);
    let (white, pink) = (Color::WHITE, Color::rgba(255, 128, 192, 200));
    vec![
        ("discs", discs(Filter::Pixel, white, level)),
        ("discs, tinted", discs(Filter::Pixel, pink, level)),
        ("discs, Smooth", discs(Filter::Smooth, white, level)),
        ("discs, flipped at 2x", discs(Filter::Pixel, white, doubled)),
        ("discs, turned", discs(Filter::Pixel, white, turned)),
        ("discs, turned, Smooth", discs(Filter::Smooth, white, turned)),
        ("layers at 1x", layers(1, Filter::Pixel)),
        ("layers at 4x", layers(4, Filter::Pixel)),
        ("layers at 4x, Smooth", layers(4, Filter::Smooth)),
        ("mesh", mesh()),
        ("panels", panels()),
        ("bloom", effect("bloom")),
        ("crt", effect("crt")),
        ("color_grade", effect("color_grade")),
    ]
}

pub fn for_wgpu() -> Vec<(&'static str, Scene)> {
    vec![("crowd of one image", crowd(1)), ("crowd of 200 images", crowd(200))]
}

fn texture(size: UVec2, alpha: impl Fn(Vec2) -> f32) -> Texture {
    let centres =
        (0..size.element_product()).map(|index| UVec2::new(index % size.x, index / size.x).as_vec2() + 0.5);
    let bytes = centres.flat_map(|at| [at.x as u8, at.y as u8, 200, (alpha(at) * 255.0) as u8]);
    Texture::from_rgba(size.x, size.y, bytes.collect())
}

/// Points all over the target, in no order.
fn scattered(count: usize) -> impl Iterator<Item = Vec2> {
    let mut state = 1u64;
    let mut fraction = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 40) as f32 / (1 << 24) as f32
    };
    (0..count).map(move |_| Vec2::new(fraction(), fraction()) * SIZE.as_vec2())
}

/// A soft-edged disc of 16x16 texels.
fn disc() -> Texture {
    texture(UVec2::splat(16), |at| (8.0 - at.distance(Vec2::splat(8.0))) / 3.0)
}

fn discs(filter: Filter, color: Color, place: fn(Vec2) -> Affine2) -> Scene {
    let disc = disc();
    let transforms: Vec<_> =
        scattered(20_000).map(|at| place(at) * Affine2::from_scale(disc.size())).collect();
    Box::new(move |list| {
        let paint = Paint { texture: Some(&disc), filter, blend: BlendMode::Blend };
        for &transform in &transforms {
            list.quad(paint, Quad { transform, source: disc.bounds(), color });
        }
    })
}

/// 100,000 moving sprites, which take turns among some images.
fn crowd(images: usize) -> Scene {
    let images: Vec<_> = (0..images).map(|_| disc()).collect();
    let (places, mut turn) = (Vec::from_iter(scattered(100_000)), 0.0);
    Box::new(move |list| {
        turn += 0.1;
        let sway = Vec2::from_angle(turn) * 4.0 - 8.0;
        for (&at, image) in places.iter().zip(images.iter().cycle()) {
            let transform = Affine2::from_cols(Vec2::X * 16.0, Vec2::Y * 16.0, at + sway);
            let paint = Paint { texture: Some(image), filter: Filter::Pixel, blend: BlendMode::Blend };
            list.quad(paint, Quad { transform, source: image.bounds(), color: Color::WHITE });
        }
    })
}

/// A rippled picture over the whole target, in 7,200 triangles whose corners have tints of their own.
fn mesh() -> Scene {
    const ACROSS: u32 = 81;
    let picture = texture(SIZE / 2, |_| 1.0);
    let vertex = |index: u32| {
        let at = UVec2::new(index % ACROSS, index / ACROSS).as_vec2() * 16.0;
        let color = Color::rgba(255, 128 + index as u8 / 2, 255, 255);
        Vertex { position: at + Vec2::from_angle(at.element_sum() / 40.0) * 4.0, texel: at / 2.0, color }
    };
    let vertices: Vec<_> = (0..ACROSS * 46).map(vertex).collect();
    let squares = (0..ACROSS * 45).filter(|corner| corner % ACROSS < ACROSS - 1);
    let indices: Vec<_> =
        squares.flat_map(|corner| [0, 1, ACROSS, 1, ACROSS + 1, ACROSS].map(|step| corner + step)).collect();
    Box::new(move |list| {
        list.mesh(Paint { texture: Some(&picture), ..Paint::default() }, &vertices, &indices)
    })
}

/// An opaque sky behind five ridges, each four fifths clear.
fn layers(scale: u32, filter: Filter) -> Scene {
    let size = SIZE / scale;
    let ridge = |layer: u8| {
        texture(size, move |at| {
            let Vec2 { x, y } = at / size.as_vec2();
            let middle = 0.15 * f32::from(layer) + 0.05 * Vec2::from_angle(x * 20.0).y;
            f32::from(layer == 0 || (y - middle).abs() < 0.1)
        })
    };
    let layers: Vec<_> = (0..6).map(ridge).collect();
    Box::new(move |list| {
        for layer in &layers {
            let quad = Quad {
                transform: Affine2::from_scale(SIZE.as_vec2()),
                source: layer.bounds(),
                color: Color::WHITE,
            };
            list.quad(Paint { texture: Some(layer), filter, blend: BlendMode::Blend }, quad);
        }
    })
}

/// The layers, every pixel of them bright enough to bloom, through a built-in shader.
fn effect(name: &str) -> Scene {
    let material = Shader::builtin(name).map(Material::new);
    let mut layers = layers(4, Filter::Pixel);
    Box::new(move |list| {
        list.begin_target(SIZE, Color::BLACK);
        layers(list);
        let picture = list.end_target().expect("it was just begun");
        list.set_material(material.as_ref());
        list.draw_target(&picture, Rect::new(Vec2::ZERO, SIZE.as_vec2()), Filter::Pixel, BlendMode::Blend);
    })
}

fn panels() -> Scene {
    let mut fonts = Fonts::default();
    Box::new(move |list| {
        let (panel, blend) = (Rect::new(Vec2::new(-70.0, -18.0), Vec2::new(140.0, 36.0)), BlendMode::Blend);
        let style = TextStyle { size: 16.0, color: Color::WHITE, centered: true, blend };
        for (index, at) in scattered(200).enumerate() {
            let transform = Affine2::from_translation(at);
            list.fill_rect(transform, panel, 8.0, Color::rgba(40, 60, 120, 220), blend);
            list.stroke_rect(transform, panel, 8.0, 2.0, Color::WHITE, blend);
            fonts.draw(list, &format!("Button {index}"), style, transform);
        }
        fonts.end_frame();
    })
}
