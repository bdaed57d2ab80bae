#include "parallel/thresholds.hpp"

#include "parallel/executor_runtimes.hpp"
#include "system/machine.hpp"

namespace gridfront {

const Thresholds& thresholds() {
  static const Thresholds all{
      // A fork and join costs as much as a few hundred cells, or as some ten thousand when threads must take
      // turns on a core.
      .grain = {"grain", 1024, 1, 1e9, true, "The fewest cells of a front that one thread is given"},
      .oversubscribed_width = {"oversubscribed_width", 32 * 1024, 1, 1e9, true,
                               "With more threads than cores, a front of fewer cells stays on one thread"},
      // Below this size, waking threads and moving cells between their caches cost more than they save.
      .min_cells = {"min_cells", 700 * 700, 0, 1e12, true, "A grid of fewer cells is solved on one thread"},
      .part_cells =
          {"part_cells", kDefaultPartCells, 1, 1e9, true,
           "The fewest cells that one thread is given in a pass over the grid; lower shares more loops"},
      // A team meets every few microseconds, so a thread without a core of its own is of no use.
      .oversubscribe = {"oversubscribe", 0, 0, 1, true,
                        "1 uses all the threads asked for, even more than there are cores"}};
  return all;
}

double value_or_default(const RunContext& context, const Parameter& parameter) {
  if (context.parameters == nullptr) return parameter.default_value;
  const auto found = context.parameters->find(parameter.name);
  return found == context.parameters->end() ? parameter.default_value : found->second;
}

int cores_for(const RunContext& context) {
  return is_forecast(context) ? context.threads : available_cores();
}

}  // namespace gridfront
