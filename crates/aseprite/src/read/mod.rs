//! From a file's bytes to a sprite.

mod cels;
mod header;
mod input;
mod palette;
mod pixels;
mod tiles;
mod timeline;
mod user_data;

use std::cell::Cell;

use self::cels::CelReader;
use self::header::{Chunk, Header, RawFrame, read_header, split_frame};
use self::input::Input;
use self::palette::PaletteReader;
use self::pixels::{Colors, Inflater};
use self::tiles::TilesetReader;
use self::timeline::{LayerReader, read_slice, read_tags};
use self::user_data::read_user_data;
use crate::format::chunk;
use crate::limits::MAX_BLENDED_PIXELS;
use crate::render::Planner;
use crate::{Aseprite, Error, Frame, UserData};

impl Aseprite {
    /// Reads a file's bytes. The sprite has at least one frame, and every index in it is in range.
    ///
    /// # Errors
    ///
    /// When the file is cut off, damaged or past the [`limits`](crate::limits).
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let spent = Cell::new(0);
        let mut input = Input::new(bytes, &spent);
        let (header, sprite) = read_header(&mut input)?;
        let mut reader = Reader { sprite, header_flags: header.flags, ..Reader::default() };
        reader.read_frames(&mut input, &header)?;
        reader.finish(&input)
    }
}

#[derive(Default)]
struct Reader {
    sprite: Aseprite,
    header_flags: u32,
    palettes: PaletteReader,
    layers: LayerReader,
    cels: CelReader,
    tilesets: TilesetReader,
    inflater: Inflater,
    /// What the next user data chunk describes.
    subject: Subject,
}

/// A user data chunk does not name its subject: that follows from the chunks before it.
#[derive(Clone, Copy, Default)]
enum Subject {
    #[default]
    Sprite,
    LastLayer,
    LastCel,
    LastSlice,
    /// Followed by its tiles, counting from the one with this index.
    LastTileset {
        first_tile: usize,
    },
    Tile(usize),
    Tag(usize),
    Nothing,
}

impl Reader {
    fn read_frames(&mut self, input: &mut Input, header: &Header) -> Result<(), Error> {
        let last_frame = usize::from(header.frame_count) - 1;
        for frame in 0..=last_frame {
            let RawFrame { duration_ms, chunks } = split_frame(input, header)?;
            self.sprite.frames.push(Frame { duration_ms, cels: Vec::new() });

            // The palette goes first wherever its chunks are, since indexed pixels need it.
            match self.palettes.read_frame(&chunks, self.sprite.palette_at(frame))? {
                Some(palette) if frame == 0 => self.sprite.palette = palette,
                Some(palette) => drop(self.sprite.palette_changes.insert(frame, palette)),
                None => {}
            }
            for chunk in chunks {
                self.read_chunk(chunk, frame, last_frame)?;
            }
            self.sprite.frames[frame].cels.sort_unstable_by_key(|cel| cel.layer);
            self.subject = Subject::Nothing;
        }
        Ok(())
    }

    fn read_chunk(&mut self, chunk: Chunk, frame: usize, last_frame: usize) -> Result<(), Error> {
        let Chunk { kind, body: mut input } = chunk;
        let sprite = &mut self.sprite;
        self.subject = match kind {
            chunk::PALETTE | chunk::OLD_PALETTE | chunk::OLD_PALETTE_6_BIT if frame == 0 => Subject::Sprite,
            chunk::LAYER => {
                sprite.layers.push(self.layers.read(&mut input, sprite.layers.len(), self.header_flags)?);
                Subject::LastLayer
            }
            chunk::CEL => match self.cels.read(&mut input, sprite, &self.tilesets, &mut self.inflater)? {
                Some(cel) => {
                    sprite.frames[frame].cels.push(cel);
                    Subject::LastCel
                }
                None => Subject::Nothing,
            },
            chunk::TAGS => {
                let first = sprite.tags.len();
                sprite.tags.extend(read_tags(&mut input, last_frame)?);
                Subject::Tag(first)
            }
            chunk::SLICE => {
                sprite.slices.push(read_slice(&mut input)?);
                Subject::LastSlice
            }
            chunk::TILESET => {
                let colors = Colors::new(sprite, 0, false);
                let (tileset, first_tile) = self.tilesets.read(&mut input, colors, &mut self.inflater)?;
                sprite.tilesets.push(tileset);
                Subject::LastTileset { first_tile }
            }
            chunk::EXTERNAL_FILES => return self.tilesets.read_external_files(&mut input),
            chunk::USER_DATA => self.read_user_data(&mut input, frame)?,
            _ => self.subject,
        };
        Ok(())
    }

    /// Gives user data to the current subject, and returns the next.
    fn read_user_data(&mut self, input: &mut Input, frame: usize) -> Result<Subject, Error> {
        let spent_before = input.spent();
        let mut data = read_user_data(input)?;
        let sprite = &mut self.sprite;
        match self.subject {
            Subject::Sprite => sprite.user_data = data,
            Subject::LastLayer => last(&mut sprite.layers).user_data = data,
            Subject::LastSlice => last(&mut sprite.slices).user_data = data,
            Subject::LastCel => {
                let cel = last(&mut sprite.frames[frame].cels);
                cel.user_data = data;
                let bytes = input.spent() - spent_before;
                input.spend(bytes)?;
                self.cels.share_user_data(frame, cel, bytes);
            }
            Subject::LastTileset { first_tile } => {
                last(&mut sprite.tilesets).user_data = data;
                return Ok(Subject::Tile(first_tile));
            }
            Subject::Tile(index) => {
                let tileset = last(&mut sprite.tilesets);
                if index < tileset.tile_count as usize && !data.is_empty() {
                    tileset.tile_user_data.resize_with(index, UserData::default);
                    tileset.tile_user_data.push(data);
                }
                return Ok(Subject::Tile(index + 1));
            }
            Subject::Tag(index) => {
                if let Some(tag) = sprite.tags.get_mut(index) {
                    tag.color = data.color.take().unwrap_or(tag.color);
                    tag.user_data = data;
                }
                return Ok(Subject::Tag(index + 1));
            }
            Subject::Nothing => {}
        }
        Ok(Subject::Nothing)
    }

    fn finish(mut self, input: &Input) -> Result<Aseprite, Error> {
        self.tilesets.resolve(&mut self.sprite.layers, input)?;

        // Refused here so that `render` need not fail, whichever layers it is asked for.
        let every_layer: Vec<usize> = (0..self.sprite.layers.len()).collect();
        let planner = Planner::new(&self.sprite, Some(&every_layer));
        match (0..self.sprite.frames.len()).find(|&frame| planner.blended_pixels(frame) > MAX_BLENDED_PIXELS)
        {
            Some(frame) => {
                Err(input.too_large(format!("frame {frame} blends over {MAX_BLENDED_PIXELS} pixels")))
            }
            None => Ok(self.sprite),
        }
    }
}

fn last<T>(items: &mut [T]) -> &mut T {
    items.last_mut().expect("an item becomes the subject only once it is in its list")
}
