//! Signatures, disclaimers and banners: text that goes out with every mail.

use super::intro;
use crate::chess::notation::looks_like_move;
use crate::club::{AccountAction, Command, GameAction};
use crate::language::{Language, word_list};
use crate::reading::lines::Line;
use crate::reading::{grammar, meaning};

fn is_delimiter(line: &Line) -> bool {
    // Gmail writes bold type with stars.
    line.folded.trim_matches(['*', ' ']) == "--"
}

/// "Regards", perhaps with a name after a comma.
fn is_sign_off(line: &Line) -> bool {
    let (courtesy, name) = line.lower.split_once(',').unwrap_or((&line.lower, ""));
    is_bare_sign_off(courtesy, &line.lang)
        && name.split_whitespace().count() <= 2
        && !name.contains(char::is_numeric)
}

pub fn is_bare_sign_off(lower: &str, lang: &Language) -> bool {
    let courtesy = lower.trim_end_matches([',', '.', '!', ' ']);
    word_list("signature_sign_offs").has(courtesy)
        || lang.lexicon().line_list("sign_offs").has(courtesy)
}

/// A mail program's advert, or its stand-in for a picture. "Sent from my phone by mistake" is neither.
fn is_footer(line: &Line) -> bool {
    let is_picture = ["[cid:", "[image:"].iter().any(|it| line.lower.starts_with(it))
        && line.lower.ends_with(']');
    let opening =
        word_list("signature_adverts").iter().filter_map(|it| line.lower.strip_prefix(it)).next();
    let is_known = |word: &str| {
        // A phone's model may be "A14", but not "Bc4".
        let has_a_piece = word.starts_with(['k', 'q', 'r', 'b', 'n'])
            && word.chars().nth(1).is_some_and(char::is_alphabetic);
        let is_move = has_a_piece && looks_like_move(word, line.lang.alphabet());
        word.len() <= 1
            || (word.contains(char::is_numeric) && !is_move)
            || line.lang.lexicon().line_list("footers").has(word)
    };
    is_picture
        || opening.is_some_and(|rest| {
            let parts = rest.split([' ', '<', '(']).filter(|part| !part.contains("://"));
            parts.flat_map(|part| part.split(|c: char| !c.is_alphanumeric())).all(is_known)
        })
}

pub fn is_boilerplate(line: &Line) -> bool {
    line.command().is_none()
        && word_list("signature_boilerplate").iter().any(|phrase| line.lower.contains(phrase))
}

/// A few capitalised words that start with one of the sender's names.
fn is_name(line: &Line, sender_name: &str) -> bool {
    let is_his = |word: &str| {
        word.len() > 1 && sender_name.split([' ', ',']).any(|his| his == word.to_lowercase())
    };
    let words =
        line.folded.split([' ', ',']).map(|word| word.trim_matches(['-', '~', '/', '*', '.']));
    let words: Vec<&str> = words
        .filter(|word| !["", "Dr", "Mr", "Mrs", "Ms", "Prof"].contains(&&word[..]))
        .take(4)
        .collect();
    let in_a_name = |word: &&str| {
        is_his(word) || (word.starts_with(char::is_uppercase) && !word.contains(char::is_numeric))
    };
    let is_initial = |word: &&&str| word.chars().count() == 1;
    words.len() <= 3
        && words.iter().find(|word| !is_initial(word)).is_some_and(|first| is_his(first))
        && words.iter().all(in_a_name)
}

/// Whether a signature may start with this line.
pub fn opens(line: &Line, sender_name: &str) -> bool {
    line.opens_signature || is_delimiter(line) || is_sign_off(line) || is_signed(line, sender_name)
}

fn is_signed(line: &Line, sender_name: &str) -> bool {
    word_list("signature_adverts").begin(&line.lower) || is_name(line, sender_name)
}

#[derive(Clone, Copy, PartialEq)]
enum MessageZone {
    Message,
    /// Under "Thanks", which may open a mail as well as close it.
    AfterCourtesy,
    /// Under a name, an advert or a rule.
    AfterName,
    Signature,
    /// Under what may be an attribution.
    Closed,
}

/// Adds to `own` the lines of a passage that were written for this mail, and as asides those that may have been.
pub fn keep_own(passage: Vec<Line>, sender_name: &str, own: &mut Vec<Line>) {
    use MessageZone::*;
    let mut ordered = own.iter().any(|said| !said.is_aside && said.command().is_some());
    let mut has_written = own.iter().any(|said| !said.is_aside);
    let (mut place, mut notice_goes_on) = (Message, false);
    let is_gap = |at: Option<usize>| at.and_then(|at| passage.get(at)).is_none_or(Line::is_blank);
    for (at, line) in passage.iter().enumerate() {
        // People type into the signature's box, so the box shows nothing until he has written above it.
        if is_delimiter(line) || (line.opens_signature && has_written) {
            return keep_marked(&passage[at..], own);
        }
        let command = line.command();
        let notice =
            (notice_goes_on && !command.is_some_and(Command::is_move)) || is_boilerplate(line);
        notice_goes_on = notice && !line.ends_sentence() && is_sentence(line);
        if notice || line.is_blank() {
            own.extend((!line.is_blank()).then(|| line.aside()));
            continue;
        }
        let is_rule = line.lower != "..." && line.lower.chars().all(|c| "-_=~*+. ".contains(c));
        let signed = command.is_none() && (is_signed(line, sender_name) || is_rule && has_written);
        let (gap_above, gap_below) = (is_gap(at.checked_sub(1)), is_gap(Some(at + 1)));
        let opens_address = has_written && gap_above && is_address_block(&passage[at..]);
        place = match place {
            Closed => Closed,
            _ if command.is_none() && may_attribute(line, sender_name, has_written) => Closed,
            Message if opens_address => Signature,
            Message if signed => AfterName,
            Message if command.is_none() && is_sign_off(line) => AfterCourtesy,
            Message => Message,
            AfterCourtesy if command.is_some() || (is_sentence(line) && !signed) => Message,
            AfterName
                if command.is_some()
                    && !ordered
                    && !(is_room(line) && (has_written || !gap_below)) =>
            {
                Message
            }
            _ => Signature,
        };
        let counts = match place {
            Message => true,
            // "Thanks!" may be all that he has to say.
            AfterCourtesy => !has_written,
            AfterName | Signature | Closed => {
                let stands_alone = at > 0 && gap_above && gap_below && place != Closed;
                // A room, or a motto that opens with a move.
                let is_motto = command
                    .and_then(Command::as_move)
                    .is_some_and(|played| played.len() + 2 < line.folded.len());
                let stands_alone = stands_alone && !(has_written && (is_room(line) || is_motto));
                grammar::is_postscript(&line.folded)
                    || command
                        .is_some_and(|it| is_unmistakable(it, line) || (stands_alone && !ordered))
            }
        };
        if is_rule || is_footer(line) {
            continue;
        } else if counts && !line.is_aside {
            (ordered, has_written) = (ordered || command.is_some(), true);
            own.push(line.clone());
        } else {
            own.push(line.aside());
        }
    }
}

/// A marked signature, in or under which he may have added a postscript.
fn keep_marked(lines: &[Line], own: &mut Vec<Line>) {
    let (mut above, mut is_his): (Option<usize>, _) = (None, false);
    let has_text =
        |(_, line): &(usize, &Line)| !line.is_blank() && !is_delimiter(line) && !is_footer(line);
    for (at, line) in lines.iter().enumerate().filter(has_text) {
        let label = line.lower.split([' ', ':', '-', ',']).next().unwrap_or_default();
        is_his |= word_list("signature_postscripts").has(&label.replace(['.', '(', '*'], ""));
        // Plain text does not show where a signature ends. A sentence after a gap may be past it.
        let is_afterword = || {
            let has_small_word =
                line.folded.split(' ').any(|it| it.starts_with(char::is_lowercase));
            (is_sentence(line) || line.ends_sentence() && has_small_word)
                && !line.folded.starts_with(['"', '\''])
                && !is_boilerplate(line)
        };
        is_his |= !line.is_in_signature_box
            && above.is_some_and(|above| {
                lines[above].is_in_signature_box || (above + 1 < at && is_afterword())
            });
        above = Some(at);
        match line.command() {
            _ if grammar::is_postscript(&line.folded) => own.push(line.clone()),
            _ if is_his => own.push(line.aside()),
            Some(_) if !line.is_in_signature_box => {}
            Some(command) if is_unmistakable(command, line) => own.push(line.clone()),
            _ => own.push(line.accounted()),
        }
    }
}

/// Whether these lines name a place or a club, and then give its room or motto: "Riverside Dental" over "E4".
fn is_address_block(lines: &[Line]) -> bool {
    let titles = lines.iter().take_while(|line| is_title(line)).count();
    let is_name = |word: &str| !word.starts_with(char::is_lowercase);
    let is_named = || lines[0].folded.contains(' ') && lines[0].folded.split(' ').all(is_name);
    let is_move = |line: &&Line| line.command().is_some_and(Command::is_move);
    titles > 0
        && lines.get(titles).filter(is_move).is_some_and(|next| is_room(next) || is_named())
        && !meaning::opens_with_known_words(&lines[0])
}

/// Whether the line may bring in an old mail, in words that we do not know: it has its time, or its writer.
fn may_attribute(line: &Line, sender_name: &str, has_written: bool) -> bool {
    let names_him = sender_name.contains(' ') && line.lower.contains(sender_name);
    let is_stamp = intro::is_stamped(line) && (names_him || (has_written && !is_sentence(line)));
    let has_address = line.lower.contains('<') && line.lower.contains('@');
    let names_writer = has_written && (has_address || names_him && !is_name(line, sender_name));
    (is_stamp || names_writer || line.lower == "[quote]") && !line.folded.ends_with(['.', '!', '?'])
}

/// A bare square with a capital, as a room or a building has.
fn is_room(line: &Line) -> bool {
    let rest = line.folded.strip_prefix(|c: char| c.is_ascii_uppercase());
    rest.is_some_and(|number| number.parse::<u8>().is_ok())
}

fn is_title(line: &Line) -> bool {
    line.folded.starts_with(char::is_uppercase)
        && line.command().is_none()
        && !line.ends_sentence()
        && !is_sentence(line)
}

fn is_sentence(line: &Line) -> bool {
    line.folded.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count() >= 2
}

/// Whether no address, title or room number could be mistaken for this command.
fn is_unmistakable(command: &Command, line: &Line) -> bool {
    match command {
        Command::Game(GameAction::If(_) | GameAction::Give { .. }) => true,
        // Another language may have nouns for these, with which a signature gives a holiday or a time zone.
        Command::Account(AccountAction::Set { .. } | AccountAction::Leave(_)) => {
            line.own_keyword().is_none()
        }
        _ => false,
    }
}
