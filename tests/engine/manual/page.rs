//! What a page of Markdown holds.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

#[derive(Default)]
pub struct Page {
    pub path: String,
    pub examples: Vec<Example>,
    pub anchors: Vec<String>,
    /// Where its links and pictures lead.
    pub links: Vec<String>,
}

/// A code block.
pub struct Example {
    /// `FILE:LINE`, for messages.
    pub place: String,
    /// The anchor of the heading above it.
    pub section: String,
    /// The paragraph or comment just before it.
    pub lead: String,
    pub language: String,
    pub code: String,
}

impl Page {
    pub fn all() -> Vec<Self> {
        let paths = files_under("docs").into_iter().map(|path| Path::new("docs").join(path));
        let pages = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
        pages.chain(["README.md".into()]).map(Self::read).collect()
    }

    pub fn read(path: impl AsRef<Path>) -> Self {
        let name = path.as_ref().to_string_lossy().replace('\\', "/");
        Self::parse(&name, &fs::read_to_string(path).unwrap().replace("\r\n", "\n"))
    }

    pub fn parse(path: &str, markdown: &str) -> Self {
        let mut page = Self { path: path.into(), ..Self::default() };
        let (mut lead, mut words) = ("", String::new());
        for (event, span) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
            if matches!(event, Event::Start(Tag::Heading { .. } | Tag::CodeBlock(_))) {
                words.clear();
            }
            match event {
                Event::Text(text) | Event::Code(text) => words += &text,
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    let sources = html.split("src=\"").skip(1).filter_map(|rest| rest.split('"').next());
                    page.links.extend(sources.map(String::from));
                }
                Event::Start(Tag::CodeBlock(kind)) => page.examples.push(Example {
                    place: format!("{path}:{}", markdown[..span.start].matches('\n').count() + 1),
                    section: page.anchors.last().cloned().unwrap_or_default(),
                    lead: std::mem::take(&mut lead).trim().into(),
                    language: match kind {
                        CodeBlockKind::Fenced(info) => info.split(',').next().unwrap().into(),
                        CodeBlockKind::Indented => String::new(),
                    },
                    code: String::new(),
                }),
                Event::End(TagEnd::CodeBlock) => page.examples.last_mut().unwrap().code.clone_from(&words),
                Event::End(TagEnd::Paragraph | TagEnd::HtmlBlock | TagEnd::Table) => lead = &markdown[span],
                Event::End(TagEnd::Heading(_)) => {
                    page.anchors.push(anchor(&words));
                    lead = "";
                }
                _ => {}
            }
        }
        page
    }
}

impl Example {
    /// Whether the comment before it gives a reason for this.
    pub fn is_marked(&self, mark: &str) -> bool {
        self.lead.strip_prefix(&format!("<!-- {mark}: ")).is_some_and(|reason| reason != "-->")
    }

    /// The pieces of code in the paragraph before it, from the last.
    pub fn quoted(&self) -> impl Iterator<Item = &str> {
        self.lead.rsplit('`').skip(1).step_by(2)
    }

    /// The file that the paragraph before it ends by naming.
    pub fn file(&self) -> Option<&str> {
        self.quoted().next().filter(|name| self.lead.ends_with("`:") && name.contains('.'))
    }
}

/// As GitHub makes them.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    heading.to_lowercase().chars().filter(is_kept).collect::<String>().replace(' ', "-")
}

/// Each path from a folder to a file in or below it.
pub fn files_under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(files_under(entry.path()).into_iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    files
}
