//! What a process uses, from Linux's `/proc`.

use std::{fs, time::Duration};

use rustix::process::Pid;

use crate::support::Server;

const CLOCK_TICK: Duration = Duration::from_millis(10);

pub fn resident_mib(server: &Server) -> f64 {
    memory_mib(server, "VmRSS:")
}

pub fn peak_mib(server: &Server) -> f64 {
    memory_mib(server, "VmHWM:")
}

fn memory_mib(server: &Server, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.program.pid().as_raw_pid())).unwrap();
    let kib = status.lines().find_map(|line| line.strip_prefix(field)?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
    kib.unwrap() / 1024.0
}

/// Of all its threads and children, in the kernel too.
pub fn cpu_time(process: Pid) -> Duration {
    let pid = process.as_raw_pid().to_string();
    let mut ticks = 0;
    for entry in fs::read_dir("/proc").unwrap().flatten() {
        let Ok(stat) = fs::read_to_string(entry.path().join("stat")) else { continue };
        let Some((_, after_name)) = stat.rsplit_once(") ") else { continue };
        let fields: Vec<&str> = after_name.split(' ').collect();
        let parent = fields[1];
        if entry.file_name() == pid.as_str() || parent == pid {
            // User and system time, and the same for its children that have ended.
            ticks += fields[11..15].iter().map(|field| field.parse::<u32>().unwrap()).sum::<u32>();
        }
    }
    CLOCK_TICK * ticks
}
