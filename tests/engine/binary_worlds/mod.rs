//! Binary worlds: read, written, played and imported.

mod files;
mod playing;
mod reloading;

const TABLE: u32 = 0xEFBE_EFBE;
const LEVEL: u32 = 0xBEBA_FECA;
const SPAWNERS: u32 = 0xEFBE_DEC0;

/// A file, put together field by field.
#[derive(Clone, Debug)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn header(minor: u32, levels: u32) -> Self {
        Self(b"PVGW".into()).words(&[0, minor, 0, levels, 0])
    }

    fn raw(mut self, bytes: &[u8]) -> Self {
        self.0.extend(bytes);
        self
    }

    fn words(self, words: &[u32]) -> Self {
        words.iter().fold(self, |file, word| file.raw(&word.to_le_bytes()))
    }

    fn floats(self, numbers: &[f32]) -> Self {
        numbers.iter().fold(self, |file, number| file.raw(&number.to_le_bytes()))
    }

    fn table(self, names: &[&str]) -> Self {
        let lengths: Vec<_> = names.iter().map(|name| name.len() as u32).collect();
        self.words(&[TABLE, names.len() as u32]).words(&lengths).raw(names.concat().as_bytes())
    }

    /// Rows of digits, with spaces between the rows.
    fn tiles(self, rows: &str) -> Self {
        let (width, height) = (rows.split(' ').next().unwrap().len(), rows.split(' ').count());
        let tiles: Vec<_> = rows.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        self.words(&[width as u32, height as u32]).raw(&tiles)
    }

    fn level(self, id: u32, (x, y): (i32, i32), rows: &str) -> Self {
        self.words(&[LEVEL, id, x as u32, y as u32]).tiles(rows)
    }

    fn spawners(self, spawners: &[(u32, i32, i32)]) -> Self {
        let file = self.words(&[SPAWNERS, spawners.len() as u32]);
        spawners.iter().fold(file, |file, &(entity, x, y)| file.words(&[entity, x as u32, y as u32]))
    }
}

/// Two rooms of 4 x 4, side by side. The first has a bat, and the second a bat and a key.
fn two_rooms() -> Bytes {
    let first = Bytes::header(1, 2).table(&["key", "bat"]).level(1, (0, 0), "0000 0000 0000 1111");
    first.spawners(&[(1, 1, 1)]).level(2, (4, 0), "0001 0001 0021 1111").spawners(&[(1, 5, 0), (0, 4, 1)])
}
