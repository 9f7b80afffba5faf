//! The routes by which a player comes into being, manages their devices and data, and is deleted.

use axum::{
    Json,
    body::Body,
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
};
use shared::{
    links::sign_in_link,
    protocol::{
        DeviceId, Devices, Import, ImportedSeat, Me, NewLink, PlayerName, ServerError, SignIn, SignInCode, SignedIn,
    },
};

use super::{
    ApiResult, AppState, IdPath, JsonText,
    auth::{SetCookie, cookie_in, cookie_name, device_in, origin_in, warn_of_refused_origin},
    hash_key, qr, read_json, read_json_or_default,
};
use crate::{
    limits::{Address, Guesser},
    players::LINK_LIFETIME,
    store::{Caller, CodeKind},
};

/// A download counts as this many reads.
const EXPORT_COST: usize = 60;

pub async fn create(
    State(app): AppState,
    address: Address,
    headers: HeaderMap,
    body: Body,
) -> ApiResult<(StatusCode, SetCookie, Json<SignedIn>)> {
    app.check_origin(&headers).inspect_err(|_| warn_of_refused_origin())?;
    let PlayerName { name } = read_json(body).await?;
    app.services.rate_limits.admit_player(address)?;
    let cookie = app.own_cookie_name(&headers).await?;
    let created = app.players.create(name.as_deref(), device_in(&headers)).await?;
    Ok((StatusCode::CREATED, app.set_cookie(&cookie, &created.token, origin_in(&headers).as_deref()), Json(created)))
}

pub async fn sign_in(
    State(app): AppState,
    address: Address,
    present: Option<Caller>,
    headers: HeaderMap,
    body: Body,
) -> ApiResult<(SetCookie, Json<SignedIn>)> {
    app.check_origin(&headers)?;
    let request: SignIn = read_json(body).await?;
    // These codes are too long to guess, so a right one passes whatever others at the address have typed.
    let Some(code) = app.players.check_code(&request.code).await? else {
        let guesser = present.map_or(Guesser::Unnamed, |caller| Guesser::Player(caller.player));
        app.services.rate_limits.admit_guess(address, guesser, false)?;
        return Err(ServerError::WrongCode.into());
    };
    app.services.rate_limits.admit_player(address)?;
    let cookie = app.own_cookie_name(&headers).await?;
    let signed_in = app.accounts().sign_in(code, request.keep_apart, device_in(&headers), present.as_ref()).await?;
    let signed_in = signed_in.ok_or(ServerError::WrongCode)?;
    Ok((app.set_cookie(&cookie, &signed_in.token, origin_in(&headers).as_deref()), Json(signed_in)))
}

/// Also removes the cookie of a device that has been signed out from elsewhere.
pub async fn sign_out(
    State(app): AppState,
    caller: Option<Caller>,
    headers: HeaderMap,
) -> ApiResult<impl IntoResponse> {
    app.check_origin(&headers)?;
    if let Some(caller) = caller {
        app.players.sign_out(&caller, caller.device).await?;
    }
    Ok((StatusCode::NO_CONTENT, app.set_cookie(&app.own_cookie_name(&headers).await?, "", None)))
}

/// Also renews the cookie.
pub async fn me(State(app): AppState, caller: Caller, headers: HeaderMap) -> ApiResult<(Option<SetCookie>, Json<Me>)> {
    let renewed =
        cookie_in(&headers).map(|token| app.set_cookie(&cookie_name(&headers), &token, caller.origin.as_deref()));
    Ok((renewed, Json(app.players.me(&caller).await?)))
}

pub async fn rename(State(app): AppState, address: Address, mut caller: Caller, body: Body) -> ApiResult<Json<Me>> {
    app.services.rate_limits.admit_read(address, 1)?;
    let PlayerName { name } = read_json(body).await?;
    caller.name = app.players.rename(&caller, &name.unwrap_or_default()).await?;
    Ok(Json(app.players.me(&caller).await?))
}

pub async fn delete(
    State(app): AppState,
    address: Address,
    caller: Caller,
    headers: HeaderMap,
) -> ApiResult<(StatusCode, SetCookie)> {
    app.services.rate_limits.admit_read(address, 1)?;
    let status =
        if app.accounts().delete(caller.player).await? { StatusCode::NO_CONTENT } else { StatusCode::ACCEPTED };
    Ok((status, app.set_cookie(&cookie_name(&headers), "", None)))
}

pub async fn export(State(app): AppState, address: Address, caller: Caller) -> ApiResult<impl IntoResponse> {
    app.services.rate_limits.admit_read(address, EXPORT_COST)?;
    let data = app.players.export(&caller).await?;
    let json = app.services.replay_pool.run(Some(address), move || JsonText::of(&data)).await?;
    Ok(([(header::CONTENT_DISPOSITION, r#"attachment; filename="ingstr.json""#)], json))
}

pub async fn devices(State(app): AppState, caller: Caller) -> ApiResult<Json<Devices>> {
    let store = &app.services.store;
    let has_recovery_code = store.has_recovery_code(caller.player).await?;
    Ok(Json(Devices { devices: store.devices(&caller).await?, has_recovery_code }))
}

pub async fn remove_device(
    State(app): AppState,
    caller: Caller,
    IdPath(device): IdPath<DeviceId>,
) -> ApiResult<StatusCode> {
    app.players.sign_out(&caller, device).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn new_link(
    State(app): AppState,
    address: Address,
    caller: Caller,
    body: Body,
) -> ApiResult<(StatusCode, Json<SignInCode>)> {
    app.services.rate_limits.admit_read(address, 1)?;
    let NewLink { home } = read_json_or_default(body).await?;
    let home = home.as_deref().map(qr::check_home).transpose()?;
    let code = app.players.new_code(caller.player, CodeKind::Link).await?;
    let qr = match home {
        Some(home) => Some(qr::svg(&app, address, sign_in_link(home, &code)).await?),
        None => None,
    };
    Ok((StatusCode::CREATED, Json(SignInCode { code, minutes: Some(LINK_LIFETIME.as_secs() / 60), qr })))
}

pub async fn new_recovery_code(
    State(app): AppState,
    address: Address,
    caller: Caller,
) -> ApiResult<(StatusCode, Json<SignInCode>)> {
    app.services.rate_limits.admit_read(address, 1)?;
    let code = app.players.new_code(caller.player, CodeKind::Recovery).await?;
    Ok((StatusCode::CREATED, Json(SignInCode { code, minutes: None, qr: None })))
}

/// Sending the same again changes nothing.
pub async fn import(State(app): AppState, address: Address, caller: Caller, body: Body) -> ApiResult<StatusCode> {
    let Import { seats, daily, stages } = read_json(body).await?;
    if seats.len().max(daily.len()).max(stages.len()) > Import::MOST_AT_ONCE {
        return Err(
            ServerError::BadRequest { detail: format!("at most {} of each at once", Import::MOST_AT_ONCE) }.into()
        );
    }
    app.services.rate_limits.admit_request(address, seats.len() + daily.len())?;
    for ImportedSeat { room, key } in seats {
        let claim = async {
            let key_hash = hash_key(&key)?;
            app.players.check_key(room, &key_hash).await?;
            app.open_room(room, address).await?.claim(key_hash.clone(), caller.player).await?;
            ApiResult::Ok(app.players.tie_key(room, &key_hash, &caller).await?)
        };
        match claim.await {
            Err(error) if !error.refusal.is_final() => return Err(error),
            // A room that is gone, or a key that no longer opens anything, is passed over.
            _ => {}
        }
    }
    app.players.import_attempts(caller.player, daily).await?;
    app.players.import_clears(caller.player, stages, app.stages.library()).await?;
    Ok(StatusCode::NO_CONTENT)
}
