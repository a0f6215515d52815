//! The pages on which a creature or an attack is picked from a list.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::{Page, frame, prose};
use crate::gauntlet::{Choice, Phase, Reward, Run};
use crate::model::{Creature, Side};
use crate::narrate::gauntlet as words;
use crate::ui::widgets::{Card, Menu, Scenery, type_badges};
use crate::ui::{View, text};

const STARTERS_WIDTH: u16 = 22;
/// The least that the words under a picture need.
const MENU_ROWS: u16 = 8;
/// The least and the most that a picture takes.
const PICTURE_ROWS: [u16; 2] = [11, 30];

pub fn starters(view: &mut View, room: Rect, run: &Run, menu: &Menu) {
    let (theme, course, room) = (view.theme, run.course(), frame::hint(view, room, run));
    let starters = &course.starters;
    let tier = course.tiers.last().filter(|_| course.tier() > 1);
    let warning = course.twist.as_ref().or(tier).map(|it| prose::warning(theme, it, room.width));
    let mut warning = warning.unwrap_or_default();
    if course.tier() > 2 {
        warning.push("All the tiers below it hold too.".fg(theme.dim).into());
    }
    let [top, body] =
        Layout::vertical([Constraint::Length(warning.len().max(1) as u16), Constraint::Fill(1)])
            .areas(room);
    view.lines(top, warning);
    let [left, card] =
        Layout::horizontal([Constraint::Length(STARTERS_WIDTH), Constraint::Fill(1)])
            .spacing(2)
            .areas(body);
    let [names, about] =
        Layout::vertical([Constraint::Length(starters.len() as u16), Constraint::Fill(1)])
            .spacing(1)
            .areas(left);
    menu.draw(view, names, |row| {
        format!("{} ", row + 1).fg(theme.key) + starters[row].creature.name.as_str().bold()
    });
    let starter = &starters[menu.selected()];
    let mut lines = vec![Line::from("Comes with the relic".fg(theme.dim))];
    lines.extend(prose::relic(theme, &starter.relic, about.width));
    view.lines(about, lines);
    let in_play = view.cx.catalogue.arena_rules().in_play();
    Card { creature: &starter.creature, in_play }.draw(view, card);
}

/// Draws the choice of a lead, of who learns an attack, of who leaves, or of an attack to forget.
pub fn list(view: &mut View, room: Rect, page: Page) {
    let (theme, Page { run, outlook, choices, menu }) = (view.theme, page);
    let [least, most] = PICTURE_ROWS;
    let spare = room.height.saturating_sub(MENU_ROWS);
    let rows = spare.saturating_sub(3).clamp(least, most);
    let [picture, menu_area] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)])
        .spacing(u16::from(spare > rows + 1))
        .areas(room);
    let (picture, menu_area) = (frame::edge_to_edge(view, picture), frame::narrowed(menu_area));
    let member = match (choices[menu.selected()], run.phase()) {
        (Choice::Member(member), _) | (_, Phase::Forget { member, .. }) => member,
        _ => 0,
    };
    paint(view, picture, run, member);

    let [heading, rows, notes] = Layout::vertical([
        Constraint::Length(1),
        Constraint::Length(choices.len() as u16),
        Constraint::Fill(1),
    ])
    .areas(menu_area);
    view.line(heading, Line::styled(words::question(run), theme.heading()));
    let answers: Vec<_> = choices.iter().map(|&it| words::describe(run, it, outlook)).collect();
    let badges = |row: usize| Line::from(type_badges(answers[row].typing));
    let widest = (0..answers.len()).map(|row| badges(row).width()).max().unwrap_or(0);
    let longest = answers.iter().map(|it| text::width(&it.name)).max().unwrap_or(0);
    let changes: Vec<_> = choices.iter().map(|&it| words::changes(run, it, outlook)).collect();
    menu.draw(view, rows, |row| {
        let mut line =
            format!("{} ", row + 1).fg(theme.key) + text::pad(&answers[row].name, longest).bold();
        line.extend(badges(row));
        line.push_span(" ".repeat(widest + 2 - badges(row).width()) + &answers[row].detail);
        // A row has room for one change, and one that every row shares helps nobody choose.
        let telling = changes[row].iter().find(|it| !changes.iter().all(|all| all.contains(it)));
        let change = telling.or(changes[row].first());
        if let Some(change) = change.filter(|_| matches!(choices[row], Choice::Member(_))) {
            line.extend(["  ".into(), prose::term(theme, change.clone())]);
        }
        line
    });
    let mut lines = self::notes(view, run, member, notes.width);
    if let Some(stage) = run.stage().filter(|_| run.phase() == Phase::Muster) {
        let room = Size::new(notes.width, notes.height.saturating_sub(lines.len() as u16));
        lines.extend(prose::roles(theme, run, stage, room));
    }
    let changes = changes[menu.selected()].iter().map(|it| prose::term(theme, it.clone()));
    let changes: Line = changes.flat_map(|it| [it, "   ".into()]).collect();
    lines.extend(Some(changes).filter(|line| line.width() > 0));
    let abilities = abilities(view, run, member, notes.width);
    let wanted = lines.len() + abilities.iter().map(Vec::len).sum::<usize>();
    let notes = notes.inner(Margin::new(0, u16::from(usize::from(notes.height) > wanted + 2)));
    frame::notes(view, notes, run, lines, abilities);
}

/// The ability of the member, and those of whoever it faces. None counts in a skirmish.
fn abilities(view: &View, run: &Run, member: usize, width: u16) -> Vec<Vec<Line<'static>>> {
    let others = others(run);
    let stage = run.stage().filter(|_| run.phase() == Phase::Muster);
    if stage.is_some() && others.is_empty() {
        return Vec::new();
    }
    let own = (&run.party().team[member].creature.0, Side::First);
    let creatures = [own].into_iter().chain(others.iter().map(|other| (other, Side::Second)));
    creatures
        .filter(|(creature, _)| stage.is_none_or(|stage| words::ability_counts(stage, creature)))
        .map(|(creature, side)| prose::ability(view.theme, creature, side, width))
        .collect()
}

/// The foes that wait, or the recruit who would take a member's place.
pub fn others(run: &Run) -> Vec<Creature> {
    match (run.phase(), run.stage(), offered(run)) {
        (Phase::Muster, Some(stage), _) => run.foes(stage),
        (.., Some(Reward::Recruit { creature })) => vec![creature.0.clone()],
        _ => Vec::new(),
    }
}

/// The member under the cursor, facing its foes or the recruit who would take its place.
fn paint(view: &mut View, area: Rect, run: &Run, member: usize) {
    let Some(stage) = run.stage() else { return };
    let mut ours: Vec<&Creature> = run.party().team.iter().map(|it| &it.creature.0).collect();
    let chosen = ours.remove(member);
    let theirs = others(run);
    if theirs.is_empty() {
        return Scenery::parade_at(view, area, &stage.backdrop, &[chosen]);
    }
    ours.retain(|_| run.phase() == Phase::Muster && !stage.kind.is_solo());
    ours.insert(0, chosen);
    Scenery::rivals_at(view, area, &stage.backdrop, [&ours, &Vec::from_iter(&theirs)]);
}

fn offered(run: &Run) -> Option<&Reward> {
    let (Phase::Assign { offer } | Phase::Forget { offer, .. }) = run.phase() else { return None };
    run.offers().get(offer)
}

/// What is at stake: the foes' trick or the offer, and what the member can do.
fn notes(view: &View, run: &Run, member: usize, width: u16) -> Vec<Line<'static>> {
    let theme = view.theme;
    let note = |name: &str, words: &str, ink| {
        prose::labelled(name, words, width, Style::new().fg(ink).bold())
    };
    let stage = run.stage().filter(|_| run.phase() == Phase::Muster);
    if let Some(horde) = stage.map(|it| words::horde(run, it)).filter(|it| !it.is_empty()) {
        return [
            note("Horde", &horde.join(", "), theme.warning),
            note("Weapons", &words::weapons(run), theme.dim),
        ]
        .concat();
    }
    let mut lines = match (offered(run), stage.and_then(|stage| stage.trick.as_ref())) {
        (Some(Reward::Attack { attack }), _) => {
            let name =
                attack.kind.map_or(attack.name.clone(), |kind| format!("{} ({kind})", attack.name));
            note(&name, &words::attack(attack), theme.accent)
        }
        (_, Some(trick)) => prose::warning(theme, trick, width),
        _ => Vec::new(),
    };
    if !matches!(run.phase(), Phase::Forget { .. }) {
        let attacks = run.outfitted(member).attacks.into_iter().filter(|attack| attack.power > 0);
        let attacks = attacks.map(|attack| match attack.kind {
            Some(kind) => format!(" {kind} {} ", attack.power).fg(theme.type_ink(kind)),
            None => format!(" typeless {} ", attack.power).into(),
        });
        lines.push(["Its attacks:".fg(theme.dim)].into_iter().chain(attacks).collect());
    }
    lines
}
