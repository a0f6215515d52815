//! Type charts as spreadsheets save them.

use proptest::prelude::*;

use super::dex;
use crate::content::Catalogue;
use crate::matchup::ChartFile;
use crate::model::Type;

const SKY: &str = r#"{"Sun": {"Sun": 1, "Moon": 2}, "Moon": {"Sun": 0, "Moon": 0.5}}"#;

#[test]
fn every_layout_gives_the_same_chart() {
    for text in [
        "Attacking,Sun,Moon\nSun,1,2\nMoon,0,0.5",
        "sep=;\n;Sun;Moon\nSun;1,00;2,00\nMoon;0,00;0,50",
        "Type\tMoon\tSun\nSun\t2×\t1×\nMoon\t½×\t0×",
        "My chart,,\nVersion,2,\n,,\n,Defending,\n\"Attack\nDefence\",Sun,Moon,\nSun,1,2,\n\nMoon,0,\"0,5\",\nBy me,,",
        ",,Sun,Moon,Total\nAttacker,Sun,100%,200%,3\n,Moon,0%,50%,0.5\n,Total,1,2.5,3.5",
        ",Type,Sun,Moon\n0,Sun,1.0,2.0\n1,Moon,0.0,0.5",
        "\"Sun\",\"Moon\"\n\"Sun\",1,2\n\"Moon\",0,.5",
        ",SUN,MOO\nSun,,2\nMoon,0,1/2",
        "| | Sun | Moon |\n|---|---|---|\n| **Sun** | 1 | 2 |\n| **Moon** | 0 | 0.5 |",
        "Type  Sun  Moon\nSun     1     2\nMoon    0   0.5",
        "Moon,Remarks,Type,Sun\n2,checked,Sun,1\n0.5,fine,Moon,0",
        "```csv\n,Sun,Moon,Remarks\nSun,1,2,checked\nMoon,0,0.5,checked\n```",
        "factor,attacker,defender\n1,Sun,Sun\n2,Sun,Moon\n0,Moon,Sun\n0.5,Moon,Moon",
        "[Old] chart\n,vs. Sun,against_moon\nSun type,-,2\nMoon type,0,0.5\nSuper effective,2",
        ",Sun,MON\nSun,1,2\nMoon,0,0.5",
        "Attack → Defence,Sun,Moon\nSun,1,2\nMoon,0,0.5",
        "Sun,Moon\n1,2\n0,0.5",
        "Sun,1,2\nMoon,0,0.5",
        "attacker,defender,factor\nSun,Sun,1\nSun,Moon,2\nMoon,Sun,0\nMoon,Moon,0.5",
        "Defence → Attack ↓,Sun,Moon\nSun,1,2\nMoon,0,0.5",
    ] {
        assert_eq!(ChartFile::read(text), ChartFile::read(SKY), "{text}");
    }
}

#[test]
fn defenders_in_the_rows_are_known_by_the_corner_or_the_games_chart() {
    for corner in ["Defender\\Attacker", "Attack → / Defence ↓"] {
        let turned = ChartFile::read(&format!("{corner},Sun,Moon\nSun,1,0\nMoon,2,0.5")).unwrap();
        assert_eq!((turned.is_turned, turned.table), (true, ChartFile::read(SKY).unwrap().table));
    }

    let catalogue = Catalogue::builtin();
    let corners = ["", "Defending", "Attacking →"].into_iter();
    for (corner, is_turned) in corners.flat_map(|it| [(it, false), (it, true)]) {
        let row = |own: Type| {
            let pair = |other| if is_turned { (other, own) } else { (own, other) };
            let cells = Type::ALL.map(pair).map(|(one, other)| catalogue.chart().cell(one, other));
            format!("{own},{}", cells.map(|cell| cell.to_string()).join(","))
        };
        let heading = Type::ALL.map(|kind| kind.name()[..3].to_uppercase()).join(",");
        let text = format!("{corner},{heading}\n{}", Type::ALL.map(row).join("\n"));
        assert_eq!(
            ChartFile::read(&text),
            Ok(ChartFile { table: dex().table().clone(), is_turned })
        );
    }
}

#[test]
fn a_bad_cell_is_refused_with_its_line() {
    for (text, cause) in [
        (",Sun,Moon\n\nSun,1,2\nMoon,0,02-Jan", "line 4: Moon against Moon is \"02-Jan\""),
        (",Sun,Moon\nSun,1,1.6\nMoon,0,1", "line 2: Sun against Moon is \"1.6\""),
        (",Sun,Moon\nSun,,2\nMoon,-,0.5", "line 3: Moon against Sun is \"-\""),
        (",Sun,Moon\nSun,0,5,2\nMoon,0,1", "line 2: Sun has more factors than there are headings"),
        (",Sun,Moon\nSun,1,2\nMoon,0", "line 3: Moon against Moon is missing"),
        (",Sun,Moon\nSun,1,2\nMoon,0,0,5", "line 3: Moon has more factors than there are headings"),
        (",Sun,Moon,Star\nSun,1,2,1\nMoon,0,1,1", "line 2: Sun attacks \"Star\""),
        (",Sun,Moon\nSun,1,2\nMoon,0,1\nSun,2,2", "line 4: Sun against Sun is given as both"),
        ("a,b,factor\nSun,Sun,1\nSun,Moon,2\nMoon,Sun,0", "Moon against Moon is missing"),
        (",Lune,Soleil\nSun,1,2\nMoon,0,1", "no chart was found"),
        ("", "no chart was found"),
    ] {
        let message = ChartFile::read(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(512))]

    #[test]
    fn no_table_panics_or_reaches_the_terminal(
        text in r#"((Sun|Moon|Fir|İdef|Att|Total|0|1|2|0,5|½|"|\x1b|)[,,,;\t]){0,3}\n(((Sun|Moon|0|1|2|.|),){0,4}\n){0,4}"#
    ) {
        match ChartFile::read(&text) {
            Ok(chart) => prop_assert!(chart.table.kinds().count() > 0),
            Err(error) => prop_assert!(!error.to_string().contains(crate::text::is_unsafe)),
        }
    }
}
