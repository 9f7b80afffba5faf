//! A real PostgreSQL and a real NATS, on loopback. `scripts/test --all` puts their programs on `PATH`.

mod process;

use std::{
    fs::{self, Permissions},
    net::TcpListener,
    os::unix::fs::{MetadataExt, PermissionsExt, chown},
};

pub use process::{Program, run, with_timeout};
use rustix::process::{Signal, geteuid};
use tempfile::{NamedTempFile, TempDir};
use tokio::process::Command;

/// Below the ports that the system hands out, so that it is still free after a restart.
fn free_port() -> u16 {
    std::iter::repeat_with(|| rand::random_range(10_000..30_000))
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}

async fn must_run(command: &mut Command) -> String {
    let (status, output) = run(command, "").await;
    assert_eq!(status, 0, "{output}");
    output
}

pub struct Postgres {
    /// `None` while it is stopped.
    pub program: Option<Program>,
    folder: TempDir,
    port: u16,
}

impl Postgres {
    pub async fn start() -> Self {
        let mut postgres = Self { program: None, folder: TempDir::new().unwrap(), port: free_port() };
        fs::set_permissions(postgres.folder.path(), Permissions::from_mode(0o777)).unwrap();
        postgres.make_data_folder().await;
        postgres.resume().await;
        postgres
    }

    /// `initdb` takes longer than most tests, so what it makes is kept beside the test program, and copied from there.
    async fn make_data_folder(&self) {
        let version =
            must_run(Command::new("postgres").arg("--version")).await.replace(|c: char| !c.is_alphanumeric(), "");
        let cache = std::env::current_exe().unwrap().with_file_name(format!("initdb-{version}-{}", geteuid().as_raw()));
        let data = self.folder.path().join("data");
        if cache.exists() {
            must_run(Command::new("cp").arg("-Rp").args([&cache, &data])).await;
            return;
        }
        must_run(self.command("initdb").args(["--no-sync", "--auth=trust", "--username=ingstr", "--encoding=UTF8"]))
            .await;
        let partial = TempDir::new_in(cache.parent().unwrap()).unwrap();
        must_run(Command::new("cp").arg("-Rp").arg(&data).arg(partial.path())).await;
        // It fails if another test was first.
        fs::rename(partial.path().join("data"), cache).ok();
    }

    fn command(&self, program: &str) -> Command {
        const NOBODY: u32 = 65_534;
        let mut command = Command::new(program);
        command.args(["-D", "data"]).current_dir(self.folder.path()).env("LC_ALL", "C");
        // PostgreSQL refuses to run as root.
        if geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    pub fn url(&self) -> String {
        format!("postgres://ingstr@127.0.0.1:{}/postgres", self.port)
    }

    pub async fn connect(&self) -> tokio_postgres::Client {
        let (client, connection) = tokio_postgres::connect(&self.url(), tokio_postgres::NoTls).await.unwrap();
        tokio::spawn(connection);
        client
    }

    /// A self-signed one for `localhost`, made as PostgreSQL's manual says. The one named `server` is its own.
    pub async fn make_certificate(&self, name: &str) -> String {
        let data = self.folder.path().join("data");
        let arguments = format!(
            "req -new -x509 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost -out {name}.crt -keyout {name}.key"
        );
        let (status, output) = run(Command::new("openssl").args(arguments.split(' ')).current_dir(&data), "").await;
        assert_eq!(status, 0, "{output}");
        chown(data.join(format!("{name}.key")), Some(data.metadata().unwrap().uid()), None).unwrap();
        data.join(format!("{name}.crt")).display().to_string()
    }

    pub async fn enable_tls(&mut self) {
        self.connect().await.batch_execute("ALTER SYSTEM SET ssl = on").await.unwrap();
        self.stop().await;
        self.resume().await;
    }

    /// With no checkpoint, as in a crash.
    pub async fn stop(&mut self) {
        let mut program = self.program.take().unwrap();
        program.signal(Signal::QUIT);
        program.finish().await;
    }

    pub async fn resume(&mut self) {
        let flags =
            ["-h", "127.0.0.1", "-k", "", "-p", &self.port.to_string(), "-c", "dynamic_shared_memory_type=mmap"]
                .map(String::from);
        let program = Program::start(self.command("postgres").args(flags));
        self.program.insert(program).expect("ready to accept connections").await;
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.program.iter().for_each(|program| program.signal(Signal::QUIT));
    }
}

pub struct Nats {
    program: Program,
    pub port: u16,
}

impl Nats {
    pub async fn start() -> Self {
        Self::with_config("").await
    }

    pub async fn with_config(config: &str) -> Self {
        Self::on(free_port(), config).await
    }

    pub fn signal(&self, signal: Signal) {
        self.program.signal(signal);
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    async fn on(port: u16, config: &str) -> Self {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, format!("listen: 127.0.0.1:{port}\n{config}\n")).unwrap();
        let mut program =
            Program::start(Command::new("nats-server").arg("--config").arg(file.path()).kill_on_drop(true));
        program.expect("Server is ready").await;
        Self { program, port }
    }

    pub async fn stop(&mut self) {
        self.program.signal(Signal::KILL);
        self.program.finish().await;
    }

    pub async fn resume(&mut self) {
        *self = Self::on(self.port, "").await;
    }
}
