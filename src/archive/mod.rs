//! The published archive, as pages. Pure.
