//! Transitions, as labelled arrows.

use egui::epaint::CubicBezierShape;
use egui::{
    Color32, Id, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use playfield_nodes::StateTransition;

use super::Part;
use super::layout::Layout;
use crate::look::Palette;

/// How far apart the arrows between the same two boxes bend.
const SPREAD: f32 = 34.0;

pub(super) struct Arrow {
    points: Vec<Pos2>,
    zoom: f32,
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
            zoom,
            points: samples
                .filter(|point| !from.expand(2.0).contains(*point) && !to.expand(2.0).contains(*point))
                .collect(),
        }
    }

    /// The point that is part of the way along; `None` if the boxes hide all of it.
    fn point_at(&self, part: f32) -> Option<Pos2> {
        self.points.get((self.points.len() as f32 * part) as usize).copied()
    }

    fn passes_near(&self, point: Pos2) -> bool {
        self.points.iter().any(|own| own.distance(point) < 7.0)
    }

    pub fn paint(&self, painter: &Painter, color: Color32) {
        let [.., before, tip] = self.points[..] else { return };
        painter.add(Shape::line(self.points.clone(), Stroke::new(1.5, color)));
        let along = (tip - before).normalized() * self.zoom.clamp(0.6, 1.0);
        let (base, wing) = (tip - along * 9.0, along.rot90() * 4.5);
        painter.add(Shape::convex_polygon(vec![tip + along, base + wing, base - wing], color, Stroke::NONE));
    }
}

pub(super) fn show_transitions(ui: &Ui, ground: &Response, layout: &Layout<'_>, chosen: &mut Option<Part>) {
    let (palette, painter, ways) = (Palette::of(ui), &layout.painter, &layout.open.machine.transitions);
    let ends = Vec::from_iter(ways.iter().map(|way| layout.ends_of(way)));
    for (index, way) in ways.iter().enumerate() {
        let Some((from, to)) = ends[index] else { continue };
        let (rank, has_opposite) =
            (ends[..index].iter().filter(|it| **it == ends[index]).count(), ends.contains(&Some((to, from))));
        let arrow = Arrow::between(
            layout.box_of(from),
            layout.box_of(to),
            rank,
            has_opposite,
            layout.to_screen.scaling,
        );
        let is_hovered = ground.hover_pos().is_some_and(|pointer| arrow.passes_near(pointer));
        let resting = if is_hovered { palette.accent } else { palette.weak_text };
        let color = if *chosen == Some(Part::Transition(index)) { palette.mark } else { resting };
        arrow.paint(painter, color);
        // Labels that go opposite ways would cover one another in the middle.
        let Some(middle) = arrow.point_at(if has_opposite { 0.33 } else { 0.5 }) else { continue };
        let words = painter.layout_no_wrap(summary_of(way), layout.font(11.0), palette.text);
        let rect = Rect::from_center_size(middle, words.size() + vec2(10.0, 2.0));
        painter.rect(
            rect,
            4.0,
            palette.panel,
            Stroke::new(1.0, color.gamma_multiply(0.6)),
            StrokeKind::Inside,
        );
        painter.galley(rect.center() - words.size() / 2.0, words, palette.text);
        let label =
            ui.interact(rect.intersect(painter.clip_rect()), Id::unique(("way", index)), Sense::click());
        label.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("{} to {}", layout.name_of(from), way.to))
        });
        if label.clicked() || is_hovered && ground.clicked() {
            *chosen = Some(Part::Transition(index));
        }
    }
}

fn summary_of(way: &StateTransition) -> String {
    let conditions = [&way.when, &way.guard].into_iter().filter(|it| !it.is_empty()).map(|it| it.to_string());
    let waits = way
        .on_finished
        .then(|| "finished".into())
        .into_iter()
        .chain((way.after > 0.0).then(|| format!("after {} s", way.after)));
    let all = Vec::from_iter(conditions.chain(waits)).join(", ");
    match all.char_indices().nth(22) {
        _ if all.is_empty() => "always".into(),
        Some((cut, _)) => format!("{}…", &all[..cut]),
        None => all,
    }
}
