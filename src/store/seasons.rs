//! Seasons, their entrants and their fixtures.
