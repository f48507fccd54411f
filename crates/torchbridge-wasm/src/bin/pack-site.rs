//! Packs the WebAssembly build of this crate and the page into one HTML file.

use std::error::Error;
use std::io::Write;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use torchbridge_page::document::{self, Worker};

/// Small enough to send by mail, and to load over a school's network.
const MOST_BYTES: usize = 4_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [input, output] = &arguments[..] else {
        return Err("usage: pack-site INPUT.wasm OUTPUT.html".into());
    };

    let mut zipped = GzEncoder::new(Vec::new(), Compression::default());
    zipped.write_all(&fs::read(input)?)?;
    let worker = Worker {
        script: include_str!("../worker.js").into(),
        library: format!("data:application/gzip;base64,{}", BASE64_STANDARD.encode(zipped.finish()?)),
    };
    let html = document::site(&worker).map_err(|refusal| refusal.message)?;
    if html.len() > MOST_BYTES {
        return Err(format!("the site is {} bytes, and the most allowed is {MOST_BYTES}", html.len()).into());
    }
    fs::write(output, &html)?;
    println!("{} ({:.1} MB)", output.display(), html.len() as f64 / 1e6);
    Ok(())
}
