//! A language's Fluent messages, with those that stand in for any that it lacks.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::files::{Files, fluent_in};

pub struct Messages {
    bundle: FluentBundle<FluentResource>,
    faulty: BTreeSet<String>,
    /// A bundle of its own, since each language has its own rules for plurals.
    stand_in: Option<Arc<Messages>>,
}

impl Messages {
    /// A later layer's message replaces an earlier one's.
    pub fn new(
        code: &str,
        layers: &[&Files],
        faulty: BTreeSet<String>,
        stand_in: Option<Arc<Messages>>,
    ) -> Arc<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // The marks that Fluent would put round each argument show as boxes in some mail programs.
        bundle.set_use_isolating(false);
        for (_, text) in layers.iter().flat_map(|files| fluent_in(files)) {
            let parsed = FluentResource::try_new(text.into());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        }
        Arc::new(Self { bundle, faulty, stand_in })
    }

    pub fn format(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let sound = self.bundle.get_message(id).filter(|_| !self.faulty.contains(id));
        let Some(pattern) = sound.and_then(|message| message.value()) else {
            return self.stand_in.as_ref()?.format(id, args);
        };
        Some(self.bundle.format_pattern(pattern, Some(args), &mut Vec::new()).replace('\n', " "))
    }
}
