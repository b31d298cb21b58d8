//! Writing the archive.
