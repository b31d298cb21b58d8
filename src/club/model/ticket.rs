//! Tickets: the signed word in each letter that says who may answer it, and about what.
//!
//! The bytes are a kind, the holder's uid, the scope and 80 bits of HMAC-SHA-256, in base 32 after `fp`. Letters
//! stay in people's mailboxes for years, so this layout can gain kinds but never change.

use aws_lc_rs::constant_time;
use data_encoding::BASE32_NOPAD;

use crate::club::ClubSecret;
use crate::game::BoardVersion;
use crate::ids::RequestId;

const PREFIX: &str = "fp";
const SIGNATURE_BYTES: usize = 10;
/// The kind of a game's ticket. The rest of that byte is [`GameState::offers`](crate::game::GameState::offers).
const GAME: u8 = 0x80;
/// The holder of a ticket that goes to someone who is not a member.
pub const NOBODY: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// The holder's own affairs, and no game.
    Club,
    Game {
        uid: u32,
        stamp: BoardVersion,
        offers: u8,
    },
    Request(RequestId),
    /// Our own test of the mail, sent at this Unix time.
    Probe(i64),
    /// An arbiter's, who need not be a member.
    Case(CaseKey),
    /// For the answer to an arbiter's question about the game with this uid.
    Question(u32),
    /// As [`Self::Club`], but the reply is for the secretary.
    Announcement,
    /// As [`Self::Club`], about entering the season with this uid. `asker` is the uid of a would-be partner, or [`NOBODY`].
    Entry {
        season: u32,
        asker: u32,
    },
    /// The operator's, with a mark of his address, so that it ends when another takes over.
    Secretary([u8; 3]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ticket {
    pub holder: u32,
    pub scope: Scope,
}

impl Ticket {
    fn to_bytes(self) -> Vec<u8> {
        let (kind, scope) = match self.scope {
            Scope::Club => (1, Vec::new()),
            Scope::Game { uid, stamp: BoardVersion { ply, era, position }, offers } => {
                let (uid, ply, era) = (uid.to_be_bytes(), ply.to_be_bytes(), era.to_be_bytes());
                (GAME | offers, [&uid[..], &ply, &era, &position].concat())
            }
            Scope::Request(id) => (3, id.0.to_be_bytes().to_vec()),
            Scope::Probe(time) => (4, time.to_be_bytes().to_vec()),
            Scope::Case(CaseKey { game, place, arbiter, answer }) => {
                (5, [&game.to_be_bytes()[..], &[place], &arbiter, &answer].concat())
            }
            Scope::Announcement => (7, Vec::new()),
            Scope::Entry { season, asker } => (8, [season, asker].map(u32::to_be_bytes).concat()),
            Scope::Secretary(mark) => (9, mark.to_vec()),
            Scope::Question(game) => (6, game.to_be_bytes().to_vec()),
        };
        [&[kind][..], &self.holder.to_be_bytes(), &scope].concat()
    }

    /// What the text claims, and its signature.
    fn split(text: &str) -> Option<(Self, [u8; SIGNATURE_BYTES])> {
        let bytes = BASE32_NOPAD
            .decode(text.to_lowercase().strip_prefix(PREFIX)?.to_uppercase().as_bytes())
            .ok()?;
        let (claim, signature) = bytes.split_last_chunk()?;
        let (&[kind, a, b, c, d], scope) = claim.split_first_chunk()?;
        let scope = match (kind, scope) {
            (1, []) => Scope::Club,
            (GAME.., &[a, b, c, d, p, q, e, f, x, y, z]) => Scope::Game {
                offers: kind & !GAME,
                uid: u32::from_be_bytes([a, b, c, d]),
                stamp: BoardVersion {
                    ply: u16::from_be_bytes([p, q]),
                    era: u16::from_be_bytes([e, f]),
                    position: [x, y, z],
                },
            },
            (3, id) => Scope::Request(RequestId(i64::from_be_bytes(id.try_into().ok()?))),
            (4, time) => Scope::Probe(i64::from_be_bytes(time.try_into().ok()?)),
            (5, &[a, b, c, d, place, e, f, g, x, y, z]) => Scope::Case(CaseKey {
                game: u32::from_be_bytes([a, b, c, d]),
                place,
                arbiter: [e, f, g],
                answer: [x, y, z],
            }),
            (7, []) => Scope::Announcement,
            (8, &[a, b, c, d, e, f, g, h]) => Scope::Entry {
                season: u32::from_be_bytes([a, b, c, d]),
                asker: u32::from_be_bytes([e, f, g, h]),
            },
            (9, &[a, b, c]) => Scope::Secretary([a, b, c]),
            (6, game) => Scope::Question(u32::from_be_bytes(game.try_into().ok()?)),
            _ => return None,
        };
        Some((Self { holder: u32::from_be_bytes([a, b, c, d]), scope }, *signature))
    }

    /// The ticket that the text starts with, even if more has been typed straight after it.
    pub fn at_start(text: &str) -> Option<&str> {
        let mut starts =
            (PREFIX.len()..=text.len().min(62)).filter_map(|length| text.get(..length));
        starts.find(|start| Self::claimed(start).is_some())
    }

    /// What the text claims. It is not to be believed until [`ClubSecret::has_signed`] it.
    pub fn claimed(text: &str) -> Option<Self> {
        Self::split(text).map(|(ticket, _)| ticket)
    }
}

impl ClubSecret {
    fn signature(&self, ticket: Ticket, epoch: u32) -> [u8; SIGNATURE_BYTES] {
        self.hash(&[b"ticket", &epoch.to_be_bytes(), &ticket.to_bytes()])
    }

    pub fn sign(&self, ticket: Ticket, epoch: u32) -> String {
        let bytes = [ticket.to_bytes().as_slice(), &self.signature(ticket, epoch)].concat();
        format!("{PREFIX}{}", BASE32_NOPAD.encode(&bytes).to_lowercase())
    }

    pub fn has_signed(&self, text: &str, epoch: u32) -> bool {
        Ticket::split(text).is_some_and(|(ticket, signature)| {
            constant_time::verify_slices_are_equal(&signature, &self.signature(ticket, epoch))
                .is_ok()
        })
    }
}

/// What an arbiter's ticket names.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct CaseKey {
    /// The game's uid.
    pub game: u32,
    /// The case's place among the game's, from 0.
    pub place: u8,
    pub arbiter: [u8; 3],
    /// Tells our answers apart, so that a yes is to what its own letter showed.
    pub answer: [u8; 3],
}

#[cfg(test)]
mod tests {
    use super::*;

    const TURN: Ticket = Ticket {
        holder: 7,
        scope: Scope::Game {
            offers: 5,
            uid: 99,
            stamp: BoardVersion { ply: 12, era: 1, position: [1, 2, 3] },
        },
    };

    #[test]
    fn every_kind_of_ticket_reads_back_in_any_case() {
        let secret = ClubSecret::new(b"secret");
        let case =
            Scope::Case(CaseKey { game: 9, place: 1, arbiter: [1, 2, 3], answer: [4, 5, 6] });
        let (request, probe) = (Scope::Request(RequestId(-5)), Scope::Probe(1_800_000_000));
        let entry = Scope::Entry { season: 4, asker: 5 };
        for scope in [
            Scope::Club,
            TURN.scope,
            request,
            probe,
            case,
            entry,
            Scope::Question(9),
            Scope::Secretary([1, 2, 3]),
        ] {
            let text = secret.sign(Ticket { holder: 7, scope }, 3).to_uppercase();
            assert_eq!(Ticket::claimed(&text), Some(Ticket { holder: 7, scope }));
            assert!(secret.has_signed(&text, 3));
        }
    }

    #[test]
    fn a_ticket_fails_with_any_character_changed_another_epoch_or_another_secret() {
        let secret = ClubSecret::new(b"secret");
        let text = secret.sign(TURN, 0);
        for index in 0..text.len() {
            let other = if &text[index..=index] == "a" { "q" } else { "a" };
            assert!(
                !secret.has_signed(&format!("{}{other}{}", &text[..index], &text[index + 1..]), 0),
                "at {index}"
            );
        }
        assert!(!secret.has_signed(&text, 1) && !ClubSecret::new(b"other").has_signed(&text, 0));
    }

    #[test]
    fn the_layout_of_a_ticket_never_changes() {
        assert_eq!(
            ClubSecret::new(b"secret").sign(TURN, 0),
            "fpquaaaaahaaaaayyabqaacaicapmsdjxyluw7zqs6xm"
        );
    }
}
