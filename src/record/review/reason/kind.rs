use crate::model::words;

words! {
    /// A kind of slip, whatever the fight.
    #[derive(PartialOrd, Ord)]
    ReasonKind {
        Unaffordable = "unaffordable",
        LowEnergy = "low-energy",
        Overkill = "overkill",
        MissedKnockout = "missed-knockout",
        MissedLongShot = "missed-long-shot",
        SlowFinish = "slow-finish",
        Gamble = "gamble",
        WeakAttack = "weak-attack",
        WrongType = "wrong-type",
        BadMatchup = "bad-matchup",
        WrongNewcomer = "wrong-newcomer",
        NeedlessSwitch = "needless-switch",
        IgnoredThreat = "ignored-threat",
        MissedGuard = "missed-guard",
        WastedGuard = "wasted-guard",
        MissedEffect = "missed-effect",
        WastedEffect = "wasted-effect",
        Backfire = "backfire",
        HardAnswer = "hard-answer",
        EarlyKnockout = "early-knockout",
        WastedBlow = "wasted-blow",
        SparedThreat = "spared-threat",
        MissedOrder = "missed-order",
        EarlyOrder = "early-order",
        MisplacedWeapon = "misplaced-weapon",
        /// No cause was found, and none is claimed.
        Other = "other",
    }
}

impl ReasonKind {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// The lesson, which related kinds share.
    pub const fn theme(self) -> &'static str {
        match self {
            Self::Unaffordable | Self::LowEnergy | Self::Overkill => "Mind the energy",
            Self::MissedKnockout | Self::SlowFinish => "Go for the knockout",
            Self::MissedLongShot | Self::Gamble => "Weigh the risk",
            Self::WeakAttack | Self::WastedBlow => "Make the blow count",
            Self::WrongType => "Read the types",
            Self::BadMatchup | Self::WrongNewcomer => "Find the matchup",
            Self::NeedlessSwitch | Self::WastedGuard | Self::WastedEffect => "Keep attacking",
            Self::IgnoredThreat | Self::MissedGuard | Self::HardAnswer => "Mind the reply",
            Self::MissedEffect | Self::Backfire => "Use the effects",
            Self::EarlyKnockout => "Save the knockout",
            Self::SparedThreat => "Pick the real threat",
            Self::MissedOrder | Self::EarlyOrder | Self::MisplacedWeapon => "Lead the horde",
            Self::Other => "Look ahead",
        }
    }
}
