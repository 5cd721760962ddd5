//! XML with source positions, lossless edits and diagnostics.
