//! Saves a backup, restores one, goes back on that, and erases everything.

use leptos::{
    html::{Dialog, Input},
    prelude::*,
    task::spawn_local,
};

use super::restore_preview::RestorePreview;
use crate::{
    browser::{
        clock, dialog, files,
        storage::all_storage::{self, Everything, Unchanged},
    },
    components::{effect::effect, frame::confirm::Confirm, text::live},
    state::saved::{
        backup::Backup,
        merge::{Conflict, Side},
        player_data::PlayerData,
        restores::{Restore, Restores},
    },
    text::saved::backup as words,
};

#[derive(Clone, Copy)]
struct Keeper {
    /// The file that was last chosen.
    chosen: RwSignal<Option<Backup>>,
    message: RwSignal<String>,
    field: NodeRef<Input>,
    preview: NodeRef<Dialog>,
}

impl Keeper {
    fn save(self) {
        let Some(Everything { data, is_partial, .. }) = all_storage::read() else {
            return self.tell(words::BLOCKED);
        };
        files::save(&Backup::new(data, clock::seconds()));
        self.tell(if is_partial { words::SAVED_IN_PART } else { words::SAVED });
    }

    fn choose(self) {
        let Some((field, file)) =
            self.field.get_untracked().and_then(|field| Some((field.clone(), field.files()?.get(0)?)))
        else {
            return;
        };
        spawn_local(async move {
            let opened = files::open(file).await;
            // Or the same file could not be chosen again.
            field.set_value("");
            match opened {
                Ok(backup) => {
                    self.tell("");
                    self.chosen.set(Some(backup));
                    // Once it has its words, which a screen reader says as it opens.
                    request_animation_frame(move || _ = self.preview.get_untracked().inspect(dialog::open));
                }
                Err(fault) => self.tell(&words::bad_file(fault)),
            }
        });
    }

    fn restore(self, choose: &dyn Fn(Conflict) -> Side) {
        let Some(backup) = self.chosen.get_untracked() else { return };
        self.change(&words::restored(backup.left_out), |here, restores| {
            let after = here.merged(&backup.data, choose);
            restores.note(here, &after, clock::seconds());
            after
        });
    }

    fn undo(self) {
        self.change(words::UNDONE, |here, restores| match restores.undoable().cloned() {
            Some(restore) => restores.undo(&restore, here, clock::seconds()),
            None => here.clone(),
        });
    }

    fn bring_back(self, restore: &Restore) {
        self.change(words::BROUGHT_BACK, |here, restores| {
            restores.bring_back(restore, here, clock::seconds())
        });
    }

    fn change(self, success: &str, edit: impl FnOnce(&PlayerData, &mut Restores) -> PlayerData) {
        self.tell(match all_storage::change(edit) {
            Ok(()) => success,
            Err(Unchanged::NoRoom) => words::NO_ROOM,
            Err(Unchanged::NewerInTheWay) => words::NEWER_IN_THE_WAY,
        });
        // The button that was pressed may be about to go.
        _ = self.field.get_untracked().map(|field| field.focus());
    }

    fn erase(self) {
        all_storage::erase();
        self.tell(words::ERASED);
    }

    fn tell(self, message: &str) {
        self.message.set(message.into());
        // Totals may have come or gone above it.
        let section = self.field.get_untracked().and_then(|field| field.closest("section").ok()?);
        if let Some(section) = section.filter(|_| !message.is_empty() && message != words::BLOCKED) {
            request_animation_frame(move || section.scroll_into_view());
        }
    }
}

#[component]
pub fn Backups(everything: RwSignal<Everything>) -> impl IntoView {
    let keeper = Keeper {
        chosen: RwSignal::new(None),
        message: RwSignal::default(),
        field: NodeRef::new(),
        preview: NodeRef::new(),
    };
    let question = NodeRef::<Dialog>::new();
    effect(move || {
        if all_storage::read().is_none() {
            keeper.tell(words::BLOCKED);
        }
    });
    let restores = Memo::new(move |_| everything.read().restores.clone());
    let displaced = move |(index, restore): (usize, &Restore)| {
        let (id, restore) = (format!("displaced-{index}"), restore.clone());
        let [at, until] = [restore.at, restore.kept_until()].map(clock::written_date);
        let contents =
            html_escape::encode_text(&words::displaced(&restore.displaced, &at, &until)).into_owned();
        view! {
            <li>
                <p id=id.clone() inner_html=contents />
                <button class="button" type="button" aria-describedby=id on:click=move |_| keeper.bring_back(&restore) inner_html="Bring back" />
            </li>
        }
    };
    view! {
        <section aria-labelledby="backup">
            <h2 id="backup">"Backup"</h2>
            <p>"All of this lives in this browser alone. A backup is one file with your scores, history, puzzles, streak and settings, but not your seats in rooms. Restoring one adds to what is here."</p>
            <div class="actions">
                <button class="button" type="button" on:click=move |_| keeper.save()>"Save a backup"</button>
                <label class="button">
                    <input type="file" node_ref=keeper.field on:change=move |_| keeper.choose() />
                    <span>"Choose a backup file"</span>
                </label>
            </div>
            <p role="status" inner_html=live(move || keeper.message.get()) />
            <div class="actions" hidden=move || restores.read().undoable().is_none()>
                <button class="button" type="button" on:click=move |_| keeper.undo()>"Undo the last restore"</button>
            </div>
            <ul class="displaced" aria-label="Set aside" hidden=move || restores.read().with_displaced().next().is_none()>
                {move || restores.read().with_displaced().enumerate().map(displaced).collect_view()}
            </ul>
            <div class="actions">
                <button class="button" type="button" on:click=move |_| _ = question.get_untracked().inspect(dialog::open)>"Erase everything"</button>
            </div>
            <RestorePreview
                dialog=keeper.preview
                here=Memo::new(move |_| everything.read().data.clone())
                backup=keeper.chosen
                on_restore=move |choose| keeper.restore(choose)
            />
            <Confirm
                dialog=question
                question="Erase everything?"
                consequence="Your scores, history, puzzles, streak and settings go, with anything that a restore set aside. So do your seats in online rooms: you could only watch those. This can’t be undone."
                action="Erase"
                on_confirm=move || keeper.erase()
            />
        </section>
    }
}
