use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::mechanic::convert;
use super::{MechanicsCheck, StatusFile, Word, change};
use crate::content::{Catalogue, Place};
use crate::model::limits::{MAX_STAGE_STEP, MAX_STATUSES, MAX_TURNS};
use crate::model::{ArenaRules, Chart, Factor, Rules, Status, Type};

/// The rules of a duel or team battle. A number that is left out is the built-in one,
/// but for what format 1 lacks: then there is no bonus for a type, no cap on a blow, and the only status is the stun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum RulesFile {
    /// Classic rules.
    Classic(ClassicNumbers),
    /// Arena rules.
    Arena {
        #[serde(flatten)]
        numbers: ArenaNumbers,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(length(max = MAX_STATUSES))]
        statuses: Option<Vec<StatusFile>>,
    },
}

/// The numbers of the classic duel. Those left out stay as they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct ClassicNumbers {
    /// How far a hit's damage strays from the attack's power, in per cent.
    #[schemars(range(max = 100))]
    spread: Option<u32>,
    /// The energy that the waiting side regains each turn, in per cent of full energy.
    #[schemars(range(max = 100))]
    regain: Option<u32>,
    /// The fight is a draw after this many turns.
    #[schemars(range(min = 1, max = MAX_TURNS))]
    turn_limit: Option<u32>,
}

/// The numbers of the arena rules. Those left out stay as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct ArenaNumbers {
    #[serde(flatten)]
    shared: ClassicNumbers,
    /// How many hits in a hundred deal double.
    #[schemars(range(max = 100))]
    critical: Option<u32>,
    /// The shield that a guard gives, in per cent of full health.
    #[schemars(range(max = 100))]
    guard_shield: Option<u32>,
    /// The energy that a guard gives, in per cent of full energy.
    #[schemars(range(max = 100))]
    guard_energy: Option<u32>,
    /// The greatest shield, in per cent of full health.
    #[schemars(range(max = 100))]
    shield_cap: Option<u32>,
    /// What one stage adds to a stat, in per cent.
    #[schemars(range(max = MAX_STAGE_STEP))]
    stage_step: Option<u32>,
    /// After this many turns nothing heals or shields.
    #[schemars(range(max = MAX_TURNS))]
    fatigue_after: Option<u32>,
    /// What an attack's damage gains by being of one of its user's types, in per cent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 100))]
    own_type_bonus: Option<u32>,
    /// The most that one hit deals, in per cent of its target's full health; 0 for no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = 100))]
    blow_cap: Option<u32>,
    /// Cells of the type chart: by attacking type, then by defending type, a factor.
    #[serde(default)]
    #[schemars(schema_with = "chart_schema")]
    chart: BTreeMap<Word<Type>, BTreeMap<Word<Type>, f64>>,
}

fn chart_schema(generator: &mut SchemaGenerator) -> Schema {
    let types = generator.subschema_for::<Word<Type>>();
    let cell = json_schema!({"enum": [0, 0.5, 1, 2]});
    let row =
        json_schema!({"type": "object", "propertyNames": types, "additionalProperties": cell});
    json_schema!({"type": "object", "propertyNames": types, "additionalProperties": row})
}

/// What the first pack's numbers are written over.
pub(in crate::content) fn blank_rules() -> Rules {
    Rules { spread: 0, regain: 0, turn_limit: 1, arena: None }
}

impl ClassicNumbers {
    pub(in crate::content) fn apply(&self, rules: &mut Rules) {
        change(&mut rules.spread, self.spread);
        change(&mut rules.regain, self.regain);
        change(&mut rules.turn_limit, self.turn_limit);
    }
}

impl ArenaNumbers {
    pub(in crate::content) fn apply(&self, rules: &mut Rules) {
        self.shared.apply(rules);
        let arena = rules.arena.get_or_insert(ArenaRules {
            chart: Chart::NEUTRAL,
            critical: 0,
            guard_shield: 0,
            guard_energy: 0,
            shield_cap: 0,
            stage_step: 0,
            fatigue_after: 0,
            own_type_bonus: 0,
            blow_cap: None,
            statuses: Vec::new(),
        });
        change(&mut arena.blow_cap, self.blow_cap.map(|cap| (cap > 0).then_some(cap)));
        change(&mut arena.own_type_bonus, self.own_type_bonus);
        change(&mut arena.critical, self.critical);
        change(&mut arena.guard_shield, self.guard_shield);
        change(&mut arena.guard_energy, self.guard_energy);
        change(&mut arena.shield_cap, self.shield_cap);
        change(&mut arena.stage_step, self.stage_step);
        change(&mut arena.fatigue_after, self.fatigue_after);
        for (attacker, row) in &self.chart {
            for (defender, &value) in row {
                let factor = Factor::from_value(value).unwrap_or(Factor::NEUTRAL);
                arena.chart.set(attacker.0, defender.0, factor);
            }
        }
    }
}

impl RulesFile {
    /// Reports what the schema cannot express.
    pub fn check(&self, place: &Place, check: &mut MechanicsCheck) {
        if let Self::Arena { statuses: Some(statuses), .. } = self {
            for (index, status) in statuses.iter().enumerate() {
                check.status(status, &place.field("statuses").item(index));
            }
        }
    }

    /// Whether format 1 can hold them.
    pub fn fits_format_1(&self) -> bool {
        match self {
            Self::Classic(_) => true,
            Self::Arena { numbers, statuses } => {
                numbers.own_type_bonus.or(numbers.blow_cap).is_none() && statuses.is_none()
            }
        }
    }
}

fn statuses_of_format_1() -> impl Iterator<Item = &'static Status> {
    Catalogue::builtin().arena_rules().statuses().iter().filter(|status| status.id.is_standard())
}

impl From<RulesFile> for Rules {
    fn from(file: RulesFile) -> Self {
        let builtin = Catalogue::builtin();
        match file {
            RulesFile::Classic(numbers) => {
                let mut rules = builtin.classic_rules().clone();
                numbers.apply(&mut rules);
                rules
            }
            RulesFile::Arena { numbers, statuses } => {
                // The file holds every cell that is not neutral, so it outlives changes to ours.
                let mut rules = builtin.arena_rules().clone();
                if let Some(arena) = &mut rules.arena {
                    (arena.chart, arena.own_type_bonus, arena.blow_cap) = (Chart::NEUTRAL, 0, None);
                    arena.statuses =
                        statuses.map_or_else(|| statuses_of_format_1().cloned().collect(), convert);
                }
                numbers.apply(&mut rules);
                rules
            }
        }
    }
}

impl From<&Rules> for RulesFile {
    fn from(rules: &Rules) -> Self {
        let shared = ClassicNumbers {
            spread: Some(rules.spread),
            regain: Some(rules.regain),
            turn_limit: Some(rules.turn_limit),
        };
        let Some(arena) = &rules.arena else { return Self::Classic(shared) };
        let row = |attacker| {
            let cells = Type::ALL.map(|defender| (defender, arena.chart.cell(attacker, defender)));
            let telling = cells.into_iter().filter(|&(_, factor)| factor != Factor::NEUTRAL);
            telling.map(|(defender, factor)| (Word(defender), factor.value())).collect()
        };
        let numbers = ArenaNumbers {
            own_type_bonus: Some(arena.own_type_bonus).filter(|&bonus| bonus > 0),
            blow_cap: arena.blow_cap,
            shared,
            critical: Some(arena.critical),
            guard_shield: Some(arena.guard_shield),
            guard_energy: Some(arena.guard_energy),
            shield_cap: Some(arena.shield_cap),
            stage_step: Some(arena.stage_step),
            fatigue_after: Some(arena.fatigue_after),
            chart: Type::ALL.into_iter().map(|attacker| (Word(attacker), row(attacker))).collect(),
        };
        let are_usual = arena.statuses.iter().eq(statuses_of_format_1());
        Self::Arena { numbers, statuses: (!are_usual).then(|| convert(&arena.statuses)) }
    }
}
