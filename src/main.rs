fn main() -> std::process::ExitCode {
    fourpost::run()
}
