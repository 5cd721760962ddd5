//! Cel chunks, and the links between them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::input::Input;
use super::pixels::{Colors, Inflater};
use super::tiles::{TilesetReader, read_grid};
use crate::format::cel_type;
use crate::{Aseprite, Cel, CelContent, ColorMode, Error, Image, LayerKind, UserData};

/// Reads cels, and remembers them for later ones to link to.
#[derive(Default)]
pub struct CelReader {
    originals: Vec<Original>,
    /// The original behind each cel, by frame and layer.
    places: HashMap<(usize, usize), usize>,
}

/// What linked cels have in common.
struct Original {
    /// `None` for a cel of no size, which is dropped along with its links.
    content: Option<CelContent>,
    indexed: Option<Indexed>,
    user_data: UserData,
    /// What each copy of the user data costs.
    user_data_bytes: u64,
}

/// The indices behind an image, since a link to it may fall under another palette.
struct Indexed {
    indices: Vec<u8>,
    /// How many palette changes came before the image was last coloured.
    palette_version: usize,
}

impl CelReader {
    /// Reads a cel of the sprite's last frame. `None` when it has no size.
    pub fn read(
        &mut self,
        input: &mut Input,
        sprite: &Aseprite,
        tilesets: &TilesetReader,
        inflater: &mut Inflater,
    ) -> Result<Option<Cel>, Error> {
        let frame = sprite.frames.len() - 1;
        let layer = usize::from(input.u16()?);
        let Some(owner) = sprite.layers.get(layer) else {
            return Err(input.invalid(format!("a cel is on layer {layer}, which does not exist")));
        };
        let (x, y, opacity) = (input.i16()?.into(), input.i16()?.into(), input.u8()?);
        let (kind, z_index) = (input.u16()?, input.i16()?.into());
        input.skip(5)?;

        let colors = Colors::new(sprite, frame, owner.background);
        let palette_version = sprite.palette_changes.len();
        let index = match (kind, owner.kind) {
            (cel_type::LINKED, _) => self.follow_link(input, layer)?,
            (cel_type::RAW, LayerKind::Image) => self.add(read_image(input, None, colors, palette_version)?),
            (cel_type::COMPRESSED, LayerKind::Image) => {
                self.add(read_image(input, Some(inflater), colors, palette_version)?)
            }
            (cel_type::TILEMAP, LayerKind::Tilemap { tileset: id }) => {
                let grid = read_grid(input, inflater, tilesets.lacks_empty_tile(id))?;
                self.add(Original::new(grid.map(CelContent::from), None))
            }
            _ => {
                return Err(input.invalid(format!("layer {:?} cannot hold a cel of type {kind}", owner.name)));
            }
        };
        match self.places.entry((frame, layer)) {
            Entry::Vacant(place) => place.insert(index),
            Entry::Occupied(_) => {
                return Err(input.invalid(format!("layer {:?} has two cels in frame {frame}", owner.name)));
            }
        };

        let original = &mut self.originals[index];
        original.follow_palette(colors, palette_version, input)?;
        input.spend(original.user_data_bytes)?;
        let user_data = original.user_data.clone();
        Ok(original.content.clone().map(|content| Cel { layer, x, y, opacity, z_index, content, user_data }))
    }

    /// Passes a cel's user data on to the cels that will link to it, which store none of their own.
    pub fn share_user_data(&mut self, frame: usize, cel: &Cel, bytes: u64) {
        if let Some(&index) = self.places.get(&(frame, cel.layer)) {
            self.originals[index].user_data = cel.user_data.clone();
            self.originals[index].user_data_bytes = bytes;
        }
    }

    fn add(&mut self, original: Original) -> usize {
        self.originals.push(original);
        self.originals.len() - 1
    }

    fn follow_link(&self, input: &mut Input, layer: usize) -> Result<usize, Error> {
        let frame = usize::from(input.u16()?);
        self.places.get(&(frame, layer)).copied().ok_or_else(|| {
            input.invalid(format!("a cel links to frame {frame}, where its layer has no earlier cel"))
        })
    }
}

impl Original {
    fn new(content: Option<CelContent>, indexed: Option<Indexed>) -> Self {
        Self { content, indexed, user_data: UserData::default(), user_data_bytes: 0 }
    }

    /// Colours an indexed image again if the palette has changed, which is how colour cycling works.
    fn follow_palette(&mut self, colors: Colors, palette_version: usize, input: &Input) -> Result<(), Error> {
        if let (Some(indexed), Some(CelContent::Image(image))) = (&mut self.indexed, &mut self.content)
            && indexed.palette_version != palette_version
        {
            indexed.palette_version = palette_version;
            let pixels = colors.look_up(&indexed.indices, input)?;
            if pixels != image.pixels {
                *image = Image { width: image.width, height: image.height, pixels }.into();
            }
        }
        Ok(())
    }
}

/// Without an inflater, the pixels are taken to be uncompressed.
fn read_image(
    input: &mut Input,
    inflater: Option<&mut Inflater>,
    colors: Colors,
    palette_version: usize,
) -> Result<Original, Error> {
    let (width, height) = input.size("cel")?;
    let size = colors.stored_size(width, height);
    let stored = match inflater {
        _ if size == 0 => return Ok(Original::new(None, None)),
        Some(inflater) => inflater.inflate(input, size)?,
        None => {
            let bytes = input.bytes(size as usize)?;
            input.spend(size)?;
            bytes.to_vec()
        }
    };
    let (pixels, indexed) = if colors.mode == ColorMode::Indexed {
        (colors.look_up(&stored, input)?, Some(Indexed { indices: stored, palette_version }))
    } else {
        (colors.to_rgba(stored, input)?, None)
    };
    Ok(Original::new(Some(Image { width, height, pixels }.into()), indexed))
}
