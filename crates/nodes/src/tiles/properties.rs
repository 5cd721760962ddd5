//! What the notes on a tile say: its properties, and the collision that they ask for.

use std::collections::BTreeMap;

use playfield_aseprite::UserData;
use playfield_document::did_you_mean;
use playfield_schema::{Text, Value};

/// What a tile is to the bodies that meet it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TileCollision {
    /// Nothing at all.
    #[default]
    None,
    /// It blocks them from every side.
    Solid,
    /// They can stand on it, and pass through it otherwise.
    OneWay,
    /// It is part of the Area of this name.
    Area(Text),
}

impl TileCollision {
    /// Its value for a tile's `collision` property.
    pub fn name(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Solid => "solid",
            Self::OneWay => "one-way",
            Self::Area(_) => "area",
        }
    }
}

/// The properties of a tile, or of a whole tileset.
#[derive(Default)]
pub(super) struct Properties(BTreeMap<Text, Value>);

impl Properties {
    pub fn of(notes: &UserData) -> Self {
        Self(crate::user_data::properties(notes))
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_text().map(str::trim).filter(|text| !text.is_empty())
    }

    /// The collision that they ask for, if they speak of it. `inherited` are the tileset's.
    pub fn collision(&self, inherited: &Self) -> Result<Option<TileCollision>, String> {
        let area =
            || TileCollision::Area(self.text("area").or(inherited.text("area")).unwrap_or("Area").into());
        if self.text("area").is_some() {
            return Ok(Some(area()));
        }
        let Some(written) = self.get("collision") else {
            let is_solid = self.get("solid").map(|solid| *solid == Value::Bool(true));
            return Ok(is_solid.map(|yes| if yes { TileCollision::Solid } else { TileCollision::None }));
        };
        match written.to_string().to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "solid" | "true" => Ok(Some(TileCollision::Solid)),
            "oneway" => Ok(Some(TileCollision::OneWay)),
            "area" => Ok(Some(area())),
            "none" | "false" | "" => Ok(Some(TileCollision::None)),
            other => {
                let names = ["solid", "one-way", "area", "none"];
                let (list, hint) = (names.join(", "), did_you_mean(other, names));
                Err(format!("collision must be one of {list}, not {}{hint}", written.described()))
            }
        }
    }
}
