use crate::gauntlet::{ATTACK_SLOTS, RACK_SIZE, Run, RunSetting, TEAM_SIZE};

const OUTLINE: &str = "\
# The gauntlet
Pick a starter, and climb three acts that each end in a boss. One lost or drawn fight ends the \
run. It is saved at every step, and a win opens a harder tier.
The daily run is the same for everyone until midnight UTC.
# Stages
A battle takes your whole team, and an elite is a harder one with a trick. A duel takes one of \
yours, and so does a skirmish, which is fought with your weapons. At a camp you sleep, train or \
temper.
On the map ▲ marks types that favour you, ▼ types that favour the foes, and = even ones. A \
duel is marked by your best member's types, and a skirmish by your best hero's odds, if it always \
strikes the weakest weapon.";

/// The rules as help tells them, with the numbers of a run if there is one.
pub fn rules(run: Option<&Run>) -> String {
    let Some(run) = run else { return OUTLINE.to_owned() };
    let [mending, revival, fatigue] =
        [RunSetting::Mending, RunSetting::Revival, RunSetting::Fatigue]
            .map(|setting| run.setting(setting).min(100));
    format!(
        "{OUTLINE}\n\
         # Wounds\n\
         Health carries over; energy and statuses do not. After a win the standing heal {mending}% and the \
         fallen get up with {revival}%. Beating a boss heals everyone fully. After {fatigue} turns \
         of a battle nothing heals or shields.\n\
         # Rewards\n\
         A team holds {TEAM_SIZE} creatures, a creature {ATTACK_SLOTS} attacks and the rack \
         {RACK_SIZE} weapons. Beyond that you choose who or what goes, and the weakest weapon goes \
         by itself. Rewards grow stronger with each act. Nobody holds an item. Abilities, and \
         relics that act in a fight, count in duels and battles, not in skirmishes."
    )
}
