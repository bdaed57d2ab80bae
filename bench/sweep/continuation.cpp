#include "sweep/continuation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lists.hpp"

namespace gridfront::bench {
namespace {

using Obstacle = std::optional<std::string>;

Input input_of_row(const Sample& row) {
  return {.kernel = row.kernel,
          .workload = row.workload,
          .params = row.params,
          .shape = {row.rows, row.cols},
          .seed = row.seed};
}

bool is_row_of(const Contender& contender, const Sample& row) {
  return contender.name == row.variant && contender.task == row.task && contender.threads == row.threads &&
         contender.ranks == row.ranks;
}

// Rows that were measured under other rules would pass for rows of the new study.
Obstacle changed_method(const Study& before, const Study& now, const std::vector<Sample>& rows) {
  // An `ok` row would have been the same under a longer limit.
  const bool timed_out =
      std::any_of(rows.begin(), rows.end(), [](const Sample& row) { return row.status == Status::timeout; });
  if (now.timeout_s < before.timeout_s || (now.timeout_s > before.timeout_s && timed_out)) {
    return fmt::format("timeout_s was {} and is now {}", before.timeout_s, now.timeout_s);
  }
  if (now.min_time_s != before.min_time_s) {
    return fmt::format("min_time_s was {} and is now {}", before.min_time_s, now.min_time_s);
  }
  if (before.precision && !now.precision) return "it was measured with a precision, and now has none";
  for (const std::string& counter : now.counters) {
    if (!contains(before.counters, counter))
      return "its rows were measured without the counter " + counter + "; choose another --out";
  }
  if (!before.ranks.empty() && now.launcher != before.launcher) return "the launcher has changed";
  for (const External& was : before.externals) {
    for (const External& is : now.externals) {
      if (is.name == was.name && is.kernel == was.kernel && is.command != was.command) {
        return "the command of " + is.name + " has changed";
      }
    }
  }
  for (const Build& was : before.builds) {
    for (const Build& is : now.builds) {
      if (is.name == was.name && is.command != was.command)
        return "the program of build " + is.name + " has changed";
    }
  }
  return std::nullopt;
}

// With a precision, the sweep itself has added seeds and rounds.
Obstacle dropped_part(const Plan& plan, const std::vector<Sample>& rows, bool had_precision) {
  const auto label_of = [&](Input input) {
    if (had_precision) input.seed.reset();
    return input.label();
  };
  std::map<std::string, std::vector<Contender>> planned;
  for (const Input& input : plan.inputs) planned.emplace(label_of(input), plan.contenders_for(input));
  for (const Sample& row : rows) {
    const std::string label = label_of(input_of_row(row));
    const auto found = planned.find(label);
    if (found == planned.end()) return label;
    const auto measured_it = [&](const Contender& contender) { return is_row_of(contender, row); };
    if (std::none_of(found->second.begin(), found->second.end(), measured_it)) {
      return Contender{
          .name = row.variant, .kind = row.kind, .task = row.task, .threads = row.threads, .ranks = row.ranks}
          .label();
    }
    if (!had_precision && row.repetition > plan.study.repetitions)
      return fmt::format("round {}", row.repetition);
  }
  return std::nullopt;
}

// The folder's study.toml may be the very file that the user has just edited.
Study study_as_measured(const Folder& folder, const RecordedEnvironment& recorded) {
  Study study = read_study(folder.study());
  study.timeout_s = recorded.timeout_s.value_or(study.timeout_s);
  study.min_time_s = recorded.min_time_s.value_or(study.min_time_s);
  study.precision = recorded.precision;
  return study;
}

Obstacle replaced_input(const RecordedEnvironment& before, const RecordedEnvironment& now) {
  const auto file = first_changed(before.file_hashes, now.file_hashes);
  return file ? Obstacle("the input file " + *file + " has changed") : std::nullopt;
}

std::string share_in_words(std::optional<Shard> shard) {
  return shard ? fmt::format("shard {}/{}", shard->index, shard->count) : "the whole study";
}

Obstacle obstacle_to_resuming(const Folder& folder, const Plan& plan, const RecordedEnvironment& now) {
  const RecordedEnvironment before = read_environment(folder);
  if (const auto change = first_difference(read_study(folder.study()), plan.study)) {
    return "the study has changed: " + *change + "; --extend lets a study grow";
  }
  if (before.shard != now.shard) {
    return "it holds " + share_in_words(before.shard) + ", not " + share_in_words(now.shard);
  }
  if (Obstacle replaced = replaced_input(before, now)) return replaced;
  for (const auto& [name, hash] : now.file_hashes) {
    if (!before.file_hashes.contains(name)) return "the input file " + name + " is new; --extend adds it";
  }
  if (const auto code = changed_code(before, now)) return *code + " has changed";
  if (before.study_hash != now.study_hash) return "the study has changed since its rows were measured";
  return std::nullopt;
}

Obstacle obstacle_to_extending(const Folder& folder, const Plan& plan, const RecordedEnvironment& now) {
  const auto [rows, before] = read_recording(folder);
  if (now.shard || before.shard) {
    return "new inputs would change what each shard is dealt; merge the shards, and extend the whole";
  }
  if (Obstacle change = changed_method(study_as_measured(folder, before), plan.study, rows)) return change;
  if (const Obstacle part = dropped_part(plan, rows, before.precision.has_value())) {
    return "it holds " + *part + ", which the study now lacks; name the old values as well as the new";
  }
  if (Obstacle replaced = replaced_input(before, now)) return replaced;
  const auto program = first_changed(before.program_hashes, now.program_hashes);
  return program ? Obstacle("the program " + *program + " has changed") : std::nullopt;
}

void refuse_for(const Obstacle& obstacle, std::string_view verb, const Folder& folder) {
  if (!std::filesystem::exists(folder.environment())) {
    throw InputError(folder.environment().string() + " is missing");
  }
  if (obstacle) throw InputError(fmt::format("cannot {} {}: {}", verb, folder.root.string(), *obstacle));
}

}  // namespace

void require_resumable(const Folder& folder, const Plan& plan, const RecordedEnvironment& now) {
  refuse_for(obstacle_to_resuming(folder, plan, now), "resume", folder);
}

void require_extensible(const Folder& folder, const Plan& plan, const RecordedEnvironment& now) {
  if (!std::filesystem::exists(folder.samples())) return;
  refuse_for(obstacle_to_extending(folder, plan, now), "extend", folder);
}

}  // namespace gridfront::bench
