//! Where a tag, a word and a move number end, however carelessly they are written.

/// The name, the value and what follows. Many programs leave quotes in a value unescaped, so only `"]` ends it.
pub fn parse_tag(text: &str) -> Option<(&str, String, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let (name, text) =
        text.split_at(text.find(|c: char| !(c.is_alphanumeric() || "_-".contains(c)))?);
    let mut text = text.trim_start().strip_prefix('"')?;
    let mut value = String::new();
    loop {
        let after_quote = text.strip_prefix('"').map(|rest| rest.trim_start_matches([' ', '\t']));
        if let Some(rest) = after_quote.and_then(|rest| rest.strip_prefix(']')) {
            return Some((name, value, rest));
        }
        let is_escape =
            text.starts_with("\\\\") || text.starts_with("\\\"") && !text.starts_with("\\\"]\n");
        let mut chars = text.chars();
        value.push(chars.nth(usize::from(is_escape)).filter(|&c| c != '\n')?);
        text = chars.as_str();
    }
}

/// At least one character. The brackets of `e8(Q)` and `12)` belong to their word, and the result in `Qg20-1` does not.
pub fn word_length(text: &str) -> usize {
    let ends_word = |c: char| c.is_whitespace() || "(){}[];$*".contains(c);
    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    let before_result =
        ["1-0", "0-1", "1/2-1/2", "½-½"].iter().find_map(|it| word.strip_suffix(it));
    let ends_a_move = |c: char| c.is_ascii_digit() || c.is_uppercase() || "+#!?".contains(c);
    if let Some(last_move) = before_result.filter(|it| it.ends_with(ends_a_move)) {
        return last_move.len();
    }
    match rest.as_bytes() {
        _ if word.is_empty() => 1,
        [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] => word.len() + 3,
        [b')', ..] if word.bytes().all(|byte| byte.is_ascii_digit()) => word.len() + 1,
        _ => word.len(),
    }
}

/// Takes off `12.`, `12...` or `12)`. Four figures alone are a move in ICCF notation, not a number.
pub fn unnumbered(word: &str) -> (Option<u32>, &str) {
    let marks = ['.', '\u{2026}', ')'];
    let (digits, rest) =
        word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
    let is_number = rest.starts_with(marks) || rest.is_empty() && digits.len() < 4;
    let number = digits.parse().ok().filter(|_| is_number);
    (number, if number.is_some() { rest } else { word }.trim_start_matches(marks))
}
