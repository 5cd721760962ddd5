//! Derive macros for Playfield's properties.
//!
//! The code they write names `playfield_schema` without a leading `::`, so that a game which depends
//! only on `playfield` gets it from the prelude.

mod choice;
mod props;

use proc_macro::TokenStream;
use syn::{Attribute, DeriveInput, Expr, ExprLit, Lit, Meta, parse_macro_input};

/// Declares a struct's fields as properties, and implements `Default` from their defaults.
///
/// A field `top_speed` is the property `topSpeed`, and its doc comment is the property's.
///
/// | In `#[prop(...)]` | Meaning |
/// |---|---|
/// | `default = 1.0` | Its value when a file does not give one; otherwise the type's default |
/// | `name = "loop"` | Another name for it |
/// | `min = 0.0`, `max = 1.0` | Limits for a number |
/// | `asset = Image` | Text that is the path of a file of this `AssetKind` |
/// | `refers = Script` | Text that leads to a file in another way; see `Refers` |
/// | `scene` | Text that is the name of a scene |
/// | `node_path` | Text that is the path to a node, which may appear later |
/// | `attrs = ["x", "y"]` | A vector that files hold as two attributes; code sees all three |
/// | `element = "item"` | A `Vec` of other `Props`, one child element each |
/// | `flatten` | Another `Props`, whose properties become this one's, after its own |
/// | `runtime` | Code can set it, and files cannot |
/// | `saved = true` | Whether a save holds it, in a global; by default only `runtime` ones are held |
/// | `skip` | Not a property |
#[proc_macro_derive(Props, attributes(prop))]
pub fn derive_props(input: TokenStream) -> TokenStream {
    props::expand(&parse_macro_input!(input as DeriveInput))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// Lets an enum without fields be a property, written as the name of a variant.
///
/// `#[prop(name = "Wipe_Left")]` gives a variant another name.
#[proc_macro_derive(Choice, attributes(prop))]
pub fn derive_choice(input: TokenStream) -> TokenStream {
    choice::expand(&parse_macro_input!(input as DeriveInput))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// An item's doc comment, on one line.
fn doc_of(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
            _ => None,
        },
        _ => None,
    });
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

fn prop_attributes(attributes: &[Attribute]) -> impl Iterator<Item = &Attribute> {
    attributes.iter().filter(|attribute| attribute.path().is_ident("prop"))
}
