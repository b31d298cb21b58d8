//! `fourpost samples`: one letter of every kind, from a made-up club that has the real club's templates.

mod club;
mod script;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use clap::Args;
use itertools::Itertools;
use serde_json::json;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;

use self::club::{Sample, SampleClub};
use super::context::{Context, language_code};
use super::files::write_file;
use super::post_office::PostOffice;
use crate::config::Config;
use crate::language::{Languages, say};

#[derive(Args)]
pub struct SampleArguments {
    /// Such as de; the club's own, if not given
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Also save each letter in this folder, to open in a mail program with its pictures
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

/// Without a club's config, the shipped templates are used.
fn samples(real: Option<&Config>, language: Option<&str>) -> Result<Vec<Sample>> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let mut config = PostOffice::config(folder.path(), script::SETTINGS)?;
    let mut languages = Languages::load(real.unwrap_or(&config))?;
    if let Some(typed) = language {
        let code = language_code(&languages, typed)?;
        languages = languages.with_club(&code);
    }
    config.name = say!(languages.club(), "sample-club");
    let mut club = SampleClub::new(languages, config, folder.path())?;
    // The made-up club's alerts must not pass for the real one's, but a template's faults are real.
    let log =
        tracing_subscriber::fmt().without_time().with_target(false).with_writer(std::io::stderr);
    let faults = log.finish().with(Targets::new().with_target("fourpost::language", Level::WARN));
    tracing::subscriber::with_default(faults, || script::play(&mut club))?;
    Ok(club.samples)
}

impl SampleArguments {
    pub fn run(self, context: &Context) -> Result<()> {
        let real = context.has_config().then(|| context.config()).transpose()?;
        let samples = samples(real.as_ref(), self.language.as_deref())?;
        if let Some(folder) = &self.save {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            for (sample, number) in samples.iter().zip(1..) {
                write_file(&folder.join(format!("{number:03}.eml")), &sample.letter.raw)?;
            }
        }
        let as_json = |Sample { about, letter }: &Sample| json!({"about": about, "subject": letter.subject, "text": letter.text});
        let as_text = |(Sample { about, letter }, number): (&Sample, u32)| {
            format!("{number}. {about}\n{}\n", letter.in_full())
        };
        context.show(&samples.iter().map(as_json).collect::<Vec<_>>(), || {
            samples.iter().zip(1..).map(as_text).join("\n")
        })
    }
}
