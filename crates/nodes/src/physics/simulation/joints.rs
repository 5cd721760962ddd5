//! Finding the bodies that Joints name, and joining them.

use glam::Vec2;
use playfield_document::{Code, did_you_mean};
use playfield_schema::{NodeId, Text};
use playfield_world::World;
use rustc_hash::FxHashMap;

use super::{Member, Simulation};
use crate::physics::geometry::Pose;
use crate::physics::solver::JointKey;
use crate::physics::{Joint, JointKind, complain};

/// What has been made of a Joint.
pub(super) struct Link {
    /// The properties that it was made from.
    props: Joint,
    /// `None` if it could not be made.
    made: Option<(Ends, JointKey)>,
}

/// What is settled when a joint is made, and kept when its limit, motor or spring changes.
#[derive(Clone, Copy)]
struct Ends {
    bodies: (Option<NodeId>, NodeId),
    /// In the space of each body.
    anchors: [Pose; 2],
    length: f32,
}

/// The first body of each name under a node, for the nodes that have been searched.
type Names = FxHashMap<NodeId, FxHashMap<Text, NodeId>>;

impl Simulation {
    pub(super) fn refresh_joints(&mut self, world: &mut World, changed: &[NodeId]) {
        let mut names = Names::default();
        for &node in changed {
            let joint = (self.members.get(&node) == Some(&Member::Joint)).then(|| world.node::<Joint>(node));
            let Some(props) = joint.flatten().map(|(props, _)| props.clone()) else { continue };
            let made = match self.joints.get(&node).filter(|link| link.props.has_ends_of(&props)) {
                Some(&Link { made: Some((ends, key)), props: ref earlier }) if self.solver.holds(key) => {
                    if *earlier == (Joint { motor_speed: earlier.motor_speed, ..props.clone() }) {
                        self.solver.drive(key, &props);
                        Some((ends, key))
                    } else {
                        self.solver.remove_joint(key);
                        self.make_joint(&props, ends)
                    }
                }
                Some(_) => None,
                None => {
                    self.remove_joint(node);
                    let ends = self.find_ends(world, node, &props, &mut names);
                    ends.and_then(|ends| self.make_joint(&props, ends))
                }
            };
            self.joints.insert(node, Link { props, made });
        }
    }

    /// Makes afresh the joints that are pulling themselves apart.
    pub(super) fn relieve_joints(&mut self) {
        let keys = self.solver.overstrained();
        if keys.is_empty() {
            return;
        }
        let mut joints = std::mem::take(&mut self.joints);
        for link in joints.values_mut() {
            if let Some((ends, key)) = link.made.filter(|(_, key)| keys.contains(key)) {
                self.solver.remove_joint(key);
                link.made = self.make_joint(&link.props, ends);
            }
        }
        self.joints = joints;
    }

    pub(super) fn remove_joint(&mut self, node: NodeId) {
        if let Some((_, key)) = self.joints.remove(&node).and_then(|link| link.made) {
            self.solver.remove_joint(key);
        }
    }

    /// Where a Joint holds each of its bodies, in the world; `None` if it holds nothing.
    pub fn anchors(&self, node: NodeId) -> Option<[Vec2; 2]> {
        let (ends, _) = self.joints.get(&node)?.made.filter(|&(_, key)| self.solver.holds(key))?;
        let pose = |body: Option<NodeId>| {
            body.and_then(|body| self.bodies.get(&body))
                .map_or(Pose::ORIGIN, |body| self.solver.pose(body.key))
        };
        let [a, b] = ends.anchors.map(|anchor| anchor.position);
        Some([pose(ends.bodies.0).to_world(a), pose(Some(ends.bodies.1)).to_world(b)])
    }

    /// Tells each Joint where its ends are, for its gizmo.
    pub fn show_anchors(&self, world: &mut World) {
        for &node in self.joints.keys() {
            if let Ok(joint) = world.node_mut::<Joint>(node) {
                joint.state.0 = self.anchors(node);
            }
        }
    }

    fn make_joint(&mut self, props: &Joint, ends: Ends) -> Option<(Ends, JointKey)> {
        let key = |node| self.bodies.get(&node).map(|body| body.key);
        let keys = (ends.bodies.0.and_then(key), key(ends.bodies.1)?);
        Some((ends, self.solver.add_joint(props, keys, ends.anchors, ends.length)))
    }

    fn find_ends(&self, world: &mut World, node: NodeId, props: &Joint, names: &mut Names) -> Option<Ends> {
        let a = match props.body_a.trim() {
            "" => self.body_above(world, node),
            name => Some(self.find_body(world, node, "bodyA", name, names)?),
        };
        let b = self.find_body(world, node, "bodyB", props.body_b.trim(), names)?;
        let in_world = world.tree.world_transform(node);
        let start = Pose { position: in_world.translation, facing: in_world.x_axis.normalize_or(Vec2::X) };
        let offset = if props.joint == JointKind::Distance { props.offset } else { Vec2::ZERO };
        let end = Pose { position: in_world.transform_point2(offset), ..start };
        if a == Some(b) {
            complain(
                world,
                node,
                "bodyB",
                Code::BadValue,
                "has the same body at both ends; it joins nothing",
            );
            return None;
        }
        if !self.solver.is_in_range(start.position) || !self.solver.is_in_range(end.position) {
            complain(world, node, "", Code::BadValue, "is too far from the origin; it joins nothing");
            return None;
        }
        let pose = |body| self.bodies.get(&body).map(|body| self.solver.pose(body.key));
        let anchors = [a.map_or(Some(Pose::ORIGIN), pose)?.sees(start), pose(b)?.sees(end)];
        Some(Ends { bodies: (a, b), anchors, length: start.position.distance(end.position) })
    }

    /// A name is the nearest body that has it, so each instance of a component finds its own.
    /// A path starts at the joint, its parent, or the top of the scene.
    fn find_body(
        &self,
        world: &mut World,
        joint: NodeId,
        property: &str,
        name: &str,
        names: &mut Names,
    ) -> Option<NodeId> {
        let tree = &world.tree;
        let mut named_under = |top: NodeId| {
            let bodies = names.entry(top).or_insert_with(|| {
                let bodies = Vec::from_iter(tree.subtree(top).filter(|&node| self.is_body(node)));
                bodies.into_iter().rev().map(|body| (tree.common(body).name.clone(), body)).collect()
            });
            bodies.get(name).copied()
        };
        let found = if name.contains('/') || name.starts_with('.') {
            let starts = [joint, tree.parent(joint)?, self.root];
            starts.into_iter().find_map(|start| tree.find(start, name).filter(|&node| self.is_body(node)))
        } else {
            tree.lineage(joint).find_map(&mut named_under).filter(|_| !name.is_empty())
        };
        if found.is_none() && name.is_empty() {
            complain(world, joint, property, Code::BadValue, "needs a bodyB; it joins nothing");
        } else if found.is_none() && !world.scene_of(joint).is_partial() {
            #[expect(clippy::disallowed_methods, reason = "they are sorted")]
            let mut known = Vec::from_iter(names.get(&self.root).into_iter().flat_map(FxHashMap::keys));
            known.sort_unstable();
            let why = format!("joins nothing: there is no body {name:?}{}", did_you_mean(name, known));
            complain(world, joint, property, Code::UnknownNode, &why);
        }
        found
    }
}
