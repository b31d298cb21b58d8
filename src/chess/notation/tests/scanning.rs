//! Finding moves among other text.

use crate::chess::notation::{Alphabet, looks_like_move, split};

#[test]
fn moves_of_every_game_and_notation_look_like_moves() {
    let moves = "e4|H2-H3|h2 h3|h2 to h3|h2-h15|12. Nf3|12...Qxg2+|exd6 ep|ed6|e8Q|O-O|0-0-0|Castles|♘f3|Sf3|5254|12. 5254|P-K4|QxwP+|B-rQ3|K@a8|K a8|place king a8|Bc22-Bc23|B2c2|j2-j4";
    for text in moves.split('|') {
        assert!(looks_like_move(text, Alphabet::usual()), "{text}");
    }
}

#[test]
fn words_names_times_telephone_numbers_and_postcodes_do_not() {
    let others = "|-|Bob|Ben|Ed|be|bad|ep|check|mate|OOO|Castle|Thanks!|Q|B2B|A4K|H2O|mp3|be 4|at 5|5pm|11:45|12.15|1-0|2026|1892|12.|\
        555 1234|555.1234|555-1234|020 7946 0018|+44 1632 960123|12345|90210|N1 9GU|B2 4QA|EC1A 1BB|K1A 0B1|1234 AB|D-10115|\
        xx|x2|a-b|K-9|B-52|e4 is a good move|e4 e5 Nf3|k@a8.com|p3-out";
    for text in others.split('|') {
        assert!(!looks_like_move(text, Alphabet::usual()), "{text}");
    }
}

#[test]
fn a_list_splits_into_whole_moves() {
    let lists = [
        ("e4 e5,Nf3 , Nc6;\nBb5", "e4|e5|Nf3|Nc6|Bb5"),
        ("12. e4 12... e5 13.Nf3 13. ... Nc6 14.", "12. e4|12... e5|13.Nf3|13. Nc6"),
        ("K a8 place king h8 Q @ a1 1.R h1", "K a8|place king h8|Q @ a1|1.R h1"),
        ("exd6 ep Qxd6 ch e5 x d6 e.p. !", "exd6 ep|Qxd6 ch|e5 x d6 e.p. !"),
        (
            "h2 - h3 b7 to c7 knight takes f3 castles kingside",
            "h2 - h3|b7 to c7|knight takes f3|castles kingside",
        ),
        ("e8 = Q h5 e8 Q Kh7 a8 (N) g1 Q", "e8 = Q|h5|e8 Q|Kh7|a8 (N)|g1 Q"),
        ("1. l2-l4 .. .. m4xl3 ep", "1. l2-l4|m4xl3 ep"),
        ("* e4 2. * p3-out 5254 0-0", "*|e4|*|p3-out|5254|0-0"),
        (" , ", ""),
    ];
    for (list, items) in lists {
        assert_eq!(split(list).join("|"), items);
    }
}
