//! `outflank train`, at a toy size.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use outflank::eval::{Prior, Weights};

use crate::tool::{TOOL, run, scratch};

fn fresh_directory(name: &str) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if directory.exists() {
        fs::remove_dir_all(&directory).unwrap();
    }
    directory
}

fn train(directory: &Path, generations: &str, threads: &str) -> Output {
    Command::new(TOOL)
        .args(["train", "evaluation", "--fresh"])
        .arg(directory)
        .args(["--generations", generations, "--games", "200", "--steps", "30", "--batch", "1100"])
        .args(["--depth", "1", "--exact", "6", "--rate", "0.02"])
        .env("RAYON_NUM_THREADS", threads)
        .output()
        .unwrap()
}

#[test]
fn a_resumed_run_on_other_cores_gives_the_same_weights() {
    let (whole, resumed) = (fresh_directory("whole"), fresh_directory("resumed"));
    let log = String::from_utf8(train(&whole, "2", "1").stdout).unwrap();
    assert!(log.contains("held-out error"), "{log}");
    train(&resumed, "1", "2");
    let log = String::from_utf8(train(&resumed, "2", "3").stdout).unwrap();
    assert!(log.starts_with("generation 2:"), "{log}");
    for file in ["samples-002.bin", "weights-002.bin"] {
        assert!(fs::read(whole.join(file)).unwrap() == fs::read(resumed.join(file)).unwrap());
    }
    let learned = Weights::from_bytes(&fs::read(whole.join("weights-002.bin")).unwrap()).unwrap();
    let error = crate::eval::relative_error(&learned);
    assert!(error < 0.8, "{error}");
}

#[test]
fn a_damaged_file_is_named_and_left_alone() {
    for name in ["floats-001.bin", "samples-001.bin"] {
        let directory = fresh_directory("damaged");
        fs::create_dir_all(&directory).unwrap();
        fs::write(directory.join(name), "something else").unwrap();
        let output = train(&directory, "1", "1");
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(name));
        assert_eq!(fs::read(directory.join(name)).unwrap(), b"something else");
    }
}

#[test]
fn a_policy_is_learned_the_same_when_resumed_on_other_cores() {
    let learn = |directory: &Path, generations, threads| {
        let output = Command::new(TOOL)
            .args(["train", "policy", "--games", "60", "--depth", "1", "--exact", "6"])
            .args(["--generations", generations])
            .arg(directory)
            .env("RAYON_NUM_THREADS", threads)
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let (whole, resumed) = (fresh_directory("policy"), fresh_directory("resumed-policy"));
    let log = learn(&whole, "2", "1");
    // A random move loses about 7 discs.
    let loss = log.split("loses ").nth(1).and_then(|rest| rest.split(' ').next());
    assert!(loss.unwrap().parse::<f32>().unwrap() < 5.0, "{log}");
    learn(&resumed, "1", "2");
    let log = learn(&resumed, "2", "3");
    assert!(log.contains("generation 2") && !log.contains("generation 1"), "{log}");
    assert_eq!(
        fs::read(whole.join("policy.txt")).unwrap(),
        fs::read(resumed.join("policy.txt")).unwrap()
    );
}

#[test]
fn a_prior_is_learned_the_same_when_resumed_on_other_cores() {
    let learn = |directory: &Path, generations, threads| {
        let output = Command::new(TOOL)
            .args(["train", "prior", "--games", "100", "--depth", "1", "--exact", "6"])
            .args([
                "--generations",
                generations,
                "--steps",
                "60",
                "--batch",
                "1100",
                "--rate",
                "0.02",
            ])
            .arg(directory)
            .env("RAYON_NUM_THREADS", threads)
            .output();
        assert!(output.unwrap().status.success());
        fs::read(directory.join("prior.bin")).unwrap()
    };
    let (whole, resumed) = (fresh_directory("prior"), fresh_directory("resumed-prior"));
    let file = learn(&whole, "2", "1");
    assert!(learn(&resumed, "1", "2") != file);
    assert!(learn(&resumed, "2", "3") == file);
    let loss = crate::prior::relative_loss(&Prior::from_bytes(&file).unwrap());
    assert!(loss < 0.6, "{loss}");
}

#[test]
fn probcut_is_fitted_near_to_what_was_measured() {
    let file = scratch("probcut.txt");
    let table =
        run(&["train", "probcut", &file, "--games=50", "--depth=4", "--exact=12"], "").success();
    assert!(table.lines().count() > 30, "{table}");
    for row in table.lines().skip(1) {
        let row: Vec<f32> = row.split_whitespace().map(|it| it.parse().unwrap()).collect();
        assert!((0.6..1.6).contains(&(row[3] / row[4])), "{table}");
    }
    assert!(fs::read_to_string(file).unwrap().starts_with("Deviations { scale: "));
}
