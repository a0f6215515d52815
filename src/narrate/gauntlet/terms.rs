//! What an answer to an event costs and brings.

use super::{prize, prize_list, relic_tag};
use crate::gauntlet::{
    Answer, CONSUMABLE_SLOTS, Consequence, Member, Need, Phase, Possession, Prize, Rarity, Reward,
    Run, Until,
};

/// A few words, and whether they are welcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
    /// It may be either.
    Plain,
    /// It is about the other terms.
    Aside,
}

impl Tone {
    pub(super) fn of(self, text: impl Into<String>) -> Term {
        Term { tone: self, text: text.into() }
    }

    pub(super) fn good_if(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }
}

/// The terms on one line.
pub fn joined(terms: &[Term]) -> String {
    terms.iter().map(|term| term.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// What an answer would bring. One with a risk has a second list, and each begins with its chance.
pub fn answer(run: &Run, answer: &Answer) -> Vec<Vec<Term>> {
    let outcome = |chance: Option<u32>, then: &[Consequence]| {
        let mut terms = consequences(run, then);
        if terms.is_empty() {
            terms.push(Tone::Aside.of(if chance.is_some() {
                "Nothing."
            } else {
                "Costs nothing."
            }));
        }
        chance.map(|it| Tone::Plain.of(format!("{it}%:"))).into_iter().chain(terms).collect()
    };
    let mut outcomes: Vec<Vec<Term>> = match &answer.risk {
        Some(risk) => vec![
            outcome(Some(100_u32.saturating_sub(risk.chance)), &answer.then),
            outcome(Some(risk.chance), &risk.then),
        ],
        None => vec![outcome(None, &answer.then)],
    };
    outcomes[0].splice(..0, thanks(run, answer));
    outcomes
}

/// The member whose type opens an answer, which would otherwise look too good to be true.
fn thanks(run: &Run, answer: &Answer) -> Option<Term> {
    let Some(Need::Type { types }) = &answer.needs else { return None };
    let mut team = run.party().team.iter().map(|member| &member.creature);
    let able =
        team.find(|it| it.typing.iter().any(|own| types.iter().any(|kind| kind.0 == own)))?;
    Some(Tone::Aside.of(format!("Thanks to {}:", able.name)))
}

/// What the team lacks for an answer.
pub(super) fn lack(run: &Run, answer: &Answer) -> Option<String> {
    let need = answer.needs.as_ref().filter(|need| !run.meets(need)).map(|need| match need {
        Need::Type { types } => {
            let types: Vec<_> = types.iter().map(|kind| kind.0.to_string()).collect();
            format!("Needs a member of type {}", types.join(" or "))
        }
        Need::Act { .. } => "Not in this act".to_owned(),
        Need::Remembered { .. } => "Needs an earlier deed".to_owned(),
    });
    let cost = answer.then.iter().find(|it| !run.can_bear(it)).map(|cost| match *cost {
        Consequence::Pay { gold } => short_of(run, gold),
        Consequence::Give { what: Possession::Curse } => "You bear no curse".to_owned(),
        Consequence::Give { what: Possession::Consumable } => "You have no consumable".to_owned(),
        _ => "You have no relic to part with".to_owned(),
    });
    need.or(cost)
}

pub(super) fn short_of(run: &Run, price: u32) -> String {
    format!("{} gold short", price.saturating_sub(run.party().gold))
}

/// A sentence for each, as it is promised or, in the aftermath, as it was settled.
pub fn consequences(run: &Run, all: &[Consequence]) -> Vec<Term> {
    all.iter().filter_map(|it| consequence(run, it)).collect()
}

fn consequence(run: &Run, consequence: &Consequence) -> Option<Term> {
    let (party, is_settled) = (run.party(), run.phase() == Phase::Aftermath);
    let in_all = |sign: char, amount: &dyn Fn(&Member) -> u32| match is_settled {
        true => String::new(),
        false => format!(" ({sign}{} health)", party.team.iter().map(amount).sum::<u32>()),
    };
    Some(match consequence {
        Consequence::Earn { gold } => Tone::Good.of(format!("+{gold} gold.")),
        Consequence::Pay { gold } => Tone::Bad.of(format!("-{gold} gold.")),
        &Consequence::Heal { percent } => {
            let health = in_all('+', &|it| it.healed(percent) - it.health);
            Tone::Good.of(format!("All heal {percent}%{health}."))
        }
        &Consequence::Wound { percent } => {
            let health = in_all('-', &|it| it.health - it.wounded(percent));
            Tone::Bad.of(format!("All lose {percent}% health{health}."))
        }
        &Consequence::Grow { health, power } => {
            let parts = [(health, "full health"), (power, "power")];
            let parts = parts.iter().filter(|(by, _)| *by != 0);
            let parts: Vec<_> = parts.map(|(by, what)| format!("{by:+}% {what}")).collect();
            let is_mixed = health * power < 0;
            let tone = if is_mixed { Tone::Plain } else { Tone::good_if(health + power > 0) };
            tone.of(format!("{} for all, for good.", parts.join(" and ")))
        }
        Consequence::Temper { percent } => Tone::Good.of(format!("+{percent}% weapon damage.")),
        &Consequence::Find { prize: found } => {
            let is_sold = found == Prize::Consumable && party.consumables.len() >= CONSUMABLE_SLOTS;
            let sold = if is_sold { ", sold for lack of room" } else { "" };
            Tone::good_if(found != Prize::Curse).of(format!("A random {}{sold}.", prize(found)))
        }
        Consequence::Receive { name } => match run.named(name)? {
            Reward::Relic { relic } => Tone::good_if(!is_curse(run, name)).of(format!(
                "{name} ({}): {}",
                relic_tag(&relic),
                relic.text
            )),
            other => Tone::Good.of(format!("{name}: {}", super::reward(run, &other).detail)),
        },
        &Consequence::Give { what } => match (run.newest(what), what) {
            (Some(name), _) => loss(run, name),
            (None, Possession::Curse) => Tone::Good.of("A curse is lifted."),
            (None, Possession::Relic) => Tone::Bad.of("You lose a relic."),
            (None, Possession::Consumable) => Tone::Bad.of("You lose a consumable."),
        },
        Consequence::Lose { name } => loss(run, name),
        Consequence::Choose { prizes } => {
            Tone::Good.of(format!("On offer: {}.", prize_list(prizes)))
        }
        Consequence::Passing { until, modifier } => {
            Tone::Plain.of(format!("{}: {}", lasting(*until), modifier.text))
        }
        Consequence::Remember { .. } if is_settled => return None,
        Consequence::Remember { .. } => Tone::Aside.of("More may come of it."),
    })
}

/// When a passing modifier counts.
pub fn lasting(until: Until) -> &'static str {
    match until {
        Until::Fight => "Next fight",
        Until::Boss => "Boss fight",
    }
}

fn is_curse(run: &Run, name: &str) -> bool {
    matches!(run.named(name), Some(Reward::Relic { relic }) if relic.rarity == Some(Rarity::Curse))
}

fn loss(run: &Run, name: &str) -> Term {
    match is_curse(run, name) {
        true => Tone::Good.of(format!("The curse {name} is lifted.")),
        false => Tone::Bad.of(format!("You lose {name}.")),
    }
}
