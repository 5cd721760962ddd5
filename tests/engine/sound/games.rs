//! The sound of the games that come with Playfield.
