//! The benchmark. Tables go to standard output row by row, as Markdown.

mod chart;
mod course;
mod effort;
mod maps;
mod racers;
mod sections;
mod table;

use anyhow::{Context, Result, ensure};
use cap::Cap;
use effort::Effort;
use maps::moving_ai;
use sections::{
    Section, bulk, cliffs, colony, crowds, frames, game, open_lists, options, race, scale, sight,
    threads, warmup,
};
use std::alloc::System;
use std::path::PathBuf;
use std::time::Instant;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// Times the library, and checks its answers as it goes.
#[derive(argh::FromArgs)]
struct Arguments {
    /// any of race, warmup, cliffs, worlds, options, colony, crowds, frames, game, sight, scale,
    /// bulk, threads and lists (default: all)
    #[argh(positional)]
    sections: Vec<Section>,
    /// a folder of Moving AI maps for the race, in place of the generated even ones
    #[argh(option)]
    maps: Option<PathBuf>,
    /// the 50 x 50 RTS map as a Moving AI file, for two more trips in `lists`
    #[argh(option)]
    rts_map: Option<PathBuf>,
    /// where to write the race as an SVG chart
    #[argh(option)]
    chart: Option<PathBuf>,
    /// tiny inputs: checks that everything runs, and its figures mean nothing
    #[argh(switch)]
    smoke: bool,
}

fn main() -> Result<()> {
    let arguments: Arguments = argh::from_env();
    let effort = if arguments.smoke { Effort::SMOKE } else { Effort::FULL };
    let chosen = if arguments.sections.is_empty() { Section::ALL } else { &arguments.sections[..] };
    let is_for_race = arguments.chart.is_some() || arguments.maps.is_some();
    ensure!(
        !is_for_race || chosen.contains(&Section::Race),
        "maps and a chart are for `race` only"
    );
    let venues = match &arguments.maps {
        Some(folder) => moving_ai::read_folder(folder, effort.raced)?,
        None => maps::generate::venues(effort.side, effort.raced),
    };
    let rts_map = arguments.rts_map.as_deref().map(moving_ai::read_map).transpose()?;

    let began = Instant::now();
    for (done, section) in chosen.iter().enumerate() {
        eprintln!(
            "\n[{}/{}] {section:?}, at {} s",
            done + 1,
            chosen.len(),
            began.elapsed().as_secs()
        );
        match section {
            Section::Race => {
                let results = race::run(effort, &venues)?;
                if let Some(file) = &arguments.chart {
                    std::fs::write(file, chart::draw(&results)?)
                        .with_context(|| format!("cannot write {}", file.display()))?;
                }
            }
            Section::Warmup => warmup::run(effort)?,
            Section::Cliffs => cliffs::maps_and_movers(effort)?,
            Section::Worlds => cliffs::worlds(effort)?,
            Section::Options => options::run(effort)?,
            Section::Colony => colony::run(effort)?,
            Section::Crowds => crowds::run(effort)?,
            Section::Frames => frames::run(effort)?,
            Section::Game => game::run(effort)?,
            Section::Sight => sight::run(effort)?,
            Section::Scale => scale::run(effort)?,
            Section::Bulk => bulk::run(effort)?,
            Section::Threads => threads::run(effort)?,
            Section::Lists => open_lists::run(effort, rts_map.as_ref())?,
        }
    }
    eprintln!("\nDone in {} s; every check held.", began.elapsed().as_secs());
    Ok(())
}
