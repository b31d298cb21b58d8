//! The pages of help.

use anyhow::Result;
use serde_json::json;

use super::Reader;
use crate::language::{escaped, say};

/// Each topic, and the words other than keywords that lead to it.
pub const HELP_TOPICS: &[(&str, &[&str])] = &[
    ("moves", &["move", "notation"]),
    ("offers", &["talk"]),
    ("conditions", &["condition", "conditional"]),
    ("start", &["computer", "starting"]),
    ("time", &["clock", "clocks", "holiday", "deadline"]),
    ("settings", &["account", "notify", "timezone", "language", "languages"]),
    ("disputes", &["arbiter"]),
    ("meta", &[]),
    ("club", &["seasons"]),
];

pub(super) fn help(reader: &Reader, topic: Option<&str>) -> Result<String> {
    let word = topic.unwrap_or_default().to_lowercase();
    let found =
        HELP_TOPICS.iter().find(|(name, others)| *name == word || others.contains(&word.as_str()));
    let page = page(reader, found.map_or("help", |(name, _)| name))?;
    let missing = topic
        .filter(|_| found.is_none())
        .map(|topic| say!(reader.lang, "no-help", topic = escaped(topic)) + "\n\n");
    Ok(missing.unwrap_or_default() + &page)
}

pub(super) fn page(reader: &Reader, name: &str) -> Result<String> {
    let Reader { lang, config, languages, .. } = reader;
    let facts = json!({
        "leave_days": config.leave_days,
        "disputes_per_year": config.disputes_per_year,
        "languages": lang.list(languages.all().iter().map(|it| lang.name_of(it))),
    });
    Ok(lang.fill(&format!("help/{name}.hbs"), &facts)?.trim_end().into())
}
