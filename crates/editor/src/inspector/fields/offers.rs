//! What a field's picker lists.

use playfield_player::FileType;
use playfield_render::Shader;
use playfield_schema::{AssetKind, Prop, Text, Type};

use super::{Field, Offer};
use crate::look::{self, Icon};
use crate::model::{NodeKey, Workspace};

pub fn offers(field: Field<'_>, workspace: &Workspace) -> Vec<Offer> {
    let some: Vec<_> = match &field.prop.ty {
        Type::Choice(names) => {
            let docs = field.prop.choices.map_or(&[][..], |choices| choices.variant_docs);
            let offer = |(index, name): (usize, &Text)| Offer {
                doc: docs.get(index).copied().unwrap_or_default(),
                ..Offer::new(name.clone())
            };
            return names.iter().enumerate().map(offer).collect();
        }
        Type::Scene => {
            workspace.project().scenes.iter().map(|scene| Offer::new(scene.name.clone())).collect()
        }
        Type::Asset(kind) => {
            let built_in = Shader::builtin_names().filter(|_| *kind == AssetKind::Shader);
            let built_in =
                built_in.map(|name| Offer::new(format!("builtin:{name}")).with_icon(Icon::Sparkles));
            let files = workspace.all_files().into_iter().filter(|path| fits(field.prop, path));
            files.map(|path| Offer::file(&path)).chain(built_in).collect()
        }
        Type::Node | Type::NodePath => {
            field.hints.node.map(|from| nodes(workspace, from)).unwrap_or_default()
        }
        _ => return field.hints.names.iter().cloned().map(Offer::new).collect(),
    };
    std::iter::once(Offer::new("")).chain(some).collect()
}

/// Whether a property can name a file.
pub fn fits(prop: &Prop, path: &str) -> bool {
    use FileType::*;
    let Type::Asset(kind) = prop.ty else { return false };
    let types: &[FileType] = match kind {
        AssetKind::Image => &[Image, Aseprite, Atlas],
        AssetKind::Animation => &[Animations, Aseprite],
        AssetKind::Component => &[Component],
        AssetKind::Data => &[Data],
        AssetKind::Font => &[Font],
        AssetKind::Sound => &[Sound],
        AssetKind::Shader => &[Shader],
        AssetKind::File if prop.doc.starts_with("An Aseprite file") => &[Aseprite],
        // Only its doc says which files it takes.
        AssetKind::File => {
            let mut endings =
                prop.doc.split('`').skip(1).step_by(2).filter(|it| it.starts_with('.')).peekable();
            return endings.peek().is_none() || endings.any(|ending| path.to_lowercase().ends_with(ending));
        }
    };
    FileType::of_name(path).is_some_and(|own| types.contains(&own))
}

/// Every node, by its path from the top, with the path to it from one node.
fn nodes(workspace: &Workspace, from: NodeKey) -> Vec<Offer> {
    let (outline, world) = (workspace.outline(), workspace.world());
    let offers = outline.rows().iter().skip(1).map(|target| {
        let offer = Offer::new(workspace.path_between(from, target.key));
        let label = format!("/{}", world.tree.path(target.node)).into();
        Offer { label, ..offer.with_icon(look::icon_of_kind(world.kind_of(target.node))) }
    });
    offers.collect()
}
