use crate::session::library::Setting;
use crate::ui::app::use_app;
use crate::ui::components::{Field, TextInput};
use crate::words::settings;
use yew::prelude::*;

/// The name that a friend sees.
#[component]
pub fn NameField() -> Html {
    let app = use_app();
    html! {
        <Field name={settings::NAME}>
            <TextInput
                label={settings::NAME}
                hint={settings::NAME_HINT}
                value={app.settings().name.clone()}
                on_input={app.set(Setting::Name)}
            />
        </Field>
    }
}
