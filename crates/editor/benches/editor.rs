//! What the editor's frames cost in a large scene, without the GPU's painting of the panels.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/editor/support.rs"]
mod support;

use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use playfield_aseprite::Tile;
use playfield_nodes::PaintedTiles;
use support::{Project, SCENE, Session, png};

const ROUNDS: usize = 7;
const TILES: &[u8] = include_bytes!("../../../games/templates/blank/art/tiles.aseprite");

fn main() {
    let sprite = |index: usize| {
        let (x, y) = (index % 100 * 12, index / 100 * 12);
        format!("<node kind=\"Sprite\" name=\"Dot{index}\" x=\"{x}\" y=\"{y}\" texture=\"dot.png\"/>\n")
    };
    let nodes = String::from_iter((0..10_000).map(sprite));
    let mut editor = Project::with_scene(&nodes).with("dot.png", png(8, 8, [255; 4])).edit();
    editor.click("Dot0 node");
    editor.key(Key::W);
    measure("10,000 sprites, moving one", &mut editor);

    let data = PaintedTiles::encode((0..1024 * 1024).map(|cell| Tile { index: cell % 7, ..Tile::default() }));
    let layer = format!("<tiles layer=\"Ground\" columns=\"1024\" rows=\"1024\" data=\"{data}\"/>");
    let map = format!("<node kind=\"TileMap\" name=\"Map\" tilemap=\"tiles.aseprite\">{layer}</node>");
    let mut editor = Project::with_scene(&map).with("tiles.aseprite", TILES).edit();
    editor.click("Map node");
    editor.key(Key::Num0);
    measure("1024 x 1024 tiles, painting at actual size", &mut editor);
    editor.key(Key::F);
    measure("The same with all of them in view", &mut editor);
}

/// Drags across the viewport a few times, and prints the median time of each sort of frame.
fn measure(title: &str, editor: &mut Session) {
    let (before, mut times) = (editor.saved(SCENE), <[Vec<Duration>; 3]>::default());
    for round in 0..ROUNDS {
        let from = editor.place_of("Scene view") + vec2(0.0, round as f32 * 20.0);
        times[0].push(frame(editor, Event::PointerMoved(from)));
        frame(editor, button(from, true));
        times[1].extend(
            (1..5).map(|step| frame(editor, Event::PointerMoved(from + vec2(step as f32 * 20.0, 0.0)))),
        );
        times[2]
            .push(frame(editor, button(from + vec2(80.0, 0.0), false)) + frame(editor, Event::PointerGone));
    }
    assert!(editor.saved(SCENE) != before, "the drags changed nothing");
    println!("{title}");
    for (name, mut times) in ["pointing", "dragging", "letting go"].into_iter().zip(times) {
        times.sort();
        println!("  {name}: {:.1?}", times[times.len() / 2]);
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn frame(editor: &mut Session, event: Event) -> Duration {
    let began = Instant::now();
    editor.ui.event(event);
    editor.ui.step();
    began.elapsed()
}
