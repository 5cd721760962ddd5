//! From bytes to a [`BinaryWorld`]. No count is believed before the bytes for it are seen to be there.

use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::Text;

use super::{
    BinaryLevel, BinaryWorld, FILE_MAGIC, Facing, LEVEL_MAGIC, Layout, Lists, SOLID, SPAWNERS_MAGIC, Spawner,
    TABLE_MAGIC, TILE_SIZE,
};
use crate::Area;
use crate::limits::{MAX_CELLS_KEPT, MAX_DISTANCE, MAX_LAYER_CELLS, MAX_PARTS};

const MAX_LEVELS: usize = 1 << 16;
/// How far from the origin a tile may be.
const MAX_CELL: u32 = (MAX_DISTANCE / TILE_SIZE as f64) as u32;
const SMALLEST_LEVEL_BYTES: usize = 16;

type Outcome<T> = Result<T, Diagnostic>;

impl BinaryWorld {
    /// Reads a file in any layout. A problem names its byte offset, and has no file.
    pub fn parse(bytes: &[u8]) -> Outcome<Self> {
        let mut input = Input { bytes, at: 0, parts: 0, cells: 0 };
        input.expect(FILE_MAGIC, "a binary world")?;
        let version = [input.u32("the version")?, input.u32("the version")?, input.u32("the version")?];
        let level_count = input.count("levels", SMALLEST_LEVEL_BYTES)?;
        if level_count > MAX_LEVELS {
            return Err(past_limit(input.at - 4, format!("{level_count} levels"), MAX_LEVELS));
        }
        let header = Self { version, tileset_count: input.u32("the number of tilesets")?, ..Self::default() };
        let read_as = |layout| Self { layout, ..header.clone() }.with_content(input, level_count);
        if input.rest().starts_with(&TABLE_MAGIC) {
            return read_as(Layout::Spawners);
        }
        if version[1] >= 2 {
            return read_as(Layout::Lists);
        }
        // Nothing says which of these it is, but only the right one ends where the file does.
        let (likely, other) = match (input.has_size_at(8), input.has_size_at(16)) {
            (true, false) => (Layout::Unplaced, Layout::Placed),
            _ => (Layout::Placed, Layout::Unplaced),
        };
        read_as(likely).or_else(|problem| read_as(other).map_err(|_| problem))
    }

    fn with_content(mut self, mut input: Input<'_>, level_count: usize) -> Outcome<Self> {
        if self.layout == Layout::Spawners {
            self.entities = input.entity_table()?;
        }
        for number in 1..=level_count {
            input.expect(LEVEL_MAGIC, &format!("level {number} of {level_count}"))?;
            let mut level = input.level(self.layout)?;
            match self.layout {
                Layout::Spawners => level.spawners = input.spawners(self.entities.len())?,
                Layout::Lists => level.lists = input.lists(self.version[1])?,
                Layout::Placed | Layout::Unplaced => {}
            }
            self.levels.push(level);
        }
        if self.tileset_count == 0 && !input.rest().is_empty() {
            let extra = input.rest().len();
            return Err(damaged(
                input.at,
                format!("{extra} bytes follow the last of its {level_count} levels"),
            ));
        }
        self.tileset_bytes = input.rest().into();
        Ok(self)
    }
}

fn damaged(offset: usize, what: String) -> Diagnostic {
    Diagnostic::new(Code::InvalidFile, format!("at byte {offset}: {what}"))
}

fn past_limit(offset: usize, what: String, limit: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(Code::Limit, format!("at byte {offset}: {what}, past the limit of {limit}"))
}

#[derive(Clone, Copy)]
struct Input<'a> {
    bytes: &'a [u8],
    at: usize,
    /// Everything counted so far, and the tiles.
    parts: usize,
    cells: usize,
}

impl<'a> Input<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    fn take(&mut self, length: usize, what: &str) -> Outcome<&'a [u8]> {
        let left = self.rest().len();
        let cut = || {
            damaged(self.at, format!("the file is cut off: {what} needs {length} bytes, and {left} are left"))
        };
        let taken = self.rest().get(..length).ok_or_else(cut)?;
        self.at += length;
        Ok(taken)
    }

    fn u32(&mut self, what: &str) -> Outcome<u32> {
        Ok(self.take(4, what)?.iter().rev().fold(0, |number, byte| number << 8 | u32::from(*byte)))
    }

    fn byte(&mut self, what: &str) -> Outcome<u8> {
        Ok(self.take(1, what)?[0])
    }

    fn expect(&mut self, magic: [u8; 4], what: &str) -> Outcome<()> {
        if self.take(4, &format!("the start of {what}"))? == magic {
            return Ok(());
        }
        Err(damaged(self.at - 4, format!("{what} should start here, and does not")))
    }

    /// A count of records of at least `size` bytes, which must all fit in the file.
    fn count(&mut self, what: &str, size: usize) -> Outcome<usize> {
        let (at, count) = (self.at, self.u32(&format!("the number of {what}"))? as usize);
        let left = self.rest().len();
        if count > left / size {
            let message = format!(
                "it counts {count} {what}, but only {left} bytes are left: the count is wrong, or the file is cut off"
            );
            return Err(damaged(at, message));
        }
        self.parts += count;
        if self.parts > MAX_PARTS {
            return Err(past_limit(at, format!("{} levels, names and things", self.parts), MAX_PARTS));
        }
        Ok(count)
    }

    fn list<T>(
        &mut self,
        what: &str,
        size: usize,
        mut read: impl FnMut(&mut Self) -> Outcome<T>,
    ) -> Outcome<Vec<T>> {
        (0..self.count(what, size)?).map(|_| read(self)).collect()
    }

    /// Whether the two numbers this far on could be a level's width and height.
    fn has_size_at(mut self, offset: usize) -> bool {
        self.take(offset, "").and_then(|_| self.size()).is_ok_and(|size| size.min_element() > 0)
    }

    fn size(&mut self) -> Outcome<UVec2> {
        let (at, size) = (self.at, uvec2(self.u32("a level's width")?, self.u32("a level's height")?));
        if size.max_element() > MAX_CELL || u64::from(size.x) * u64::from(size.y) > MAX_LAYER_CELLS as u64 {
            return Err(past_limit(at, format!("a level of {} x {} tiles", size.x, size.y), MAX_LAYER_CELLS));
        }
        Ok(size)
    }

    fn cell(&mut self, what: &str) -> Outcome<IVec2> {
        let (at, cell) = (self.at, ivec2(self.u32(what)?.cast_signed(), self.u32(what)?.cast_signed()));
        if cell.x.unsigned_abs().max(cell.y.unsigned_abs()) > MAX_CELL {
            return Err(past_limit(at, format!("{what} is at tile {}, {}", cell.x, cell.y), MAX_CELL));
        }
        Ok(cell)
    }

    fn point(&mut self, what: &str) -> Outcome<Vec2> {
        let (at, point) = (self.at, vec2(f32::from_bits(self.u32(what)?), f32::from_bits(self.u32(what)?)));
        if !point.abs().cmple(Vec2::splat(MAX_DISTANCE as f32)).all() {
            return Err(past_limit(
                at,
                format!("{what} has the numbers {:e}, {:e}", point.x, point.y),
                MAX_DISTANCE,
            ));
        }
        Ok(point)
    }

    fn area(&mut self, what: &str) -> Outcome<Area> {
        let corner = self.point(what)?;
        Ok(Area::around([corner, corner + self.point(what)?]))
    }

    fn entity_table(&mut self) -> Outcome<Vec<Text>> {
        self.expect(TABLE_MAGIC, "the entity table")?;
        let lengths = self.list("entities", 4, |input| input.u32("a name's length"))?;
        let name = |length: u32| {
            let at = self.at;
            let name = str::from_utf8(self.take(length as usize, "an entity's name")?);
            name.map(Text::from).map_err(|_| damaged(at, "an entity's name is not UTF-8 text".into()))
        };
        lengths.into_iter().map(name).collect()
    }

    fn level(&mut self, layout: Layout) -> Outcome<BinaryLevel> {
        let id = self.u32("a level's id")?;
        let corner = if layout == Layout::Unplaced { IVec2::ZERO } else { self.cell("a level")? };
        let size = self.size()?;
        let (at, tiles) =
            (self.at, self.take(size.element_product() as usize, &format!("the grid of level {id}"))?);
        self.cells += tiles.len();
        if self.cells > MAX_CELLS_KEPT {
            return Err(past_limit(at, format!("{} tiles in all", self.cells), MAX_CELLS_KEPT));
        }
        let highest = if layout == Layout::Spawners { u8::MAX } else { SOLID };
        let tiles = tiles.iter().map(|&tile| tile.min(highest)).collect();
        Ok(BinaryLevel { id, corner, size, tiles, ..BinaryLevel::default() })
    }

    fn spawners(&mut self, entities: usize) -> Outcome<Option<Vec<Spawner>>> {
        if !self.rest().starts_with(&SPAWNERS_MAGIC) {
            return Ok(None);
        }
        self.at += SPAWNERS_MAGIC.len();
        let spawners = self.list("spawners", 12, |input| {
            let at = input.at;
            if input.rest().starts_with(&LEVEL_MAGIC) {
                return Err(damaged(at, "the next level starts here, but more spawners were counted".into()));
            }
            match input.u32("a spawner")? {
                entity if (entity as usize) < entities => {
                    Ok(Spawner { entity, cell: input.cell("a spawner")? })
                }
                entity => Err(damaged(
                    at,
                    format!("a spawner is of entity {entity}, but the table has only {entities}"),
                )),
            }
        });
        spawners.map(Some)
    }

    /// Each minor version from 2 on added a list.
    fn lists(&mut self, minor: u32) -> Outcome<Lists> {
        let mut lists = Lists::default();
        let marked = |what| move |input: &mut Self| Ok((input.byte(what)?, input.point(what)?));
        lists.enemies = self.list("enemies", 9, marked("an enemy"))?;
        if minor >= 3 {
            lists.spikes = self.list("spikes", 17, |input| {
                let (at, number) = (input.at, input.byte("a spike")?);
                let facing = Facing::ALL.get(usize::from(number));
                let facing =
                    facing.ok_or_else(|| damaged(at, format!("a spike faces way {number}, not 0 to 3")))?;
                Ok((*facing, input.area("a spike")?))
            })?;
        }
        if minor >= 4 {
            lists.falling_logs = self.list("falling logs", 16, |input| input.area("a falling log"))?;
        }
        if minor >= 5 {
            let checkpoint =
                |input: &mut Self| Ok((input.u32("a checkpoint")?, input.point("a checkpoint")?));
            lists.checkpoints = self.list("checkpoints", 12, checkpoint)?;
        }
        if minor >= 6 {
            lists.power_ups = self.list("power-ups", 9, marked("a power-up"))?;
        }
        Ok(lists)
    }
}
