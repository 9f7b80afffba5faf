fn main() -> std::process::ExitCode {
    ingstr::main()
}
