//! What a run asks, and what each choice means.

use super::terms::{joined, lack, short_of};
use super::{prospect, reward};
use crate::gauntlet::{Belonging, Choice, Kind, Outlook, Phase, Reward, Run, Stage, Stop};
use crate::model::{Attack, Creature, PerSide, Typing};
use crate::narrate::plural;

/// One choice in words.
pub struct ChoiceWords {
    pub name: String,
    /// What kind of thing it is, if its name does not say.
    pub tag: String,
    /// The types of the creature or the attack that it is about.
    pub typing: Typing,
    pub detail: String,
}

impl ChoiceWords {
    pub(super) fn new(name: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { name: name.into(), tag: String::new(), typing: Typing::NONE, detail: detail.into() }
    }

    pub(super) fn of_creature(creature: &Creature, detail: String) -> Self {
        Self { typing: creature.typing, ..Self::new(&creature.name, detail) }
    }

    pub(super) fn of_attack(attack: &Attack) -> Self {
        let typing = attack.kind.map(Typing::from).unwrap_or_default();
        Self { typing, ..Self::new(&attack.name, super::attack(attack)) }
    }

    pub(super) fn tagged(self, tag: impl Into<String>) -> Self {
        Self { tag: tag.into(), ..self }
    }

    pub(super) fn with_ability(mut self, creature: &Creature) -> Self {
        self.detail.extend(super::ability(creature).map(|(name, does)| format!(" {name}: {does}")));
        self
    }
}

pub fn question(run: &Run) -> String {
    let offered = |offer: usize| reward(run, &run.offers()[offer]).name;
    match (run.phase(), run.stage().map(|stage| stage.kind)) {
        (Phase::Starter, _) => "Choose your starter".into(),
        (Phase::Map, _) => "Choose your path".into(),
        (Phase::Muster, Some(Kind::Duel)) => "Who fights the duel?".into(),
        (Phase::Muster, Some(Kind::Skirmish)) => "Who is the hero?".into(),
        (Phase::Muster, _) => "Who leads?".into(),
        (Phase::Spoils, kind) => match run.stop() {
            Some(Stop::Camp) => "How do you spend the night?".into(),
            Some(Stop::Event | Stop::Shop) => "Take one".into(),
            None if kind == Some(Kind::Boss) => "The boss falls, and wounds heal. Take one".into(),
            None => "Victory! Take one reward".into(),
        },
        (Phase::Assign { offer }, _) => match run.offers()[offer] {
            Reward::Recruit { .. } => format!("Who leaves to make room for {}?", offered(offer)),
            Reward::Attack { .. } => format!("Who learns {}?", offered(offer)),
            Reward::Training { .. }
            | Reward::Weapon { .. }
            | Reward::Relic { .. }
            | Reward::Consumable { .. }
            | Reward::Gold { .. }
            | Reward::Cleansing { .. }
            | Reward::Sleep { .. }
            | Reward::Tempering { .. } => "Who trains?".into(),
        },
        (Phase::Forget { offer, member }, _) => {
            let name = &run.party().team[member].creature.name;
            format!("What does {name} forget, to learn {}?", offered(offer))
        }
        (Phase::Discard { offer }, _) => format!("What do you drop for {}?", offered(offer)),
        (Phase::Shop, _) => "What do you buy?".into(),
        (Phase::Event, _) => "What do you do?".into(),
        (Phase::Aftermath, _) => "What now?".into(),
        (Phase::Fight { .. } | Phase::Won | Phase::Lost, _) => String::new(),
    }
}

/// The choices to show, those with an [`obstacle`] among them.
pub fn listed(run: &Run) -> Vec<Choice> {
    let mut choices = run.choices();
    if run.phase() == Phase::Shop {
        choices.retain(|choice| matches!(choice, Choice::Sell(_)));
        let wares = (0..run.offers().len()).map(Choice::Offer);
        choices.splice(..0, wares.chain([Choice::Reroll, Choice::Decline]));
    } else if run.phase() == Phase::Map {
        choices.retain(|choice| !matches!(choice, Choice::Use(_)));
        choices.extend((0..run.party().consumables.len()).map(Choice::Use));
    } else if let (Phase::Event, Some(event)) = (run.phase(), run.event()) {
        choices.retain(|&choice| choice == Choice::Decline);
        choices.splice(..0, (0..event.answers.len()).map(Choice::Answer));
    }
    choices
}

/// Why a choice cannot be made, if it cannot.
pub fn obstacle(run: &Run, choice: Choice) -> Option<String> {
    match choice {
        _ if run.choices().contains(&choice) => None,
        Choice::Offer(offer) if run.is_sold(offer) => Some("Sold".to_owned()),
        Choice::Offer(_) | Choice::Reroll => Some(short_of(run, price(run, choice)?)),
        Choice::Answer(number) => lack(run, run.event()?.answers.get(number)?),
        Choice::Use(_) => Some("Only in a duel or a battle".to_owned()),
        Choice::Path(_) => Some("No path leads there from where you stand".to_owned()),
        Choice::Starter(_)
        | Choice::Member(_)
        | Choice::Decline
        | Choice::Forget(_)
        | Choice::Discard(_)
        | Choice::Sell(_) => None,
    }
}

/// The gold that changes hands for a choice in a shop.
pub fn price(run: &Run, choice: Choice) -> Option<u32> {
    match (choice, run.phase()) {
        (Choice::Offer(offer), Phase::Shop) => Some(run.price(run.offers().get(offer)?)),
        (Choice::Reroll, _) => Some(run.reroll_price()),
        (Choice::Sell(belonging), _) => run.resale(belonging),
        _ => None,
    }
}

/// The thing that a choice takes, uses or gives up.
pub fn thing(run: &Run, choice: Choice) -> Option<Reward> {
    let party = run.party();
    match choice {
        Choice::Offer(offer) => run.offers().get(offer).cloned(),
        Choice::Sell(Belonging::Relic(place)) => {
            Some(Reward::Relic { relic: party.relics.get(place)?.clone() })
        }
        Choice::Use(slot) | Choice::Discard(slot) | Choice::Sell(Belonging::Consumable(slot)) => {
            Some(Reward::Consumable { consumable: party.consumables.get(slot)?.clone() })
        }
        Choice::Starter(_)
        | Choice::Path(_)
        | Choice::Member(_)
        | Choice::Decline
        | Choice::Forget(_)
        | Choice::Answer(_)
        | Choice::Reroll => None,
    }
}

pub fn describe(run: &Run, choice: Choice, outlook: &Outlook) -> ChoiceWords {
    if let Some(thing) = thing(run, choice) {
        return reward(run, &thing);
    }
    match (choice, run.phase(), run.event()) {
        (Choice::Starter(number), ..) => {
            let starter = &run.course().starters[number];
            let (name, tag) = (&starter.relic.name, super::relic_tag(&starter.relic));
            let relic = format!("With {name} ({tag}): {}", starter.relic.text);
            ChoiceWords::of_creature(&starter.creature, relic).with_ability(&starter.creature)
        }
        (Choice::Path(lane), ..) => path(run, &run.lanes()[lane], outlook),
        (Choice::Member(member), ..) => self::member(run, member, outlook),
        (Choice::Forget(slot), Phase::Forget { member, .. }, _) => {
            ChoiceWords::of_attack(&run.party().team[member].creature.attacks[slot])
        }
        (Choice::Answer(number), _, Some(event)) => {
            let answer = &event.answers[number];
            let outcomes = super::answer(run, answer).into_iter().map(|terms| joined(&terms));
            ChoiceWords::new(&answer.label, outcomes.collect::<Vec<_>>().join(" "))
        }
        (Choice::Reroll, ..) => {
            ChoiceWords::new("Reroll", "New wares in place of all these. It costs more each time.")
        }
        (_, Phase::Shop, _) => ChoiceWords::new("Leave", "Your gold keeps until the next shop."),
        (_, Phase::Spoils, _) => ChoiceWords::new("Take nothing", "Move on."),
        _ => ChoiceWords::new("Go on", "The road waits."),
    }
}

/// A stage as a choice on the map: its foes, the odds, the rewards and what follows.
pub(super) fn path(run: &Run, stage: &Stage, outlook: &Outlook) -> ChoiceWords {
    let foes = run.foes(stage);
    let abilities = super::ability_names(stage, &foes).map(|names| format!("Abilities: {names}."));
    let roles = super::role_names(run, stage).map(|names| format!("Roles: {names}."));
    let foes =
        foes.iter().map(|foe| format!("{} ({}, {} health)", foe.name, foe.typing, foe.health));
    let foes = foes.chain(super::horde(run, stage)).collect::<Vec<_>>().join(", ");
    let odds = outlook.odds(run, stage, None).map(|odds| format!("Rehearsed {}", prospect(odds)));
    let stop = stage.stop.map(|stop| format!("Then: {}", super::stop(stop)));
    let parts = [super::challenge(stage), foes].into_iter().filter(|part| !part.is_empty());
    let parts = parts.chain(odds).chain([super::prizes(run, stage)]).chain(stop);
    let trick = stage.trick.iter().map(|trick| format!("{}: {}", trick.name, trick.text));
    let sentences = parts.map(|part| part + ".").chain(trick).chain(abilities).chain(roles);
    ChoiceWords::new(super::kind(stage.kind), sentences.collect::<Vec<_>>().join(" "))
}

fn member(run: &Run, place: usize, outlook: &Outlook) -> ChoiceWords {
    let creature = &run.party().team[place].creature;
    let Some(stage) = run.stage().filter(|_| run.phase() == Phase::Muster) else {
        return ChoiceWords::of_creature(creature, plural(creature.attacks.len() as u32, "attack"));
    };
    let odds = outlook.odds(run, stage, Some(place)).map_or("rehearsing…".to_owned(), prospect);
    let types = run.best_factors(stage, place);
    let types = types.map(|PerSide([ours, theirs])| format!(", hits ×{ours}, takes ×{theirs}"));
    ChoiceWords::of_creature(creature, odds + &types.unwrap_or_default())
}
