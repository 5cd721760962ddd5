//! Adding, renaming, removing and reordering a tile map's layers.

use playfield_document::{Edit, Element, empty_tag};

use super::target::Paintable;
use super::tile_map::{Layer, Map, element_of};
use crate::model::{Outcome, Workspace, refusal, swap};

impl Map {
    /// Why a layer cannot be given a name, if it cannot. The file's hidden layers have theirs too.
    pub fn fault_of_name(&self, workspace: &Workspace, name: &str) -> Option<&'static str> {
        let mut painted = workspace.element(self.key).into_iter().flat_map(|map| map.children_named("tiles"));
        if name.is_empty() {
            Some("A layer needs a name.")
        } else if name.contains([',', '/']) {
            Some("A layer's name cannot have a comma or a slash.")
        } else if painted.any(|tiles| tiles.get("layer") == Some(name))
            || !self.file.layers_named(name).is_empty()
        {
            Some("Another layer has that name.")
        } else {
            None
        }
    }

    /// A new layer on top, which is empty. It has the cells of `like`, if their tiles are of one size.
    pub fn add_layer(
        &self,
        workspace: &Workspace,
        name: &str,
        tileset: usize,
        like: Option<&Layer>,
    ) -> Outcome {
        let map = element_of(workspace, self.key)?;
        let size_of =
            |tileset: usize| self.file.tilesets.get(tileset).map(|it| (it.tile_width, it.tile_height));
        let like = like.filter(|like| size_of(like.tileset) == size_of(tileset) && !like.blocks().is_empty());
        let mut values = vec![("layer", name.to_owned()), ("tileset", tileset.to_string())];
        values.extend(like.into_iter().flat_map(|like| like.placing(like.bounds())));
        let tag = empty_tag("tiles", values.iter().map(|(name, value)| (*name, value.as_str())));
        let listing = relist(map, |names| names.push(name));
        Ok(Edit::from_iter([listing, Edit::append_child(map, &tag)]).into())
    }

    pub fn rename_layer(&self, workspace: &Workspace, layer: &Layer, name: &str) -> Outcome {
        let map = element_of(workspace, self.key)?;
        let renaming = layer.element(map).map(|element| Edit::set_attribute(element, "layer", name));
        let listing = relist(map, |names| {
            names.iter_mut().filter(|listed| **listed == layer.name()).for_each(|listed| *listed = name);
        });
        Ok(Edit::from_iter(renaming.into_iter().chain([listing])).into())
    }

    /// One of the file's own is left out by listing the others in `layers`.
    pub fn remove_layer(&self, workspace: &Workspace, layer: &Layer) -> Outcome {
        let map = element_of(workspace, self.key)?;
        let others =
            Vec::from_iter(self.layers.iter().map(|it| it.name()).filter(|name| *name != layer.name()));
        let listing = match layer.is_files {
            true if others.is_empty() => {
                return Err(refusal("the only layer is the Aseprite file's").help("add another first"));
            }
            true => Edit::set_attribute(map, "layers", &others.join(",")),
            false => relist(map, |names| names.retain(|name| *name != layer.name())),
        };
        Ok(Edit::from_iter(layer.element(map).map(Edit::remove_element).into_iter().chain([listing])).into())
    }

    /// Gives one of the file's layers the file's tiles again.
    pub fn revert_layer(&self, workspace: &Workspace, layer: &Layer) -> Outcome {
        Ok(Edit::from_iter(layer.element(element_of(workspace, self.key)?).map(Edit::remove_element)).into())
    }

    /// The layer `by` places higher, if the two can change places. The file's layers keep theirs.
    pub fn swappable(&self, layer: &Layer, by: isize) -> Option<usize> {
        let other = self.layers.iter().position(|it| it.name() == layer.name())?.checked_add_signed(by)?;
        (!layer.is_files && !self.layers.get(other)?.is_files).then_some(other)
    }

    pub fn swap_layers(&self, workspace: &Workspace, one: &Layer, other: &Layer) -> Outcome {
        let map = element_of(workspace, self.key)?;
        let (one, other) =
            one.element(map).zip(other.element(map)).ok_or_else(|| refusal("the layer has gone"))?;
        Ok(swap(one, other).into())
    }
}

/// Changes the names in a map's `layers`, unless it has none and so shows every layer.
fn relist<'a>(map: Element<'a>, change: impl FnOnce(&mut Vec<&'a str>)) -> Edit {
    let listed = map.get("layers").unwrap_or_default().split(',').map(str::trim);
    let before = Vec::from_iter(listed.filter(|name| !name.is_empty()));
    let mut names = before.clone();
    change(&mut names);
    if before.is_empty() || names == before {
        return Edit::default();
    }
    Edit::set_attribute(map, "layers", &names.join(","))
}
