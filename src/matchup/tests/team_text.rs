//! Names as people type them, and teams as Pokémon Showdown writes them.

use crate::content::Catalogue;
use crate::matchup::read_sheets;
use crate::matchup::spelling::{key, words};
use proptest::prelude::*;

use super::dex;

/// Each team of the text, as its members' names or its error.
pub(super) fn teams(text: &str) -> Vec<String> {
    let dex = dex();
    let names = |team: Vec<_>| team.into_iter().map(|it: crate::matchup::Member| it.name);
    let sheets = match read_sheets(&dex, text) {
        Ok(sheets) => sheets,
        Err(error) => return vec![error.to_string()],
    };
    let teams = sheets.into_iter().map(|sheet| match sheet.team(&dex) {
        Ok(team) => names(team).collect::<Vec<_>>().join(", "),
        Err(error) => error.to_string(),
    });
    teams.collect()
}

#[test]
fn names_resolve_as_people_type_them() {
    for (name, spellings) in [
        ("Charizard-Mega-X", "Mega Charizard X|charizard mega x|Charizard (Mega X)|CharizardMegaX"),
        ("Ninetales-Alola", "Alolan Ninetales|Ninetales (Alola)|Ninetales (Alolan Form) (F)"),
        ("Mr. Mime-Galar", "Galarian Mr. Mime|mr mime galar|Galar MrMime"),
        ("Tauros-Paldea-Aqua", "Paldean Tauros Aqua|Paldean Tauros (Aqua Breed)"),
        ("Nidoran-F", "Nidoran♀|nidoran f|NidoranF|Nidoran ♀\u{fe0f}|female Nidoran"),
        ("Flabébé", "Flabebe|FLABÉBÉ|Flabe\u{301}be\u{301}|Flabébé (Red Flower)"),
        ("Farfetch’d", "farfetchd|Farfetch'd|Farfetch´d"),
        ("Type: Null", "Type Null|type:null|Type: Null @ Eviolite"),
        ("Ho-Oh", "Ho Oh|hooh"),
        ("Porygon2", "Porygon 2|Porygon-2"),
        ("Rotom-Wash", "Wash Rotom|Rotom-W"),
        ("Gengar-Gmax", "Gigantamax Gengar|G-Max Gengar"),
        ("Groudon-Primal", "Primal Groudon"),
        ("Landorus", "Landorus-Incarnate|Landorus (Incarnate Forme)"),
        ("Giratina", "Giratina-Altered"),
        ("Aegislash", "Aegislash-Shield"),
        ("Urshifu", "Urshifu-Single-Strike|Single Strike Style Urshifu"),
        ("Urshifu-Gmax", "Gigantamax Urshifu Single Strike"),
        ("Zygarde", "Zygarde 50%|Zygarde-50"),
        ("Indeedee", "Indeedee-M|Indeedee♂"),
        ("Indeedee-F", "Indeedee♀|Indeedee Female"),
        ("Darmanitan-Galar-Zen", "Galarian Darmanitan Zen Mode"),
        ("Calyrex-Ice", "Ice Rider Calyrex"),
        ("Arceus-Fire", "Arceus (Fire)|Fire Arceus"),
        ("Unown-Question", "Unown-?"),
        ("Garchomp", "Garchomp♀|Gar\u{200b}chomp|\u{a0}garchomp (M)|\"Garchomp\""),
        ("Fire Water", "fire/water|Fire-Water|Fire / Water|FIRE  WATER fire"),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(teams(typed), [name], "{typed}");
        }
    }
}

#[test]
fn a_near_miss_is_never_guessed() {
    for (typed, suggestion) in [
        ("Garchmop", r#""Garchomp""#),
        ("Mega Charizard", r#""Charizard-Mega-X" or "Charizard-Mega-Y""#),
        (
            "Paldean Tauros",
            r#""Tauros-Paldea-Combat", "Tauros-Paldea-Blaze" or "Tauros-Paldea-Aqua""#,
        ),
        ("Alolan Ninetails", r#""Ninetales-Alola""#),
        ("Rotom (Wsh)", r#""Rotom-Wash""#),
        ("Gyarados-M", r#""Gyarados-Mega""#),
        ("Mega Flareon", r#""Flareon""#),
        ("Bob (Heatrn) @ Leftovers", r#""Heatran""#),
        ("Heatran\nType: Nul", r#""Type: Null""#),
    ] {
        let [message] = &teams(typed)[..] else { panic!("{typed}") };
        assert!(message.contains(&format!("did you mean {suggestion}?")), "{message}");
    }
}

#[test]
fn our_creatures_are_members() {
    let dex = dex();
    for creature in Catalogue::builtin().creatures() {
        let member = dex.member(&creature.name.to_lowercase()).unwrap();
        assert_eq!(dex.table().spell(member.kinds), creature.typing.to_string());
    }
}

#[test]
fn a_nickname_never_decides_the_species() {
    let nicknames =
        "Pikachu|Fire|Fire, Ice|a;b|me@home|(x)|:) (Mew)|- hi -|Bold Nature|Level: 9|(F)|[x]|火";
    for nickname in nicknames.split('|') {
        for tail in ["", " (F)", " @ Leftovers", " (M) @ Leftovers  "] {
            let text = format!("Mew\n- Psychic\n\n{nickname} (Heatran){tail}\n- Flash");
            assert_eq!(teams(&text), ["Mew, Heatran"], "{text}");
        }
    }
}

#[test]
fn a_backup_gives_each_team_however_it_is_spaced() {
    let backup = include_str!("../../../tests/data/showdown-backup.txt");
    let expected = ["Torkoal, Charizard, Type: Null", "Calyrex-Ice, Mr. Rime"];
    for ending in ["\n", "\r\n", "\r", "\n\n", "\u{200b}\n"] {
        assert_eq!(teams(&backup.replace('\n', ending)), expected, "{ending:?}");
    }
    assert_eq!(teams(&backup.replace("\n\n", "\n")), expected);
    assert_eq!(teams(backup.split_once('\n').unwrap().1), expected);
    assert_eq!(read_sheets(&dex(), backup).unwrap()[0].label(), "[gen9ou] Weather/Sun");
}

#[test]
fn lists_and_sets_mix() {
    let text =
        "Fire; Mew @ Leftovers, Bob (Heatran),\nGarchomp\n[Rough Skin] @ Life Orb\n- Dig\nIce";
    assert_eq!(teams(text), ["Fire, Mew, Heatran, Garchomp, Ice"]);
}

#[test]
fn packed_teams_are_read() {
    let packed = "Mew||leftovers|0|psychic|Bold|||||50|]Bob|rotomwash||0|surf|||||||";
    assert_eq!(teams(packed), ["Mew, Rotom-Wash"]);
    let sheets = read_sheets(&dex(), &format!("gen9ou]Rain|{packed}\nSun|{packed}")).unwrap();
    let summaries: Vec<_> = sheets.iter().map(|it| it.label() + ": " + &it.summary()).collect();
    assert_eq!(summaries, ["[gen9ou] Rain: Mew, rotomwash", "Sun: Mew, rotomwash"]);
}

#[test]
fn a_bad_team_is_placed_and_spoils_no_other() {
    let read =
        teams("=== a ===\nMew\n\nZzzzzz\n=== b ===\nIce,Ice,Ice,Ice,Ice,Ice,Ice\n=== c ===\nMew");
    assert!(read[0].starts_with("line 4, member 2: unknown"), "{}", read[0]);
    assert!(read[1].starts_with("the team has 7 members"), "{}", read[1]);
    assert_eq!(read[2], "Mew");
}

#[test]
fn completions_follow_either_word_order() {
    let dex = dex();
    let first = |typed| dex.completions(typed, 1).pop().map(|member| member.name);
    assert_eq!(first("garch").as_deref(), Some("Garchomp"));
    assert_eq!(first("alolan nin").as_deref(), Some("Ninetales-Alola"));
    assert_eq!(first("fire/wa").as_deref(), Some("Fire Water"));
    assert_eq!(first("zzz"), None);
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn no_text_panics_or_reaches_the_terminal(
        text in r"(Mew|Fire|Mega|\(F\)|===|Ability:|\|{1,12}|[()@,;/\[\]\- \n\r\x1b♀é]|.){0,24}"
    ) {
        let dex = dex();
        dex.completions(&text, 3);
        prop_assert_eq!(key(&text), words(&text).concat());
        let sheets = read_sheets(&dex, &text).unwrap_or_default();
        let shown = sheets.iter().map(|sheet| sheet.label() + &sheet.summary());
        for line in shown.chain(teams(&text)) {
            prop_assert!(!line.contains(crate::text::is_unsafe), "{:?}", line);
        }
    }
}
