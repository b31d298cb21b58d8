//! What a game's file says about captures and winning, and which of those settings go together.

use super::FileProblem::{self, CannotGoWith, OnlyWith};
use super::Wanted;
use super::keys::Key;
use super::men::kinds;
use crate::chess::rules::{Kind, Kings, Laws, ManSpec, Spec, Worth};

const KINGS: [(&str, Kings); 5] = [
    ("mate", Kings::Mate),
    ("freeze", Kings::Freeze),
    ("mate-last", Kings::MateLast),
    ("capture", Kings::Capture),
    ("plain", Kings::Plain),
];
const WORTHS: [(&str, Worth); 3] =
    [("loss", Worth::Loss), ("draw", Worth::Draw), ("win", Worth::Win)];
const ONLY_MATE: FileProblem = OnlyWith("kings = \"mate\"");
const TWO_SEATS: FileProblem = OnlyWith("seats = [A, B]");

pub fn read(top: &Key, men: &[ManSpec]) -> Laws {
    let race = top.get("race");
    let mut racers = Vec::new();
    if race.is_set() {
        race.allow_only(&["to", "men", "reply"]);
        race.get("to").required();
        racers = kinds(&race.get("men"), men).unwrap_or(vec![Kind::KING]);
    }
    let mut last_of = Vec::new();
    for (key, worth) in [("lose_without", Worth::Loss), ("win_without", Worth::Win)] {
        for set in top.get(key).items(0..=Kind::COUNT) {
            let kinds = match set.as_str() {
                Some("all") => Some(men.iter().map(|man| man.kind).collect()),
                _ => kinds(&set, men),
            };
            last_of.extend(kinds.map(|kinds| (kinds, worth)));
        }
    }
    let is_on = |key| top.get(key).is_true();
    Laws {
        kings: top.get("kings").choice(&KINGS).unwrap_or_default(),
        checkmate: top.get("checkmate").choice(&WORTHS).unwrap_or(Worth::Loss),
        stalemate: top.get("stalemate").choice(&WORTHS).unwrap_or(Worth::Draw),
        must_capture: is_on("must_capture"),
        explosions: is_on("explosions"),
        drops: is_on("drops"),
        captures_to_hand: is_on("captures_to_hand"),
        forbids_check: is_on("no_checks"),
        forbids_facing_kings: is_on("no_facing_kings"),
        checks: top.get("checks_to_win").number(0..=99).unwrap_or(0),
        racers,
        race_has_reply: race.get("reply").is_true(),
        last_of,
        bare_king_loses: is_on("bare_king_loses"),
        promotions_last: is_on("promotions_last"),
        quiet_rounds: top.get("quiet_rounds").number(0..=200).unwrap_or(50),
        repetitions: top.get("repetitions").number(0..=9).unwrap_or(3),
        arbiter_judges_repetition: is_on("arbiter_judges_repetition"),
    }
}

/// Refuses what the referees would get wrong.
pub fn check(top: &Key, spec: &Spec) {
    let (laws, seats) = (&spec.laws, spec.armies.len());
    let has_teams = spec.armies.last().is_some_and(|it| it.team + 1 < seats);
    let is_mate = laws.kings == Kings::Mate;
    let is_simple = is_mate || laws.kings == Kings::Plain;
    let refuse_if = |key, is_wrong, problem| top.get(key).refuse_if(is_wrong, problem);
    let needs_teams = laws.kings == Kings::Freeze || seats > 2 && laws.kings != Kings::Capture;
    refuse_if("kings", needs_teams && !has_teams, OnlyWith("teams = true"));
    refuse_if("checkmate", laws.checkmate != Worth::Loss && !is_simple, ONLY_MATE);
    refuse_if("stalemate", laws.stalemate != Worth::Draw && !is_simple, ONLY_MATE);
    if laws.explosions {
        refuse_if("explosions", !is_simple, ONLY_MATE);
        refuse_if("explosions", seats > 2, TWO_SEATS);
        refuse_if("explosions", laws.captures_to_hand, CannotGoWith("captures_to_hand"));
    }
    refuse_if("captures_to_hand", laws.captures_to_hand && !laws.drops, OnlyWith("drops = true"));
    refuse_if("bare_king_loses", laws.bare_king_loses && seats > 2, TWO_SEATS);
    refuse_if("bare_king_loses", laws.bare_king_loses && laws.drops, CannotGoWith("drops"));
    refuse_if("repetitions", laws.repetitions == 1, FileProblem::Needs(Wanted::Number(2, 9)));
    let judges_nothing = laws.arbiter_judges_repetition && laws.repetitions == 0;
    refuse_if("arbiter_judges_repetition", judges_nothing, CannotGoWith("repetitions = 0"));
    refuse_if("race", laws.race_has_reply && seats > 2, TWO_SEATS);
    let faces_in_depth = laws.forbids_facing_kings && !spec.board.is_flat();
    refuse_if("no_facing_kings", faces_in_depth, OnlyWith("board = \"AxB\""));
    let about_check = [
        ("checks_to_win", laws.checks > 0),
        ("no_checks", laws.forbids_check),
        ("no_facing_kings", laws.forbids_facing_kings),
    ];
    for (key, _) in about_check.into_iter().filter(|it| it.1) {
        refuse_if(key, !is_mate, ONLY_MATE);
        refuse_if(key, seats > 2, TWO_SEATS);
        refuse_if(key, laws.explosions, CannotGoWith("explosions"));
    }
    for army in &spec.armies {
        let kings = army.starts(Kind::KING).len()
            + army.reserve.iter().filter(|&&it| it == Kind::KING).count();
        let most = match laws.kings {
            Kings::Mate => 2 - usize::from(laws.explosions || laws.forbids_facing_kings),
            Kings::Freeze => 1,
            Kings::MateLast | Kings::Capture | Kings::Plain => usize::MAX,
        };
        refuse_if("start", kings > most, FileProblem::TooManyKings(most));
        refuse_if("kings", kings == 0 && !is_simple, OnlyWith("K"));
        let promotion = |kind: &Kind| &army.powers[kind.index()].promotion;
        let never_arrives = |kind| army.goal.without(promotion(kind).must_on).is_empty();
        let is_in_vain = !army.goal.is_empty() && laws.racers.iter().all(never_arrives);
        refuse_if("race", is_in_vain, OnlyWith("must_promote_on = \"nowhere\""));
        // Where each plays for himself, the player who causes a loss wins, so he must not be able to cause his own.
        let can_give_up = |(kinds, worth): &(Vec<Kind>, Worth)| {
            let mut new = kinds.iter().flat_map(|kind| &promotion(kind).to);
            *worth == Worth::Loss && new.any(|it| !kinds.contains(it))
        };
        let is_wrong = seats > 2 && !has_teams && laws.last_of.iter().any(can_give_up);
        refuse_if("lose_without", is_wrong, CannotGoWith("promotes_to"));
        for man in &spec.men {
            let to = &army.powers[man.kind.index()].promotion.to;
            let key = top.get("men").get(&man.kind.letter().to_string()).get("promotes_to");
            let changes_kings =
                to.contains(&Kind::KING) || man.kind == Kind::KING && !to.is_empty();
            let has_royalty = laws.kings != Kings::Plain;
            key.refuse_if(changes_kings && has_royalty, OnlyWith("kings = \"plain\""));
            key.refuse_if(to.contains(&man.kind), FileProblem::Shared);
            // Whatever was promoted would go to the hand as a pawn.
            let is_demoted = laws.captures_to_hand && !laws.promotions_last && !to.is_empty();
            key.refuse_if(is_demoted && man.kind != Kind::PAWN, CannotGoWith("captures_to_hand"));
        }
    }
}
