//! The things that act: sprites, and tiles that have properties.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use glam::{UVec2, Vec2, uvec2, vec2};
use playfield_document::Diagnostic;
use playfield_levels::grafixator::{Property, Timeline};

use super::art::Frames;
use super::properties::HERO;
use super::tiles::Sheet;
use super::{Importer, past_limit};
use crate::names::Names;
use crate::xml::Xml;

/// The node that holds every instance.
pub(super) const PARENT: &str = "Sprites";
const MAX_ACTORS: usize = 10_000;
const MAX_INSTANCES: usize = 100_000;

/// A sprite or a tile with properties, which becomes a component.
pub(super) struct Actor<'a> {
    pub name: String,
    pub image: &'a str,
    pub size: UVec2,
    pub frames: Vec<UVec2>,
    pub properties: &'a [Property],
    /// What its placeholder shows.
    pub number: u32,
    pub instances: Vec<Instance<'a>>,
    /// Its frames, once they are cut out.
    pub picture: OnceCell<Frames>,
}

pub(super) struct Instance<'a> {
    pub name: String,
    /// In the scene.
    pub center: Vec2,
    pub timeline: Option<&'a Timeline>,
}

impl<'a> Actor<'a> {
    pub fn property(&self, key: &str) -> Option<&'a Property> {
        self.properties.iter().find(|property| property.key == key)
    }

    pub fn is_animated(&self) -> bool {
        self.frames.len() > 1
    }

    fn place(&mut self, center: Vec2) {
        self.instances.push(Instance { name: String::new(), center, timeline: None });
    }
}

impl<'a> Importer<'a> {
    /// Every actor, from back to front, with names that differ.
    pub(super) fn cast(&mut self, sheet: &Sheet) -> Result<Vec<Actor<'a>>, Diagnostic> {
        let map = self.map;
        let in_layers =
            map.layers.iter().flat_map(|layer| &layer.tiles).filter(|tile| map.tiles.contains_key(tile));
        let positions: usize = map.sprites.iter().map(|sprite| sprite.positions.len()).sum();
        if map.tiles.len() + map.sprites.len() > MAX_ACTORS {
            return Err(past_limit(MAX_ACTORS, "different sprites and tiles with properties"));
        }
        if in_layers.count() + positions > MAX_INSTANCES {
            return Err(past_limit(MAX_INSTANCES, "placed sprites and tiles with properties"));
        }
        let mut cast = self.tile_actors(sheet);
        cast.extend(self.sprite_actors());

        let (mut actor_names, mut instance_names) = (Names::default(), Names::default());
        for actor in &mut cast {
            let name = if actor.property(HERO).is_some() { "Hero" } else { &actor.name };
            actor.name = actor_names.node(name, "Sprite");
            actor.instances.iter_mut().for_each(|own| own.name = instance_names.node(&actor.name, "Sprite"));
            self.note_unknown_properties(actor);
        }
        Ok(cast)
    }

    /// The instances of every actor.
    pub(super) fn instances(&mut self, cast: &[Actor]) -> Result<Vec<Xml>, Diagnostic> {
        let mut nodes = Vec::new();
        for actor in cast.iter().filter(|actor| !(actor.instances.is_empty() && actor.is_bullet())) {
            let root = self.actor(actor)?;
            let path = self.add_component(&actor.name, root);
            for instance in &actor.instances {
                let node =
                    Xml::node("Component", &instance.name).at(instance.center).with("component", &path);
                let animator = instance.timeline.map(|own| self.animator(own, instance.center, actor.size));
                nodes.push(node.children(animator.transpose()?));
            }
        }
        Ok(nodes)
    }

    pub(super) fn add_component(&mut self, name: &str, root: Xml) -> String {
        let path = self.project.free_path("components", name, ".component.xml");
        self.project.add_xml(&path, &Xml::root("component").child(root));
        path
    }

    fn tile_actors(&mut self, sheet: &Sheet) -> Vec<Actor<'a>> {
        let map = self.map;
        let actor = |(&number, properties): (&u32, &'a Vec<Property>)| {
            let actor = Actor {
                name: format!("Tile{number}"),
                image: &map.sheet.image,
                size: map.tile_size,
                frames: vec![sheet.corner(number)],
                properties,
                number,
                instances: Vec::new(),
                picture: OnceCell::new(),
            };
            (number, actor)
        };
        let mut actors: BTreeMap<_, _> = map.tiles.iter().map(actor).collect();
        for (index, number) in map.layers.iter().flat_map(|layer| (0..).zip(&layer.tiles)) {
            if let Some(actor) = actors.get_mut(number) {
                let cell = uvec2(index % map.cells.x, index / map.cells.x);
                actor.place((cell.as_vec2() + 0.5) * self.tile_size());
            }
        }
        let (placed, unplaced): (Vec<_>, Vec<_>) =
            actors.into_values().partition(|own| !own.instances.is_empty());
        for Actor { number, .. } in unplaced {
            self.project
                .lose(format_args!("Tile {number} is in no layer, so its properties have no effect."));
        }
        placed
    }

    fn sprite_actors(&mut self) -> Vec<Actor<'a>> {
        let map = self.map;
        let (mut actors, mut namesakes) = (Vec::new(), BTreeMap::<_, usize>::new());
        map.sprites.iter().for_each(|sprite| *namesakes.entry(&sprite.name).or_default() += 1);
        for (number, sprite) in (1..).zip(&map.sprites) {
            let suffix = if namesakes[&sprite.name] > 1 { sprite.id.as_str() } else { "" };
            let mut actor = Actor {
                name: format!("{}{suffix}", sprite.name),
                image: &sprite.image,
                size: sprite.size,
                frames: sprite.frames.clone(),
                properties: &sprite.properties,
                number,
                instances: Vec::new(),
                picture: OnceCell::new(),
            };
            sprite.positions.iter().for_each(|&corner| actor.place(self.center_of(corner, sprite.size)));
            actors.push(actor);
        }
        for timeline in map.timelines.iter().filter(|timeline| !timeline.legs.is_empty()) {
            let first = actors[timeline.sprite].instances[timeline.instance].timeline.get_or_insert(timeline);
            if !std::ptr::eq(*first, timeline) {
                self.lose_at(timeline.line, "this sprite already has a timeline, so this one is left out");
            }
        }
        actors
    }

    /// The centre in the scene of something whose bottom left corner the map gives.
    pub(super) fn center_of(&self, corner: Vec2, size: UVec2) -> Vec2 {
        self.turned(corner) + size.as_vec2() * vec2(0.5, -0.5)
    }
}
