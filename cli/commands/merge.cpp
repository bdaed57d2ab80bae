// gridfront merge: joins the shards of a sweep into one result folder.
#include "results/merge.hpp"

#include <iostream>
#include <memory>

#include "command.hpp"
#include "report/conclude.hpp"

namespace gridfront::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> shards;
  std::string out;
  bench::MergeOptions options;
};

int merge(const MergeArguments& arguments) {
  std::vector<bench::Folder> shards;
  for (const std::string& shard : arguments.shards) shards.push_back({shard});
  const bench::Folder out{arguments.out};
  bench::merge_shards(shards, out, arguments.options);
  bench::conclude(out, bench::analysis::kDefaultBaseline, std::cout, std::cerr);
  std::cerr << "The merged results are in " << arguments.out << '\n';
  return kDone;
}

}  // namespace

Command merge_command(const Registry& /*registry*/) {
  const auto arguments = std::make_shared<MergeArguments>();
  return {.name = "merge",
          .summary = "Join the shards of a sweep into one result folder",
          .example = "gridfront merge shard-1 shard-2 shard-3 --out whole",
          .options = {{"DIR", "", "The folders that `sweep --shard` wrote", &arguments->shards, true},
                      {"-o,--out", "DIR", "The new folder", &arguments->out, true},
                      {"--partial", "", "Merge even though a shard is missing or unfinished",
                       &arguments->options.partial},
                      {"--mix-builds", "", "Merge even though the shards ran different code",
                       &arguments->options.mix_builds}},
          .run = [arguments] { return merge(*arguments); }};
}

}  // namespace gridfront::cli
