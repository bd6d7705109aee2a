//! The figure in a card's scene.

use crate::browser::sprites;
use crate::engine::cards::Face;
use crate::stage::casting;
use crate::ui::components::Silhouette;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub face: Face,
}

#[component]
pub fn Picture(Props { face }: &Props) -> Html {
    let from_stock = casting::figure(face);
    if from_stock.is_some() {
        sprites::fetch_stock();
    }
    html!(<Silhouette id={from_stock.unwrap_or(&face.art).to_owned()} />)
}
