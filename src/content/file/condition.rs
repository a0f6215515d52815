//! A condition as a few words: `wounded`, `foe under poison`, `attack Fire`.

use super::Vocabulary;
use crate::content::Problems;
use crate::model::{AttackFact, AttackState, Condition, Fact, State, StatusId, Type};

/// The condition, or else what to write instead.
pub(super) fn read(text: &str) -> Result<Condition, String> {
    let lower = text.to_lowercase();
    let words: Vec<_> = lower.split_whitespace().collect();
    let condition = match words[..] {
        ["attack", word] => {
            let state = find(word).map(AttackState::Type).or(find(word).map(AttackState::Fact));
            state.map(Condition::AttackIs)
        }
        ["foe", ref rest @ ..] => state(rest).map(Condition::FoeIs),
        _ => state(&words).map(Condition::Is),
    };
    condition.ok_or_else(|| remedy(text))
}

pub(super) fn write(condition: Condition) -> String {
    let words = |state| match state {
        State::Type(kind) => kind.word().to_owned(),
        State::Under(id) => format!("under {}", id.as_str()),
        State::Fact(fact) => fact.word().to_owned(),
    };
    match condition {
        Condition::Is(state) => words(state),
        Condition::FoeIs(state) => format!("foe {}", words(state)),
        Condition::AttackIs(AttackState::Type(kind)) => format!("attack {}", kind.word()),
        Condition::AttackIs(AttackState::Fact(fact)) => format!("attack {}", fact.word()),
    }
}

fn state(words: &[&str]) -> Option<State> {
    match *words {
        ["under", id] => StatusId::new(id).map(State::Under),
        [word] => find(word).map(State::Type).or(find(word).map(State::Fact)),
        _ => None,
    }
}

fn find<T: Vocabulary>(word: &str) -> Option<T> {
    T::WORDS.iter().copied().find(|value| value.word().eq_ignore_ascii_case(word))
}

fn remedy(text: &str) -> String {
    let states = Fact::ALL.iter().map(|&it| State::Fact(it)).chain(Type::ALL.map(State::Type));
    let attacks = AttackFact::ALL.iter().map(|&it| AttackState::Fact(it));
    let all = states
        .flat_map(|state| [Condition::Is(state), Condition::FoeIs(state)])
        .chain(attacks.chain(Type::ALL.map(AttackState::Type)).map(Condition::AttackIs));
    let known: Vec<_> = all.map(write).collect();
    let examples = r#"write one such as "wounded", "foe Fire", "under rain" or "attack heavy""#;
    Problems::remedy_for(text, known.iter().map(String::as_str), examples)
}
