//! Every pair of the game, round by round.

use crate::engine::rules::Side;
use crate::session::table::PairView;
use crate::ui::components::Panel;
use crate::ui::table::SettledPair;
use crate::words::{ending, review as words};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pairs: Rc<[PairView]>,
    pub facing: Side,
}

#[component]
pub fn Pairs(Props { pairs, facing }: &Props) -> Html {
    html! {
        if !pairs.is_empty() {
            <Panel class="wide" heading={words::EVERY_PAIR}>
                <div class="rounds">
                    for round in pairs.chunk_by(|one, next| one.round == next.round) {
                        <div class="round">
                            <h3>{ ending::round(round[0].round) }</h3>
                            <ol>
                                for view in round {
                                    <li><SettledPair view={view.clone()} facing={*facing} /></li>
                                }
                            </ol>
                        </div>
                    }
                </div>
            </Panel>
        }
    }
}
