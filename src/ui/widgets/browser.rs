use std::cmp::Reverse;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Card, Menu, Pager, Sheet, TextField, short_types, type_badge};
use crate::content::{Catalogue, Options};
use crate::game::Contest;
use crate::model::{Creature, InPlay, Type};
use crate::narrate::figures::grouped;
use crate::ui::{Action, Context, Control, Input, View, text};

const LONGEST_SEARCH: usize = 60;
const WIDEST_SHEET: u16 = 100;

type Rank = fn(&Creature) -> u32;

/// The orders of the list. All are stable, so the first leaves the packs' own order.
const ORDERS: [(&str, Rank); 4] = [
    ("", |_| 0),
    ("by health", |creature| creature.health),
    ("by energy", |creature| creature.energy),
    ("by speed", |creature| creature.speed),
];

/// The catalogue's creatures as a list with filters, beside the card of the selected one.
/// A creature is known by its place in the catalogue.
pub struct Browser {
    in_play: InPlay,
    /// Whether a card shows all that a creature could take, and not only its standard set.
    has_options: bool,
    /// While the selected creature's whole sheet is open.
    reading: Option<Pager>,
    menu: Menu,
    shown: Vec<usize>,
    search: TextField,
    is_typing: bool,
    /// What a search looks through for each creature, made when it is first needed.
    haystacks: Vec<String>,
    kind: Option<Type>,
    order: usize,
}

impl Browser {
    /// It shows what counts in that kind of fight.
    pub fn new(cx: &Context, contest: Contest) -> Self {
        let shown: Vec<_> = (0..cx.catalogue.creatures().len()).collect();
        Self {
            in_play: contest.in_play(&cx.catalogue),
            has_options: !contest.is_duel(),
            reading: None,
            menu: Menu::new("creatures", shown.len()),
            shown,
            search: TextField::new(LONGEST_SEARCH),
            is_typing: false,
            haystacks: Vec::new(),
            kind: None,
            order: 0,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    pub fn selected(&self) -> Option<usize> {
        self.shown.get(self.menu.selected()).copied()
    }

    /// Moves the selection on to a creature for which `is_free` holds, if one is listed.
    pub fn select_next(&mut self, is_free: impl Fn(usize) -> bool) {
        let mut rows = (self.menu.selected()..self.shown.len()).chain(0..self.menu.selected());
        if let Some(row) = rows.find(|&row| is_free(self.shown[row])) {
            self.menu.select(row);
        }
    }

    /// Its keys, with the screen's `own` ones and what `Confirm` does there, if anything.
    pub fn controls(&self, confirm: Option<&'static str>, own: Vec<Control>) -> Vec<Control> {
        if self.reading.is_some() {
            let close =
                [Action::Details, Action::Confirm].map(|it| Control::new(it, "close").hidden());
            return [&Pager::controls()[..], &close, &[Control::new(Action::Back, "close")]]
                .concat();
        }
        let mut controls = Menu::controls();
        if self.is_typing {
            controls.push(Control::new(Action::Confirm, confirm.unwrap_or("done")));
            controls.push(Control::new(Action::Back, "clear the search"));
            return controls;
        }
        controls.extend(confirm.map(|label| Control::new(Action::Confirm, label)));
        controls.push(Control::new(Action::Search, "search"));
        controls.extend(self.in_play.effects.then(|| Control::new(Action::Details, "read all")));
        controls.extend(own);
        let kinds = || Control::group([Action::Left, Action::Right], "type");
        controls.extend(self.in_play.types.then(kinds));
        controls.extend([
            Control::new(Action::Sort, "order"),
            Control::new(Action::Back, if self.is_filtered() { "show all" } else { "back" }),
        ]);
        controls
    }

    /// Whether `Back` is the browser's to handle, rather than the way out of the screen.
    pub fn is_filtered(&self) -> bool {
        let is_narrowed = self.kind.is_some() || !self.search.text().is_empty();
        self.is_typing || self.reading.is_some() || is_narrowed
    }

    /// Takes an input, and returns the creature if one was chosen.
    pub fn input(&mut self, input: &Input, cx: &Context) -> Option<usize> {
        if let Some(pager) = &mut self.reading {
            match input {
                Input::Action(Action::Back | Action::Confirm | Action::Details)
                | Input::Click(..) => self.reading = None,
                _ => pager.input(input, cx),
            }
            return None;
        }
        match input {
            Input::Action(Action::Details) => {
                self.reading = self.selected().map(|_| Pager::new("sheet"));
                return None;
            }
            Input::Action(Action::Search) => self.is_typing = true,
            Input::Action(Action::Sort) => self.order = (self.order + 1) % ORDERS.len(),
            Input::Action(Action::Left) => self.kind = turned(self.kind, Type::ALL.len()),
            Input::Action(Action::Right) => self.kind = turned(self.kind, 1),
            Input::Action(Action::Back) => self.show_all(cx),
            Input::Edit(_) | Input::Paste(_) if self.search.input(input) => self.menu.select(0),
            _ => return self.choose(input),
        }
        self.refresh(cx, !matches!(input, Input::Action(Action::Search | Action::Back)));
        None
    }

    /// Drops the filters, and keeps the selected creature.
    pub fn show_all(&mut self, cx: &Context) {
        (self.is_typing, self.kind) = (false, None);
        self.search.set_text("");
        self.refresh(cx, false);
    }

    fn choose(&mut self, input: &Input) -> Option<usize> {
        let row = self.menu.choose(input)?;
        self.is_typing = false;
        Some(self.shown[row])
    }

    fn refresh(&mut self, cx: &Context, from_the_top: bool) {
        let (creatures, selected) = (cx.catalogue.creatures(), self.selected());
        let search = searchable(self.search.text());
        if self.haystacks.is_empty() && !search.is_empty() {
            self.haystacks =
                (0..creatures.len()).map(|at| self.haystack(&cx.catalogue, at)).collect();
        }
        let matches = |&place: &usize| {
            self.kind.is_none_or(|kind| creatures[place].typing.has(kind))
                && search.split_whitespace().all(|word| self.haystacks[place].contains(word))
        };
        self.shown = (0..creatures.len()).filter(matches).collect();
        // A creature whose name matches comes before one that only has a matching attack.
        let leads = |place: usize| search.is_empty() || self.haystacks[place].starts_with(&search);
        let (_, rank) = ORDERS[self.order];
        self.shown.sort_by_key(|&place| Reverse((leads(place), rank(&creatures[place]))));
        self.menu.set_len(self.shown.len());
        let kept = self.shown.iter().position(|&place| Some(place) == selected);
        self.menu.select(kept.filter(|_| !from_the_top).unwrap_or(0));
    }

    /// `mark` gives the sign of a creature that has been picked.
    pub fn draw(&self, view: &mut View, area: Rect, mark: impl Fn(usize) -> Option<Span<'static>>) {
        let list_width = if area.width < 100 { 22 } else { (area.width / 4 + 4).clamp(32, 44) };
        let [list, card] =
            Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)])
                .spacing(2)
                .areas(area);
        let [search, filter, rows] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)])
                .areas(list);
        let prompt = if self.in_play.types { " name, type or attack" } else { " name or attack" };
        self.search.draw(view, search, self.is_typing, prompt);
        view.clickable(search, Input::Action(Action::Search));
        self.draw_filter(view, filter);

        let (creatures, theme) = (view.cx.catalogue.creatures(), view.theme);
        let room = usize::from(rows.width).saturating_sub(4);
        let (letters, types_width) = if room >= 28 { (8, 16) } else { (3, 8) };
        self.menu.draw(view, rows, |row| {
            let (place, creature) = (self.shown[row], &creatures[self.shown[row]]);
            let mark = mark(place);
            let ink = if mark.is_some() { theme.dim } else { theme.text };
            let types = short_types(theme, self.in_play.typing(creature).iter(), letters);
            let name = text::pad(&creature.name, room.saturating_sub(types_width));
            [name.fg(ink)].into_iter().chain(mark.map_or(types, |mark| vec![mark])).collect()
        });
        match self.selected() {
            Some(place) => self.draw_card(view, card, place),
            None => {
                let middle = card.centered_vertically(Constraint::Length(1));
                view.line(middle, Line::from("No creature matches.".fg(theme.dim)).centered());
            }
        }
    }

    fn options<'a>(&self, catalogue: &'a Catalogue, place: usize) -> Option<&'a Options> {
        self.has_options.then(|| catalogue.options(place))
    }

    /// The words that its card shows.
    fn haystack(&self, catalogue: &Catalogue, place: usize) -> String {
        let (creature, options) = (&catalogue.creatures()[place], self.options(catalogue, place));
        let attacks = options.map_or(&creature.attacks, |options| &options.attacks);
        let attacks = attacks.iter().filter(|it| self.in_play.effects || !it.is_effect_only());
        let mut words: Vec<_> = attacks.map(|attack| attack.name.as_str()).collect();
        if self.in_play.effects {
            let traits =
                creature.traits.iter().chain(options.into_iter().flat_map(|it| &it.abilities));
            words.extend(traits.map(|it| it.name.as_str()));
            words.extend(catalogue.options(place).role.map(|role| role.name()));
        }
        let typing = self.in_play.typing(creature);
        searchable(&format!("{} {typing} {}", creature.name, words.join(" ")))
    }

    fn draw_card(&self, view: &mut View, area: Rect, place: usize) {
        let catalogue = &view.cx.catalogue;
        let (creature, options) = (&catalogue.creatures()[place], self.options(catalogue, place));
        Card { creature, in_play: self.in_play }.draw_with(view, area, options);
        if let Some(pager) = &self.reading {
            let width = (view.area.width - 4).min(WIDEST_SHEET);
            let creature = &self.in_play.creature(creature);
            let lines = Sheet { creature, options }.whole(view, width - Pager::MARGIN);
            pager.draw_popup(view, &creature.name, width, |_| lines);
        }
    }

    fn draw_filter(&self, view: &mut View, row: Rect) {
        let (dim, (order, _)) = (view.theme.dim, ORDERS[self.order]);
        let kind = self.kind.map_or("all types".fg(dim), type_badge);
        let note = if order.is_empty() { grouped(self.shown.len() as u64) } else { order.into() };
        view.line(row, Line::from(note.fg(dim)).right_aligned());
        if !self.in_play.types {
            return view.line(row, "  creatures".fg(dim));
        }
        view.line(row, vec!["◀".fg(view.theme.key), kind, "▶".fg(view.theme.key)]);
        view.clickable(row, Input::Action(Action::Right));
        view.clickable(Rect { width: 1, ..row }, Input::Action(Action::Left));
    }
}

/// The type that is `steps` further on in a cycle of every type and then no filter.
fn turned(kind: Option<Type>, steps: usize) -> Option<Type> {
    let place = kind.map_or(Type::ALL.len(), |kind| kind as usize);
    Type::ALL.get((place + steps) % (Type::ALL.len() + 1)).copied()
}

/// In lower case and without accents, so that any keyboard can type it.
fn searchable(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd().filter(|&part| !is_combining_mark(part)).flat_map(char::to_lowercase).collect()
}
