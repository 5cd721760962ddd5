//! The bar that says what the game's time is doing, and which keys there are.

use glam::{Vec2, vec2};
use playfield_world::{Key, STEP_SECONDS};

use super::panel::{ACCENT, BRIGHT, DIM, MARGIN, Panel, WELL};

const PLAY: &str = "play";
const HEIGHT: f32 = 26.0;
const TEXT_TOP: f32 = 5.0;
const GAP: f32 = 14.0;
const KEY_PADDING: f32 = 5.0;
const PROGRESS_WIDTH: f32 = 160.0;
const BOTTOM_CENTER: Vec2 = vec2(0.5, 1.0);

/// Each but the first has a step.
#[derive(Clone, Copy)]
pub(super) enum Status {
    Playing,
    Paused(u64),
    Rewinding(u64, f32),
    Again(u64),
}

impl Status {
    /// `keys` are each tool's key, whether it needs Ctrl, and its job.
    pub fn draw(self, keys: &[(Key, bool, &str)], panel: &mut Panel<'_>) {
        let title = match self {
            Self::Playing => String::new(),
            Self::Paused(step) => format!("Paused at {}, step {step}", clock_time(step)),
            Self::Again(step) => format!("Again, {}", clock_time(step)),
            Self::Rewinding(goal, progress) => return draw_progress(goal, progress, panel),
        };
        let caps = keys.iter().map(|&(key, needs_ctrl, job)| {
            let name = format!("{}{key:?}", if needs_ctrl { "Ctrl+" } else { "" });
            let job = if matches!(self, Self::Paused(_)) && job == "pause" { PLAY } else { job };
            (panel.width_of(&name) + 2.0 * KEY_PADDING, name, panel.width_of(job) + KEY_PADDING, job)
        });
        let mut caps: Vec<_> = caps.collect();
        let mut x = MARGIN + if title.is_empty() { 0.0 } else { panel.width_of(&title) + GAP };
        let size_with = |caps: &[(f32, String, f32, &str)]| {
            vec2(x + caps.iter().map(|(cap, _, job, _)| cap + job + GAP).sum::<f32>() - GAP + MARGIN, HEIGHT)
        };
        // A small window keeps its room for the game, but always shows how to go on.
        while panel.fit(size_with(&caps)) < 1.0
            && let Some(last) = caps.iter().rposition(|&(.., job)| job != PLAY)
        {
            caps.remove(last);
        }
        if title.is_empty() && caps.is_empty() {
            return;
        }
        panel.card(BOTTOM_CENTER, size_with(&caps));
        panel.text(vec2(MARGIN, TEXT_TOP), &title, ACCENT);
        for (cap_width, name, job_width, job) in caps {
            panel.fill(vec2(x, TEXT_TOP - 1.0), vec2(cap_width, 18.0), 4.0, WELL);
            panel.text(vec2(x + KEY_PADDING, TEXT_TOP), &name, BRIGHT);
            panel.text(vec2(x + cap_width + KEY_PADDING, TEXT_TOP), job, DIM);
            x += cap_width + job_width + GAP;
        }
    }
}

fn draw_progress(goal: u64, progress: f32, panel: &mut Panel<'_>) {
    let title = format!("Rewinding to {}", clock_time(goal));
    let bar = vec2(MARGIN + panel.width_of(&title) + GAP, HEIGHT / 2.0 - 3.0);
    panel.card(BOTTOM_CENTER, vec2(bar.x + PROGRESS_WIDTH + MARGIN, HEIGHT));
    panel.text(vec2(MARGIN, TEXT_TOP), &title, ACCENT);
    panel.fill(bar, vec2(PROGRESS_WIDTH, 6.0), 3.0, WELL);
    panel.fill(bar, vec2(PROGRESS_WIDTH * progress, 6.0), 3.0, ACCENT);
}

/// `1:05.3`.
fn clock_time(step: u64) -> String {
    let tenths = (step as f64 * STEP_SECONDS * 10.0).round() as u64;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
