//! From a [`BinaryWorld`] to bytes.

use glam::IVec2;
use playfield_document::{Code, Diagnostic};
use playfield_schema::Text;

use super::{
    BinaryLevel, BinaryWorld, FILE_MAGIC, LEVEL_MAGIC, Layout, SPAWNERS_MAGIC, Spawner, TABLE_MAGIC,
    TILE_SIZE, Thing,
};

impl BinaryWorld {
    /// The file, in the layout with an entity table. One that was read in that layout gives the same
    /// bytes. Whatever [`Lists`](super::Lists) hold becomes spawners and spike tiles, in the tiles that it is in.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Diagnostic> {
        let (mut names, mut levels) = (self.entities.clone(), Vec::new());
        for level in &self.levels {
            self.expect_sound(level)?;
            let listed: Vec<_> = level.listed_things().map(|thing| spawner_for(thing, &mut names)).collect();
            levels.extend(LEVEL_MAGIC);
            let corner = level.corner.as_uvec2();
            put(&mut levels, [level.id, corner.x, corner.y, level.size.x, level.size.y]);
            levels.extend(tiles_with_spikes(level));
            if level.spawners.is_some() || !listed.is_empty() {
                let spawners: Vec<_> = level.spawners.iter().flatten().chain(&listed).collect();
                levels.extend(SPAWNERS_MAGIC);
                put(&mut levels, [spawners.len() as u32]);
                for Spawner { entity, cell } in spawners {
                    put(&mut levels, [*entity, cell.x.cast_unsigned(), cell.y.cast_unsigned()]);
                }
            }
        }
        let mut bytes = Vec::from(FILE_MAGIC);
        put(&mut bytes, self.version.into_iter().chain([self.levels.len() as u32, self.tileset_count]));
        bytes.extend(TABLE_MAGIC);
        put(
            &mut bytes,
            [names.len()].into_iter().chain(names.iter().map(Text::len)).map(|count| count as u32),
        );
        bytes.extend(names.iter().flat_map(|name| name.bytes()));
        bytes.extend(levels.iter().chain(&self.tileset_bytes));
        Ok(bytes)
    }

    /// The file that it was read from, with the tiles that it has now, for the layouts that cannot be
    /// written. Nothing else of it may have changed. `None` for [`Layout::Spawners`].
    #[doc(hidden)]
    pub fn with_tiles_in(&self, file: &[u8]) -> Option<Vec<u8>> {
        let level_header = match self.layout {
            Layout::Spawners => return None,
            Layout::Unplaced => 16,
            Layout::Placed | Layout::Lists => 24,
        };
        let list_count = if self.layout == Layout::Lists { self.version[1].saturating_sub(1) } else { 0 };
        let (mut bytes, mut at) = (file.to_vec(), 24);
        for BinaryLevel { tiles, lists, .. } in &self.levels {
            at += level_header;
            let written = bytes.get_mut(at..at + tiles.len())?.iter_mut().zip(tiles);
            // Any byte but 0 was read as solid.
            written.filter(|(old, new)| (**old).min(1) != **new).for_each(|(old, new)| *old = *new);
            let records = [
                9 * lists.enemies.len(),
                17 * lists.spikes.len(),
                16 * lists.falling_logs.len(),
                12 * lists.checkpoints.len(),
                9 * lists.power_ups.len(),
            ];
            at += tiles.len() + records.iter().take(list_count as usize).map(|size| 4 + size).sum::<usize>();
        }
        Some(bytes)
    }

    fn expect_sound(&self, level: &BinaryLevel) -> Result<(), Diagnostic> {
        let stray =
            level.spawners.iter().flatten().find(|spawner| spawner.entity as usize >= self.entities.len());
        let flaw = if level.tiles.len() as u64 != u64::from(level.size.x) * u64::from(level.size.y) {
            format!("{} tiles for {} x {}", level.tiles.len(), level.size.x, level.size.y)
        } else if let Some(spawner) = stray {
            format!("a spawner of entity {}, which the table lacks", spawner.entity)
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(Code::WriteFailed, format!("level {} has {flaw}", level.id)))
    }
}

fn put(bytes: &mut Vec<u8>, numbers: impl IntoIterator<Item = u32>) {
    bytes.extend(numbers.into_iter().flat_map(u32::to_le_bytes));
}

fn spawner_for(thing: Thing, names: &mut Vec<Text>) -> Spawner {
    let entity = names.iter().position(|name| *name == thing.class).unwrap_or_else(|| {
        names.push(thing.class);
        names.len() - 1
    });
    Spawner { entity: entity as u32, cell: (thing.position / TILE_SIZE).floor().as_ivec2() }
}

fn tiles_with_spikes(level: &BinaryLevel) -> Vec<u8> {
    let mut tiles = level.tiles.clone();
    for (facing, area) in &level.lists.spikes {
        let first = (area.min / TILE_SIZE).floor().as_ivec2().max(IVec2::ZERO);
        let end = (area.max / TILE_SIZE).ceil().as_ivec2().min(level.size.as_ivec2());
        let cells = (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| IVec2::new(x, y)));
        for index in cells.filter_map(|cell| level.index_of(cell)).filter(|&index| level.tiles[index] == 0) {
            tiles[index] = facing.tile();
        }
    }
    tiles
}
