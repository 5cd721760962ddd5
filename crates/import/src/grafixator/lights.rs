//! Lights. Grafixator usually adds light to the picture and Playfield's multiplies it, so such a light
//! also gets a glow.

use std::collections::BTreeMap;

use glam::{UVec2, vec2};
use image::Rgba;
use playfield_document::Diagnostic;
use playfield_levels::grafixator::Property;
use playfield_schema::Color;

use super::actor::Parts;
use super::cast::Actor;
use super::properties::{HERO, LIGHT, item, parse_number};
use super::{Importer, tidy};
use crate::xml::Xml;

const BULLET_REACH: f32 = 120.0;
const GLOW_SIDE: u32 = 256;
const FULL_TURN: u32 = 360;

#[derive(Default)]
pub(super) struct Lighting {
    is_used: bool,
    /// The paths of the glows' pictures, by their width in degrees.
    glows: BTreeMap<u32, String>,
}

impl Lighting {
    /// What the project must list: glows are stretched, so they are smooth among its square pixels.
    pub fn assets(&self) -> impl Iterator<Item = Xml> {
        let asset =
            |path| Xml::new("asset").with("path", path).with("kind", "Image").with("filter", "Smooth");
        self.glows.values().map(asset)
    }
}

impl Importer<'_> {
    pub(super) fn add_light(&mut self, actor: &Actor, parts: &mut Parts) -> Result<(), Diagnostic> {
        let Some(light) = actor.property(LIGHT) else { return Ok(()) };
        let reach = actor.size.x as f32 * 2.0;
        match item(light, "BTYP") {
            Some("POINT") => parts.children.push(self.light(light, reach, FULL_TURN)?),
            Some("CONE") => {
                let width = (self.number(light, "BCANG", 90.0) * 2.0).round().clamp(1.0, 359.0) as u32;
                let cone = self.light(light, reach, width)?;
                if self.has_torch(actor) {
                    parts.children.push(cone);
                } else if parts.turns {
                    parts.on_sprite.push(cone.with("rotation", -90));
                } else {
                    parts.children.push(cone.with("rotation", tidy(-self.number(light, "BDANG", 90.0))));
                }
            }
            _ if actor.is_bullet() => {}
            _ => self.lose_at(light.line, "BTYP is neither POINT nor CONE, so there is no light"),
        }
        Ok(())
    }

    /// Whether it is a hero whose cone of light points left or right with it.
    pub(super) fn has_torch(&mut self, actor: &Actor) -> bool {
        actor.property(LIGHT).is_some_and(|light| item(light, "BTYP") == Some("CONE"))
            && actor.property(HERO).is_some_and(|hero| self.flag(hero, "fixedRotation", false))
    }

    pub(super) fn bullet_light(&mut self, actor: &Actor) -> Result<Option<Xml>, Diagnostic> {
        actor.property(LIGHT).map(|light| self.light(light, BULLET_REACH, FULL_TURN)).transpose()
    }

    /// Turns on a scene's lighting, if it has any lights.
    pub(super) fn light_scene(&mut self, scene: Xml) -> Xml {
        if !self.lighting.is_used {
            return scene;
        }
        if self.map.settings.blurred_light {
            self.project.lose("box2dLightsBlur has no effect: the edges of cones and shadows are sharp.");
        }
        let ambient = if self.glows() { "#d8d8d8" } else { "#50505c" };
        scene.with("lighting", true).with("ambient", ambient).unless(
            "bodyShadows",
            self.map.settings.shadows,
            false,
        )
    }

    /// Otherwise the scene is dark, and the lights show it.
    fn glows(&self) -> bool {
        !self.map.settings.diffuse_light && !self.map.settings.shadows
    }

    /// A light that is `width` degrees wide, about its x axis.
    fn light(&mut self, light: &Property, usual_reach: f32, width: u32) -> Result<Xml, Diagnostic> {
        self.lighting.is_used = true;
        let reach = tidy(self.number(light, "BDIS", usual_reach).max(0.0));
        let color =
            self.parsed(light, "BCOL", Color::hex(0xff0000), "three numbers from 0 to 1", parse_color);
        let mut node = Xml::node("Light2D", "Light").with("lightColor", color).with("lightRadius", reach);
        if width < FULL_TURN {
            node = node.with("lightKind", "Spot").with("spotAngle", width);
        }
        node = node.unless("shadows", self.map.settings.shadows, true);
        if self.glows() {
            let scale = tidy(reach * 2.0 / GLOW_SIDE as f32);
            let glow = Xml::node("Sprite", "Glow").with("texture", self.glow(width)?).with("tint", color);
            node = node.child(glow.with("scaleX", scale).with("scaleY", scale).with("blendMode", "Add"));
        }
        Ok(node)
    }

    fn glow(&mut self, width: u32) -> Result<String, Diagnostic> {
        if let Some(path) = self.lighting.glows.get(&width) {
            return Ok(path.clone());
        }
        let (mut canvas, radius) = (self.art.canvas(UVec2::splat(GLOW_SIDE))?, GLOW_SIDE as f32 / 2.0);
        for (x, y, pixel) in canvas.pixels().enumerate_pixels_mut() {
            let away = vec2(x as f32, y as f32) + 0.5 - radius;
            let pixels_inside = ((width as f32 / 2.0).to_radians() - away.to_angle().abs()) * away.length();
            let edge = if width < FULL_TURN { (pixels_inside / 2.0 + 0.5).clamp(0.0, 1.0) } else { 1.0 };
            let nearness = (1.0 - away.length() / radius).max(0.0);
            *pixel = Rgba([255, 255, 255, (nearness * nearness * edge * 220.0).round() as u8]);
        }
        let name = if width < FULL_TURN { format!("cone{width}") } else { "glow".into() };
        let path = self.project.free_path("art", &name, ".png");
        self.project.add(&path, canvas.to_png());
        self.lighting.glows.insert(width, path.clone());
        Ok(path)
    }
}

/// `r,g,b`, each from 0 to 1. An alpha after them is ignored.
fn parse_color(text: &str) -> Option<Color> {
    let mut channels = text.split(',').map(|part| Some((parse_number(part)? * 255.0).round() as u8));
    Some(Color::rgba(channels.next()??, channels.next()??, channels.next()??, 255))
}
