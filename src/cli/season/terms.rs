//! What `season new` and `season open` both take.

use anyhow::Result;
use clap::Args;

use crate::cli::game::TermFlags;
use crate::cli::position::{StartFlags, Variant};
use crate::club::Club;
use crate::club::games::Terms;
use crate::club::seasons::SeasonProposal;
use crate::league::{Format, TieBreak};

#[derive(Args)]
pub struct SeasonFlags {
    /// What the season is called, such as "Spring 2027"
    pub name: String,
    #[command(flatten)]
    variant: Variant,
    /// For teams, whist (the default) or pairs; for two players, round-robin (the default) or double-round-robin;
    /// for four-way Corner Chess, tables; for any game, knock-out
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    /// The most games that a player has at once; without it, every round of a league starts together
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// A league's tie-breaks in order; the default is head-to-head,sonneborn-berger,wins,fewest-forfeits
    #[arg(long, value_name = "T,T", value_delimiter = ',')]
    tie_breaks: Vec<TieBreak>,
    /// Print what would be done, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    #[command(flatten)]
    terms: TermFlags,
    #[command(flatten)]
    start: StartFlags,
}

impl SeasonFlags {
    pub fn proposal(&self, club: &Club, players: Vec<String>) -> Result<SeasonProposal> {
        let rules = club.tx().rules(&self.variant.game, &self.variant.options)?;
        Ok(SeasonProposal {
            name: self.name.clone(),
            terms: Terms { start: self.start.read(&rules)?, ..self.terms.terms() },
            rules,
            players,
            format: self.format,
            tie_breaks: self.tie_breaks.clone(),
            limit: self.limit,
        })
    }
}
