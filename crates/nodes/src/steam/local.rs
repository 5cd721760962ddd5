//! Achievements and stats in a file beside the saves.

use std::collections::{BTreeMap, BTreeSet};

use playfield_document::{Code, Diagnostic, Report, Source};
use playfield_world::{STEAM_FILE, Saves};
use serde_json::{Value as Json, json};

use super::Service;

#[derive(Default)]
pub(super) struct Local {
    unlocked: BTreeSet<String>,
    stats: BTreeMap<String, f64>,
    /// The file that is there could not be read, and must not be lost.
    is_damaged: bool,
}

impl Local {
    pub fn read(saves: &Saves, report: &mut Report) -> Self {
        let read =
            saves.read_text(STEAM_FILE).and_then(|source| source.as_ref().map(Self::parse).transpose());
        report.ok(read).map_or(Self { is_damaged: true, ..Self::default() }, Option::unwrap_or_default)
    }

    fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let damaged = |error: serde_json::Error| {
            let message = format!("the achievements cannot be read: {error}; starting with none");
            Diagnostic::new(Code::DamagedSave, message).at(source, source.line_text_span(error.line().max(1)))
        };
        let mut parts: BTreeMap<String, Json> = serde_json::from_str(source.text()).map_err(damaged)?;
        Ok(Self {
            unlocked: serde_json::from_value(parts.remove("unlocked").unwrap_or(json!([])))
                .map_err(damaged)?,
            stats: serde_json::from_value(parts.remove("stats").unwrap_or(json!({}))).map_err(damaged)?,
            is_damaged: false,
        })
    }
}

impl Service for Local {
    fn is_unlocked(&self, achievement: &str) -> bool {
        self.unlocked.contains(achievement)
    }

    fn set_unlocked(&mut self, achievement: &str, unlocked: bool) -> Result<(), String> {
        self.unlocked.remove(achievement);
        self.unlocked.extend(unlocked.then(|| achievement.to_owned()));
        Ok(())
    }

    fn stat(&self, name: &str) -> f64 {
        self.stats.get(name).copied().unwrap_or(0.0)
    }

    fn set_stat(&mut self, name: &str, value: f64) -> Result<(), String> {
        self.stats.insert(name.into(), value);
        Ok(())
    }

    fn store(&mut self, saves: &mut Saves) -> Result<(), Diagnostic> {
        if self.is_damaged {
            saves.set_aside(STEAM_FILE)?;
            self.is_damaged = false;
        }
        let file = json!({ "unlocked": self.unlocked, "stats": self.stats });
        saves.write_file(STEAM_FILE, format!("{file:#}\n").as_bytes())
    }
}
