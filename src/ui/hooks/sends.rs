//! A short way to turn a session's callback into a control's.

use yew::Callback;

pub trait Sends<Action> {
    /// Sends this action, whatever the control gives.
    fn with<Given>(&self, action: Action) -> Callback<Given>;
}

impl<Action: Clone + 'static> Sends<Action> for Callback<Action> {
    fn with<Given>(&self, action: Action) -> Callback<Given> {
        self.reform(move |_| action.clone())
    }
}
