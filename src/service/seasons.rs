//! Seasons.

use anyhow::Result;

use super::{Desk, Open};

impl Desk<'_> {
    /// Called when a game has ended, been reopened or had its result changed, after its letters are queued.
    pub(super) fn advance_season(&self, _open: &Open) -> Result<()> {
        Ok(())
    }

    /// The answer to `standings`, in the markup of letters.
    pub(super) fn standings_in_words(&self, _name: Option<&str>) -> Result<String> {
        Ok("No season is being played.".into())
    }
}
