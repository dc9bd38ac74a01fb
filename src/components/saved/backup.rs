//! Saves a backup, restores one, goes back on that, and erases everything.

use leptos::{
    html::{Dialog, Input},
    task::spawn_local,
};

use super::restore_preview::RestorePreview;
use crate::{
    browser::{
        clock, dialog, files,
        storage::all_storage::{self, Everything, Unchanged},
    },
    components::{
        effect::effect,
        frame::{
            confirm::{CONFIRM_ID, Confirm},
            dialogs::opening,
        },
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::saved::{
        backup::Backup,
        merge::{Conflict, Side},
        player_data::PlayerData,
        restores::{Restore, Restores},
    },
    text::{messages::t, saved::backup as words},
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
            return self.tell(t!(backup_blocked));
        };
        files::save(&Backup::new(data, clock::seconds()));
        self.tell(if is_partial { t!(backup_saved_in_part) } else { t!(backup_saved) });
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
                    self.tell(String::new());
                    self.chosen.set(Some(backup));
                    // Once it has its words, which a screen reader says as it opens.
                    request_animation_frame(move || _ = self.preview.get_untracked().inspect(dialog::open));
                }
                Err(fault) => self.tell(words::bad_file(fault)),
            }
        });
    }

    fn restore(self, choose: &dyn Fn(Conflict) -> Side) {
        let Some(backup) = self.chosen.get_untracked() else { return };
        self.change(words::restored(backup.left_out), |here, restores| {
            let after = here.merged(&backup.data, choose);
            restores.note(here, &after, clock::seconds());
            after
        });
    }

    fn undo(self) {
        self.change(t!(restore_undone), |here, restores| match restores.undoable().cloned() {
            Some(restore) => restores.undo(&restore, here, clock::seconds()),
            None => here.clone(),
        });
    }

    fn bring_back(self, restore: &Restore) {
        self.change(t!(displaced_brought_back), |here, restores| {
            restores.bring_back(restore, here, clock::seconds())
        });
    }

    fn change(self, success: String, edit: impl FnOnce(&PlayerData, &mut Restores) -> PlayerData) {
        self.tell(match all_storage::change(edit) {
            Ok(()) => success,
            Err(Unchanged::NoRoom) => words::unchanged(t!(backup_no_room)),
            Err(Unchanged::NewerInTheWay) => words::unchanged(t!(backup_newer_in_the_way)),
        });
        // The button that was pressed may be about to go.
        _ = self.field.get_untracked().map(|field| field.focus());
    }

    fn erase(self) {
        all_storage::erase();
        self.tell(t!(erase_done));
    }

    fn tell(self, message: String) {
        self.message.set(message.clone());
        // Totals may have come or gone above it.
        let section = self.field.get_untracked().and_then(|field| field.closest("section").ok()?);
        if let Some(section) = section.filter(|_| !message.is_empty()) {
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
    effect(move || {
        if all_storage::read().is_none() {
            keeper.message.set(t!(backup_blocked));
        }
    });
    let restores = Memo::new(move |_| everything.read().restores.clone());
    let displaced = move |(index, restore): (usize, &Restore)| {
        let (id, restore) = (format!("displaced-{index}"), restore.clone());
        let [at, until] = [restore.at, restore.kept_until()].map(clock::written_date);
        let contents = html(words::displaced(&restore.displaced, &at, &until));
        view! {
            <li>
                <p id=id.clone() inner_html=contents />
                <button class="button" type="button" aria-describedby=id on:click=move |_| keeper.bring_back(&restore) inner_html=html(t!(displaced_bring_back)) />
            </li>
        }
    };
    view! {
        <section aria-labelledby="backup">
            <h2 id="backup" inner_html=served_text(|| t!(backup_title)) />
            <p inner_html=served_text(|| t!(backup_lead)) />
            <div class="actions">
                <button class="button" type="button" on:click=move |_| keeper.save() inner_html=served_text(|| t!(backup_save)) />
                <label class="button">
                    <input type="file" node_ref=keeper.field on:change=move |_| keeper.choose() />
                    <span inner_html=served_text(|| t!(backup_choose)) />
                </label>
            </div>
            <p role="status" inner_html=live(move || keeper.message.get()) />
            <div class="actions" hidden=move || restores.read().undoable().is_none()>
                <button class="button" type="button" on:click=move |_| keeper.undo() inner_html=served_text(|| t!(restore_undo)) />
            </div>
            <ul class="displaced" aria-label=served(|| t!(displaced_list)) hidden=move || restores.read().with_displaced().next().is_none()>
                {move || restores.read().with_displaced().enumerate().map(displaced).collect_view()}
            </ul>
            <div class="actions">
                <button class="button" {..opening(CONFIRM_ID)} inner_html=served_text(|| t!(erase_everything)) />
            </div>
            <RestorePreview
                dialog=keeper.preview
                here=Memo::new(move |_| everything.read().data.clone())
                backup=keeper.chosen
                on_restore=move |choose| keeper.restore(choose)
            />
            <Confirm
                words=|| [t!(erase_question), t!(erase_consequence), t!(erase_button)]
                on_confirm=move || keeper.erase()
            />
        </section>
    }
}
