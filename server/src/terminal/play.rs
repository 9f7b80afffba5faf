//! `ingstr play` and `ingstr watch`: from the command line to a room and a seat in it.

use anyhow::{Context, Result, anyhow};
use serde_json::Value;
use shared::{
    client::session::SeatCredentials,
    engine::{DealKind, Level, Phase, TextStyle},
    ids::RoomId,
    language::Language,
    letters,
    links::{Links, Reach, room_in},
    protocol::ServerInfo,
    refusal::{Refusal, ServerError, ServerErrorCode},
    registry::{GameKind, Setup},
    room::{Name, NewRoom},
    spelling::LanguageTag,
    t,
};

use super::{
    LanguageOption,
    address::Address,
    api::Api,
    console::Console,
    room_view::{Exit, RoomView, random_token},
    saved_players::SavedPlayer,
    saved_seats::SavedSeat,
};
use crate::support::locale::locale;

#[derive(clap::Args)]
pub struct PlayOptions {
    #[arg(value_name = "SERVER-OR-LINK", help = t!(locale(), "flag-address"))]
    address: Option<String>,
    #[arg(long, env = "INGSTR_NAME", help = t!(locale(), "flag-name"))]
    name: Option<String>,
    #[arg(long, value_name = "CODE", conflicts_with = "NewGame", help = t!(locale(), "flag-room"))]
    room: Option<String>,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    new_game: NewGame,
}

#[derive(clap::Args)]
struct NewGame {
    #[arg(long, help = t!(locale(), "flag-new"))]
    new: bool,
    #[arg(long, value_parser = parse_game, help = t!(locale(), "flag-game", games = game_names()))]
    game: Option<GameKind>,
    #[arg(long, value_name = "N", help = t!(locale(), "flag-players"))]
    players: Option<usize>,
    #[arg(long, value_name = "LEVEL", value_parser = parse_level, help = t!(locale(), "flag-bot"))]
    bot: Vec<Level>,
    #[arg(long, value_name = "SEAT", help = t!(locale(), "flag-first"))]
    first: Option<usize>,
    #[arg(long, value_name = "N", help = t!(locale(), "flag-turn-seconds"))]
    turn_seconds: Option<u64>,
    #[arg(long, value_name = "ID", help = t!(locale(), "flag-dictionary"))]
    dictionary: Option<String>,
    #[arg(long = "language", value_name = "TAG", help = t!(locale(), "flag-language"))]
    word_language: Option<LanguageTag>,
    #[arg(long, value_name = "KIND", value_parser = parse_deal, help = t!(locale(), "flag-deal"))]
    deal: Option<DealKind>,
    #[arg(long, help = t!(locale(), "flag-rated"))]
    rated: bool,
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_option, help = t!(locale(), "flag-option"))]
    option: Vec<(String, Value)>,
}

impl NewGame {
    /// Whether a game under way may be the one that these flags ask for.
    fn describes(&self, room: &Setup) -> bool {
        self.game.is_none_or(|game| game == room.game.kind())
            && self.players.is_none_or(|players| players == room.humans())
            && self.turn_seconds.is_none_or(|seconds| Some(seconds) == room.turn_seconds)
            && (self.word_language.is_none() || self.word_language == room.language)
            && self.deal.is_none_or(|deal| deal == room.deal)
            && (!self.rated || room.rated)
            && (self.bot.is_empty() || self.bot == room.bots)
    }
}

#[derive(clap::Args)]
pub struct WatchOptions {
    #[arg(value_name = "LINK", help = t!(locale(), "flag-link"))]
    link: String,
    #[command(flatten)]
    language: LanguageOption,
}

pub async fn watch(options: WatchOptions) -> Result<()> {
    let mut client = Client::connect(Console::without_keyboard(), &options.link, options.language.get()).await?;
    let room = client.address.room.clone().with_context(|| t!(client.language, "terminal-no-room"))?;
    let room = client.room_id(&room)?;
    client.enter_room(room, None).await?;
    Ok(())
}

pub async fn play(options: PlayOptions) -> Result<()> {
    let mut console = Console::open()?;
    let language = options.language.get();
    let guided = options.address.is_none() && console.is_interactive();
    let address = match options.address {
        Some(address) => address,
        None => ask(&mut console, t!(language, "terminal-ask-address"), Address::DEFAULT, language).await?,
    };
    let mut client = Client::connect(console, &address, language).await?;
    let room = options.room.or(client.address.room.clone()).map(|code| client.room_id(&code)).transpose()?;
    if let Some(room) = room
        && client.address.is_spectator_link
    {
        client.enter_room(room, None).await?;
        return Ok(());
    }
    let mut seat = client.choose_seat(room, options.name, options.new_game, guided).await?;
    client.token = client.token_for(&seat.credentials.name).await;
    loop {
        if let Err(error) = seat.save() {
            client.console.say(TextStyle::Warning, t!(language, "terminal-seat-unsaved", cause = format!("{error:#}")));
        }
        match client.enter_room(seat.room, Some(seat.credentials.clone())).await? {
            Exit::Left => {}
            Exit::GameOver => seat.forget(),
            Exit::NextGame(room) => {
                seat.forget();
                seat = client.seat(room, seat.credentials.clone());
                continue;
            }
            Exit::KeyRevoked => {
                seat.forget();
                return Err(client.error(&ServerError::KeyRevoked.into()));
            }
            Exit::RoomFull => {
                seat.forget();
                client.console.say(TextStyle::Warning, t!(language, "room-full-watching"));
                client.enter_room(seat.room, None).await?;
            }
        }
        return Ok(());
    }
}

/// The terminal, and a server that has answered it.
struct Client {
    console: Console,
    language: Language,
    address: Address,
    api: Api,
    server: ServerInfo,
    /// Of the player, if there is one.
    token: Option<String>,
}

impl Client {
    async fn connect(console: Console, address: &str, language: Language) -> Result<Self> {
        let address = Address::parse(address)
            .with_context(|| t!(language, "terminal-bad-address", address = letters::quote(address)))?;
        let api = Api::new(address.home.clone(), language)?;
        Ok(Self { server: api.server().await?, console, language, address, api, token: None })
    }

    /// The seat in a link, one that this name holds already, or a new one.
    async fn choose_seat(
        &mut self,
        room: Option<RoomId>,
        name: Option<String>,
        request: NewGame,
        guided: bool,
    ) -> Result<SavedSeat> {
        if let Some((room, key)) = room.zip(self.address.key.clone()) {
            return Ok(self.seat(room, SeatCredentials { name: name.unwrap_or_default(), key }));
        }
        let mut saved = SavedSeat::on_server(self.address.home.as_str());
        saved.retain(|seat| !request.new && room.is_none_or(|room| room == seat.room));
        let name = match name {
            Some(name) => name,
            None => {
                let last_used = saved.first().map_or("", |seat| &seat.credentials.name);
                ask(&mut self.console, t!(self.language, "your-name"), last_used, self.language).await?
            }
        };
        let name = name.parse::<Name>().map_err(|refusal| self.error(&refusal))?.to_string();
        for seat in saved.into_iter().filter(|seat| seat.credentials.name == name) {
            if room.is_some() || self.can_resume(&seat, &request).await? {
                self.console.say(TextStyle::Faint, t!(self.language, "terminal-resuming"));
                return Ok(seat);
            }
        }
        let room = match room {
            Some(room) => room,
            None => self.create(request, guided).await?,
        };
        Ok(self.seat(room, SeatCredentials { name, key: random_token() }))
    }

    /// This name's player, made if need be. `None`, as when it cannot be saved, leaves the seat to its key alone.
    async fn token_for(&self, name: &str) -> Option<String> {
        if let Some(saved) = SavedPlayer::find(self.address.home.as_str(), Some(name)) {
            let is_void = |refusal: &Refusal| {
                refusal.has_code(ServerErrorCode::SignedOut) || refusal.has_code(ServerErrorCode::PlayerNeeded)
            };
            match self.api.me(&saved.token).await {
                Ok(Err(refusal)) if is_void(&refusal) => saved.forget(),
                _ => return Some(saved.token),
            }
        }
        let token = self.api.create_player(name).await.ok()?.ok()?.token;
        let player = SavedPlayer { homes: self.address.homes(&self.server), name: name.to_owned(), token };
        player.save().ok()?;
        Some(player.token)
    }

    async fn can_resume(&self, seat: &SavedSeat, request: &NewGame) -> Result<bool> {
        match self.api.snapshot(seat.room).await? {
            Ok(room) if room.phase != Phase::Over => return Ok(request.describes(&room.setup)),
            Err(refusal) if !refusal.has_code(ServerErrorCode::NoSuchRoom) => {}
            _ => seat.forget(),
        }
        Ok(false)
    }

    async fn create(&mut self, request: NewGame, guided: bool) -> Result<RoomId> {
        let mut game = request.game.unwrap_or(GameKind::ALL[0]);
        if guided && request.game.is_none() {
            let question = t!(self.language, "terminal-ask-game", games = game_names());
            let answer = ask(&mut self.console, question, &game.to_string(), self.language).await?;
            game = parse_game(&answer).map_err(anyhow::Error::msg)?;
        }
        let mut room = NewRoom::of(game);
        room.humans = request.players;
        if room.humans.is_none() && !request.bot.is_empty() {
            room.humans = Some(1);
        }
        room.bots = request.bot;
        room.first = request.first;
        room.turn_seconds = request.turn_seconds;
        room.dictionary = request.dictionary;
        room.language = request.word_language;
        room.deal = request.deal.unwrap_or_default();
        room.rated = request.rated;
        room.options = Some(request.option.into_iter().collect());
        self.api.create(&room).await
    }

    async fn enter_room(&mut self, room: RoomId, credentials: Option<SeatCredentials>) -> Result<Exit> {
        let links = self.links(room);
        let mut invite_lines = vec![
            vec![
                (TextStyle::Plain, t!(self.language, "invite-link") + ": "),
                (TextStyle::Accent, links.invite.clone()),
            ],
            vec![(TextStyle::Plain, t!(self.language, "spectator-link") + ": "), (TextStyle::Accent, links.watch())],
        ];
        if links.reach == Reach::ThisComputer {
            invite_lines.push(vec![(TextStyle::Faint, t!(self.language, "reach-this-computer"))]);
        }
        RoomView::new(&mut self.console, self.language, credentials, invite_lines)
            .run(&self.address, room, self.token.as_deref())
            .await
    }

    fn seat(&self, room: RoomId, credentials: SeatCredentials) -> SavedSeat {
        SavedSeat { homes: self.address.homes(&self.server), room, credentials }
    }

    fn links(&self, room: RoomId) -> Links {
        let home = &self.address.home;
        Links::new(&self.server, home.as_str(), home.host_str().unwrap_or_default(), room)
    }

    fn room_id(&self, code: &str) -> Result<RoomId> {
        room_in(code).ok_or_else(|| self.error(&ServerError::NoSuchRoom.into()))
    }

    fn error(&self, refusal: &Refusal) -> anyhow::Error {
        anyhow!(refusal.text(self.language))
    }
}

/// An empty answer means `default`; if that is empty too, the question is asked again.
async fn ask(console: &mut Console, question: String, default: &str, language: Language) -> Result<String> {
    let prompt = if default.is_empty() { format!("{question}: ") } else { format!("{question} [{default}]: ") };
    loop {
        let answer =
            console.ask(&prompt).await.with_context(|| t!(language, "terminal-no-answer", question = &question))?;
        if let Some(answer) = [answer.trim(), default].into_iter().find(|answer| !answer.is_empty()) {
            return Ok(answer.to_owned());
        }
    }
}

fn game_names() -> String {
    GameKind::ALL.iter().map(GameKind::to_string).collect::<Vec<_>>().join(", ")
}

fn parse_game(name: &str) -> Result<GameKind, String> {
    name.parse().map_err(|_| t!(locale(), "terminal-choose-one", choices = game_names()))
}

fn parse_level(name: &str) -> Result<Level, String> {
    name.parse().map_err(|_| {
        t!(locale(), "terminal-choose-one", choices = Level::ALL.map(|level| level.to_string()).join(", "))
    })
}

fn parse_deal(name: &str) -> Result<DealKind, String> {
    name.parse().map_err(|_| t!(locale(), "terminal-choose-one", choices = "classic, balanced"))
}

/// The value is JSON if it can be, and else text.
fn parse_option(text: &str) -> Result<(String, Value), String> {
    let (name, value) = text.split_once('=').ok_or_else(|| t!(locale(), "flag-option"))?;
    Ok((name.to_owned(), serde_json::from_str(value).unwrap_or_else(|_| value.into())))
}
