//! Conditional moves within a sentence, as in "2. Nf3, if 2...Nc6 then 3. Bb5".

use super::known::KnownGame;
use super::sentence::{Item, Sentence};
use crate::club::Doubt;
use crate::game::ConditionStep;
use crate::language::lexicon::Sense::*;

/// Takes the conditions out of the sentence. Each chain is one command.
pub fn take(
    sentence: &mut Sentence,
    game: Option<&KnownGame>,
) -> Vec<(Vec<ConditionStep>, Option<Doubt>)> {
    let opens = |at: &usize| sentence.clauses[*at].has(&[If]);
    let Some(start) = (0..sentence.clauses.len()).find(opens) else { return Vec::new() };
    let items: Vec<&Item> = sentence.clauses[start..].iter().flat_map(|it| &it.0).collect();
    let seats = game.map_or(2, |game| game.update.rules.seat_count());
    let links = items.split(|item| item.is(If)).skip(1).map(|items| link(items, seats));
    let Some(links) = links.collect::<Option<Vec<_>>>() else { return Vec::new() };

    let is_plain = |item: &&Item| item.may_lead() || item.is_any(&[If, Then, Any, Theirs, Follows]);
    let is_guess = items.iter().flat_map(|item| &item.mention).any(|it| it.is_guess);
    // Without numbers, a second "if" may go on from the first or be its alternative.
    let is_open = links.len() > 1 && links.iter().any(|(number, _)| number.is_none());
    let is_sure = items.iter().all(is_plain) && !is_guess && !is_open && !sentence.is_question;
    let mut chains: Vec<(Option<u32>, Vec<ConditionStep>)> = Vec::new();
    for (number, steps) in links {
        match chains.last_mut() {
            Some((first, chain)) if number.is_none() || number > *first => chain.extend(steps),
            _ => chains.push((number, steps)),
        }
    }
    sentence.clauses.truncate(start);
    chains.into_iter().map(|(_, steps)| (steps, (!is_sure).then_some(Doubt::Prose))).collect()
}

/// The moves after one "if", and the number that the first of them has.
fn link(items: &[&Item], seats: usize) -> Option<(Option<u32>, Vec<ConditionStep>)> {
    let text = |item: &&Item| match &item.mention {
        Some(mention) => Some(mention.text.clone()),
        None => item.is(Any).then(|| "*".to_owned()),
    };
    let moves: Vec<String> = items.iter().filter_map(text).collect();
    // A condition can say neither "not" nor "or", and without them it would be another one.
    if items.iter().any(|item| item.is(Negates) && !item.is(Chat))
        || (seats == 2 && moves.len() % 2 == 1)
    {
        return None;
    }
    let size = if moves.len().is_multiple_of(seats) { seats } else { moves.len() };
    let steps = moves.chunks(size.max(1)).map(|round| {
        let (then, when) = round.split_last().filter(|it| it.0 != "*" && !it.1.is_empty())?;
        Some(ConditionStep { when: when.to_vec(), then: then.clone() })
    });
    let steps: Vec<_> = steps.collect::<Option<_>>().filter(|_| !moves.is_empty())?;
    Some((items.iter().find_map(|item| item.mention.as_ref())?.number, steps))
}
