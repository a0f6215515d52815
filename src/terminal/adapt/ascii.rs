use unicode_normalization::UnicodeNormalization;

/// Each ASCII character with those that it stands in for.
const STAND_INS: [(char, &str); 25] = [
    ('#', "█▉▊▋▌▐▓■◼▮"),
    ('=', "▒═≡▅▆▇"),
    (':', "░▍▎▏▕"),
    ('.', "·…∙⋅"),
    ('-', "─━–—−╌┄┈╴╶▃"),
    ('_', "▁▂▄"),
    ('"', "▀▔“”„"),
    ('\'', "‘’′"),
    ('|', "│┃║╎┆┊¦"),
    ('>', "▶►▸▷→»›⇒➜≥"),
    ('<', "◀◄◂◁←«‹⇐≤"),
    ('^', "↑▲△▴⇑↗"),
    ('v', "↓▼▽▾⇓↘"),
    ('x', "×╳✗✘✕✖†☠⚔"),
    ('+', "✓✔✚±♥"),
    ('*', "★✦✧✶✱✹•●◆♦◉⚡"),
    ('o', "○◇◯◦☆□◎°ø"),
    ('~', "≈∼↻↺⇄↔⟳"),
    ('!', "⚠‼¡"),
    ('/', "╱÷"),
    ('\\', "╲"),
    ('h', "½"),
    ('q', "¼"),
    ('l', "ł"),
    ('s', "ß"),
];

/// The ASCII character that best stands for one cell's symbol.
pub fn nearest(symbol: &str) -> char {
    let Some(first) = symbol.chars().next() else { return ' ' };
    let listed = STAND_INS.iter().find(|(_, others)| others.contains(first));
    listed.map(|&(ascii, _)| ascii).unwrap_or_else(|| match first {
        '─'..='╿' => '+',
        '▀'..='▟' => '#',
        '\u{2800}' => ' ',
        '⠁'..='⣿' => '.',
        _ => symbol.nfkd().next().filter(char::is_ascii).unwrap_or('?'),
    })
}
