// Trunk's own loader says nothing if the wasm fails to arrive, which leaves the page waiting.
importScripts("./worker.js");
wasm_bindgen({ module_or_path: "./worker_bg.wasm" }).catch(() => postMessage(null));
