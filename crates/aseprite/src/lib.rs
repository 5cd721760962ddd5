//! Reads, composites and writes Aseprite files.
