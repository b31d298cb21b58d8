//! What became of each line of a section.

use super::MailSection;
use crate::club::{AccountAction, Command, GameAction, ParseWarning, Question};
use crate::language::lexicon::Sense;
use crate::reading::meaning::accounting::{self, Taken};
use crate::reading::meaning::doubts;
use crate::reading::meaning::other_words::LineUse;
use crate::reading::meaning::sentence::Sentence;
use crate::time::dates;

/// A firm's footer may have a word such as "disregard" too, but it is longer.
const MOST_IN_AN_AFTERTHOUGHT: usize = 5;

impl MailSection<'_, '_> {
    pub(super) fn note_uses(
        &self,
        own: &[Sentence],
        asides: &[Sentence],
        taken: &Taken,
        uses: &mut [LineUse],
    ) {
        let is_marked = |line| self.lines.iter().any(|it| it.index == line && it.line.is_accounted);
        let is_short = |line| {
            let mut parts = self.lines.iter().filter(|it| it.index == line);
            parts.any(|it| it.text.split(' ').count() <= MOST_IN_AN_AFTERTHOUGHT)
        };
        let of_own = own.iter().zip(taken.account_for(own, self.game));
        let of_asides =
            asides.iter().map(|it| (it, accounting::is_courtesy(it) || is_marked(it.line)));
        for (sentence, is_accounted) in of_own.chain(of_asides) {
            let line = &mut uses[sentence.line];
            line.is_unknown |= !is_accounted;
            line.has_other_move |= sentence.items().any(|it| it.is_move() && !taken.is_played(it));
            line.has_if |= sentence.has(&[Sense::If]);
            line.names_secretary |= !sentence.is_aside && sentence.has(&[Sense::Secretary]);
            line.is_afterthought |= doubts::against(sentence).is_some() && is_short(sentence.line);
        }
        for (at, parsed) in &self.commands {
            let line = &mut uses[*at];
            line.is_taken = true;
            line.is_played |= parsed.command.is_move();
            line.is_secret |= parsed.command.is_private();
            line.is_unknown |= match &parsed.command {
                Command::Game(GameAction::If(_)) => parsed.doubt.is_some(),
                // "Leave it until tomorrow" has the form of that command.
                Command::Account(AccountAction::Leave(days)) => {
                    dates::period(days, self.known.today).is_err()
                }
                // So has "help wrong button", and no page has two words in its name.
                Command::Question(Question::Help(Some(topic))) => topic.contains(' '),
                _ => false,
            };
        }
        for (at, warning) in &self.warnings {
            if let ParseWarning::Malformed { keyword, .. } = warning {
                let line = &mut uses[*at];
                (line.is_unknown, line.is_taken) = (true, true);
                line.is_secret |= matches!(*keyword, "if" | "tell" | "try");
            }
        }
    }
}
