//! The page's reading of positions, held against the engine's.

use serde_json::{Value, json};

use super::*;
use crate::chess::notation;
use crate::chess::rules::{Position, Rules};
use crate::chess::variants::ORIGINALS;
use crate::chess::variants::{
    self,
    testing::{made_up, played_out},
};

/// One position in so many is compared, and each in which a rare move can be made.
const SAMPLED: usize = 25;

const ASK_THE_PAGE: &str = "
    return arguments[0].map((fragment) => {
      const game = readLink(fragment);
      const danger = new Danger(game, game.start);
      const attacks = danger.attacks.filter((it) => danger.isLive(it));
      const lines = (list) => [...new Set(list.map(({ from, to }) => from * 256 + to))].sort((a, b) => a - b);
      const isPrey = (at) => !game.seats[game.start.men.get(at).seat].isFrozen;
      const men = (position) => [...position.men].map(([at, man]) => `${at} ${man.seat} ${man.kind}`);
      const walked = [...game.start.men.keys()].flatMap((at) => uncheckedMoves(game, game.start, at));
      const offered = [...walked, ...game.seats.flatMap((_, seat) => uncheckedPlacements(game, game.start, seat))];
      const names = new Set(offered.map((move) => written(game, move)));
      const isRare = (move) => move.kind === 0 || game.start.men.has(move.strikes) || move.becomes !== move.kind;
      return {
        attacks: lines(attacks.filter((it) => it.strikes === it.to)),
        inPassing: lines(attacks.filter((it) => it.strikes !== it.to && isPrey(it.strikes))),
        threats: danger.threats(0).map((it) => it.square).sort((a, b) => a - b),
        legal: game.legal.map((move) => written(game, move)).sort(),
        unwalked: game.legal.filter((move) => !names.has(written(game, move))).map((move) => written(game, move)).sort(),
        after: Object.fromEntries(game.legal.filter(isRare).map((move) =>
          [written(game, move), men(after(game, game.start, move)).sort().join()])),
      };
    });";

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

fn men(position: &Position) -> String {
    let men = position.men();
    sorted(men.map(|(at, it)| format!("{} {} {}", at.index(), it.seat.index(), it.kind.index())))
        .join(",")
}

fn attacks(rules: &Rules, position: &Position) -> Vec<usize> {
    sorted(rules.board().squares().iter().flat_map(|to| {
        let attackers = rules.attackers(position, rules.seats(), to);
        attackers.iter().map(move |from| from.index() * 256 + to.index())
    }))
}

fn engines_view(table: &TestGame) -> Value {
    let (game, position, legal) =
        (&table.game, table.state.position(), table.state.legal(&table.game));
    let threats = game.attacked_men(position, |_| true).into_iter();
    let rare = legal.iter().filter(|it| {
        it.kind().index() == 0 || position.victim(**it).is_some() || it.promotion().is_some()
    });
    let after = rare.map(|&legal| {
        let mut position = position.clone();
        game.advance(&mut position, legal);
        (notation::plain(game, legal), json!(men(&position)))
    });
    let turns = game.seats().filter_map(|seat| table.state.as_if_to_move(game, seat));
    let moves = turns.flat_map(|state| game.candidates(state.position()));
    let in_passing = moves.filter(|it| it.en_passant().is_some());
    let in_passing = in_passing.map(|it| it.from().unwrap().index() * 256 + it.to().index());
    json!({
        "attacks": attacks(game, position),
        "inPassing": std::collections::BTreeSet::from_iter(in_passing),
        "threats": sorted(threats.map(|it| it.square.index())),
        "legal": table.legal(),
        "unwalked": [],
        "after": serde_json::Map::from_iter(after),
    })
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn over_the_vectors_the_page_sees_the_attacks_and_moves_that_the_engine_sees() {
    let phone = Phone::new();
    phone.follow("");
    for name in ORIGINALS {
        let (mut cases, mut count) = (Vec::new(), 0);
        each_position(name, |table| {
            let legal = table.state.legal(&table.game);
            count += 1;
            let can_castle = count % 5 == 0 && legal.iter().any(|it| it.castling().is_some());
            if count % SAMPLED == 0
                || can_castle
                || legal.iter().any(|it| it.en_passant().is_some())
            {
                cases.push((link_to(table, &[]).fragment(None), engines_view(table)));
            }
        });
        assert!(cases.len() > 20, "{name}");
        page_agrees(&phone, name, &cases);
    }
}

fn page_agrees(phone: &Phone, name: &str, cases: &[(String, Value)]) {
    for cases in cases.chunks(100) {
        let fragments: Vec<_> = cases.iter().map(|(fragment, _)| fragment).collect();
        let seen = phone.run(ASK_THE_PAGE, json!(fragments));
        for (at, (fragment, expected)) in cases.iter().enumerate() {
            for (key, expected) in expected.as_object().unwrap() {
                assert_eq!(&seen[at][key], expected, "{key} in {name}: {fragment}");
            }
        }
    }
}

#[test]
#[ignore = "needs Chromium: run tests/run"]
fn in_the_catalogue_and_in_random_files_the_page_sees_what_the_engine_sees() {
    let made: Vec<_> = (0..40).map(made_up).collect();
    let library = Library::new(made.iter().map(|it| it.0.clone()).collect());
    let phone = Phone::for_games(&library);
    phone.follow("");
    for (seed, game) in (0..).zip(library.games().skip(ORIGINALS.len())) {
        let rules = variants::compile(game, &[]).unwrap();
        let rules = variants::by_lot(&rules, 77).unwrap_or(rules);
        let states = played_out(&rules, seed, 100);
        let (mut table, mut cases) = (TestGame { state: rules.start(), game: rules }, Vec::new());
        for state in states.into_iter().step_by(7) {
            table.state = state;
            cases.push((link_to(&table, &[]).fragment(None), engines_view(&table)));
        }
        page_agrees(
            &phone,
            made.iter().find(|it| it.0.name == game.name).map_or(&game.name, |it| &it.1),
            &cases,
        );
    }
}
