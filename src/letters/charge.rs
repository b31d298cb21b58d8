//! How each notice's letter counts against the sending allowance, and whether a clock waits for it.

use crate::club::{Alert, Notice, Recipient};
use crate::game::{Event, Source};
use crate::ids::PlayerId;
use crate::store::{Charge, Purpose};
use crate::time::Time;

/// `sender` is the member whose mail gave rise to the notice, if one did. He is charged for all
/// that his mail brings about but for a move, which is what the allowance is for.
pub fn of(to: &Recipient, notice: &Notice, sender: Option<PlayerId>) -> Charge {
    use Notice::*;
    let charged = |purpose| Charge { purpose, member: sender };
    let free = |purpose| Charge { purpose, member: None };
    let charged_to_reader =
        |purpose| Charge { purpose, member: to.player.as_ref().map(|it| it.id) };
    match notice {
        Board { events, is_turn_letter, receipt, .. } => {
            let moved_by =
                |source| events.iter().filter_map(Event::ply).any(|it| it.record.source == source);
            let is_only_a_receipt = moved_by(Source::Mail) && receipt.notes.is_empty();
            let purpose = match () {
                () if *is_turn_letter => Purpose::Turn,
                () if to.is_answered && !is_only_a_receipt => Purpose::Answer,
                () => Purpose::News,
            };
            match () {
                // The computer answers at once, so there is no limit to how fast such a game spends letters.
                () if moved_by(Source::Computer) => charged_to_reader(purpose),
                () if moved_by(Source::Mail) => free(purpose),
                () => charged(purpose),
            }
        }
        Confirm(asked) if asked.commands.iter().any(|it| it.command.is_move()) => {
            charged(Purpose::Turn)
        }
        Confirm(_)
        | Answer(_)
        | AboutAnswer { .. }
        | Welcome
        | WhoWrote { .. }
        | PersonalData
        | AddressConfirmed(_)
        | ConfirmAddress { .. }
        | Farewell { .. }
        | MailDropped(_) => charged(Purpose::Answer),
        ConfirmJoining { .. } if !to.is_answered => free(Purpose::Answer),
        ConfirmJoining { .. }
        | HowToJoin { .. }
        | NotConfirmed { .. }
        | Alert(self::Alert::WantsToJoin { .. }) => free(Purpose::Stranger),
        Alert(
            self::Alert::Bounced { .. }
            | self::Alert::LetterFailed { .. }
            | self::Alert::InvitationFailed { .. },
        ) => free(Purpose::Complaint),
        Probe => free(Purpose::Probe),
        Alert(_)
        | Week(_)
        | ToSecretary(_)
        | Messages(_)
        | Case(_)
        | ForArbiter(_)
        | FromArbiter { .. } => free(Purpose::Official),
        Review { .. } => charged_to_reader(Purpose::Answer),
        Watched(_) => charged_to_reader(Purpose::News),
        ForSecretary { .. } => charged(Purpose::Official),
        AboutEntry { .. } => charged(Purpose::News),
        SeatLost { .. }
        | Vacancy { .. }
        | Digest(_)
        | Suspended
        | Reinstated
        | Announcement { .. }
        | Break { .. }
        | BreakCancelled { .. }
        | Withdrawn { .. }
        | Retired
        | ClubMoved
        | EntriesOpen { .. }
        | CupEntry { .. }
        | CupNews(_)
        | SeasonEntry { .. }
        | SeasonTable { .. } => free(Purpose::News),
    }
}

/// Since when the reader has needed this letter, if he cannot do without it. His clock stands still until it has gone.
/// A turn's first letter is not among these, since that turn's time has not started.
pub fn needed_since(to: &Recipient, notice: &Notice, now: Time) -> Option<Time> {
    let player = to.player.as_ref()?;
    match notice {
        Notice::Board { game, events, is_turn_letter, receipt } if game.state.awaits(player.id) => {
            let owed = events.iter().find_map(|event| match *event {
                Event::CalledAgain { since } => Some(since),
                _ => None,
            });
            // Such as the warning that grace has begun, or the news that a pause is over.
            let is_news = *is_turn_letter
                && game.state.turn.since.is_some()
                && !events.contains(&Event::Reminded);
            [receipt.waiting_since, owed, is_news.then_some(now)].into_iter().flatten().min()
        }
        Notice::Answer(receipt) => receipt.waiting_since,
        Notice::Confirm(confirmation) => confirmation.receipt.waiting_since,
        _ => None,
    }
}
