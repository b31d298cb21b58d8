//! The club's refusals, each as a sentence or two for whoever asked.

use itertools::Itertools;

use super::time::{self, date};
use super::typed;
use crate::club::Refusal;
use crate::club::members::settings::SETTING_NAMES;
use crate::language::{Language, Worded, escaped, say};
use crate::text::capitalised;
use crate::time::Zone;

/// `zone` is that of whoever asked.
pub fn refusal(lang: &Language, zone: &Zone, refusal: &Refusal) -> String {
    use Refusal::*;
    // These errors are also quoted within other sentences, so they have no capital or full stop of their own.
    let sentence = |error: &dyn Worded| capitalised(&error.words(lang)) + ".";
    let days = |from, until| time::days(lang, zone, from, until);
    match refusal {
        Game(refusal) => refusal.words(lang),
        Period(error) => error.words(lang),
        Variant(error) => sentence(error),
        TimeControl(error) => sentence(error),
        Level(error) => sentence(error),
        Refusal::Zone(error) => sentence(error),
        Schedule(error) => sentence(error),

        NotAllowed => say!(lang, "not-allowed"),
        Suspended => say!(lang, "you-are-suspended"),
        HasLeftClub => say!(lang, "you-have-left"),

        ReviewInPlay => say!(lang, "review-in-play"),
        NoSeat => say!(lang, "no-seat"),
        NoSeatIn { game, has_free_seat: true } => say!(lang, "no-seat-but-one-free", game = game.0),
        NoSeatIn { game, .. } => say!(lang, "no-seat-in", game = game.0),
        NoGames => say!(lang, "no-games"),
        WhichGame(game) => say!(lang, "which-game", game = game.0),
        OneGameOnly => say!(lang, "one-game-only"),
        SeveralMoves(moves) => {
            say!(lang, "several-moves", moves = lang.quotations(&typed::moves(lang, moves)))
        }
        OldBoard => say!(lang, "old-board"),
        OldQuestion => say!(lang, "old-question"),
        OldOffers => say!(lang, "old-offers"),
        LateMove => say!(lang, "late-move"),
        FollowsUnplayedMove => say!(lang, "follows-unplayed-move"),
        NoConditions => say!(lang, "no-conditions"),
        TooManyWords(most) => say!(lang, "too-many-words", most),
        TooMuchTalk => say!(lang, "too-much-talk"),

        NameTheGame(keyword) => {
            let games = lang.list(typed::games(lang, &lang.library.names()));
            say!(lang, "name-the-game", keyword = lang.typed(keyword), games)
        }
        NoSuchSquare(square) => say!(lang, "asked-no-square", square = escaped(square)),
        EmptySquare(square) => say!(lang, "asked-empty-square", square),
        NoSeasonMatches { seasons, left_out } => {
            let cut = (*left_out > 0).then(|| say!(lang, "list-cut", count = left_out));
            let known = say!(lang, "no-season-matches", seasons = lang.quotations(seasons));
            [known].into_iter().chain(cut).join(" ")
        }

        NeitherNameNorOption(word) => say!(lang, "neither-name-nor-option", word = escaped(word)),
        RematchTooSoon => say!(lang, "rematch-too-soon"),
        TooManyNewGames => say!(lang, "too-many-new-games"),
        NoSuchTable(game) => say!(lang, "no-such-table", game = game.0),
        RivalAsSubstitute(name) => say!(lang, "rival-as-substitute", name),
        RivalsGame => say!(lang, "rivals-game"),
        AlreadyAtTable => say!(lang, "already-at-table"),

        BadName { longest } => say!(lang, "bad-name", longest),
        NameTaken(name) => say!(lang, "name-taken", name = escaped(name)),
        NoSuchPlayer(name) => say!(lang, "no-such-player", name = escaped(name)),
        WhichPlayer(names) => say!(lang, "which-player", names = lang.choices(names)),
        SamePlayer(name) => say!(lang, "same-player", name),
        BothInGame(game) => say!(lang, "both-in-game", game = game.0),
        BothInSeason(season) => say!(lang, "both-in-season", season),
        MergeIntoFormer(name) => say!(lang, "merge-into-former", name),
        DataSentLately => say!(lang, "data-sent-lately"),
        NoReaders(to) => say!(lang, "no-readers", to = escaped(to)),
        WhichReaders(to) => say!(lang, "which-readers", to = escaped(to)),
        NotTakingGames(name) => say!(lang, "not-taking-games", name),
        NotAMember(name) => say!(lang, "not-a-member", name),
        NotAnAddress(text) => say!(lang, "not-an-address", text = escaped(text)),
        ClubsOwnAddress(address) => say!(lang, "clubs-own-address", address),
        AddressTaken(address) => say!(lang, "address-taken", address),
        MainAddress(address) => say!(lang, "main-address", address),
        NotHisAddress { address, name } => say!(lang, "not-members-address", address, name),
        TooManyAddresses => say!(lang, "too-many-addresses"),
        NoSuchSetting(name) => {
            let settings = lang.list(SETTING_NAMES.map(|it| typed::setting(lang, it)));
            say!(lang, "no-such-setting", name = escaped(name), settings)
        }
        BadSetting { name, choices } => {
            let choices = choices.iter().map(|it| typed::setting_value(lang, name, it)).join(", ");
            say!(lang, "bad-setting", name = typed::setting(lang, name), choices)
        }
        NoSecretary => say!(lang, "no-secretary"),
        EmptyNote => say!(lang, "empty-note"),
        &AskedTooOften(most) => say!(lang, "asked-too-often", most),
        RequestExpired => say!(lang, "request-expired"),
        TooMuchForSecretary => say!(lang, "too-much-for-secretary"),

        &LeaveOutOfRange { from, until } => {
            say!(lang, "leave-out-of-range", days = days(from, until))
        }
        LeaveOverlaps(day) => say!(lang, "leave-overlaps", day = date(lang, zone, *day)),
        &LeaveTooLong { from, until, year, wanted, left } => {
            say!(lang, "leave-too-long", days = days(from, until), wanted, year, left)
        }
        NoLeave => say!(lang, "no-leave"),
        NoSuchBreak(id) => say!(lang, "no-such-break", number = id.0),
        BadBreak => say!(lang, "bad-break"),

        NoArbiter => say!(lang, "no-arbiter"),
        CaseAlreadyOpen => say!(lang, "case-already-open"),
        TooLateToDispute => say!(lang, "too-late-to-dispute"),
        TooManyDisputes(most) => say!(lang, "too-many-disputes", most),
        NoRuling => say!(lang, "no-ruling"),
        RulingIsFinal => say!(lang, "ruling-is-final"),
        TooLateToAppeal => say!(lang, "too-late-to-appeal"),
        WhichArbiter => say!(lang, "which-arbiter"),
        ArbiterSitsInGame(name) => say!(lang, "arbiter-sits-in-game", name),
        ArbiterMadeRuling(name) => say!(lang, "arbiter-made-ruling", name),
        UnexpectedPly { game, ply, expected } => {
            say!(lang, "unexpected-ply", game = game.0, ply, expected)
        }
        NoReason => say!(lang, "no-reason"),
        NoCase(game) => say!(lang, "no-case", game = game.0),
        NotAnArbiter { name, arbiters } => {
            say!(lang, "not-an-arbiter", name = escaped(name), arbiters = lang.choices(arbiters))
        }
        WhichCase(cases) => {
            let first = cases.first().map(|case| case.0).unwrap_or_default();
            let cases = lang.list(cases.iter().map(ToString::to_string));
            say!(lang, "which-case", cases, first)
        }
        NotAnOpenCase { game, case } => {
            say!(lang, "not-an-open-case", game = game.0, case = case.0)
        }
        NobodyToWriteTo(seat) => say!(lang, "nobody-to-write-to", seat = escaped(seat)),

        NoLongerArbiter => say!(lang, "no-longer-arbiter"),
        NotFromArbiter { from, own } => say!(lang, "not-from-arbiter", from, own),
        ArbiterFailsDmarc => say!(lang, "arbiter-fails-dmarc"),
        CaseLongClosed => say!(lang, "case-long-closed"),
        AppealDecidedBy(name) => say!(lang, "appeal-decided-by", name),
        UnclearRuling(line) => say!(lang, "unclear-ruling", line = escaped(line)),
        BecauseMissing(line) => say!(lang, "because-missing", line = escaped(line)),
        &TooMuchForOneMail(most) => say!(lang, "too-much-for-one-mail", most),
        NothingProposed => say!(lang, "nothing-proposed"),
        GameHasChanged => say!(lang, "game-has-changed"),
        NotForAPlayer => say!(lang, "not-for-a-player"),
        MailNotInGame(mail) => say!(lang, "mail-not-in-game", mail = mail.0),
        MailIsPrivate(mail) => say!(lang, "mail-is-private", mail = mail.0),
        MailNotKept(mail) => say!(lang, "mail-not-kept", mail = mail.0),
        NothingToAnalyse => say!(lang, "nothing-to-analyse"),

        NoSuchSeason(name) => say!(lang, "no-such-season", name = escaped(name)),
        SeasonClosed(name) => say!(lang, "season-closed", name = escaped(name)),
        SeasonExists(name) => say!(lang, "season-exists", name = escaped(name)),
        BadSeasonName { longest } => say!(lang, "bad-season-name", longest),
        NoFormatSuits(game) => say!(lang, "no-format-suits", game),
        UnsuitableFormat { format, game, seats, suiting } => {
            let formats = lang.choices(suiting.iter().map(ToString::to_string));
            say!(lang, "unsuitable-format", format = format.to_string(), game, seats, formats)
        }
        TieBreakTwice(tie_break) => {
            say!(lang, "tie-break-twice", tie_break = tie_break.to_string())
        }
        NotTwoTeams => say!(lang, "not-two-teams"),
        UnequalTeams(one, other) => say!(lang, "unequal-teams", one, other),
        NoMatchOf(game) => say!(lang, "no-match-of", game = lang.game(game)),
        SectionsInCup => say!(lang, "sections-in-cup"),
        TooManySections(least) => say!(lang, "too-many-sections", least),
        NothingToTakeOver(name) => say!(lang, "nothing-to-take-over", name),
        UnclearOrder(line) => say!(lang, "unclear-order", line),
        NotFromSecretary(from) => say!(lang, "not-from-secretary", from),
        IsGuest(name) => say!(lang, "is-guest", name),
        NotForGuests => say!(lang, "not-for-guests"),
        NotWatching(game) => say!(lang, "not-watching", game = game.0),
        NotInPlay(game) => say!(lang, "not-in-play", game = game.0),
        GameIsPrivate(game) => say!(lang, "game-is-private", game = game.0),
        TooManyWatched(most) => say!(lang, "too-many-watched", most),
        NotebookFull(most) => say!(lang, "notebook-full", most),
        LimitOfZero => say!(lang, "limit-of-zero"),
        TieBreaksInCup => say!(lang, "tie-breaks-in-cup"),
        VoidInCup => say!(lang, "void-in-cup"),
        NothingContested(name) => say!(lang, "nothing-contested", name),
        SeasonStarted(name) => say!(lang, "season-started", name),
        SeasonNotStarted(name) => say!(lang, "season-not-started", name),
        WhichSeason(open) if open.is_empty() => say!(lang, "no-season-takes-entries"),
        WhichSeason(open) => say!(lang, "which-season", seasons = lang.quotations(open)),
        SeasonFull { season, most } => say!(lang, "season-full", season, most),
        NoPairsIn(name) => say!(lang, "no-pairs-in", name),
        EnteredAlready(name) => say!(lang, "entered-already", name),
        OwnPartner => say!(lang, "own-partner"),
        NoSuchPartner(name) => say!(lang, "no-such-partner", name = escaped(name)),
        HasPartner { name, season } => say!(lang, "has-partner", name, season),
        TooManyPartners => say!(lang, "too-many-partners"),
        ComputerInSeason => say!(lang, "computer-in-season"),
        NotAnEntrant { name, season } => say!(lang, "not-an-entrant", name, season),
        WithdrawnAlready { name, season } => say!(lang, "withdrawn-already", name, season),
        EnteredTwice(name) => say!(lang, "entered-twice", name),
    }
}
