/// The system's allocator took a fifth of the time of a move, an import and a publish.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    fourpost::run()
}
