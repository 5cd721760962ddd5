//! The viewport: looking, picking, the tools, handles and previews.

mod adding;
mod handles;
mod looking;
mod picking;
mod previews;
mod tools;

use egui::{Event, Key, Modifiers, PointerButton};

use crate::support::*;

/// A 16 x 16 sprite in the middle of the frame.
const BOX: &str = r#"<node kind="Sprite" name="Box" x="160" y="90" texture="box.png"/>"#;

type Point = (f32, f32);

/// A project that has `box.png`, and `ring.png`, which is 32 x 32 with a clear middle of 16 x 16.
fn project(nodes: &str) -> Project {
    let is_hole = |at: u32| (8..24).contains(&at);
    let ring = image::RgbaImage::from_fn(32, 32, |x, y| {
        [60, 160, 220, if is_hole(x) && is_hole(y) { 0 } else { 255 }].into()
    });
    let mut bytes = std::io::Cursor::new(Vec::new());
    ring.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    Project::with_scene(nodes)
        .with("box.png", png(16, 16, [200, 90, 60, 255]))
        .with("ring.png", bytes.into_inner())
}

/// What is done in the scene, by its own coordinates.
trait InScene {
    fn click_with(&mut self, at: Point, button: PointerButton, keys: Modifiers);
    fn pick(&mut self, at: Point);
    fn pull_with(&mut self, from: Point, to: Point, keys: Modifiers);
    fn pull(&mut self, from: Point, to: Point);
    /// Drags a handle by so much of the scene.
    fn pull_handle(&mut self, name: &str, by: Point);
    fn point_at(&mut self, at: Point);
    fn zoom(&self) -> f32;
    /// Checks that the scene's file differs by these replacements alone, and that one Undo restores it.
    fn expect_one_step(&mut self, replacements: &[(&str, &str)]);
    /// The selected nodes' names: those of the lines that an arrow key changes.
    fn selected(&mut self) -> Vec<String>;
    fn is_idle(&mut self) -> bool;
}

impl InScene for Session {
    fn click_with(&mut self, (x, y): Point, button: PointerButton, keys: Modifiers) {
        self.click_at(self.place_in_scene(x, y), button, keys);
    }

    fn pick(&mut self, at: Point) {
        self.click_with(at, PointerButton::Primary, Modifiers::NONE);
    }

    fn pull_with(&mut self, from: Point, to: Point, keys: Modifiers) {
        let [from, to] = [from, to].map(|(x, y)| self.place_in_scene(x, y));
        self.drag_along(&[from, from.lerp(to, 0.5), to], PointerButton::Primary, keys);
    }

    fn pull(&mut self, from: Point, to: Point) {
        self.pull_with(from, to, Modifiers::NONE);
    }

    #[track_caller]
    fn pull_handle(&mut self, name: &str, by: Point) {
        let from = self.place_of(&format!("{name} handle"));
        self.drag(from, from + egui::Vec2::from(by) * self.zoom());
    }

    fn point_at(&mut self, (x, y): Point) {
        self.ui.event(Event::PointerMoved(self.place_in_scene(x, y)));
        self.settle();
    }

    fn zoom(&self) -> f32 {
        (self.place_in_scene(64.0, 0.0).x - self.place_in_scene(0.0, 0.0).x) / 64.0
    }

    #[track_caller]
    fn expect_one_step(&mut self, replacements: &[(&str, &str)]) {
        let before = self.project.read(SCENE);
        let expected =
            replacements.iter().fold(before.clone(), |text, (old, new)| text.replacen(old, new, 1));
        assert_ne!(expected, before);
        assert_eq!(self.saved(SCENE), expected);
        self.undo();
        assert_eq!(self.saved(SCENE), before);
    }

    fn selected(&mut self) -> Vec<String> {
        let before = self.saved(SCENE);
        self.key(Key::ArrowDown);
        let after = self.saved(SCENE);
        if after != before {
            self.undo();
            assert_eq!(self.saved(SCENE), before);
        }
        let name = |line: &str| {
            Some(line.split_once(" name=\"").or(line.split_once(" node=\""))?.1.split('"').next()?.into())
        };
        after.lines().filter(|line| !before.contains(line)).filter_map(name).collect()
    }

    fn is_idle(&mut self) -> bool {
        (0..20).any(|_| self.ui.run_ok().is_some())
    }
}
