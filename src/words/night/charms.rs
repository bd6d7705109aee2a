//! Each charm's name, sentence and silhouette.

use crate::engine::rules::{Charm, Effect};
use crate::words::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharmWords {
    pub name: &'static str,
    /// The id of a silhouette in `static/art.svg`.
    pub art: &'static str,
    pub text: &'static str,
}

#[rustfmt::skip]
pub fn charm(charm: Charm) -> CharmWords {
    let (name, art, text) = match charm {
        Charm::HedgehogQuill => ("Hedgehog Quill", "hedgehog", "Your red, green and blue each beat their own colour."),
        Charm::SilverBell => ("Silver Bell", "ringing-bell", "Your winning colour beats theirs."),
        Charm::BlackSheep => ("Black Sheep", "sheep", "Your losing colour beats their winning colour."),
        Charm::Wolfsbane => ("Wolfsbane", "grave-flowers", "A night face that would beat you only ties."),
        Charm::EelSkin => ("Eel Skin", "eel", "Your blue beats green."),
        Charm::RowanSprig => ("Rowan Sprig", "holy-oak", "Your green beats their winning colour."),
        Charm::BeggarsCup => ("Beggar's Cup", "holy-grail", "Your losing colour ties instead of losing."),
        Charm::HotCoal => ("Hot Coal", "fire-silhouette", "Your red wins score 1 more."),
        Charm::WolfTooth => ("Wolf Tooth", "fangs", "Your werewolves' wins score 1 more."),
        Charm::LampOil => ("Lamp Oil", "old-lantern", "At night, your red, green and blue wins score 1 more."),
        Charm::OwlFeather => ("Owl Feather", "barn-owl", "A tie by day scores you 1."),
        Charm::LastStraw => ("Last Straw", "scarecrow", "While you trail by 2 or more, your wins score 1 more."),
        Charm::FoolsCap => ("Fool's Cap", "jester-hat", "Your multicoloured wins score 1 more."),
        Charm::SkeletonKey => ("Skeleton Key", "skeleton-key", "Your replacements' wins score 1 more."),
        Charm::Weathercock => ("Weathercock", "rooster", "Straight after a win, your red, green and blue wins score 1 more."),
        Charm::ThirdChime => ("Third Chime", "clock-tower", "From your third win running, each scores 2 more."),
        Charm::WishingToad => ("Wishing Toad", "frog", "A win that you paid for scores 2 more."),
        Charm::Nightcap => ("Nightcap", "winter-hat", "In the last lane, your red, green and blue wins score 1 more."),
        Charm::Snuffer => ("Snuffer", "candle-holder", "Every row begins at night, and their first shows a lane."),
        Charm::MourningVeil => ("Mourning Veil", "cowled", "Your losses bring night, and a night face's scores you 1."),
        Charm::StoppedGlass => ("Stopped Glass", "hourglass", "Day never breaks, and a row laid at night shows a lane."),
        Charm::ScryingBall => ("Scrying Ball", "crystal-ball", "Each of their rows shows one more lane."),
        Charm::WolfsEye => ("Wolf's Eye", "beast-eye", "Your werewolf's win shows three lanes of their next row."),
        Charm::CrackedMirror => ("Cracked Mirror", "mirror-mirror", "Each pair that you lose shows a lane of their next row."),
        Charm::Spyglass => ("Spyglass", "telescope", "Their last row shows three more lanes."),
        Charm::HomingDove => ("Homing Dove", "dove", "Your winner in lane 1 scores, and comes back to your hand."),
        Charm::NinthLife => ("Ninth Life", "hollow-cat", "Your double-faced winners score, and come back to your hand."),
        Charm::CoffinNail => ("Coffin Nail", "coffin", "A card that ties with yours is discarded."),
    };
    CharmWords { name, art, text }
}

impl Named for Charm {
    fn name(self) -> &'static str {
        charm(self).name
    }
}

/// Why a pair went as it did, where a charm decided it.
pub fn overruled(charm: Charm, is_won: bool) -> String {
    let deed = if is_won {
        "takes the pair"
    } else {
        "makes it a tie"
    };
    format!("{} {deed}", charm.name())
}

/// What a charm has just done, whoever holds it.
pub fn acted(effect: Effect) -> String {
    match effect {
        Effect::Wins => "It takes the pair.".into(),
        Effect::Ties => "It makes the pair a tie.".into(),
        Effect::Points(points) => format!("It scores {points} more."),
        Effect::Returns => "The winning card will go back to the hand.".into(),
        Effect::Discards => "The opposing card is discarded.".into(),
        Effect::Nightfall => "It brings night.".into(),
        Effect::HoldsNight => "It keeps the sun from rising.".into(),
        Effect::Shows(1) => "It turns a lane face up.".into(),
        Effect::Shows(lanes) => format!("It turns {lanes} lanes face up."),
    }
}
