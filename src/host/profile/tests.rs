use super::Profile;
use crate::ai::{Level, Strategy};
use crate::battle::DiceSeed;
use crate::battle::duel::Action;
use crate::content::Catalogue;
use crate::game::{DuelFight, Fight, Player};
use crate::host::Host;
use crate::model::{Attack, Creature, PerSide, Side};
use crate::record::tests::{play, skirmish};
use crate::record::{Ending, ReasonKind, Record};

/// A small classic duel against `greedy`, in which the person jabs for the first `jabs` turns and
/// then slams. It is won with under two jabs, and lost with more.
pub fn duel(jabs: u32) -> Fight {
    let attacks = vec![Attack::new("jab", 3, 100, 0), Attack::new("slam", 10, 70, 0)];
    let team = |name| vec![Creature::new(name, 30, 1, 5, attacks.clone())];
    let play = |seed| {
        let (rules, teams) =
            (Catalogue::builtin().classic_rules().clone(), PerSide(["Ash", "Dill"]).map(team));
        let players = PerSide::new(Player::Human, Player::Computer(Level::Greedy));
        let mut fight = DuelFight::new(rules, teams, players, DiceSeed::new(seed)).unwrap();
        while fight.outcome().is_none() {
            let own = Action::Attack(u8::from(fight.battle().turns() >= 2 * jabs));
            fight.play(fight.computer_choice().unwrap_or(own)).unwrap();
        }
        Fight::from(fight)
    };
    let ending = if jabs < 2 { Ending::Won } else { Ending::Lost };
    (1..).map(play).find(|fight| Ending::of(fight) == ending).unwrap()
}

/// Their names sort as they were played, for fights that are filed at one moment.
pub fn file(host: &Host, fights: impl IntoIterator<Item = Fight>) {
    let folder = host.store.folders.replays();
    for (number, fight) in (host.store.list(&folder).len()..).zip(fights) {
        let text = Record::new(fight, Catalogue::builtin()).to_json();
        host.store.write(&folder.join(format!("{number:04}.json")), &text).unwrap();
    }
}

fn load(host: &Host) -> Profile {
    Profile::load(host, |_| true)
}

#[test]
fn only_fights_that_the_player_played_alone_are_their_own() {
    let (host, mut helped) = (Host::in_memory(), duel(0));
    helped.note_stand_in();
    let mut shared = skirmish(Strategy::LowestHealth, 1);
    shared.rounds_by_hand = 1;
    let practice = duel(0).taken_over(usize::MAX, Side::First, DiceSeed::new(1));
    let watched = play(skirmish(Strategy::LowestHealth, 1), usize::MAX);
    file(&host, [helped, play(shared, usize::MAX), practice, watched]);
    assert_eq!((load(&host).total, load(&host).rating), (0, None));
    file(&host, [duel(0)]);
    let profile = load(&host);
    assert_eq!((profile.total, profile.rating.unwrap().tallies[1].won), (1, 1));
}

#[test]
fn findings_are_worked_out_once_the_latest_first() {
    let host = Host::in_memory();
    file(&host, [duel(0), duel(2)]);
    let mut profile = load(&host);
    assert!(!profile.review_next(&host, |_| false));
    assert_eq!(load(&host).unreviewed(), 2);

    assert!(profile.review_next(&host, |_| true));
    let again = load(&host);
    assert_eq!((again.unreviewed(), again.habits()[0].kind), (1, ReasonKind::WeakAttack));
    assert!((again.accuracy().unwrap() - profile.accuracy().unwrap()).abs() < 1e-3);
    assert!(profile.review_next(&host, |_| true) && !profile.review_next(&host, |_| true));
    assert_eq!(load(&host).unreviewed(), 0);
}

#[test]
fn only_the_latest_fights_are_reviewed_and_kept() {
    let host = Host::in_memory();
    file(&host, [duel(0)]);
    load(&host).review_next(&host, |_| true);
    file(&host, vec![duel(0); Profile::LATEST]);
    let mut profile = load(&host);
    assert_eq!((profile.total, profile.unreviewed()), (Profile::LATEST + 1, Profile::LATEST));
    profile.review_next(&host, |_| true);
    let text = host.store.read(&host.store.folders.data("findings.json"), 9999).unwrap();
    assert!(text.contains("0050.json") && !text.contains("0000.json"), "{text}");
}

#[test]
fn a_damaged_or_newer_file_is_named_and_kept() {
    for (text, cause) in [("{\"format\": 1,", "line 1"), ("{\"format\": 2}", "newer")] {
        let host = Host::in_memory();
        file(&host, [duel(0)]);
        host.store.write(&host.store.folders.data("findings.json"), text).unwrap();
        let mut profile = load(&host);
        profile.review_next(&host, |_| true);
        assert!(profile.notices[0].contains(cause) && profile.notices[1].contains("damaged-1"));
        let kept = host.store.read(&host.store.folders.data("findings.damaged-1.json"), 99);
        assert_eq!((kept.unwrap().as_str(), load(&host).unreviewed()), (text, 0));
    }
}

#[test]
fn a_replay_that_has_gone_is_passed_over() {
    let host = Host::in_memory();
    file(&host, [duel(0)]);
    let mut profile = load(&host);
    host.store.discard(&profile.fights[0].file.path).unwrap();
    assert!(profile.review_next(&host, |_| true));
    assert_eq!((profile.unreviewed(), profile.notices.len()), (0, 1));
}
