//! The escape codes that take a terminal's screen, and give it back.

/// The alternate screen, no cursor, and bracketed paste. Without wrapping, a character wider than
/// expected cannot scroll the screen.
pub const ENTER: &[u8] = b"\x1b[?1049h\x1b[?7l\x1b[?25l\x1b[?2004h";

/// Undoes everything, even in the middle of a frame. It clears the screen too, as GNU screen and
/// the Linux console may have no alternate one.
pub const LEAVE: &[u8] = b"\x1b[?2026l\x1b[?1006l\x1b[?1000l\x1b[?2004l\
    \x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?1049l\x1b[?25h";

/// Between these, a terminal that knows them shows nothing, so that a frame never tears.
pub const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
pub const END_FRAME: &[u8] = b"\x1b[?2026l";

pub const CLEAR: &[u8] = b"\x1b[0m\x1b[2J";

/// Turns reports of the buttons and the wheel on or off. Movement is never asked for.
pub fn mouse(wanted: bool) -> &'static [u8] {
    if wanted { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" }
}
