//! Reading properties. What cannot be read takes its default, and is listed.

use std::fmt::Display;

use playfield_document::did_you_mean;
use playfield_levels::grafixator::Property;
use playfield_schema::Value;

use super::Importer;
use super::cast::Actor;

pub(super) const BODY: &str = "BOX2D_BODY";
pub(super) const DESTRUCTIBLE: [&str; 2] = ["DESTRUCTIBLE", "DESTRUCTABLE"];
pub(super) const ENEMY: &str = "ENEMY_SPRITE";
pub(super) const ENEMY_BULLET: &str = "ENEMY_BULLET";
pub(super) const ENEMY_FIRE: &str = "ENEMY_FIRE";
pub(super) const HERO: &str = "HERO_CHARACTER";
pub(super) const HERO_BULLET: &str = "PLAYER_BULLET";
pub(super) const LIGHT: &str = "BOX2DLIGHT";
pub(super) const PATROL: &str = "SPRITE_MOVEMENT";
pub(super) const PICKUP: &str = "PICKUP";
pub(super) const PLATFORM: &str = "MOVING_PLATFORM";
pub(super) const ROTATE: &str = "ROTATE";
pub(super) const SHRINK: &str = "SHRINK_EXPAND";

const MAX_NUMBER: f32 = 100_000.0;

/// Each key with its items. Some of these are the editor's own, and never did anything in a game.
const KNOWN: [(&str, &str); 14] = [
    (BODY, "SHP DEN FRI RES VEL"),
    (DESTRUCTIBLE[0], "HITS"),
    (DESTRUCTIBLE[1], "HITS"),
    (ENEMY, ""),
    (ENEMY_BULLET, "FireTexture"),
    (ENEMY_FIRE, "FireDir FireSpeed FireInterval FireTexture"),
    (
        HERO,
        "movementType charSpeed fullSquare moveToBoundary charRotateToDir playerVelocity jumpForceVert \
         jumpForceHoriz allowDoubleJump thrustForce upwardsForce fixedRotation fire bulletInterval \
         bulletSpeed bulletXOffset bulletYOffset cameraControl cameraSpeed cameraAutoStop \
         cameraHorizStopPosition cameraVerticalStopPosition detectWallCollisions detectEnemySpriteCollisions",
    ),
    (HERO_BULLET, ""),
    (LIGHT, "BTYP BDIS BCOL BRAYS BCANG BDANG"),
    (PATROL, "SpriteMovement SpriteSpeed SpriteInitDir"),
    (PICKUP, ""),
    (PLATFORM, ""),
    (ROTATE, "RS RD FULLR ROTS ROTE"),
    (SHRINK, ""),
];

pub(super) fn item<'a>(property: &'a Property, name: &str) -> Option<&'a str> {
    property.items.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
}

pub(super) fn parse_number(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number: &f32| number.abs() <= MAX_NUMBER)
}

fn quoted(text: &str) -> String {
    Value::from(text).described()
}

impl Importer<'_> {
    pub(super) fn lose_at(&mut self, line: usize, what: impl Display) {
        self.project.lose(format_args!("Line {line}: {what}."));
    }

    /// What `parse` makes of an item. `expected` finishes the sentence "it must be ...".
    pub(super) fn parsed<T: Display>(
        &mut self,
        property: &Property,
        name: &str,
        default: T,
        expected: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> T {
        let Some(text) = item(property, name) else { return default };
        parse(text).unwrap_or_else(|| {
            let found = quoted(text);
            self.lose_at(
                property.line,
                format_args!("{name} must be {expected}, not {found}; it is {default}"),
            );
            default
        })
    }

    pub(super) fn number(&mut self, property: &Property, name: &str, default: f32) -> f32 {
        self.parsed(property, name, default, format_args!("a number of at most {MAX_NUMBER}"), parse_number)
    }

    pub(super) fn flag(&mut self, property: &Property, name: &str, default: bool) -> bool {
        self.parsed(property, name, default, "true or false", |text| text.to_ascii_lowercase().parse().ok())
    }

    /// One of some words, the first by default.
    pub(super) fn word(&mut self, property: &Property, name: &str, words: &[&'static str]) -> &'static str {
        let expected = format!("one of {}", words.join(", "));
        self.parsed(property, name, words[0], expected, |text| {
            words.iter().copied().find(|word| *word == text)
        })
    }

    /// A whole number from 0 to `most`.
    pub(super) fn index(&mut self, property: &Property, name: &str, default: usize, most: usize) -> usize {
        self.parsed(property, name, default, format_args!("from 0 to {most}"), |text| {
            parse_number(text).filter(|number| (0.0..=most as f32).contains(number)).map(|own| own as usize)
        })
    }

    pub(super) fn note_unknown_properties(&mut self, actor: &Actor) {
        for Property { key, items, line, .. } in actor.properties {
            let Some((_, names)) = KNOWN.iter().find(|(known, _)| known == key) else {
                let hint = did_you_mean(key, KNOWN.map(|(known, _)| known));
                let end = if hint.is_empty() { "." } else { &hint };
                self.project
                    .lose(format_args!("Line {line}: the property {} has no effect{end}", quoted(key)));
                continue;
            };
            for (name, _) in items.iter().filter(|(name, _)| !names.split(' ').any(|known| known == name)) {
                self.lose_at(*line, format_args!("{} in {key} has no effect", quoted(name)));
            }
        }
    }
}
