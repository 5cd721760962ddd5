use glam::Vec2;
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Choice, Color, NodeId, Props, Text};
use playfield_world::{Category, Declaration, Gizmos, Kind, NodeMut, Transform, World};

use super::Bone2D;
use super::reach::Reach;
use crate::motion::{Place, Roster};

const GOAL_COLOR: Color = Color::hex(0xffd27a);

/// Turns a chain of bones so that the tip of the last reaches a node.
#[derive(Props, Clone, Debug)]
pub struct IKChain {
    /// The last Bone2D of the chain.
    #[prop(node_path)]
    pub ik_tip: Text,
    /// The node whose place it reaches for.
    #[prop(node_path)]
    pub ik_target: Text,
    /// How many bones it turns, counting the last.
    #[prop(default = 2, min = 1)]
    pub ik_length: u32,
    /// Which way a chain of two bones bends.
    pub ik_bend: Bend,
    /// Whether it turns them.
    #[prop(default = true)]
    pub ik_enabled: bool,
}

/// Which way an elbow bends. A mirrored character's is mirrored too.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bend {
    /// Clockwise: reaching to the right, the elbow is above.
    #[default]
    #[prop(name = "positive")]
    Positive,
    /// Anticlockwise: reaching to the right, the elbow is below.
    #[prop(name = "negative")]
    Negative,
}

/// What an [`IKChain`] has found, and how near it came.
#[derive(Default)]
pub struct ChainState {
    /// The bone and the target, each with the path that it was found by.
    ends: [(Text, Option<NodeId>); 2],
    /// The tip and the goal in the world, as of the last step.
    reached: Option<[Vec2; 2]>,
}

impl Kind for IKChain {
    type State = ChainState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Animation);
        kind.on_join(Roster::<Self>::enlist);
        kind.on_connect(check);
        kind.needs_nodes_at(&["ikTip"]);
        kind.idle_settings(|chain| match chain.world.node::<Self>(chain.node) {
            Some((props, _)) if props.ik_enabled => {
                chain.needs(&[("ikTip", "../Arm/Hand"), ("ikTarget", "../Goal")])
            }
            _ => Vec::new(),
        });
        kind.read_only(
            "distance",
            "How far the tip was left from the target; nil while it does not act.",
            |_, state| state.reached.map(|[tip, goal]| tip.distance(goal)),
        );
    }

    fn gizmo(&self, state: &ChainState, gizmos: &mut Gizmos<'_>) {
        let to_own = gizmos.to_world().inverse();
        let Some([tip, goal]) = state.reached.map(|ends| ends.map(|end| to_own.transform_point2(end))) else {
            return;
        };
        gizmos.line(tip, goal, GOAL_COLOR);
        [Vec2::ONE, Vec2::ONE.perp()]
            .iter()
            .for_each(|arm| gizmos.line(goal - arm * 4.0, goal + arm * 4.0, GOAL_COLOR));
    }
}

fn check(world: &mut World, node: NodeId) {
    let Some(tip) =
        world.node::<IKChain>(node).and_then(|(chain, _)| world.tree.find_anywhere(node, &chain.ik_tip))
    else {
        return;
    };
    if Bone2D::tip(world, tip).is_none() {
        let message =
            format!("ikTip must be a Bone2D, and {:?} is a {}", world.tree.path(tip), world.kind_name(tip));
        let place = Place(world.tree.origin(node).cloned());
        place.report(&mut world.report, "ikTip", || Diagnostic::new(Code::BadValue, message));
    }
}

/// Room to work in, shared by a step's chains.
#[derive(Default)]
struct Workspace {
    bones: Vec<NodeId>,
    poses: Vec<Transform>,
    goals: Vec<Vec2>,
}

/// Turns the bones of each chain that updates, in the order they joined, given whether the scene is paused.
pub fn solve_ik_chains(world: &mut World, paused: bool) {
    for node in Roster::<IKChain>::call(world) {
        if world.tree.updates(node, paused) {
            let workspace = world.systems.get_or_insert_with(Workspace::default);
            let reached = solve(world, node, &mut workspace.borrow_mut());
            _ = world.node_mut::<IKChain>(node).map(|chain| chain.state.reached = reached);
        }
    }
}

fn solve(
    world: &mut World,
    node: NodeId,
    Workspace { bones, poses, goals }: &mut Workspace,
) -> Option<[Vec2; 2]> {
    let mut chain = world.node_mut::<IKChain>(node).ok().filter(|chain| chain.props.ik_enabled)?;
    let (length, bend) =
        (chain.props.ik_length as usize, if chain.props.ik_bend == Bend::Positive { 1.0 } else { -1.0 });
    let [last, target] = find_ends(&mut chain)?;
    let tip = Bone2D::tip(world, last)?;
    bones.clear();
    bones
        .extend(world.tree.lineage(last).take(length).take_while(|&bone| Bone2D::tip(world, bone).is_some()));
    bones.reverse();

    let tree = &mut world.tree;
    let base = tree.parent(*bones.first()?)?;
    let goal = Some(tree.transform_between(target, base).translation).filter(|goal| goal.is_finite())?;
    let to_world = tree.world_transform(base).matrix2;
    poses.clear();
    poses.extend(bones.iter().map(|&bone| *tree.transform(bone)));
    Reach { tip, goal, bend, to_world }.solve(poses, goals);
    bones.iter().zip(poses).for_each(|(&bone, pose)| tree.transform_mut(bone).rotation = pose.rotation);
    Some([tree.world_transform(last).transform_point2(tip), tree.world_position(target)])
}

/// A node is looked for again when its path changes, or while it is missing.
fn find_ends(NodeMut { props, state, context }: &mut NodeMut<'_, IKChain>) -> Option<[NodeId; 2]> {
    for ((known, found), path) in state.ends.iter_mut().zip([&props.ik_tip, &props.ik_target]) {
        if known != path || !found.is_some_and(|node| context.tree.is_alive(node)) {
            (*known, *found) = (path.clone(), context.tree.find_anywhere(context.node, path));
        }
    }
    Some([state.ends[0].1?, state.ends[1].1?])
}
