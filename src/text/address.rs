//! Mail addresses as people type them, and as mail systems compare them.
//!
//! An international domain has two spellings: `bücher.example` is `xn--bcher-kva.example` in punycode. An address is
//! kept and shown as it was given, so two are compared with [`same_address`] and never with `==`.

use std::collections::BTreeSet;

use super::fold::fold;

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

#[cfg(test)]
mod tests {
    use super::*;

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
