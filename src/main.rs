//! The `arena` program. All of it lives in the library.

fn main() -> std::process::ExitCode {
    arena::main()
}
