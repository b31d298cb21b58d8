//! Words that a player types inside the letter that he quotes.

use super::*;

/// The ways in which mail programs quote a letter, each with its media type.
fn quotes_of(letter: &Letter) -> Vec<(&'static str, String)> {
    let html = letter.html.as_ref().unwrap();
    let body = html.split_once("<body").unwrap().1.split_once('>').unwrap().1;
    let marked = |text: &str| text.lines().map(|line| format!("> {line}\n")).collect::<String>();
    let (mut bare_labels, mut with_links) = (String::new(), String::new());
    for (tag, text) in body.split('<').filter_map(|piece| piece.split_once('>')) {
        let value = |name| tag.split_once(name).and_then(|it| it.1.split('"').next());
        let text =
            format!("{}{}", if tag == "br" { "\n" } else { "" }, text.replace("&quot;", "\""));
        let picture = value("alt=\"").map(|alt| format!("[image: {alt}]")).unwrap_or_default();
        let link = value("href=\"").map(|to| format!("\n<{to}>")).unwrap_or_default();
        bare_labels += &text;
        with_links += &format!("{picture}{text}{link}");
    }
    let header = "From: Fourpost <games@club.test>\nSent: Monday, 1 March 2027 09:00\nTo: Anna";
    let attribution = "On Monday, Fourpost wrote:";
    vec![
        ("plain", format!("{attribution}\n{}", marked(&letter.text))),
        ("plain", format!("{attribution}\n{}", marked(&bare_labels))),
        ("plain", format!("{attribution}\n{}", marked(&with_links))),
        ("plain", format!("{header}\nSubject: {}\n\n{}", letter.subject, letter.text)),
        ("plain", format!("{header}\nSubject: {}\n\n{with_links}", letter.subject)),
        ("html", format!("<br><blockquote type=\"cite\">{attribution}<br>{body}</blockquote>")),
    ]
}

/// Anna answers her last letter with `words`, and types `within` at the end of its sentence that ends in `after`.
fn answer(club: &mut TestClub, way: usize, words: &str, after: &str, within: &str) -> Vec<Letter> {
    let letter = club.sent.iter().rfind(|it| it.to == "anna").unwrap().clone();
    let (media, quote) = quotes_of(&letter).remove(way);
    assert!(quote.contains(after), "{quote}");
    let quote = quote.replacen(after, &format!("{after}{within}"), 1);
    let mail = format!(
        "From: anna@club.test\nTo: {}\nSubject: Re: {}\nContent-Type: text/{media}; charset=utf-8\n\n{words}\n\n{quote}",
        letter.reply_to, letter.subject
    );
    club.receive(mail.as_bytes())
}

#[test]
fn a_correction_or_another_move_inside_the_quote_is_asked_about() {
    for way in 0..6 {
        for within in [
            " no wait",
            " sorry, d4",
            " d4",
            " scratch that",
            " no",
            " not that move",
            " h3",
            " hang fire until Sunday",
            " [Anna] hang fire until Sunday",
            "\nich überlege nochmal\n",
            "\nh3\n",
        ] {
            let mut club = TestClub::new();
            let game = club.start("chess", &TWO);
            let letters = answer(&mut club, way, "e4", "costs you nothing.", within);
            assert!(club.moves(game).is_empty(), "{way}: {within}");
            assert_eq!(readers(&letters), ["anna"]);
        }
    }
}

#[test]
fn a_line_of_his_within_the_quote_is_seen_though_our_letter_has_its_words() {
    for within in ["\n> h3\n>", "\n> not that move\n>", "\n> no\n>"] {
        let mut club = TestClub::new();
        let game = club.start("chess", &TWO);
        answer(&mut club, 0, "e4", "costs you nothing.", within);
        assert!(club.moves(game).is_empty(), "{within}");
    }
}

#[test]
fn a_move_that_is_only_inside_the_quote_is_offered() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    answer(&mut club, 0, "", "costs you nothing.", " Nf3")[0].must_say("Did you mean Nf3?");
    club.answer("Anna", "yes");
    assert_eq!(club.moves(game), ["g1-f3"]);
}

#[test]
fn buttons_pictures_and_links_in_the_quote_bring_no_question() {
    for way in 0..6 {
        for (name, players, first) in [("chess", &TWO[..], "e4"), ("four-handed", &FOUR, "h2-h3")] {
            for (settings, yes) in [("", "yes"), ("language = \"de\"", "ja")] {
                let mut club = TestClub::with(settings);
                let [asked, plain] = [(); 2].map(|()| club.start(name, players));
                answer(&mut club, way, first, "", "");
                club.say("Anna", asked, &format!("{first}\nOur roof is mended."));
                answer(&mut club, way, yes, "", "");
                let played = [plain, asked].map(|game| club.moves(game).len());
                assert_eq!(played, [1, 1], "{way}: {name} {settings}");
            }
        }
    }
}

#[test]
fn a_sentence_in_place_of_the_picture_brings_no_question() {
    let mut club = TestClub::new();
    let game = club.start("chess", &TWO);
    answer(&mut club, 3, "e4", "costs you nothing.", "\nImage removed by sender.\n");
    assert_eq!(club.moves(game), ["e2-e4"]);
}
