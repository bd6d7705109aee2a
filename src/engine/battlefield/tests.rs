use super::*;
use crate::engine::cards::builtin;
use crate::stage::lessons::Lesson;
use crate::words;
use strum::VariantArray;

fn field<'a>(steps: impl IntoIterator<Item = &'a str>) -> Battlefield {
    let (mut field, cards) = (Battlefield::default(), creature::castable(&builtin::set()));
    for text in steps {
        field.play(&Step::parse(text, &cards).unwrap()).unwrap();
    }
    field
}

fn standing(field: &Battlefield) -> Vec<String> {
    field
        .permanents
        .iter()
        .map(|p| format!("{} {}", p.face().name, field.stats(p)))
        .collect()
}

#[test]
fn the_mayor_boosts_only_its_controllers_other_humans() {
    let field = field([
        "cast a m Mayor of Avabruck",
        "cast a s Gatstaf Shepherd",
        "cast a b Screeching Bat",
        "cast b t Gatstaf Shepherd",
    ]);
    assert_eq!(
        standing(&field),
        [
            "Mayor of Avabruck 1/1",
            "Gatstaf Shepherd 3/3",
            "Screeching Bat 2/2",
            "Gatstaf Shepherd 2/2"
        ]
    );
}

#[test]
fn the_alpha_makes_a_wolf_at_its_own_end_step_and_boosts_it() {
    let steps = [
        "cast a m Mayor of Avabruck",
        "cast a s Gatstaf Shepherd",
        "next",
        "next",
        "next",
        "cast b",
        "cast b",
    ];
    assert_eq!(
        standing(&field(steps)),
        ["Howlpack Alpha 3/3", "Gatstaf Howler 4/4", "Wolf 3/3"]
    );
    assert_eq!(
        standing(&field(steps.into_iter().chain(["next"]))),
        ["Mayor of Avabruck 1/1", "Gatstaf Shepherd 3/3", "Wolf 2/2"]
    );
}

#[test]
fn a_sets_own_werewolves_follow_their_data() {
    let field = field([
        "cast a w Barley Farmer",
        "cast a d Gate Captain",
        "next",
        "cast a",
        "next",
    ]);
    assert_eq!(
        standing(&field),
        ["Barley Farmer 2/2", "Gatebreaker Fang 4/4"]
    );
    let stayed = Note::Stayed {
        name: "Barley Farmer".into(),
        cause: Cause::SpellsLastTurn {
            by: Player::A,
            spells: 1,
        },
    };
    assert!(field.log.contains(&stayed));
    assert_eq!(stayed.tone(), Tone::Stayed);
    assert_eq!(
        stayed.to_string(),
        "Barley Farmer stays: Player A cast one spell last turn."
    );
}

#[test]
fn a_refused_step_changes_nothing() {
    let before = field(["cast a b Screeching Bat", "next"]);
    for (text, refusal) in [
        (
            "pay b",
            Refusal::NotOwnUpkeep {
                name: "Screeching Bat".into(),
            },
        ),
        (
            "cast a b Screeching Bat",
            Refusal::IdTaken { id: "b".into() },
        ),
        ("clone a c x", Refusal::UnknownId { id: "x".into() }),
        ("bounce x", Refusal::UnknownId { id: "x".into() }),
    ] {
        let mut after = before.clone();
        let step = Step::parse(text, &creature::known()).unwrap();
        assert_eq!(after.play(&step), Err(refusal));
        assert_eq!(after, before);
    }
}

#[test]
fn each_step_of_a_lesson_has_its_prompt() {
    for &lesson in Lesson::VARIANTS {
        let prompts = words::lessons::text(lesson).prompts;
        assert_eq!(prompts.len(), lesson.steps().len(), "{lesson:?}");
    }
}

#[test]
fn each_lesson_ends_as_it_says() {
    let ends = Lesson::VARIANTS.iter().map(|lesson| {
        let mut field = Battlefield::default();
        for step in lesson.steps() {
            field.play(&step).unwrap();
        }
        standing(&field).join(", ")
    });
    assert_eq!(
        ends.collect::<Vec<_>>(),
        [
            "Gatstaf Shepherd 2/2",
            "Screeching Bat 2/2",
            "Gatstaf Shepherd 2/2, Gatstaf Howler 3/3",
            "Tavern Smasher 6/5, Gatstaf Shepherd 2/2"
        ]
    );
}
