//! The field in which a host pastes or drops their own words, and sees what became of each.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use shared::{
    language::Language,
    protocol::{NewRoom, ProblemLine, ReadWords, Refusal, ServerError, WordProblem},
    room::OwnWord,
    t,
};
use wasm_bindgen::JsValue;
use web_sys::{File, FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::{platform::spawn_local, prelude::*};

use super::{Toggle, Warning};
use crate::{
    browser::{api, request::use_requester},
    context::use_language,
};

const TYPING_PAUSE_MS: u32 = 250;
const SHOWN: usize = 40;

#[derive(Clone, Default, PartialEq)]
pub struct OwnWordsInput {
    text: AttrValue,
    /// Present while `text` only shows what was read from a file or a saved list.
    loaded: Option<Rc<ReadWords>>,
    /// Whether it is a saved list, unchanged.
    is_saved: bool,
    only: bool,
}

impl OwnWordsInput {
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_unsaved(&self) -> bool {
        !self.is_empty() && !self.is_saved
    }

    #[must_use]
    pub fn with_saved(&self, words: Vec<OwnWord>) -> Self {
        self.with_loaded(ReadWords { words, problems: Vec::new() }).marked_saved()
    }

    #[must_use]
    pub fn marked_saved(&self) -> Self {
        Self { is_saved: true, ..self.clone() }
    }

    fn with_loaded(&self, read: ReadWords) -> Self {
        let line = |entry: &OwnWord| match &entry.meaning {
            Some(meaning) => format!("{}\t{meaning}\n", entry.word),
            None => format!("{}\n", entry.word),
        };
        Self {
            text: read.words.iter().map(line).collect::<String>().into(),
            loaded: Some(Rc::new(read)),
            is_saved: false,
            only: self.only,
        }
    }

    /// `query` names the words' language.
    pub async fn read(&self, query: &str) -> Result<Rc<ReadWords>, Refusal> {
        match &self.loaded {
            Some(loaded) => Ok(Rc::clone(loaded)),
            None if self.is_empty() => Ok(Rc::default()),
            None => read_on_server(self.text.as_str().into(), self.text.len(), query).await.map(Rc::new),
        }
    }

    /// Reads the text afresh, since Start may be pressed before the field has shown its words.
    pub async fn add_to(&self, request: &mut NewRoom, query: &str) -> Result<Rc<ReadWords>, Refusal> {
        let read = self.read(query).await?;
        request.set_words(&read.words);
        // With text that holds no word, this has the request refused instead of starting a game without the list.
        request.only_words = !self.is_empty() && (self.only || read.words.is_empty());
        Ok(read)
    }
}

async fn read_on_server(body: JsValue, bytes: usize, query: &str) -> Result<ReadWords, Refusal> {
    // A browser that is refused while it is still sending may report only a lost connection.
    if bytes > ReadWords::LARGEST_FILE {
        return Err(ServerError::TooLarge { bytes: ReadWords::LARGEST_FILE }.into());
    }
    api::post_raw(&format!("word-lists/read{query}"), body).await
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub value: OwnWordsInput,
    /// Names the words' language.
    pub query: AttrValue,
    /// Whether the words must be able to lie on ingStr's tiles.
    pub for_tiles: bool,
    pub on_change: Callback<OwnWordsInput>,
}

#[component]
pub fn OwnWordsField(Props { value, query, for_tiles, on_change }: &Props) -> Html {
    let language = use_language();
    let answer = use_state(|| Ok(Rc::<ReadWords>::default()));
    let setter = answer.setter();
    use_effect_with((value.clone(), query.clone()), move |(value, query)| {
        let (value, query) = (value.clone(), query.clone());
        // An answer for earlier text finds this gone.
        let setter = Rc::new(setter);
        let if_current = Rc::downgrade(&setter);
        let read = async move {
            let answer = value.read(&query).await;
            if let Some(setter) = if_current.upgrade() {
                setter.set(answer);
            }
        };
        let pause = Timeout::new(TYPING_PAUSE_MS, move || spawn_local(read));
        move || drop((pause, setter))
    });

    let requester = use_requester();
    let upload = {
        let query = query.clone();
        let value = value.clone();
        let read = move |file: File| {
            let query = query.clone();
            async move { read_on_server(file.clone().into(), file.size() as usize, &query).await }
        };
        requester.on(read, on_change.reform(move |read| value.with_loaded(read)))
    };
    let upload_first = upload.filter_reform(|files: Option<FileList>| files?.get(0));
    let onchange = {
        let upload_first = upload_first.clone();
        move |event: Event| {
            let input = event.target_unchecked_into::<HtmlInputElement>();
            upload_first.emit(input.files());
            // Choosing the same file again, once it is corrected, would otherwise be no change.
            input.set_value("");
        }
    };
    let ondrop = move |event: DragEvent| {
        if upload_first.emit(event.data_transfer().and_then(|data| data.files())).is_some() {
            event.prevent_default();
        }
    };
    let only = value.only;
    let oninput = on_change.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        OwnWordsInput { text: text.into(), loaded: None, is_saved: false, only }
    });
    let unchanged = value.clone();
    let on_only = on_change.reform(move |only| OwnWordsInput { only, ..unchanged.clone() });
    html! {
        <div class="own-words">
            <label class="field">
                <span class="field-label">{t!(language, "own-words")}</span>
                <textarea
                    rows="4"
                    dir="auto"
                    spellcheck="false"
                    autocapitalize="none"
                    placeholder={t!(language, "own-words-hint")}
                    value={value.text.clone()}
                    {oninput}
                    {ondrop}
                    ondragover={|event: DragEvent| event.prevent_default()}
                />
            </label>
            <label class="button quiet file">
                <input type="file" class="unseen" {onchange} />
                {t!(language, "own-words-file")}
            </label>
            <Warning refusal={requester.error().or((*answer).clone().err())} />
            <div role="status">
                if let Ok(read) = &*answer { {summary(read, *for_tiles, language)} }
            </div>
            if !value.is_empty() {
                <Toggle label={t!(language, "rule-only-own-words")} hint={t!(language, "only-own-words-hint")} on={only} on_change={on_only} />
            }
        </div>
    }
}

fn summary(read: &ReadWords, for_tiles: bool, language: Language) -> Html {
    if *read == ReadWords::default() {
        return Html::default();
    }
    let applies = |line: &&ProblemLine| for_tiles || !line.problem.is_only_for_tiles();
    let problems: Vec<&ProblemLine> = read.problems.iter().filter(applies).collect();
    let is_playable =
        |entry: &&OwnWord| !problems.iter().any(|line| line.problem.is_only_for_tiles() && line.text == entry.word);
    let playable: Vec<&OwnWord> = read.words.iter().filter(is_playable).collect();
    let rest = |all: usize| {
        (all > SHOWN).then(|| html! { <li class="hint">{t!(language, "and-more", count = all - SHOWN)}</li> })
    };
    html! {
        <>
            <p><b>{t!(language, "own-words-read", count = playable.len())}</b></p>
            <ul class="chips">
                for entry in playable.iter().take(SHOWN) {
                    <li><bdi>{&entry.word}</bdi><bdi class="hint">{entry.meaning.clone()}</bdi></li>
                }
                {rest(playable.len())}
            </ul>
            if !problems.is_empty() {
                <p><b>{t!(language, "own-words-left-out", count = problems.len())}</b></p>
                <ul class="problems">
                    for line in problems.iter().take(SHOWN) { <li><bdi>{&line.text}</bdi>{" "}<span class="hint">{explain(line.problem, language)}</span></li> }
                    {rest(problems.len())}
                </ul>
            }
        </>
    }
}

fn explain(problem: WordProblem, language: Language) -> String {
    match problem {
        WordProblem::Heading => t!(language, "problem-heading"),
        WordProblem::Blocked => t!(language, "problem-blocked"),
        WordProblem::Repeated => t!(language, "problem-repeated"),
        WordProblem::TooShort => t!(language, "problem-too-short"),
        WordProblem::TooLong => t!(language, "problem-too-long"),
        WordProblem::NotOnlyLetters => t!(language, "problem-not-only-letters"),
        _ => t!(language, "problem-not-one-word"),
    }
}
