//! Paths as the graph keeps them: from the project's folder, with `/`.

use playfield_document::Span;
use playfield_schema::Text;
pub(super) use playfield_world::paths::{folder_of, join, name_of, project_around, rest_under};

/// A file's name, up to its first dot.
pub(super) fn stem_of(path: &str) -> &str {
    name_of(path).split('.').next().unwrap_or_default()
}

/// Where a path leads from a folder; `None` for an absolute path, or an address.
pub(super) fn follow(folder: &str, written: &str) -> Option<String> {
    if written.starts_with(['/', '\\']) || written.split(['/', '\\']).next()?.contains(':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(written.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The way from a folder to a path.
pub(super) fn relative(folder: &str, target: &str) -> String {
    let [from, to] =
        [folder, target].map(|path| Vec::from_iter(path.split('/').filter(|part| !part.is_empty())));
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    let way = [vec![".."; from.len() - shared], to[shared..].to_vec()].concat().join("/");
    if way.is_empty() { ".".into() } else { way }
}

/// The files that one may lead to without naming them.
pub(super) struct Pattern {
    pub file: Text,
    pub span: Span,
    /// The known pieces of their paths. Anything may come between two.
    pub pieces: Vec<String>,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    BuiltPath,
    /// As `BuiltPath`, from the script's own folder.
    BuiltModule,
    BuiltScriptName,
    /// Yarn files in one folder share their nodes and variables.
    YarnFolder,
    /// Saves hold data files by their paths. That is no use of one.
    Save,
}

impl Pattern {
    pub fn matches(&self, path: &str) -> bool {
        match &self.pieces[..] {
            [first, middle @ .., last] => {
                let rest =
                    path.strip_prefix(first.as_str()).and_then(|rest| rest.strip_suffix(last.as_str()));
                middle.iter().fold(rest, |rest, piece| Some(rest?.split_once(piece.as_str())?.1)).is_some()
            }
            whole => whole == [path],
        }
    }
}
