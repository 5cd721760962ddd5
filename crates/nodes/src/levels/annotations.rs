//! Draws the entities that are not pictures.

use glam::Vec2;
use playfield_levels::{Area, Caption, Entity, Shape};
use playfield_render::Rect;
use playfield_schema::Color;
use playfield_world::Canvas;

/// For entities whose file gives them no colour.
const MARK_COLOR: Color = Color::hex(0xffd24a);
/// Half the width of the cross that marks something with no size.
const CROSS: f32 = 4.0;

/// Draws an entity's outline.
pub(super) fn mark(entity: &Entity, canvas: &mut Canvas<'_>) {
    let (color, Area { min, max }) = (entity.color.unwrap_or(MARK_COLOR), entity.bounds);
    let width = (2.0 / canvas.pixels_per_unit()).clamp(0.1, 1.0).max(canvas.pixels_per_unit().recip());
    if min == max {
        for arm in [Vec2::new(CROSS, CROSS), Vec2::new(CROSS, -CROSS)] {
            canvas.line(min - arm, min + arm, width, color);
        }
    } else if entity.shape == Shape::Rectangle {
        canvas.fill_rect(Rect { min, max }, 0.0, Color { a: 64, ..color });
        canvas.stroke_rect(Rect { min, max }, 0.0, width, color);
    } else {
        let mut points = entity.shape.points(entity.bounds);
        points.extend(points.first().copied().filter(|_| !matches!(entity.shape, Shape::Path(_))));
        points.windows(2).for_each(|side| canvas.line(side[0], side[1], width, color));
    }
}

/// Draws a text object's lines in its box.
pub(super) fn caption(caption: &Caption, bounds: Area, canvas: &mut Canvas<'_>) {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in caption.text.lines() {
        let mut line = String::new();
        for word in paragraph.split_inclusive(' ') {
            let mut width = || canvas.measure_text((line.clone() + word).trim_end(), caption.size).x;
            if caption.wrap && !line.is_empty() && width() > bounds.size().x {
                lines.push(std::mem::take(&mut line));
            }
            line += word;
        }
        lines.push(line);
    }
    let height = canvas.measure_text("X", caption.size).y;
    let mut top = bounds.min.y + (bounds.size().y - height * lines.len() as f32) * caption.align.y;
    for line in lines.iter().map(|line| line.trim_end()) {
        let spare = bounds.size().x - canvas.measure_text(line, caption.size).x;
        canvas.text(
            line,
            Vec2::new(bounds.min.x + spare * caption.align.x, top),
            caption.size,
            caption.color,
            false,
        );
        top += height;
    }
}
