web: target/release/space-stratego
