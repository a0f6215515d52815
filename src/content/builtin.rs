use std::sync::LazyLock;

use super::Catalogue;

macro_rules! assets {
    ($($path:literal),* $(,)?) => {
        [$(($path, include_bytes!(concat!("../../assets/", $path)).as_slice())),*]
    };
}

static BUILTIN: LazyLock<Catalogue> = LazyLock::new(|| {
    let packs = assets![
        "rules.json",
        "statuses.json",
        "abilities.json",
        "items.json",
        "creatures.json",
        "skirmish.json",
        "art/classic.json",
        "art/roster-1.json",
        "art/roster-2.json",
        "art/roster-3.json",
        "art/bosses.json",
        "art/backdrops.json",
        "art/skirmish.json",
        "art/gauntlet.json",
        "art/events.json",
        "art/title.json",
    ];
    let mut catalogue = Catalogue::empty();
    for (path, bytes) in packs {
        // No input reaches this: the files are embedded, and every test loads them.
        if let Err(refusal) = catalogue.add_pack(path, bytes) {
            panic!("assets/{path}: {refusal}");
        }
    }
    catalogue.into_builtin()
});

impl Catalogue {
    /// What the game comes with. Clone it to add packs.
    pub fn builtin() -> &'static Self {
        &BUILTIN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_content_is_complete() {
        let catalogue = Catalogue::builtin();
        for creature in catalogue.creatures() {
            assert_eq!(creature.check(), Ok(()));
            assert!(catalogue.sprite(&creature.name).is_some(), "{} has no art", creature.name);
        }
        for weapon in catalogue.weapons() {
            assert!(catalogue.sprite(&format!("weapon/{}", weapon.name)).is_some());
        }
        assert_eq!(catalogue.skirmish_rules().check(), Ok(()));
        assert_eq!(catalogue.arena_rules().check(), Ok(()));
    }
}
