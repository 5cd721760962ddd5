//! Reads Yarn Spinner's `.yarn` files.

mod body;
mod commands;
mod line;
pub mod markup;

use std::rc::Rc;

use playfield_document::{Code, Diagnostic, Report, Source, Span};
use playfield_schema::Text;

use super::model::{Dialect, DialogueFile, Draft, Guard, Node};
use body::Body;
pub use line::split_speaker;

const TAB_WIDTH: usize = 8;

/// A line of the file.
#[derive(Clone)]
struct Row<'a> {
    /// Without the white space round it.
    text: &'a str,
    indent: usize,
    span: Span,
}

/// What comes before a node's `---`.
#[derive(Default)]
struct Headers<'a> {
    title: Option<(&'a str, Span)>,
    subtitle: Option<&'a str>,
    is_untracked: bool,
    guard: Option<Guard>,
}

pub fn read(path: &str, source: Source, report: &mut Report) -> Result<DialogueFile, Diagnostic> {
    if let Some(conflict) =
        source.merge_conflict(Code::InvalidFile).filter(|_| source.text().contains("<<<<<<<"))
    {
        return Err(conflict);
    }
    if source.text().contains('\0') {
        return Err(invalid("the file is not text").in_file(source.file()));
    }
    let source = Rc::new(source);
    let mut draft = Draft::new(source.clone(), Dialect::Yarn, report);
    let (mut rows, mut headers) = (rows(&source), Headers::default());
    while let Some(row) = rows.next() {
        if row.is("---") {
            let rows = rows.by_ref().take_while(|row| !row.is("==="));
            read_node(path, std::mem::take(&mut headers), &row, rows, &mut draft);
        } else {
            headers.add(&row, &mut draft);
        }
    }
    if let Some((_, span)) = headers.title {
        draft.complain(&span, no_body());
    }
    if draft.file.nodes.iter().any(|node| node.name == "Start") {
        draft.file.start = "Start".into();
    }
    Ok(draft.file)
}

fn rows(source: &Source) -> impl Iterator<Item = Row<'_>> {
    (1..=source.line_of(source.text().len())).map(|number| {
        let (line, span) = (source.line_span(number), source.line_text_span(number));
        let indent =
            source.text()[line.start..span.start].chars().map(|c| if c == '\t' { TAB_WIDTH } else { 1 });
        let text = source.text()[span.clone()].trim_end();
        Row { text, indent: indent.sum(), span: span.start..span.start + text.len() }
    })
}

impl Row<'_> {
    fn is(&self, marker: &str) -> bool {
        without_comment(self.text) == marker
    }
}

fn without_comment(text: &str) -> &str {
    text.split("//").next().unwrap_or(text).trim()
}

impl<'a> Headers<'a> {
    fn add(&mut self, row: &Row<'a>, draft: &mut Draft<'_>) {
        let text = without_comment(row.text);
        if text.is_empty() || text.starts_with('#') {
            return;
        }
        let Some((name, value)) = text.split_once(':').filter(|_| !text.starts_with("<<")) else {
            let problem = invalid("this is outside any node, so it is ignored");
            let help = "a node is a `title: Name` line, then ---, then its lines, then ===";
            return draft.complain(&row.span, problem.help(help));
        };
        match (name.trim(), value.trim()) {
            ("title", title) => {
                if let Some((_, earlier)) = self.title.replace((title, row.span.clone())) {
                    draft.complain(&earlier, no_body());
                }
            }
            ("subtitle", subtitle) => self.subtitle = Some(subtitle),
            ("tracking", tracking) => self.is_untracked = tracking == "never",
            ("when", "always") => _ = self.guard.get_or_insert_default(),
            ("when", when) => {
                let guard = self.guard.get_or_insert_default();
                let (once, condition) = line::split_once_if(when).unwrap_or((false, Some(when)));
                guard.once |= once;
                guard.conditions.extend(condition.map(|condition| draft.condition(condition, &row.span)));
            }
            _ => {}
        }
    }
}

fn read_node<'a>(
    path: &str,
    headers: Headers<'_>,
    opening: &Row<'_>,
    rows: impl Iterator<Item = Row<'a>>,
    draft: &mut Draft<'_>,
) {
    let (title, span) = headers.title.unwrap_or(("", opening.span.clone()));
    let member = headers
        .guard
        .as_ref()
        .map(|_| headers.subtitle.map_or_else(|| draft.file.nodes.len().to_string(), str::to_owned));
    let mut body = Body::new(&[path, title, member.as_deref().unwrap_or("")], draft);
    let guard = headers.guard.map(|guard| Guard { id: body.new_id("when"), ..guard });
    rows.for_each(|row| body.add(&row));
    let steps = body.finish();
    if title.is_empty() {
        return draft
            .complain(&span, invalid("this node has no title, so it is ignored").help("add `title: Name`"));
    }
    let subtitled = headers.subtitle.map(|subtitle| Text::from(format!("{title}.{subtitle}")));
    let names = std::iter::once(title.into()).chain(subtitled);
    draft.file.nodes.push(Rc::new(Node {
        name: title.into(),
        is_grouped: guard.is_some(),
        guard: guard.unwrap_or_default(),
        counted_as: names.filter(|_| !headers.is_untracked).collect(),
        steps,
        source: draft.file.source.clone(),
        span,
    }));
}

fn invalid(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::InvalidFile, message)
}

fn no_body() -> Diagnostic {
    invalid("this node has no --- after its headers, so it is ignored")
}
