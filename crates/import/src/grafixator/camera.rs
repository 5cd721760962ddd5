//! The camera, and how much of the map it shows. Grafixator leaves the size of the view to the game.

use glam::{UVec2, Vec2, vec2};
use playfield_levels::grafixator::Property;

use super::cast::{Actor, PARENT};
use super::properties::HERO;
use super::{Importer, pair, tidy};
use crate::xml::Xml;

/// A still camera shows the whole map, made smaller if it must be to fit this.
const STILL_VIEW: Vec2 = vec2(1280.0, 960.0);
/// A camera that moves shows up to this much.
const MOVING_VIEW: Vec2 = vec2(960.0, 640.0);
/// The rate that closes 40% of the gap in each step.
const SMOOTHING: f32 = 30.65;
const CONTROLS: [&str; 7] = ["NONE", "HORIZ", "VERTICAL", "CENTERED", "CENTEREDX", "CENTEREDY", "VIEWPORT"];

impl Importer<'_> {
    /// The camera's node, and the game's size.
    pub(super) fn camera(&mut self, cast: &[Actor]) -> (Xml, UVec2) {
        let (camera, map_size) = (Xml::node("Camera", "Camera"), self.map_size());
        let first = cast.iter().find_map(|actor| Some((actor.property(HERO)?, actor.instances.first()?)));
        let controlled = first.map(|(hero, own)| (self.word(hero, "cameraControl", &CONTROLS), hero, own));
        let Some((control, hero, instance)) = controlled.filter(|(control, ..)| *control != "NONE") else {
            let zoom = (STILL_VIEW / map_size).min_element().clamp(0.001, 1.0);
            let size = (map_size * zoom).round().clamp(Vec2::ONE, STILL_VIEW);
            return (camera.at(map_size / 2.0).unless("zoom", zoom, 1.0), size.as_uvec2());
        };

        let view = map_size.min(MOVING_VIEW);
        let start = instance.center.clamp(view / 2.0, map_size - view / 2.0);
        let (low, high) = (start - view / 2.0, start + view / 2.0);
        let (camera, target) = (camera.at(start), format!("/{PARENT}/{}", instance.name));
        let following = camera.clone().with("target", &target);
        let camera = match control {
            "HORIZ" | "VERTICAL" => camera.child(self.scroll(hero, control == "HORIZ", start, &target)),
            "VIEWPORT" => following
                .with("followMode", "Snap")
                .with("deadzoneX", view.x / 2.0)
                .with("deadzoneY", view.y / 2.0),
            "CENTEREDX" => {
                following.with("smoothing", SMOOTHING).with("limitTop", low.y).with("limitBottom", high.y)
            }
            "CENTEREDY" => {
                following.with("smoothing", SMOOTHING).with("limitLeft", low.x).with("limitRight", high.x)
            }
            _ => following.with("smoothing", SMOOTHING),
        };
        (camera, view.as_uvec2())
    }

    fn scroll(&mut self, hero: &Property, is_across: bool, start: Vec2, hero_path: &str) -> Xml {
        let velocity = if is_across { Vec2::X } else { Vec2::NEG_Y } * self.camera_speed(hero);
        let mut script = self.script("Scroll").prop("velocity", pair(velocity));
        if self.flag(hero, "cameraAutoStop", false) {
            let stop = ["cameraHorizStopPosition", "cameraVerticalStopPosition"];
            let stop = Vec2::from(stop.map(|name| self.number(hero, name, 0.0)));
            let distance = (self.turned(stop) - start).dot(velocity.normalize_or_zero());
            script = script.prop("stops", true).prop("distance", tidy(distance.max(0.0)));
        }
        if self.movement(hero) == "STANDARD" { script.prop("rider", hero_path) } else { script }
    }
}
