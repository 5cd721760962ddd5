//! The page that lists the elements and attributes of each type of XML file.

use std::fmt::Write;

use super::NOTICE;
use super::rows::{Rows, tables};
use crate::catalog::Catalog;
use crate::luau::Types;
use crate::wording::plain;
use crate::xsd::xml_files;

const INTRODUCTION: &str = "\
# XML reference

The elements and attributes of each XML file, by its root element. Every root also takes `formatVersion`. The `<node>` \
elements of scenes and components are in the [node reference](nodes/README.md).
";

pub fn page(catalog: &Catalog<'_>) -> String {
    let (files, mut rows) = (xml_files(), Rows::new(Types::new(catalog)));
    let mut text = format!("{NOTICE}\n{INTRODUCTION}\n| File | Root |\n|---|---|\n");
    for file in &files {
        _ = writeln!(text, "| `{}` | [`<{root}>`](#{root}) |", file.pattern, root = file.root);
    }
    for file in &files {
        let mut all = rows.of_attributes(file.schemas.iter().flat_map(|schema| &schema.props));
        file.schemas.iter().for_each(|schema| all.extend(rows.of_children(schema, "")));
        _ = write!(text, "\n## `<{}>`\n\n{}\n{}", file.root, plain(file.schemas[0].doc), tables(&all));
    }
    text + &rows.choices()
}
