use crate::gauntlet::{ATTACK_SLOTS, CONSUMABLE_SLOTS, RACK_SIZE, Run, RunSetting, TEAM_SIZE};

const OUTLINE: &str = "\
# The gauntlet
Pick a starter, and climb three acts that each end in a boss. One lost or drawn fight ends the \
run. It is saved at every step, and a win opens a harder tier.
The daily run is the same for everyone until midnight UTC, and has a twist of its own.
# Stages
A battle takes your whole team, and an elite is a harder one with a trick. A duel takes one of \
yours, and so does a skirmish, which is fought with your weapons. At a camp you choose one thing, \
such as sleep or training.
# Win chances
The game rehearses each fight many times, with other dice than the real ones. A tactician plays \
for you, with your best lead and no consumables. The win chance is the share of rehearsals won, and \
wounds the share of the team's full health lost. Stages further ahead are rehearsed for the team \
as it is today, so the chance there rises as it grows.
In rehearsals the foes play at their own level, up to tactician. The bar in a fight, \
`win v best play`, supposes the best play on both sides. Most opponents play worse, so the map's \
figure can lie far above it.
A reward is tried on the nearest battle or duel, the next boss and the nearest horde. It shows the \
figures without it and with it, wherever they differ by more than chance. Where the win chance stays, it \
shows the health left after the fight: your own, or the foes' if you would mostly lose. A consumable for the map is tried as if used at \
once.";

const STOPS: &str = "
# Between the stages
A win pays gold, and a camp, a shop or an event may follow it. A shop sells, buys and heals, and \
rerolls its wares for a rising price. An event's answers say what they cost; some are remembered \
further on.
Relics of one build work together, and `+2` after a build says that you hold two others of it. A \
boss relic has a drawback, and a curse is nothing else.";

/// The rules as help tells them, with the numbers of a run if there is one.
pub fn rules(run: Option<&Run>) -> String {
    let Some(run) = run else { return format!("{OUTLINE}{STOPS}") };
    let [mending, revival, fatigue] =
        [RunSetting::Mending, RunSetting::Revival, RunSetting::Fatigue]
            .map(|setting| run.setting(setting).min(100));
    let stops = match run.course().has_stops() {
        true => format!("{STOPS} You carry up to {CONSUMABLE_SLOTS} consumables."),
        false => String::new(),
    };
    format!(
        "{OUTLINE}{stops}\n\
         # Wounds\n\
         Health carries over; energy and statuses do not. After a win the standing heal {mending}% and the \
         fallen get up with {revival}%. Beating a boss heals everyone fully. After {fatigue} turns \
         of a battle nothing heals or shields.\n\
         # Rewards\n\
         A team holds {TEAM_SIZE} creatures, a creature {ATTACK_SLOTS} attacks and the rack \
         {RACK_SIZE} weapons. Beyond that you choose who or what goes, and the weakest weapon goes \
         by itself. Rewards grow stronger with each act. Nobody holds an item. Abilities, \
         consumables, and relics that act in a fight, count in duels and battles, not in skirmishes."
    )
}
