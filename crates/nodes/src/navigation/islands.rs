//! Which open cells are joined, so that a target that cannot be reached costs no search.
//!
//! It works on each row's runs of open cells, which are far fewer than the cells.

use glam::{IVec2, Vec2, ivec2};

use super::grid::Grid;

/// Open cells side by side.
struct Run {
    start: i32,
    end: i32,
    /// Its place in [`Islands::leaders`].
    number: u32,
}

#[derive(Default)]
pub(super) struct Islands {
    rows: Vec<Vec<Run>>,
    /// For each run, the one that stands for its whole island.
    leaders: Vec<u32>,
}

impl Islands {
    /// Reads a row of the grid again. Follow with [`Islands::join`].
    pub fn read_row(&mut self, grid: &Grid, y: i32) {
        self.rows.resize_with(grid.size.y as usize, Vec::new);
        let (runs, mut start) = (&mut self.rows[y as usize], 0);
        runs.clear();
        for alike in grid.open[grid.index(ivec2(0, y))..][..grid.size.x as usize].chunk_by(|a, b| a == b) {
            let end = start + alike.len() as i32;
            runs.extend(alike[0].then_some(Run { start, end, number: 0 }));
            start = end;
        }
    }

    /// Works out the islands. No diagonal step cuts a corner, so only runs that share a side are joined.
    pub fn join(&mut self) {
        let Self { rows, leaders } = self;
        leaders.clear();
        for run in rows.iter_mut().flatten() {
            run.number = leaders.len() as u32;
            leaders.push(run.number);
        }
        for [above, below] in rows.array_windows() {
            let (mut above, mut below) = (&above[..], &below[..]);
            while let ([upper, after_upper @ ..], [lower, after_lower @ ..]) = (above, below) {
                if upper.start < lower.end && lower.start < upper.end {
                    let [a, b] = [upper, lower].map(|run| leader(leaders, run.number));
                    leaders[a.max(b) as usize] = a.min(b);
                }
                (above, below) =
                    if upper.end < lower.end { (after_upper, below) } else { (above, after_lower) };
            }
        }
        // A run's leader never comes after it.
        (0..leaders.len()).for_each(|run| leaders[run] = leaders[leaders[run] as usize]);
    }

    /// The open cell nearest to a place in the grid, measured in cells; and the number of its island.
    pub fn nearest(&self, place: Vec2) -> Option<(IVec2, u32)> {
        let (own, mut nearest, mut least) = (place.as_ivec2(), None, f32::INFINITY);
        for away in 0..self.rows.len() as i32 {
            for y in [own.y - away, own.y + away] {
                let Some(runs) = self.rows.get(y as usize) else { continue };
                let after = runs.partition_point(|run| run.end <= own.x);
                for run in runs.iter().take(after + 1).skip(after.saturating_sub(1)) {
                    let cell = ivec2(own.x.clamp(run.start, run.end - 1), y);
                    let distance = if cell == own { 0.0 } else { place.distance(cell.as_vec2() + 0.5) };
                    if distance < least {
                        (nearest, least) = (Some((cell, self.leaders[run.number as usize])), distance);
                    }
                }
            }
            if least <= away as f32 + 0.5 {
                break;
            }
        }
        nearest
    }
}

fn leader(leaders: &mut [u32], mut run: u32) -> u32 {
    while leaders[run as usize] != run {
        leaders[run as usize] = leaders[leaders[run as usize] as usize];
        run = leaders[run as usize];
    }
    run
}
