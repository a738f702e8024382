//! Mistakes, and sketches that are past a limit.

use space_stratego::words::Language;

use super::*;

/// The sketch's author gets this explanation, the friend only a notice, and the next Run works for both.
#[track_caller]
fn assert_stops(source: &str, explanation: &str) {
    let mut author = Author::running("function draw() { background(0) }");
    let friend = author.join("Bo");
    author.run(source);
    let fault = author.fault();
    assert!(fault.starts_with(explanation), "{source}\n{fault}");
    author.table.assert_shows(friend, "The game is being mended");
    assert!(!has_been_sent(&author.table, friend, "Line "));
    assert_eq!(summary(&author.table)["state"], "stopped");
    author.run("function draw() { text(players.map((it) => it.name).join(' and '), 0, 0) }");
    assert!(has_been_sent(&author.table, friend, "Ida and Bo"));
    assert_eq!(summary(&author.table)["state"], "in_game");
}

fn in_draw(lines: &str) -> String {
    format!("function draw() {{\n  background(0)\n{lines}\n}}")
}

#[test]
fn an_endless_loop_is_stopped_at_its_line_and_cannot_be_caught() {
    assert_stops(&in_draw("while (true) {}"), "Line 3: This took too long");
    assert_stops(
        &in_draw("let x = 0\nfor (;;) try { for (;;) x++ } catch {}"),
        "Line 4: This took too long",
    );
    assert_stops(
        &in_draw("while (true) {\nfor (let i = 0; i < 9; i++) abs(i)\n}"),
        "Line 3: This took too long",
    );
    assert_stops(
        &in_draw("const again = () => Promise.resolve().then(again)\nagain()"),
        "Line 3: ",
    );
}

#[test]
fn an_endless_loop_before_the_first_frame_is_stopped() {
    assert_stops("function setup() {\n  while (true) {}\n}", "Line 2: This took too long");
}

#[test]
fn endless_recursion_is_stopped_at_its_line_and_a_deep_one_is_not() {
    assert_stops("function f() {\n  f()\n}\nf()", "Line 2: A function calls itself");
    assert_stops(
        &in_draw(
            "let list = []\nfor (let i = 0; i < 1e5; i++) list = [list]\nJSON.stringify(list)",
        ),
        "Line 5: A function calls itself",
    );
    assert_eq!(
        Author::running("const f = (n) => (n ? 1 + f(n - 1) : 0)\nprint(f(1500))").log(),
        ["1500"]
    );
}

#[test]
fn huge_arrays_and_texts_are_stopped() {
    assert_stops(&in_draw("new Float64Array(1e8)"), "Line 3: Your game has used all its 16 MB");
    assert_stops(
        &in_draw("const all = []\nwhile (true) all.push(new Array(1000).fill(0))"),
        "Line 4: Your game has used all",
    );
    assert_stops(
        &in_draw("let all = null\nwhile (true) all = { all }"),
        "Line 4: Your game has used all",
    );
    assert_stops(&in_draw("'x'.repeat(2 ** 29)"), "Line 3: Your game has used all");
    assert_stops(&in_draw("new Array(4e9).join('')"), "This took too long");
}

#[test]
fn copying_much_memory_counts_as_time() {
    assert_stops(
        &in_draw(
            "const bytes = new Uint8Array(8e6)\nfor (let i = 0; i < 2000; i++) bytes.copyWithin(1, 0)",
        ),
        "This took too long",
    );
}

#[test]
fn a_slow_regular_expression_is_stopped() {
    assert_stops(&in_draw(";/(a+)+$/.test('a'.repeat(60) + 'b')"), "Line 3: This took too long");
}

#[test]
fn a_million_shapes_are_stopped_and_a_grid_of_thousands_is_not() {
    assert_stops(
        &in_draw("for (let i = 0; i < 1e6; i++) circle(i, i, 5)"),
        "Line 3: Your game draws more than 20000",
    );
    let grid =
        in_draw("for (let i = 0; i < 9000; i++) { fill(i % 255); square(i % 100, i / 100, 1) }");
    assert_eq!(Author::running(&grid).fault(), "");
}

#[test]
fn too_much_text_and_too_large_a_canvas_or_picture_are_stopped() {
    assert_stops(&in_draw("text('x'.repeat(2001), 0, 0)"), "Line 3: There is too much text");
    assert_stops(
        &in_draw("for (let i = 0; i < 200; i++) text('x'.repeat(2000), 0, 0)"),
        "There is too much text",
    );
    assert_stops(&in_draw("createCanvas(1e5, NaN)"), "Line 3: A canvas needs");
    assert_stops(&in_draw("makePicture(['r'.repeat(33)])"), "Line 3: A picture of your own");
}

#[test]
fn a_shape_with_nan_is_left_out_with_one_warning_and_the_game_goes_on() {
    let mut author = Author::running(&in_draw(
        "text('lost', NaN, 1)\ncircle(1, undefined, Infinity)\ntext('kept', 1, 1)",
    ));
    assert_eq!(
        author.log(),
        [
            "Line 3: Nothing is drawn here, as a number is missing or is NaN. Has each variable been given a value?"
        ]
    );
    let sent = ["lost", "kept"].map(|text| has_been_sent(&author.table, author.tab.painter, text));
    assert_eq!(sent, [false, true]);
    author.run("function draw() { players[0].score = NaN }");
    assert_eq!(summary(&author.table)["players"][0]["score"], 0);
}

#[test]
fn lines_and_sounds_past_their_limits_are_dropped_with_a_warning() {
    let mut author = Author::running("for (let i = 0; i < 1e4; i++) print('x'.repeat(900))");
    let log = author.log();
    assert_eq!(
        (log.len(), log[0].len(), &*log[100]),
        (101, 500, "Line 1: Only 100 lines are printed in one frame.")
    );
    author.run(&in_draw("for (let i = 0; i < 1000; i++) playSound('coin')"));
    assert_eq!(author.log(), ["Line 3: Only 8 sounds are played in one frame."]);
}

#[test]
fn common_mistakes_are_explained_with_their_line() {
    for (lines, explanation) in [
        ("circel(1, 2, 3)", "Line 3: I do not know circel here"),
        ("createButton('Go')", "Line 3: createButton is a name of p5.js that we do not have"),
        ("createCanvas(9, 9, WEBGL)", "Line 3: WEBGL is a name of p5.js that we do not have"),
        (
            "loadImage('bee').loadPixels()",
            "Line 3: loadPixels is a name of p5.js that we do not have",
        ),
        ("document.title = 1", "Line 3: document belongs to a web page"),
        ("let text = 1\ntext('a', 1, 1)", "Line 4: Something here has ( ) after it"),
        ("players[9].x = 1", "Line 3: What stands before x is not there"),
        ("let list\nfor (const it of list) {}", "Line 4: A list is needed here"),
        ("const a = 1\na = 2", "Line 4: a is a const"),
        ("print(a)\nlet a", "Line 3: a is used here before"),
        ("image(5, 1, 1)", "Line 3: image needs a picture"),
        ("if (1 {", "Line 3: JavaScript cannot read this"),
        ("setTimeout(() => {\nnothing()\n}, 20)", "Line 4: I do not know nothing"),
        (";(async () => {\nawait 1\nnothing()\n})()", "Line 5: I do not know nothing"),
        ("throw 'enough'", "Something went wrong: enough"),
    ] {
        let fault = Author::running(&in_draw(lines)).fault();
        assert!(fault.starts_with(explanation), "{lines}\n{fault}");
    }
}

#[test]
fn a_mistake_is_explained_in_the_authors_language_after_what_was_printed() {
    let mut table = Table::new(Sketches::new(1)).for_one();
    table.language = Language::find("da").unwrap();
    let tab = table.open_studio("Ida's browser", None, Some("Ida"));
    let mut author = Author { table, tab, read: 0 };
    author.run("print([NaN, 1 / 0], new Set([1]), { a: 'b' })\ncircel()");
    assert_eq!(author.log(), [r#"[NaN, Infinity] [1] { a: "b" }"#]);
    assert!(author.fault().starts_with("Linje 2: Jeg kender ikke circel"));
}

#[test]
fn a_sketch_reaches_no_file_network_or_clock_of_the_server() {
    let mut author = Author::running(
        "print(['fetch', 'std', 'os', 'require', 'process', 'WebAssembly', 'runtime'].filter((it) => it in window))
         import('/etc/passwd').catch(() => print('no module'))
         const [date, time] = [Date.now(), performance.now()]
         for (let i = 0; i < 1e6; i++);
         print(new Date().toISOString(), Date.now() - date, performance.now() - time)
         loadImage('../../healthz')
         function draw() { image('../../healthz', 0, 0) }",
    );
    let log = author.log();
    assert_eq!(log[..2], ["[]", "2023-11-14T22:13:20.000Z 0 0"]);
    assert!(log.contains(&"no module".into()), "{log:?}");
    assert!(!has_been_sent(&author.table, author.tab.painter, "healthz"));
}

#[test]
fn a_sketch_that_breaks_the_runtime_stops_only_itself() {
    for sabotage in [
        "Object.prototype.toJSON = () => 7; print(1)",
        "Map.prototype.get = () => 1e9",
        "Object.defineProperty(Float64Array.prototype, 'buffer', { get: () => new ArrayBuffer(3) })",
        "Object.defineProperty(Float64Array.prototype, 'buffer', { get: () => new Float64Array([9e9, 0, 5, 5]).buffer })",
        "Object.defineProperty(Float64Array.prototype, 'buffer', { get: () => 5 })",
        "throw { toString() { for (;;); } }",
    ] {
        let mut author =
            Author::running(&format!("{sabotage}\nfunction draw() {{ text('a', 1, 1) }}"));
        author.run("print('still here')");
        assert!(author.log().contains(&"still here".into()), "{sabotage}");
    }
}

#[test]
fn a_heavy_sketch_gets_fewer_frames_and_the_same_clock() {
    let mut author = Author::running(
        "function draw() { for (let i = 0; i < 1e6; i++); players[0].score = frameCount }
         setTimeout(() => print('a second'), 1000)",
    );
    author.table.run(1.7);
    let frames = summary(&author.table)["players"][0]["score"].as_u64().unwrap();
    assert!((10..90).contains(&frames), "{frames} frames in 120 steps");
    assert_eq!(author.log(), ["a second"]);
}
