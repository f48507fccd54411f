//! `serve` and `page`, driven as a client would. The page itself is tested in a browser, from `browser/`.

#[path = "common/client.rs"]
mod client;

use std::collections::HashSet;
use std::net::TcpListener;
use std::process::{Command, Output, Stdio};

use client::Server;
use serde_json::{Value, json};
use torchbridge::{Bank, Referee, Time, read};

const CLASSIC: &str = r#"{"people": [1, 2, 5, 10]}"#;

fn run(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_torchbridge")).args(args).stdin(Stdio::null()).output().unwrap()
}

/// The data that a page holds.
fn embedded(html: &str) -> Value {
    let (_, rest) = html.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn crowd(people: u64) -> String {
    json!({ "people": (1..=people).collect::<Vec<_>>() }).to_string()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

#[test]
fn the_page_opens_on_the_classic_or_on_what_it_is_given() {
    let start = |args| embedded(&Server::start(args).request("GET /", "").body)["puzzle"].take();
    assert_eq!(start(&[])["title"], "The classic");
    assert_eq!(start(&["Ann=3", "Bob=4"])["people"][1]["name"], "Bob");
    assert_eq!(
        start(&["--limit", "17"])["file"],
        r#"{"unit":"min","capacity":2,"limit":17,"people":[1,2,5,10]}"#
    );
}

#[test]
fn a_taken_port_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = run(&["serve", "--no-open", "--port", &port]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("port {port} is taken")));
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let server = Server::start(&[]);
    let own = &server.host;
    let cases = [
        (format!("Host: {own}\r\nOrigin: http://{own}\r\n"), 200),
        ("Host: localhost:9000\r\nOrigin: http://localhost:9000\r\n".into(), 200),
        ("Host: other.example\r\n".into(), 403),
        ("Host: localhost.other.example\r\n".into(), 403),
        ("Host: other.example\r\nOrigin: http://other.example\r\n".into(), 403),
        (format!("Host: {own}\r\nOrigin: http://other.example\r\n"), 403),
        (format!("Host: {own}\r\nOrigin: http://127.0.0.1:1\r\n"), 403),
        (format!("Host: {own}\r\nOrigin: null\r\n"), 403),
        (String::new(), 403),
    ];
    for (headers, status) in cases {
        for (line, body) in [("GET /", ""), ("POST /api/watch", CLASSIC)] {
            let reply = server.request_with(line, &headers, body);
            assert_eq!(reply.status, status, "{line} with {headers}");
            assert!(reply.head.contains("content-security-policy: default-src 'self'"));
        }
    }
}

#[test]
fn only_the_built_in_files_are_served() {
    let server = Server::start(&[]);
    assert!(server.request("GET /assets/main.js", "").head.contains("text/javascript"));
    for path in ["/Cargo.toml", "/assets/../Cargo.toml", "/assets/..%2FCargo.toml", "/assets/classic.toml"] {
        assert_eq!(server.request(&format!("GET {path}"), "").status, 404, "{path}");
    }
    assert_eq!(server.post("nothing", CLASSIC).0, 404);
}

#[test]
fn bad_input_names_its_field() {
    let server = Server::start(&[]);
    let cases = [
        (r#"{"people": [1, {"time": "soon"}]}"#, json!("people.1.time")),
        (r#"{"people": [1, 2], "apart": [["A", "A"]]}"#, json!("apart.0")),
        (r#"{"people": [1, 2], "max_weight": 9}"#, json!("people.0.weight")),
        ("{", Value::Null),
    ];
    for (body, field) in cases {
        let (status, reply) = server.post("puzzle", body);
        assert_eq!((status, &reply["error"]["field"]), (400, &field), "{body}");
    }
    assert_eq!(server.post("chance?seed=many", CLASSIC).0, 400);
}

#[test]
fn the_body_and_the_work_are_capped() {
    let server = Server::start(&[]);
    let padded = |bytes: usize| CLASSIC.to_owned() + &" ".repeat(bytes - CLASSIC.len());
    assert_eq!(server.post("puzzle", &padded(2 << 20)).0, 200);
    assert_eq!(server.post("puzzle", &padded((2 << 20) + 1)).0, 413);
    // Only the search handles someone who starts on the far bank.
    let mut people: Vec<_> = (1..=23).map(|time| json!({ "time": time })).collect();
    people[0]["start"] = json!("far");
    let searched = json!({ "people": people }).to_string();
    for (route, body) in [("puzzle", crowd(10_001)), ("play", crowd(15)), ("watch", searched)] {
        let (status, reply) = server.post(route, &body);
        assert_eq!((status, &reply["error"]["kind"]), (413, &json!("too-large")), "{route}");
    }
    assert_eq!(items(&server.view("watch", &crowd(10_000))["fastest"]["crossings"]).len(), 19_997);
}

/// At each position on the way, every group by the torch is ruled on as the referee rules.
#[test]
fn following_the_hints_solves_every_example_and_the_rulings_are_the_referees() {
    let server = Server::start(&[]);
    let page = embedded(&server.request("GET /", "").body);
    let examples = items(&page["examples"]).iter().map(|example| example["file"].as_str().unwrap());
    let free_loops = [r#"{"people": [0, 0, 0, 0, 0]}"#, r#"{"people": [0, 0, 3, 4, 0], "capacity": 3}"#];
    for file in examples.chain(free_loops) {
        let (puzzle, play) = (read::json(file).unwrap(), server.view("play", file));
        let members = |group: usize| puzzle.people().filter(move |person| group >> person.index() & 1 == 1);
        let (mut referee, mut position) = (Referee::new(&puzzle), number(&play["start"]));
        let optimum = puzzle.solve().unwrap().total().unwrap();
        let mut seen = HashSet::new();
        while !referee.is_finished() {
            assert!(seen.insert(position), "the hints go round a loop in {file}");
            let left: Time = play["remaining"][position].as_str().unwrap().parse().unwrap();
            assert_eq!(referee.elapsed().checked_add(left), Some(optimum), "{file}");
            assert_eq!(position & 1 == 1, referee.torch() == Bank::Far);
            let is_ready =
                |&group: &usize| members(group).all(|person| referee.bank(person) == referee.torch());
            for group in (0..1 << puzzle.people().len()).filter(is_ready) {
                let mut trial = referee.clone();
                let expected = match trial.cross(members(group)) {
                    Ok(()) => {
                        json!({ "time": trial.elapsed().checked_sub(referee.elapsed()).unwrap().to_string() })
                    }
                    Err(foul) => json!({ "reason": foul.reason }),
                };
                assert_eq!(play["rulings"][number(&play["groups"][group])], expected, "{file}");
            }
            let hint = number(&play["hints"][position]);
            referee.cross(members(hint)).unwrap();
            position ^= hint << 1 | 1;
        }
        assert_eq!(referee.elapsed(), optimum, "{file}");
    }
}

#[test]
fn a_large_tree_or_graph_is_cut_down_and_then_refused() {
    let server = Server::start(&[]);
    let whole = server.view("explore", CLASSIC);
    assert_eq!((items(&whole["tree"]["nodes"]).len(), items(&whole["graph"]["edges"]).len()), (271, 48));
    assert_eq!(server.view("explore", r#"{"people": [1, 3, 7, 9, 11, 13]}"#)["tree"]["within"], "47");
    let eight = server.view("explore", &crowd(8));
    assert_eq!([&eight["tree"]["only_fastest"], &eight["graph"]["only_fastest"]], [true, true]);
    let tied = server.view("explore", &json!({ "people": vec![1; 10] }).to_string());
    assert_eq!([&tied["tree"]["error"]["kind"], &tied["graph"]["error"]["kind"]], ["too-large", "too-large"]);
}

#[test]
fn the_bars_hold_every_walk_and_all_the_odds() {
    let server = Server::start(&[]);
    let puzzles = [
        CLASSIC,
        r#"{"people": [7]}"#,
        r#"{"people": [{"time": 1, "carries_torch": false}, 2, 5, 10]}"#,
        r#"{"people": [1, 2.01, 5.3, 10, 47]}"#,
        r#"{"people": [1, 2, 3, 1000000000000000000]}"#,
    ];
    for puzzle in puzzles {
        let chance = server.view("chance?seed=7", puzzle);
        let bars = items(&chance["bars"]);
        let odds: f64 = bars.iter().map(|bar| bar["share"].as_f64().unwrap()).sum();
        assert!((odds - 1.0).abs() < 1e-9 && bars.len() <= 81, "{puzzle}");
        for run in items(&chance["runs"]) {
            assert_eq!(
                items(&run["counts"]).iter().map(number).sum::<usize>(),
                number(&run["trials"]),
                "{puzzle}"
            );
        }
    }
    let classic = server.view("chance?seed=7", CLASSIC);
    assert_eq!(classic["bars"][0]["probability"], "1/54");
    assert!((classic["naive_or_better"].as_f64().unwrap() - 8.0 / 108.0).abs() < 1e-12);
    assert_ne!(classic["runs"], server.view("chance?seed=8", CLASSIC)["runs"]);
}

#[test]
fn a_generated_puzzle_is_what_was_ordered() {
    let server = Server::start(&[]);
    let made = server
        .view("generate?seed=3", r#"{"people": 5, "capacity": 2, "kind": "impossible", "with": ["apart"]}"#);
    assert_eq!((items(&made["people"]).len(), items(&made["apart"]).is_empty()), (5, false));
    assert_eq!(server.view("watch", made["file"].as_str().unwrap())["status"], "over-limit");
    let (status, reply) = server.post("generate", r#"{"people": 3, "capacity": 2, "kind": "trap"}"#);
    assert_eq!(status, 400);
    assert!(reply["error"]["message"].as_str().unwrap().contains("no trap for 3 people"));
}

#[test]
fn the_one_file_page_is_the_same_each_time_and_keeps_names_out_of_its_markup() {
    let args = ["page", "--input-format", "json", r#"{"people":[{"name":"</script><b><!--","time":1},2]}"#];
    let html = String::from_utf8(run(&args).stdout).unwrap();
    assert_eq!(embedded(&html)["puzzle"]["people"][0]["name"], "</script><b><!--");
    assert!(!html.contains("<b>") && !html.contains("<!--"));
    assert_eq!(html.as_bytes(), run(&args).stdout);
}

#[test]
fn a_page_for_a_crowd_has_its_solution_up_to_the_limit() {
    let page = |people| run(&["page", "--input-format", "json", &crowd(people)]);
    let views = embedded(&String::from_utf8(page(40).stdout).unwrap())["views"].take();
    assert_eq!(views["watch"]["status"], "optimal");
    for view in ["play", "explore", "chance"] {
        assert_eq!(views[view]["error"]["kind"], "too-large");
    }
    let refused = page(10_001);
    assert_eq!((refused.status.code(), refused.stdout.len()), (Some(3), 0));
}
