//! Without this, a new file in `static/` would be left out until some source file changed.

fn main() {
    println!("cargo::rerun-if-changed=static");
}
