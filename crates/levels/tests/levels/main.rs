//! The levels, as a program that uses the crate sees them.

mod built_in;
