//! This browser's player. The cookie says who that is, and only the server can read it.

mod import;

use std::{cell::RefCell, rc::Rc};

use futures_util::lock::Mutex;
use gloo_events::EventListener;
use gloo_utils::window;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use shared::{
    language::Language,
    protocol::{Me, PlayerId, PlayerName, Refusal, ServerErrorCode, SignIn, SignedIn},
    t,
};
use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use crate::{
    browser,
    browser::{
        api, back_off,
        storage::{self, Scope},
    },
};

const STORAGE_KEY: &str = "player";
/// The player that a tab's own storage belongs to.
const TAB_OWNER_KEY: &str = "owner";

#[derive(Clone, Default, PartialEq)]
pub struct PlayerState {
    pub is_loaded: bool,
    /// Why it is not loaded yet.
    pub error: Option<Refusal>,
    pub me: Option<Rc<Me>>,
    /// Changes when the browser's storage is rewritten, so that what was drawn from it can be drawn again.
    pub epoch: usize,
}

/// The player that the browser's storage has been given to, with their name as the server last told it. A stored format.
#[derive(PartialEq, Serialize, Deserialize)]
struct KnownPlayer {
    player: PlayerId,
    name: String,
}

thread_local! {
    static STATE: RefCell<(PlayerState, Callback<PlayerState>)> = RefCell::default();
    /// Held by whatever may change the cookie, so that two things that need a player do not each make one.
    static LOCK: Rc<Mutex<()>> = Rc::default();
}

impl PlayerState {
    /// Empty until one is chosen.
    pub fn public_name(&self) -> String {
        self.me.as_ref().map(|me| me.name.clone()).unwrap_or_default()
    }

    pub fn id(&self) -> Option<PlayerId> {
        self.me.as_ref().map(|me| me.player)
    }
}

fn edit(change: impl FnOnce(&mut PlayerState)) {
    let (state, on_change) = STATE.with_borrow_mut(|current| {
        change(&mut current.0);
        current.clone()
    });
    on_change.emit(state);
}

fn current() -> Option<Rc<Me>> {
    STATE.with_borrow(|(state, _)| state.me.clone())
}

fn set(me: Option<Me>) {
    edit(|state| *state = PlayerState { is_loaded: true, error: None, me: me.map(Rc::new), epoch: state.epoch });
}

fn known() -> Option<KnownPlayer> {
    Scope::Browser.get(STORAGE_KEY)
}

async fn locked<T>(work: impl Future<Output = T>) -> T {
    let lock = LOCK.with(Rc::clone);
    let _held = lock.lock().await;
    work.await
}

/// Asks who this is. A player is made only if `is_needed`, or if the browser has something to give one.
async fn load(is_needed: bool) -> Result<(), Refusal> {
    let refusal = match api::get("me").await {
        Ok(me) => return adopt(me).await,
        Err(refusal) => refusal,
    };
    if refusal.has_code(ServerErrorCode::SignedOut) {
        sign_out().await?;
    } else if !refusal.has_code(ServerErrorCode::PlayerNeeded) {
        return Err(refusal);
    }
    if !is_needed && import::pending().is_empty() {
        set(None);
        return Ok(());
    }
    // With no name: that one is public, and only `rename` sets it.
    api::post::<IgnoredAny>("players", &PlayerName { name: None }).await?;
    adopt(api::get("me").await?).await
}

async fn adopt(mut me: Me) -> Result<(), Refusal> {
    let known = known().filter(|known| known.player == me.player);
    let pending = if known.is_some() { Vec::new() } else { import::pending() };
    if !pending.is_empty() {
        import::send(pending).await?;
        me = api::get("me").await?;
    }
    let was_renamed = known.is_none_or(|known| known.name != me.name);
    if was_renamed && !me.name.is_empty() && me.name != storage::name() {
        storage::remember_name(&me.name);
        edit(|state| state.epoch += 1);
    }
    Scope::Browser.set(STORAGE_KEY, &KnownPlayer { player: me.player, name: me.name.clone() });
    Scope::Tab.set(TAB_OWNER_KEY, &me.player);
    set(Some(me));
    Ok(())
}

async fn sign_out() -> Result<(), Refusal> {
    api::post::<()>("me/sign-out", &()).await?;
    forget();
    Ok(())
}

fn forget() {
    storage::clear_user_data(Scope::Browser);
    storage::clear_user_data(Scope::Tab);
    edit(|state| state.epoch += 1);
    set(None);
}

/// A tab may be open, asleep or closed while another hands the browser on. Either way it forgets the last person when it
/// finds out.
pub fn follow_handovers() {
    clear_tab_if_handed_over();
    for event in ["storage", "pageshow"] {
        let leave = |_: &Event| {
            if clear_tab_if_handed_over() {
                window().location().replace(&browser::home_url()).ok();
            }
        };
        EventListener::new(&window(), event, leave).forget();
    }
}

fn clear_tab_if_handed_over() -> bool {
    let owner = Scope::Tab.get::<PlayerId>(TAB_OWNER_KEY);
    let is_handed_over = owner.is_some() && owner != known().map(|known| known.player);
    if is_handed_over {
        storage::clear_user_data(Scope::Tab);
    }
    is_handed_over
}

/// For when the server may know this browser as somebody else.
pub async fn reload() -> Result<(), Refusal> {
    locked(load(false)).await
}

/// Makes a player if there is none.
pub async fn ensure() -> Result<(), Refusal> {
    locked(async {
        // Another tab may have started afresh.
        let is_current = current().is_some_and(|me| known().is_some_and(|known| known.player == me.player));
        if !is_current {
            load(true).await?;
        }
        Ok(())
    })
    .await
}

/// Sets the public name. Only Settings and a public rated game's own form may.
pub async fn rename(name: String) -> Result<(), Refusal> {
    ensure().await?;
    adopt(api::patch("me", &PlayerName { name: Some(name) }).await?).await
}

pub async fn sign_in(request: SignIn) -> Result<(), Refusal> {
    locked(async {
        let SignedIn { player, merged, .. } = api::post("players/sign-in", &request).await?;
        if !merged && known().is_some_and(|known| known.player != player) {
            forget();
        }
        load(false).await
    })
    .await
}

pub async fn delete() -> Result<(), Refusal> {
    locked(async {
        api::ApiCall::delete("me".into()).send().await?;
        forget();
        Ok(())
    })
    .await
}

/// Signs this device out, and clears its storage.
pub async fn start_afresh() -> Result<(), Refusal> {
    locked(sign_out()).await
}

#[hook]
pub fn use_player() -> PlayerState {
    use_context().expect("every page is inside App")
}

/// Loads the player, and follows every change. For the root of the page.
#[hook]
pub fn use_player_source() -> PlayerState {
    let state = use_state_eq(PlayerState::default);
    let on_change = Callback::from(state.setter());
    use_memo((), move |()| {
        STATE.with_borrow_mut(|current| current.1 = on_change);
        spawn_local(async {
            for failures in 0.. {
                match reload().await {
                    Ok(()) => return,
                    // As when the browser refuses cookies. Seat keys still work.
                    Err(refusal) if refusal.is_final() => {
                        set(None);
                        return;
                    }
                    Err(refusal) => edit(|state| state.error = Some(refusal)),
                }
                sleep(back_off(failures)).await;
            }
        });
    });
    (*state).clone()
}

/// False until a player has been made for play, or that has failed, which leaves the seat to its key.
#[hook]
pub fn use_player_for_play() -> bool {
    let is_ready = use_state(|| false);
    let setter = is_ready.setter();
    use_effect_with((), |()| {
        spawn_local(async move {
            ensure().await.ok();
            setter.set(true);
        });
    });
    *is_ready
}

/// For a player who may have chosen none.
pub fn display_name(name: &str, language: Language) -> String {
    if name.is_empty() { t!(language, "guest") } else { name.to_owned() }
}
