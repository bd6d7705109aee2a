//! Files that a player picks, drops or saves.

use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DragEvent, Event, File, FileList, HtmlElement, HtmlInputElement, Url};

fn listed(list: Option<FileList>) -> Vec<File> {
    (0..).map_while(|at| list.as_ref()?.get(at)).collect()
}

pub fn dropped(event: &DragEvent) -> Vec<File> {
    listed(event.data_transfer().and_then(|transfer| transfer.files()))
}

/// Also empties the input, so that picking the same file again is a change.
pub fn picked(event: &Event) -> Vec<File> {
    let Some(input) = event
        .target()
        .map(JsCast::unchecked_into::<HtmlInputElement>)
    else {
        return Vec::new();
    };
    let files = listed(input.files());
    input.set_value("");
    files
}

pub async fn read(file: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

pub fn download(name: &str, text: &str) -> Option<()> {
    let url = Url::create_object_url_with_blob(
        &Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?,
    )
    .ok()?;
    let anchor: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    anchor
        .set_attribute("href", &url)
        .and(anchor.set_attribute("download", name))
        .ok()?;
    anchor.click();
    super::later(60_000, move || drop(Url::revoke_object_url(&url)));
    Some(())
}
