//! A season as the club shows it: its table, its entries, and what a withdrawal did.

use serde::Serialize;

use crate::ids::{GameId, PlayerId, SeasonId};
use crate::league::{Bracket, Format, Shortfall, StandingsRow, TieBreak};
use crate::store::seasons::Withdrawal;

#[derive(Clone, Debug, Serialize)]
pub struct SeasonTable {
    pub id: SeasonId,
    pub name: String,
    /// The game's name in commands.
    pub game: String,
    pub title: String,
    pub options: Vec<String>,
    pub format: Format,
    pub limit: Option<usize>,
    pub closed: bool,
    pub tie_breaks: Vec<TieBreak>,
    /// A league's sections, the strongest first, or the two teams of a match.
    pub sections: Vec<SeasonSection>,
    /// For every round of the schedule, those of its games that have started.
    pub rounds: Vec<Vec<GameId>>,
    pub games_over: usize,
    pub games_playing: usize,
    pub games_unstarted: usize,
    /// Section by section, with the best first; in a match, in board order.
    pub rows: Vec<SeasonRow>,
    /// Of a cup that has started.
    #[serde(skip)]
    pub bracket: Option<Bracket>,
    /// Of a season that has not started.
    pub entries: Option<Vec<Entry>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SeasonSection {
    /// A team's own, or a section's letter.
    pub name: String,
    /// Of all its rows together.
    pub points: f64,
    #[serde(skip)]
    pub shortfall: Option<Shortfall>,
}

#[derive(Clone, Debug, Serialize, derive_more::Deref)]
pub struct SeasonRow {
    /// Its place among the table's sections.
    pub section: usize,
    /// One entrant, or a fixed pair.
    pub players: Vec<PlayerId>,
    #[serde(skip)]
    pub names: Vec<String>,
    /// In a cup, from 1.
    pub seed: Option<usize>,
    /// He, or one of the pair, has withdrawn.
    pub withdrawn: bool,
    /// Its rank is within its section. In a match, that is his board.
    #[deref]
    #[serde(flatten)]
    pub standing: StandingsRow,
}

impl SeasonTable {
    /// Only a ruling can still change it.
    pub fn is_final(&self) -> bool {
        self.closed && self.games_playing == 0
    }

    /// How many are in it, or have a complete entry.
    pub fn players(&self) -> usize {
        let complete =
            self.entries.iter().flatten().filter(|it| it.status == EntryStatus::Complete);
        self.rows.len() * self.format.entrants_a_row() + complete.count()
    }

    /// The row of one of the bracket's sides.
    pub fn side(&self, side: usize) -> Option<&SeasonRow> {
        self.rows.iter().find(|row| row.seed == Some(side + 1))
    }

    /// Each section with its rows.
    pub fn parts(&self) -> impl Iterator<Item = (&SeasonSection, &[SeasonRow])> {
        self.sections.iter().zip(self.rows.chunk_by(|one, other| one.section == other.section))
    }

    pub fn section_of(&self, player: PlayerId) -> Option<(&SeasonSection, &[SeasonRow])> {
        self.parts().find(|(_, rows)| rows.iter().any(|row| row.players.contains(&player)))
    }

    /// That of the first section which has one.
    pub fn shortfall(&self) -> Option<&Shortfall> {
        self.sections.iter().find_map(|section| section.shortfall.as_ref())
    }

    /// The tie-break that puts a row ahead of the next, if one does.
    pub fn decider(&self, row: &SeasonRow, next: &SeasonRow) -> Option<TieBreak> {
        let mut figures = self.tie_breaks.iter().zip(row.tie_breaks.iter().zip(&next.tie_breaks));
        let (&tie_break, _) = figures.find(|(_, (ahead, behind))| ahead != behind)?;
        (row.points == next.points).then_some(tie_break)
    }

    /// Whether another row has the same points, so that the tie-breaks matter.
    pub fn is_level(&self, row: &SeasonRow) -> bool {
        let is_equal = |it: &&SeasonRow| (it.section, it.points) == (row.section, row.points);
        row.played > 0 && self.rows.iter().filter(is_equal).count() > 1
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub player: PlayerId,
    pub name: String,
    /// The name of his partner, or of the member whom he has asked.
    pub partner: Option<String>,
    #[serde(skip)]
    pub partner_id: Option<PlayerId>,
    pub status: EntryStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntryStatus {
    /// Only such an entry is in the draw.
    Complete,
    NoPartner,
    AwaitsPartner,
    /// He or his partner is.
    Suspended,
}

/// What one member is told about his entry.
#[derive(Clone)]
pub enum EntryNews {
    Stands(Entry),
    /// This member, who has this uid, wants him as a partner.
    Asked {
        name: String,
        uid: u32,
    },
    /// He is still entered, but the member of this name will not play with him.
    PartnerLost(String),
    /// He has said no to the member of this name.
    Declined(String),
    NotEntered,
    LeftOut(EntryStatus),
    CalledOff,
}

/// What becomes of the entrant's games.
#[derive(Clone)]
pub struct WithdrawalReport {
    pub season: String,
    pub player: PlayerId,
    pub name: String,
    pub results: Withdrawal,
    pub finished: usize,
    pub offered: Vec<GameId>,
    pub annulled: Vec<GameId>,
    pub unplayed: usize,
    pub is_cup: bool,
}
