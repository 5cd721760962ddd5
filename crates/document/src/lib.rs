//! XML with source positions, edits that change only their own bytes, and diagnostics.
//!
//! ```
//! use playfield_document::{Document, Edit};
//!
//! let before = "<scene>\n  <!-- keep clear -->\n  <node name='Eye'  x=\"1.50\"/>\n</scene>";
//! let mut document = Document::parse("Cave.scene.xml", before).unwrap();
//! let eye = document.root().children().next().unwrap();
//!
//! let undo = document.apply(Edit::set_attribute(eye, "x", "8")).unwrap();
//! assert_eq!(document.text(), before.replace("1.50", "8"));
//!
//! document.apply(undo).unwrap();
//! assert_eq!(document.text(), before);
//! ```

mod conditions;
mod diagnostic;
mod document;
mod edit;
mod escape;
mod index;
mod layout;
mod misreading;
mod parse;
mod plain;
mod report;
mod save;
mod source;
mod suggest;

pub use diagnostic::{Code, Diagnostic, Severity, Spot};
pub use document::{Attribute, Document, Element, ElementId};
pub use edit::Edit;
pub use layout::empty_tag;
pub use parse::{MAX_DEPTH, MAX_ELEMENTS};
pub use report::Report;
pub use save::{copy_atomically, write_atomically};
pub use source::{MAX_TEXT_BYTES, Source, Span};
pub use suggest::{did_you_mean, nearest};
