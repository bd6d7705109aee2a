//! The table. It draws one viewer's sight of a game, and reports that viewer's choices.

mod bar;
mod controls;
mod ending;
mod half_row;
mod hand;
mod opening;
mod rows;
mod seat;
pub mod sky;
mod voice;
pub mod wheel;

use super::{
    app::use_app,
    card::Pose,
    hooks::{use_drag, use_flight, use_model, use_timer, use_window_event},
};
use crate::browser::sound::Sound;
use crate::engine::cards::sleeving::Disguise;
use crate::engine::play::Sight;
use crate::engine::rules::{Ask, BySide, CardId, Choice, Event as Happening, Side, Variant};
use crate::stage::arrangement::Gesture;
use crate::stage::beat::{Beat, beats};
use crate::stage::scene::Scene;
use controls::{Controls, Pending};
use std::rc::Rc;
use yew::prelude::*;

/// A word from the coach on the question being asked.
#[derive(Clone, PartialEq)]
pub struct Tip {
    pub words: String,
    /// Laid out for the player, who may change it.
    pub suggested: Option<Choice>,
    /// The only choice that the table will take.
    pub required: Option<Choice>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sight: Rc<Sight>,
    /// The side at the bottom of the screen.
    pub facing: Side,
    pub names: BySide<String>,
    /// Whether this screen answers for the side that it faces.
    pub answering: bool,
    /// How many beats have been played, and who is told of the next.
    pub shown: usize,
    pub on_shown: Callback<usize>,
    pub on_choose: Callback<Choice>,
    pub on_concede: Option<Callback<()>>,
    /// The side that must take the device, and what it presses then.
    #[prop_or_default]
    pub curtain: Option<(Side, Callback<()>)>,
    #[prop_or_default]
    pub on_hint: Option<Callback<()>>,
    #[prop_or_default]
    pub tip: Option<Tip>,
    /// Said under the opponent's name.
    #[prop_or_default]
    pub presence: Html,
    /// One more button for the bar.
    #[prop_or_default]
    pub extra: Html,
    /// What can be done once the game is over.
    pub ending: Html,
}

/// One render's worth of what the table's parts draw from.
struct Frame<'a> {
    props: &'a Props,
    sight: &'a Sight,
    scene: Scene,
    /// The beat being played, if playback has not caught up.
    beat: Option<Beat>,
    ask: Option<Ask>,
    /// The game has ended, and playback has caught up.
    over: bool,
    pending: Pending,
    controls: Controls,
    /// What a click on each card of the pack does.
    lay: Rc<Vec<Callback<()>>>,
}

impl Frame<'_> {
    fn me(&self) -> Side {
        self.props.facing
    }

    fn full_moon(&self) -> bool {
        self.sight.public.table.rules.variant == Variant::FullMoon
    }

    fn sleeved(&self, side: Side) -> bool {
        self.full_moon() && self.sight.disguises[side] == Disguise::Sleeves
    }

    /// A card that is in this viewer's sight, ready to fly from wherever it last was.
    fn card(&self, side: Side, id: CardId, mut pose: Pose) -> Html {
        pose.fly = Some(format!("{}-{id}", side.word()).into());
        pose.class.push(self.sleeved(side).then_some("sleeved"));
        self.sight
            .card(side, id)
            .map_or_else(Html::default, |card| {
                super::card::keyed_card(id.into(), card, pose)
            })
    }
}

#[component]
pub fn Table(props: &Props) -> Html {
    let app = use_app();
    let sight = &*props.sight;
    let beats = beats(sight);
    let beat = beats.get(props.shown).copied();
    let chosen = sight.own.as_ref().and_then(|own| own.chosen);
    let ask = sight
        .public
        .table
        .ask(props.facing)
        .filter(|_| props.answering && beat.is_none() && chosen.is_none());

    let pending = use_model(Pending::default);
    let question = (sight.public.events.len(), props.facing);
    pending.quietly(|pending| {
        pending.keep_up(question, props.tip.as_ref().and_then(|tip| tip.suggested))
    });
    half_row::use_half_row(sight, ask, &pending);
    let skip = props.on_shown.reform({
        let all = beats.len();
        move |()| all
    });
    let required = props.tip.as_ref().and_then(|tip| tip.required);
    let controls = Controls {
        pending: pending.clone(),
        question,
        ask,
        facing: props.facing,
        required,
        choose: controls::first_answer(&props.on_choose),
        skip: beat.map(|_| skip),
        moved: app.on(|app, ()| app.sound(Sound::Lay)),
    };
    use_effect_with(
        (props.shown, beat.and_then(|beat| sound(beat, props.facing))),
        {
            let app = app.clone();
            move |(_, sound)| _ = sound.inspect(|&sound| app.sound(sound))
        },
    );

    // Kept while the question lasts, so that a click draws again only the card that it moves.
    let pack = sight.own.as_ref().map_or(0, |own| own.pack.len() as CardId);
    let lay = use_memo((question, ask, required, pack), |_| {
        (0..pack)
            .map(|card| controls.on(Gesture::Lay(card)))
            .collect()
    });

    let speed = app.settings.speed.factor();
    let next = props.shown + 1;
    use_timer(
        props.shown,
        beat.map(|beat| beat.duration() / speed),
        props.on_shown.reform(move |()| next),
    );
    let flight = (!app.less_motion()).then_some(420 / speed.min(2));
    use_flight(flight);
    use_drag(controls.dropped());
    use_window_event("keydown", controls.keys());
    let over = beat.is_none() && sight.public.table.is_over();
    use_effect({
        let pending = pending.clone();
        move || {
            let wanted = pending.quietly(|pending| pending.focus.take());
            controls::keep_focus(wanted.as_deref());
        }
    });

    let played = beats.len().min(next);
    let scene = Scene::after(sight, &beats[..played]);
    let frame = Frame {
        props,
        sight,
        scene,
        beat,
        ask,
        over,
        pending: pending.get().clone(),
        controls,
        lay,
    };
    let me = frame.me();
    let skies = BySide::new(|side| {
        if frame.full_moon() {
            frame.scene.sky
        } else {
            side
        }
    });
    let curtain = props.curtain.as_ref().filter(|_| beat.is_none());
    let covered = over || curtain.is_some() && frame.scene.lanes.is_empty();
    let wants = if over {
        "over"
    } else {
        ask.map_or("wait", Ask::word)
    };
    html! {
        <div class="table" data-ask={wants} data-side={me.word()} data-beat={opening::beat_name(beat)}
            data-sky={frame.full_moon().then(|| frame.scene.sky.word())}>
            { bar::bar(&frame) }
            <div class={classes!("felt", hand::is_shallow(&frame).then_some("shallow"))} inert={covered}>
                { sky::half("above", skies[me.other()]) }
                { sky::half("below", skies[me]) }
                { vec![seat::seat(&frame, me.other()), seat::their_hand(&frame), rows::row(&frame, me.other())] }
                { voice::voice(&frame) }
                { vec![rows::row(&frame, me)] }
                { vec![seat::seat(&frame, me), hand::hand(&frame), hand::tray(&frame)] }
                <div class="wheel-stand"><wheel::Wheel /></div>
            </div>
            { opening::opening(&frame) }
            { curtain.map(|(side, ready)| opening::curtain(&frame, *side, ready)) }
            if over { { ending::ending(&frame) } }
        </div>
    }
}

fn sound(beat: Beat, facing: Side) -> Option<Sound> {
    Some(match beat {
        Beat::Tear | Beat::Event(Happening::Revealed(_)) => Sound::Flip,
        Beat::Event(Happening::Laid { .. } | Happening::Answered(..)) => Sound::Lay,
        Beat::Event(Happening::Transformed(_)) => Sound::Howl,
        Beat::Event(Happening::Settled { clash, .. }) => {
            clash.winner().map_or(Sound::Tie, |side| {
                if side == facing {
                    Sound::Win
                } else {
                    Sound::Lose
                }
            })
        }
        _ => return None,
    })
}
