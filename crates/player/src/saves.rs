//! Saving and loading from Rust.

use playfield_document::Diagnostic;
use playfield_world::{Generation, SaveRequest};

use crate::Game;

impl Game {
    /// Writes the globals to a slot.
    pub fn save(&mut self, slot: &str) -> Result<(), Diagnostic> {
        self.luau.save(slot)
    }

    /// Gives the globals what a slot holds, and calls their `loaded`. False if it has no save.
    pub fn load(&mut self, slot: &str, generation: Generation) -> Result<bool, Diagnostic> {
        self.luau.load_save(slot, generation)
    }

    /// Does what Rust scripts have asked for.
    pub(crate) fn serve_save_requests(&mut self) {
        let requests = self.world_mut().saves.take_requests();
        for request in requests {
            let outcome = match request {
                SaveRequest::Save(slot) => self.save(&slot),
                SaveRequest::Load(slot, generation) => self.load(&slot, generation).map(drop),
            };
            self.world_mut().report.ok(outcome);
        }
    }
}
