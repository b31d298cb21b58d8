//! The rule of evidence: silence counts against a player only when it is proven to be his own.

pub mod machine_clock;
pub mod mail_clock;
pub mod outages;
pub mod round_trip;
pub mod timeouts;
pub mod unknown_boards;

use crate::store::Grounds;
use crate::time::Time;

/// What is known of the server. Each is the time up to which it is proven; None proves nothing.
#[derive(Clone, Copy, Debug)]
pub struct ServerRecord {
    /// The machine's clock has held steady.
    pub clock_steady: Option<Time>,
    /// Every mail that reached the mailbox has been handled.
    pub mail_handled: Option<Time>,
    /// The mail server has taken our letters.
    pub sending_worked: Time,
    /// Mail has made the round trip.
    pub heard: Time,
    /// We no longer wait for proof of that.
    pub given_up: Option<Time>,
}

/// What is known of one player whose time has run out.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerRecord {
    /// A letter that he needs for this turn has not gone.
    pub awaits_a_letter: bool,
    /// He wrote in time, and has until then to confirm it.
    pub may_confirm_until: Option<Time>,
    /// Something was lost between us and him, and waiting will not bring it back.
    pub doubt: Option<Grounds>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgment {
    Proven,
    Wait,
    ForTheArbiter(Grounds),
}

impl ServerRecord {
    /// No deadline from this time on can be judged yet.
    pub fn horizon(&self) -> Option<Time> {
        let heard = self.given_up.map_or(self.heard, |until| until.max(self.heard));
        Some(self.clock_steady?.min(self.mail_handled?).min(self.sending_worked).min(heard))
    }
}

/// Whether time that ran out at `due` may be held against the player.
pub fn judge(due: Time, server: &ServerRecord, player: &PlayerRecord) -> Judgment {
    let his_last_chance = player.may_confirm_until.map_or(due, |until| until.max(due));
    let has_passed = server.horizon().is_some_and(|horizon| horizon > due)
        && server.mail_handled > Some(his_last_chance);
    match player.doubt {
        _ if !has_passed || player.awaits_a_letter => Judgment::Wait,
        Some(doubt) => Judgment::ForTheArbiter(doubt),
        None if server.heard <= due => Judgment::ForTheArbiter(Grounds::Unheard),
        None => Judgment::Proven,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::later;

    #[test]
    fn a_forfeit_needs_every_piece_of_evidence() {
        let (due, silent) = (Time::UNIX_EPOCH, PlayerRecord::default());
        let now = later(due, 1);
        let sound = ServerRecord {
            clock_steady: Some(now),
            mail_handled: Some(now),
            sending_worked: now,
            heard: now,
            given_up: None,
        };
        assert_eq!(judge(due, &sound, &silent), Judgment::Proven);
        for server in [
            ServerRecord { clock_steady: None, ..sound },
            ServerRecord { mail_handled: None, ..sound },
            ServerRecord { mail_handled: Some(due), ..sound },
            ServerRecord { sending_worked: due, ..sound },
            ServerRecord { heard: due, ..sound },
        ] {
            assert_eq!(judge(due, &server, &silent), Judgment::Wait, "{server:?}");
        }
        let doubt = Grounds::LetterFailed;
        for (player, judgment) in [
            (PlayerRecord { awaits_a_letter: true, ..silent }, Judgment::Wait),
            (PlayerRecord { may_confirm_until: Some(now), ..silent }, Judgment::Wait),
            (PlayerRecord { may_confirm_until: Some(due), ..silent }, Judgment::Proven),
            (PlayerRecord { doubt: Some(doubt), ..silent }, Judgment::ForTheArbiter(doubt)),
        ] {
            assert_eq!(judge(due, &sound, &player), judgment, "{player:?}");
        }
    }
}
