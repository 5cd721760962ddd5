//! What drawing costs at 1280 x 720: `cargo bench --bench drawing`. A word after `--` picks scenes.

mod scenes;

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, criterion_group, criterion_main};
use playfield::Recording;
use playfield::document::Source;
use playfield::prelude::*;
use playfield::render::{DrawList, GpuOptions, GpuRenderer, SoftwareRenderer};
use playfield::world::Frame;
use scenes::{SIZE, Scene};

fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(30).nresamples(2000);
    group.warm_up_time(Duration::from_millis(100)).measurement_time(Duration::from_millis(600));
    group
}

fn record(scene: &mut Scene, list: &mut DrawList) {
    list.begin(SIZE, Color::hex(0x202030));
    scene(list);
}

fn software(criterion: &mut Criterion) {
    let (mut list, mut renderer) = (DrawList::default(), SoftwareRenderer::default());
    let mut pixels = vec![0; SIZE.element_product() as usize];
    for (name, mut scene) in scenes::for_software() {
        let mut group = group(criterion, name);
        record(&mut scene, &mut list);
        group.bench_function("list", |bencher| bencher.iter(|| record(&mut scene, &mut list)));
        group.bench_function("software", |bencher| {
            bencher.iter(|| renderer.render(&list, black_box(&mut pixels)))
        });
    }
}

/// Times a frame until it is submitted. The device then draws it off the clock.
fn wgpu(criterion: &mut Criterion) {
    let mut gpu = match GpuRenderer::headless(GpuOptions::default()) {
        Ok(gpu) => gpu,
        Err(error) => return eprintln!("wgpu is left out: {error}"),
    };
    let mut list = DrawList::default();
    for (name, mut scene) in scenes::for_wgpu() {
        let mut group = group(criterion, name);
        group.bench_function("list", |bencher| bencher.iter(|| record(&mut scene, &mut list)));
        let mut frame = |_| {
            record(&mut scene, &mut list);
            let (start, mut taken) = (Instant::now(), Duration::ZERO);
            gpu.rehearse(&list, || taken = start.elapsed()).expect("the device works");
            taken
        };
        group.bench_function("wgpu", |bencher| {
            bencher.iter_custom(|frames| (0..frames).map(&mut frame).sum())
        });
    }
}

/// A step, its draw list and the software renderer, from a few seconds into a game.
fn games(criterion: &mut Criterion) {
    let mut group = group(criterion, "games");
    let (mut renderer, mut pixels) = (SoftwareRenderer::default(), vec![0; SIZE.element_product() as usize]);
    let gallery = std::fs::read_dir("games/gallery/scenes").expect("it is run from the repository");
    let mut paths: Vec<_> = gallery.flatten().map(|scene| scene.path()).collect();
    paths.sort();
    let others =
        ["foxfire", "foxfire/scenes/Cave.scene.xml", "foxfire/scenes/Summit.scene.xml", "star-skiff"];
    for path in others.map(|path| Path::new("games").join(path)).into_iter().chain(paths) {
        let mut game = None;
        let start = || {
            let mut game = Game::open(&path, Options::default()).expect("the game loads");
            let input = std::fs::read_to_string(path.join("demo.input")).unwrap_or_default();
            let input = Recording::parse(Source::new("demo.input", input)).expect("the recording reads");
            for _ in 0..300 {
                input.feed(&mut game);
                game.step();
            }
            (game, input)
        };
        let name = path.file_prefix().unwrap_or_default().to_string_lossy();
        group.bench_function(name, |bencher| {
            let (game, input) = game.get_or_insert_with(start);
            bencher.iter(|| {
                input.feed(game);
                game.step();
                renderer.render(game.draw_list(Frame::of_size(SIZE)), black_box(&mut pixels));
            });
        });
    }
}

criterion_group!(benches, software, wgpu, games);
criterion_main!(benches);
