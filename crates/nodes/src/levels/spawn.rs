//! From entities to nodes.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Report, did_you_mean};
use playfield_levels::{Content, Entity, LevelFile};
use playfield_schema::{NodeId, Text};
use playfield_world::{Origin, Result, Transform, World};

use super::plan::flattened;
use super::rules::{Spawner, SpawnerTable};
use super::{EntityRule, Make};

/// What a rule comes to for one class.
#[derive(Clone)]
pub(super) struct Recipe {
    maker: Maker,
    script: Option<Text>,
    /// The index of its rule.
    rule: Option<usize>,
}

#[derive(Clone)]
enum Maker {
    Component(Text),
    Code(Spawner),
    Rectangle,
    Nothing,
}

impl Recipe {
    pub fn makes_node(&self) -> bool {
        !matches!(self.maker, Maker::Nothing)
    }

    /// Whether both make the same of an entity.
    pub fn is_like(&self, other: &Self) -> bool {
        let makes_the_same = match (&self.maker, &other.maker) {
            (Maker::Component(own), Maker::Component(other)) => own == other,
            (own, other) => std::mem::discriminant(own) == std::mem::discriminant(other),
        };
        makes_the_same && self.script == other.script
    }

    /// Nothing will move or remove such an entity, so it may be part of the level's collision.
    pub fn is_scenery(&self) -> bool {
        matches!(self.maker, Maker::Rectangle | Maker::Nothing) && self.script.is_none()
    }
}

/// A level's rules, each worked out and checked the first time that it is needed.
pub(super) struct Cookbook<'a> {
    rules: &'a [EntityRule],
    /// The level's element.
    origin: Option<Origin>,
    recipes: BTreeMap<Text, Recipe>,
}

impl<'a> Cookbook<'a> {
    pub fn new(rules: &'a [EntityRule], origin: Option<Origin>) -> Self {
        Self { rules, origin, recipes: BTreeMap::new() }
    }

    /// Reports the rules whose names look like slips. Any other may be for an entity not yet placed.
    pub fn check_names(&self, file: &LevelFile, report: &mut Report) {
        let is_named = |rule: &&EntityRule| rule.name.trim() != "*";
        if !self.rules.iter().any(|rule| is_named(&rule)) {
            return;
        }
        let layers = file.levels().flat_map(|level| flattened(&level.layers));
        let entities =
            layers.flat_map(|layer| if let Content::Entities(all) = &layer.content { &all[..] } else { &[] });
        let classes: BTreeSet<&str> = entities.map(|entity| entity.label().as_str()).collect();
        let ruled: BTreeSet<&str> = self.rules.iter().map(|rule| rule.name.trim()).collect();
        for (index, rule) in self.rules.iter().enumerate().filter(|(_, rule)| is_named(rule)) {
            let name = rule.name.trim();
            let meant = classes.iter().filter(|class| !(ruled.contains(*class) && are_siblings(name, class)));
            let hint = if classes.contains(name) { String::new() } else { did_you_mean(name, meant) };
            if !hint.is_empty() {
                let problem =
                    Diagnostic::new(Code::UnknownName, format!("the file has no entity {name:?}{hint}"));
                report.add(self.place(Some(index), "name", problem));
            }
        }
    }

    /// Reports the scripts that rules name and that are not there, whether or not an entity needs them.
    pub fn check_scripts(&self, world: &mut World) {
        for (index, rule) in self.rules.iter().enumerate().filter(|(_, rule)| !rule.script.trim().is_empty())
        {
            if let Err(problem) = world.find_script(rule.script.trim()) {
                world.report.add(self.place(Some(index), "script", problem));
            }
        }
    }

    pub fn recipe(&mut self, class: &Text, world: &mut World) -> Recipe {
        if !self.recipes.contains_key(class) {
            self.recipes.insert(class.clone(), self.work_out(class, world));
        }
        self.recipes[class].clone()
    }

    fn work_out(&self, class: &Text, world: &mut World) -> Recipe {
        let named = |name: &str| self.rules.iter().position(|rule| rule.name.trim() == name);
        let (index, blank) = (named(class).or_else(|| named("*")), EntityRule::default());
        let rule = index.map_or(&blank, |index| &self.rules[index]);
        let spawner = world.registry().extension::<SpawnerTable>().and_then(|table| table.0.get(class));
        let maker = match (rule.make, spawner) {
            (Make::Skip, _) => Maker::Nothing,
            (Make::Auto | Make::Component, _) if !rule.component.is_empty() => {
                Maker::Component(rule.component.clone())
            }
            (Make::Auto | Make::Code, Some(spawner)) => Maker::Code(spawner.clone()),
            (Make::Code, None) => {
                let message = format!("no spawner is registered for {class:?}; it is made as a Rectangle");
                world.report.add(self.place(index, "make", Diagnostic::new(Code::UnknownName, message)));
                Maker::Rectangle
            }
            _ => Maker::Rectangle,
        };
        let script = match rule.script.trim() {
            _ if rule.no_script || class.is_empty() && rule.script.is_empty() => None,
            "" => world.has_script(class).then(|| class.clone()),
            name => world.find_script(name).is_ok().then(|| name.into()),
        };
        Recipe { maker, script, rule: index }
    }

    fn place(&self, rule: Option<usize>, attribute: &str, problem: Diagnostic) -> Diagnostic {
        let origin = self.origin.as_ref().zip(rule);
        match origin.and_then(|(origin, index)| origin.element().children_named("entity").nth(index)) {
            Some(element) => element.place(attribute, problem),
            None => problem,
        }
    }

    /// The component's or the spawner's node. `None` leaves the entity to be made as a Rectangle.
    pub fn make(&mut self, entity: &Entity, layer: NodeId, world: &mut World) -> Option<NodeId> {
        let Recipe { maker, rule, .. } = self.recipe(entity.label(), world);
        let made = match maker {
            Maker::Component(path) => world.spawn(&path, Some(layer), Vec2::ZERO),
            Maker::Code(spawner) => spawner(world, layer, entity)
                .and_then(|node| world.expect_alive(node).map(|()| node))
                .map_err(|why| {
                    Diagnostic::new(
                        Code::ScriptError,
                        format!("the spawner of {:?} failed: {why}", entity.label()),
                    )
                }),
            Maker::Rectangle | Maker::Nothing => return None,
        };
        if made.is_err() {
            // Once is enough to hear of it.
            self.recipes.entry(entity.label().clone()).and_modify(|recipe| recipe.maker = Maker::Rectangle);
        }
        world.report.ok(made.map_err(|problem| self.place(rule, "component", problem)))
    }
}

/// Whether two names look like members of a set: `Door` and `Door2`, or `KeyA` and `KeyB`.
fn are_siblings(a: &str, b: &str) -> bool {
    let letters =
        |name: &str| name.to_lowercase().chars().filter(|sign| !sign.is_ascii_digit()).collect::<Vec<_>>();
    let (own, other) = (letters(a), letters(b));
    let changes = own.iter().zip(&other).filter(|(own, other)| own != other).count();
    own.len() == other.len() && changes <= 1 && !a.eq_ignore_ascii_case(b)
}

fn name_of(entity: &Entity) -> Text {
    [&entity.name, &entity.class]
        .into_iter()
        .find(|name| !name.is_empty())
        .map_or("Object".into(), Text::clone)
}

/// Does to an entity's node what an edit has done to the entity.
pub(super) fn follow_edit(node: NodeId, before: &Entity, after: &Entity, world: &mut World) -> Result<()> {
    if (before.position, before.rotation) != (after.position, after.rotation) {
        let transform = world.tree.transform_mut(node);
        (transform.position, transform.rotation) = (after.position, after.rotation);
        world.tree.mark_jump(node);
    }
    if before.visible != after.visible {
        world.tree.common_mut(node).visible = after.visible;
    }
    if name_of(before) == name_of(after) { Ok(()) } else { world.set(node, "name", name_of(after)) }
}

/// Names and places an entity's node, and gives it a script if it has none.
pub(super) fn settle(node: NodeId, entity: &Entity, recipe: &Recipe, world: &mut World) -> Result<()> {
    *world.tree.transform_mut(node) =
        Transform { position: entity.position, rotation: entity.rotation, scale: Vec2::ONE };
    let common = world.tree.common_mut(node);
    common.name = name_of(entity);
    common.visible &= entity.visible;
    match &recipe.script {
        Some(script) if world.tree.scripts(node).is_empty() => {
            world.add_script(node, script, Vec::new()).map(drop)
        }
        _ => Ok(()),
    }
}
