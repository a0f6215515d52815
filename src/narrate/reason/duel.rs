use crate::battle::duel::{Action, Battle};
use crate::model::{Scope, Span};
use crate::narrate::duel::{action, active_name, member_name};
use crate::narrate::{percent, plural};
use crate::record::reason::Comparison;
use crate::record::reason::duel::{Blow, Cause, Change, Consequence, Edge, Prospect};

pub fn words(battle: &Battle, comparison: &Comparison<Prospect, Cause>) -> String {
    let Comparison { played, better, cause } = comparison;
    let side = battle.mover();
    let [this, that] = [played, better].map(|it| subject(battle, it.action));
    let [own, foe] = [side, !side].map(|side| active_name(battle, side));
    let [stays, comes] = [played, better].map(|it| member_name(battle, side, it.slot));
    let [less, more] = [played, better].map(damage);
    let [this_cost, that_cost] = [played, better].map(|it| it.attack.map_or(0, |it| it.cost));
    let [this_hits, that_hits] = [played, better].map(|it| it.attack.map_or(0, |it| it.accuracy));
    let lethal = |blow: &Blow| often(blow.forecast.knockout);
    let Some(cause) = cause else {
        let [one, other] = [played, better].map(|it| facts(battle, it));
        return format!("{this} {one}, and {that} {other}; the difference shows only later");
    };
    match cause {
        Cause::Unaffordable => format!(
            "{this} costs {this_cost} energy and {own} has {}, so the turn is lost",
            battle.fighter(side).energy
        ),
        Cause::Starves(wanted) => format!(
            "{this} leaves {} energy for next turn, too little for {} ({}); {that} leaves {}",
            played.next_energy, wanted.name, wanted.forecast.cost, better.next_energy
        ),
        Cause::Recharges(wanted) => format!(
            "guarding gives {own} {} energy for next turn, enough for {} ({}); {this} leaves {}",
            better.next_energy, wanted.name, wanted.forecast.cost, played.next_energy
        ),
        Cause::Dear => format!(
            "{this} spends {this_cost} energy on {:.0} damage on average; {that} deals {:.0} for \
             {that_cost}, and leaves {} energy against {}",
            played.mean_damage(),
            better.mean_damage(),
            better.energy,
            played.energy
        ),
        Cause::Overkill => format!(
            "{that} knocks {foe} out {} for {that_cost} energy, so there is no need to spend \
             {this_cost} on {this}",
            often(better.knockout())
        ),
        Cause::Knockout => {
            let other = match played.knockout() {
                0.0 => "cannot".to_owned(),
                chance if better.knockout() >= 1.0 => format!("only {}", often(chance)),
                chance => format!("only {}", percent(chance)),
            };
            format!("{that} knocks {foe} out {}, and {this} {other}", often(better.knockout()))
        }
        Cause::LongShot(reply) => format!(
            "{foe}'s {} knocks {stays} out {}, so {that}'s {} chance of a knockout first is worth \
             more than {this}",
            reply.name,
            lethal(reply),
            percent(better.knockout())
        ),
        Cause::Finish => format!(
            "{that} and one more attack knock {foe} out {}; starting with {this}, {}",
            roughly(better.finish),
            roughly(played.finish).trim_end_matches(" of the time")
        ),
        Cause::Inaccurate => format!(
            "{this} misses {}% of the time; {that} deals {more} with {that_hits}% accuracy",
            100 - this_hits
        ),
        Cause::Weaker => {
            let [less, more] = [played, better].map(Prospect::mean_damage);
            let then = match better.finish >= 0.4 && played.finish < better.finish - 0.2 {
                true => format!(
                    ", and with one more attack knocks {foe} out {}",
                    roughly(better.finish)
                ),
                false => String::new(),
            };
            format!(
                "{this} deals {less:.0} on average, misses counted; {that} deals {more:.0}{then}"
            )
        }
        Cause::Rests => format!(
            "{this} deals {less} and leaves {} energy for next turn; guarding {}, and leaves {}",
            played.next_energy,
            facts(battle, better),
            better.next_energy
        ),
        Cause::Resisted(factor) => {
            format!(
                "{foe} resists {this} (×{factor}), which deals {less} where {that} deals {more}"
            )
        }
        Cause::Weakness(factor) => {
            format!(
                "{foe} is weak to {that} (×{factor}), which deals {more} where {this} deals {less}"
            )
        }
        Cause::Immune(source) => {
            let is = source.as_ref().map_or(" is".to_owned(), |it| format!("'s {it} makes it"));
            format!("{foe}{is} immune to {this}, while {that} {}", facts(battle, better))
        }
        Cause::Threatened(reply) | Cause::Unshielded(reply) => {
            let left = match better.reply.as_ref().map_or(0.0, |it| it.forecast.knockout) {
                0.0 => "no knockout".to_owned(),
                chance => format!("a chance of {}", percent(chance)),
            };
            let is_attack = matches!(better.action, Action::Attack(_));
            let help = better
                .consequences
                .iter()
                .find(|it| is_attack && it.worth > 0.0 && it.source.is_none());
            let help = help.map(|it| format!("{}, and ", deed(battle, it))).unwrap_or_default();
            format!(
                "after {this}, {foe}'s {} knocks {stays} out {}; {that} {help}leaves {foe} {left}",
                reply.name,
                lethal(reply)
            )
        }
        Cause::Falls => {
            format!("{stays} falls by the end of its own turn after {this}, but not after {that}")
        }
        Cause::Outmatched(edge) | Cause::Newcomer(edge) => matchup(edge, &stays, &comes, &foe),
        Cause::Slower => {
            format!("{comes} comes in and moves before {foe}, while {stays} moves after it")
        }
        Cause::IdleSwitch => {
            let reply = played.reply.as_ref().map(|it| it.forecast.damage);
            let reply = reply.map(|it| format!(", and {stays} comes in to take {it}"));
            format!(
                "{this} gives up a turn in which {that} deals {more}{}",
                reply.unwrap_or_default()
            )
        }
        Cause::IdleGuard => {
            format!("guarding {}, for a turn in which {that} deals {more}", facts(battle, played))
        }
        Cause::IdleEffect => {
            let danger = played.reply.as_ref().filter(|it| it.forecast.knockout >= 0.5);
            let danger =
                danger.map(|it| format!(" with {foe}'s {} set to knock {own} out", it.name));
            format!(
                "{this} spends the turn on no damage{}, where {that} deals {more}",
                danger.unwrap_or_default()
            )
        }
        Cause::Futile => {
            format!("{this} has no effect here, while {that} {}", facts(battle, better))
        }
        Cause::Forgoes(gain) => {
            let deals = better.attack.map(|_| format!("deals {more} and ")).unwrap_or_default();
            format!(
                "{that} {deals}{}, which {this} {}",
                deed(battle, gain),
                does_not(battle, played, gain)
            )
        }
        Cause::Brings(harm) if better.attack.is_some() && !may_too(battle, better, harm) => {
            format!("{this} {}; {that} deals {more} without that", deed(battle, harm))
        }
        Cause::Brings(harm) => {
            format!(
                "{this} {}, which {that} {}",
                deed(battle, harm),
                does_not(battle, better, harm)
            )
        }
    }
}

/// An action as the subject of a sentence.
fn subject(battle: &Battle, chosen: Action) -> String {
    let name = |slot| member_name(battle, battle.mover(), slot);
    match chosen {
        Action::Guard => "guarding".to_owned(),
        Action::Pass => "passing".to_owned(),
        Action::Switch(slot) if battle.must_replace() => format!("sending in {}", name(slot)),
        Action::Switch(slot) => format!("switching to {}", name(slot)),
        Action::Attack(_) | Action::Use(_) => action(battle, chosen),
    }
}

/// Whether an effect that is left to chance, and so is in no prospect, could bring the like.
fn may_too(battle: &Battle, prospect: &Prospect, like: &Consequence) -> bool {
    let Action::Attack(number) = prospect.action else { return false };
    let attack = battle.creature(battle.mover()).attacks.get(usize::from(number));
    let mut effects = attack.into_iter().flat_map(|it| &it.effects);
    effects.any(|it| it.chance < 100 && it.is_hostile() == (like.side != battle.mover()))
}

fn does_not(battle: &Battle, prospect: &Prospect, like: &Consequence) -> &'static str {
    if may_too(battle, prospect, like) { "is not sure to" } else { "does not" }
}

fn damage(prospect: &Prospect) -> Span {
    prospect.attack.map_or(Span::exactly(0), |it| it.damage)
}

fn often(chance: f64) -> String {
    if chance >= 1.0 {
        "for certain".to_owned()
    } else {
        format!("{} of the time", percent(chance))
    }
}

/// For a chance that was found with a sample of the rolls.
fn roughly(chance: f64) -> String {
    match (chance * 20.0).round() as u32 * 5 {
        0 => "hardly ever".to_owned(),
        100 => "nearly always".to_owned(),
        rounded => format!("about {rounded}% of the time"),
    }
}

/// What an action does, with no word of its worth.
fn facts(battle: &Battle, prospect: &Prospect) -> String {
    match (prospect.action, prospect.attack, prospect.consequences.first()) {
        (_, Some(attack), _) => format!("deals {} for {} energy", attack.damage, attack.cost),
        (Action::Guard, ..) => match battle.guard_gains() {
            (0, 0) => "gains no shield and no energy".to_owned(),
            (0, energy) => format!("gains {energy} energy"),
            (shield, 0) => format!("gains {shield} shield"),
            (shield, energy) => format!("gains {shield} shield and {energy} energy"),
        },
        (Action::Switch(slot), ..) => {
            let health = battle.team(battle.mover()).fighters()[usize::from(slot)].vitals.health;
            let reply = prospect
                .reply
                .as_ref()
                .map(|it| format!(" against a reply of {}", it.forecast.damage));
            format!("brings {health} health{}", reply.unwrap_or_default())
        }
        (_, None, Some(consequence)) => deed(battle, consequence),
        (_, None, None) => "deals no damage".to_owned(),
    }
}

fn matchup(edge: &Edge, stays: &str, comes: &str, foe: &str) -> String {
    let span = |blow: &Option<Blow>| {
        blow.as_ref().map_or("nothing".to_owned(), |it| it.forecast.damage.to_string())
    };
    let deals = edge.deals.as_ref().map(|(less, more)| (span(less), more.forecast.damage));
    let takes = edge.takes.as_ref().map(|(more, less)| (more.forecast.damage, span(less)));
    let [worse, better] = [
        [
            deals.as_ref().map(|it| format!("deals {}", it.0)),
            takes.as_ref().map(|it| format!("takes {}", it.0)),
        ],
        [deals.map(|it| format!("deals {}", it.1)), takes.map(|it| format!("takes {}", it.1))],
    ]
    .map(|parts| parts.into_iter().flatten().collect::<Vec<_>>().join(" and "));
    format!("against {foe}, {stays} {worse} a turn, where {comes} {better}")
}

/// Such as `inflicts burn on Machamp`.
fn deed(battle: &Battle, consequence: &Consequence) -> String {
    let Consequence { side, slot, change, source, .. } = consequence;
    let who = member_name(battle, *side, *slot);
    let stages = |by: &i8| plural(by.unsigned_abs().into(), "stage");
    let deed = match change {
        Change::Healed(amount) => format!("restores {amount} health to {who}"),
        Change::Hurt(amount) => format!("costs {who} {amount} health"),
        Change::Shielded(amount) => format!("gives {who} {amount} shield"),
        Change::Energised(amount) => format!("gives {who} {amount} energy"),
        Change::Drained(amount) => format!("drains {amount} of {who}'s energy"),
        Change::Staged(stat, by) => {
            let way = if *by > 0 { "raises" } else { "lowers" };
            format!("{way} {who}'s {} by {}", stat.name(), stages(by))
        }
        Change::Unstaged(stat, by) if *by > 0 => {
            format!("throws away {who}'s {by:+} {}", stat.name())
        }
        Change::Unstaged(stat, by) => format!("rids {who} of its {by} {}", stat.name()),
        Change::Gains(status, Scope::Field) => format!("brings {status}"),
        Change::Gains(status, Scope::Side) => format!("puts {status} on {who}'s side"),
        Change::Gains(status, Scope::Creature) => format!("puts {status} on {who}"),
        Change::Sheds(status) => format!("ends {who}'s {status}"),
        Change::Stunned => format!("stuns {who}"),
        Change::Afflicted => format!("wears {who} down turn by turn"),
        Change::Disarmed => format!("knocks {who}'s item away"),
        Change::Leaves => format!("lets {who} switch out for free"),
        Change::MovesAgain => format!("gives {who} the next turn too"),
    };
    source.as_ref().map_or(deed.clone(), |source| format!("{deed} through {source}"))
}
