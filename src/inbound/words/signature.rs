//! Signatures, disclaimers and banners: text that goes out with every mail.

use super::Said;
use crate::inbound::commands::Command;
use crate::inbound::fold::Phrases;
use crate::inbound::grammar::{self, Parsed};
use crate::inbound::lines::Line;

const SIGN_OFFS: Phrases = Phrases(
    "regards|kind regards|best regards|warm regards|warmest regards|with regards|with kind regards|best wishes|with best wishes|best|\
     all the best|cheers|thanks|many thanks|thanks and regards|thanks & regards|sincerely|yours|yours sincerely|yours faithfully|\
     yours truly|br|rgds|mit freundlichen grüßen|mit freundlichen grüssen|freundliche grüße|viele grüße|beste grüße|liebe grüße|\
     schöne grüße|grüße|gruß|gruss|mfg|lg|vg|cordialement|bien cordialement|amicalement|amitiés|bien à vous|saludos|un saludo|\
     atentamente|cordiali saluti|saluti|distinti saluti|atenciosamente|cumprimentos|abraços|met vriendelijke groet|\
     met vriendelijke groeten|groeten|groet|med vänlig hälsning|med vänliga hälsningar|med venlig hilsen|med vennlig hilsen|mvh|\
     terveisin|pozdrawiam|s pozdravem|üdvözlettel|saygılarımla|с уважением|з повагою|よろしくお願いします|此致|감사합니다",
);

/// How a phone or a webmail advertises itself.
const ADVERTS: Phrases = Phrases(
    "sent from my|sent from yahoo|sent from mail|sent from outlook|sent from proton|sent from gmail|sent from aol|sent from samsung|\
     sent with |sent via |sent using |get outlook|get bluemail|von meinem |gesendet von|gesendet mit|diese nachricht wurde von meinem|\
     envoyé de mon|envoyé depuis|envoyé à partir|enviado desde|enviado do meu|enviado de meu|inviato da|verzonden vanaf|\
     verstuurd vanaf|skickat från|sendt fra|lähetetty |wysłane z|odesláno z|отправлено с|отправлено из|iphoneから送信|发自我的|从我的|나의 iphone",
);

const BOILERPLATE: Phrases = Phrases(
    "confidentiality notice|disclaimer:|legal notice|privileged and confidential|intended recipient|intended solely|intended only for|\
     received this in error|and any attachments|and any files transmitted|originated from outside|originated outside|\
     from outside the organi|from outside of the organi|from outside your organi|you don't often get email|[external]|external email|\
     external sender|consider the environment|checked for viruses|scanned for viruses|virus-free|[cid:|[image:|\
     vertrauliche und|informations confidentielles",
);

fn is_delimiter(line: &Line) -> bool {
    line.folded == "--"
}

fn is_sign_off(line: &Line) -> bool {
    SIGN_OFFS
        .has(line.lower.split(',').next().unwrap_or_default().trim_end_matches(['.', '!', ' ']))
        && line.lower.split_once(',').is_none_or(|(_, name)| {
            name.split_whitespace().count() <= 2 && !name.contains(|c: char| c.is_ascii_digit())
        })
}

fn is_name(line: &Line, sender_name: &str) -> bool {
    let known: Vec<&str> =
        sender_name.split([' ', ',']).filter(|word| word.chars().count() > 1).collect();
    let mut words = line
        .lower
        .split([' ', ','])
        .map(|word| word.trim_matches(['-', '~', '/', '*', '.']))
        .filter(|word| !word.is_empty());
    let first = words.find(|word| !matches!(*word, "dr" | "mr" | "mrs" | "ms" | "prof"));
    first.is_some_and(|first| known.contains(&first))
        && words.all(|word| known.contains(&word) || word.starts_with(char::is_alphabetic))
        && line.lower.split(' ').count() <= 3
}

/// Whether a signature may start with this line.
pub fn opens(line: &Line, sender_name: &str) -> bool {
    line.opens_signature
        || is_delimiter(line)
        || ADVERTS.begin(&line.lower)
        || is_sign_off(line)
        || is_name(line, sender_name)
}

/// Adds to `own` the lines of a passage that were written for this mail.
pub fn keep_own(passage: Vec<Said>, sender_name: &str, own: &mut Vec<Said>) {
    let blank: Vec<bool> = passage.iter().map(|said| said.line.is_blank()).collect();
    let stands_alone = |at: usize| {
        at.checked_sub(1).is_none_or(|above| blank[above])
            && blank.get(at + 1).is_none_or(|&below| below)
    };
    let mut ordered = own.iter().any(|said| said.parsed.command().is_some());
    // How many lines the signature has had, once one has begun, and whether the first was only a courtesy.
    let mut signature: Option<(usize, bool)> = None;
    for (at, said) in passage.into_iter().enumerate() {
        let (line, command) = (&said.line, said.parsed.command());
        if is_delimiter(line) {
            break;
        }
        if !line.lower.contains(char::is_alphanumeric) && line.lower.is_ascii() {
            continue;
        }
        let boilerplate =
            command.is_none() && BOILERPLATE.iter().any(|phrase| line.lower.contains(phrase));
        let counts = match (signature, command) {
            (None, None)
                if opens(line, sender_name)
                    && (said.parsed == Parsed::Prose || is_name(line, sender_name))
                    && !only_a_container(line, sender_name, ordered) =>
            {
                signature = Some((0, is_sign_off(line) && line.lower.split(", ").count() == 1));
                // "Thanks!" may be all that he has to say.
                own.is_empty() && is_sign_off(line)
            }
            (None, Some(_)) if line.opens_signature && ordered => {
                signature = Some((0, false));
                false
            }
            (None, _) => !boilerplate,
            (Some(_), _) if grammar::is_postscript(&line.folded) => true,
            (
                Some(_),
                Some(
                    Command::If(_) | Command::Set { .. } | Command::Leave(_) | Command::Give { .. },
                ),
            ) => true,
            // Where his name should come, or below it all with nothing above, a command is no part of an address.
            (Some((seen, courtesy)), Some(_)) => {
                (seen == 1 && (courtesy || !ordered)) || (!ordered && stands_alone(at))
            }
            (Some(_), None) => false,
        };
        signature = signature
            .map(|(seen, courtesy)| (seen + 1, courtesy))
            .filter(|&(seen, _)| !(counts && seen == 2));
        if counts {
            ordered |= command.is_some();
            own.push(said);
        }
    }
}

/// People type into the signature's box, so the box alone shows nothing until he has given a command.
fn only_a_container(line: &Line, sender_name: &str, ordered: bool) -> bool {
    !ordered && !ADVERTS.begin(&line.lower) && !is_sign_off(line) && !is_name(line, sender_name)
}
