//! Reading an answer to a `try` preview.

use super::MailSection;
use crate::club::{Command, Doubt, GameAction, Question};
use crate::reading::meaning::choice::{self, MoveChoice};
use crate::reading::meaning::known::KnownGame;

impl MailSection<'_, '_> {
    /// An answer to a preview goes on with its line. It moves on the real board only after a question.
    pub(super) fn follow_preview(&mut self) {
        let (tried, Some(game)) = (self.tried(), self.game) else { return };
        let Some(first) = tried.first() else { return };
        let Ok(update) = game.update.preview(tried, game.notation) else {
            return self.doubt_where(Doubt::Preview, Command::is_move);
        };
        let longer = |more: &[String]| Command::from(Question::Try([tried, more].concat()));
        for (_, parsed) in &mut self.commands {
            match &parsed.command {
                Command::Game(GameAction::Yes) if game.is_his_turn() && !game.has_asked_him() => {
                    parsed.command = GameAction::Move(first.clone()).into()
                }
                Command::Question(Question::Try(more))
                    if game.update.preview(more, game.notation).is_err()
                        && update.preview(more, game.notation).is_ok() =>
                {
                    parsed.command = longer(more)
                }
                _ => {}
            }
        }
        self.doubt_where(Doubt::Preview, Command::is_move);
        let Some(seat) = update.state.to_move() else { return };
        let there = KnownGame::new(game.id, update, seat, game.notation, || None);
        let (sentences, _) = self.sentences(Some(&there));
        if let MoveChoice::One(next, _) = choice::choose(&sentences, Some(&there))
            && next.mention.legal.is_some()
        {
            self.commands
                .retain(|(_, it)| it.command.as_move().is_none_or(|text| game.allows(text)));
            let text = next.mention.text.clone();
            let command = longer(std::slice::from_ref(&text));
            self.add(&sentences[next.sentence], command, format!("try {text}"), None);
        }
    }
}
