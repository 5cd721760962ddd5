//! The shapes of transitions.

use egui::epaint::CubicBezierShape;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

/// How far apart the arrows between the same two boxes bend.
const SPREAD: f32 = 34.0;

pub(super) struct Arrow {
    points: Vec<Pos2>,
}

impl Arrow {
    /// From one box to another, or round to itself. `rank` counts the earlier arrows that go the same way.
    pub fn between(from: Rect, to: Rect, rank: usize, has_opposite: bool, zoom: f32) -> Self {
        let (start, end, spread) = (from.center(), to.center(), SPREAD * zoom);
        let controls = if from == to {
            let reach = spread * (2.0 + rank as f32);
            [start + vec2(-reach, -reach), start + vec2(reach, -reach)]
        } else {
            let aside = (end - start).normalized().rot90()
                * spread
                * (rank as f32 + if has_opposite { 0.8 } else { 0.0 });
            [start.lerp(end, 0.33) + aside, start.lerp(end, 0.67) + aside]
        };
        let curve = CubicBezierShape::from_points_stroke(
            [start, controls[0], controls[1], end],
            false,
            Color32::TRANSPARENT,
            Stroke::NONE,
        );
        let samples = (0..=160).map(|step| curve.sample(step as f32 / 160.0));
        Self {
            points: samples
                .filter(|point| !from.expand(2.0).contains(*point) && !to.expand(2.0).contains(*point))
                .collect(),
        }
    }

    /// `None` if the boxes hide all of it.
    pub fn middle(&self) -> Option<Pos2> {
        self.points.get(self.points.len() / 2).copied()
    }

    pub fn passes_near(&self, point: Pos2) -> bool {
        self.points.iter().any(|own| own.distance(point) < 7.0)
    }

    pub fn paint(&self, painter: &Painter, color: Color32) {
        let [.., before, tip] = self.points[..] else { return };
        painter.add(Shape::line(self.points.clone(), Stroke::new(1.5, color)));
        let along = (tip - before).normalized();
        let (base, wing) = (tip - along * 9.0, along.rot90() * 4.5);
        painter.add(Shape::convex_polygon(vec![tip + along, base + wing, base - wing], color, Stroke::NONE));
    }
}
