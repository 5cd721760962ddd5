//! The textures of a frame. Batches hold their numbers, which cost nothing to copy or drop.

use crate::Texture;

const RECENT: usize = 4096;

/// A texture's place among those of its list. One texture may have several.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TextureNumber(u32);

impl TextureNumber {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Default)]
pub(super) struct Textures {
    pub used: Vec<Texture>,
    /// By a hash of a texture's id, the number that it may have.
    recent: Vec<u32>,
}

impl Textures {
    #[inline]
    pub fn number_of(&mut self, texture: &Texture) -> TextureNumber {
        self.recent.resize(RECENT, 0);
        let hash = (texture.id() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT.ilog2());
        let number = &mut self.recent[hash as usize];
        if self.used.get(*number as usize).is_none_or(|known| known.id() != texture.id()) {
            *number = self.used.len() as u32;
            self.used.push(texture.clone());
        }
        TextureNumber(*number)
    }
}
