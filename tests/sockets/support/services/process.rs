//! A child process whose output can be waited for.

use std::{
    process::Stdio,
    sync::{Arc, Mutex},
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWriteExt},
    process::{Child, Command},
    sync::watch,
};

/// Only there to end a test that would otherwise hang.
const TIMEOUT: Duration = Duration::from_secs(90);

pub async fn with_timeout<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(TIMEOUT, future).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// The exit status and all output of a run to the end.
pub async fn run(command: &mut Command, input: &str) -> (i32, String) {
    let mut program = Program::start(command);
    program.write(input).await;
    program.finish().await
}

pub struct Program {
    child: Child,
    /// `None` once it has been closed.
    input: tokio::sync::Mutex<Option<tokio::process::ChildStdin>>,
    /// Standard output and standard error together.
    output: Arc<Mutex<Vec<u8>>>,
    output_changed: watch::Receiver<()>,
    /// How much of the output `expect` has passed.
    seen: usize,
}

impl Program {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (output, (grow, output_changed)) = (Arc::default(), watch::channel(()));
        tokio::spawn(collect(child.stdout.take().unwrap(), Arc::clone(&output), grow.clone()));
        tokio::spawn(collect(child.stderr.take().unwrap(), Arc::clone(&output), grow));
        Self { input: child.stdin.take().into(), child, output, output_changed, seen: 0 }
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    /// Waits for a further whole line that holds `text`, and returns what follows it there.
    pub async fn expect(&mut self, text: &str) -> String {
        let (seen, rest) = self.find(self.seen, text).await;
        self.seen = seen;
        rest
    }

    /// Writes a line, and returns what follows `answer` in the line that comes of it. `expect` passes nothing by this.
    pub async fn ask(&self, line: &str, answer: &str) -> String {
        let before = self.output().len();
        self.write(&format!("{line}\n")).await;
        self.find(before, answer).await.1
    }

    /// Where `text` ends in the output after `from`, and the rest of its line.
    async fn find(&self, from: usize, text: &str) -> (usize, String) {
        let mut changes = self.output_changed.clone();
        loop {
            let output = self.output();
            if let Some((before, after)) = output[from..].split_once(text)
                && let Some((rest, _)) = after.split_once('\n')
            {
                return (from + before.len() + text.len(), rest.to_owned());
            }
            let changed = with_timeout(&format!("{text:?} in:\n{output}"), changes.changed()).await;
            assert!(changed.is_ok(), "it ended without {text:?}:\n{output}");
        }
    }

    /// A program that has stopped reading shows that in its status and output.
    pub async fn write(&self, text: &str) {
        self.input.lock().await.as_mut().unwrap().write_all(text.as_bytes()).await.ok();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().unwrap().cast_signed()).unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Ends its input, and waits for it to end. The status is -1 if a signal killed it.
    pub async fn finish(&mut self) -> (i32, String) {
        *self.input.get_mut() = None;
        let status = with_timeout("the program to end", self.child.wait()).await.unwrap();
        while self.output_changed.changed().await.is_ok() {}
        (status.code().unwrap_or(-1), self.output())
    }
}

async fn collect(mut stream: impl AsyncRead + Unpin, output: Arc<Mutex<Vec<u8>>>, grow: watch::Sender<()>) {
    let mut chunk = [0; 4096];
    while let Ok(length @ 1..) = stream.read(&mut chunk).await {
        output.lock().unwrap().extend(&chunk[..length]);
        grow.send_replace(());
    }
}
