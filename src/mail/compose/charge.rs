//! How each notice's letter counts against the sending allowance.

use crate::club::{Alert, Notice, Recipient};
use crate::game::{Event, Source};
use crate::ids::PlayerId;
use crate::store::{Charge, Purpose};

/// `sender` is the member whose mail gave rise to the notice, if one did. He is charged for all
/// that his mail brings about but for a move, which is what the allowance is for.
pub fn of(to: &Recipient, notice: &Notice, sender: Option<PlayerId>) -> Charge {
    use Notice::*;
    let charged = |purpose| Charge { purpose, member: sender };
    let free = |purpose| Charge { purpose, member: None };
    match notice {
        Board { events, is_turn_letter, receipt, .. } => {
            let moved_by = |source| {
                events
                    .iter()
                    .any(|event| matches!(event, Event::Moved(ply) if ply.record.source == source))
            };
            let is_only_a_receipt = moved_by(Source::Mail) && receipt.notes.is_empty();
            let purpose = match () {
                () if *is_turn_letter => Purpose::Turn,
                () if to.is_answered && !is_only_a_receipt => Purpose::Answer,
                () => Purpose::News,
            };
            match () {
                // The computer answers at once, so there is no limit to how fast such a game spends letters.
                () if moved_by(Source::Computer) => {
                    Charge { purpose, member: to.player.as_ref().map(|player| player.id) }
                }
                () if moved_by(Source::Mail) => free(purpose),
                () => charged(purpose),
            }
        }
        Confirm(confirmation)
            if confirmation.commands.iter().any(|parsed| parsed.command.is_move()) =>
        {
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
        Alert(self::Alert::Bounced { .. } | self::Alert::LetterFailed { .. }) => {
            free(Purpose::Complaint)
        }
        Probe => free(Purpose::Probe),
        Alert(_) | Messages(_) | Case(_) | ForArbiter(_) | FromArbiter { .. } => {
            free(Purpose::Official)
        }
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
