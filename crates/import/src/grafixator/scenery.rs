//! Backgrounds and collision objects.

use glam::{UVec2, Vec2, vec2};
use playfield_levels::grafixator::{Background, Outline};

use super::bodies::{obstacle, shape};
use super::{FRAME_RATE, Importer, pair, tidy};
use crate::names::{Names, stem};
use crate::placeholder::Placeholder;
use crate::xml::Xml;

const MISSING_BACKGROUND: &str = "art/missing/background.png";
const MISSING_SIZE: UVec2 = UVec2::splat(256);
/// Physics takes no longer line than this, and no thinner shape.
const MAX_POINTS: usize = 4096;
const MIN_SIZE: f32 = 0.5;

impl Importer<'_> {
    pub(super) fn backgrounds(&mut self) -> Vec<Xml> {
        let (map, mut names) = (self.map, Names::default());
        let stand_in = std::cell::LazyCell::new(|| Placeholder::single(MISSING_SIZE, 0));
        let node = |background: &Background| {
            let node = Xml::node("ParallaxLayer", &names.node(stem(&background.image), "Background"));
            let (node, height) = match self.image(&background.image) {
                Some(image) => (node.with("texture", self.copy_image(&image)), image.size().y),
                None => {
                    self.project.add(MISSING_BACKGROUND, &**stand_in);
                    // Faint, so that the game can be seen against it.
                    (node.with("texture", MISSING_BACKGROUND).with("opacity", 0.25), MISSING_SIZE.y)
                }
            };
            let [across, down] = background.repeats;
            let speed = pair(background.speed * FRAME_RATE);
            node.at(self.turned(background.origin + vec2(0.0, height as f32)))
                .with("factorX", 1)
                .with("factorY", 1)
                .unless("repeatX", across, false)
                .unless("repeatY", down, false)
                .children(
                    (background.speed != Vec2::ZERO).then(|| self.script("Backdrop").prop("speed", speed)),
                )
        };
        map.backgrounds.iter().map(node).collect()
    }

    pub(super) fn obstacles(&mut self) -> Vec<Xml> {
        let (map, mut names, mut nodes) = (self.map, Names::default(), Vec::new());
        for object in &map.objects {
            let (name, place, shapes) = match &object.outline {
                Outline::Rectangle(corner, signed) => {
                    let size = signed.abs();
                    let rectangle = shape().with("width", size.x).with("height", size.y);
                    let shapes = Vec::from_iter((size.min_element() >= MIN_SIZE).then_some(rectangle));
                    ("Rectangle", *corner + *signed / 2.0, shapes)
                }
                Outline::Circle(center, radius) => {
                    let circle = shape().with("shape", "Circle").with("radius", radius);
                    ("Circle", *center, Vec::from_iter((*radius >= MIN_SIZE).then_some(circle)))
                }
                Outline::Path(points) => ("Path", points.first().copied().unwrap_or_default(), lines(points)),
                Outline::Triangle([a, b, c]) => ("Triangle", *a, lines(&[*a, *b, *c, *a])),
            };
            if shapes.is_empty() {
                self.lose_at(object.line, "this collision object has no size, and is left out");
            } else {
                nodes.push(obstacle(&names.node(name, name)).at(self.turned(place)).children(shapes));
            }
        }
        nodes
    }
}

/// The shapes of a line, from its first point.
fn lines(points: &[Vec2]) -> Vec<Xml> {
    let mut points: Vec<_> = points.iter().map(|point| *point - points[0]).collect();
    points.dedup_by(|next, kept| next.distance(*kept) < MIN_SIZE);
    let line = |first: usize| {
        let part = &points[first..points.len().min(first + MAX_POINTS)];
        let words: Vec<_> =
            part.iter().map(|point| format!("{},{}", tidy(point.x), tidy(-point.y))).collect();
        shape().with("shape", "Segment").with("points", words.join(" "))
    };
    (0..points.len().saturating_sub(1)).step_by(MAX_POINTS - 1).map(line).collect()
}
