//! A game's refusals, each as a sentence or two for a player or an arbiter.

use super::chess::misread_of;
use super::typed;
use crate::game::{ConditionRefusal, GameRefusal, IllegalMove, MetaRefusal, RulingRefusal};
use crate::language::{Language, Worded, escaped, say};
use crate::text::capitalised;

impl Worded for GameRefusal {
    fn words(&self, lang: &Language) -> String {
        use GameRefusal::*;
        match self {
            Misread(misread) => misread.words(lang),
            Illegal(illegal) => illegal.words(lang),
            Condition(refusal) => refusal.words(lang),
            Meta(refusal) => refusal.words(lang),
            Ruling(refusal) => refusal.words(lang),
            Start(error) => {
                let sentence = capitalised(&error.words(lang));
                if sentence.ends_with(['.', '?']) { sentence } else { sentence + "." }
            }
            Over => say!(lang, "game-over"),
            NotBegun => say!(lang, "game-not-begun"),
            AlreadyBegun => say!(lang, "game-already-begun"),
            OutOfTurn(seat) => say!(lang, "out-of-turn", seat = lang.seat(seat)),
            HasLeft => say!(lang, "men-have-left"),
            NothingAsked => say!(lang, "nothing-asked"),
            TwoQuestions => say!(lang, "two-offers"),
            AlreadyAgreed => say!(lang, "already-agreed"),
            AlreadyResigned => say!(lang, "already-resigned"),
            NoDrawOffered => say!(lang, "no-draw-offered"),
            NoClaim { has_usual_laws: true } => say!(lang, "no-claim"),
            NoClaim { .. } => say!(lang, "no-claim-see-rules"),
            NoMoveToUndo => say!(lang, "no-move-to-undo"),
            NotLastMove(played) => say!(lang, "not-last-move", played = lang.played(played)),
            OtherUndo(played) => say!(lang, "other-undo", played = lang.played(played)),
            TalkBanned => say!(lang, "talk-banned"),
            NoPrivateTalk => say!(lang, "no-private-talk"),
            NoSuchSeat { name, seats } => {
                let seats = typed::seats(lang, &seats.join(", "));
                say!(lang, "no-such-seat", name = escaped(name), seats)
            }
            NotAnOpponent => say!(lang, "not-an-opponent"),
            GiftToFreeSeat => say!(lang, "gift-to-free-seat"),
            WhichOpponent(seat) => say!(lang, "which-opponent", seat = typed::seats(lang, seat)),
            GiftSize(most) => say!(lang, "gift-size", most),
            NoClock => say!(lang, "no-clock"),
            NoFreeSeat => say!(lang, "no-free-seat"),
            AlreadySeated(name) => say!(lang, "already-seated", name),
            SeatCount { game, seats, given } => {
                say!(lang, "seat-count", game = lang.game(game), seats, given)
            }
            SeatedTwice => say!(lang, "seated-twice"),
            NoPartners(game) => say!(lang, "no-partners", game = lang.game(game)),
        }
    }
}

impl Worded for ConditionRefusal {
    fn words(&self, lang: &Language) -> String {
        use ConditionRefusal::*;
        match self {
            TooMany(most) => say!(lang, "if-too-many", most),
            TooLong(most) => say!(lang, "if-too-long", most),
            OldBoard => say!(lang, "if-old-board"),
            MoveFirst => say!(lang, "if-move-first"),
            MoveHeld => say!(lang, "if-move-held"),
            Overtaken { mover, played } => {
                say!(lang, "if-overtaken", mover = lang.seat(mover), played = lang.played(played))
            }
            OverBefore(text) => say!(lang, "if-over-before", text = lang.played(text)),
            MoveLeftOut { mover, text } => {
                say!(lang, "if-move-left-out", mover = lang.seat(mover), text = lang.played(text))
            }
            OwnTurn(text) => say!(lang, "if-own-turn", text = lang.played(text)),
            Illegal(illegal) => illegal.words(lang),
            NotChecked => say!(lang, "if-not-checked"),
            Unreachable => say!(lang, "if-unreachable"),
        }
    }
}

impl Worded for IllegalMove {
    fn words(&self, lang: &Language) -> String {
        let Self { mover, is_own, text, misread } = self;
        let why = if *is_own { misread.words(lang) } else { misread_of(lang, mover, misread) };
        say!(lang, "if-illegal", mover = lang.seat(mover), text = lang.played(text), why)
    }
}

impl Worded for MetaRefusal {
    fn words(&self, lang: &Language) -> String {
        use MetaRefusal::*;
        match self {
            NotNegotiating => say!(lang, "meta-not-negotiating"),
            Paused => say!(lang, "meta-paused"),
            ProposalsAreOpen => say!(lang, "meta-proposals-open"),
            VoteIsOpen => say!(lang, "meta-vote-open"),
            AssignmentIsOpen => say!(lang, "meta-assignment-open"),
            NotAWay(text, error) => {
                say!(lang, "meta-not-a-way", text = escaped(text), why = error.words(lang))
            }
            TooManyWays { most, given } => say!(lang, "meta-too-many-ways", most, given),
            NotPutToVote(text) => say!(lang, "meta-not-put-to-vote", text = escaped(text)),
            NoSuchKind(text) => say!(lang, "meta-no-such-kind", text = escaped(text)),
            AlreadyAssigned(kind) => {
                let (man, kind) = (kind.words(lang), lang.man_key(*kind));
                say!(lang, "meta-already-assigned", man, kind)
            }
            NotListed(text) => say!(lang, "meta-not-listed", text = escaped(text)),
            NothingAssigned => say!(lang, "meta-nothing-assigned"),
        }
    }
}

impl Worded for RulingRefusal {
    fn words(&self, lang: &Language) -> String {
        use RulingRefusal::*;
        match self {
            Over => say!(lang, "rule-over"),
            NotOver => say!(lang, "rule-not-over"),
            EndedOnTheBoard => say!(lang, "rule-ended-on-board"),
            TooManyPlies { asked, standing } => say!(lang, "rule-too-many-plies", asked, standing),
            NoTimeLeft => say!(lang, "rule-no-time-left"),
            AlreadyPaused => say!(lang, "rule-already-paused"),
            NotPaused => say!(lang, "rule-not-paused"),
            AlreadySeated => say!(lang, "rule-already-seated"),
            AlreadyAnnulled => say!(lang, "rule-already-annulled"),
            NotOneSide(seats) => {
                say!(lang, "rule-not-one-side", seats = typed::seats(lang, &seats.join(",")))
            }
            NoSuchRuling(number) => say!(lang, "rule-no-such-ruling", number),
            NothingToReverse(number) => say!(lang, "rule-nothing-to-reverse", number),
            LogUnreadable => say!(lang, "rule-log-unreadable"),
        }
    }
}
