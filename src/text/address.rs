//! Mail addresses as people type them.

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
    let Some((local, domain)) = text.split_once('@') else { return false };
    let atom = |atom: &str| {
        !atom.is_empty()
            && atom.chars().all(|c| c.is_alphanumeric() || "!#$%&'*+-/=?^_`{|}~".contains(c))
    };
    let label = |label: &str| {
        let plain = label.chars().all(|c| c.is_alphanumeric() || c == '-');
        plain && !label.is_empty() && !label.starts_with('-') && !label.ends_with('-')
    };
    text.len() <= 254 && local.split('.').all(atom) && domain.split('.').all(label)
}

/// The addresses that occur in running text.
pub fn addresses_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| c.is_whitespace() || "<>()[]\",;:".contains(c))
        .map(|word| word.trim_matches(['.', '\'', '*']))
        .filter(|word| is_address(word))
        .map(str::to_lowercase)
}
