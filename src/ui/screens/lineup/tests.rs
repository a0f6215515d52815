use insta::assert_snapshot;
use serde_json::{Value, json};

use super::*;
use crate::content::Catalogue;
use crate::game::Contest;
use crate::game::team::{NamedBuild, NamedTeam};
use crate::host::{Host, Store, Workers};
use crate::model::Type;
use crate::ui::screens::Bestiary;
use crate::ui::{Aid, Context, Harness, Transition};

/// Work is done at once, so that no key has to wait for a foe to be found.
fn open_with(contest: Contest, prepare: impl FnOnce(&mut Context)) -> Harness {
    let host = Host::with_workers(Store::in_memory(), Workers::new(0), Workers::new(0));
    Harness::on(host, |cx| {
        prepare(cx);
        Transition::push(Modes::new(Plan::usual(contest, cx), cx))
    })
}

fn open(contest: Contest) -> Harness {
    open_with(contest, |cx| cx.settings.win_chance = Aid::Off)
}

fn teams(size: usize) -> Harness {
    open(Contest::Teams { size })
}

/// Many creatures, the first with every field at its most awkward.
fn crowded(count: usize) -> Catalogue {
    let effects = vec![json!({"kind": "afflict", "percent": 100, "turns": 9, "chance": 5}); 4];
    let attack = |number: usize| {
        let name = format!("{number} {}", "火".repeat(150));
        json!({"name": name, "power": 1_000_000, "accuracy": 100, "difficulty": 1_000_000, "effects": effects})
    };
    let creature = |name: String, attacks: usize| {
        let attacks: Vec<_> = (0..attacks).map(attack).collect();
        json!({"name": name, "health": 1_000_000, "energy": 0, "speed": 0, "attacks": attacks})
    };
    let awkward = creature(format!("=Žluťoučký {}", "鳥".repeat(180)), 8);
    let crowd = (1..count).map(|number| creature(format!("Beast {number}"), 1));
    let creatures: Vec<_> = [awkward].into_iter().chain(crowd).collect();
    let pack = json!({"format": 1, "creatures": creatures});
    let mut catalogue = Catalogue::builtin().clone();
    catalogue.add_pack("crowd.json", pack.to_string().as_bytes()).unwrap();
    catalogue
}

#[test]
fn three_enters_lead_from_the_duel_into_a_fight() {
    let mut game = Harness::title();
    assert_snapshot!("modes", game.click("Duel").check_sizes().text());
    assert_snapshot!("picker", game.press("enter").check_sizes().text());
    assert_snapshot!("face_off", game.press("enter").finish_jobs().check_sizes().text());
    game.press("enter").expect("200/200").expect("flamethrower");
}

#[test]
fn a_duel_offers_no_attack_as_a_way_to_switch() {
    let mut game = open(Contest::ArenaDuel);
    game.resize(160, 48).press("enter").click("Nimbuck").expect("bound away").expect_no("switch");
    game.press("i").expect_no("switch").press("q enter").finish_jobs();
    game.expect("Nimbuck against").expect("bound away").expect_no("switch");
    teams(3).resize(160, 48).click("Draft").press("enter").click("Nimbuck").expect("switches out");
}

#[test]
fn the_computers_team_is_asked_for_by_its_name() {
    teams(3).click("Build").press("enter enter").expect("Choose the computer's team");
    teams(3).click("Build").click("Watch").press("enter").expect("Choose Computer 1's team");
}

/// The first figure after "win chance", such as `~52%`.
fn chance(game: &mut Harness) -> String {
    let text = game.finish_jobs().text();
    let (_, rest) = text.split_once("win chance").expect(&text);
    rest.split_whitespace().find(|word| word.ends_with('%')).expect(&text).into()
}

#[test]
fn the_set_up_shows_a_fair_chance_and_the_fight_opens_with_it() {
    for contest in [Contest::ClassicDuel, Contest::ArenaDuel, Contest::Teams { size: 2 }] {
        let mut game = Harness::new(|cx| Modes::new(Plan::usual(contest, cx), cx));
        // Zaplynx is the fastest, so the fight waits at its first position.
        if contest.is_duel() {
            game.press("enter /").type_text("zaplynx");
        }
        game.press("enter");
        let (first, before) = (chance(&mut game), game.check_sizes().text());
        let second = chance(game.press("n"));
        assert_ne!(game.text(), before);
        assert_eq!(first.starts_with('~'), contest != Contest::ClassicDuel);
        let figure: u32 = first.trim_matches(['~', '%']).parse().unwrap();
        assert!((40..=60).contains(&figure), "{contest:?} {figure}");
        assert_eq!(game.app.next_frame(), None);
        assert_eq!(chance(game.press("enter")), second, "{contest:?}");
    }
}

#[test]
fn a_classic_duel_speaks_of_nothing_that_its_rules_ignore() {
    let mut game = open(Contest::ClassicDuel);
    game.resize(160, 60);
    for keys in ["enter", "right c i", "enter", "enter", "e"] {
        let shown = game.press(keys).text() + &game.press("?").text();
        game.press("esc");
        let words = ["type", "fire", "flying", "ability", "item", "shield", "critical", "bench"];
        assert_eq!(words.iter().find(|&it| shown.to_lowercase().contains(it)), None, "{shown}");
    }
    open(Contest::ClassicDuel).press("enter /").type_text("psychic").expect("No creature");
}

#[test]
fn arena_rules_with_no_chart_shields_or_criticals_show_none() {
    let each = |value: Value| Value::from_iter(Type::ALL.map(|kind| (kind.name(), value.clone())));
    let chart = each(each(json!(1)));
    let pack =
        json!({"format": 2, "arena_rules": {"chart": chart, "critical": 0, "shield_cap": 0}});
    let mut game = open_with(Contest::ArenaDuel, |cx| {
        cx.catalogue.add_pack("bare.json", pack.to_string().as_bytes()).unwrap();
    });
    game.resize(160, 70).press("enter enter").expect("new foe").expect_no("type chart");
    game.press("enter").expect("guard").expect_no("SH").expect_no("shield +");
    game.press("?").expect("Guarding gives 25% energy").expect_no("critical");
}

#[test]
fn leaving_a_fight_comes_back_to_the_answers_that_led_there() {
    let (duel, teams) = (Contest::ClassicDuel, Contest::Teams { size: 2 });
    for (contest, keys) in [
        (duel, "enter enter enter"),
        (teams, "enter enter"),
        (teams, "down down right enter d d enter"),
        (teams, "down down left enter enter enter enter"),
    ] {
        let mut game = open(contest);
        game.press("down left").press(keys).expect("HP").press("q");
        game.expect("● Random   ○ Greedy").expect("The fight is saved");
    }
}

#[test]
fn the_questions_follow_the_mode() {
    let mut game = teams(3);
    game.press("down right").expect("Weighs types");
    game.click("Two players").expect_no("Tactician");
    game.click("Watch").expect("Computer 1").expect("Weighs types").expect("Build").check_sizes();
}

#[test]
fn the_second_player_picks_from_those_that_remain() {
    let mut game = open(Contest::ClassicDuel);
    game.press("right enter").expect("Player 1, choose").press("enter").expect("Player 2, choose");
    game.press("home enter").expect("Charizard is taken");
    game.press("backspace").expect("Player 1, choose");
    game.press("down enter home enter enter").expect("180/180").expect("200/200");
}

#[test]
fn a_classic_card_leaves_out_attacks_that_only_carry_effects() {
    for (contest, is_shown) in [(Contest::ClassicDuel, false), (Contest::ArenaDuel, true)] {
        let card = open(contest).press("enter /").type_text("dozebear").expect("roll over").text();
        assert_eq!(card.contains("forty winks"), is_shown);
    }
}

#[test]
fn one_key_deals_teams_and_the_chosen_lead_starts() {
    for size in 1..=6 {
        teams(size).press("d").expect("Type advantage").check_sizes();
    }
    let mut game = teams(2);
    game.press("right down down right enter enter enter enter enter");
    assert_snapshot!(
        "preview",
        game.press("up").expect("Player 1, choose your lead").press("down").text()
    );
    game.press("enter").expect("Player 2, choose your lead").press("1");
    game.expect("200/200").expect("180/180");
}

#[test]
fn the_computer_answers_each_pick_of_a_draft() {
    let mut game = teams(3);
    game.press("up right enter enter").check_sizes();
    assert_eq!(game.text().lines().nth(2).unwrap().matches('·').count(), 2);
    game.press("d d").expect("Choose your lead").press("esc").expect("draft");
}

fn saved(game: &Harness) -> Vec<NamedTeam> {
    game.app.cx.host.store.teams().unwrap()
}

fn named(name: &str, members: &[&str]) -> NamedTeam {
    NamedTeam {
        name: name.into(),
        members: members.iter().copied().map(NamedBuild::standard).collect(),
    }
}

/// An empty builder, for a fight of three a side.
fn builder() -> Harness {
    let mut game = teams(3);
    game.press("up left enter home enter").expect("0 of 6");
    game
}

#[test]
fn enter_alone_leads_to_a_fight_from_every_start() {
    teams(3).press("enter").expect("Choose your lead").press("enter").expect("HP");
    let mut ready = teams(3);
    assert_snapshot!("shelf", ready.press("up left enter").check_sizes().text());
    ready.press("enter enter").expect("Nimbuck").expect("Rainmaker").press("enter").expect("HP");
    let mut game = builder();
    game.check_sizes().press(&"enter ".repeat(11)).expect("HP");
    assert_eq!((&*saved(&game)[0].name, saved(&game)[0].members.len()), ("Team Charizard", 3));
}

#[test]
fn a_built_team_is_saved_edited_fought_with_and_deleted() {
    let mut game = builder();
    game.press("enter enter enter").expect("With it").check_sizes();
    game.press("home enter").expect("in the team already").press("down enter");
    game.press("esc").expect("not saved").press("esc s");
    game.type_text("Old guard").check_sizes().press("enter").expect("Charizard").expect("Machamp");
    game.check_sizes().press("e backspace s enter");
    let [team] = &saved(&game)[..] else { panic!("{:?}", saved(&game)) };
    assert_eq!(
        (&*team.name, &*team.members[0].creature, team.members.len()),
        ("Old guard", "Machamp", 1)
    );

    game.press("home enter d s").type_text("OLD GUARD").press("enter").expect("has that name");
    game.press("esc esc up enter down down down enter enter");
    game.expect("Choose your lead").expect("Machamp");
    game.press("esc backspace up enter").expect_no("Old guard");
    assert_eq!(saved(&game), []);
}

#[test]
fn a_set_is_changed_part_by_part_and_an_item_changes_hands() {
    let mut game = builder();
    game.paste("Charizard @ Prism\nMachamp @ Anchor").press("home enter");
    assert_snapshot!("set", game.check_sizes().text());
    game.press("down down down down enter").expect("updraught replaces").check_sizes();
    game.press("down enter down 1 down down enter down enter home down");
    game.expect("Machamp has it").check_sizes().press("enter esc x");
    let shown = game.text().lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let charizard = "Charizard @ Anchor\nAbility: Victor's Rush\n\
        - scorch the sky\n- updraught\n- cut\n- flamethrower\n\nMachamp @ Prism";
    assert!(shown.contains(charizard), "{shown}");
    game.press("esc ctrl-r x").expect("Charizard @ Prism");
}

#[test]
fn the_selected_part_of_a_set_is_told_whole_in_the_smallest_window() {
    let (mut game, catalogue) = (builder(), Catalogue::builtin());
    for (place, creature) in catalogue.creatures().iter().enumerate() {
        let options = catalogue.options(place);
        game.paste(&creature.name)
            .press("home enter")
            .press(&"down ".repeat(options.attacks.len()));
        for ability in &options.abilities {
            let text = game.text();
            let right = text.lines().map(|line| line.chars().skip(29).collect::<String>() + " ");
            let right = right.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(right.contains(&crate::narrate::mechanics::of_trait(ability)), "{text}");
            game.press("down");
        }
        game.press("esc");
    }
}

#[test]
fn the_weak_spots_follow_the_team_and_its_abilities() {
    let mut game = builder();
    game.paste("Flareon\nKilnback").expect("Weak spots: Water Ground");
    game.paste("Flareon @ Stilts\nKilnback").expect("Weak spots: Water").expect_no("Ground");
    game.press("r enter").expect("Downpour");
    assert_snapshot!("builder", game.press("home").check_sizes().text());
    game.press("d").expect("6 of 6").check_sizes().press("home down m x").check_sizes();
    // All six are on the screen at once, and what is shown can be pasted.
    let shown = game.text().lines().skip(2).take(21).collect::<Vec<_>>().join("\n");
    builder().paste(&shown).expect("Downpour  6 of 6").press("home").expect("▶ Voltern");
}

#[test]
fn a_wrong_line_of_a_paste_is_named_and_can_be_mended() {
    let mut game = builder();
    game.paste("Machamp\r\n- lear\r\n\u{1b}[2JFlareon")
        .expect("line 2")
        .expect("did you mean \"leer\"");
    game.check_sizes().press("ctrl-u").type_text("- leer").press("down ctrl-u backspace enter");
    game.type_text("flareon").press("ctrl-d").expect("2 of 6");
    game.paste(&"火".repeat(80_000)).expect("64 KiB").check_sizes().press("esc").expect("2 of 6");
}

#[test]
fn a_team_goes_to_a_file_and_back_and_replaces_one_only_when_told_to() {
    let mut game = builder();
    game.press("r enter x ctrl-o").expect("downpour.txt").press("enter").expect("The team is in");
    game.press("ctrl-o enter").expect("There is such a file").check_sizes();
    game.press("enter").expect("The team is in").press("esc").paste("Machamp").expect_no("Nimbuck");
    game.press("p ctrl-o").type_text("downpour").press("enter").expect("such file");
    game.type_text(".txt").press("enter").expect("Nimbuck").expect("3 of 6");
}

#[test]
fn a_team_that_comes_with_another_name_leaves_the_edited_one_alone() {
    let (mut game, old) = (teams(3), named("Old", &["Machamp"]));
    game.app.cx.host.store.change_teams(|teams| teams.push(old.clone())).unwrap();
    game.press("up left enter e").paste("=== New ===\nFlareon").press("s enter");
    assert_eq!((&saved(&game)[0], &*saved(&game)[1].name), (&old, "New"));
}

#[test]
fn a_set_can_be_changed_just_before_the_fight() {
    let mut game = teams(1);
    game.press("up left enter enter enter e").expect("Choose your sets").check_sizes();
    game.press("end up enter esc").expect("Second Wind @ Bedroll");
}

#[test]
fn a_saved_team_wins_under_its_own_name() {
    let mut game = teams(2);
    let both = ["Oaks", "Elms"].map(|name| named(name, &["Machamp"; 2]));
    game.app.cx.host.store.change_teams(|all| all.extend(both)).unwrap();
    game.press("left up left enter enter down down down enter enter");
    game.wait(600_000).expect("Oaks").expect("Elms").expect("s wins in ").expect_no("Team 1");
}

#[test]
fn a_team_whose_pack_is_gone_says_what_it_needs_and_outlasts_an_edit() {
    let (mut game, lost) = (teams(3), named("Lost", &["Puddlepup", "Machamp"]));
    game.app.cx.host.store.change_teams(|teams| teams.push(lost.clone())).unwrap();
    game.press("up left enter").expect("Puddlepup").press("enter").expect("is not loaded");
    game.press("e s").type_text(" 2").press("enter");
    assert_eq!((&saved(&game)[0], saved(&game).len()), (&lost, 2));
}

#[test]
fn a_packs_awkward_creature_can_be_built_with() {
    let mut game = open_with(Contest::USUAL_TEAMS, |cx| cx.catalogue = crowded(3));
    game.press("up left enter home enter enter /").type_text("zlutoucky").press("enter d home");
    game.check_sizes().press("enter enter").expect("no other attack").press("8 d").check_sizes();
    game.press("esc x").check_sizes().press("esc s enter").check_sizes();
    game.press("enter enter").expect("Choose your lead").check_sizes();
}

#[test]
fn only_arena_cards_tell_of_abilities_and_items() {
    open(Contest::ClassicDuel).press("enter i").expect_no("Cornered").expect_no("sweeper");
    let mut duel = open(Contest::ArenaDuel);
    duel.press("enter").expect("Cornered").expect("Prism").expect_no("updraught");
    duel.press("i").expect("below half health").check_sizes().press("q").expect("Choose your");
}

#[test]
fn the_bestiary_has_every_choice_item_and_status() {
    let mut game = Harness::new(|cx| Bestiary::new(cx));
    assert_snapshot!("bestiary", game.check_sizes().text());
    game.press("/").type_text("support rainmaker").expect("Nimbuck").expect_no("Squallow");
    let catalogue = Catalogue::builtin();
    let statuses = catalogue.arena_rules().statuses().iter().map(|it| &it.name).collect();
    let [abilities, items]: [Vec<_>; 2] = [catalogue.abilities(), catalogue.items()]
        .map(|all| all.iter().map(|it| &it.name).collect());
    game.press("esc").resize(120, 150);
    for names in [abilities, items, statuses] {
        let shown = game.press("tab").check_sizes().text();
        assert!(names.iter().all(|&name| shown.contains(name)), "{shown}");
    }
}

#[test]
fn the_bestiary_filters_a_crowd_and_shows_the_chart() {
    let mut game = Harness::new(|cx| {
        cx.catalogue = crowded(2000);
        Bestiary::new(cx)
    });
    game.press("/").type_text("zlutoucky").expect("From crowd.json").check_sizes();
    game.type_text("!").expect("No creature matches").press("enter down esc");
    game.press("right right").expect("Kilnback").expect_no("Machamp");
    game.press("esc o").expect("by health").expect("▶ =Žluť");
    assert_snapshot!("chart", game.press("c down right right").check_sizes().text());
}
