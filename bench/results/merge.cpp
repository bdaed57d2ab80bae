#include "results/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "io/atomic_file.hpp"
#include "lists.hpp"
#include "results/environment.hpp"
#include "results/sample_table.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

namespace fs = std::filesystem;

struct ShardFolder {
  Folder folder;
  RecordedEnvironment environment;
  int index = 1;
  int count = 1;
  SampleTable samples;

  std::string name() const { return folder.root.string(); }
};

ShardFolder open_shard(const Folder& folder) {
  for (const fs::path& file : {folder.environment(), folder.samples()}) {
    if (fs::is_regular_file(file)) continue;
    throw InputError(fmt::format("{} is not a result folder: it has no {}", folder.root.string(),
                                 file.filename().string()));
  }
  const RecordedEnvironment environment = read_environment(folder);
  if (!environment.shard)
    throw InputError(folder.root.string() + " is not a shard: its sweep had no --shard");
  const auto [index, count] = *environment.shard;
  if (index < 1 || index > count) {
    throw InputError(fmt::format("{}: there is no shard {}/{}", folder.environment().string(), index, count));
  }
  return {folder, environment, index, count, SampleTable(folder.samples())};
}

void require_one_study(const std::vector<ShardFolder>& shards) {
  const ShardFolder& first = shards.front();
  for (const ShardFolder& shard : shards) {
    if (shard.environment.study_hash != first.environment.study_hash) {
      throw InputError(fmt::format("{} and {} are shards of different studies; compare their study.toml",
                                   first.name(), shard.name()));
    }
    if (shard.count != first.count) {
      throw InputError(fmt::format("{} is one of {} shards, but {} is one of {}", first.name(), first.count,
                                   shard.name(), shard.count));
    }
  }
}

// Each of these takes the shards in order of index.
std::vector<std::string> repeated_shards(const std::vector<ShardFolder>& shards) {
  std::vector<std::string> repeated;
  for (std::size_t i = 1; i < shards.size(); ++i) {
    if (shards[i].index != shards[i - 1].index) continue;
    repeated.push_back(fmt::format("{}/{} (in {} and {})", shards[i].index, shards[i].count,
                                   shards[i - 1].name(), shards[i].name()));
  }
  return repeated;
}

std::vector<std::string> missing_shards(const std::vector<ShardFolder>& shards) {
  const int count = shards.front().count;
  std::vector<std::string> missing;
  std::int64_t next = 1;
  const auto note_gap_before = [&](std::int64_t index) {
    if (index - next > 3) {
      missing.push_back(fmt::format("{}/{} to {}/{}", next, count, index - 1, count));
    } else {
      for (; next < index; ++next) missing.push_back(fmt::format("{}/{}", next, count));
    }
    next = index + 1;
  };
  for (const ShardFolder& shard : shards) note_gap_before(shard.index);
  note_gap_before(std::int64_t{count} + 1);
  return missing;
}

std::vector<std::string> unfinished_shards(const std::vector<ShardFolder>& shards) {
  std::vector<std::string> unfinished;
  for (const ShardFolder& shard : shards) {
    const std::int64_t rows = std::ssize(shard.samples.rows());
    if (rows < shard.environment.planned_rows) {
      unfinished.push_back(fmt::format("{}/{} ({} of {} rows)", shard.index, shard.count, rows,
                                       shard.environment.planned_rows));
    } else if (shard.environment.is_unfinished) {
      unfinished.push_back(fmt::format("{}/{} (stopped short of its precision)", shard.index, shard.count));
    }
  }
  return unfinished;
}

// Returns the shards that a partial merge lacks.
std::vector<std::string> require_complete(const std::vector<ShardFolder>& shards, bool partial) {
  const std::vector<std::string> repeated = repeated_shards(shards);
  const std::vector<std::string> unfinished = unfinished_shards(shards);
  std::vector<std::string> missing = missing_shards(shards);
  std::vector<std::string> faults;
  if (!repeated.empty()) faults.push_back("repeated shard " + join(repeated, ", "));
  if (!missing.empty()) faults.push_back("missing shard " + join(missing, ", "));
  if (!unfinished.empty()) faults.push_back("unfinished shard " + join(unfinished, ", "));
  if (!repeated.empty()) throw InputError(join(faults, "; "));
  if (!faults.empty() && !partial) throw InputError(join(faults, "; ") + "; --partial merges what there is");

  return missing;
}

// Each shard's programs are held against all the others', since a file may be loaded in only some shards.
void require_one_code(const std::vector<ShardFolder>& shards) {
  for (const ShardFolder& shard : shards) {
    for (const ShardFolder& earlier : std::span(shards.data(), &shard)) {
      const auto changed = changed_code(earlier.environment, shard.environment);
      if (!changed) continue;
      throw InputError(fmt::format("{} differs between {} and {}; measure one again, or add --mix-builds",
                                   *changed, earlier.name(), shard.name()));
    }
  }
}

// The first shard's, with the machines, warnings, hashes and planned rows of all.
RecordedEnvironment merged_environment(const std::vector<ShardFolder>& shards) {
  RecordedEnvironment merged = shards.front().environment;
  merged.shard.reset();
  for (const ShardFolder& shard : std::span(shards).subspan(1)) {
    RecordedEnvironment other = shard.environment;
    merged.planned_rows += other.planned_rows;
    merged.is_unfinished |= other.is_unfinished;
    merged.machines.merge(other.machines);
    merged.own_hashes.merge(other.own_hashes);
    merged.program_hashes.merge(other.program_hashes);
    for (const std::string& warning : other.input_warnings) add_distinct(merged.input_warnings, warning);
  }
  return merged;
}

void copy_files(const fs::path& from, const fs::path& to) {
  if (!fs::is_directory(from)) return;
  fs::copy(from, to,
           fs::copy_options::recursive | fs::copy_options::skip_existing | fs::copy_options::skip_symlinks);
}

}  // namespace

void merge_shards(const std::vector<Folder>& folders, const Folder& out, MergeOptions options) {
  std::vector<ShardFolder> shards;
  for (const Folder& folder : folders) shards.push_back(open_shard(folder));
  require_one_study(shards);
  std::stable_sort(shards.begin(), shards.end(),
                   [](const ShardFolder& a, const ShardFolder& b) { return a.index < b.index; });
  const std::vector<std::string> missing = require_complete(shards, options.partial);
  if (!options.mix_builds) require_one_code(shards);
  if (out.root.empty()) throw InputError("--out needs a folder's name");
  if (fs::exists(out.root) && !(fs::is_directory(out.root) && fs::is_empty(out.root))) {
    throw InputError(out.root.string() + " already exists; remove it or name another folder");
  }

  SampleTable samples = shards.front().samples;
  for (const ShardFolder& shard : std::span(shards).subspan(1)) samples.add_rows_of(shard.samples);
  RecordedEnvironment environment = merged_environment(shards);
  environment.missing_shards = missing;

  fs::create_directories(out.root);
  if (fs::exists(shards.front().folder.study())) fs::copy_file(shards.front().folder.study(), out.study());
  for (const ShardFolder& shard : shards) {
    copy_files(shard.folder.pictures(), out.pictures());
    copy_files(shard.folder.wrong(), out.wrong());
  }
  write_environment(out, environment);
  write_file_atomically(out.samples(), samples.text());
}

}  // namespace gridfront::bench
