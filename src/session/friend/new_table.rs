//! Choosing a table's terms.

use crate::engine::rules::Rules;
use crate::peer::{Invite, RelayError, Seat, Terms, read_relays};
use crate::session::library::Key;
use crate::session::{Effect, Message, Problem, Route, Session, Step, Who, World};

const TABLES_SHOWN: usize = 4;

/// Saves the host's seat at a new table, and gives its address.
pub fn open_table(
    rules: Rules,
    relay: &str,
    own_packs: bool,
    step: &mut Step,
) -> Result<Route, RelayError> {
    let world = step.world;
    let invite = Invite {
        key: world.random_bytes(),
        relays: read_relays(relay, world.site.starts_with("https:"))?,
    };
    let room = invite.room();
    let terms = Terms::new(&world.library.chosen_set(), rules, own_packs);
    let mut seat = Seat::host(invite, world.random_bytes(), terms);
    seat.disguise = world.library.settings().own_disguise;
    step.save(
        Key::Table {
            room: room.clone(),
            is_host: true,
        },
        &seat,
    );
    Ok(Route::Table(room))
}

pub(super) fn route_of(seat: &Seat) -> Route {
    if seat.is_host {
        Route::Table(seat.invite.room())
    } else {
        Route::Join(seat.invite.clone())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum NewTableAction {
    OwnPacks(bool),
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub route: Route,
    pub friend: Who,
    /// Counted from 1.
    pub round: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewTableView {
    pub own_packs: bool,
    pub refusal: Option<RelayError>,
    pub unfinished: Vec<Unfinished>,
}

pub struct NewTable(NewTableView);

impl Session for NewTable {
    type Subject = ();
    type Action = NewTableAction;
    type View = NewTableView;

    fn open((): &(), world: World) -> Result<Self, Problem> {
        let unfinished = |key: &Key| {
            let seat: Seat = world.library.load(key).ok()?;
            let progress = seat
                .progress()
                .ok()?
                .filter(|progress| !progress.is_over())?;
            Some(Unfinished {
                route: route_of(&seat),
                friend: Who::Friend(seat.their_name),
                round: progress.perspective.table().round + 1,
            })
        };
        let tables = world
            .library
            .keys()
            .filter(|key| matches!(key, Key::Table { .. }));
        Ok(Self(NewTableView {
            unfinished: tables.filter_map(unfinished).take(TABLES_SHOWN).collect(),
            ..NewTableView::default()
        }))
    }

    fn handle(&mut self, message: Message<NewTableAction>, step: &mut Step) {
        let (Self(form), settings) = (self, step.world.library.settings());
        match message {
            Message::Act(NewTableAction::OwnPacks(on)) => form.own_packs = on,
            Message::Act(NewTableAction::Open) => {
                match open_table(settings.rules, &settings.relay, form.own_packs, step) {
                    Ok(route) => step.push(Effect::Go(route)),
                    Err(why) => form.refusal = Some(why),
                }
            }
            _ => {}
        }
    }

    fn view(&self, _: World) -> NewTableView {
        self.0.clone()
    }
}
