//! The pages of Project Settings.

use playfield_player::FileType;
use playfield_schema::{Child, Prop, Type};
use playfield_world::{Bus, plain_path};

use super::Maker;
use super::lists::{adder, card};
use crate::inspector::fields::Offer;
use crate::inspector::form::{Action, Adder, Page, Part, Section};
use crate::inspector::plan::{Item, Standing};
use crate::look::{self, Icon};
use crate::model::{free_name, stem_of};

/// The setting that each group starts with, in the order they are declared.
const GROUPS: [(&str, &str); 8] = [
    ("name", "Game"),
    ("startScene", "Flow"),
    ("locale", "Language"),
    ("renderer", "Window"),
    ("uiTheme", "Look"),
    ("pixelsPerMeter", "Physics"),
    ("audioFrequency", "Device"),
    ("steamAppId", "Steam"),
];

impl Maker<'_> {
    pub fn project(&self) -> Vec<Page> {
        let page = |icon, title, about: &str, parts: Vec<Vec<Part>>| Page {
            subtitle: about.into(),
            ..Page::new(icon, title, parts.into_iter().flatten().collect())
        };
        let groups = |titles: &[&str]| Vec::from_iter(titles.iter().map(|title| self.group(title)));
        let general = groups(&["Game", "Window", "Look", "Physics", "Language"]);
        let achievements = self.lists(&self.root, self.list("achievement"), "");
        vec![
            page(Icon::Settings, "General", "The game's name, size and look", vec![general]),
            page(
                Icon::LayoutTemplate,
                "Scenes",
                "The scenes that the game can go to, by name",
                vec![self.scenes(), groups(&["Flow"])],
            ),
            page(
                Icon::Gamepad2,
                "Input",
                "Actions that scripts ask about, and what presses them",
                vec![self.actions()],
            ),
            page(
                Icon::Globe,
                "Globals",
                "Scripts with no node, which last the whole game",
                vec![self.globals()],
            ),
            page(
                Icon::Volume2,
                "Buses",
                "Sounds that are turned up, panned and treated together",
                vec![self.buses(), groups(&["Device"])],
            ),
            page(
                Icon::Files,
                "Assets",
                "Files with settings of their own; others need no listing",
                vec![self.assets()],
            ),
            page(Icon::Users, "Players", "Who may join, in a game for several people", vec![self.players()]),
            page(
                Icon::Trophy,
                "Achievements",
                "What a player can earn",
                vec![achievements, groups(&["Steam"])],
            ),
        ]
    }

    /// One of the root's lists.
    pub fn list(&self, tag: &str) -> &'static [Child] {
        self.schema.children.iter().find(|list| list.element == tag).map_or(&[], std::slice::from_ref)
    }

    fn group(&self, title: &str) -> Part {
        let (mut current, mut props) = ("", Vec::new());
        for prop in &self.schema.props {
            current =
                GROUPS.iter().find(|(first, _)| *first == prop.name).map_or(current, |(_, title)| title);
            let ty = if prop.name.ends_with("Scene") { Type::Scene } else { prop.ty.clone() };
            props.extend((current == title).then(|| Prop { ty, ..prop.clone() }));
        }
        Part::Section(Section::new(title, self.attribute_rows(&self.root, &props, "")))
    }

    fn scenes(&self) -> Vec<Part> {
        let items = self.root.children(&["scene"]);
        let start = self.workspace.project().first_scene().map(|scene| scene.name.as_str());
        let mut parts = self.cards(&items, self.list("scene"), "");
        for (part, item) in parts.iter_mut().zip(&items) {
            let (Part::Section(card), Some(name)) = (part, item.get("name")) else { continue };
            card.icon = Some(if start == Some(name) { Icon::Flag } else { Icon::LayoutTemplate });
            if start == Some(name) {
                card.summary += " · the game starts here";
                continue;
            }
            let (place, name) = (self.root.place.clone(), name.to_owned());
            let start =
                Action::change(Icon::Flag, "Start in", move |it| place.write(it, "startScene", &name));
            card.buttons.insert(0, start);
        }
        let (place, taken) = (self.root.place.clone(), self.root.names("scene"));
        let adder = Adder::new("Add Scene", move |path, out| {
            let (place, name) =
                (place.clone(), free_name(stem_of(&path), |name| taken.iter().any(|it| it == name)));
            out.change("Add Scene", move |it| place.append(it, "scene", &[("name", &name), ("path", &path)]));
        });
        parts.push(unlisted_files(adder, &items, |file_type| file_type == FileType::Scene));
        parts
    }

    fn assets(&self) -> Vec<Part> {
        let items = self.root.children(&["asset"]);
        let mut parts = self.cards(&items, self.list("asset"), "");
        for (part, item) in parts.iter_mut().zip(&items) {
            let (Part::Section(card), Some(path)) = (part, item.get("path")) else { continue };
            (card.icon, card.title) = (Some(look::icon_of_file(path)), stem_of(path).into());
        }
        let place = self.root.place.clone();
        let adder = Adder::new("Add Asset", move |path, out| {
            let is_table = FileType::of_name(&path) == Some(FileType::Translations);
            let place = place.clone();
            out.change("Add Asset", move |it| {
                let attributes = [("path", path.as_str()), ("kind", "Translation")];
                place.append(it, "asset", &attributes[..1 + usize::from(is_table)])
            });
        });
        let opens = Some(Section::id_of(&self.root.next_place("asset")));
        parts.push(unlisted_files(Adder { opens, ..adder }, &items, |file_type| {
            matches!(
                file_type,
                FileType::Image | FileType::Aseprite | FileType::Font | FileType::Translations
            )
        }));
        parts
    }

    fn buses(&self) -> Vec<Part> {
        let (list, items) = (self.list("bus"), self.root.children(&["bus"]));
        let mut parts = self.lists(&self.root, list, "");
        // Every project has it, whether or not its file says so.
        if !items.iter().any(|bus| bus.get("name").is_none_or(|name| name == Bus::MASTER)) {
            let (master, schema) = (self.root.named("bus", Bus::MASTER), list[0].schema);
            let props = Vec::from_iter(schema.props.iter().filter(|prop| prop.name != "name").cloned());
            let mut rows = self.attribute_rows(&master, &props, Bus::MASTER);
            rows.extend(self.lists(&master, &schema.children, Bus::MASTER));
            let master = [Item { standing: Standing::Fixed, ..master }];
            parts.insert(0, Part::Section(card(&master, 0, Bus::MASTER, Bus::MASTER, rows)));
        }
        for part in &mut parts {
            let Part::Section(card) = part else { continue };
            (card.icon, card.starts_open) = (Some(Icon::Volume2), true);
            // It stays the same card when its first change puts it in the file.
            if card.title == Bus::MASTER {
                card.id = Section::id_of(&self.root.place.named("bus", Bus::MASTER));
            }
        }
        parts
    }

    fn players(&self) -> Vec<Part> {
        let list = &self.list("players")[0];
        let items = self.root.children(&["players"]);
        match items.first() {
            Some(item) => {
                let rows = self.attribute_rows(item, &list.schema.props, "");
                vec![Part::Section(card(&items[..1], 0, "Joining", "Joining", rows))]
            }
            None => vec![
                Part::Note("Every device works the same actions, until the game has players.".into()),
                Part::Adders(vec![adder(&self.root, list, "")]),
            ],
        }
    }
}

/// Has an adder offer the files of some types that no item names.
fn unlisted_files(adder: Adder, items: &[Item<'_>], is_wanted: fn(FileType) -> bool) -> Part {
    let listed = Vec::from_iter(items.iter().filter_map(|item| plain_path(item.get("path")?)));
    Part::Adders(vec![adder.picking(move |workspace| {
        let files =
            workspace.all_files().into_iter().filter(|path| FileType::of_name(path).is_some_and(is_wanted));
        files.filter(|path| !listed.contains(path)).map(|path| Offer::file(&path)).collect()
    })])
}
