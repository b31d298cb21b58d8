//! Mail addresses as people type them, and as mail systems compare them.
//!
//! An international domain has two spellings: `bücher.example` is `xn--bcher-kva.example` in punycode. An address is
//! kept and shown as it was given, so two are compared with [`same_address`] and never with `==`.

use std::collections::BTreeSet;

use super::fold::fold;
use super::names::folded;

/// The one address in `text`, checked and in lower case.
///
/// Takes `a@b`, `Name <a@b>`, `mailto:a@b`, and Outlook's `a@b<mailto:a@b>`.
pub fn address(text: &str) -> Option<String> {
    let text = fold(text).to_lowercase();
    let text =
        text.trim_end_matches(['.', ',', ';']).replace("[mailto:", "<mailto:").replace(']', ">");
    let Some((name, inside)) = text.split_once('<') else {
        return bare(&text);
    };
    let mut all = inside.split(['<', '>']).filter(|piece| !piece.trim().is_empty()).map(bare);
    let first = all.next()??;
    // A link that shows one address and leads to another is neither.
    let agrees = !name.contains('@') || bare(name).as_ref() == Some(&first);
    (agrees && text.ends_with('>') && all.all(|other| other.as_ref() == Some(&first)))
        .then_some(first)
}

fn bare(text: &str) -> Option<String> {
    let text = text.trim_matches([' ', '"', '\'']);
    let text =
        text.strip_prefix("mailto:").map_or(text, |link| link.split('?').next().unwrap_or(link));
    let (_, domain) = text.split_once('@')?;
    (is_address(text) && domain.contains('.')).then(|| text.to_owned())
}

/// Whether this is an address and nothing more. A host with no dot passes, as local mail has those.
pub fn is_address(text: &str) -> bool {
    let text = with_ascii_domain(text);
    let Some((local, domain)) = text.split_once('@') else { return false };
    let atom = |atom: &str| {
        !atom.is_empty()
            && atom.chars().all(|c| c.is_alphanumeric() || "!#$%&'*+-/=?^_`{|}~".contains(c))
    };
    let label = |label: &str| {
        let plain = label.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        plain && !label.is_empty() && !label.starts_with('-') && !label.ends_with('-')
    };
    text.len() <= 254 && local.split('.').all(atom) && domain.split('.').all(label)
}

/// Whether free text may have an address in it. An @ is also in a placement such as `N@c3`, and stands for "at". With
/// a space beside it, only a domain makes it an address.
pub fn has_address(text: &str) -> bool {
    let text = folded(text);
    text.split('@').zip(text.split('@').skip(1)).any(|(before, after)| {
        let man = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let square = after.split_whitespace().next().unwrap_or_default();
        let length = square.chars().filter(|c| c.is_alphanumeric()).count();
        let is_joined = man.contains(char::is_alphanumeric) && after.starts_with(square);
        let is_placement = man.chars().filter(|c| c.is_alphabetic()).count() < 2
            && length < 4
            && square.contains(|c: char| c.is_ascii_digit());
        let is_domain = square.split('.').skip(1).any(|it| it.starts_with(char::is_alphabetic));
        is_domain || is_joined && length > 0 && !is_placement
    })
}

/// The address as it is sent: an international domain is in punycode, which every mail server takes.
pub fn with_ascii_domain(address: &str) -> String {
    let international = address.rsplit_once('@').filter(|(_, domain)| !domain.is_ascii());
    international
        .and_then(|(local, domain)| {
            Some(format!("{local}@{}", idna::domain_to_ascii(domain).ok()?))
        })
        .unwrap_or_else(|| address.into())
}

/// The one form that all spellings of an address share.
pub fn comparable(address: &str) -> String {
    with_ascii_domain(address).to_lowercase()
}

pub fn same_address(one: &str, other: &str) -> bool {
    comparable(one) == comparable(other)
}

/// Whether two addresses are spellings of one mailbox: with a +tag, with Gmail's dots, or at a twin domain.
pub fn same_mailbox(one: &str, other: &str) -> bool {
    let mailbox = |address: &str| {
        let address = comparable(address);
        let (local, domain) = address.rsplit_once('@').unwrap_or((&address, ""));
        let local = local.split_once('+').map_or(local, |(name, _)| name);
        match domain {
            "gmail.com" | "googlemail.com" => local.replace('.', "") + "@gmail.com",
            "me.com" | "mac.com" => format!("{local}@icloud.com"),
            "protonmail.com" | "protonmail.ch" | "pm.me" => format!("{local}@proton.me"),
            _ => format!("{local}@{domain}"),
        }
    };
    mailbox(one) == mailbox(other)
}

/// What stands before the @.
pub fn local_part(address: &str) -> &str {
    address.rsplit_once('@').map_or(address, |(local, _)| local)
}

/// The ways in which a text may name this address, in lower case.
pub fn spellings(address: &str) -> BTreeSet<String> {
    let ascii = comparable(address);
    let unicode = ascii
        .rsplit_once('@')
        .map(|(local, domain)| format!("{local}@{}", idna::domain_to_unicode(domain).0));
    [address.to_lowercase(), ascii].into_iter().chain(unicode).collect()
}

/// The addresses that occur in running text.
pub fn addresses_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| c.is_whitespace() || "<>()[]\",;:".contains(c))
        .map(|word| word.trim_matches(['.', '\'', '*']))
        .filter(|word| is_address(word))
        .map(str::to_lowercase)
}

/// The text with each whole mention of these addresses written over, in any letter case, or None
/// if it has none. `red@club.test` is not mentioned by `fred@club.test` or `red@club.test.example`.
pub fn blotted(text: &[u8], addresses: &[String]) -> Option<Vec<u8>> {
    let mut changed: Option<Vec<u8>> = None;
    for (at, _) in text.iter().enumerate().filter(|&(_, &byte)| byte == b'@') {
        for address in addresses {
            let Some(start) = at.checked_sub(local_part(address).len()) else { continue };
            let end = start + address.len();
            let written = text.get(start..end).and_then(|bytes| str::from_utf8(bytes).ok());
            if written.is_some_and(|written| written.to_lowercase() == *address)
                && stands_alone(&text[..start], &text[end..])
            {
                changed.get_or_insert_with(|| text.to_vec())[start..end].fill(b'_');
            }
        }
    }
    changed
}

/// Whether the text before and after an address makes it no part of a longer one.
fn stands_alone(before: &[u8], after: &[u8]) -> bool {
    // An escape such as `=3C` or `%3A` stands for a mark, although it ends in a letter.
    let is_escape =
        matches!(before, [.., b'=' | b'%', b'0'..=b'7', last] if last.is_ascii_hexdigit());
    let before = String::from_utf8_lossy(&before[before.len().saturating_sub(8)..]);
    let after = String::from_utf8_lossy(&after[..after.len().min(8)]);
    let joins = |c: char| c.is_ascii_digit() || c.is_lowercase() || c.is_uppercase();
    (is_escape || !before.trim_end_matches(['.', '_', '+', '-', '\'']).ends_with(joins))
        && !after.strip_prefix(['.', '-']).unwrap_or(&after).starts_with(joins)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_at_sign_alone_is_no_address() {
        for text in ["@", "Played @ Hastings.", "@ 19.30", "@Ben", "(12.N@c3 @e4)", "a@", "(@)"] {
            assert!(!has_address(text), "{text}");
        }
        for text in
            ["a@b.de", "ann@host", "ann @ club.test", "ann@ club.test", "7＠163.com", "N@c3,ann@b"]
        {
            assert!(has_address(text), "{text}");
        }
    }

    #[test]
    fn every_spelling_of_a_domain_is_the_same_address() {
        for other in
            ["Anna@BÜCHER.example", "anna@XN--BCHER-KVA.example", "anna@bu\u{308}cher.example"]
        {
            assert!(is_address(other) && same_address("anna@bücher.example", other), "{other}");
        }
        for other in ["anna@bucher.example", "änna@bücher.example", "anna@xn--.example", "anna"] {
            assert!(!same_address("anna@bücher.example", other), "{other}");
        }
        assert!(!same_address("a@straße.example", "a@strasse.example"));
    }

    #[test]
    fn dots_make_one_mailbox_only_at_gmail() {
        assert!(same_mailbox("Anna.Berg+chess@googlemail.com", "annaberg@gmail.com"));
        assert!(same_mailbox("anna@me.com", "anna@icloud.com"));
        assert!(!same_mailbox("anna.berg@club.test", "annaberg@club.test"));
        assert!(!same_mailbox("anna@me.com", "anna@gmail.com"));
    }

    #[test]
    fn only_a_whole_address_is_blotted_out() {
        let mentions = |text: &str| blotted(text.as_bytes(), &["réd@a.test".into()]).is_some();
        for text in
            ["réd@a.test", "<RÉD@A.test>", "'réd@a.test'.", "=3Créd@a.test=3E", "“réd@a.test”"]
        {
            assert!(mentions(text), "{text}");
        }
        for text in
            ["fréd@a.test", "f.réd@a.test", "öréd@a.test", "réd@a.test.uk", "réd@a.tests", "@"]
        {
            assert!(!mentions(text), "{text}");
        }
    }

    #[test]
    fn only_an_international_domain_changes_for_sending() {
        assert_eq!(with_ascii_domain("Jörg@Bücher.example"), "Jörg@xn--bcher-kva.example");
        assert_eq!(with_ascii_domain("Anna@Club.test"), "Anna@Club.test");
    }

    #[test]
    fn a_domain_is_checked_as_it_will_be_sent() {
        assert!(is_address("a@हिन्दी.example"));
        for text in ["a@bü cher.example", "a@bü\r\n.example", "a@ü＠b.example", "a@ü..example"]
        {
            assert!(!is_address(text), "{text}");
        }
    }
}
