#include "parallel/thresholds.hpp"

#include "parallel/executor_runtimes.hpp"
#include "system/machine.hpp"

namespace gridfront {

const Thresholds& thresholds() {
  static const Thresholds all{
      // A fork and join costs as much as a few hundred cells, or as some ten thousand when threads must take
      // turns on a core.
      .grain = {"grain", 1024, 1, 1e9, true, "The fewest cells of a front that are worth a thread"},
      .oversubscribed_width = {"oversubscribed_width", 32 * 1024, 1, 1e9, true,
                               "The narrowest front to share when threads outnumber cores"},
      // Below this size, waking threads and moving cells between their caches cost more than they save.
      .min_cells = {"min_cells", 700 * 700, 0, 1e12, true,
                    "The smallest grid that gets more than one thread"},
      .part_cells = {"part_cells", kDefaultPartCells, 1, 1e9, true,
                     "The fewest cells of a pass that are worth a thread; other loops scale with it"},
      // A team meets every few microseconds, so a thread without a core of its own is of no use.
      .oversubscribe = {"oversubscribe", 0, 0, 1, true, "Whether to use more threads than there are cores"}};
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

Variant eagerly_parallel(const Variant& variant) {
  const Thresholds& all = thresholds();
  ParameterValues values;
  for (const Parameter& parameter : variant.parameters) {
    for (const Parameter* size : {&all.grain, &all.oversubscribed_width, &all.min_cells, &all.part_cells}) {
      if (parameter.name == size->name) values[parameter.name] = parameter.min;
    }
    if (parameter.name == all.oversubscribe.name) values[parameter.name] = parameter.max;
  }
  return tuned(variant, values);
}

}  // namespace gridfront
