//! The `steam` table of scripts.

use playfield_document::Diagnostic;
use playfield_schema::{Text, Value};
use playfield_world::{Achievement, Library, Result, World};

use super::{is_connected, is_unlocked, set_stat, set_unlocked, stat};

pub(super) fn library() -> Library {
    let mut steam = Library::new("steam");
    steam.describe("Achievements and stats, on Steam or else with the player's saves.");
    steam.function("get.connected", [], "Whether a Steam client is in use.", |world, ()| {
        Ok(is_connected(world))
    });
    steam.function(
        "unlock",
        ["achievement"],
        "Gives an achievement. True if it is new.",
        |world, (name,): (Text,)| reporting(world, |world| set_unlocked(world, &name, true)),
    );
    steam.function(
        "lock",
        ["achievement"],
        "Takes an achievement back. True if it had been earned.",
        |world, (name,): (Text,)| reporting(world, |world| set_unlocked(world, &name, false)),
    );
    steam.function(
        "isUnlocked",
        ["achievement"],
        "Whether an achievement has been earned.",
        |world, (name,): (Text,)| reporting(world, |world| is_unlocked(world, &name)),
    );
    steam
        .function(
            "achievements",
            [],
            "The project's achievements, and whether each is earned.",
            |world, ()| {
                let project = world.assets.project.clone();
                Ok(Value::from_iter(
                    project.achievements.iter().map(|achievement| describe(world, achievement)),
                ))
            },
        )
        .gives("{ Achievement }");
    steam.function(
        "stat",
        ["name"],
        "A stat's value; 0 for one that was never set.",
        |world, (name,): (Text,)| Ok(stat(world, &name)),
    );
    steam.function("setStat", ["name", "value"], "Changes a stat.", |world, (name, value): (Text, f64)| {
        reporting(world, |world| set_stat(world, &name, value))
    });
    steam.function(
        "addStat",
        ["name", "amount"],
        "Adds to a stat, 1 unless it says otherwise, and gives its new value.",
        |world, (name, amount): (Text, Option<f64>)| {
            let value = stat(world, &name) + amount.unwrap_or(1.0);
            reporting(world, |world| set_stat(world, &name, value)).map(|()| stat(world, &name))
        },
    );
    steam
}

/// A refusal is a warning, and the script goes on.
fn reporting<T: Default>(
    world: &mut World,
    work: impl FnOnce(&mut World) -> Result<T, Diagnostic>,
) -> Result<T> {
    let outcome = work(world);
    Ok(world.report.ok(outcome).unwrap_or_default())
}

fn describe(world: &mut World, achievement: &Achievement) -> Value {
    let unlocked = is_unlocked(world, &achievement.name) == Ok(true);
    let shown = |text: &Text| world.assets.languages.shown(text).into();
    Value::map([
        ("name", achievement.name.clone().into()),
        ("title", shown(&achievement.title)),
        ("description", shown(&achievement.description)),
        ("hidden", achievement.hidden.into()),
        ("unlocked", unlocked.into()),
    ])
}
