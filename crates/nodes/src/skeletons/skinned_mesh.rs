use std::cell::RefCell;
use std::rc::Rc;

use glam::{Affine2, Vec2};
use playfield_document::{Code, Diagnostic};
use playfield_render::{Rect, Vertex};
use playfield_schema::{Anything, Color, NodeId, Props, Text};
use playfield_world::{Canvas, Category, Declaration, Gizmos, Image, Kind, NodeMut, Result, Tree, World};

use super::Mesh;
use super::mesh::{Geometry, Point};
use crate::entries::describe;
use crate::motion::Place;
use crate::sprites::load_region;

const WIRE_COLOR: Color = Color::hex(0x6fe0c8);

/// A picture on triangles whose corners follow bones.
#[derive(Props, Clone, Debug)]
pub struct SkinnedMesh {
    /// An image, an Aseprite file or an atlas.
    #[prop(asset = Image)]
    pub texture: Text,
    /// The part of an atlas that `uvs` are measured in.
    pub region: Text,
    /// Its triangles. Only the last counts.
    #[prop(element = "mesh")]
    pub meshes: Vec<Mesh>,
}

/// What a [`SkinnedMesh`]'s properties come to.
#[derive(Default)]
pub struct Skin {
    picture: Option<(Rc<Image>, Rect)>,
    /// What `geometry` was read from, and where.
    source: Option<Mesh>,
    place: Place,
    geometry: Geometry,
    /// Each bone that was found, with the way from the mesh's space into the bone's when at rest.
    bones: Vec<Option<(NodeId, Affine2)>>,
    /// It has taken its rest pose in the scene.
    is_connected: bool,
    /// Kept from frame to frame, so that drawing takes no memory.
    buffers: RefCell<(Vec<Option<Affine2>>, Vec<Vertex>)>,
}

impl Kind for SkinnedMesh {
    type State = Skin;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Animation);
        kind.on_connect(connect);
        kind.read_only("vertexCount", "How many vertices it has.", |_, skin| skin.geometry.points.len());
        kind.world_method(
            "vertex",
            ["index"],
            "Where a vertex, numbered from 0, is now, in the node's space; nil if there is none.",
            |world, node, (index,): (i32,)| {
                Ok(usize::try_from(index).ok().and_then(|index| Self::vertex(world, node, index)))
            },
        );
        kind.method(
            "bind",
            [],
            "Takes the bones' present pose as the one in which it is at rest.",
            |mesh, ()| {
                Self::bind(mesh);
                Ok(())
            },
        );
        kind.world_method(
            "setMesh",
            ["mesh"],
            "Replaces its mesh with a table of a mesh element's attributes, at rest in the present pose.",
            |world, node, (Anything(mesh),)| Self::set_mesh(world, node, describe(mesh, "mesh")?),
        )
        .takes("mesh", "{ [string]: any }");
    }

    fn prepare(mesh: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = mesh;
        let texture = Some(&props.texture).filter(|texture| !texture.is_empty());
        state.picture = texture.and_then(|texture| load_region(context, texture, &props.region));
        if state.source.as_ref() != props.meshes.last() || context.is_reloading() {
            let bones = context.is_reloading().then(|| state.geometry.bones.clone());
            state.source = props.meshes.last().cloned();
            state.place =
                Place(context.origin()).each("mesh").take(props.meshes.len()).last().unwrap_or_default();
            state.geometry =
                state.source.as_ref().map(|mesh| mesh.read(&state.place, context.report)).unwrap_or_default();
            // In a reload the bones are in the middle of a move, not at rest.
            if bones.as_ref() != Some(&state.geometry.bones) {
                Self::bind(mesh);
            }
        }
    }

    fn draw(&self, skin: &Skin, canvas: &mut Canvas<'_>) {
        let Some((image, region)) = &skin.picture else { return };
        let (moves, vertices) = &mut *skin.buffers.borrow_mut();
        moves.clear();
        moves
            .extend((0..skin.bones.len()).map(|bone| skin.move_of(bone, |bone| canvas.transform_from(bone))));
        vertices.clear();
        vertices.extend(skin.geometry.points.iter().map(|point| Vertex {
            position: posed(point, |bone| *moves.get(bone)?),
            texel: region.min + point.texel,
            color: Color::WHITE,
        }));
        canvas.mesh(Some(image), vertices, &skin.geometry.indices);
    }

    fn gizmo(&self, skin: &Skin, gizmos: &mut Gizmos<'_>) {
        let moves = Vec::from_iter(
            (0..skin.bones.len()).map(|bone| skin.move_of(bone, |bone| gizmos.transform_from(bone))),
        );
        let place = |index: u32| posed(&skin.geometry.points[index as usize], |bone| *moves.get(bone)?);
        for corners in skin.geometry.indices.as_chunks::<3>().0 {
            gizmos.ring(&corners.map(place), WIRE_COLOR);
        }
    }
}

impl SkinnedMesh {
    /// Where a vertex is now, in the node's space.
    pub fn vertex(world: &World, mesh: NodeId, index: usize) -> Option<Vec2> {
        let (skin, tree) = (world.node::<Self>(mesh)?.1, &world.tree);
        let from_bone = |bone| tree.is_alive(bone).then(|| tree.transform_between(bone, mesh));
        Some(posed(skin.geometry.points.get(index)?, |bone| skin.move_of(bone, from_bone)))
    }

    /// Finds its bones, and takes their present pose as the one in which it is at rest.
    pub fn bind(mesh: &mut NodeMut<'_, Self>) {
        let (tree, node): (&Tree, _) = (mesh.context.tree, mesh.context.node);
        let bones = mesh.state.geometry.bones.iter().map(|path| tree.find(node, path));
        mesh.state.bones = bones.map(|bone| Some((bone?, tree.transform_between(node, bone?)))).collect();
    }

    /// Replaces its mesh with one that is at rest in the bones' present pose.
    pub fn set_mesh(world: &mut World, node: NodeId, mesh: Mesh) -> Result<()> {
        world.edit(node, |own: &mut Self| own.meshes = vec![mesh])?;
        if world.tree.has_joined(node) {
            world.node_mut::<Self>(node)?.state.is_connected = false;
            connect(world, node);
        }
        Ok(())
    }
}

impl Skin {
    /// How a bone has moved from rest, in the mesh's space, given the way from a bone's space to that.
    fn move_of(&self, bone: usize, from_bone: impl Fn(NodeId) -> Option<Affine2>) -> Option<Affine2> {
        let (bone, into_bone) = (*self.bones.get(bone)?)?;
        Some(from_bone(bone)? * into_bone).filter(|moved| moved.is_finite())
    }
}

/// The mean of where each of its bones would put a point. With no bone to follow, it is at rest.
fn posed(point: &Point, move_of: impl Fn(usize) -> Option<Affine2>) -> Vec2 {
    let (mut mean, mut total) = (point.rest, 0.0);
    for &(bone, weight) in point.influences.iter().filter(|(_, weight)| *weight > 0.0) {
        if let Some(moved) = move_of(bone) {
            total += f64::from(weight);
            mean = mean.lerp(moved.transform_point2(point.rest), (f64::from(weight) / total) as f32);
        }
    }
    mean
}

/// Binds it before any script or Animator has moved a bone, and reports the bones that are missing.
fn connect(world: &mut World, node: NodeId) {
    let Ok(mut mesh) = world.node_mut::<SkinnedMesh>(node) else { return };
    let has_its_bones =
        mesh.state.bones.iter().all(|bone| bone.is_some_and(|(bone, _)| mesh.context.tree.is_alive(bone)));
    if !(std::mem::replace(&mut mesh.state.is_connected, true) && has_its_bones) {
        SkinnedMesh::bind(&mut mesh);
    }
    let (paths, place) = (mesh.state.geometry.bones.clone(), mesh.state.place.clone());
    for path in paths {
        if let Err(why) = world.follow_path(node, &path) {
            let problem = Diagnostic::new(Code::UnknownNode, why);
            place.report(&mut world.report, "bones", || {
                problem.help("a bone's path starts at the SkinnedMesh")
            });
        }
    }
}
