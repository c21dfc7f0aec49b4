//! Rebuilds when a file is added to a folder that is compiled into the binary.

fn main() {
    for folder in ["schemas", "templates", "goals", "prompts", "starter"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
