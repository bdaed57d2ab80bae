// Who runs on each grid of a study: variants, this program's and other builds', external programs and MPI
// jobs, at each task and size of team.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gridfront/registry.hpp"
#include "results/environment.hpp"
#include "results/sample.hpp"
#include "study/inputs.hpp"
#include "study/study.hpp"
#include "variant_name.hpp"

namespace gridfront::bench {

// What a study's rows with `ranks` are called.
inline constexpr const char* kMpiVariant = "bitwave-mpi";

struct Contender {
  Kernel kernel = Kernel::tomato;
  std::string name;  // as in samples.csv
  Kind kind = Kind::serial;
  Task task = Task::answer;
  int threads = 1;
  int ranks = 1;
  std::shared_ptr<const Variant> variant;  // with its parameters set; null for a whole program
  VariantName variant_name;
  const External* external = nullptr;  // where it is external
  const Build* build = nullptr;        // where it is another build's

  bool runs_on(const Input& input) const { return kernel == input.kernel && input.suits(ranks * threads); }
  bool takes_turns() const { return kind != Kind::external && kind != Kind::mpi; }

  // "frontier-omp (field, 2 threads)"
  std::string label() const;
};

// What another build says of itself. Its variants have no `solve`.
struct BuildOffer {
  MachineFacts facts;
  std::vector<Variant> variants;
  std::vector<std::filesystem::path> code;  // the programs, scripts, libraries and modules that it loaded
};

using BuildOffers = std::map<std::string, BuildOffer>;  // by the build's name

// Throws InputError for a name, a parameter or a value that no variant of the study's kernels takes, and for
// a build that would run nothing. A build that has not been asked for its offer may have any variant, and one
// contender named *@BUILD stands for them.
std::vector<Contender> list_contenders(const Study& study, const Registry& registry,
                                       const BuildOffers& offers);

// The one of `contenders` that the others are compared with: the default baseline on the fewest threads, or
// failing that the first serial one by name.
const Contender& choose_baseline(const std::vector<const Contender*>& contenders);

}  // namespace gridfront::bench
