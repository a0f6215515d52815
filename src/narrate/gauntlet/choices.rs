//! What a run asks, and what each choice means.

use crate::gauntlet::{Choice, Kind, Phase, Reward, Run, Stage, TEAM_SIZE};
use crate::model::{Attack, Creature, PerSide, Typing};

/// One choice in words.
pub struct ChoiceWords {
    pub name: String,
    /// The types of the creature or the attack that it is about.
    pub typing: Typing,
    pub detail: String,
}

impl ChoiceWords {
    fn new(name: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { name: name.into(), typing: Typing::NONE, detail: detail.into() }
    }

    fn of_creature(creature: &Creature, detail: String) -> Self {
        Self { typing: creature.typing, ..Self::new(&creature.name, detail) }
    }

    fn of_attack(attack: &Attack) -> Self {
        let typing = attack.kind.map(Typing::from).unwrap_or_default();
        Self { typing, ..Self::new(&attack.name, super::attack(attack)) }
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
        (Phase::Spoils, Some(Kind::Camp)) => "How do you spend the night?".into(),
        (Phase::Spoils, Some(Kind::Boss)) => "The boss falls, and all wounds heal. Take one".into(),
        (Phase::Spoils, _) => "Victory! Take one reward".into(),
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
        (Phase::Discard { offer }, _) => format!("What makes room for {}?", offered(offer)),
        (Phase::Shop, _) => format!("A shop. You have {} gold", run.party().gold),
        (Phase::Event, _) => run.event().map(|it| it.text.clone()).unwrap_or_default(),
        (Phase::Aftermath, _) => run.aftermath().map(|it| it.text.clone()).unwrap_or_default(),
        (Phase::Fight { .. } | Phase::Won | Phase::Lost, _) => String::new(),
    }
}

pub fn describe(run: &Run, choice: Choice) -> ChoiceWords {
    match (choice, run.phase()) {
        (Choice::Starter(number), _) => {
            let starter = &run.course().starters[number];
            let relic = format!("With {}: {}", starter.relic.name, starter.relic.text);
            ChoiceWords::of_creature(&starter.creature, with_ability(relic, &starter.creature))
        }
        (Choice::Path(lane), _) => path(run, &run.lanes()[lane]),
        (Choice::Member(member), _) => self::member(run, member),
        (Choice::Offer(offer), _) => reward(run, &run.offers()[offer]),
        (Choice::Forget(slot), Phase::Forget { member, .. }) => {
            ChoiceWords::of_attack(&run.party().team[member].creature.attacks[slot])
        }
        (Choice::Use(slot) | Choice::Discard(slot), _) => {
            let consumable = &run.party().consumables[slot];
            ChoiceWords::new(&consumable.name, &consumable.text)
        }
        (Choice::Answer(number), _) => {
            ChoiceWords::new(run.event().map_or("", |it| &it.answers[number].label), "")
        }
        (Choice::Sell(belonging), _) => {
            ChoiceWords::new("Sell", format!("{} gold", run.resale(belonging).unwrap_or(0)))
        }
        (Choice::Reroll, _) => ChoiceWords::new("Reroll", format!("{} gold", run.reroll_price())),
        (Choice::Decline | Choice::Forget(_), _) => ChoiceWords::new("Take nothing", "Move on."),
    }
}

/// A stage as a choice on the map: its foes, the odds and the rewards.
pub fn path(run: &Run, stage: &Stage) -> ChoiceWords {
    let foes = run.foes(stage);
    let abilities = super::ability_names(&foes).map(|names| format!("Abilities: {names}."));
    let foes =
        foes.iter().map(|foe| format!("{} ({}, {} health)", foe.name, foe.typing, foe.health));
    let foes = foes.chain(super::horde(run, stage)).collect::<Vec<_>>().join(", ");
    let parts = [super::challenge(stage), foes].into_iter().filter(|part| !part.is_empty());
    let parts = parts.chain(super::matchup(run, stage)).chain([super::prizes(stage)]);
    let trick = stage.trick.iter().map(|trick| format!("{}: {}", trick.name, trick.text));
    let sentences = parts.map(|part| part + ".").chain(trick).chain(abilities);
    ChoiceWords::new(super::kind(stage.kind), sentences.collect::<Vec<_>>().join(" "))
}

fn member(run: &Run, place: usize) -> ChoiceWords {
    let member = &run.party().team[place];
    let creature = &member.creature;
    let stage = run.stage().filter(|_| run.phase() == Phase::Muster);
    let odds = stage
        .filter(|it| it.kind == Kind::Skirmish)
        .map(|it| super::odds(run.odds_with(it, place).wins));
    let types = stage.and_then(|stage| {
        let PerSide([ours, theirs]) = run.best_factors(stage, place)?;
        Some(format!("best hit ×{ours}, theirs ×{theirs}"))
    });
    let more = odds.or(types).unwrap_or(super::plural(creature.attacks.len() as u32, "attack"));
    ChoiceWords::of_creature(
        creature,
        format!("{:>3}/{} HP, {more}", member.health, creature.health),
    )
}

fn with_ability(words: String, creature: &Creature) -> String {
    match super::ability(creature) {
        Some((name, does)) => format!("{words} {name}: {does}"),
        None => words,
    }
}

pub fn reward(run: &Run, reward: &Reward) -> ChoiceWords {
    let party = run.party();
    match reward {
        Reward::Recruit { creature } => {
            let Creature { health, speed, attacks, .. } = &creature.0;
            let attacks: Vec<_> = attacks.iter().map(|attack| attack.name.as_str()).collect();
            let room = if party.team.len() < TEAM_SIZE { "Joins you" } else { "Replaces one" };
            let figures = format!("{health} health, speed {speed}");
            let words = format!("{room}: {figures}. Knows {}.", attacks.join(", "));
            ChoiceWords::of_creature(creature, with_ability(words, creature))
        }
        Reward::Attack { attack } => {
            let words = ChoiceWords::of_attack(attack);
            ChoiceWords { detail: format!("One of you learns it: {}.", words.detail), ..words }
        }
        Reward::Weapon { weapon } => {
            let place = match party.spare_weapon() {
                Some(spare) => format!("Replaces your {}", super::weapon(&party.weapons[spare])),
                None => format!("Joins your {}", super::weapons(run)),
            };
            ChoiceWords::new(
                &weapon.name,
                format!("Deals {} in skirmishes. {place}.", weapon.damage),
            )
        }
        Reward::Relic { relic } => ChoiceWords::new(&relic.name, &relic.text),
        Reward::Consumable { consumable } => ChoiceWords::new(&consumable.name, &consumable.text),
        Reward::Gold { amount } => ChoiceWords::new("Gold", format!("{amount} gold.")),
        Reward::Cleansing { curse } => ChoiceWords::new("Cleanse", format!("Lifts {curse}.")),
        Reward::Sleep { percent } => {
            let gains = party.team.iter().map(|member| member.healed(*percent) - member.health);
            let total = gains.sum::<u32>();
            ChoiceWords::new(
                "Sleep",
                format!("Everyone heals up to {percent}%: {total} health in all."),
            )
        }
        Reward::Training { percent } => ChoiceWords::new(
            "Train",
            format!("One creature gains {percent}% health and power for the rest of the run."),
        ),
        Reward::Tempering { percent } => ChoiceWords::new(
            "Temper",
            format!("Your weapons ({}) gain {percent}% damage.", super::weapons(run)),
        ),
    }
}
