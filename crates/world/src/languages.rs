/// The project's translations, and which language is shown.
#[derive(Default)]
pub struct Languages {}

impl Languages {
    /// Text as it is shown: `@key` is translated, and `@@x` is `@x`.
    pub fn shown<'a>(&'a self, text: &'a str) -> &'a str {
        text.strip_prefix('@').unwrap_or(text)
    }
}
