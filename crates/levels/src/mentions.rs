//! The places where an LDtk or Tiled file names another file, including those that only its editor reads.

use playfield_document::{Diagnostic, Element, Source, Span};

use crate::input::{Item, Parsed, Problems};
use crate::limits::MAX_NESTING;

/// What a text is to the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The path of a file that the level cannot do without.
    Part,
    /// The path of an LDtk project's level file, whose own paths start where the project's do.
    LevelFile,
    /// A path that may never be opened: a field's value, or the picture of a tileset that no layer uses.
    Optional,
    /// A path that only the level's editor reads.
    Editor,
    /// A field's text.
    Text,
    /// An entity's class.
    Class,
}

/// A text in a level's file.
pub struct Mention {
    /// Where it is, inside its quotes.
    pub span: Span,
    /// What it says.
    pub text: String,
    /// What it is.
    pub role: Role,
}

/// Every mention in a map, tileset, template, world, LDtk project or LDtk level. Other files have none.
pub fn find(source: Source) -> Result<Vec<Mention>, Diagnostic> {
    let (parsed, problems, mut found) = (Parsed::new(source)?, Problems::default(), Found(Vec::new()));
    let root = parsed.root(&problems);
    if let Some(element) = root.element() {
        if matches!(element.name(), "map" | "tileset" | "template") {
            element.descendants().for_each(|inner| found.in_tiled_xml(inner));
        }
    } else if ["defs", "jsonVersion", "layerInstances"].iter().any(|name| root.has(name)) {
        found.in_ldtk(&root);
    } else if root.has("tilewidth") || matches!(&*root.name("type"), "template" | "world") {
        found.in_tiled_json(&root, 0);
    }
    found.0.sort_by_key(|mention| mention.span.start);
    Ok(found.0)
}

struct Found(Vec<Mention>);

impl Found {
    fn add(&mut self, item: &Item<'_>, name: &str, role: Role) {
        if let Some(span) = item.string_span(name).filter(|span| !span.is_empty()) {
            let text = if name.is_empty() { item.own_text() } else { item.text(name).unwrap_or_default() };
            self.0.push(Mention { span, text: text.into(), role });
        }
    }

    fn in_tiled_xml(&mut self, element: Element<'_>) {
        let class = ["type", "class", "name"]
            .into_iter()
            .find(|name| element.get(name).is_some_and(|text| !text.is_empty()));
        let mut add = |name, role| {
            let attribute = element.attribute(name).filter(|attribute| !attribute.value().is_empty());
            self.0.extend(attribute.map(|own| Mention {
                span: own.value_span(),
                text: own.value().into(),
                role,
            }));
        };
        match (element.name(), element.get("type")) {
            ("tileset" | "image", _) => add("source", Role::Part),
            ("export", _) => add("target", Role::Editor),
            ("property" | "item", Some("file")) => add("value", Role::Optional),
            ("property" | "item", None | Some("string")) => add("value", Role::Text),
            ("object" | "tile", _) => {
                add("template", Role::Part);
                class.into_iter().for_each(|name| add(name, Role::Class));
            }
            _ => {}
        }
    }

    fn in_tiled_json(&mut self, item: &Item<'_>, depth: usize) {
        ["source", "image", "template"].into_iter().for_each(|name| self.add(item, name, Role::Part));
        self.add(item, "fileName", Role::Editor);
        if let Some(export) = item.child("editorsettings").and_then(|settings| settings.child("export")) {
            self.add(&export, "target", Role::Editor);
        }
        if let Some(properties) = item.child("properties") {
            self.in_tiled_value(&properties, 0);
        }
        if depth > MAX_NESTING + 4 {
            return;
        }
        for name in ["layers", "tilesets", "tiles", "objects", "maps", "wangsets", "colors"] {
            for inner in item.child(name).iter().filter_map(Item::items).flatten() {
                if matches!(name, "objects" | "tiles") {
                    self.add_class(&inner);
                }
                self.in_tiled_json(&inner, depth + 1);
            }
        }
        for name in ["tileset", "object", "objectgroup"] {
            let Some(inner) = item.child(name) else { continue };
            if name == "object" {
                self.add_class(&inner);
            }
            self.in_tiled_json(&inner, depth + 1);
        }
    }

    fn add_class(&mut self, item: &Item<'_>) {
        let name = ["type", "class", "name"].into_iter().find(|name| !item.name(name).is_empty());
        name.into_iter().for_each(|name| self.add(item, name, Role::Class));
    }

    /// Properties, or the value of one.
    fn in_tiled_value(&mut self, value: &Item<'_>, depth: usize) {
        self.add(value, "", Role::Text);
        if depth > MAX_NESTING {
            return;
        }
        value.members().for_each(|(_, member)| self.in_tiled_value(&member, depth + 1));
        for property in value.items().into_iter().flatten() {
            match property.child("value") {
                Some(inner) if property.name("type") == "file" => self.add(&inner, "", Role::Optional),
                Some(inner) => self.in_tiled_value(&inner, depth + 1),
                None => {}
            }
        }
    }

    fn in_ldtk(&mut self, root: &Item<'_>) {
        self.add(root, "backupRelPath", Role::Editor);
        if let Some(definitions) = root.child("defs") {
            definitions.array("tilesets").for_each(|tileset| self.add(&tileset, "relPath", Role::Optional));
            let enums = definitions.array("enums").chain(definitions.array("externalEnums"));
            enums.for_each(|listed| self.add(&listed, "externalRelPath", Role::Editor));
            let mut fields: Vec<_> = definitions.array("levelFields").collect();
            definitions.array("entities").for_each(|entity| fields.extend(entity.array("fieldDefs")));
            for field in fields.iter().filter(|field| field.name("__type").contains("FilePath")) {
                field
                    .child("defaultOverride")
                    .iter()
                    .for_each(|value| self.in_editor_value(value, Role::Editor));
            }
        }
        self.in_ldtk_level(root);
        for world in root.array("worlds").chain([root.clone()]) {
            world.array("levels").for_each(|level| self.in_ldtk_level(&level));
        }
    }

    fn in_ldtk_level(&mut self, level: &Item<'_>) {
        self.add(level, "bgRelPath", Role::Part);
        self.add(
            level,
            "externalRelPath",
            if level.has("layerInstances") { Role::Editor } else { Role::LevelFile },
        );
        self.in_ldtk_fields(level);
        for layer in level.array("layerInstances") {
            self.add(&layer, "__tilesetRelPath", Role::Editor);
            for entity in layer.array("entityInstances") {
                self.add(&entity, "__identifier", Role::Class);
                self.in_ldtk_fields(&entity);
            }
        }
    }

    fn in_ldtk_fields(&mut self, owner: &Item<'_>) {
        for field in owner.array("fieldInstances") {
            let (role, copy) = match field.name("__type").trim_start_matches("Array<").trim_end_matches('>') {
                "FilePath" => (Role::Optional, Role::Editor),
                "String" => (Role::Text, Role::Text),
                _ => continue,
            };
            if let Some(value) = field.child("__value") {
                self.add(&value, "", role);
                value.items().into_iter().flatten().for_each(|item| self.add(&item, "", role));
            }
            field.array("realEditorValues").for_each(|value| self.in_editor_value(&value, copy));
        }
    }

    /// LDtk keeps each value twice, and itself reads only this one.
    fn in_editor_value(&mut self, value: &Item<'_>, role: Role) {
        value.array("params").for_each(|parameter| self.add(&parameter, "", role));
    }
}
