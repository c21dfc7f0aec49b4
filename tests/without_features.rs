//! What a build with `--no-default-features` can do, and what it says when a feature is missing.

#![cfg(not(any(feature = "api", feature = "parquet", feature = "xlsx")))]

use dialogen::commands::{ConvertFormat, ConvertOptions, GenerateOptions, GenerateOutput, ModelOptions};
use dialogen::{Commands, Error, ErrorKind};

fn assert_needs(feature: &str, error: &Error) {
    assert_eq!(error.kind(), ErrorKind::FeatureDisabled, "{error}");
    assert!(error.to_string().contains(&format!("`{feature}` feature")), "{error}");
}

#[test]
fn a_missing_feature_is_named_and_the_rest_works() {
    let (folder, commands) = (tempfile::tempdir().unwrap(), Commands::new());
    let path = |name: &str| folder.path().join(name);
    let options = GenerateOptions { output: GenerateOutput::Path(path("a.jsonl")), ..GenerateOptions::default() };
    commands.generate(&options).unwrap().check().unwrap();

    let convert = |file, to, output| {
        commands.convert(&ConvertOptions { file: path(file), to, output: path(output), ..ConvertOptions::default() })
    };
    assert_eq!(convert("a.jsonl", ConvertFormat::Sheet, "b.csv").unwrap().summary.written, 5);
    assert_needs("xlsx", &convert("a.jsonl", ConvertFormat::Sheet, "c.xlsx").unwrap_err());
    std::fs::write(path("d.xlsx"), "").unwrap();
    assert_needs("xlsx", &convert("d.xlsx", ConvertFormat::Jsonl, "e.jsonl").unwrap_err());
    assert_needs("parquet", &convert("a.jsonl", ConvertFormat::Parquet, "f.parquet").unwrap_err());

    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let model = ModelOptions {
        name: "openai:test".parse().ok(),
        base_url: Some(format!("http://{}/v1", server.local_addr().unwrap())),
        cache: path("cache.sqlite"),
        ..ModelOptions::default()
    };
    assert_needs("api", &commands.generate(&GenerateOptions { model, force: true, ..options }).unwrap_err());
}
