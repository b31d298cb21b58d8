use super::reference::follows;
use crate::chess::variants::testing::{data, vectors_in};
use crate::chess::variants::{ImportError, Ini, Library, compile};

#[test]
fn made_up_sections_play_as_fairy_stockfish_played_them() {
    let text = std::fs::read_to_string(data("variants.ini")).unwrap();
    let ini = Ini::parse(&text);
    follows(&vectors_in("imports"), |vector| {
        let file = ini.import(&vector.game).unwrap();
        compile(&Library::default().read(&vector.game, &file).unwrap(), &[]).unwrap()
    });
}

#[test]
fn a_file_gives_only_what_differs_from_chess() {
    let ini = Ini::parse(
        "[quick:3check]\nmustCapture = true ; why not\npocketSize = 3\ncannon = b\npromotionPieceTypes = qb",
    );
    let file = "title = \"Quick\"\nextends = \"chess\"\nstart = \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w\"\n\
                must_capture = true\nchecks_to_win = 3\n\n[men]\nB = { name = \"cannon\", moves = \"mRcpR\" }\n\
                P = { promotes_to = \"QB\" }\n";
    assert_eq!(ini.import("quick").unwrap(), file);
}

#[test]
fn what_we_would_play_differently_is_refused_by_its_key() {
    let (key, together) = (|key: &str| ImportError::Key(key.into()), ImportError::Together);
    for (keys, error) in [
        ("connectN = 4", key("connectN")),
        ("brandNewRule = true", key("brandNewRule")),
        ("maxRank = 11", key("maxRank")),
        ("customPiece1 = q:fRbpR", key("customPiece1")),
        ("customPiece1 = q:R3fR2", key("customPiece1")),
        ("customPiece1 = q:fsK", key("customPiece1")),
        ("checking = false\nmobilityRegionWhiteRook = *1", together("mobilityRegion", "checking")),
        ("customPiece1 = q:gR2", key("customPiece1")),
        ("customPiece1 = q:NN2", key("customPiece1")),
        ("customPiece1 = q:sfN", key("customPiece1")),
        ("customPiece26 = q:N", key("customPiece26")),
        ("castling = True", key("castling")),
        ("pieceDrop = true", key("pieceDrop")),
        ("mustCapture: true", key("mustCapture: true")),
        ("castling = true\r[y:chess", key("[y:chess")),
        ("flyingGeneral = true", together("castling", "flyingGeneral")),
        ("startFen = 4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1", together("startFen", "enPassantRegion")),
        ("promotionPieceTypes = z", key("promotionPieceTypes")),
        ("blastOnCapture = true", together("king", "blastOnCapture")),
        ("doubleStepRegionWhite = *", key("doubleStepRegionWhite")),
        ("enPassantTypes = -", together("enPassantTypes", "doubleStep")),
        ("promotionPieceTypes = -", together("promotionPieceTypes", "king")),
        ("promotionRank = 6", together("promotionRegion", "doubleStepRegion")),
        ("startFen = rr2k3/8/8/8/8/8/8/4K3 w kq", together("castling", "startFen")),
    ] {
        assert_eq!(Ini::parse(&format!("[x:chess]\n{keys}")).import("x"), Err(error));
    }
    assert_eq!(Ini::parse("[x:x]").import("x"), Err(ImportError::UnknownParent("x".into())));
    assert!(Ini::parse("[x:chess]\npass = true\n[y:x]\npass = false").import("y").is_ok());
}

#[test]
fn a_child_does_not_get_back_what_its_parent_dropped_by_one_key() {
    let ini = Ini::parse("[x:shatranj]\ndoubleStep = true\n[y:nocastle]\ncastling = true");
    assert!(ini.import("x").unwrap().contains("long_step = 1"));
    assert!(ini.import("y").unwrap().contains("castling = false"));
}

#[test]
fn a_section_with_no_parent_promotes_to_nothing_unless_it_says_so() {
    let ini = Ini::parse("[x]\npawn = p\nqueen = q\nstartFen = q7/p7/8/8/8/8/P7/Q7 w");
    assert!(ini.import("x").unwrap().contains("promotes_to = \"\""));
}
