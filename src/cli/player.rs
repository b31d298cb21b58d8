//! `fourpost player`, and the commands about all members.

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use clap::Subcommand;
use serde_json::json;

use super::context::{Context, columns, read_input};
use crate::admin::import;
use crate::club::{SecretaryAction, Transaction, ratings};
use crate::mail::parse;
use crate::store::variant_name;
use crate::text;
use crate::text::one_line;

#[derive(Subcommand)]
pub enum PlayerCommand {
    /// Register a player, confirmed, with no letter
    Add { name: String, address: String },
    /// Send an invitation, which makes a member when it is answered
    Invite { name: String, address: String },
    /// Add everyone in a spreadsheet's CSV or text file, or nobody
    Import {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// List the players
    List,
    /// Change a player's name, in old games too
    Rename { name: String, new_name: String },
    /// Send a player's letters to another address, in place of the present one
    Address {
        name: String,
        address: String,
        /// Let him still write from the present one
        #[arg(long, conflicts_with = "remove")]
        keep: bool,
        /// Remove this address instead
        #[arg(long)]
        remove: bool,
    },
    /// End a player's tickets and every request or offer in his name, and send him new tickets
    Revoke { name: String },
    /// Refuse a player's moves and new games; his clocks run on
    Suspend {
        name: String,
        /// End the suspension
        #[arg(long)]
        lift: bool,
    },
}

#[derive(Subcommand)]
pub enum ClubCommand {
    /// Write to every member
    Announce {
        /// What to say
        #[arg(required_unless_present = "file", conflicts_with = "file")]
        text: Vec<String>,
        /// Take the text from a file, or - for standard input
        #[arg(long)]
        file: Option<PathBuf>,
        #[arg(long, default_value = "From the secretary")]
        subject: String,
    },
    /// Print the ratings for a game
    Ratings { game: String },
}

fn boards_sent(count: usize) -> String {
    match count {
        0 => String::new(),
        1 => " The board of 1 game is queued, with a new ticket.".into(),
        count => format!(" The boards of {count} games are queued, with new tickets."),
    }
}

impl PlayerCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        use SecretaryAction::*;
        let mailroom = context.mailroom()?;
        let (club, store) = (&mailroom.club, &mailroom.club.store);
        // Returns how many letters were queued.
        let manage = |action| {
            store
                .write(|| store.noting_letters(|| mailroom.manage(action)))
                .map(|(_, letters)| letters.len())
        };
        let done = match self {
            Self::List => return list(context, &club.tx()),
            Self::Import { file } => {
                let in_file = || file.display().to_string();
                let members = parse::members(&read_input(&file)?).with_context(in_file)?;
                let added = club.write(|tx| import::members(tx, &members)).with_context(in_file)?;
                format!("Added: {added}. Members already: {}.", members.len() - added)
            }
            Self::Add { name, address } => {
                manage(AddPlayer { name: name.clone(), address })?;
                let player =
                    store.player_named(&one_line(&name))?.context("the player was not added")?;
                format!("Added {} <{}>.", player.name, player.address)
            }
            Self::Invite { name, address } => {
                manage(Invite { name, address: address.clone() })?;
                format!("An invitation to {address} is queued.")
            }
            Self::Rename { name, new_name } => {
                manage(Rename { name: name.clone(), new_name: new_name.clone() })?;
                format!("{name} is now {new_name}.")
            }
            Self::Address { name, address, remove: true, .. } => {
                manage(RemoveAddress { name, address: address.clone() })?;
                format!("Removed {address}.")
            }
            Self::Address { name, address, keep, .. } => {
                let boards = manage(MoveAddress {
                    name: name.clone(),
                    address: address.clone(),
                    keep_old: keep,
                })?;
                format!("Letters to {name} now go to {address}.{}", boards_sent(boards))
            }
            Self::Revoke { name } => {
                let boards = manage(Revoke { name: name.clone() })?;
                format!(
                    "All of {name}'s tickets, requests and offers are ended.{}",
                    boards_sent(boards)
                )
            }
            Self::Suspend { name, lift } => {
                manage(Suspend { name: name.clone(), is_suspended: !lift })?;
                let advice =
                    "Clocks run on, so pause or substitute in any games with `fourpost arbiter`.";
                if lift {
                    format!("{name} can play again.")
                } else {
                    format!("{name} is suspended. {advice}")
                }
            }
        };
        context.done(done)
    }
}

fn list(context: &Context, tx: &Transaction) -> Result<()> {
    let (mut values, mut rows) = (Vec::new(), Vec::new());
    for player in tx.store.players()? {
        let (addresses, games) =
            (tx.store.addresses(player.id)?, tx.store.games_of(player.id, true)?);
        let shown = addresses.iter().map(|address| {
            format!(
                "{}{}",
                address.address,
                if address.bounced_at.is_some() { " (bounced)" } else { "" }
            )
        });
        let on_time = format!(
            "{} of {}",
            player.turns_timed.saturating_sub(player.turns_late),
            player.turns_timed
        );
        let status = variant_name(player.membership);
        rows.push([
            player.name.clone(),
            shown.collect::<Vec<_>>().join(", "),
            status.clone(),
            games.len().to_string(),
            on_time,
        ]);
        values.push(json!({
            "name": player.name, "address": player.address, "addresses": addresses, "status": status, "games": games,
            "turns_timed": player.turns_timed, "turns_late": player.turns_late, "settings": player.settings,
        }));
    }
    context.show(&values, || match rows.is_empty() {
        true => "There are no players; `fourpost player add NAME ADDRESS` adds one.".into(),
        false => columns(["Name", "Addresses", "Status", "Games", "Moves on time"], rows),
    })
}

impl ClubCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let mailroom = context.mailroom()?;
        let club = &mailroom.club;
        match self {
            Self::Announce { text, file, subject } => {
                let text = file.map_or(Ok(text.join(" ")), |file| {
                    read_input(&file).map(|bytes| text::decode(&bytes))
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
                let announce =
                    || mailroom.manage(SecretaryAction::Announce { subject, words: text });
                let count = club.store.write(|| club.store.noting_letters(announce))?.1.len();
                context.done(format!("The letter is queued for {count} members."))
            }
            Self::Ratings { game } => {
                let game = club.tx().rules(&game, &[])?;
                let list = ratings::list(&club.store, game.name())?;
                let rows = (1..).zip(&list).map(|(place, row): (u32, _)| {
                    let on_time = row
                        .percent_on_time
                        .map(|percent| format!("{percent}%"))
                        .unwrap_or_default();
                    [
                        place.to_string(),
                        row.name.clone(),
                        format!("{:.0}", row.rating),
                        row.games.to_string(),
                        on_time,
                    ]
                });
                context.show(&list, || match list.is_empty() {
                    true => format!("No rated game of {} has been finished yet.", game.title()),
                    false => columns(["No.", "Name", "Rating", "Games", "On time"], rows),
                })
            }
        }
    }
}
