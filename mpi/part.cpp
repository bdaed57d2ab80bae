#include "part.hpp"

#include <algorithm>

#include "cells/map_options.hpp"
#include "common/size_limits.hpp"
#include "gridfront/builtin_variants.hpp"
#include "iceberg/bitcoast/bitcoast.hpp"
#include "iceberg/tilesweep/tilesweep.hpp"
#include "npy_io.hpp"
#include "shared_lake.hpp"
#include "system/machine.hpp"
#include "tomato/bitwave/bitwave.hpp"
#include "wording/text.hpp"

namespace gridfront::mpi {
namespace {

NpyHeader checked_header(const Source& source) {
  if (source.options.prune) throw InputError("--prune needs the whole grid, which no rank holds");
  if (!source.options.format.empty() && source.options.format != "npy") {
    throw InputError("ranks read only the format npy");
  }
  require_options_suit(source.kernel, source.options, source.options.solid.has_value());
  return read_header(source.file);
}

void require_room(const Part& part, Task task) {
  const bool is_swept = part.kernel == Kernel::iceberg && task == Task::field;
  const double scratch =
      builtin_variants().get(part.kernel, is_swept ? "tilesweep" : "bitwave").scratch_bytes_per_cell;
  const double per_cell = 1 + scratch + (task == Task::field ? sizeof(std::int32_t) : 0);
  const Shape held{part.own_and_ghost_rows.end - part.own_and_ghost_rows.begin, part.partition.shape().cols};
  require_memory(per_cell * static_cast<double>(held.cells()),
                 "a rank's part of " + to_string(held) + " cells", part.ranks_on_machine);
}

Grid load_rows(const Source& source, const NpyHeader& header, Share rows) {
  if (source.recipe) return generate_rows(*source.recipe, rows.begin, rows.end - rows.begin);
  return read_rows(source.file, header, CellRule(source.kernel, source.options), rows);
}

// The least and the greatest cell of the whole file show whether it is all solid, or only 0s and 1s.
void refuse_doubtful_file(const Source& source, const NpyHeader& header, const Grid& rows, Ranks& world) {
  std::uint8_t least = 255;
  std::uint8_t most = 0;
  for (const std::uint8_t cell : rows.cells()) {
    least = std::min(least, cell);
    most = std::max(most, cell);
  }
  const CellRule rule(source.kernel, source.options);
  Cells extremes{.grid = Grid({1, 2}), .is_map = rule.has_solid_range(), .is_explicit = header.is_marked};
  extremes.grid[0] = static_cast<std::uint8_t>(world.combined(least, MPI_MIN));
  extremes.grid[1] = static_cast<std::uint8_t>(world.combined(most, MPI_MAX));
  blaming(source.file, [&] { refuse_doubtful(extremes, rule, !source.options.sources.empty()); });
}

void require_two_swans(const Source& source, const Grid& rows, Ranks& world) {
  const std::int64_t swans =
      world.combined(std::count(rows.data(), rows.data() + rows.size(), swan::kSwan), MPI_SUM);
  if (swans == 2) return;
  throw InputError(source.file + ": a lake needs exactly two swans, but this has " + std::to_string(swans));
}

// The sweep finds a split by walks that may cross the whole grid, so the answer goes year by year.
Result melt_band(const Band& band, int ranks_on_machine, const RunContext& context, Team& team) {
  if (!context.wants_field()) return *iceberg::melt_by_blocks(band, context, team);
  const double room = available_memory(ranks_on_machine) / static_cast<double>(band.grid.size());
  const double scratch =
      std::clamp(room - sizeof(std::int32_t), iceberg::kLeastSweepScratch, iceberg::SweepSettings{}.scratch);
  return iceberg::melt_by_sweeps(band, context, team, {.scratch = scratch});
}

Result solve_on_team(Part& part, Ranks& ranks, const RunContext& context, Team& team) {
  const std::int64_t first = part.own_and_ghost_rows.begin;
  const Band band{part.grid, {part.own_rows.begin - first, part.own_rows.end - first}, ranks};
  switch (part.kernel) {
    case Kernel::tomato:
      return tomato::ripen_by_tiles(band, context, team,
                                    tomato::affordable_scratch(part.grid.shape(), part.ranks_on_machine));
    case Kernel::iceberg:
      return melt_band(band, part.ranks_on_machine, context, team);
    case Kernel::swan:
      return solve_shared_lake(part.grid, part.partition, ranks, context, team);
  }
  throw Unsupported("gridfront-mpi does not solve " + std::string(name_of(part.kernel)));
}

}  // namespace

Part load_part(const Source& source, Task task, Ranks& world) {
  NpyHeader header;
  world.all_or_none([&] {
    if (source.recipe) return validate_recipe(*source.recipe);
    header = checked_header(source);
  });
  const Partition partition(source.recipe ? source.recipe->shape : header.shape, world.size());
  if (source.kernel != Kernel::tomato) require_sides_fit(partition.shape());
  Part part{source.kernel, partition, partition.own_rows(world.rank()),
            partition.own_and_ghost_rows(world.rank(), source.kernel)};
  part.ranks_on_machine = std::min(world.size_on_this_machine(), partition.ranks_with_rows());
  world.all_or_none([&] { require_room(part, task); });
  world.all_or_none([&] {
    if (world.rank() >= partition.ranks_with_rows()) return;
    part.grid = load_rows(source, header, part.own_and_ghost_rows);
    const Shape own{part.own_rows.end - part.own_rows.begin, partition.shape().cols};
    if (task == Task::field) part.field = Field::for_overwrite(own);
  });
  if (!source.recipe) {
    refuse_doubtful_file(source, header, part.grid, world);
    world.all_or_none([&] {
      place_points(CellRule(source.kernel, source.options), source.options, header.shape,
                   part.own_and_ghost_rows.begin, part.grid);
    });
  }
  if (source.kernel == Kernel::swan) require_two_swans(source, part.grid, world);
  return part;
}

Answer solve_part(Part& part, Task task, int threads, Ranks& ranks) {
  const RunContext context{task, threads,
                           task == Task::field ? part.field.cells() : std::span<std::int32_t>()};
  const auto solve = [&](Team& team) { return solve_on_team(part, ranks, context, team); };
  return Team::gather(Runtime::openmp, context, part.grid.shape(), solve).answer;
}

int team_size(const Part& part, int threads) {
  Counters counters;
  const auto only_gather = [](Team& /*team*/) { return Result{}; };
  Team::gather(Runtime::openmp, {.threads = threads, .counters = &counters}, part.grid.shape(), only_gather);
  return counters.threads_used;
}

}  // namespace gridfront::mpi
