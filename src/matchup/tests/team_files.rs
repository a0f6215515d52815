//! Teams as lists, forums, save editors, programs and spreadsheets write them.

use proptest::prelude::*;

use super::team_text::teams;
use super::{by_sets, dex};
use crate::matchup::names::ALIASES;
use crate::matchup::{Generation, read_sheets};

/// The only team of the text, as `Lapras [Shell Armor] Surf+Rest, Gengar`.
fn sets(text: &str) -> String {
    let dex = by_sets(Generation::LATEST);
    let [sheet] = &read_sheets(&dex, text).unwrap()[..] else { panic!("not one team: {text}") };
    let team = sheet.team(&dex).unwrap_or_else(|error| panic!("{error}: {text}"));
    let members = team.into_iter().map(|member| {
        let moves: Vec<_> = member.moves.into_iter().map(|it| it.name).collect();
        let ability = member.ability.map(|it| format!(" [{}]", it.name)).unwrap_or_default();
        format!("{}{ability} {}", member.name, moves.join("+")).trim().to_owned()
    });
    members.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_list_may_have_any_marker_and_heading() {
    let markers =
        ["- ", "-", "* ", "• ", "\u{f0b7}\t", "– ", "🔥 ", "# ", "[*]", "> - ", "- [x] ", "\\- "];
    let numbers =
        ["N. ", "N) ", "N.", "(N) ", "#N ", "N - ", "N\t", "N\u{fe0f}\u{20e3} ", "Slot N: "];
    for marker in markers.into_iter().chain(numbers) {
        for heading in ["", "My team\n", "Rain:\n\n", "## Rain team\n", "**My Pokémon**\n=====\n"]
        {
            let names =
                ["Lapras", "**Gengar** @ Leftovers", "Psychic", "Type: Null"].iter().zip(1..);
            let items = names.map(|(name, at)| marker.replace('N', &format!("{at}")) + name + "\n");
            let text = heading.to_owned() + &items.collect::<String>();
            assert_eq!(sets(&text), "Lapras, Gengar, Psychic, Type: Null", "{text}");
        }
    }
}

#[test]
fn two_names_are_read_however_they_are_listed() {
    for text in [
        "Rain\n- Lapras\n- Gengar",
        "Water\n1. Lapras\n2. Gengar",
        "Species\nLapras\nGengar",
        "Team: Lapras, Gengar",
        "Lead: Lapras\nSweeper: Gengar",
        "1. Lapras, 2. Gengar",
        "Lapras / Gengar",
        "Kanto\n=====\nShiny Lapras\nGengar - special sweeper",
        "Lapras\nType 1: Water\nTimid or Modest Nature\nItem - Leftovers\nGengar",
        r#"{"data": {"name": "Mew", "list": [{"species": "Lapras"}, {"speciesId": "gengar"}]}}"#,
        "{\"x\"} (Lapras)\n\nAbility: Swim (Gar) @ Leftovers",
        "Lapras and Gengar",
        "Lapras\tGengar",
        "```Lapras\nGengar```",
        "- Lapras (Water/Ice)\n- Gengar - Lv. 50",
        "// old\nLapras # tank\n-----\nGengar,,\nhttps://example.org/1",
        r#"["Lapras", "Gengar"]"#,
        "Pokémon 1;Pokémon 2\nLapras;Gengar",
        "A. Lapras\nB. Gengar",
        "i) Lapras\nii) Gengar",
        "[1] Lapras\n[2] Gengar\n\x1a",
        "① Lapras\n② Gengar",
        "o\tLapras\no\tGengar",
        "<ul>\n<li>Lapras</li>\n<li>Gengar</li>\n</ul>",
        "- [Lapras](https://example.org/1)\n- Gengar \"Boo\"",
        "- Lapras, Lv. 50\n- Lv. 48 Gengar",
        "- Lapras (Water, Ice)\n- Gengar L48",
        "Team name: Rain\nLeads:\n- Lapras\nBack:\n- Gengar",
        "Pokémon 1\nSpecies: Lapras\n\nPokémon 2\nSpecies: Gengar",
        ":sv/lapras:\nLapras\n\n:sv/gengar:\nGengar",
        "Species: Lapras\nName: Mew\n\nName: Gengar",
        "Species = Lapras\nSpecies\tGengar",
        ".bt Lapras\nModest Mint\nTera Fire\nSweeper: Gengar",
        "Lapras @ Leftovers (or a berry)\nLevel: 5\n\nGengar @ (None)",
        "Name,Level (Lapras) @ Leftovers\nLevel: 5\n\nGengar",
        "// Mine\n[{\"name\": \"Lapras\", \"team\": \"Rain\"}, {\"species\": \"\"}, \"Gengar\"]",
        r#"{"team": {"1": "Lapras", "2": "Gengar"}}"#,
    ] {
        assert_eq!(sets(text), "Lapras, Gengar", "{text}");
    }
    for text in ["Arceus, Fire", "Pikachu, Electric", "Mew, Psychic"] {
        assert_eq!(sets(text), text);
    }
}

#[test]
fn a_set_is_read_in_every_format() {
    for text in [
        "Nessie (Lapras) (F) @ Leftovers\nAbility: Water Absorb\n- Psychic\n- Surf\n\nGengar",
        "Lapras\nTrait: Water Absorb\nModest Nature (+SAtk, -Atk)\n~Psychic\n~Surf / Scald\nGengar",
        "$trade Lapras\nAlpha: Yes\nOT: Mew\nMet at: Route 1\n.Version=50\n~=Level=5\n\
         Ability: Water Absorb (H)\n-Psychic\n-Surf\n- (No Move)\n\nGengar\n.Form=0",
        "Lapras\n[Water Absorb] @ Leftovers\n252 HP / 4 Def\nModest\nPsychic\nSurf\n\nGengar",
        "[b]Lapras[/b] @ Leftovers<br>\nAbility: Water Absorb<br>\n- Psychic<br>\n- Surf<br>\nGengar",
        "1. **Lapras**\n   - Ability: Water Absorb\n   - Psychic\n   - Surf\n2. **Gengar**",
        "Species: Lapras\nNickname: Mew\nAbility: Water Absorb\nMove 1: Psychic\nMove 2: Surf\nSpecies: Gengar",
        "Name: Mew\nAbility: Water Absorb\nSpecies: Lapras\nMoves: Psychic, Surf\n\nNickname: Boo\nSpecies: Gengar",
        "- species: Lapras\n  ability: Water Absorb\n  moves:\n  - Psychic\n  - Surf\n- species: Gengar",
        "Lapras @ Leftovers Ability: Water Absorb EVs: 4 HP - Psychic - Surf\nGengar",
        "Lapras @ Leftovers  Ability: Water Absorb  Modest Nature  - Psychic  - Surf  Gengar",
        r#""Lapras @ Leftovers\nAbility: Water Absorb\n- Psychic\n- Surf\n\nGengar""#,
        "Lapras\nAbility Water Absorb\nPsychic, Surf\nGengar",
        "Lapras\nAbility = Water Absorb\n- Psychic - Surf\nGengar",
        "Lapras\nAbility: Water Absorb\nAttack: 85\nAttack 1: Psychic\nAttack 2: Surf\nGengar",
        r#"[{"species": "Lapras", "ability": "Water Absorb", "moves": {"1": "Psychic", "2": "Surf"}}, "Gengar"]"#,
        "Nessie|lapras||waterabsorb|psychic,surf|||||||]Gengar|||||||||||",
        "gen9ou]Lapras|||waterabsorb|psychic,surf|||||||]Gengar|||||||||||",
        r#"[{"name": "Mew", "species": "Lapras", "ability": "Water Absorb", "moves": ["Psychic", "Surf"]},
            {"name": "Gengar", "species": ""}]"#,
        r#"{"name": "Rain", "team": [{"pokemon": "Lapras", "ability": {"name": "water-absorb"},
            "moves": [{"name": "psychic"}, ["Surf", "Scald"]]}, "Gengar"]}"#,
        r#"{"Lapras": {"Tank": {"ability": "Water Absorb", "moves": ["Psychic", "Surf"]}}, "Gengar": {}}"#,
        r#"{"title": "Rain", "paste": "Lapras\r\nAbility: Water Absorb\r\n- Psychic\r\n- Surf\r\n\r\nGengar"}"#,
        "My team;;\n\nName;Species;Ability;Moves\nMew;Lapras;Water Absorb;\"Psychic, Surf\"\n;Gengar;;",
        "| Pokémon | Ability | Move 1 | Move 2 |\n|---|---|---|---|\n| Lapras | Water Absorb | Psychic | Surf |\n| Gengar | | | |",
    ] {
        for ending in ["\n", "\r\n", "\n\n"] {
            // Doubled, a block of labels has no telling start.
            if ending != "\n\n" || !text.starts_with("Name") {
                let text = text.replace('\n', ending);
                assert_eq!(sets(&text), "Lapras [Water Absorb] Psychic+Surf, Gengar", "{text}");
            }
        }
    }
}

#[test]
fn slashes_give_a_choice_after_a_dash_and_a_row_of_moves_without_one() {
    assert_eq!(sets("Mew\n- Surf / Hex / Rest"), "Mew Surf");
    assert_eq!(sets("Mew\nSurf / Hex / Rest"), "Mew Surf+Hex+Rest");
}

#[test]
fn only_a_whole_format_or_the_teams_own_label_sets_the_generation() {
    for (text, number) in [
        ("gen1ou\nMew", 1),
        ("gen2ou|Mew|||||||||||", 2),
        ("=== Old/[gen3ou] A ===\nMew", 3),
        ("Generation: 4\nMew", 4),
        (r#"{"gen": 5, "tier": "OU", "team": ["Mew"]}"#, 5),
        ("Gen1 team\n- Mew", 9),
        ("Mew\nGeneration: 1", 9),
        ("Mew\nLevel: 5\n\nGeneration: 1", 9),
    ] {
        let sheets = read_sheets(&dex(), text).unwrap();
        assert_eq!(sheets[0].generation().unwrap_or_default().number(), number, "{text}");
    }
}

#[test]
fn hidden_power_has_its_type_however_that_is_given() {
    for text in [
        "Mew\n- Hidden Power [Ice]",
        "Mew\n- Hidden Power: Ice",
        "Mew\n- HP Ice",
        "Mew\n- Hidden Power Ice 70",
        "Mew\nHidden Power: Ice\n- Hidden Power",
        "Mew||||hiddenpower|||||||,Ice,",
        r#"{"species": "Mew", "hpType": "Ice", "moves": ["Hidden Power"]}"#,
    ] {
        assert_eq!(sets(text), "Mew Hidden Power Ice", "{text}");
    }
}

#[test]
fn a_form_comes_from_its_label_and_never_from_an_item() {
    assert_eq!(sets("Species: Ogerpon\nForm: Hearthflame"), "Ogerpon-Hearthflame");
    assert_eq!(sets("Vulpix\nRegion: Alola\nMew\nRegion: Kanto"), "Vulpix-Alola, Mew");
    assert_eq!(sets("Ogerpon @ Hearthflame Mask, Genesect @ Douse Drive"), "Ogerpon, Genesect");
    assert_eq!(
        crate::attack(1, 1, "Ogerpon @ Hearthflame Mask,Grass"),
        crate::attack(1, 1, "Grass,Grass")
    );
}

#[test]
fn a_name_is_a_nickname_only_within_the_set_of_a_species() {
    for text in [
        "Species: Lapras\n\nName: Gengar",
        "My team\n\nName: Lapras\n\nSpecies: Gengar",
        "Species: Lapras\n\nName: Lapras\n\nSpecies: Gengar\n\nName: Boo",
        "Name: Mew\nSpecies: Lapras\n\nName: Onix\nSpecies: Gengar",
        "Name: Lapras\n\nLevel: 5\nSpecies: Gengar",
        "Species: Lapras\n\nName: Mew\n\nLevel: 5\n\n\n\nSpecies: Gengar",
    ] {
        assert_eq!(sets(text), "Lapras, Gengar", "{text}");
    }
}

#[test]
fn an_unknown_label_is_passed_over_only_if_it_cannot_bear_on_the_species() {
    for (text, team) in [
        ("Vulpix\nAlolan: Yes", "Vulpix-Alola"),
        ("Vulpix-Alola\nAlolan: Yes", "Vulpix-Alola"),
        ("Vulpix\nAlolan: No", "Vulpix"),
        ("Zacian\nLevel: 5\nCrowned: true", "Zacian-Crowned"),
        ("Meganium\nMega: Yes", "Meganium-Mega"),
        ("Mew\nMet in: Alola\nFateful: Yes\nEgg Move: Hex\nRibbon: Champion", "Mew"),
        ("Giratina\nOrigin: Sinnoh", "Giratina"),
    ] {
        assert_eq!(sets(text), team, "{text}");
    }
}

#[test]
fn a_heading_may_name_a_species_in_brackets() {
    for text in [
        "My team (Lapras)\nLapras\nGengar",
        "Team 2 (Mew)\n\nLapras @ Leftovers\nLevel: 5\n\nGengar",
        "Rain (Lapras)\n- Lapras\n- Gengar",
        "# Rain (Lapras)\nLapras\nGengar",
        "My team (Lapras)\nLevel: 5\n\nGengar",
        "My team (Lapras) @ Leftovers\nGengar",
        "Team Rocket (Lapras)\nGengar",
    ] {
        assert_eq!(sets(text), "Lapras, Gengar", "{text}");
    }
    assert_eq!(sets("My team (Mew)\n- Psychic"), "Mew Psychic");
}

#[test]
fn stated_types_that_the_species_has_and_tera_types_pass() {
    assert_eq!(sets("Lapras\nType: Ice/Water\nTera Type: Fire\nTypes: water, ice"), "Lapras");
}

#[test]
fn every_short_name_is_a_member() {
    let dex = dex();
    assert_eq!(
        sets("Necrozma-DM\nZard\nBob (Ttar) @ Leftovers"),
        "Necrozma-Dusk-Mane, Charizard, Tyranitar"
    );
    for name in ALIASES.all() {
        assert!(dex.member(name).is_ok(), "{name}");
    }
}

#[test]
fn what_is_not_understood_is_refused_with_its_line() {
    for (text, cause) in [
        ("My team\n- Lapras\n- Gengr", "line 3, member 2"),
        ("🌊 Lapras\n👻 Gengr", "line 2, member 2"),
        ("- Lapras\n- Surf\n- Gengr", "line 3, member 2"),
        ("Lapars\n- Psychic\n\nGengar", "line 1, member 1"),
        ("Lapars\nGengar", "line 1, member 1"),
        ("Mew\n\n## Lapars\n- Surf", "line 3, member 2"),
        ("Lead: Lapras\nWall: Gengr", "line 2, member 2"),
        ("Onix\n- Bind\n\nAbility: Swim (Laprs)\n- Surf", "line 4, member 2"),
        (r#"[{"species": 131, "name": "Mew"}]"#, "\"131\""),
        ("Rotom\n.Form=2", "line 1, member 1"),
        ("Mew\nAlolan: Yes", "line 1, member 1"),
        ("Charizard\nMega: Yes", "Charizard-Mega-X"),
        ("Charizard\nMega: X", "line 2"),
        ("Vulpix-Alola\nAlolan: No", "line 2"),
        ("Rotom\nAppliance: Wash", "line 2"),
        ("Lapras\n- Surf\nGengr: Hex", "line 3, member 2"),
        ("Lapras\nGengr: Cursed Body", "line 2, member 2"),
        ("Vulpix\nType: Ice", "line 2, member 1: Vulpix is Fire, not Ice"),
        ("Lapras\nType 1: Water\nType 2: Fire", "line 3, member 1: Lapras is Water Ice, not Fire"),
        ("Species: Mew\nTypes: Psychic, Dark", "line 2, member 1: Mew is Psychic, not Dark"),
        ("A. Ninetales\nA. Marowak", "line 1, member 1"),
        ("Team: Lapars, Gengar\nMew", "line 1, member 1"),
        ("Pikachu (Ace)", "line 1, member 1"),
        ("Charizard - Water", "line 1, member 1"),
        ("[\n{\"species\": \"Mew\"},\n{\"species\": \"Gengr\"}]", "line 3, member 2"),
        ("[\n{\"species\": \"Mew\"}\n{", "line 3"),
        ("Species,Item\n\nMew,\nGengr,", "line 4, member 2"),
        ("Glurak @ Überreste", "English names"),
        ("リザードン", "only English names are known"),
        ("https://pokepast.es/0123", "a link is never opened"),
    ] {
        let [message] = &teams(text)[..] else { panic!("{text}") };
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_file_of_several_teams_keeps_them_apart_with_their_formats() {
    let mew = "Mew|||||||||||";
    for text in [
        format!("gen4ou]A|{mew}\ngen9ou]Empty|\nUntitled|\n12[gen1ou]Old/B|{mew}"),
        format!("=== [gen4ou] A ===\n{mew}\n=== [gen9ou] Empty ===\n[Gen 1] B\nMew"),
        "A:\nFormat: gen4ou\n- Mew\nB:\nFormat: gen1ou\n- Mew".into(),
        "Team,Format,Species\nA,gen4ou,Mew\nB,gen1ou,Mew".into(),
        r#"{"teams": [{"format": "gen4ou", "sets": ["Mew"]}, {"format": "gen11v1", "sets": ["Mew"]}]}"#.into(),
    ] {
        assert_eq!(teams(&text), ["Mew", "Mew"], "{text}");
        let sheets = read_sheets(&dex(), &text).unwrap();
        let numbers: Vec<_> = sheets.iter().map(|it| it.generation().unwrap().number()).collect();
        assert_eq!(numbers, [4, 1], "{text}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(128))]

    #[test]
    fn no_mix_of_formats_panics_or_reaches_the_terminal(
        text in r#"(Mew|Surf|Psychic|Species|Moves|Form|team|gen1|\[b\]|```|1\.|\|{1,12}|[{}"\[\]:,;@#()•é\-. \t\n\x1b]|.){0,24}"#
    ) {
        let dex = by_sets(Generation::LATEST);
        let problems = match read_sheets(&dex, &text) {
            Ok(sheets) => sheets.iter().filter_map(|sheet| sheet.team(&dex).err()).collect(),
            Err(problem) => vec![problem],
        };
        for problem in problems {
            prop_assert!(!problem.to_string().contains(crate::text::is_unsafe), "{:?}", problem);
        }
    }

    #[test]
    fn any_nickname_leaves_the_species_and_its_moves(
        nickname in r"(Ability: |Level: |Move: |Levitate|Surf|Mew|team|1\. |\[b\]|[-#:,;@.=()\[\]{•é ]){1,5}"
    ) {
        let text = format!("Onix\n- Bind\n\n{nickname} (Lapras)\n- Surf");
        prop_assert_eq!(sets(&text), "Onix Bind, Lapras Surf", "{}", text);
    }
}
