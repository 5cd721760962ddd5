use std::sync::Arc;

use playfield_document::{Diagnostic, Document};

/// One version of a file. Clones share it.
#[derive(Clone, Default)]
pub enum Content {
    /// There is no such file.
    #[default]
    Missing,
    Xml(Arc<Document>),
    /// Any other file, or XML that is not well-formed.
    Bytes(Arc<[u8]>),
}

impl Content {
    /// What a file with these bytes holds.
    pub fn of(path: &str, bytes: Vec<u8>) -> Self {
        let is_xml = path.to_lowercase().ends_with(".xml");
        let document = is_xml.then(|| Document::from_bytes(path, bytes.clone()).ok()).flatten();
        document.map_or_else(|| Self::Bytes(bytes.into()), |document| Self::Xml(document.into()))
    }

    /// The bytes that saving it writes.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        match self {
            Self::Missing => None,
            Self::Xml(document) => Some(document.source().to_bytes()),
            Self::Bytes(bytes) => Some(bytes.to_vec()),
        }
    }

    /// The document, or why the file at `path` is not one.
    pub fn into_document(self, path: &str) -> Result<Arc<Document>, Diagnostic> {
        match self {
            Self::Missing => Err(super::refusal("there is no such file").in_file(path)),
            Self::Xml(document) => Ok(document),
            Self::Bytes(bytes) => Document::from_bytes(path, bytes.to_vec()).map(Arc::new),
        }
    }

    /// Its bytes, or a document's decoded text.
    fn body(&self) -> &[u8] {
        match self {
            Self::Missing => &[],
            Self::Xml(document) => document.text().as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }

    fn is_of_same_form(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        self.is_of_same_form(other) && self.body() == other.body()
    }
}

/// The way from one version of a file to another.
pub(super) enum Patch {
    /// Puts `middle` between the bytes that both versions start with and those that they end with.
    Splice {
        start: usize,
        middle: Vec<u8>,
        end: usize,
    },
    Whole(Content),
}

impl Patch {
    pub fn between(from: &Content, to: &Content) -> Self {
        if !from.is_of_same_form(to) {
            return Self::Whole(to.clone());
        }
        let (old, new) = (from.body(), to.body());
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let end =
            old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        Self::Splice { start, middle: new[start..new.len() - end].to_vec(), end }
    }

    /// The other version, given the one that it was made from.
    pub fn applied_to(&self, from: &Content) -> Result<Content, Diagnostic> {
        let (start, middle, end) = match self {
            Self::Splice { start, middle, end } => (*start, middle, *end),
            Self::Whole(content) => return Ok(content.clone()),
        };
        let misfit = || super::refusal("the file is no longer as this step left it");
        let old = from.body();
        let resume = old.len().checked_sub(end).filter(|&resume| resume >= start).ok_or_else(misfit)?;
        let body = [&old[..start], middle, &old[resume..]].concat();
        let Content::Xml(document) = from else { return Ok(Content::Bytes(body.into())) };
        let text = String::from_utf8(body).map_err(|_| misfit())?;
        Ok(Content::Xml(Document::from_source(document.source().with_text(text))?.into()))
    }

    /// About how much memory it takes.
    pub fn size(&self) -> usize {
        match self {
            Self::Splice { middle, .. } => middle.len(),
            Self::Whole(content) => content.body().len(),
        }
    }
}
