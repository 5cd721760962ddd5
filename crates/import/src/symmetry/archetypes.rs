//! Archetypes become components, and the entries that place them become instances with overrides.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Affine3A, UVec2};
use playfield_document::Report;
use playfield_levels::symmetry::SymmetryFile;

use super::Importer;
use super::entity::{Entity, Sort};
use super::nodes::{Standing, data_script, is_cone, placed};
use super::space::Pose;
use crate::names::{Names, stem};
use crate::placeholder::Placeholder;
use crate::xml::Xml;

/// An entry builds every child of its archetype, so a few lines could ask for a great deal.
const MAX_CHILDREN: usize = 256;

/// An archetype that has been made into a component.
pub(super) struct Archetype {
    component: String,
    name: String,
    /// The script that keeps its root's other keys.
    script: &'static str,
    file: Option<SymmetryFile>,
    meshes: Vec<Mesh>,
}

/// A mesh in a component, as it stands in the entry that the component was made for.
struct Mesh {
    block: usize,
    /// From the component's root, with a `/` at its end unless it is the root.
    path: String,
    pose: Pose,
    standing: Standing,
}

impl Archetype {
    /// How many nodes an instance has, near enough.
    pub fn weight(&self) -> usize {
        self.file.as_ref().map_or(1, |file| file.blocks().take(MAX_CHILDREN).count() * 3)
    }
}

impl Importer<'_> {
    /// The component for `entities/NAME.symtres`, made for an entry at `pose` if it is the first.
    pub(super) fn archetype(&mut self, name: &str, pose: Pose) -> Rc<Archetype> {
        let key = name.to_lowercase();
        if let Some(known) = self.archetypes.get(&key) {
            return known.clone();
        }
        let path = self.files.find(&format!("entities/{name}.symtres"));
        let source = path.map(|path| self.files.assets.folder.read_text(&path));
        let file = match source.map(|source| source.and_then(SymmetryFile::from_source)) {
            Some(Ok(file)) => Ok(file),
            Some(Err(problem)) => {
                Err(format!("is damaged on line {}: {}", problem.line(), problem.message()))
            }
            None => Err("is missing".into()),
        };
        let archetype = Rc::new(self.component(name, file, pose));
        self.archetypes.insert(key, archetype.clone());
        archetype
    }

    /// Makes an archetype's component, or a placeholder for one that cannot be used.
    pub(super) fn component(
        &mut self,
        name: &str,
        file: Result<SymmetryFile, String>,
        pose: Pose,
    ) -> Archetype {
        let component = self.project.free_path("components", stem(&format!("{name}.")), ".component.xml");
        let mut archetype = Archetype {
            component,
            name: name.into(),
            script: data_script(Sort::Plain),
            file: None,
            meshes: Vec::new(),
        };
        let root = file.and_then(|file| {
            let root = self
                .tree(&file, pose, &mut archetype)
                .ok_or("starts with no entity that the game would load")?;
            archetype.file = Some(file);
            Ok(root)
        });
        let root = root.unwrap_or_else(|why| {
            let picture = self.project.free_path("art", name, ".png");
            self.project.add(&picture, Placeholder::single(UVec2::splat(32), 0));
            self.project.lose(format_args!(
                "The archetype {name:?} {why}. The placeholder {picture} stands in for it."
            ));
            self.kept.declare(archetype.script);
            Xml::node("Sprite", "Placeholder")
                .with("texture", picture)
                .with("zIndex", 1000)
                .child(Xml::script(archetype.script))
        });
        self.project.add_xml(&archetype.component, &Xml::root("component").child(root));
        archetype
    }

    fn tree(&mut self, file: &SymmetryFile, pose: Pose, archetype: &mut Archetype) -> Option<Xml> {
        let report = self.report;
        file.warnings().for_each(|warning| report.borrow_mut().add(warning));
        let blocks = file.blocks().enumerate().filter(|(_, block)| block.word() == "Entity");
        let mut entities = blocks.map(|(index, block)| (index, Entity { block, report }));
        let (index, root) = entities.next()?;
        let (sort, mut names, to_world) = (root.sort()?, Names::default(), pose.to_affine());
        archetype.name = root.text("name").unwrap_or(&archetype.name).into();
        archetype.script = data_script(sort);
        let name = Names::default().node(&archetype.name, "Entity");
        let mut node = self.node(root, sort, &name, Pose::NONE, to_world);
        if is_cone(root, Pose::NONE) {
            // An instance replaces its root's angle, and the cone needs one of its own.
            self.kept.declare(archetype.script);
            node = Xml::node("Node2D", &name)
                .children([Xml::script(archetype.script), placed(node, root, Pose::NONE)]);
        }
        ["Footprint", "Shape"].into_iter().for_each(|name| names.reserve(name));
        self.note_mesh(index, root, String::new(), Pose::NONE, to_world, archetype);
        for (index, child) in entities.by_ref().take(MAX_CHILDREN) {
            let Some(sort) = self.sort_of(child) else { continue };
            let (name, own) = (names.node(child.text("name").unwrap_or_default(), "Entity"), child.pose());
            node = node.child(placed(
                self.node(child, sort, &name, own, to_world * own.to_affine()),
                child,
                own,
            ));
            self.note_mesh(index, child, name + "/", own, to_world, archetype);
        }
        if entities.next().is_some() {
            self.project.lose(format_args!(
                "The archetype {:?} keeps only {MAX_CHILDREN} of its children.",
                archetype.name
            ));
        }
        Some(node)
    }

    fn note_mesh(
        &mut self,
        block: usize,
        entity: Entity<'_>,
        path: String,
        pose: Pose,
        to_world: Affine3A,
        archetype: &mut Archetype,
    ) {
        if entity.sort() == Some(Sort::Mesh) {
            let standing = self.standing(entity, to_world * pose.to_affine());
            archetype.meshes.push(Mesh { block, path, pose, standing });
        }
    }

    /// An instance for a `Scene_Entity_Entry`, or for an archetype that is imported by itself.
    pub(super) fn instance(&mut self, archetype: &Archetype, entry: Option<Entity<'_>>, pose: Pose) -> Xml {
        let name =
            self.names.node(entry.and_then(|entry| entry.text("name")).unwrap_or(&archetype.name), "Entity");
        let mut instance = pose.place(Xml::node("Component", &name)).with("component", &archetype.component);
        let change = |path: &str| Xml::new("override").with("node", path);
        if let Some(entry) = entry {
            instance =
                instance.child(change(".").child(self.kept.script(archetype.script, entry, &["filename"])));
            if pose.is_tilted() {
                self.project.lose(format_args!("{} leans. It is turned by its yaw only.", entry.described()));
            }
        }
        // Its mistakes were reported when the component was made.
        let report = &RefCell::new(Report::default());
        for mesh in &archetype.meshes {
            let Some(block) = archetype.file.as_ref().and_then(|file| file.blocks().nth(mesh.block)) else {
                continue;
            };
            let standing = self.standing(Entity { block, report }, pose.to_affine() * mesh.pose.to_affine());
            if (standing.z_index, standing.opacity) != (mesh.standing.z_index, mesh.standing.opacity) {
                let picture = change(&format!("{}Footprint", mesh.path)).with("zIndex", standing.z_index);
                instance = instance.child(picture.unless("opacity", standing.opacity, mesh.standing.opacity));
            }
            if standing.blocks != mesh.standing.blocks {
                instance =
                    instance.child(change(&format!("{}Shape", mesh.path)).with("disabled", !standing.blocks));
            }
        }
        instance
    }
}
