//! The battlefield's guided scenes: what to say, and the step that follows it.

pub struct Lesson {
    pub title: &'static str,
    /// What is said, the button's label, and the step in battlefield notation.
    pub steps: &'static [(&'static str, &'static str, &'static str)],
    pub moral: &'static str,
}

const END: &str = "End the turn";

pub const LESSONS: [Lesson; 4] = [
    Lesson {
        title: "The Shepherd's night",
        steps: &[
            (
                "A double-faced card always enters day face up.",
                "A casts the Shepherd",
                "cast a w Gatstaf Shepherd",
            ),
            (
                "Casting it was itself a spell, so the next upkeep will change nothing.",
                END,
                "next",
            ),
            (
                "Now let B's whole turn pass without a spell from anyone.",
                END,
                "next",
            ),
            (
                "It transformed. Would one spell from each player turn it back?",
                "A casts a spell",
                "cast a",
            ),
            ("That is one from A.", "B casts a spell", "cast b"),
            ("Two spells in all, but not from one player.", END, "next"),
            (
                "Still a Howler. It takes two spells from the same player.",
                "B casts a spell",
                "cast b",
            ),
            ("One more.", "B casts another", "cast b"),
            ("B has cast two.", END, "next"),
        ],
        moral: "At each upkeep: no spells last turn brings the night face, and two from one player bring back the day.",
    },
    Lesson {
        title: "The Bat's price",
        steps: &[
            (
                "The Bat ignores spells. It transforms for a price.",
                "A casts the Bat",
                "cast a b Screeching Bat",
            ),
            (
                "It can be paid for only in its controller's upkeep.",
                END,
                "next",
            ),
            ("This is B's upkeep, so A must wait.", END, "next"),
            ("Now it is A's own upkeep.", "A pays", "pay b"),
            (
                "A 5/5, though it no longer flies. It can be paid for once an upkeep.",
                END,
                "next",
            ),
            ("B's upkeep again.", END, "next"),
            ("The same price turns it back.", "A pays", "pay b"),
        ],
        moral: "Its controller may pay once in each of their own upkeeps, to turn it either way.",
    },
    Lesson {
        title: "The Clone that stays a Howler",
        steps: &[
            (
                "First we need a Howler.",
                "A casts the Shepherd",
                "cast a w Gatstaf Shepherd",
            ),
            ("A spell was cast this turn.", END, "next"),
            ("Let B's turn pass in silence.", END, "next"),
            (
                "A copy takes the face that is up.",
                "B clones the Howler",
                "clone b c w",
            ),
            (
                "Clone was one spell. A second from B will end the night.",
                "B casts a spell",
                "cast b",
            ),
            (
                "Both Howlers will trigger. Watch which one turns.",
                END,
                "next",
            ),
        ],
        moral: "Clone is a card with one face, so it never transforms. A token copy has both faces, and does.",
    },
    Lesson {
        title: "Old werewolves beside daybound ones",
        steps: &[
            (
                "It is neither day nor night until a daybound card appears.",
                "A casts the Ruffian",
                "cast a r Tavern Ruffian",
            ),
            (
                "Now it is day. Put an older werewolf beside it.",
                "A casts the Shepherd",
                "cast a w Gatstaf Shepherd",
            ),
            ("On to B's turn.", END, "next"),
            (
                "B will cast nothing, but A casts one spell in B's turn.",
                "A casts a spell",
                "cast a",
            ),
            (
                "The sky counts only the active player's spells. The Shepherd counts everyone's.",
                END,
                "next",
            ),
            (
                "Night fell, and the Shepherd stayed. Now a silent turn.",
                END,
                "next",
            ),
            (
                "Both show their night faces. In B's turn, A casts two spells.",
                "A casts a spell",
                "cast a",
            ),
            ("One more.", "A casts another", "cast a"),
            ("B, the active player, has cast none.", END, "next"),
        ],
        moral: "The Howler turned back, and the night went on: the two kinds of werewolf keep different clocks.",
    },
];
