//! The form with which a host starts an event.

use shared::{
    bots::Level,
    games::{DictionaryUse, GameKind, interplayer::Listing},
    language::Language,
    links::stage_in,
    protocol::{EventCreated, Format, GroupId, IfTaken, NewEvent, NewRoom, Refusal, ServerErrorCode},
    t,
};
use yew::prelude::*;

use super::saved_lists::{self, SavedLists};
use crate::{
    browser::{
        api::{self, ApiCall},
        parse_json,
        request::use_requester,
    },
    components::{
        Choice, Icon, OwnWordsField, OwnWordsInput, Select, TextField, Toggle, Warning, clock_text, number_options,
        turn_length,
    },
    context::use_language,
    games::{RoomForm, chain_clock_fields},
    room_opener::usual_room,
    word_language::{Need, use_word_language},
};

const ROUND_SECONDS: [u64; 7] = [60, 120, 180, 300, 600, 1200, 3600];
const TURN_SECONDS: [u64; 6] = [10, 15, 20, 30, 60, 120];
const MOST_ROUNDS_OFFERED: usize = 12;
const MOST_BOTS_OFFERED: usize = 5;
const BREAK_SECONDS: u64 = 20;

#[derive(Clone, PartialEq)]
struct Draft {
    event: NewEvent,
    room: NewRoom,
    /// Separated by spaces. They take the place of the campaign's stages.
    stage_links: String,
}

impl Draft {
    fn usual(format: Format, game: GameKind, host_plays: bool) -> Self {
        let mut event = NewEvent::new(format, Default::default());
        event.host_plays = host_plays;
        // Absent members would otherwise be waited for in every round.
        event.online_only = true;
        event.rounds = (format != Format::Party).then_some(3);
        let mut room = usual_room(game);
        match format {
            Format::Sprint => event.round_seconds = Some(180),
            Format::Swiss => room.turn_seconds = game.quick_match().and_then(|quick| quick.turn_seconds),
            Format::Party => {
                room.turn_seconds = Some(15);
                room.lives = Some(3);
                room.speed_up = Some(true);
                room.set("no_dead_ends", true);
            }
        }
        Self { event, room, stage_links: String::new() }
    }
}

/// Makes the callbacks with which fields edit the draft.
struct DraftForm(UseStateHandle<Draft>);

impl DraftForm {
    fn on<T: 'static>(&self, change: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
        let state = self.0.clone();
        Callback::from(move |input| {
            let mut draft = (*state).clone();
            change(&mut draft, input);
            state.set(draft);
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub group: GroupId,
    /// How many members are here.
    pub online: usize,
}

#[component]
pub fn EventForm(&Props { group, online }: &Props) -> Html {
    let language = use_language();
    let requester = use_requester();
    let draft = use_state(|| Draft::usual(Format::Sprint, GameKind::Ingstr, false));
    let own_words = use_state(OwnWordsInput::default);
    let (lists_version, on_started) = api::use_version();
    let stages = api::use_get::<Vec<Listing>>("stages".into()).and_then(Result::ok).unwrap_or_default();
    let (words, language_field) =
        use_word_language(if own_words.is_empty() { Need::WordList } else { Need::LetterRules });
    let edit = DraftForm(draft.clone());
    let format = draft.event.format;
    let game = draft.room.game;
    let has_words = game.words() != DictionaryUse::None;

    let mut request = Draft { room: words.apply(draft.room.clone()), ..(*draft).clone() };
    if game == GameKind::Interplayer {
        let from_chosen =
            stages.iter().skip_while(|stage| draft.event.stages.first().is_some_and(|first| *first != stage.id));
        request.event.stages =
            from_chosen.take(draft.event.rounds.unwrap_or(1)).map(|stage| stage.id.clone()).collect();
        if !draft.stage_links.trim().is_empty() {
            request.event.stages = draft.stage_links.split_whitespace().map(stage_in).collect();
        }
        request.event.rounds = None;
    }
    let list = if has_words { (*own_words).clone() } else { OwnWordsInput::default() };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        start(group, request.clone(), list.clone())
    };
    let onsubmit = requester.on(on_submit, on_started);
    let formats = Format::ALL.iter().enumerate().map(|(index, format)| (index.to_string(), format.title(language)));
    let choose_format = edit.on(|draft, index: String| {
        let format = Format::ALL[index.parse().unwrap_or(0)];
        *draft = Draft::usual(format, format.games()[0], draft.event.host_plays);
    });
    let choose_game = edit
        .on(move |draft, id: String| *draft = Draft::usual(format, id.parse().unwrap_or(game), draft.event.host_plays));
    let on_words = Callback::from(own_words.setter());
    html! {
        <form class="card event-form" aria-label={t!(language, "event-new")} {onsubmit}>
            <Choice
                label={t!(language, "event-new")}
                hide_label=true
                options={formats.collect::<Vec<_>>()}
                value={Format::ALL.iter().position(|&other| other == format).unwrap_or(0).to_string()}
                on_change={choose_format}
            />
            <p class="hint">{pitch(format, language)}</p>
            <Toggle
                label={t!(language, "i-play")}
                hint={t!(language, "host-plays-hint")}
                on={draft.event.host_plays}
                on_change={edit.on(|draft, on| draft.event.host_plays = on)}
            />
            <div class="field-pair">
                if format.games().len() > 1 {
                    <Select
                        label={t!(language, "game")}
                        options={format.games().iter().map(|game| (game.to_string(), game.title(language))).collect::<Vec<_>>()}
                        value={game.to_string()}
                        on_change={choose_game}
                    />
                }
                {rounds_and_time(&draft, &edit, language)}
                if game == GameKind::Interplayer {
                    <Select
                        label={t!(language, "event-first-stage")}
                        options={stages.iter().map(|stage| (stage.id.clone(), stage.title(language))).collect::<Vec<_>>()}
                        value={draft.event.stages.first().or(stages.first().map(|stage| &stage.id)).cloned().unwrap_or_default()}
                        on_change={edit.on(|draft, id| draft.event.stages = vec![id])}
                    />
                    <TextField
                        label={t!(language, "event-stage-links")}
                        initial={draft.stage_links.clone()}
                        on_change={edit.on(|draft, links| draft.stage_links = links)}
                    />
                }
            </div>
            if has_words {
                {language_field}
                <OwnWordsField value={(*own_words).clone()} tag={words.tag.clone()} for_tiles={game == GameKind::Ingstr} on_change={on_words.clone()} />
                <SavedLists {group} value={(*own_words).clone()} tag={words.tag.clone()} version={lists_version} on_change={on_words} />
            }
            <details>
                <summary>{t!(language, "options")}</summary>
                {further_options(&draft, &edit, language)}
            </details>
            <div class="start">
                <Warning refusal={requester.error()} />
                if online == 0 { <p class="hint">{t!(language, "event-nobody-here")}</p> }
                <button class="button primary large" aria-disabled={requester.is_busy().to_string()}>
                    {t!(language, "round-start", round = 1_usize)}{Icon::Send.html()}
                </button>
            </div>
        </form>
    }
}

fn pitch(format: Format, language: Language) -> String {
    match format {
        Format::Sprint => t!(language, "format-sprint-pitch"),
        Format::Swiss => t!(language, "format-swiss-pitch"),
        Format::Party => t!(language, "format-party-pitch"),
    }
}

fn rounds_and_time(draft: &Draft, edit: &DraftForm, language: Language) -> Html {
    html! {
        <>
            if let Some(rounds) = draft.event.rounds {
                <Select
                    label={t!(language, "event-rounds")}
                    options={number_options(1..=MOST_ROUNDS_OFFERED)}
                    value={rounds.to_string()}
                    on_change={edit.on(|draft, rounds: String| draft.event.rounds = rounds.parse().ok())}
                />
            }
            if let Some(seconds) = draft.event.round_seconds {
                <Select
                    label={t!(language, "event-round-time")}
                    options={ROUND_SECONDS.map(|seconds| (seconds.to_string(), clock_text(1000.0 * seconds as f64))).to_vec()}
                    value={seconds.to_string()}
                    on_change={edit.on(|draft, seconds: String| draft.event.round_seconds = seconds.parse().ok())}
                />
            }
            if let Some(seconds) = draft.room.turn_seconds {
                <Select
                    label={t!(language, "turn-clock")}
                    options={TURN_SECONDS.map(|seconds| (seconds.to_string(), turn_length(seconds, language))).to_vec()}
                    value={seconds.to_string()}
                    on_change={edit.on(|draft, seconds: String| draft.room.turn_seconds = seconds.parse().ok())}
                />
            }
        </>
    }
}

fn further_options(draft: &Draft, edit: &DraftForm, language: Language) -> Html {
    let form = RoomForm::new(draft.room.clone(), edit.on(|draft, room| draft.room = room));
    let set_bots = |request: &mut NewRoom, count: String| request.bots = vec![Level::Easy; count.parse().unwrap_or(0)];
    html! {
        <>
            <Toggle
                label={t!(language, "event-follows")}
                hint={t!(language, "event-follows-hint", seconds = BREAK_SECONDS)}
                on={draft.event.break_seconds.is_some()}
                on_change={edit.on(|draft, on: bool| draft.event.break_seconds = on.then_some(BREAK_SECONDS))}
            />
            if draft.event.format == Format::Swiss {
                <Toggle
                    label={t!(language, "rated")}
                    hint={t!(language, "event-rated-hint")}
                    on={draft.room.rated}
                    on_change={form.edit(|request, on| request.rated = on)}
                />
            }
            if draft.room.game == GameKind::Chain { {chain_clock_fields(&form, language)} }
            if draft.event.format == Format::Party {
                <Choice label={t!(language, "event-bots")} options={number_options(0..=MOST_BOTS_OFFERED)} value={draft.room.bots.len().to_string()} on_change={form.edit(set_bots)} />
            }
        </>
    }
}

/// Makes the event and starts its first round. If that cannot start, the event is called off, which brings the form back.
async fn start(group: GroupId, draft: Draft, own_words: OwnWordsInput) -> Result<(), Refusal> {
    let Draft { mut event, mut room, .. } = draft;
    let read = own_words.add_to(&mut room).await?;
    event.room = serde_json::to_string(&room).ok().and_then(|json| parse_json(&json)).expect("a request is an object");
    // First, so that whatever happens to the connection afterwards, the list is kept.
    if own_words.is_unsaved() && !read.words.is_empty() {
        let name = own_words.saved_as.map(|saved| saved.name).unwrap_or_default();
        match saved_lists::save(group, name, &read, room.language, IfTaken::Number).await {
            // That must not hold up the lesson. The form has warned of it.
            Err(refusal) if refusal.has_code(ServerErrorCode::TooManyLists) => {}
            saved => drop(saved?),
        }
    }
    let EventCreated { event } = api::post(&format!("groups/{group}/events"), &event).await?;
    if let Err(refusal) = ApiCall::post(format!("events/{event}/rounds")).send().await {
        // A lost answer may be of a round that has started.
        if refusal.is_final() {
            ApiCall::post(format!("events/{event}/end")).send().await.ok();
        }
        return Err(refusal);
    }
    Ok(())
}
