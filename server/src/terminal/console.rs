//! The keyboard and the screen: a line editor on a terminal, and plain lines through a pipe.

use std::{
    env, io,
    io::{BufRead, IsTerminal, Read, Write},
    thread,
};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use rustyline_async::{Readline, ReadlineEvent, SharedWriter};
use shared::{
    engine::{Help, StyledLine, TextStyle},
    letters,
};
use tokio::sync::mpsc;

/// The rest of a longer line is dropped. No command or word comes near it, and it fits in a frame however it is escaped.
const LONGEST_LINE: usize = 600;
const DEFAULT_WIDTH: usize = 80;

pub struct Console {
    input: Input,
    colour: bool,
}

enum Input {
    /// What is printed goes through the editor, which draws the line being typed again below it.
    Editor(Box<Readline>, SharedWriter),
    Pipe(mpsc::Receiver<String>),
    None,
}

impl Console {
    pub fn open() -> Result<Self> {
        let can_edit = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb();
        let input = if can_edit {
            let (editor, writer) = Readline::new(String::new())?;
            Input::Editor(Box::new(editor), writer)
        } else {
            Input::Pipe(read_pipe())
        };
        Ok(Self { input, ..Self::without_keyboard() })
    }

    pub fn without_keyboard() -> Self {
        Self { input: Input::None, colour: io::stdout().is_terminal() && colour_is_wanted() }
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.input, Input::Editor(..))
    }

    pub fn width(&self) -> usize {
        let size = terminal_size::terminal_size_of(io::stdout());
        size.map_or(DEFAULT_WIDTH, |(width, _)| width.0.into())
    }

    /// Shown only by the line editor.
    pub fn set_prompt(&mut self, prompt: &str) {
        if let Input::Editor(editor, _) = &mut self.input {
            editor.update_prompt(&harmless(prompt)).ok();
        }
    }

    /// `None` at the end of input, or on Ctrl-C. Safe to cancel.
    pub async fn read_line(&mut self) -> Option<String> {
        match &mut self.input {
            Input::Editor(editor, _) => {
                let Ok(ReadlineEvent::Line(line)) = editor.readline().await else {
                    editor.update_prompt("").ok();
                    return None;
                };
                editor.add_history_entry(line.clone());
                Some(line.chars().take(LONGEST_LINE).collect())
            }
            Input::Pipe(lines) => lines.recv().await,
            Input::None => std::future::pending().await,
        }
    }

    pub async fn ask(&mut self, prompt: &str) -> Option<String> {
        self.set_prompt(prompt);
        if self.is_interactive() {
            return self.read_line().await;
        }
        self.write(&harmless(prompt));
        let answer = self.read_line().await;
        // Nothing echoes a piped answer, so the prompt's line is still open.
        if !io::stdin().is_terminal() {
            self.write(&format!("{}\n", harmless(answer.as_deref().unwrap_or_default())));
        }
        answer
    }

    pub fn say(&mut self, text_style: TextStyle, text: String) {
        self.draw(&[vec![(text_style, text)]]);
    }

    pub fn explain(&mut self, help: &[Help]) {
        let width = help.iter().map(|row| row.usage.chars().count()).max().unwrap_or(0) + 2;
        for Help { usage, meaning, example } in help {
            self.draw(&[vec![(TextStyle::Strong, format!("{usage:width$}")), (TextStyle::Plain, meaning.clone())]]);
            if let Some(example) = example {
                self.say(TextStyle::Faint, format!("{:width$}{example}", ""));
            }
        }
    }

    /// All text passes through here, so none of it, whoever wrote it, can act on the terminal.
    pub fn draw(&mut self, lines: &[StyledLine]) {
        let mut text = String::new();
        for line in lines {
            for (text_style, words) in line {
                let style = if self.colour { style(*text_style) } else { Style::new() };
                text.push_str(&format!("{style}{}{style:#}", harmless(words)));
            }
            text.push('\n');
        }
        self.write(&text);
    }

    fn write(&mut self, text: &str) {
        // A reader that has gone away, as `head` does, is no reason to stop a game.
        match &mut self.input {
            Input::Editor(editor, writer) => {
                writer.write_all(text.as_bytes()).ok();
                editor.flush().ok();
            }
            Input::Pipe(_) | Input::None => {
                io::stdout().write_all(text.as_bytes()).ok();
                io::stdout().flush().ok();
            }
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.set_prompt("");
    }
}

pub fn colour_is_wanted() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && !is_dumb()
}

/// Without the characters that could move the cursor, set a colour or reverse the direction of the line.
pub fn harmless(text: &str) -> String {
    // Messages put these marks around right-to-left names, for browsers.
    let unmarked = text.chars().filter(|c| !matches!(c, '\u{2068}' | '\u{2069}'));
    unmarked.map(|c| if letters::is_disruptive(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

fn style(text_style: TextStyle) -> Style {
    match text_style {
        TextStyle::Plain => Style::new(),
        TextStyle::Faint => Style::new().dimmed(),
        TextStyle::Strong => Style::new().bold(),
        TextStyle::Accent => AnsiColor::Cyan.on_default(),
        TextStyle::Warning => AnsiColor::Yellow.on_default(),
    }
}

/// On a thread of its own, since a blocked read of standard input would keep the runtime from stopping.
fn read_pipe() -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel(1);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            if input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? == 0 {
                return io::Result::Ok(());
            } else if line.len() == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            let text = String::from_utf8_lossy(&line).trim_matches(['\u{feff}', '\r', '\n']).to_owned();
            if sender.blocking_send(text).is_err() {
                return Ok(());
            }
        }
    });
    lines
}
