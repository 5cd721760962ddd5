//! What Add Node, Add Instance and Change Kind offer.

use std::rc::Rc;

use glam::Vec2;
use playfield_player::FileType;
use playfield_world::{Category, name_of};

use super::chooser::{Choice, Chooser};
use super::commands::focus_of;
use super::plans::{self, KindName, Place};
use crate::desk::Desk;
use crate::look::{self, Icon};
use crate::model::{NodeKey, Workspace, stem_of};

const MAX_RECENT: usize = 5;

/// Only levels and maps make these.
const GENERATED_KINDS: &[&str] = &["MapEntity", "MapLayer", "MapLevel", "TileMapLayer"];

const HEADINGS: &[(Category, &str)] = &[
    (Category::Scene, "Scene"),
    (Category::Graphics, "Graphics"),
    (Category::Physics, "Physics"),
    (Category::Levels, "Levels"),
    (Category::Animation, "Animation"),
    (Category::Sound, "Sound"),
    (Category::Navigation, "Navigation"),
    (Category::Ui, "User interface"),
];

/// With `here`, the node goes to that point at the top, whatever is selected.
pub fn add_node(workspace: &Workspace, recent: &[KindName], here: Option<Vec2>) -> Chooser {
    let parent = if here.is_some() { NodeKey::TOP } else { focus_of(workspace) };
    let take = move |desk: &mut Desk, kind: &KindName| {
        let view = desk.panels.viewport.center();
        desk.workspace
            .change(&format!("Add {}", kind.name), |it| plans::add_kind(it, parent, kind, view, here));
        let recent = &mut desk.panels.tree.recent_kinds;
        recent.retain(|other| other != kind);
        recent.insert(0, kind.clone());
        recent.truncate(MAX_RECENT);
    };
    let recent = recent.iter().filter_map(|kind| kind_choice(workspace, kind.clone(), take));
    let recent = recent.map(|choice| Choice { heading: "Recently used".into(), is_shortcut: true, ..choice });
    Chooser::new(
        title_under(workspace, parent, "Add Node"),
        "Add",
        "",
        recent.chain(kinds(workspace, take)).collect(),
    )
}

pub fn change_kind(workspace: &Workspace) -> Chooser {
    let take = |desk: &mut Desk, kind: &KindName| {
        desk.workspace.change("Change Kind", |it| plans::change_kind(it, it.selection(), kind));
    };
    Chooser::new("Change Kind".into(), "Change", "", kinds(workspace, take).collect())
}

pub fn add_instance(workspace: &Workspace) -> Chooser {
    let mut paths = workspace.all_files();
    paths.retain(|path| {
        FileType::of_name(path) == Some(FileType::Component) && !plans::would_hold_itself(workspace, path)
    });
    paths.sort_by_cached_key(|path| (heading_of(path).to_owned(), path.to_lowercase()));
    let choice = |path: String| Choice {
        heading: heading_of(&path).into(),
        name: stem_of(&path).into(),
        icon: Icon::Component,
        category: Category::Scene,
        description: format!("{path}\n\n{}", contents_of(workspace, &path).unwrap_or_default()),
        is_shortcut: false,
        take: Rc::new(move |desk| add_file_in_view(desk, focus_of(&desk.workspace), &path)),
    };
    let lack = "There is no component to add. Select a node and choose Save Branch as Component to make one.";
    Chooser::new(
        title_under(workspace, focus_of(workspace), "Add Instance"),
        "Add",
        lack,
        paths.into_iter().map(choice).collect(),
    )
}

/// Adds a file's node. At a scene's top it goes to the middle of the view.
pub fn add_file_in_view(desk: &mut Desk, parent: NodeKey, path: &str) {
    let is_at_top = Place::inside(parent).allowed(&desk.workspace).parent == NodeKey::TOP;
    let place = is_at_top.then(|| desk.panels.viewport.center().round());
    desk.workspace.change(&format!("Add {}", stem_of(path)), |it| plans::add_file(it, parent, path, place));
}

fn title_under(workspace: &Workspace, parent: NodeKey, title: &str) -> String {
    match Place::inside(parent).allowed(workspace).parent {
        NodeKey::TOP => title.into(),
        parent => format!("{title} under {}", plans::name_of(workspace, parent)),
    }
}

/// The built-in kinds by category, then the project's own.
fn kinds(
    workspace: &Workspace,
    take: impl Fn(&mut Desk, &KindName) + Copy + 'static,
) -> impl Iterator<Item = Choice> {
    let mut kinds = Vec::from_iter(workspace.world().registry().kinds());
    kinds.retain(|kind| !GENERATED_KINDS.contains(&kind.name()));
    kinds.sort_by_key(|kind| {
        (HEADINGS.iter().position(|(it, _)| *it == kind.category()), kind.name() != "Node2D", kind.name())
    });
    let built_in = kinds.into_iter().map(|kind| KindName { name: kind.name().into(), base: None });
    built_in.chain(plans::custom_kinds(workspace)).filter_map(move |kind| kind_choice(workspace, kind, take))
}

fn kind_choice(
    workspace: &Workspace,
    kind: KindName,
    take: impl Fn(&mut Desk, &KindName) + Copy + 'static,
) -> Option<Choice> {
    let info = kind.info(workspace)?;
    let heading =
        HEADINGS.iter().find(|(category, _)| *category == info.category()).map_or("Other", |it| it.1);
    let (heading, description) = match &kind.base {
        Some(base) => ("This project", format!("The kind {base}, with the script {}.", kind.name)),
        None => (heading, prose_of(info.schema().doc)),
    };
    Some(Choice {
        heading: heading.into(),
        name: kind.name.to_string(),
        icon: look::icon_of_kind(info),
        category: info.category(),
        description,
        is_shortcut: false,
        take: Rc::new(move |desk| take(desk, &kind)),
    })
}

/// A doc comment with no code marks, and no line breaks but between paragraphs.
fn prose_of(doc: &str) -> String {
    Vec::from_iter(doc.split("\n\n").map(|paragraph| paragraph.replace('\n', " ").replace('`', "")))
        .join("\n\n")
}

fn heading_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("Project folder", |(folder, _)| folder)
}

/// A component's root and the first of its children, in words.
fn contents_of(workspace: &Workspace, path: &str) -> Option<String> {
    let document = workspace.document_at(path).ok()?;
    let root = document.root().children_named("node").next()?;
    let children = Vec::from_iter(root.children_named("node").map(name_of).take(12)).join(", ");
    let with = if children.is_empty() { "" } else { ", with " };
    Some(format!("{}{with}{children}.", root.get("kind").unwrap_or("Node2D")))
}
