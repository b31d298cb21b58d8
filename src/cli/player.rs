//! `fourpost player`

use anyhow::{Context as _, Result};
use clap::{Args, Subcommand};
use itertools::Itertools;
use serde_json::json;

use super::context::Context;
use super::player_import::ListArguments;
use super::terminal::{columns_or, confirm};
use crate::club::secretary::{self, departures};
use crate::club::{Decision, PendingRequest, Retirement, Transaction, members};
use crate::config::Config;
use crate::game::SeatFate;
use crate::language::english;
use crate::letters::personal_data;
use crate::server::Mailroom;
use crate::store::{Membership, variant_name};
use crate::text::one_line;
use crate::wording::seasons::{seats_given_up, withdrawal};
use crate::wording::{self, in_english};

#[derive(Subcommand)]
pub enum PlayerCommand {
    /// Register a player, confirmed, with no letter
    Add {
        name: String,
        address: String,
        /// Let him use a mailbox that another member has
        #[arg(long)]
        shared: bool,
        /// Give him the letters of his own games and nothing else; adding him again without this makes him a member
        #[arg(long)]
        guest: bool,
        /// His language, such as de, in place of the club's
        #[arg(long, value_name = "CODE")]
        language: Option<String>,
    },
    /// Send an invitation, which makes a member when it is answered
    Invite {
        name: String,
        address: String,
        /// The language of the invitation and of the new member, such as de, in place of the club's
        #[arg(long, value_name = "CODE")]
        language: Option<String>,
    },
    /// Add everyone in a spreadsheet, an address book or a text file, or nobody
    Import(ListArguments),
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
        /// Let him use a mailbox that another member has
        #[arg(long, conflicts_with = "remove")]
        shared: bool,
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
    /// For someone who has died or must stop: no more letters, and no mark on his record
    Retire {
        name: String,
        /// Send him not even a last letter
        #[arg(long)]
        quiet: bool,
        #[command(flatten)]
        seats: SeatFlags,
        /// Say what would become of his games, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Change one of a player's settings, as his own `set` would
    Set { name: String, key: String, value: String },
    /// Join two records of one person; the second keeps its name, settings and main address
    Merge {
        from: String,
        into: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
    /// Erase a player, or someone who was only invited, as his own `forget me` would, with no letter
    Forget {
        name: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
    /// Print a player's data as JSON, as his own `my data` would
    Export { name: String },
}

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

fn retired(name: &str, report: &Retirement, gets_a_letter: bool, config: &Config) -> String {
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

/// Does `work`, and says how many boards it has sent.
fn boards_sent(
    mailroom: &Mailroom,
    work: impl FnOnce(&Transaction) -> Decision<()>,
) -> Result<String> {
    let store = &mailroom.club.store;
    let ((), letters) = store.write(|| store.noting_letters(|| mailroom.decide(work)))?;
    Ok(match letters.len() {
        0 => String::new(),
        1 => " The board of 1 game is queued, with a new ticket.".into(),
        count => format!(" The boards of {count} games are queued, with new tickets."),
    })
}

impl PlayerCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let mailroom = context.mailroom()?;
        let (club, store) = (&mailroom.club, &mailroom.club.store);
        let named =
            |name: &str| members::named(store, name).map_err(|it| in_english(it, &club.zone));
        let done = match self {
            Self::Export { name } => {
                let data = store.snapshot(|| personal_data(&club.tx(), &named(&name)?))?;
                return context.show(&data, || format!("{data:#}"));
            }
            Self::Set { name, key, value } => {
                let name = named(&name)?.name;
                mailroom.decide(|tx| secretary::set(tx, &name, &key, &value))?;
                format!("{name} now has {key} set to {value}.")
            }
            Self::Retire { name, quiet, seats, dry_run } => {
                let player = named(&name)?;
                let retire = |tx: &Transaction| departures::retire(tx, &name, seats.fate(), quiet);
                let report = mailroom.decide_unless(dry_run, retire)?;
                let text =
                    retired(&player.name, &report, player.is_member() && !quiet, &club.config);
                let notice = "This was a dry run: nothing was changed. Here is what would happen.";
                if dry_run { format!("{notice}\n\n{text}") } else { text }
            }
            Self::Merge { from, into, yes } => {
                let (from, into) = (named(&from)?.name, named(&into)?.name);
                if !yes {
                    confirm(&format!(
                        "Make {from} and {into} one member, {into}? It cannot be undone."
                    ))?;
                }
                let boards = boards_sent(&mailroom, |tx| departures::merge(tx, &from, &into))?;
                let address = named(&into)?.address;
                format!(
                    "{into} now has the games, seasons and addresses of {from}, and the ratings \
                     are worked out again. Letters go to {address}.{boards}"
                )
            }
            Self::Forget { name, yes } => {
                let name = match departures::invitations(&club.tx(), &name)?.is_empty() {
                    true => named(&name)?.name,
                    false => name,
                };
                if !yes {
                    confirm(&format!("Erase {name}, and give up any seats? It cannot be undone."))?;
                }
                let erasure = mailroom.decide(|tx| departures::forget(tx, &name))?;
                store.flush_erased()?;
                let notes = wording::erased(english(), &erasure);
                notes.iter().map(|note| one_line(note)).join("\n")
            }
            Self::List => return list(context, &club.tx()),
            Self::Import(arguments) => return arguments.run(context, &mailroom),
            Self::Add { name, address, shared, guest, language } => {
                let language = language.map(|typed| club.tx().languages.chosen(&typed)).transpose();
                let language = language.map_err(|refusal| in_english(refusal, &club.zone))?;
                let is_taken =
                    store.player_at(&address)?.is_some() && store.player_named(&name)?.is_none();
                let add = if shared { secretary::add_sharing } else { secretary::add_player };
                let added = mailroom.decide(|tx| {
                    add(tx, &name, &address)?;
                    if guest { secretary::make_guest(tx, &name) } else { Ok(()) }
                });
                let hint =
                    if is_taken && !shared { " To share that mailbox, add --shared." } else { "" };
                added.map_err(|error| anyhow::anyhow!("{error:#}{hint}"))?;
                let player =
                    store.player_named(&one_line(&name))?.context("the player was not added")?;
                if let Some(value) = language {
                    mailroom.decide(|tx| secretary::set(tx, &player.name, "language", &value))?;
                }
                let still = match player.membership {
                    Membership::Suspended => " The suspension from before still holds.",
                    _ => "",
                };
                let role = if guest { " as a guest" } else { "" };
                let games = match store.all_games_of(player.id)?.len() {
                    0 => String::new(),
                    count => format!(" Old games under this name: {count}."),
                };
                format!("Added {} <{}>{role}.{still}{games}", player.name, player.address)
            }
            Self::Invite { name, address, language } => {
                mailroom.decide(|tx| secretary::invite(tx, &name, &address, language))?;
                format!("An invitation to {address} is queued.")
            }
            Self::Rename { name, new_name } => {
                mailroom.decide(|tx| secretary::rename(tx, &name, &new_name))?;
                format!("{name} is now {new_name}.")
            }
            Self::Address { name, address, remove: true, .. } => {
                mailroom.decide(|tx| secretary::remove_address(tx, &name, &address))?;
                format!("Removed {address}.")
            }
            Self::Address { name, address, keep, shared, .. } => {
                let mut dropped = Vec::new();
                let boards = boards_sent(&mailroom, |tx| {
                    secretary::move_address(tx, &name, &address, keep, shared)
                        .map(|it| dropped = it)
                })?;
                let lost = |it| format!("\nThis letter was waiting, and will not be sent: {it}");
                let dropped = String::from_iter(dropped.iter().map(lost));
                format!("Letters to {name} now go to {address}.{boards}{dropped}")
            }
            Self::Revoke { name } => {
                let boards = boards_sent(&mailroom, |tx| secretary::revoke(tx, &name))?;
                format!("All of {name}'s tickets, requests and offers are ended.{boards}")
            }
            Self::Suspend { name, lift } => {
                mailroom.decide(|tx| secretary::suspend(tx, &name, !lift))?;
                let advice = "Clocks run on, so pause or substitute in any games with \
                              `fourpost arbiter`. For someone who has died or must stop, use \
                              `fourpost player retire`.";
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
        let addresses = tx.store.addresses(player.id)?;
        let games = tx.store.games_of(player.id, true)?;
        let mut shown = addresses.iter().map(|it| match it.bounced_at {
            Some(_) => format!("{} (bounced)", it.address),
            None => it.address.clone(),
        });
        let on_time = player.turns_timed.saturating_sub(player.turns_late);
        let status = variant_name(player.membership);
        rows.push([
            player.name.clone(),
            shown.join(", "),
            status.clone() + if player.is_guest { ", guest" } else { "" },
            games.len().to_string(),
            format!("{on_time} of {}", player.turns_timed),
        ]);
        values.push(json!({
            "guest": player.is_guest,
            "name": player.name, "address": player.address, "addresses": addresses, "status": status, "games": games,
            "turns_timed": player.turns_timed, "turns_late": player.turns_late, "settings": player.settings,
        }));
    }
    let none = "There are no players; `fourpost player add NAME ADDRESS` adds one.";
    let heading = ["Name", "Addresses", "Status", "Games", "Moves on time"];
    let mut lines = vec![columns_or(none, heading, rows)];
    let requests: Vec<PendingRequest> = tx.store.requests_of_strangers()?;
    for request in requests.iter().filter(|it| it.is_open && !it.has_expired(tx.now)) {
        let (Some(name), address) = (request.invited(), &request.address) else { continue };
        let line = format!("{name} <{address}> is invited, and has not answered yet.");
        if tx.store.player_at(address)?.is_none() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    context.show(&values, || lines.join("\n"))
}
