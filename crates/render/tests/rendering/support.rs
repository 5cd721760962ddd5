//! Building small frames and reading them back.

use std::io::Write;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use glam::{Affine2, UVec2, Vec2};
use playfield_render::{
    Api, DrawList, Filter, GpuOptions, GpuRenderer, Paint, Picture, Quad, Rect, SoftwareRenderer, Texture,
    Vertex,
};
use playfield_schema::Color;

/// A renderer for each API that works here. Tests take turns with them.
pub fn gpus() -> MutexGuard<'static, Vec<GpuRenderer>> {
    static GPUS: LazyLock<Mutex<Vec<GpuRenderer>>> = LazyLock::new(|| {
        let open = |api| GpuRenderer::headless(GpuOptions { api, hardware_only: false }).ok();
        let gpus: Vec<_> =
            [Api::Vulkan, Api::Direct3D12, Api::Metal, Api::OpenGl].into_iter().filter_map(open).collect();
        if gpus.is_empty() {
            // Not `eprintln!`, which the test harness would hide.
            std::io::stderr().write_all(b"SKIPPED the wgpu checks: no adapter\n").unwrap();
        }
        Mutex::new(gpus)
    });
    let gpus = GPUS.lock().unwrap_or_else(PoisonError::into_inner);
    let required = std::env::var_os("PLAYFIELD_REQUIRE_GPU").is_some();
    assert!(!(required && gpus.is_empty()), "PLAYFIELD_REQUIRE_GPU is set, but there is no adapter");
    gpus
}

pub fn software(list: &DrawList) -> Picture {
    SoftwareRenderer::default().picture(list)
}

/// The list as each back end draws it, with the back end's name.
pub fn pictures(list: &DrawList) -> Vec<(String, Picture)> {
    let mut pictures = vec![("software".to_owned(), software(list))];
    pictures.extend(gpus().iter_mut().map(|gpu| (gpu.adapter_name(), gpu.picture(list).unwrap())));
    pictures
}

/// Checks every pixel on every back end.
#[track_caller]
pub fn assert_draws(list: &DrawList, expected: impl Fn(u32, u32) -> Color) {
    for (name, picture) in pictures(list) {
        for (x, y) in places(&picture) {
            assert_eq!(picture.pixel(x, y), expected(x, y), "at {x},{y} on {name}");
        }
    }
}

/// Checks a black frame against rows in which `#` is white.
#[track_caller]
pub fn assert_covers(list: &DrawList, rows: &[&str]) {
    assert_draws(list, |x, y| {
        if rows[y as usize].as_bytes()[x as usize] == b'#' { Color::WHITE } else { Color::BLACK }
    });
}

pub fn places(picture: &Picture) -> impl Iterator<Item = (u32, u32)> + use<> {
    let width = picture.width;
    (0..picture.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// The area that white covers on black, in pixels.
pub fn ink(picture: &Picture) -> f32 {
    picture.pixels.iter().step_by(4).map(|&red| u32::from(red)).sum::<u32>() as f32 / 255.0
}

pub fn frame(width: u32, height: u32, background: Color) -> DrawList {
    let mut list = DrawList::default();
    list.begin(UVec2::new(width, height), background);
    list
}

pub fn gray(level: u8) -> Color {
    Color::rgba(level, level, level, 255)
}

pub fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(Vec2::new(x, y), Vec2::new(width, height))
}

pub fn place(area: Rect) -> Affine2 {
    Affine2::from_translation(area.min) * Affine2::from_scale(area.size())
}

pub fn plain(area: Rect, color: Color) -> Quad {
    Quad { transform: place(area), source: Rect::default(), color }
}

pub fn vertex(x: f32, y: f32, color: Color) -> Vertex {
    Vertex { position: Vec2::new(x, y), texel: Vec2::ZERO, color }
}

pub fn texture(width: u32, height: u32, color: impl Fn(u32, u32) -> Color) -> Texture {
    let colors = (0..width * height).map(|index| color(index % width, index / width));
    Texture::from_rgba(width, height, colors.flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect())
}

/// A colour that tells which texel it is.
pub fn numbered(x: u32, y: u32) -> Color {
    Color::rgba((x * 20 + 10) as u8, (y * 20 + 10) as u8, 200, 255)
}

/// Draws all of `texture`, untinted.
pub fn sprite(list: &mut DrawList, texture: &Texture, filter: Filter, transform: Affine2) {
    let paint = Paint { texture: Some(texture), filter, ..Paint::default() };
    list.quad(paint, Quad { transform, source: texture.bounds(), color: Color::WHITE });
}
