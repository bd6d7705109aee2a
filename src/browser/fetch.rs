//! Requests to other hosts, with every way that they fail told apart.

use super::files;
use crate::session::{FetchError, File};
use gloo::{timers::callback::Timeout, utils::window};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Blob, Headers, ReadableStreamDefaultReader, RequestInit, Response};

const SILENCE_MS: u32 = 30_000;
const MAX_BYTES: usize = 128 << 20;
const TOO_LARGE: FetchError = FetchError::TooLarge { limit: MAX_BYTES };

/// Gets `url`, or posts JSON to it. `progress` is told how many bytes have come.
pub async fn fetch(
    url: &str,
    json: Option<&str>,
    progress: &dyn Fn(usize),
) -> Result<File, FetchError> {
    let (abort, headers) = AbortController::new()
        .ok()
        .zip(Headers::new().ok())
        .ok_or(FetchError::Unreachable)?;
    let watchdog = || {
        let abort = abort.clone();
        Timeout::new(SILENCE_MS, move || abort.abort())
    };
    let request = RequestInit::new();
    request.set_signal(Some(&abort.signal()));
    headers.set("Accept", "application/json").ok();
    if let Some(json) = json {
        headers.set("Content-Type", "application/json").ok();
        request.set_method("POST");
        request.set_body(&json.into());
    }
    request.set_headers(&headers);

    let mut _waiting = watchdog();
    let response = JsFuture::from(window().fetch_with_str_and_init(url, &request)).await;
    let response: Response = response.map_err(|_| unreachable())?.unchecked_into();
    let body = response
        .body()
        .filter(|_| response.ok())
        .ok_or(refusal(response.status()))?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let (chunks, mut size) = (Array::new(), 0);
    loop {
        _waiting = watchdog();
        let read = JsFuture::from(reader.read())
            .await
            .and_then(|read| Reflect::get(&read, &JsValue::from("value")));
        let Ok(chunk) = read
            .map_err(|_| FetchError::CutOff)?
            .dyn_into::<Uint8Array>()
        else {
            break;
        };
        size += chunk.length() as usize;
        if size > MAX_BYTES {
            abort.abort();
            return Err(TOO_LARGE);
        }
        chunks.push(&chunk);
        progress(size);
    }
    let blob = Blob::new_with_u8_array_sequence(&chunks).map_err(|_| TOO_LARGE)?;
    Ok(files::of_blob(url.into(), blob))
}

fn unreachable() -> FetchError {
    if window().navigator().on_line() {
        FetchError::Unreachable
    } else {
        FetchError::Offline
    }
}

fn refusal(status: u16) -> FetchError {
    match status {
        404 => FetchError::NotFound,
        429 => FetchError::TooManyRequests,
        other => FetchError::Status(other),
    }
}
