//! Doctor's check of the club's templates folder, and of each language in it.

use super::Finding;
use crate::config::Config;
use crate::language::{Language, Languages, english};
use crate::reading;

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
             letters/table.hbs or en/game.ftl. The folder of a new language needs a .ftl file.",
        ),
        0 => Finding::ok("templates", "the built-in ones"),
        count => Finding::ok(
            "templates",
            format!("{count} of your own; `fourpost samples` tries them on every kind of letter"),
        ),
    };
    let names = languages.all().iter().map(|it| format!("{} ({})", english().name_of(it), it.code));
    let summary = format!("{}; the club's is {}", english().list(names), languages.club().code);
    let mut findings = vec![folder, Finding::ok("languages", summary)];
    findings.extend(languages.all().iter().flat_map(|it| examine_language(it)));
    findings
}

fn examine_language(lang: &Language) -> Vec<Finding> {
    let (review, code) = (lang.review(), &lang.code);
    let faults = review.faults.iter().cloned().chain(reading::faults_in_words(lang));
    let advice = "Until that is corrected, the built-in text is used. docs/secretary/languages.md explains the files.";
    let mut findings: Vec<_> = faults
        .map(|fault| Finding::warning("languages", format!("{code}/{fault}"), advice))
        .collect();
    let mut missing = review.missing;
    missing.insert("commands.toml".into(), reading::commands_missing(lang));
    missing.retain(|_, names| !names.is_empty());
    findings.extend((!missing.is_empty()).then(|| {
        let count: usize = missing.values().map(Vec::len).sum();
        let options = textwrap::Options::new(100)
            .initial_indent("    ")
            .subsequent_indent("        ")
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .word_separator(textwrap::WordSeparator::AsciiSpace);
        let lists = missing.iter().map(|(file, names)| format!("{file}: {}", names.join(", ")));
        let lists: Vec<_> = lists.map(|list| textwrap::fill(&list, &options)).collect();
        Finding::warning(
            "languages",
            format!("{code} lacks {count}:\n{}", lists.join("\n")),
            "English stands in for these. The files are under templates/en/ in the source, and \
             commands.toml is under templates/de/.",
        )
    }));
    findings
}
