use std::collections::BTreeMap;

use super::{Cel, Frame, Layer, Property, Rect, Slice, Tag, Tileset, UserData};

/// The contents of an Aseprite file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aseprite {
    /// The canvas's width in pixels.
    pub width: u32,
    /// The canvas's height in pixels.
    pub height: u32,
    /// How the file stores pixels. In memory they are always RGBA.
    pub color_mode: ColorMode,
    /// One cell of the editor's grid.
    pub grid: Option<Rect>,
    /// The first frame's palette, RGBA.
    pub palette: Vec<[u8; 4]>,
    /// Whole palettes that take over in later frames, by the frame where each starts.
    pub palette_changes: BTreeMap<usize, Vec<[u8; 4]>>,
    /// In an indexed sprite, the palette entry that is see-through on all but the background layer.
    pub transparent_index: u8,
    /// Bottom first, with each group just before the layers in it.
    pub layers: Vec<Layer>,
    /// In playing order.
    pub frames: Vec<Frame>,
    /// The animations.
    pub tags: Vec<Tag>,
    /// The named rectangles.
    pub slices: Vec<Slice>,
    /// What tilemap layers draw with.
    pub tilesets: Vec<Tileset>,
    /// The notes on the sprite itself.
    pub user_data: UserData,
    /// Whether each group is composited apart, then blended with its own mode and opacity.
    pub group_blending: bool,
}

/// How a file stores its pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColorMode {
    /// Red, green, blue and alpha.
    #[default]
    Rgba,
    /// A value and an alpha.
    Grayscale,
    /// An entry of the palette.
    Indexed,
}

impl ColorMode {
    pub(crate) fn bytes_per_pixel(self) -> u16 {
        match self {
            Self::Rgba => 4,
            Self::Grayscale => 2,
            Self::Indexed => 1,
        }
    }
}

impl Aseprite {
    /// An RGBA sprite with no layers and no frames.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// The first tag with this name.
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == name)
    }

    /// The first slice with this name.
    pub fn slice(&self, name: &str) -> Option<&Slice> {
        self.slices.iter().find(|slice| slice.name == name)
    }

    /// What a layer shows in a frame, unless it is empty there.
    pub fn cel(&self, frame: usize, layer: usize) -> Option<&Cel> {
        self.cels_in(frame).iter().find(|cel| cel.layer == layer)
    }

    /// Whether a layer is drawn: it and the groups round it are visible, and it is no reference layer.
    pub fn is_layer_shown(&self, layer: usize) -> bool {
        let mut outward = std::iter::successors(Some(layer), |&index| self.parent_of(index));
        self.layers.get(layer).is_some_and(|own| !own.reference)
            && outward.all(|index| self.layers[index].visible)
    }

    /// The palette in force in a frame.
    pub fn palette_at(&self, frame: usize) -> &[[u8; 4]] {
        self.palette_changes.range(..=frame).next_back().map_or(&self.palette, |(_, palette)| palette)
    }

    /// The layers to [`render`](Self::render) for a bare name or a full path like `Group/Layer`, bottom
    /// first. Empty when nothing is so named.
    ///
    /// A bare name picks every layer that has it. A group comes with the layers in it, except those
    /// hidden within it.
    pub fn layers_named(&self, name: &str) -> Vec<usize> {
        let mut picked = vec![false; self.layers.len()];
        for (index, layer) in self.layers.iter().enumerate() {
            let comes_with_group = layer.visible && self.parent_of(index).is_some_and(|group| picked[group]);
            picked[index] = comes_with_group || layer.name == name || self.has_path(index, name);
        }
        (0..picked.len()).filter(|&index| picked[index]).collect()
    }

    /// A layer's name after those of its groups, like `Group/Layer`. Empty when there is no such layer.
    pub fn layer_path(&self, layer: usize) -> String {
        let mut names: Vec<&str> = self.names_outward(layer).collect();
        names.reverse();
        names.join("/")
    }

    /// The events of a frame: the text and the `event` property of its cels, split on commas and trimmed.
    ///
    /// They come in layer order. Hidden layers count, so one can be kept just for events.
    pub fn frame_events(&self, frame: usize) -> Vec<&str> {
        let mut cels: Vec<&Cel> = self.cels_in(frame).iter().collect();
        cels.sort_by_key(|cel| cel.layer);
        cels.into_iter()
            .flat_map(|Cel { user_data, .. }| {
                [Some(user_data.text.as_str()), user_data.properties.get("event").and_then(Property::as_str)]
            })
            .flatten()
            .flat_map(|names| names.split(','))
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .collect()
    }

    pub(crate) fn cels_in(&self, frame: usize) -> &[Cel] {
        self.frames.get(frame).map_or(&[], |frame| &frame.cels)
    }

    /// Only an earlier layer counts as a parent, so a sprite built by hand cannot hold a loop.
    pub(crate) fn parent_of(&self, layer: usize) -> Option<usize> {
        self.layers.get(layer)?.parent.filter(|&parent| parent < layer)
    }

    /// A layer's name, then its group's, and so on.
    fn names_outward(&self, layer: usize) -> impl Iterator<Item = &str> {
        std::iter::successors(Some(layer), |&index| self.parent_of(index))
            .filter_map(|index| Some(self.layers.get(index)?.name.as_str()))
    }

    /// Matches from the end instead of splitting the path, because names may hold slashes themselves.
    fn has_path(&self, layer: usize, path: &str) -> bool {
        let mut names = self.names_outward(layer);
        let groups = names.next().and_then(|name| path.strip_suffix(name));
        groups.and_then(|groups| {
            names.try_fold(groups, |rest, name| rest.strip_suffix('/')?.strip_suffix(name))
        }) == Some("")
    }
}
