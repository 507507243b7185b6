//! Searches the whole 3x3x3, with the tables that the policy calls for.

use puzzle_cubes::common::{Constraints, Outcome};

use super::loaded_tables::LoadedTables;
use super::table_policy;
use crate::Control;
use crate::cube::search::Table;
use crate::cube::{Cube, Options, SolveError};
use crate::host::Deadline;

pub(super) struct WholeCubeSearch<'a> {
    pub(super) loaded: &'a LoadedTables,
    pub(super) cube: Cube,
    pub(super) options: &'a Options,
}

impl WholeCubeSearch<'_> {
    pub(super) fn run(&self) -> Result<Outcome, SolveError> {
        let Self { loaded, options, .. } = *self;
        let (constraints, tables) = (options.constraints, options.tables()?);
        let control = options.search_control();
        let is_in_memory = |table| loaded.is_in_memory(table);
        let is_stored = |table| loaded.is_stored(table, &control);
        let Some(nodes) = table_policy::first_try_nodes(options, &tables, is_in_memory, is_stored)
        else {
            return self.search(constraints, &tables, &control, None);
        };

        // The compact table is made before the clock starts.
        loaded.with_search(constraints, &[], options, |_| Ok(()))?;
        let deadline = control.deadline();
        let proving = Constraints { optimal: true, ..constraints };
        let first_try = self.search(proving, &[], &control, Some(nodes))?;
        let is_late = constraints.optimal && deadline.is_some_and(Deadline::has_passed);
        if table_policy::is_settled(&constraints, &first_try) || is_late || control.is_stopped() {
            return Ok(first_try);
        }
        let rest = control.clone().with_time(deadline.map(Deadline::time_left));
        match self.search(constraints, &tables, &rest, None) {
            Err(error) if error.is_table_stopped() && first_try.is_ok() => Ok(first_try),
            with_tables => Ok(table_policy::better(first_try, with_tables?)),
        }
    }

    /// Searches at most `nodes`, with no large table.
    pub(super) fn run_briefly(&self, nodes: u64) -> Result<Outcome, SolveError> {
        self.search(self.options.constraints, &[], &self.options.search_control(), Some(nodes))
    }

    fn search(
        &self,
        constraints: Constraints,
        tables: &[Table],
        control: &Control,
        most_nodes: Option<u64>,
    ) -> Result<Outcome, SolveError> {
        self.loaded.with_search(constraints, tables, self.options, |search| {
            Ok(control.run(|budget| {
                search.run(&self.cube, most_nodes.map_or(budget, |nodes| budget.at_most(nodes)))
            })?)
        })
    }
}
