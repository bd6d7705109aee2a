//! A charm, and what is known of a villager.

use super::Silhouette;
use crate::engine::night::Villager;
use crate::engine::rules::Charm;
use crate::words::{night, run as words};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CharmProps {
    pub charm: Charm,
}

#[component]
pub fn CharmToken(&CharmProps { charm }: &CharmProps) -> Html {
    html!(<i class="charm"><Silhouette id={night::charm(charm).art} /></i>)
}

#[component]
pub fn CharmLine(&CharmProps { charm }: &CharmProps) -> Html {
    let words = night::charm(charm);
    html! {
        <span class="charm-line">
            <CharmToken {charm} />
            <b>{ words.name }</b>
            <span>{ words.text }</span>
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct WaysProps {
    pub villager: Villager,
    /// The one that they play with.
    #[prop_or_default]
    pub charm: Option<Charm>,
}

#[component]
pub fn Ways(&WaysProps { villager, charm }: &WaysProps) -> Html {
    let known = night::villager(villager);
    html! {
        <div class="known-ways">
            if let Some(twist) = villager.twist() {
                <p class="twist"><b>{ words::RULE }</b>{ night::twist(twist) }</p>
            }
            <p><b>{ words::TELL }</b>{ known.tell }</p>
            <p class="detail">{ known.pack }{ " " }{ known.habit }</p>
            if let Some(charm) = charm {
                <p class="twist"><b>{ words::CARRIES }</b>{ words::their_charm(charm) }</p>
            }
        </div>
    }
}
