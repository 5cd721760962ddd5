//! The node tree, its registry, events, input and assets.
