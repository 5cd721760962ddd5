//! Times typical frames at 1280x720: `cargo bench -p playfield-render`. Words after `--` pick scenes.

use std::time::Instant;

use glam::{Affine2, UVec2, Vec2};
use playfield_render::{
    BlendMode, DrawList, Filter, Fonts, Material, Paint, Quad, Rect, Shader, SoftwareRenderer, TextStyle,
    Texture,
};
use playfield_schema::Color;

const SIZE: UVec2 = UVec2::new(1280, 720);
const FRAMES: usize = 201;

type Scene = Box<dyn FnMut(&mut DrawList)>;

fn main() {
    let whole = |at: Vec2| Affine2::from_translation(at.floor());
    let doubled = |at| Affine2::from_scale_angle_translation(Vec2::new(-2.0, 2.0), 0.0, at);
    let turned = |at: Vec2| Affine2::from_angle_translation(at.x, at);
    let (white, pink) = (Color::WHITE, Color::rgba(255, 128, 192, 200));
    let scenes = [
        ("20,000 discs, whole pixels", discs(Filter::Pixel, white, whole)),
        ("20,000 discs, fractional", discs(Filter::Pixel, white, Affine2::from_translation)),
        ("20,000 discs, tinted", discs(Filter::Pixel, pink, Affine2::from_translation)),
        ("20,000 discs, fractional, Smooth", discs(Filter::Smooth, white, Affine2::from_translation)),
        ("20,000 discs, flipped at 2x", discs(Filter::Pixel, white, doubled)),
        ("20,000 discs, turned", discs(Filter::Pixel, white, turned)),
        ("20,000 discs, turned, Smooth", discs(Filter::Smooth, white, turned)),
        ("6 full-screen layers at 4x", layers(4, Filter::Pixel)),
        ("6 full-screen layers at 4x, Smooth", layers(4, Filter::Smooth)),
        ("6 full-screen layers at 1x", layers(1, Filter::Pixel)),
        ("200 rounded panels with text", panels()),
        ("6 layers at 4x through bloom", effect("bloom")),
        ("6 layers at 4x through crt", effect("crt")),
        ("6 layers at 4x through color_grade", effect("color_grade")),
    ];

    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    println!("{:36} {:>9} {:>9}  (median ms)", "", "list", "software");
    for (name, scene) in scenes {
        if wanted.iter().all(|word| name.contains(word)) {
            let [recording, drawing] = time(scene);
            println!("{name:36} {recording:9.2} {drawing:9.2}");
        }
    }
}

/// The median milliseconds to record a frame, and to draw it.
fn time(mut scene: Scene) -> [f64; 2] {
    let (mut list, mut renderer) = (DrawList::default(), SoftwareRenderer::default());
    let mut target = vec![0; SIZE.element_product() as usize];
    let (mut recording, mut drawing) = (Vec::new(), Vec::new());
    for _ in 0..FRAMES {
        let start = Instant::now();
        list.begin(SIZE, Color::hex(0x202030));
        scene(&mut list);
        let recorded = Instant::now();
        renderer.render(&list, std::hint::black_box(&mut target));
        recording.push(recorded - start);
        drawing.push(recorded.elapsed());
    }
    [recording, drawing].map(|mut times| times.select_nth_unstable(FRAMES / 2).1.as_secs_f64() * 1000.0)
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

/// Soft-edged discs of 16x16 texels.
fn discs(filter: Filter, color: Color, place: fn(Vec2) -> Affine2) -> Scene {
    let disc = texture(UVec2::splat(16), |at| (8.0 - at.distance(Vec2::splat(8.0))) / 3.0);
    let transforms: Vec<_> =
        scattered(20_000).map(|at| place(at) * Affine2::from_scale(disc.size())).collect();
    Box::new(move |list| {
        let paint = Paint { texture: Some(&disc), filter, blend: BlendMode::Blend };
        for &transform in &transforms {
            list.quad(paint, Quad { transform, source: disc.bounds(), color });
        }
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
