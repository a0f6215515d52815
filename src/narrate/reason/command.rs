use crate::battle::skirmish::{Command, Who};
use crate::game::SkirmishFight;
use crate::narrate::horde::effect;
use crate::narrate::skirmish::name;
use crate::record::reason::Comparison;
use crate::record::reason::command::{Armed, Cause, Prospect};

pub fn words(fight: &SkirmishFight, comparison: &Comparison<Prospect, Cause>) -> String {
    let Comparison { played, better, cause } = comparison;
    let enemy = |number| name(fight, Who::Enemy(number));
    let [this, that] = [played, better].map(|it| match it.command {
        Command::Wait => "waiting".to_owned(),
        Command::Swap([one, other]) => format!("swapping {} and {}", enemy(one), enemy(other)),
        Command::Order(number) => format!("ordering {}", enemy(number)),
    });
    let does = |it: &Prospect| effect(fight, fight.skirmish(), it.command).unwrap_or_default();
    let damage = |armed: Option<Armed>| armed.map_or(0, |it| it.damage);
    let Some(cause) = *cause else {
        return format!("what {that} ({}) gains over {this} shows only later", does(better));
    };
    match cause {
        Cause::FellsHero => format!("{that} fells the hero at once, and {this} does not"),
        Cause::LastOrder(number) => format!(
            "the hero's next blow can fell {} with its order unused; ordered now, it {}",
            enemy(number),
            does(better)
        ),
        Cause::Order(number) => {
            format!("on an order, {} {}, which {this} passes up", enemy(number), does(better))
        }
        Cause::Sacrifice(number) => {
            format!(
                "on its order, {} {}, while {that} keeps it in the fight",
                enemy(number),
                does(played)
            )
        }
        Cause::EarlyOrder(number) => format!(
            "{} obeys only once and outlives an ordinary blow, so its order can wait",
            enemy(number)
        ),
        Cause::Exposes(armed) => format!(
            "after {this}, the hero can fell {} and a weapon of {} with it; after {that}, one of {} at most",
            enemy(armed.enemy),
            armed.damage,
            damage(better.exposed)
        ),
        Cause::Softens(armed) => format!(
            "after {this}, {} answers a blow with only {}; after {that}, the weakest answer is {}",
            enemy(armed.enemy),
            armed.damage,
            damage(better.softest)
        ),
        Cause::Volley => format!(
            "after {that}, the hero takes {} a round unprovoked, and after {this}, {}",
            better.volley, played.volley
        ),
        Cause::Arms(armed, less) => format!(
            "{} is a likely target, and strikes back for {} after {that}, but for {less} after {this}",
            enemy(armed.enemy),
            armed.damage
        ),
    }
}
