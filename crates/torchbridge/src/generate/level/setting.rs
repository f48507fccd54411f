//! The places where a level's questions are set. Every item depends on these words, so none may change.

/// The words that differ from one place to another. The two ends are always the near side and the far side.
pub(super) struct Setting {
    /// What the people are, in the plural.
    pub(super) party: &'static str,
    /// Where they are: it follows "Nine hikers".
    pub(super) plight: &'static str,
    /// What they cross by.
    pub(super) way: &'static str,
    /// What every crossing needs.
    pub(super) light: &'static str,
    /// What becomes of the light at the limit: it comes before "after 17 minutes".
    pub(super) fails: &'static str,
}

pub(super) const SETTINGS: [Setting; 8] = [
    Setting {
        party: "travellers",
        plight: "come to a river at night, and the only way over is a narrow bridge",
        way: "bridge",
        light: "torch",
        fails: "burns out",
    },
    Setting {
        party: "hikers",
        plight: "reach a gorge after sunset, and an old footbridge is all that spans it",
        way: "footbridge",
        light: "flashlight",
        fails: "runs out of power",
    },
    Setting {
        party: "miners",
        plight: "are cut off by a flooded shaft, with only a plank walkway across it",
        way: "walkway",
        light: "lamp",
        fails: "goes dark",
    },
    Setting {
        party: "villagers",
        plight: "are on their way home through a marsh at midnight, and must use a rotting boardwalk",
        way: "boardwalk",
        light: "lantern",
        fails: "runs out of oil",
    },
    Setting {
        party: "engineers",
        plight: "are caught by a power cut in a factory, and a high catwalk leads to the exit",
        way: "catwalk",
        light: "flashlight",
        fails: "dies",
    },
    Setting {
        party: "cavers",
        plight: "meet a chasm deep underground, with a crumbling ledge along its wall",
        way: "ledge",
        light: "lamp",
        fails: "fails",
    },
    Setting {
        party: "sailors",
        plight: "must leave their ship on a moonless night, by a long and shaky gangway",
        way: "gangway",
        light: "lantern",
        fails: "goes out",
    },
    Setting {
        party: "climbers",
        plight: "find a crevasse in their path before dawn, with a ladder laid across it",
        way: "ladder",
        light: "torch",
        fails: "gives out",
    },
];
