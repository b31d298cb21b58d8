//! What `player retire` and `season withdraw` take, and what the first prints.

use clap::Args;

use crate::club::Retirement;
use crate::config::Config;
use crate::game::SeatFate;
use crate::language::english;
use crate::wording::seasons::{seats_given_up, withdrawal};

#[derive(Args)]
pub struct SeatFlags {
    /// Offer his seats to the club, and annul any game whose seat nobody takes (the default)
    #[arg(long, conflicts_with = "annul")]
    offer: bool,
    /// Annul the games that he is playing
    #[arg(long)]
    annul: bool,
}

impl SeatFlags {
    pub fn fate(&self) -> SeatFate {
        if self.annul { SeatFate::Annul } else { SeatFate::Offer }
    }
}

pub fn retired(name: &str, report: &Retirement, gets_a_letter: bool, config: &Config) -> String {
    let (lang, letter) = (english(), if gets_a_letter { "one last letter" } else { "no letter" });
    let mail = match config.operator {
        Some(_) => "is passed on to the secretary",
        None => "stays unread in the mailbox, since the config names no operator",
    };
    let mut lines =
        vec![format!("{name} is retired, and gets {letter}. Any mail in that name {mail}.")];
    lines.extend(
        seats_given_up(lang, &report.offered, &report.annulled).iter().map(|it| format!("- {it}")),
    );
    lines.extend(report.forfeited.iter().map(|game| {
        format!("- Game {game} was lost on time; `fourpost arbiter annul {game}` undoes that.")
    }));
    lines.extend(
        report.seasons.iter().map(|season| format!("\n{}", withdrawal(lang, season, false))),
    );
    lines.join("\n")
}
