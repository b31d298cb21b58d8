//! What the archive needs to know of many games at once.
