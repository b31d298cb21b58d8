//! What `season new` and `season open` both take.

use anyhow::Result;
use clap::Args;

use crate::cli::game::TermFlags;
use crate::cli::position::{StartFlags, Variant};
use crate::club::Club;
use crate::club::games::Terms;
use crate::club::seasons::{SeasonProposal, Team};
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
    /// Divide a league into so many sections, by rating; the default is one, or sections of about seven if there are more than twelve entrants
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    sections: Option<u8>,
    /// Print what would be done, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    #[command(flatten)]
    terms: TermFlags,
    #[command(flatten)]
    start: StartFlags,
}

pub fn team(text: &str) -> Result<Team, &'static str> {
    let (name, players) = text.split_once(':').ok_or("write it as \"Riverside: Anna, Ben\"")?;
    let players = players.split(',').map(str::trim).filter(|it| !it.is_empty()).map(String::from);
    Ok(Team { name: name.trim().into(), players: players.collect() })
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
            sections: self.sections.map(usize::from),
            teams: Vec::new(),
        })
    }
}
