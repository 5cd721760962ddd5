//! The profile as it is shown: frames' times by phase, what there is of everything, and the costliest scripts.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use glam::{Vec2, vec2};
use playfield_render::DrawList;
use playfield_schema::Color;
use playfield_world::{STEP_SECONDS, World};

use super::panel::{ACCENT, BRIGHT, DIM, MARGIN, Panel, WELL};
use crate::Game;
use crate::profile::{Phase, Profile};

/// Figures are means over this long, so that they can be read.
const PERIOD: Duration = Duration::from_millis(500);
const MOST_LISTED: usize = 5;
const LONGEST_NAME: usize = 20;
const COLUMN: f32 = 180.0;
const GUTTER: f32 = 20.0;
const ROW: f32 = 16.0;
const GRAPH: Vec2 = vec2(2.0 * COLUMN + GUTTER, 48.0);
const BAR_WIDTH: f32 = 2.0;
const COLORS: [u32; Phase::ALL.len()] = [
    0xb8c0d8, 0xf08a6c, 0xffc56e, 0xf590c0, 0x6fd89a, 0xc2e070, 0x66d8d8, 0xb99af5, 0xe0607a, 0x6fb0ff,
    0x56618f,
];

type Row = (String, String);

#[derive(Default)]
pub(super) struct Meter {
    /// The last frames' seconds in each phase.
    history: VecDeque<[f32; Phase::ALL.len()]>,
    /// When this period began, and how many frames it has had.
    began: Option<Instant>,
    frames: usize,
    /// The game's own draw calls and shapes in the last frame.
    drawing: (usize, usize),
    title: Row,
    phases: [String; Phase::ALL.len()],
    counts: Vec<Row>,
    kinds: Vec<Row>,
    scripts: Vec<Row>,
}

impl Meter {
    /// It is for a list with nothing yet drawn over the game.
    pub fn count_drawing(&mut self, list: &DrawList) {
        self.drawing = list.counts();
    }

    pub fn end_frame(&mut self, game: &mut Game) {
        self.drawing.0 = game.renderer.draw_calls(self.drawing.1).unwrap_or(self.drawing.0);
        let Some(mut profile) = game.profile.as_ref().map(|profile| profile.borrow_mut()) else { return };
        self.history.push_front(std::mem::take(&mut profile.phases).map(|time| time.as_secs_f32()));
        self.history.truncate((GRAPH.x / BAR_WIDTH) as usize);
        self.frames += 1;
        let period = self.began.map(|began| began.elapsed());
        if period.is_none_or(|period| period >= PERIOD) {
            self.sum_up_times(std::mem::take(&mut *profile), period);
            self.count_nodes(&game.world(), game.luau.memory());
            (self.began, self.frames) = (Some(Instant::now()), 0);
        }
    }

    fn sum_up_times(&mut self, profile: Profile, period: Option<Duration>) {
        let recent = || self.history.iter().take(self.frames);
        let mean = |phase: usize| recent().map(|frame| frame[phase]).sum::<f32>() / recent().len() as f32;
        let worst = recent().map(|frame| frame.iter().sum()).fold(0.0, f32::max);
        let (total, frames) = ((0..Phase::ALL.len()).map(mean).sum(), self.frames as f32);
        let rate = period.map_or("…".into(), |period| format!("{:.0}", frames / period.as_secs_f32()));
        self.phases = std::array::from_fn(|phase| milliseconds(mean(phase)));
        self.title = (
            format!("{rate} frames a second"),
            format!("{} ms a frame, at worst {}", milliseconds(total), milliseconds(worst)),
        );
        // A pause keeps the scripts of the last steps in view.
        if !profile.scripts.is_empty() {
            let costs = profile.scripts.into_iter().map(|(name, (time, calls))| (time, name, calls));
            let row = |(time, name, calls): (Duration, _, u64)| {
                let calls = (calls as f32 / frames).round();
                let name = if calls > 1.0 { format!("{name} × {calls}") } else { format!("{name}") };
                (name, milliseconds(time.as_secs_f32() / frames))
            };
            self.scripts = greatest(costs).map(row).collect();
        }
    }

    fn count_nodes(&mut self, world: &World, script_bytes: usize) {
        let (mut kinds, mut scripts) = (BTreeMap::<_, usize>::new(), world.scripts.globals().len());
        for node in world.scenes().iter().flat_map(|scene| world.tree.subtree(scene.root).skip(1)) {
            *kinds.entry(world.kind_of(node).name()).or_default() += 1;
            scripts += world.tree.scripts(node).len();
        }
        let counts = [
            ("Nodes", kinds.values().sum()),
            ("Scripts", scripts),
            ("Draw calls", self.drawing.0),
            ("Quads and triangles", self.drawing.1),
        ];
        self.counts = counts.map(|(name, count)| (name.into(), count.to_string())).into();
        self.counts
            .push(("Scripts' memory".into(), format!("{:.1} MiB", script_bytes as f32 / (1 << 20) as f32)));
        let kinds = greatest(kinds.into_iter().map(|(name, count)| (count, name)));
        self.kinds = kinds.map(|(count, name)| (name.into(), count.to_string())).collect();
    }

    pub fn draw(&self, panel: &mut Panel<'_>) {
        let top = MARGIN + ROW + 6.0 + GRAPH.y + MARGIN;
        let rows = (Phase::ALL.len() + MOST_LISTED + 2) as f32;
        panel.card(Vec2::ZERO, vec2(GRAPH.x + 2.0 * MARGIN, top + rows * ROW + 2.0 * MARGIN));
        panel.text(Vec2::splat(MARGIN), &self.title.0, BRIGHT);
        panel.text_before(vec2(MARGIN + GRAPH.x, MARGIN), &self.title.1, DIM);
        self.draw_graph(vec2(MARGIN, MARGIN + ROW + 6.0), panel);

        let mut at = vec2(MARGIN, top);
        draw_section(&mut at, ("Phases", "ms"), &[], panel);
        at.y -= MARGIN;
        for (phase, time) in Phase::ALL.into_iter().zip(&self.phases) {
            panel.fill(at + vec2(0.0, 4.0), Vec2::splat(8.0), 2.0, Color::hex(COLORS[phase as usize]));
            panel.text(at + Vec2::X * 14.0, &format!("{phase:?}"), DIM);
            panel.text_before(at + Vec2::X * COLUMN, time, BRIGHT);
            at.y += ROW;
        }
        at.y += MARGIN;
        let mut beside = vec2(MARGIN + COLUMN + GUTTER, top);
        draw_section(&mut beside, ("Counts", ""), &self.counts, panel);
        draw_section(&mut beside, ("Commonest kinds", ""), &self.kinds, panel);
        draw_section(&mut at, ("Costliest scripts", "ms"), &self.scripts, panel);
    }

    /// The newest frame is on the right, and the line is at one step's time.
    fn draw_graph(&self, corner: Vec2, panel: &mut Panel<'_>) {
        let step_height = GRAPH.y * 0.75;
        panel.fill(corner, GRAPH, 0.0, Color { a: 120, ..WELL });
        for (age, frame) in self.history.iter().enumerate() {
            let (x, mut seconds, mut below) = (GRAPH.x - (age + 1) as f32 * BAR_WIDTH, 0.0, 0.0);
            for (time, color) in frame.iter().zip(COLORS) {
                seconds += time;
                let height = (seconds / STEP_SECONDS as f32 * step_height).round().min(GRAPH.y);
                if height > below {
                    panel.fill(
                        corner + vec2(x, GRAPH.y - height),
                        vec2(BAR_WIDTH, height - below),
                        0.0,
                        Color::hex(color),
                    );
                }
                below = height;
            }
        }
        panel.fill(
            corner + Vec2::Y * (GRAPH.y - step_height),
            vec2(GRAPH.x, 1.0),
            0.0,
            Color { a: 110, ..DIM },
        );
    }
}

/// Moves `at` down past it.
fn draw_section(at: &mut Vec2, (title, unit): (&str, &str), rows: &[Row], panel: &mut Panel<'_>) {
    panel.text(*at, title, ACCENT);
    panel.text_before(*at + Vec2::X * COLUMN, unit, ACCENT);
    for (name, value) in rows {
        at.y += ROW;
        panel.text(*at, &name.chars().take(LONGEST_NAME).collect::<String>(), DIM);
        panel.text_before(*at + Vec2::X * COLUMN, value, BRIGHT);
    }
    at.y += ROW + MARGIN;
}

fn greatest<T: Ord>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items.into_iter().rev().take(MOST_LISTED)
}

fn milliseconds(seconds: f32) -> String {
    format!("{:.2}", seconds * 1000.0)
}
