//! Generates `include/astar.h`, and names the shared library for each platform's loader.

use std::env;
use std::error::Error;
#[cfg(feature = "header")]
use std::{fs, path::Path};

/// In the order in which the header lists them.
#[cfg(feature = "header")]
const SOURCES: &[&str] = &[
    "src/ffi/status.rs",
    "src/ffi/guard.rs",
    "src/model/geometry.rs",
    "src/model/zone.rs",
    "src/ffi/types.rs",
    "src/ffi/grid.rs",
    "src/ffi/edits.rs",
    "src/ffi/find.rs",
    "src/ffi/path.rs",
    "src/ffi/search.rs",
    "src/ffi/field.rs",
    "src/ffi/questions.rs",
    "src/ffi/hexes.rs",
    "src/ffi/crowd_types.rs",
    "src/ffi/crowd.rs",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    write_header(Path::new("include/astar.h"))?;
    let (os, vendor) = (env::var("CARGO_CFG_TARGET_OS")?, env::var("CARGO_CFG_TARGET_VENDOR")?);
    let link_arguments: &[&str] = match (&*os, &*vendor) {
        ("linux", _) => &["-Wl,-soname,libastar.so"],
        ("android", _) => &["-Wl,-soname,libastar.so", "-Wl,-z,max-page-size=16384"],
        (_, "apple") => &["-Wl,-install_name,@rpath/libastar.dylib"],
        _ => &[],
    };
    // Not `rustc-cdylib-link-arg`, which cargo passes on to every library that depends on this one.
    for argument in link_arguments {
        println!("cargo::rustc-link-arg={argument}");
    }
    Ok(())
}

#[cfg(feature = "header")]
fn write_header(header: &Path) -> Result<(), Box<dyn Error>> {
    let mut config = cbindgen::Config::from_file("cbindgen.toml")?;
    let versions = ["MAJOR", "MINOR", "PATCH"].map(|part| {
        let number = env::var(format!("CARGO_PKG_VERSION_{part}")).unwrap_or_default();
        format!("\n#define ASTAR_VERSION_{part} {number}")
    });
    config.after_includes = Some(versions.concat() + &config.after_includes.unwrap_or_default());

    let mut builder = cbindgen::Builder::new().with_config(config);
    println!("cargo::rerun-if-changed=cbindgen.toml");
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        builder = builder.with_src(source);
    }
    let mut text = Vec::new();
    builder.generate()?.write(&mut text);

    // Compared by lines, since a checkout may have other line ends.
    let committed = fs::read_to_string(header).unwrap_or_default();
    if !committed.lines().eq(str::from_utf8(&text)?.lines())
        && let Err(error) = fs::write(header, text)
    {
        println!(
            "cargo::warning={} is out of date, and cannot be written: {error}",
            header.display()
        );
    }
    Ok(())
}
