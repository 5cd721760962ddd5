use playfield_document::{Code, Diagnostic, Edit};
use playfield_schema::Text;

use super::{Content, NodeKey};

/// A change, or why it cannot be made.
pub type Outcome = Result<Change, Diagnostic>;

/// Says to the user why something cannot be done.
pub fn refusal(why: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::BadValue, why)
}

/// A problem on one line, with its place and its fix.
pub fn sentence_of(problem: &Diagnostic) -> String {
    let place = match (problem.file(), problem.line()) {
        ("", _) => String::new(),
        (file, 0) => format!("{file}: "),
        (file, line) => format!("{file}:{line}: "),
    };
    let fix = problem.fix().map(|fix| format!("; {fix}")).unwrap_or_default();
    let mut sentence = format!("{place}{}{fix}.", problem.message());
    sentence.get_mut(..1).filter(|_| place.is_empty()).into_iter().for_each(str::make_ascii_uppercase);
    sentence
}

/// What one action does to the project's files. It is made whole or not at all.
#[derive(Default)]
pub struct Change {
    /// In order. With no path, the current tab's file.
    pub(super) parts: Vec<(Option<Text>, Part)>,
    pub(super) selection: Option<Vec<NodeKey>>,
    pub(super) saves: bool,
}

pub(super) enum Part {
    Edit(Edit),
    Put(Content),
}

/// An edit of the current tab's document.
impl From<Edit> for Change {
    fn from(edit: Edit) -> Self {
        Self { parts: vec![(None, Part::Edit(edit))], ..Self::default() }
    }
}

impl Change {
    /// Also edits the document at `path`.
    pub fn edit(mut self, path: &str, edit: Edit) -> Self {
        self.parts.push((Some(path.into()), Part::Edit(edit)));
        self
    }

    /// Also makes, replaces or removes a file.
    pub fn put(mut self, path: &str, content: Content) -> Self {
        self.parts.push((Some(path.into()), Part::Put(content)));
        self
    }

    /// Selects these nodes afterwards.
    pub fn select(self, nodes: impl IntoIterator<Item = NodeKey>) -> Self {
        Self { selection: Some(nodes.into_iter().collect()), ..self }
    }

    /// Writes its files at once, when it is undone and redone too, as moving a file must.
    pub fn saved_at_once(self) -> Self {
        Self { saves: true, ..self }
    }
}
