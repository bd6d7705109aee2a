//! A component's state, changed in place. A timer or a request that ends late still sees the
//! current value, which `use_state` does not give.

use std::{
    cell::{Ref, RefCell},
    pin::pin,
    rc::Rc,
    task::{Context, Waker},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

pub struct Model<T> {
    value: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Model<T> {
    fn clone(&self) -> Self {
        Self {
            value: self.value.clone(),
            redraw: self.redraw.clone(),
        }
    }
}

impl<T: 'static> Model<T> {
    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        self.redraw.force_update();
        spawn_local(async { finish_drawing() });
        self.quietly(change)
    }

    /// Changes the value without drawing again.
    pub fn quietly<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        change(&mut self.value.borrow_mut())
    }

    pub fn on<E>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        let model = self.clone();
        Callback::from(move |event| model.update(|value| change(value, event)))
    }
}

/// After a slow render Yew rests until a timer. A key pressed meanwhile would meet the last render's
/// handlers and focus, so the work is finished before any other event.
fn finish_drawing() {
    // The first poll does all the work. Two awaited flushes would wake each other for ever.
    _ = pin!(yew::scheduler::flush()).poll(&mut Context::from_waker(Waker::noop()));
}

#[hook]
pub fn use_model<T, F>(first: F) -> Model<T>
where
    T: 'static,
    F: FnOnce() -> T,
{
    Model {
        value: use_mut_ref(first),
        redraw: use_force_update(),
    }
}

impl<T: 'static> Model<Result<T, String>> {
    /// As `on`, for a screen whose subject may have failed to load.
    pub fn on_ok<E>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        self.on(move |loaded, event| drop(loaded.as_mut().map(|value| change(value, event))))
    }
}
