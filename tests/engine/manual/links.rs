//! Links, anchors and pictures.

use std::path::{Path, PathBuf};

use super::page::{Page, files_under};

/// Each of a page's links into the repository, with its file and its anchor.
fn targets(page: &Page) -> impl Iterator<Item = (&str, PathBuf, Option<&str>)> {
    page.links.iter().filter(|link| !link.contains("://")).map(|link| {
        let (file, anchor) = link.split_once('#').map_or((&**link, None), |(file, rest)| (file, Some(rest)));
        let own = Path::new(&page.path);
        (&**link, if file.is_empty() { own.into() } else { own.parent().unwrap().join(file) }, anchor)
    })
}

#[test]
fn every_link_leads_to_a_file_and_to_a_heading_of_it() {
    let mut broken = Vec::new();
    for page in Page::all() {
        for (link, file, anchor) in targets(&page) {
            let has_heading = |anchor| Page::read(&file).anchors.iter().any(|other| other == anchor);
            if !file.exists() || !anchor.is_none_or(has_heading) {
                broken.push(format!("{}: {link}", page.path));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_readme_lists_every_page_and_some_page_shows_every_picture() {
    let reached = |page: &Page| -> Vec<PathBuf> { targets(page).map(|(_, file, _)| file).collect() };
    let listed = reached(&Page::read("README.md"));
    let shown: Vec<_> = Page::all().iter().flat_map(reached).collect();
    for file in files_under("docs") {
        let is_page = file.components().count() == 1;
        let file = Path::new("docs").join(file);
        assert!(
            if is_page { &listed } else { &shown }.contains(&file),
            "nothing leads to {}",
            file.display()
        );
    }
}
