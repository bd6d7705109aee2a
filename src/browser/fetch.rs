//! Requests to other hosts, with every way that they fail told apart.

use gloo::{timers::callback::Timeout, utils::window};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Blob, Headers, ReadableStreamDefaultReader, RequestInit, Response};

const SILENCE_MS: u32 = 30_000;
const MAX_BYTES: u32 = 128 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Status(u16),
    /// A page cannot tell a blocked cross-origin read from a host that is down.
    Unreachable,
    CutOff,
    TooLarge,
}

impl Fault {
    pub fn explain(self, service: &str) -> String {
        match self {
            Self::Status(404) => format!("{service} does not have it."),
            Self::Status(429) => {
                format!("{service} asks for fewer requests. Wait a minute, and try again.")
            }
            Self::Status(code) => format!("{service} answered with error {code}. Try again later."),
            Self::Unreachable if !window().navigator().on_line() => {
                "You are offline. Try again when you are back.".into()
            }
            Self::Unreachable => {
                format!("{service} is out of reach, or does not let this page read it.")
            }
            Self::CutOff => format!("The download from {service} was cut off. Try again."),
            Self::TooLarge => {
                format!(
                    "{service} sent more than the limit of {} MB.",
                    MAX_BYTES >> 20
                )
            }
        }
    }
}

/// Gets `url`, or posts JSON to it. `progress` is told how many bytes have come.
pub async fn fetch(url: &str, json: Option<&str>, progress: &dyn Fn(u32)) -> Result<Blob, Fault> {
    let (abort, headers) = AbortController::new()
        .ok()
        .zip(Headers::new().ok())
        .ok_or(Fault::Unreachable)?;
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
    let response: Response = response.map_err(|_| Fault::Unreachable)?.unchecked_into();
    let body = response
        .body()
        .filter(|_| response.ok())
        .ok_or(Fault::Status(response.status()))?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let (chunks, mut size) = (Array::new(), 0);
    loop {
        _waiting = watchdog();
        let read = JsFuture::from(reader.read())
            .await
            .and_then(|read| Reflect::get(&read, &JsValue::from("value")));
        let Ok(chunk) = read.map_err(|_| Fault::CutOff)?.dyn_into::<Uint8Array>() else {
            break;
        };
        size += chunk.length();
        if size > MAX_BYTES {
            abort.abort();
            return Err(Fault::TooLarge);
        }
        chunks.push(&chunk);
        progress(size);
    }
    Blob::new_with_u8_array_sequence(&chunks).map_err(|_| Fault::TooLarge)
}
