//! Without this, a new file in an embedded folder would be left out until some source file changed.

fn main() {
    println!("cargo::rerun-if-changed=static");
    println!("cargo::rerun-if-changed=locales");
}
