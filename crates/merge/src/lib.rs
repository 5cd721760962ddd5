//! Three-way merge of Playfield's XML files, by node, attribute and painted cell.
//!
//! ```
//! use playfield_document::Source;
//!
//! let version = |text| Source::new("Cave.scene.xml", text);
//! let merged = playfield_merge::merge(
//!     &version(r#"<scene><node name="Bat" x="1"/></scene>"#),
//!     &version(r#"<scene><node name="Owl" x="1"/></scene>"#),
//!     &version(r#"<scene><node name="Bat" x="2"/></scene>"#),
//! );
//! assert_eq!(merged.bytes, br#"<scene><node name="Owl" x="2"/></scene>"#);
//! assert!(merged.problems.is_empty());
//! ```
//!
//! The file is merged twice, with each side winning every conflict in turn. Where the two drafts
//! differ is what gets marked, so keeping either side of the marks leaves well-formed XML.

mod alignment;
mod attributes;
mod cells;
mod family;
mod lines;
mod matching;
mod order;
mod placement;
mod sequences;
mod settings;
mod tree;
mod write;

use playfield_document::{Code, Diagnostic, Document, Source};

use family::Family;
use lines::Draft;
use tree::Tree;

/// What a merge came to.
#[non_exhaustive]
pub struct Merged {
    /// The file, with Git's markers round each conflict.
    pub bytes: Vec<u8>,
    /// Each conflict, under the name of `ours`, and why the XML is damaged if it is. Empty for a
    /// clean merge.
    pub problems: Vec<Diagnostic>,
}

/// Merges two descendants of `base`, which may be empty. Text that is not XML is merged by line.
pub fn merge(base: &Source, ours: &Source, theirs: &Source) -> Merged {
    let sources = [base, ours, theirs];
    let line_ends = LineEnds::of(sources.map(Source::text));
    let plain = sources.map(|source| Source::new(source.file(), line_ends.plain(source.text())));
    let texts = plain.each_ref().map(Source::text);
    let documents = plain.clone().map(Document::from_source);

    let by_node = merge_trees(&documents, texts[BASE].trim().is_empty());
    let is_xml = by_node.is_some();
    let (text, conflicts) = lines::mark(&by_node.unwrap_or_else(|| lines::merge(texts)));
    let stored = stored_like(sources, line_ends.restore(text), is_xml);

    let named = Source::new(ours.file(), stored.text());
    let conflict = |(line, message)| {
        Diagnostic::new(Code::MergeConflict, message)
            .at(&named, named.line_span(line))
            .help("keep the lines you want, then delete the <<<<<<<, ======= and >>>>>>> lines")
    };
    let mut problems: Vec<_> = conflicts.into_iter().map(conflict).collect();
    if !is_xml && documents.iter().any(Result::is_ok) {
        let result = Document::from_source(named).err();
        let cause = documents.into_iter().skip(OURS).find_map(Result::err).filter(|_| result.is_some());
        let broken = cause.or(result.filter(|_| problems.is_empty()));
        problems.extend(broken.map(|why| why.help("the files were merged line by line; mend the result")));
    }
    Merged { bytes: stored.to_bytes(), problems }
}

/// The place of each version in an array of three.
const BASE: usize = 0;
const OURS: usize = 1;
const THEIRS: usize = 2;
const SIDES: [usize; 2] = [OURS, THEIRS];

fn other(side: usize) -> usize {
    OURS + THEIRS - side
}

fn side_name(side: usize) -> &'static str {
    if side == OURS { "ours" } else { "theirs" }
}

/// The side that has the merged value; `None` if both changed it, differently.
fn changed_side<T: PartialEq>([base, ours, theirs]: &[T; 3]) -> Option<usize> {
    if theirs == base || theirs == ours { Some(OURS) } else { (ours == base).then_some(THEIRS) }
}

/// Merges something that is not worth a conflict, such as white space. Absence is no change.
fn settle<T: PartialEq + Copy>(values: [Option<T>; 3]) -> Option<T> {
    let side = changed_side(&values).unwrap_or(OURS);
    values[side].or(values[other(side)])
}

/// `None` if a version is not XML, or the merged trees are not, as with two different roots.
fn merge_trees(documents: &[Result<Document, Diagnostic>; 3], is_new: bool) -> Option<[Draft; 2]> {
    let tree = |version: usize| documents[version].as_ref().ok().map(Tree::of);
    let trees = [if is_new { Tree::empty() } else { tree(BASE)? }, tree(OURS)?, tree(THEIRS)?];
    let family = Family::of(&trees);
    let drafts = SIDES.map(|winner| write::draft(&family, winner));
    let distinct = if drafts[0].text == drafts[1].text { &drafts[..1] } else { &drafts[..] };
    distinct.iter().all(|draft| Document::parse("", &draft.text).is_ok()).then_some(drafts)
}

/// The text in the merged encoding. XML has references for what that lacks; other text becomes UTF-8.
fn stored_like(sources: [&Source; 3], text: String, is_xml: bool) -> Source {
    let samples = sources.map(|source| source.with_text("é".into()).to_bytes());
    let stored = sources[changed_side(&samples).unwrap_or(OURS)].with_text(text);
    let is_whole = || Source::decode("", stored.to_bytes()).is_ok_and(|back| back.text() == stored.text());
    if is_xml || is_whole() { stored } else { Source::new("", stored.text()) }
}

/// The merged line end, if each version keeps to one sort. What one side adds then follows the
/// other's change of sort.
struct LineEnds(Option<&'static str>);

impl LineEnds {
    fn of(texts: [&str; 3]) -> Self {
        let sorts = texts.map(|text| {
            let [pairs, returns, feeds] = ["\r\n", "\r", "\n"].map(|end| text.matches(end).count());
            let counts = [("\r\n", pairs), ("\r", returns - pairs), ("\n", feeds - pairs)];
            counts.into_iter().filter(|(_, count)| *count > 0).map(|(end, _)| end).collect::<Vec<_>>()
        });
        let is_uniform = sorts.iter().all(|sorts| sorts.len() <= 1);
        Self(settle(sorts.map(|sorts| sorts.first().copied())).filter(|_| is_uniform))
    }

    fn plain(&self, text: &str) -> String {
        if self.0.is_some() { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
    }

    fn restore(&self, text: String) -> String {
        self.0.filter(|end| *end != "\n").map(|end| text.replace('\n', end)).unwrap_or(text)
    }
}
