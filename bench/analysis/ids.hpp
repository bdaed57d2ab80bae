// What was measured and who ran, as keys that can be compared and named.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "results/sample.hpp"

namespace gridfront::bench::analysis {

// What a row says of its workload and task.
struct WorkloadId {
  Kernel kernel = Kernel::tomato;
  Task task = Task::answer;
  std::string name;
  std::string params;
  std::string alias;  // what --label calls it; empty for its own name

  bool operator==(const WorkloadId& other) const {
    return std::tie(kernel, task, name, params) ==
           std::tie(other.kernel, other.task, other.name, other.params);
  }
  bool operator<(const WorkloadId& other) const;  // numbers within params go by their value

  std::map<std::string, std::string> parameters() const;
  bool grows_with_workers() const { return parameters().contains("size_per_thread"); }
  std::string shown() const { return alias.empty() ? name : alias; }
  std::string label_within_kernel() const;  // "scatter walls=0.25"
  std::string label() const;                // "tomato scatter walls=0.25, answer"
};

// A variant at one count of threads and ranks.
struct ContenderId {
  std::string variant;
  int ranks = 1;
  int threads = 1;
  Kind kind = Kind::serial;
  std::string alias;  // what --label calls the variant; empty for its own name

  bool operator<(const ContenderId& other) const {
    return std::tie(variant, ranks, threads, kind) <
           std::tie(other.variant, other.ranks, other.threads, other.kind);
  }

  std::int64_t workers() const { return std::int64_t{ranks} * threads; }
  bool in_process() const { return kind != Kind::external && kind != Kind::reference; }
  std::string shown() const { return alias.empty() ? variant : alias; }

  // Whatever their kinds, which may differ from one run or build to another.
  bool is(const ContenderId& other) const {
    return variant == other.variant && ranks == other.ranks && threads == other.threads;
  }

  // Both mention `used`, the threads that really ran in one case or several, where that is not `threads`.
  std::string team(const std::set<int>& used = {}) const;   // "2", "2 (1 used)", or "2×4" for 2 ranks
  std::string label(const std::set<int>& used = {}) const;  // "frontier", "frontier-omp (2 threads)"

  std::string base() const;   // "mine" for mine:grain=64@old; an external program's name stays whole
  std::string build() const;  // "old" for frontier@old; empty for this program's, and for an external one
  ContenderId in_this_build() const;
  std::map<std::string, std::string> parameters() const;  // those that its name sets
};

std::string size_label(Shape shape);  // "256×256"

}  // namespace gridfront::bench::analysis
