use crate::battle::skirmish::Who;
use crate::game::SkirmishFight;
use crate::narrate::plural;
use crate::narrate::skirmish::{dealt, name, taken, weapon_name};
use crate::record::reason::Comparison;
use crate::record::reason::round::{Cause, Prospect};

pub fn words(fight: &SkirmishFight, comparison: &Comparison<Prospect, Cause>) -> String {
    let Comparison { played, better, cause } = comparison;
    let (skirmish, enemy) = (fight.skirmish(), |number| name(fight, Who::Enemy(number)));
    let [this, that] = [played, better].map(|it| enemy(it.target));
    let weapon = weapon_name(fight, skirmish, Who::Hero);
    let [less, more] = [played, better].map(|it| it.forecast.blow.total());
    let [this_left, that_left] = [played.total - less, better.total - more];
    let Some(cause) = *cause else {
        let [one, other] = [played, better].map(|it| {
            format!("deals {} and costs the hero {}", dealt(it.forecast), taken(it.forecast))
        });
        return format!(
            "striking {this} {one}, and striking {that} {other}; the difference shows only later"
        );
    };
    let first =
        |deed: String| format!("{that} {deed} for as long as it stands, so it comes before {this}");
    match cause {
        Cause::Fatal => format!(
            "striking {this} costs the hero its last {} health; striking {that}, it lives",
            skirmish.combatant(Who::Hero).vitals.health
        ),
        Cause::Knockout if played.answered() == 0 => {
            format!("the {weapon} fells {that} now, but leaves {this} standing with {this_left}")
        }
        Cause::Knockout => format!(
            "the {weapon} fells {that}, so no answer comes, while {this} survives and strikes back for {}",
            played.answered()
        ),
        Cause::LongShot => format!(
            "a critical hit fells {that}, a {}% chance, but no hit of the {weapon} fells {this}",
            better.forecast.knockout
        ),
        Cause::HardAnswer if better.answered() == 0 => {
            format!("{this} strikes back for {}, and {that} not at all", played.answered())
        }
        Cause::HardAnswer => format!(
            "{this} strikes back for {}, and {that} for {}",
            played.answered(),
            better.answered()
        ),
        Cause::Blast(blast) => format!(
            "{this} deals {blast} to the hero as it falls; striking {that} costs {} in all",
            taken(better.forecast)
        ),
        Cause::Enrages => format!(
            "{this} outlives the blow and its attack rises, so it strikes back for {}, where {that} does for {}",
            played.answered(),
            better.answered()
        ),
        Cause::Covered(guardian) => format!(
            "{} covers {this}, so the {weapon} deals it {less}, against {more} to {that}",
            enemy(guardian)
        ),
        Cause::Overkill => format!(
            "{this} takes only {less} of the {weapon}'s {} to fell, and the rest is wasted; {that} takes {more}",
            played.damage
        ),
        Cause::Shielded => format!(
            "{this}'s shield soaks up {} of the blow and grows back, while {that} loses {} health",
            played.forecast.blow.absorbed, better.forecast.blow.lost
        ),
        Cause::Splash => format!(
            "striking {that} also deals {} to other enemies, and striking {this} {}",
            better.forecast.splash,
            only(played.forecast.splash)
        ),
        Cause::Harder => format!("the {weapon} deals {more} to {that}, and only {less} to {this}"),
        Cause::Leeches(more, less) => format!(
            "striking {that} with the {weapon} restores {more} to the hero, and striking {this} {}",
            only(less)
        ),
        Cause::Subdues => {
            let does = if better.stuns() { "stun" } else { "weakening" };
            let other = match played.fells() {
                true => "falls anyway".to_owned(),
                false => format!("hits for {}", played.answer),
            };
            format!(
                "the {weapon}'s {does} is worth more on {that}, who hits for {}, than on {this}, who {other}",
                better.answer
            )
        }
        Cause::Defuses => format!(
            "the {weapon}'s stun is worth more on {that} than on {this}: felled while it is stunned, {that} does no harm"
        ),
        Cause::EarlyKnockout(strongest) => format!(
            "felling {this} now removes a weapon of only {}, when a swap may hand it one of {strongest}; \
             meanwhile {that} strikes back for {}",
            played.weapon,
            better.answered()
        ),
        Cause::KeepsKnockout(weakest) => format!(
            "{this} has {} left, which the hero's weakest weapon ({weakest}) can take later; the \
             {weapon}'s {more} is better spent on {that}",
            played.total
        ),
        Cause::Disarms => format!(
            "both fall to this blow, but {that} takes a weapon of {} with it, and {this} one of {}",
            better.weapon, played.weapon
        ),
        Cause::SetsUp => format!(
            "this blow leaves {that} with {that_left}, which the next weapon finishes, but {this} with {this_left}"
        ),
        Cause::Nearer => format!(
            "{that} is nearer to falling: this blow leaves it with {that_left}, and {this} with {this_left}"
        ),
        Cause::Shoots(shot) => first(format!("deals {shot} a round unprovoked")),
        Cause::Heals(healed) => {
            format!(
                "{that} undoes the hero's work, healing {healed} this round, so it comes before {this}"
            )
        }
        Cause::Covers(count) => first(format!("softens every blow on {}", others(count))),
        Cause::Spurs(count) => first(format!("adds to the damage of {}", others(count))),
    }
}

fn only(amount: u32) -> String {
    if amount == 0 { "nothing".to_owned() } else { format!("only {amount}") }
}

fn others(count: usize) -> String {
    plural(count as u32, "other")
}
