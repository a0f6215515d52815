//! The settings of a skirmish as rows of fields, and how keys change them.

use super::number::{Number, Range};
use crate::ai::{Commander, Strategy};
use crate::content::{Catalogue, SkirmishPreset};
use crate::game::Player;
use crate::model::{SkirmishRules, Switch, Weapon};
use crate::session::Race;
use crate::ui::widgets::wrap_around;

/// Something that can have the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Preset,
    Strategy,
    /// The strategy at that place among those that race against the first.
    Rival(usize),
    Number(Number),
    /// The kind of weapon at that place of the inventory.
    Weapon(usize),
    Switch(Switch),
    Roles,
    Commander,
}

#[derive(Clone, Copy)]
pub enum Piece {
    Field(Field),
    Words(&'static str),
    /// The trait of the weapon at that place, if it has one.
    Trait(usize),
}

/// A label and what follows it. A label that starts with a space belongs to the row above.
pub struct Row {
    pub label: &'static str,
    pub pieces: Vec<Piece>,
    /// The rule without which its numbers mean nothing.
    pub needs: Option<Switch>,
}

pub struct Form {
    pub rules: SkirmishRules,
    pub player: Player<Strategy>,
    pub commander: Option<Player<Commander>>,
    pub rivals: Vec<Strategy>,
    presets: Vec<SkirmishPreset>,
    /// The preset that was chosen last.
    preset: usize,
    weapons: Vec<Weapon>,
    /// A place among [`Self::fields`].
    focus: usize,
    typing: Option<Typing>,
}

/// A number half typed.
struct Typing {
    value: u32,
    /// The rules before typing began. Each digit applies to these afresh, so that the "5" of "500"
    /// does not push the other end of a range down.
    before: SkirmishRules,
}

impl Form {
    pub fn new(catalogue: &Catalogue) -> Self {
        Self {
            rules: catalogue.skirmish_rules().clone(),
            player: Player::Computer(Strategy::default()),
            commander: None,
            rivals: Vec::new(),
            presets: catalogue.skirmish_presets(),
            preset: 0,
            weapons: catalogue.weapons().to_vec(),
            focus: 0,
            typing: None,
        }
    }

    pub fn rows(&self) -> Vec<Row> {
        use Piece::Words;
        let number = |number| Piece::Field(Field::Number(number));
        let range = |of| vec![number(Number::Low(of)), Words("–"), number(Number::High(of))];
        let row = |label, pieces| Row { label, pieces, needs: None };
        let rule = |switch: Switch, pieces: &[Piece]| {
            let pieces = [&[Piece::Field(Field::Switch(switch))], pieces].concat();
            Row { label: " ", pieces, needs: Some(switch) }
        };
        let mut rows = vec![
            row("Preset", vec![Piece::Field(Field::Preset)]),
            row("Strategy", vec![Piece::Field(Field::Strategy)]),
        ];
        // One more row than there are rivals offers the next.
        let offered = (self.rivals.len() + 1).min(Race::LANES.end() - 1);
        rows.extend((0..offered).filter(|_| self.can_race()).map(|place| {
            row(
                if place == 0 { " race against" } else { " and" },
                vec![Piece::Field(Field::Rival(place))],
            )
        }));
        rows.extend([
            row("Enemies", vec![number(Number::Enemies)]),
            row(" health", range(Range::EnemyHealth)),
            row(" shield", range(Range::EnemyShield)),
            row(" damage", range(Range::EnemyDamage)),
            row(" roles", vec![Piece::Field(Field::Roles)]),
        ]);
        rows.extend(
            (self.players().len() == 1)
                .then(|| row(" commander", vec![Piece::Field(Field::Commander)])),
        );
        rows.extend([
            row("Hero's health", range(Range::HeroHealth)),
            row(" shield", range(Range::HeroShield)),
            row("Weapons", vec![number(Number::Weapons)]),
        ]);
        rows.extend((0..self.rules.inventory.len()).map(|place| {
            let kind = vec![Piece::Field(Field::Weapon(place))];
            row(" ", [kind, range(Range::Weapon(place)), vec![Piece::Trait(place)]].concat())
        }));
        let heal = [vec![number(Number::HealChance), Words("heal")], range(Range::Heal)].concat();
        let regain = vec![number(Number::ShieldRegain), Words("shield a round")];
        rows.extend([
            row("Rules", vec![number(Number::RoundLimit), Words("rounds at most")]),
            rule(Switch::Crits, &[number(Number::Critical), Words("deal double")]),
            rule(
                Switch::Wear,
                &[number(Number::Wear), Words("down to"), number(Number::WearFloor)],
            ),
            row(
                " ",
                [Switch::Rotation, Switch::Swaps].map(|it| Piece::Field(Field::Switch(it))).into(),
            ),
            rule(Switch::Recovery, &heal),
            Row { label: " and", pieces: regain, needs: Some(Switch::Recovery) },
        ]);
        rows
    }

    fn can_race(&self) -> bool {
        !self.player.is_human() && self.commander.is_none()
    }

    /// Who picks the targets, and then whoever races against them.
    pub fn players(&self) -> Vec<Player<Strategy>> {
        let rivals = self.rivals.iter().filter(|_| self.can_race());
        [self.player].into_iter().chain(rivals.copied().map(Player::Computer)).collect()
    }

    /// Whether a strategy is shown: it differs from the others here, or it has been chosen.
    pub fn offers(&self, strategy: Strategy) -> bool {
        strategy.is_in_play(&self.rules) || self.players().contains(&Player::Computer(strategy))
    }

    /// Every field, in reading order.
    pub fn fields(&self) -> Vec<Field> {
        let pieces = self.rows().into_iter().flat_map(|row| row.pieces);
        let field = |piece| if let Piece::Field(field) = piece { Some(field) } else { None };
        pieces.filter_map(field).collect()
    }

    pub fn focused(&self) -> Field {
        self.fields()[self.focus]
    }

    /// Gives the focus to the field at that place, counting round from either end.
    pub fn focus(&mut self, place: isize) {
        self.focus = wrap_around(0, place, self.fields().len());
        self.typing = None;
    }

    pub fn move_focus(&mut self, by: isize) {
        self.focus(self.focus as isize + by);
    }

    /// Moves the focus to the heading of the next or the previous group of rows.
    pub fn move_to_group(&mut self, by: isize) {
        use Number::{Enemies, Low, RoundLimit, Weapons};
        let starts = [Enemies, Low(Range::HeroHealth), Weapons, RoundLimit].map(Field::Number);
        self.move_focus(by);
        while self.focus > 0 && !starts.contains(&self.focused()) {
            self.move_focus(by);
        }
    }

    /// Gives the focused field its next or its previous value.
    pub fn change(&mut self, up: bool) {
        let by = if up { 1 } else { -1 };
        self.typing = None;
        match self.focused() {
            Field::Preset => self.choose_preset(wrap_around(self.preset, by, self.presets.len())),
            Field::Strategy => {
                let mut players = Player::all();
                players.retain(|it| it.computer().is_none_or(|it| self.offers(it)));
                self.player = neighbour(&players, &self.player, by);
            }
            Field::Rival(place) => self.change_rival(place, by),
            Field::Roles => self.change_roles(by),
            Field::Commander => {
                let computers = Commander::ALL.iter().map(|&it| Some(Player::Computer(it)));
                let all: Vec<_> =
                    [None, Some(Player::Human)].into_iter().chain(computers).collect();
                self.commander = neighbour(&all, &self.commander, by);
                // The row of the race has come or gone above this one.
                self.focus_on(Field::Commander);
            }
            Field::Number(number) => number.nudge(&mut self.rules, up),
            Field::Weapon(place) => {
                let held = &mut self.rules.inventory[place];
                let kind = self.weapons.iter().position(|weapon| weapon.name == held.name);
                *held =
                    self.weapons[wrap_around(kind.unwrap_or(0), by, self.weapons.len())].clone();
            }
            Field::Switch(switch) => {
                let was_on = self.rules.switches.is_on(switch);
                self.rules.switches.set(switch, !was_on);
            }
        }
    }

    /// Steps through the strategies that have no other lane, and nobody.
    fn change_rival(&mut self, place: usize, by: isize) {
        let (present, taken) = (self.rivals.get(place).copied(), self.players());
        let is_free =
            |it: &Strategy| Some(*it) == present || !taken.contains(&Player::Computer(*it));
        let free = Strategy::ALL.iter().copied().filter(|&it| self.offers(it)).filter(is_free);
        let choices: Vec<_> = [None].into_iter().chain(free.map(Some)).collect();
        let replaced = place..place + usize::from(present.is_some());
        self.rivals.splice(replaced, neighbour(&choices, &present, by));
    }

    /// Steps through the presets' patterns of roles.
    fn change_roles(&mut self, by: isize) {
        let mut patterns = Vec::new();
        for roles in self.presets.iter().map(|preset| &preset.rules.roles) {
            patterns.extend((!patterns.contains(&roles)).then_some(roles));
        }
        self.rules.roles = neighbour(&patterns, &&self.rules.roles, by).clone();
    }

    pub fn presets(&self) -> &[SkirmishPreset] {
        &self.presets
    }

    pub fn choose_preset(&mut self, place: usize) {
        self.preset = place.min(self.presets.len() - 1);
        self.reset();
    }

    /// Goes back to the numbers of the last preset.
    pub fn reset(&mut self) {
        let focused = self.focused();
        self.rules = self.presets[self.preset].rules.clone();
        self.focus_on(focused);
    }

    fn focus_on(&mut self, field: Field) {
        self.focus(self.fields().iter().position(|&own| own == field).unwrap_or(0) as isize);
    }

    /// The first digit replaces the focused number, and those after it are added to it.
    pub fn type_digit(&mut self, digit: u32) {
        let typed = self.typing.as_ref().map_or(0, |typing| typing.value);
        self.retype(typed.saturating_mul(10).saturating_add(digit));
    }

    pub fn erase_digit(&mut self) {
        if let Field::Number(number) = self.focused() {
            self.retype(self.shown(number) / 10);
        }
    }

    fn retype(&mut self, value: u32) {
        let Field::Number(number) = self.focused() else { return };
        let before = self.typing.take().map_or_else(|| self.rules.clone(), |typing| typing.before);
        self.rules = before.clone();
        number.set(&mut self.rules, value);
        self.typing = Some(Typing { value: value.min(*number.allowed().end()), before });
    }

    /// A number as it is being typed, or else as it is.
    pub fn shown(&self, number: Number) -> u32 {
        match &self.typing {
            Some(typing) if self.focused() == Field::Number(number) => typing.value,
            _ => number.get(&self.rules),
        }
    }

    /// The preset whose numbers these are, if they are any one's.
    pub fn preset(&self) -> Option<&SkirmishPreset> {
        let mut candidates = self.presets.get(self.preset).into_iter().chain(&self.presets);
        candidates.find(|preset| preset.rules == self.rules)
    }
}

/// The choice that many after the present one, going round.
fn neighbour<T: Copy + PartialEq>(choices: &[T], present: &T, by: isize) -> T {
    let place = choices.iter().position(|choice| choice == present).unwrap_or(0);
    choices[wrap_around(place, by, choices.len())]
}
