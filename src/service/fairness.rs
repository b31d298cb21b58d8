//! Nobody loses on time because of the server: when a deadline may be judged, and what is given back.

use anyhow::Result;

use super::errand::Wanted;
use super::{Desk, LoadedGame};
use crate::chess::rules::Seat;
use crate::game::{
    ClockPause, DAY, Event, HOUR, Lapse, OnTimeout, PauseReason, PlayerId, Seconds, Time, later,
};
use crate::store::{AbsenceKind, CaseKind, Checkpoint};

const UNREAD: &str = "the mailbox was not read";
const UNSENT: &str = "letters could not be sent";

impl Desk<'_> {
    /// The time up to which we know of every mail, and the players could hear from us.
    pub(super) fn horizon(&self) -> Result<Option<Time>> {
        if self.store.mark(Checkpoint::Recovering)?.is_some() {
            return Ok(None);
        }
        let unhandled = self.store.pending_mail(1)?.first().map(|&(_, arrived)| arrived);
        let limits = [self.store.mark(Checkpoint::SendingDown)?, unhandled, Some(self.now)];
        Ok(self
            .store
            .mark(Checkpoint::Read)?
            .map(|read| limits.into_iter().flatten().fold(read, Time::min)))
    }

    pub(super) fn is_outage(&self, from: Time, until: Time) -> bool {
        (until - from).num_seconds() > i64::from(self.club.config.outage_hours) * HOUR
    }

    /// Since when the mailbox has gone unread, if that is long enough to be an outage.
    pub(super) fn unread_since(&self, until: Time) -> Result<Option<Time>> {
        let last = self.store.mark(Checkpoint::Read)?.or(self.store.mark(Checkpoint::Founded)?);
        Ok(last.filter(|&last| self.is_outage(last, until)))
    }

    /// Gives back an outage that has just ended. This comes before any of its mail is handled, or that would be charged.
    pub(super) fn note_mail_flowing(&self) -> Result<()> {
        self.give_back_unread(self.now, HOUR)
    }

    /// All mail that had arrived by `up_to` was in the inbox at `known`.
    pub(super) fn note_reading(&self, up_to: Time, known: Time) -> Result<()> {
        self.give_back_unread(known, 60)?;
        self.store.set_mark(
            Checkpoint::Read,
            self.store.mark(Checkpoint::Read)?.map_or(up_to, |last| last.max(up_to)),
        )
    }

    /// While readings keep failing part-way, `least` keeps the log from filling with slivers.
    fn give_back_unread(&self, until: Time, least: Seconds) -> Result<()> {
        let Some(since) = self.unread_since(until)? else { return Ok(()) };
        let earlier = self.store.absences(AbsenceKind::Outage, None, since)?;
        let from = earlier
            .iter()
            .filter(|outage| outage.reason == UNREAD)
            .map(|outage| outage.until)
            .fold(since, Time::max);
        if until > later(from, least) { self.give_back(from, until, UNREAD) } else { Ok(()) }
    }

    pub(super) fn note_sending_works(&self) -> Result<()> {
        let Some(since) = self.store.mark(Checkpoint::SendingDown)? else { return Ok(()) };
        self.store.clear_mark(Checkpoint::SendingDown)?;
        if self.is_outage(since, self.now) {
            self.give_back(since, self.now, UNSENT)
        } else {
            Ok(())
        }
    }

    pub(super) fn give_back(&self, from: Time, until: Time, reason: &str) -> Result<()> {
        tracing::info!(
            "{reason} from {from} to {until}; that time is given back to every running clock"
        );
        self.store.add_absence(AbsenceKind::Outage, None, from, until, reason)?;
        for game in self.store.live_games()? {
            // One broken game must not keep the rest from their time; `check` and the next mail report it.
            let Ok(mut open) = self.open(game) else { continue };
            if open.state().next_lapse().is_some() || open.state().is_paused() {
                open.sitting.record(Event::Excused(ClockPause {
                    seat: None,
                    from,
                    until,
                    why: PauseReason::Outage,
                }));
                self.store.save_game(game, &open.sitting)?;
            }
        }
        Ok(())
    }

    /// Lets every deadline before `horizon` take effect.
    pub(super) fn judge(&self, open: &mut LoadedGame, horizon: Time) -> Result<()> {
        while let Some((lapse, at)) = open.state().next_lapse().filter(|&(_, at)| at < horizon) {
            if let Lapse::Timeout(seat) = lapse
                && let Some(player) = open.state().player(seat)
            {
                if self.must_wait_for(open, player, at, horizon)? {
                    break;
                }
                if let Some(doubt) = self.doubt_about(open, player)? {
                    let reason = format!(
                        "{} ran out of time, but {doubt}.",
                        self.store.player(player)?.name
                    );
                    return self.open_case(open, CaseKind::Timeout, Some(player), &reason, &[]);
                }
            }
            open.sitting.lapse(lapse);
        }
        Ok(())
    }

    /// A move that arrived too late is treated alike whether or not the time-out had been noticed by then.
    /// Only a forfeit is final, though: under any other rule, a player who is back keeps his seat.
    pub(super) fn forfeit_if_late(
        &self,
        open: &mut LoadedGame,
        seat: Seat,
        arrived: Time,
    ) -> Result<()> {
        let control = open.state().setup.control;
        if control.on_timeout == OnTimeout::Forfeit
            && let Some(horizon) = self.horizon()?.map(|horizon| horizon.min(arrived))
            && open.state().time_left(seat, horizon).is_some_and(|left| left < -control.grace)
        {
            self.judge(open, horizon)?;
        }
        Ok(())
    }

    /// His letter is still in the queue; or he wrote in time, and has a day to confirm it.
    fn must_wait_for(
        &self,
        open: &LoadedGame,
        player: PlayerId,
        deadline: Time,
        horizon: Time,
    ) -> Result<bool> {
        let letters = self.store.turn_letters(open.id, player, open.state().turn.serial)?;
        let is_unsent = letters.first().is_some_and(|first| first.status == "waiting");
        let requests =
            self.store.open_requests_to::<Wanted>(&self.store.player(player)?.address)?;
        let may_confirm = |request: &crate::store::Request<Wanted>| {
            (request.game == Some(open.id) || request.wanted.is_leave())
                && request.arrived <= deadline
                && horizon < later(request.asked, DAY)
        };
        Ok(is_unsent || requests.iter().any(may_confirm))
    }

    /// Why the time-out may not be his fault.
    fn doubt_about(&self, open: &LoadedGame, player: PlayerId) -> Result<Option<&'static str>> {
        let turn = &open.state().turn;
        let letters = self.store.turn_letters(open.id, player, turn.serial)?;
        let has_bounced = |address: &crate::store::Address| {
            address.is_main && address.bounced_at.is_some_and(|at| at >= turn.began)
        };
        Ok(
            if letters.iter().any(|letter| !matches!(letter.status.as_str(), "sent" | "waiting"))
                || self.store.addresses(player)?.iter().any(has_bounced)
            {
                Some("a letter to him failed or bounced")
            } else if !self.store.parked_mail_of(player, turn.began)?.is_empty() {
                Some("a mail of his is parked")
            } else if self.store.has_suspect_mail(open.id, player, turn.began)? {
                Some("a mail that we took for automatic held his ticket and a legal move")
            } else {
                None
            },
        )
    }
}
