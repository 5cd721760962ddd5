//! The node reference: an index with what every node has, and a page for each category. The pages on
//! the script API and on XML files are made beside it.

mod rows;
mod script_api;
mod xml_files;

use std::fmt::Write;

use playfield_schema::Props;
use playfield_world::Category;

use crate::catalog::{Catalog, Entry};
use crate::luau::{Declared, Types};
use crate::wording::{listed, plain};
use crate::xsd::{Instance, NodeElements};
use rows::{Row, Rows, cell};

const NOTICE: &str = "<!-- Generated from doc comments: changes made here are lost. -->\n";

/// Each page's category, file and title. The first takes any category that is not here.
const PAGES: [(Category, &str, &str); 8] = [
    (Category::Scene, "scene", "Scene"),
    (Category::Graphics, "graphics", "Graphics"),
    (Category::Animation, "animation", "Animation"),
    (Category::Levels, "levels", "Level"),
    (Category::Physics, "physics", "Physics"),
    (Category::Navigation, "navigation", "Navigation"),
    (Category::Sound, "sound", "Sound"),
    (Category::Ui, "ui", "User interface"),
];

/// Rows that several kinds have get a section of their own when there are at least this many.
const FEWEST_SHARED_ROWS: usize = 5;

const INTRODUCTION: &str = "\
# Node reference

Each kind has [what every node has](#every-node), and what its own section lists. An **attribute** is written in a \
file, and is a property of the same name in scripts. A **property** is for scripts only. A number outside its range \
is brought into it. Methods and events are given with their Luau types, where `?` means that nil is allowed and `{ Node }` is a list. \
A `FoundNode` is a node or nil.
";

pub fn pages(catalog: &Catalog<'_>, definitions: &[Declared<'_>]) -> Vec<(String, String)> {
    let mut index = format!("{NOTICE}\n{INTRODUCTION}");
    let mut pages = Vec::new();
    for (place, (_, file, title)) in PAGES.into_iter().enumerate() {
        let page_of =
            |kind: &Entry<'_>| PAGES.iter().position(|page| page.0 == kind.info.category()).unwrap_or(0);
        let kinds: Vec<_> = catalog.kinds.iter().filter(|kind| page_of(kind) == place).collect();
        _ = write!(index, "\n| [{title} nodes]({file}.md) | Purpose |\n|---|---|\n");
        for kind in &kinds {
            let (name, doc) = (kind.info.name(), plain(kind.info.schema().doc));
            let purpose = doc.split_once(". ").map_or(&*doc, |(first, _)| first);
            _ = writeln!(index, "| [{name}]({file}.md#{}) | {} |", anchor(name), cell(purpose));
        }
        let body = sections(&kinds, Rows::new(Types::new(catalog)), definitions);
        let introduction = "Each of these also has [what every node has](README.md#every-node).";
        pages.push((
            format!("nodes/{file}.md"),
            format!("{NOTICE}\n# {title} nodes\n\n{introduction}\n{body}"),
        ));
    }
    index += &common_sections(catalog);
    pages.insert(0, ("nodes/README.md".into(), index));
    pages.push(("script-api.md".into(), script_api::page(catalog, definitions)));
    pages.push(("xml.md".into(), xml_files::page(catalog)));
    pages
}

fn common_sections(catalog: &Catalog<'_>) -> String {
    let mut rows = Rows::new(Types::new(catalog));
    let every_node =
        [rows.of_kind(&catalog.every_node), rows.of_children(NodeElements::schema(), "")].concat();
    let mut text =
        format!("\n## Every node\n\nA `<node>` inside a node is its child.\n{}", rows::tables(&every_node));

    let mut physical: Vec<_> = catalog
        .kinds
        .iter()
        .flat_map(|kind| kind.info.instance_props())
        .map(|name| format!("`{name}`"))
        .collect();
    physical.sort();
    physical.dedup();
    _ = write!(
        text,
        "\n## Component\n\n{} It takes the attributes of every node and, where the component's root has them, {}. \
         Any other change goes in an `<override node=\"PATH\">`, which takes the attributes and elements of the node \
         at that path from the root.\n{}",
        Instance::schema().doc,
        listed(&physical),
        rows::tables(&rows.of_attributes(Instance::schema().props.iter())),
    );
    text + &rows.choices()
}

fn sections(kinds: &[&Entry<'_>], mut rows: Rows, definitions: &[Declared<'_>]) -> String {
    let all: Vec<_> = kinds.iter().map(|kind| (kind.info.name(), rows.of_kind(kind))).collect();
    let shared = shared_rows(&all);
    let heading = |owners: &[&str]| format!("Shared by {}", listed(owners));
    let links: Vec<_> = all.iter().map(|(name, _)| format!("[{name}](#{})", anchor(name))).collect();
    let mut text = format!("\n{}\n", links.join(" · "));
    for (kind, (name, own)) in kinds.iter().zip(&all) {
        _ = write!(text, "\n## {name}\n\n{}\n", plain(kind.info.schema().doc));
        let groups: Vec<_> = shared.iter().filter(|(owners, _)| owners.contains(name)).collect();
        for (owners, _) in &groups {
            _ = write!(
                text,
                "\nIt also has [what {} share](#{}).\n",
                listed(owners),
                anchor(&heading(owners))
            );
        }
        let is_its_own = |row: &&Row| groups.iter().all(|(_, rows)| !rows.contains(row));
        text += &rows::tables(&own.iter().filter(is_its_own).cloned().collect::<Vec<_>>());
    }
    for (owners, rows) in &shared {
        _ = write!(text, "\n## {}\n{}", heading(owners), rows::tables(rows));
    }
    text + &records(kinds, definitions) + &rows.choices()
}

/// The rows that several kinds have word for word, by those kinds.
fn shared_rows<'a>(all: &[(&'a str, Vec<Row>)]) -> Vec<(Vec<&'a str>, Vec<Row>)> {
    let mut groups: Vec<(Vec<&str>, Vec<Row>)> = Vec::new();
    for row in all.iter().flat_map(|(_, rows)| rows) {
        let owners: Vec<_> =
            all.iter().filter(|(_, rows)| rows.contains(row)).map(|(name, _)| *name).collect();
        match groups.iter_mut().find(|(others, _)| *others == owners) {
            Some((_, rows)) if rows.contains(row) => {}
            Some((_, rows)) => rows.push(row.clone()),
            None => groups.push((owners, vec![row.clone()])),
        }
    }
    groups.retain(|(owners, rows)| owners.len() > 1 && rows.len() >= FEWEST_SHARED_ROWS);
    groups
}

/// The tables with named fields that the kinds' methods give and their events carry.
fn records(kinds: &[&Entry<'_>], definitions: &[Declared<'_>]) -> String {
    let results =
        kinds.iter().flat_map(|kind| &kind.methods).filter_map(|method| method.result.as_ref()?.script_type);
    let data = kinds.iter().flat_map(|kind| &kind.events).filter_map(|event| event.data);
    let named: Vec<_> = results.chain(data).flat_map(names_in).collect();
    let mut text = String::new();
    for record in definitions.iter().filter(|declared| declared.is_table && named.contains(&declared.name)) {
        _ = write!(text, "\n## The {} table\n\n{}\n{}", record.name, record.doc, script_api::members(record));
    }
    text
}

fn names_in(ty: &str) -> impl Iterator<Item = &str> {
    ty.split(|letter: char| !letter.is_alphanumeric())
}

/// Where a link to a heading leads.
fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(',', "")
}
