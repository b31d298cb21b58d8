//! Doctor's check of the club's templates folder, and of each language in it.

use super::Finding;
use crate::config::Config;
use crate::language::{Language, Languages, english};
use crate::mail::parse;

pub(super) fn examine(config: &Config) -> Vec<Finding> {
    let languages = match Languages::load(config) {
        Ok(languages) => languages,
        Err(error) => {
            let advice = "Correct that, or take it out of the config or folder so that the built-in \
                          one is used.";
            return vec![Finding::failed("templates", error, advice)];
        }
    };
    let folder = match languages.own_files {
        _ if !languages.strays.is_empty() => Finding::warning(
            "templates",
            format!("never used: {}", english().list(&languages.strays)),
            "Give each file the path that it has under templates/ in the source, such as \
             letters/table.hbs or en/game.ftl.",
        ),
        0 => Finding::ok("templates", "the built-in ones"),
        count => Finding::ok("templates", format!("{count} of your own")),
    };
    let names = languages.all().iter().map(|it| format!("{} ({})", english().name_of(it), it.code));
    let summary = format!("{}; the club's is {}", english().list(names), languages.club().code);
    let mut findings = vec![folder, Finding::ok("languages", summary)];
    findings.extend(languages.all().iter().flat_map(|it| examine_language(it)));
    findings
}

fn examine_language(lang: &Language) -> Vec<Finding> {
    let (review, code) = (lang.review(), &lang.code);
    let faults = review.faults.iter().cloned().chain(parse::faults_in_words(lang));
    let advice = "Until that is corrected, the built-in text is used. docs/translating.md explains the files.";
    let mut findings: Vec<_> = faults
        .map(|fault| Finding::warning("languages", format!("{code}/{fault}"), advice))
        .collect();
    let missing = [review.missing, parse::commands_missing(lang)].concat();
    findings.extend((!missing.is_empty()).then(|| {
        let what = format!("{code} lacks {}: {}", missing.len(), missing.join(", "));
        Finding::warning(
            "languages",
            what,
            "English stands in for these. Each is under templates/en/ in the source.",
        )
    }));
    findings
}
