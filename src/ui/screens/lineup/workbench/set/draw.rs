use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{PARTS, Part, Question, SetEditor};
use crate::content::Build;
use crate::game::team::Kit;
use crate::model::{Attack, Trait};
use crate::narrate::{self, mechanics};
use crate::ui::screens::lineup::cover;
use crate::ui::screens::lineup::workbench::member_row;
use crate::ui::widgets::{AttackTable, Card, Menu, Scenery, described, first_shown, popup};
use crate::ui::{Input, View, text};

const WIDEST: u16 = 170;

impl SetEditor {
    pub fn draw(&self, view: &mut View, room: Rect, team: &[Build]) {
        let (catalogue, build) = (&view.cx.catalogue, &team[self.member]);
        let room = room.centered_horizontally(Constraint::Max(WIDEST));
        let room = room.inner(Margin::new(0, u16::from(room.height >= 30)));
        let matrix = if room.height >= 30 { team.len() as u16 } else { 0 };
        let [top, table] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(cover::ROWS + matrix)])
                .spacing(u16::from(room.height > 22))
                .areas(room);
        let scale = (top.height.saturating_sub(8) / Scenery::ROWS).min(top.width / 58).clamp(1, 2);
        let [left, right] =
            Layout::horizontal([Constraint::Length(Scenery::COLUMNS * scale), Constraint::Fill(1)])
                .spacing(scale)
                .areas(top);
        let [picture, profile] =
            Layout::vertical([Constraint::Length(Scenery::ROWS * scale), Constraint::Fill(1)])
                .areas(left);
        let creature = &catalogue.creatures()[build.creature];
        Scenery::portrait(view, picture, creature);
        let in_play = catalogue.arena_rules().in_play();
        let mut lines = Card { creature, in_play }.profile(view, profile.width, false);
        // Half a blurb is worse than none.
        lines.truncate(if lines.len() <= profile.height.into() { lines.len() } else { 6 });
        view.lines(profile, lines);

        let end = self.draw_parts(view, Rect { height: right.height - 4, ..right }, build);
        let note = Rect {
            x: right.x + 2,
            y: end + 1,
            width: right.width - 2,
            height: right.bottom() - end - 1,
        };
        let explanation = self.explanation(view, build, note.width.into());
        let members = team.len() as u16;
        if note.height >= members + explanation.len().max(5) as u16 {
            self.draw_mates(
                view,
                Rect { y: note.bottom() - members, height: members, ..note },
                team,
            );
        }
        // An explanation is never cut: the table of types gives way to a long one.
        if explanation.len() > note.height.into() {
            view.lines(Rect { height: table.bottom() - note.y, ..note }, explanation);
        } else {
            view.lines(note, explanation);
            cover::draw(view, table, team);
        }
        match &self.question {
            Some(Question::Item(list)) => list.draw(view, team, self.member),
            Some(Question::Swap(others, menu)) => self.draw_swap(view, build, others, menu),
            None => {}
        }
    }

    fn draw_mates(&self, view: &mut View, area: Rect, team: &[Build]) {
        for (member, (place, build)) in area.rows().zip(team).enumerate() {
            let row = member_row(view.cx, build, area.width.into());
            view.line(place, if member == self.member { row } else { row.fg(view.theme.dim) });
        }
    }

    /// Returns the first row under them.
    fn draw_parts(&self, view: &mut View, area: Rect, build: &Build) -> u16 {
        let (theme, catalogue) = (view.theme, &view.cx.catalogue);
        let (options, kit) = (catalogue.options(build.creature), Kit::of(catalogue, build));
        let table = AttackTable::new(theme, &options.attacks, usize::from(area.width) - 4);
        let mark = |mark: Option<String>| {
            mark.map_or("○ ".fg(theme.dim), |it| (it + " ").fg(theme.good).bold())
        };
        let named = |it: &Trait| {
            vec![(text::pad(&it.name, 15) + " ").into(), mechanics::of_trait(it).fg(theme.dim)]
        };
        let heading = |words: &'static str| {
            let rule = "─".repeat(usize::from(area.width).saturating_sub(words.len() + 3));
            let rows = [Line::default(), words.fg(theme.dim) + format!(" {rule}").fg(theme.border)];
            rows.map(|row| (None, row)).into_iter().skip(usize::from(area.height < 16))
        };
        let mut rows =
            vec![(None, Line::from([vec!["  ".into()], table.heading("attacks").spans].concat()))];
        for (row, &part) in self.parts.iter().enumerate() {
            let (sign, spans): (_, Vec<Span>) = match part {
                Part::Attack(at) => {
                    let slot = build.attacks.iter().position(|&it| it == at);
                    (
                        slot.map(|it| (it + 1).to_string()),
                        table.row_with_effects(&options.attacks[at]).spans,
                    )
                }
                Part::Ability(at) => {
                    rows.extend(heading("  ability").filter(|_| at == 0));
                    ((build.ability == Some(at)).then(|| "●".into()), named(&options.abilities[at]))
                }
                Part::Item => {
                    rows.extend(heading("  item"));
                    (kit.item.map(|_| "●".into()), kit.item.map_or(vec!["No item".into()], named))
                }
            };
            let is_taken = sign.is_some();
            let line = Line::from([vec![mark(sign)], spans].concat());
            rows.push((Some(row), if is_taken { line } else { line.fg(theme.dim) }));
        }
        let selected = Some(self.menu.selected());
        let at = rows.iter().position(|(row, _)| *row == selected).unwrap_or(0);
        let (count, first) = (rows.len(), first_shown(at, area.height.into(), rows.len()));
        for (place, (row, line)) in area.rows().zip(rows.into_iter().skip(first)) {
            if row == selected {
                view.fill(place, theme.selected());
                view.line(place, "▶".fg(theme.accent));
            }
            view.line(Rect { x: place.x + 2, width: place.width - 2, ..place }, line);
            row.into_iter().for_each(|row| view.clickable(place, Input::Click(PARTS, row)));
        }
        area.y + count.min(area.height.into()) as u16
    }

    /// All that the selected part does, and what the statuses that it causes do.
    fn explanation(&self, view: &View, build: &Build, width: usize) -> Vec<Line<'static>> {
        let catalogue = &view.cx.catalogue;
        let options = catalogue.options(build.creature);
        let of_trait = |it: &Trait| {
            (
                mechanics::of_trait(it),
                it.mechanics.iter().flat_map(|it| it.effects.clone()).collect(),
            )
        };
        let (words, effects): (_, Vec<_>) = match self.selected() {
            Part::Attack(at) => {
                (of_attack(&options.attacks[at]), options.attacks[at].effects.clone())
            }
            Part::Ability(at) => of_trait(&options.abilities[at]),
            Part::Item => build.item.map(|at| of_trait(&catalogue.items()[at])).unwrap_or_default(),
        };
        let statuses =
            effects.iter().filter_map(|it| catalogue.arena_rules().status(it.kind.status()?));
        let statuses = statuses.flat_map(|it| {
            let name = (text::truncate(&it.name, 16) + ": ").fg(view.theme.key);
            described(name.into(), &mechanics::of_status(it), width)
        });
        text::wrap(&words, width).into_iter().map(Line::from).chain(statuses).collect()
    }

    fn draw_swap(&self, view: &mut View, build: &Build, others: &[usize], menu: &Menu) {
        let attacks = &view.cx.catalogue.options(build.creature).attacks;
        let Part::Attack(attack) = self.selected() else { return };
        let verb = if build.attacks.contains(&attack) { "makes way for" } else { "replaces" };
        let title = format!("{} {verb}…", text::truncate(&attacks[attack].name, 40));
        let inside = popup(view, &title, 66, others.len().min(16) as u16);
        let table = AttackTable::new(view.theme, attacks, inside.width.into());
        menu.draw(view, inside, |row| table.row_with_effects(&attacks[others[row]]));
    }
}

fn of_attack(attack: &Attack) -> String {
    match narrate::effects(attack) {
        effects if effects.is_empty() => format!("{}: damage alone.", attack.name),
        effects => format!("{}: {effects}.", attack.name),
    }
}
