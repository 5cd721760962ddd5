//! The XML schema, against the loader and the games.

use playfield::document::{Document, Element};
use playfield::world::{Assets, DiskFiles};

use super::generated;
use crate::support::Project;

/// The declarations with a tag, such as `xs:attribute`, that belong to an element's or a type's.
fn declared<'d>(owner: Element<'d>, tag: &str) -> Vec<Element<'d>> {
    let named = |name| {
        owner.document().root().children_named("xs:complexType").find(|ty| ty.get("name") == Some(name))
    };
    let base = owner.get("type").or(owner.get("base")).and_then(named);
    let within = |child: Element<'d>| match child.name() {
        name if name == tag => vec![child],
        "xs:element" | "xs:attribute" => Vec::new(),
        _ => declared(child, tag),
    };
    base.into_iter().chain(owner.children()).flat_map(within).collect()
}

fn find<'d>(owner: Element<'d>, tag: &str, name: &str) -> Option<Element<'d>> {
    declared(owner, tag).into_iter().find(|found| found.get("name") == Some(name))
}

fn expect_known(element: Element<'_>, parent: Element<'_>, path: &str) {
    let declaration =
        find(parent, "xs:element", element.name()).unwrap_or_else(|| panic!("{path}: <{}>", element.name()));
    for attribute in element.attributes() {
        assert!(
            find(declaration, "xs:attribute", attribute.name()).is_some(),
            "{path}: {}",
            attribute.name()
        );
    }
    element.children().for_each(|child| expect_known(child, declaration, path));
}

#[test]
fn the_schema_knows_every_name_in_our_games() {
    let schema = Document::parse("playfield.xsd", &generated("playfield.xsd")).unwrap();
    let mut games = Assets::new(DiskFiles::new("games"));
    let paths: Vec<_> =
        games.folder.files_under("").into_iter().filter(|path| path.ends_with(".xml")).collect();
    assert!(paths.len() > 30);
    for path in paths {
        let document = Document::from_bytes(&path, games.folder.read(&path).unwrap()).unwrap();
        expect_known(document.root(), schema.root(), &path);
    }
}

/// An element with every attribute and child that the schema allows it, but for nodes.
fn sample(declaration: Element<'_>) -> String {
    let name = declaration.get("name").unwrap();
    let attribute = |attribute: &Element<'_>| format!(" {}=\"1\"", attribute.get("name").unwrap());
    let attributes: String = declared(declaration, "xs:attribute").iter().map(attribute).collect();
    let children =
        declared(declaration, "xs:element").into_iter().filter(|child| child.get("type").is_none());
    format!("<{name}{attributes}>{}</{name}>", children.map(sample).collect::<String>())
}

#[test]
fn the_loader_knows_every_name_in_the_schema() {
    let schema = Document::parse("playfield.xsd", &generated("playfield.xsd")).unwrap();
    let top = |name| find(schema.root(), "xs:element", name).unwrap();
    let node = find(top("scene"), "xs:element", "node").unwrap();
    let shared =
        ["script", "listener", "shaderParam"].map(|name| sample(find(node, "xs:element", name).unwrap()));
    let mut project = Project::new(&format!("<node>{}</node>", shared.concat()))
        .file("project.xml", sample(top("project")));
    for root in ["scene", "animations", "atlas", "dialogue", "material", "theme"] {
        project = project.file(&format!("all.{}.xml", root.replace("animations", "anim")), sample(top(root)));
    }
    let component = sample(top("component")).replace("</", "<node/></");
    let problems = project.file("all.component.xml", component).check();
    let unknown: Vec<_> = problems
        .iter()
        .filter(|line| line.contains("unknown-attribute") || line.contains("unknown-element"))
        .collect();
    assert_eq!(unknown, [""; 0]);
    // The values are nonsense, which shows that the files were read.
    for file in [
        "project.xml",
        "Main.scene.xml",
        "all.scene.xml",
        "all.atlas.xml",
        "all.dialogue.xml",
        "all.theme.xml",
    ] {
        assert!(problems.iter().any(|line| line.starts_with(file)), "{file} in {problems:?}");
    }
}
