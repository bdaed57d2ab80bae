// The solvers that any rule gets. Each writes the whole field, and throws InputError for a broken rule.
#pragma once

#include <span>
#include <string>

#include "gridfront/rule_kernel.hpp"

namespace gridfront::detail {

// A neighbour makes no difference to a cell unless it is at least `fixed + per_byte * cell` earlier.
struct LeastStep {
  Time fixed = 1;
  Time per_byte = 0;
};

// A rule with its kernel's cells, and what trying it out has shown.
struct CompiledRule {
  CompiledRule(const RuleLoops& rule_loops, const CellValues& cell_values, Beyond past_the_edge);

  RuleLoops loops;
  CellValues cells;
  Beyond beyond;
  std::uint8_t first_source = 0;  // the range of bytes that were given a time with no neighbour reached
  int source_bytes = 0;
  std::array<Time, 256> steps{};  // the time that each byte was given beside one neighbour of time 0
  LeastStep least_step{};
  std::string why_no_tiles;  // empty where the rule passed the trial in trial.cpp
  bool is_exact_in_32_bits = false;

  bool passed_trial() const { return why_no_tiles.empty(); }
};

inline constexpr Time kNoLimit = (Time{1} << 40) - 1;  // the latest time that does not mean "never"

struct RuleJob {
  const CompiledRule& rule;
  const Grid& grid;
  std::span<std::int32_t> field;
  const RunContext& context;
  Time limit = kNoLimit;  // a cell that comes later is left unreached
};

inline constexpr std::int64_t kMostQueueCells = std::numeric_limits<std::int32_t>::max();  // with a rim
inline constexpr std::int64_t kRuleBytesPerCell = 8;                                       // of scratch

void solve_by_rescanning(const RuleJob& job);

struct QueueSettings {
  std::int64_t grain = 512;  // the fewest cells of a front for one thread
  bool trusts_rule = false;  // looks for no broken promise; only for one thread
};
void solve_by_queue(const RuleJob& job, Executor& executor, const QueueSettings& settings);

struct TileSettings {
  Runtime runtime = Runtime::tbb;
  std::int64_t queue_cells = 64 * 64;  // a grid with fewer goes to the queue
  bool tries_16_bits = true;
  double patience = 1;  // multiplies the work that tiles may do before the queue takes over
};
void solve_by_tiles(const RuleJob& job, const TileSettings& settings = {});

}  // namespace gridfront::detail
