use proptest::prelude::*;

use super::*;

/// What pieces of input mean, when they arrive that many milliseconds apart.
fn heard(pieces: &[&[u8]], apart: u64) -> String {
    let (mut parser, mut now) = (Parser::default(), Instant::now());
    let mut gestures = Vec::new();
    for piece in pieces {
        gestures.extend(parser.feed(piece, now));
        now += Duration::from_millis(apart);
    }
    gestures.extend(parser.feed(&[], now + REST_WAIT));
    assert_eq!(parser.deadline(), None);
    let name = |gesture| match gesture {
        Gesture::Key(key) => String::from(key),
        Gesture::Click(at) => format!("click:{},{}", at.x, at.y),
        Gesture::Wheel(notch) => format!("wheel:{notch}"),
        Gesture::Paste(text) => format!("paste:{text}"),
    };
    gestures.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

const CASES: &[(&[u8], &str)] = &[
    (b"1q\r\n\t\x7f\x15", "1 q enter enter tab backspace ctrl-u"),
    ("ě火🔥".as_bytes(), "ě 火 🔥"),
    (b"\xc3a\xff\x9b1", "a 1"),
    (b"\x1b", "esc"),
    (b"\x1b\x1b\x1b", "esc esc esc"),
    (b"\x1b[A\x1bOB\x1b[1;5C\x1b[1;2D\x1b[Z", "up down ctrl-right left shift-tab"),
    (b"\x1bOP\x1bOR\x1b[[E\x1b[24~\x1b[3~\x1b[1~\x1b[6~", "f1 f3 f5 f12 del home pgdn"),
    (b"\x1b[<0;40;12M\x1b[<0;40;12m\x1b[<65;1;1M\x1b[<0;0;0M", "click:39,11 wheel:1"),
    (b"\x1b[M 1\xff\x1b[M#12", "click:16,222"),
    (b"\x1b\x1b[<35;40;12M", "esc"),
    (b"\x1b\x1b[<0;1;1M", "esc click:0,0"),
    (b"\x1b\x1b[A\x1b\x1bOA\x1b[1;3A\x1b[1;9A", ""),
    ("\x1b1\x1bq\x1b\r\x1b\x7f\x1b \x1bě2".as_bytes(), "2"),
    (b"\x1b\x03", "ctrl-c"),
    (b"\x1b[12\x03\x1b]1\x034", "ctrl-c ctrl-c 4"),
    (b"\x1b[?62;4c\x1b[12;40R\x1b[1;2R\x1b[?2026;2$y\x1b[4;2$y\x1b[I\x1b[3$1", "1"),
    (b"\x1b[1<2;3x\x1b[99999999999A\x1b[1\r2x1", "1"),
    (b"\x1b]11;rgb:1/2/3\x07\x1b]4;1\x1b\\\x1bP>|xterm(1)\x1b\\\x1b_Gi=1;OK\x1b\\2", "2"),
    (b"\x1b[200~1\x03\x1b[A\x1b[20\x1b[201~2", "paste:1\x03\x1b[A\x1b[20 2"),
];

#[test]
fn each_kind_of_input_means_the_same_whole_or_a_byte_at_a_time() {
    for &(bytes, meaning) in CASES {
        assert_eq!(heard(&[bytes], 0), meaning, "{}", bytes.escape_ascii());
        assert_eq!(heard(&bytes.chunks(1).collect::<Vec<_>>(), 50), meaning);
    }
}

#[test]
fn a_sequence_that_comes_late_is_never_typed() {
    assert_eq!(heard(&[b"\x1b", b"[<35;40;12M"], 300), "esc");
    assert_eq!(heard(&[b"\x1b", b"[", b"<35;4", b"0;12M"], 900), "esc");
    assert_eq!(heard(&[b"\x1b", b"]11;rgb:1/2/3\x07"], 300), "esc");
    assert_eq!(heard(&[b"\x1b", b"OA"], 300), "esc up");
    assert_eq!(heard(&[b"\x1b[<0;4", b"0;12M"], 900), "click:39,11");
}

#[test]
fn what_is_typed_after_a_pause_is_never_lost() {
    assert_eq!(heard(&[b"\x1b", b"1"], 70), "esc 1");
    assert_eq!(heard(&[b"\x1b", b"O", b"n"], 200), "esc O n");
    assert_eq!(heard(&[b"\x1b", b"["], 200), "esc [");
    assert_eq!(heard(&[b"\x1b]", b"1", b"\x1b[", b"2"], 1000), "1 2");
}

#[test]
fn a_paste_outlasts_any_pause_but_ctrl_c_still_quits() {
    assert_eq!(heard(&[b"\x1b[200~1", b"2\x1b", b"[201~"], 5000), "paste:12");
    assert_eq!(heard(&[b"\x1b[200~1", b"\x03"], 200), "ctrl-c");
}

#[test]
fn a_burst_arrives_whole_and_nothing_endless_is_kept() {
    let digits = vec![b'1'; 2 * LONGEST_PASTE];
    assert_eq!(heard(&[&digits[..5000]], 0).split(' ').count(), 5000);
    assert_eq!(heard(&[b"\x1b[", &digits, b"A\x1b]", &digits, b"\x07q"], 0), "q");
    let pasted = heard(&[b"\x1b[200~", &digits, b"\x1b[201~q"], 0);
    assert_eq!(pasted, format!("paste:{} q", "1".repeat(LONGEST_PASTE)));
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn input_split_at_any_point_means_the_same(
        parts in prop::collection::vec(
            prop_oneof![
                (prop::sample::select(CASES), 0..60_usize)
                    .prop_map(|((bytes, _), most)| bytes[..most.min(bytes.len())].to_vec()),
                prop::collection::vec(any::<u8>(), 0..4),
            ],
            0..8,
        )
    ) {
        let bytes = parts.concat();
        let whole = heard(&[&bytes], 0);
        for at in 0..bytes.len() {
            prop_assert_eq!(&heard(&[&bytes[..at], &bytes[at..]], 50), &whole);
        }
    }
}
