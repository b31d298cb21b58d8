//! `fourpost player`, and the commands about all members.

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use clap::Subcommand;
use serde_json::json;

use super::context::{Context, columns, read_input};
use crate::mail::parse;
use crate::service::Desk;
use crate::store::variant_name;
use crate::text;

#[derive(Subcommand)]
pub enum Command {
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
    /// End all of a player's tickets, and send him new ones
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

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let club = context.club()?;
        match self {
            Self::List => list(context, &club.desk()),
            Self::Import { file } => {
                let members = parse::members(&read_input(&file)?)
                    .with_context(|| file.display().to_string())?;
                let added = club
                    .write(|desk| desk.import_players(&members))
                    .with_context(|| file.display().to_string())?;
                context.done(format!("Added: {added}. Members already: {}.", members.len() - added))
            }
            change => context.done(club.write(|desk| change.change(desk))?),
        }
    }

    fn change(self, desk: &Desk) -> Result<String> {
        Ok(match self {
            Self::Add { name, address } => {
                let player = desk.add_player(&name, &address)?;
                format!("Added {} <{}>.", player.name, player.address)
            }
            Self::Invite { name, address } => desk
                .invite(&name, &address)
                .map(|()| format!("An invitation to {address} is queued."))?,
            Self::Rename { name, new_name } => desk
                .rename(desk.player_named(&name)?, &new_name)
                .map(|()| format!("{name} is now {new_name}."))?,
            Self::Address { name, address, remove: true, .. } => desk
                .drop_address(&desk.player_named(&name)?, &address)
                .map(|()| format!("Removed {address}."))?,
            Self::Address { name, address, keep, .. } => {
                let boards = desk.move_address(&desk.player_named(&name)?, &address, keep)?;
                format!("Letters to {name} now go to {address}.{}", boards_sent(boards))
            }
            Self::Revoke { name } => format!(
                "All of {name}'s tickets are ended.{}",
                boards_sent(desk.revoke(desk.player_named(&name)?)?)
            ),
            Self::Suspend { name, lift } => {
                desk.suspend(desk.player_named(&name)?, !lift)?;
                let advice =
                    "Clocks run on, so pause or substitute in any games with `fourpost arbiter`.";
                if lift {
                    format!("{name} can play again.")
                } else {
                    format!("{name} is suspended. {advice}")
                }
            }
            Self::List | Self::Import { .. } => String::new(),
        })
    }
}

fn list(context: &Context, desk: &Desk) -> Result<()> {
    let (mut values, mut rows) = (Vec::new(), Vec::new());
    for player in desk.store.players()? {
        let (addresses, games) =
            (desk.store.addresses(player.id)?, desk.store.games_of(player.id, true)?);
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
        let status = variant_name(player.standing);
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
        let club = context.club()?;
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
                let count = club.write(|desk| {
                    desk.announce_to_members(&subject, "The secretary writes:", &text)
                })?;
                context.done(format!("The letter is queued for {count} members."))
            }
            Self::Ratings { game } => {
                let game = club.rules(&game, &[])?;
                let list = club.desk().rating_list(game.name())?;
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
