//! This browser's player. The cookie says who that is, and only the server can read it.

mod import;

use std::{cell::RefCell, rc::Rc};

use futures_util::lock::Mutex;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use shared::{
    language::Language,
    protocol::{Me, NewLink, PlayerId, PlayerName, Refusal, ServerErrorCode, SignIn, SignInCode},
    t,
};
use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use crate::browser::{
    api, back_off,
    storage::{self, ClearedData, Scope},
};

const STORAGE_KEY: &str = "player";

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

/// What undoes [`start_afresh`].
pub struct FormerPlayer {
    code: Option<String>,
    storage: ClearedData,
}

thread_local! {
    static STATE: RefCell<(PlayerState, Callback<PlayerState>)> = RefCell::default();
    /// Held by whatever may change the cookie, so that two things that need a player do not each make one.
    static LOCK: Rc<Mutex<()>> = Rc::default();
}

impl PlayerState {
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
    // With no name, since one that the server refuses should not keep anybody from playing.
    api::post::<IgnoredAny>("players", &PlayerName { name: None }).await?;
    adopt(api::get("me").await?).await?;
    send_name().await;
    Ok(())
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
    set(Some(me));
    Ok(())
}

/// The name that was last typed into a form becomes the player's.
async fn send_name() {
    let name = storage::name();
    if !name.is_empty() && current().is_some_and(|me| me.name != name) {
        rename(name).await.ok();
    }
}

async fn sign_out() -> Result<ClearedData, Refusal> {
    api::post::<()>("me/sign-out", &()).await?;
    Ok(forget())
}

fn forget() -> ClearedData {
    let cleared = storage::clear_user_data();
    edit(|state| state.epoch += 1);
    set(None);
    cleared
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
        send_name().await;
        Ok(())
    })
    .await
}

pub async fn rename(name: String) -> Result<(), Refusal> {
    adopt(api::patch("me", &PlayerName { name: Some(name) }).await?).await
}

pub async fn sign_in(request: SignIn) -> Result<(), Refusal> {
    locked(async {
        api::post::<IgnoredAny>("players/sign-in", &request).await?;
        if request.keep_apart {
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
pub async fn start_afresh() -> Result<FormerPlayer, Refusal> {
    locked(async {
        let code = match api::post::<SignInCode>("me/link", &NewLink::default()).await {
            Ok(made) => Some(made.code),
            Err(refusal) if refusal.is_final() => None,
            Err(refusal) => return Err(refusal),
        };
        Ok(FormerPlayer { code, storage: sign_out().await? })
    })
    .await
}

impl FormerPlayer {
    pub async fn restore(&self) -> Result<(), Refusal> {
        if let Some(code) = self.code.clone() {
            sign_in(SignIn { code, keep_apart: true }).await?;
        }
        self.storage.restore();
        edit(|state| state.epoch += 1);
        Ok(())
    }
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
