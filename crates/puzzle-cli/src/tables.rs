//! `puzzles tables`.

use clap::{ArgGroup, Args, Subcommand};
use puzzle_core::cube::cache::{Cache, CacheError, Damage};
use puzzle_core::cube::search::Table;
use puzzle_core::cube::{Metric, Options};
use puzzle_core::{Threads, units};
use serde_json::json;

use crate::choices::with_choices;
use crate::exit_status::ExitStatus;
use crate::output::{self, Answer, Origin};
use crate::{control, interrupt};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// List every table, with its size and whether it is in the cache
    List(TableArgs),
    /// Build tables ahead of time [default: the one that --optimal uses]
    Build(TableArgs),
    /// Check every byte of cached tables [default: all]
    Verify(TableArgs),
    /// Delete cached tables, which are rebuilt when needed [default: all]
    Remove(TableArgs),
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("search").multiple(true))]
pub(crate) struct TableArgs {
    /// Tables by name, as `list` shows them
    #[arg(value_name = "NAME", conflicts_with_all = ["memory", "optimal", "metric"])]
    #[arg(value_parser = with_choices::<Table>(Table::all()), hide_possible_values = true)]
    names: Vec<Table>,
    /// The tables that `cube solve --memory SIZE` uses
    #[arg(long, group = "search", value_name = "SIZE", value_parser = units::parse_size)]
    memory: Option<u64>,
    /// The tables that `cube solve --optimal` uses
    #[arg(long, group = "search")]
    optimal: bool,
    /// The metric that goes with --memory or --optimal
    #[arg(long, requires = "search", value_parser = with_choices::<Metric>(Metric::ALL))]
    metric: Option<Metric>,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
    /// Print one JSON object for each table
    #[arg(long)]
    json: bool,
}

/// The cache, with its warnings on standard error.
pub(crate) fn cache() -> Cache {
    Cache::new().on_warning(output::warning)
}

impl Command {
    pub(crate) fn run(self) -> ExitStatus {
        let (Self::List(args) | Self::Build(args) | Self::Verify(args) | Self::Remove(args)) =
            &self;
        let (cache, control) =
            (cache(), control::interactive().threads(args.threads.unwrap_or_default()));
        let chosen = match args.tables(matches!(self, Self::Build(_))) {
            Ok(chosen) => chosen,
            Err(error) => {
                return output::result(Origin::argument(""), Err(error.into()), args.json);
            }
        };
        let (mut exit, mut origin) = (ExitStatus::Success, Origin::argument(""));
        for table in chosen.clone().unwrap_or_else(|| Table::all().collect()) {
            let state = match self {
                Self::List(_) => Ok(match cache.inspect(table) {
                    Ok(()) => "cached",
                    Err(CacheError::Missing { .. } | CacheError::NoFolder) => "absent",
                    Err(CacheError::Damaged { damage: Damage::Outdated, .. }) => "outdated",
                    Err(_) => "damaged",
                }),
                Self::Build(_) => {
                    cache.build(table, &control).map(|built| if built { "built" } else { "cached" })
                }
                Self::Verify(_) => cache.verify(table, &control).map(|()| "sound"),
                Self::Remove(_) => {
                    cache.remove(table).map(|removed| if removed { "removed" } else { "absent" })
                }
            };
            let is_absent = matches!(state, Ok("absent") | Err(CacheError::Missing { .. }));
            if is_absent && chosen.is_none() && !matches!(self, Self::List(_)) {
                continue;
            }
            if output::result(
                origin,
                state.map(|state| row(table, state)).map_err(Into::into),
                args.json,
            ) == ExitStatus::Failure
            {
                exit = ExitStatus::Failure;
            }
            origin.line += 1;
            if interrupt::happened() {
                break;
            }
        }
        if let Some(folder) = cache.folder().filter(|_| !args.json) {
            let what = match chosen {
                _ if origin.line > 1 => "The cache is",
                Some(_) if args.memory.is_none() => "That metric has no such table. The cache is",
                Some(_) => "That memory is too little for any large table. The cache is",
                None => "There is no table in",
            };
            output::note(&format!("{what} {}", output::sanitize(&folder.display().to_string())));
        }
        exit
    }
}

impl TableArgs {
    /// The tables that were asked for, or `None` for all.
    fn tables(&self, never_all: bool) -> Result<Option<Vec<Table>>, CacheError> {
        let options = Options::new().metric(self.metric.unwrap_or_default());
        Ok(match self.memory {
            _ if !self.names.is_empty() => Some(self.names.clone()),
            Some(bytes) => Some(options.memory(bytes).optimal(self.optimal).tables()?),
            None if self.optimal || never_all => Some(options.optimal(true).tables()?),
            None => None,
        })
    }
}

fn row(table: Table, state: &str) -> Answer {
    let (name, size) = (table.to_string(), units::format_size(table.bytes()));
    let fields = json!({ "name": name, "bytes": table.bytes(), "state": state });
    Answer::new(format!("{name:<18} {size:>8}  {state}"), fields)
}
