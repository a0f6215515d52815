//! Tables as the players' sessions see them.

use super::*;
use crate::battle::Outcome;
use crate::battle::duel::Action;
use crate::game::{Choice, Contest, ForfeitCause, team};
use crate::model::PerSide;
use crate::session::online::{Audience, FightKind, FightSetup, Invitation, TablePhase, TeamSource};

const SEED: u64 = 1;
const LONG: Duration = Duration::from_secs(3600);
/// Charizard is the faster, and its cut knocks nobody out.
const CUT: Choice = Choice::Action(Action::Attack(2));

pub struct Server {
    hub: Hub,
    database: Database,
}

impl Server {
    pub fn new(clock: Duration, grace: Duration) -> Self {
        Self::on(Database::open(":memory:".as_ref()).unwrap(), clock, grace)
    }

    fn on(database: Database, clock: Duration, grace: Duration) -> Self {
        let house = House {
            catalogue: Catalogue::builtin().clone(),
            database: database.clone(),
            dice: DiceSource::new(Some(SEED)),
            clock,
            grace,
        };
        Self { hub: Hub::start(house).unwrap(), database }
    }

    pub fn enter(&self, name: &str) -> Rc<dyn Lobby> {
        let account =
            (!name.contains("guest")).then(|| self.database.account(name, name).unwrap().0);
        Rc::new(self.hub.enter(Visitor { name: name.into(), account, waker: Arc::new(|| {}) }))
    }

    /// Waits until the hub has dealt with all that was sent to it.
    pub fn settle(&self) {
        self.hub.ask(Hall::publish_listing);
    }

    /// Alice's Charizard against Bob's Machamp, rated.
    fn duel(&self) -> [Rc<dyn Table>; 2] {
        let named =
            |name| TeamSource::Named(vec![Catalogue::builtin().creature(name).unwrap().clone()]);
        let teams = PerSide::new("Charizard", "Machamp").map(named);
        let invitation = Invitation {
            code: Some("Oak".into()),
            audience: Audience::Friends,
            setup: FightSetup::Duel(Contest::ClassicDuel, teams),
            is_rated: true,
        };
        let first = self.enter("alice").sit(Seeking::Invite(invitation.into())).unwrap();
        let tables = [first, self.enter("bob").sit(Seeking::Join("oak".into())).unwrap()];
        tables.iter().for_each(|table| table.send(Request::Ready(Vec::new())));
        self.settle();
        tables
    }
}

fn ending(table: &Rc<dyn Table>) -> (Outcome, ForfeitCause) {
    loop {
        if let Some(fight) = table.state().fight()
            && let Some(ending) = fight.outcome().zip(fight.forfeit().map(|it| it.cause))
        {
            return ending;
        }
        thread::sleep(Duration::from_millis(2));
    }
}

fn steps(table: &Rc<dyn Table>) -> usize {
    table.state().fight().unwrap().step_count()
}

#[test]
fn only_the_mover_moves_once_and_gains_time() {
    let server = Server::new(LONG, LONG);
    let [alice, bob] = server.duel();
    let watcher = server.enter("carol").sit(Seeking::Watch("OAK".into())).unwrap();
    for (table, step) in
        [(&bob, 0), (&watcher, 0), (&alice, 1), (&alice, 0), (&alice, 0), (&alice, 1)]
    {
        table.send(Request::Play(step, CUT));
    }
    watcher.send(Request::Resign);
    server.settle();
    let [first, second] = &bob.state().players.0;
    assert_eq!((steps(&watcher), watcher.state().fight().unwrap().outcome()), (1, None));
    assert!(first.clock.left() > LONG && !first.clock.is_running() && second.clock.is_running());
}

#[test]
fn each_kind_of_forfeit_loses_and_counts_once() {
    let instant = Duration::from_millis(1);
    for (clock, grace, cause) in [
        (LONG, LONG, ForfeitCause::Resigned),
        (instant, LONG, ForfeitCause::Time),
        (LONG, instant, ForfeitCause::Absent),
    ] {
        let server = Server::new(clock, grace);
        let [alice, bob] = server.duel();
        if cause == ForfeitCause::Resigned {
            alice.send(Request::Resign);
        }
        drop(alice);
        assert_eq!(ending(&bob), (Outcome::Win(Side::Second), cause));
        bob.send(Request::Resign);
        server.settle();
        let ladder = server.database.ladder(None).unwrap().duel;
        assert_eq!((&*ladder[0].name, ladder[0].games), ("bob", 1));
    }
}

#[test]
fn picks_are_secret_until_both_are_ready_and_a_rematch_needs_both() {
    let server = Server::new(LONG, LONG);
    let queue = |name| server.enter(name).sit(Seeking::Queue(Contest::USUAL_TEAMS)).unwrap();
    let (alice, second_window, bob) = (queue("alice"), queue("alice"), queue("bob"));
    assert!(matches!(second_window.state().phase, TablePhase::Waiting));
    let mut picked = team::standard(Catalogue::builtin(), &[2, 0, 1]);
    (picked[0].ability, picked[0].attacks[0]) = (Some(1), 5);
    alice.send(Request::Ready(picked.clone()));
    server.settle();
    assert!(!format!("{:?}", bob.state()).contains("Charizard"));
    // A pick that breaks the rules is dealt instead.
    let mut unfair = picked.clone();
    (unfair[1].creature, unfair[2].creature) = (2, 9999);
    bob.send(Request::Ready(unfair));
    bob.send(Request::Resign);
    alice.send(Request::Rematch);
    server.settle();
    let state = bob.state();
    let battle = state.fight().unwrap().duel().unwrap().battle();
    assert_eq!(*battle.creature(Side::First), picked[0].fielded(Catalogue::builtin()));
    assert_eq!((battle.members(Side::Second).count(), state.rematches), (3, 0));
    bob.send(Request::Rematch);
    server.settle();
    assert!(matches!(alice.state().phase, TablePhase::Picking(_)) && alice.state().rematches == 1);
    // A slow spectator can still see how the first one ended.
    assert!(alice.state().fight_after(0) == state.fight());
}

#[test]
fn a_player_who_began_to_watch_before_the_fight_is_still_a_player() {
    let server = Server::new(LONG, LONG);
    let sit = |name, seeking| server.enter(name).sit(seeking).unwrap();
    let alice = sit("alice", Seeking::Queue(Contest::Teams { size: 1 }));
    let code = &alice.state().code;
    let watchers = ["alice", "bob", "carol"].map(|name| sit(name, Seeking::Watch(code.clone())));
    let _bob = sit("bob", Seeking::Join(code.clone()));
    assert_eq!(watchers.map(|table| table.is_own_fight()), [true, true, false]);
    // A restart would read it back as a duel, and count it on that ladder.
    assert_eq!(alice.state().kind, FightKind::Duel(Contest::ArenaDuel));
}

#[test]
fn a_table_refuses_in_words() {
    let server = Server::new(LONG, LONG);
    let _tables = server.duel();
    let _queued = server.enter("dave").sit(Seeking::Queue(Contest::ClassicDuel)).unwrap();
    for (name, seeking, cause) in [
        ("carol", Seeking::Join("oak".into()), "is full"),
        ("carol", Seeking::Watch("elm".into()), "no fight has the code"),
        ("carol", Seeking::Join("\u{1b}[2J".into()), "a code is"),
        ("carol", Seeking::Resume, "no unfinished fight"),
        ("a guest", Seeking::Resume, "no unfinished fight"),
        ("a guest", Seeking::Queue(Contest::ClassicDuel), "a guest has no rating"),
    ] {
        assert!(server.enter(name).sit(seeking).err().unwrap().contains(cause), "{cause}");
    }
}

#[test]
fn after_a_restart_a_fight_waits_with_its_moves_and_its_dice() {
    let before = Server::new(LONG, LONG);
    let [alice, _bob] = before.duel();
    alice.send(Request::Play(0, CUT));
    before.hub.close();
    let stored = before.database.unfinished_fights().unwrap().remove(0);

    let fights = [(); 2].map(|()| {
        before.database.save_fight(&stored).unwrap();
        let after = Server::on(before.database.clone(), LONG, LONG);
        let bob = after.enter("bob").sit(Seeking::Resume).unwrap();
        assert_eq!((bob.own_side(), steps(&bob)), (Some(Side::Second), 1));
        bob.send(Request::Play(1, Choice::Action(Action::Attack(0))));
        after.hub.close();
        bob.state().fight().unwrap().clone()
    });
    assert!(fights[0] == fights[1] && fights[0].step_count() == 2);
}
