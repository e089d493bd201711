//! Runs the command-line tool.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const TOOL: &str = env!("CARGO_BIN_EXE_outflank");

pub struct Ran {
    pub succeeded: bool,
    pub output: String,
    pub errors: String,
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut command = Command::new(TOOL);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The tool may refuse its arguments before it reads.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let ended = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        succeeded: ended.status.success(),
        output: text(ended.stdout),
        errors: text(ended.stderr),
    }
}

impl Ran {
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.succeeded, "{}", self.errors);
        self.output
    }

    #[track_caller]
    pub fn fails_with(self, message: &str) -> Self {
        assert!(!self.succeeded && self.errors.contains(message), "{}", self.errors);
        self
    }
}

/// The path of a scratch file that does not exist yet.
pub fn scratch(name: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_file(&path).ok();
    path.to_str().unwrap().into()
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(run(&["perft", "8"], "").success(), "390216\n");
    run(&["perft", "deep"], "").fails_with("invalid value 'deep'");
}

#[test]
fn bench_gives_a_rate_for_each_style_kernel_and_width() {
    let output = run(&["bench", "--rounds=1"], "").success();
    let rows = output.lines().skip(2).map(|row| row.split_whitespace().collect::<Vec<_>>());
    let rated = rows.filter(|row| row[row.len() - 2].parse::<u64>().unwrap() > 0);
    let names: Vec<_> = rated.map(|row| row[..row.len() - 2].join(" ")).collect();
    let widths = outflank::playout::WIDTHS.iter().map(|width| format!("batch {width}"));
    let kernels: Vec<_> = ["scalar".into(), "paired".into()].into_iter().chain(widths).collect();
    let in_style = |style| kernels.iter().map(move |kernel| format!("{style} {kernel}"));
    assert_eq!(names, in_style("classic").chain(in_style("guided")).collect::<Vec<_>>());
}

/// Most of them run for minutes or hours. The tool checks each argument before it comes to `--help`.
#[test]
fn the_tool_takes_the_arguments_of_every_command_in_the_manual() {
    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/docs");
    let folders = [docs.to_owned(), format!("{docs}/inside")];
    let pages = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let manual: String =
        pages.filter_map(|page| std::fs::read_to_string(page.unwrap().path()).ok()).collect();
    let manual = manual.replace("\\\n", "");
    let commands = manual.lines().filter_map(|line| {
        line.strip_prefix("outflank ").or(line.strip_prefix("cargo run --release -- "))
    });
    let check = |command: &str| {
        let filled =
            command.replace("FIRST", "ms=1").replace("SECOND", "ms=2").replace(" N ", " 2 ");
        let words = shlex::split(&filled).unwrap();
        let args = words.iter().map(String::as_str).take_while(|&word| word != ">");
        run(&args.chain(["--help"]).collect::<Vec<_>>(), "")
    };
    let helps: Vec<_> = commands.map(|command| check(command).success()).collect();
    assert!(helps.len() > 10);
    check("match ms=1,penalti=1 ms=1").fails_with("no key");
    check("train policy run --pairs 2").fails_with("--pairs");
}
