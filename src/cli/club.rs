//! The commands about all members.

use anyhow::{Result, bail, ensure};
use clap::Subcommand;

use super::context::Context;
use super::files::Input;
use super::report;
use super::terminal::{columns_or, confirm, counted};
use crate::club::games::ratings;
use crate::club::secretary::announcements;
use crate::store::{Place, variant_name};
use crate::text;

#[derive(Subcommand)]
pub enum ClubCommand {
    /// Write to every member, or to some
    Announce {
        /// What to say
        #[arg(required_unless_present = "file", conflicts_with = "file")]
        text: Vec<String>,
        /// Take the text from a file, or - for standard input
        #[arg(long)]
        file: Option<Input>,
        /// If not given, it is "From the secretary", in each reader's language
        #[arg(long, default_value = "", hide_default_value = true)]
        subject: String,
        /// Only to this member, the players of the game with this number, or a season's entrants
        #[arg(long, value_name = "NAME|GAME|SEASON")]
        to: Option<String>,
    },
    /// Print the past month's games, results, tables and open cases, fit to announce
    Report {
        /// That calendar month instead
        #[arg(long, value_name = "YYYY-MM")]
        month: Option<String>,
    },
    /// Erase texts that name a forgotten member, by the numbers that you were given
    Erase {
        place: Place,
        #[arg(required = true)]
        numbers: Vec<i64>,
        /// Do not show each text and ask first
        #[arg(long)]
        yes: bool,
    },
    /// Print the ratings for a game
    Ratings { game: String },
}

impl ClubCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let mailroom = context.mailroom()?;
        let club = &mailroom.club;
        match self {
            Self::Report { month } => report::print(context, club, month.as_deref()),
            Self::Announce { text, file, subject, to } => {
                let text = file.map_or(Ok(text.join(" ")), |file| {
                    file.read().map(|bytes| text::decode(&bytes))
                })?;
                ensure!(!text.trim().is_empty(), "there is nothing to announce");
                let is_plain =
                    subject.chars().all(|c| (' '..='~').contains(&c) && !"=#".contains(c))
                        && !subject.starts_with("Your move");
                ensure!(
                    is_plain,
                    "a subject must be plain ASCII with no = or #, and not start with \"Your \
                     move\""
                );
                let announce = || {
                    mailroom.decide(|tx| announcements::announce(tx, to.as_deref(), subject, text))
                };
                let count = club.store.write(|| club.store.noting_letters(announce))?.1.len();
                context.done(format!("The letter is queued for {}.", counted(count, "member")))
            }
            Self::Erase { place, numbers, yes } => {
                let mut texts = club.store.texts_numbered(place, &numbers)?;
                if let Some(number) = numbers.iter().find(|it| !texts.contains_key(it)) {
                    bail!("there is no such text as {} {number}", variant_name(place));
                }
                texts.retain(|_, text| yes || confirm(&format!("{text}\nErase this?")).is_ok());
                mailroom.write(|tx| tx.store.erase_texts(place, &texts, tx.now))?;
                club.store.flush_erased()?;
                context.done(format!("Erased {}.", counted(texts.len(), "text")))
            }
            Self::Ratings { game } => {
                let game = club.tx().rules(&game, &[])?;
                let list = ratings::list(&club.store, game.name())?;
                let rows = (1..).zip(&list).map(|(place, row): (u32, _)| {
                    let on_time = row.percent_on_time.map(|percent| format!("{percent}%"));
                    [
                        place.to_string(),
                        row.name.clone(),
                        format!("{:.0}", row.rating),
                        row.games.to_string(),
                        on_time.unwrap_or_default(),
                    ]
                });
                let none = format!("No rated game of {} has been finished yet.", game.title());
                let heading = ["No.", "Name", "Rating", "Games", "On time"];
                context.show(&list, || columns_or(&none, heading, rows))
            }
        }
    }
}
