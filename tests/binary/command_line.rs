use std::process::Command;

use crate::support::{BINARY, Home, arena};

#[test]
fn with_no_terminal_and_no_command_it_prints_help_and_creates_nothing() {
    let home = Home::new();
    let help = home.run(&[]).success();
    assert!(help.contains("Usage: arena") && help.contains("Examples:"), "{help}");
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_bad_argument_is_refused_and_echoed_without_its_control_codes() {
    let message = arena(&["--seed", "\u{1b}]0;x\u{7}\n\u{9b}"]).refusal();
    assert!(message.contains(r"\u{1b}]0;x\u{7}\n\u{9b}"), "{message}");
}

#[test]
fn completions_know_the_shared_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(arena(&["completions", shell]).success().contains("seed"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for arguments in [&["completions", "bash"][..], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(BINARY).args(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_missing_command_or_mode_is_refused_with_the_choices() {
    for (line, choice) in [("--json", "--help"), ("pack", "schema"), ("simulate", "skirmish")] {
        let message = arena(&[line]).refusal();
        assert!(message.contains("command") && message.contains(choice), "{message}");
        assert!(!message.contains("Examples"), "{message}");
    }
}

#[test]
fn the_lab_offers_no_human_level() {
    for line in [&["balance", "--help"][..], &["tournament", "duel", "--help"]] {
        assert!(!arena(line).success().contains("human"));
    }
}
