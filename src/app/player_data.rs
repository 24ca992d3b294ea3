//! What the player does to their stored data: export, import, rename and delete.

use super::dialogs::Question;
use super::text::{Words, one_line};
use super::{Command, DataAction, Deletable, Delivery, Destination, Dialog, List, Next, Request, Services};
use crate::settings::Choices;
use crate::store::backup::{self, Imported};
use crate::store::{Fault, RecordId};

pub(super) fn apply(action: DataAction, services: &mut Services) -> Next {
    let words = services.words();
    match action {
        DataAction::Export(destination) => return export(destination, services),
        DataAction::SetName(game, typed) => set_name(game, &one_line(typed.trim()), services),
        DataAction::AskToDelete(what) => return Next::ask(ask_to_delete(what, words)),
        DataAction::Delete(what) => delete(&what, services),
        DataAction::ExplainUnsaved => {
            let cause = services.unsaved().map(|problem| words.say(&problem) + "\n\n" + words.unsaved_detail);
            return Next::tell(words.unsaved, cause.unwrap_or_else(|| words.all_saved.to_owned()));
        }
    }
    Next::Refresh(None)
}

fn set_name(game: Option<RecordId>, name: &str, services: &mut Services) {
    if let Some(id) = game {
        return services.store.records().rename(&id, name);
    }
    // A player who gives a name for the first time also means the score that they have just made.
    if services.settings.name.as_deref().is_none_or(str::is_empty)
        && let Some(last) = services.store.records().recent(1).pop()
        && last.notes.name.is_empty()
    {
        services.store.records().rename(&last.id, name);
    }
    services.change_settings(|settings| settings.name = Some(name.to_owned()));
}

fn export(destination: Destination, services: &mut Services) -> Next {
    let words = services.words();
    services.store.maps().keep(&services.settings.choices.board);
    let exported = match backup::export(&mut services.store) {
        Ok(exported) => exported,
        Err(problem) => return Next::tell(words.not_exported, words.say(&problem)),
    };
    // The notice that follows counts them.
    services.store.take_problems();
    let lack = if exported.left_out > 0 { words.left_out(exported.left_out) } else { String::new() };
    match destination {
        Destination::File => {
            services.notices.expect(lack);
            services
                .platform
                .request(Request::SaveFile(format!("snake-{}.json", services.today), exported.text));
        }
        Destination::Clipboard => {
            services.copy(Request::Copy(exported.text), [words.copied_backup, &lack].join("\n").trim_end())
        }
    }
    Next::Stay
}

pub(super) fn tell_of_export(result: Result<Delivery, Fault>, services: &mut Services) -> Next {
    let (words, lack) = (services.words(), services.notices.take_expected());
    let with_lack = |text: String| [text, lack].join("\n").trim_end().to_owned();
    let (title, detail) = match result {
        Ok(Delivery::Written(place)) => {
            services.notices.say(with_lack(words.exported(one_line(&place))));
            return Next::Stay;
        }
        Ok(Delivery::Offered(name)) => (words.ask_copy, with_lack(words.offered(one_line(&name)))),
        Err(fault) => (words.not_exported, words.say(&fault)),
    };
    let copy = (words.copy_instead, Command::Data(DataAction::Export(Destination::Clipboard)));
    Next::ask(Question::new("ask-copy", title, detail, [(words.close, Command::BACK), copy]))
}

pub(super) fn tell_of_picture(result: Result<Delivery, Fault>, services: &mut Services) -> Next {
    let words = services.words();
    services.notices.say(match result {
        Ok(Delivery::Written(place)) => words.exported(one_line(&place)),
        Ok(Delivery::Offered(name)) => words.picture_offered(name),
        Err(fault) => return Next::tell(words.not_exported, words.say(&fault)),
    });
    Next::Stay
}

/// Adds a backup's games and maps, and asks before it takes over the settings.
pub(super) fn import(text: &str, services: &mut Services) -> Result<Next, Fault> {
    let (imported, settings) = backup::import_all_but_settings(&mut services.store, text)?;
    let (words, Imported { added, unsaved, known, damaged, maps, .. }) = (services.words(), imported);
    // The counts stand for them all.
    services.store.take_problems();
    let why_unsaved = services.store.unsaved().filter(|_| unsaved > 0);
    let lines = [
        Some(words.imported(added, known)),
        (maps > 0).then(|| words.imported_maps(maps)),
        (damaged > 0).then(|| words.imported_damaged(damaged)),
        why_unsaved.map(|problem| words.imported_unsaved(unsaved) + "\n" + &words.say(&problem)),
    ];
    let counts = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let theirs = settings.over(&services.settings);
    let dialog = if theirs != services.settings {
        let take = (words.take_theirs, Command::Set(Box::new(theirs)).then(Command::BACK));
        let detail = format!("{counts}\n\n{}", words.ask_settings_detail);
        let answers = [(words.keep_mine, Command::BACK), take];
        Dialog::Question(Question::new("ask-settings", words.ask_settings, detail, answers))
    } else if damaged + unsaved > 0 {
        Dialog::Message { title: words.partly_imported, text: counts }
    } else {
        services.notices.say(counts);
        return Ok(Next::Refresh(None));
    };
    Ok(Next::Refresh(Some(dialog)))
}

fn ask_to_delete(what: Deletable, words: &Words) -> Question {
    let delete = Command::Data(DataAction::Delete(what.clone()));
    let (title, list) = match what {
        Deletable::Record(_) => (words.ask_delete, Command::BACK),
        Deletable::Save(_) => (words.ask_discard, Command::List(List::Unfinished)),
        Deletable::Map(_) => (words.ask_delete_map, Command::List(List::Boards)),
        Deletable::Tally => {
            let answers = [(words.cancel, Command::BACK), (words.new_match, delete)];
            return Question::new("ask-new-match", words.ask_new_match, words.ask_new_match_detail, answers);
        }
    };
    let answers = [(words.cancel, list.clone()), (words.delete, delete.then(list))];
    Question::new("ask-delete", title, words.ask_delete_detail, answers)
}

fn delete(what: &Deletable, services: &mut Services) {
    match what {
        Deletable::Record(id) => services.store.records().delete(id),
        Deletable::Save(slot) => services.store.saves().delete(slot),
        Deletable::Tally => services.store.tally().save([0; 2]),
        Deletable::Map(board) => {
            if services.settings.choices.board == *board {
                services.change_settings(|settings| settings.choices.board = Choices::default().board);
            }
            services.store.maps().delete(board);
        }
    }
}
