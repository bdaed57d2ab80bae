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

struct Contender {
  Kernel kernel = Kernel::tomato;
  std::string name;  // as in samples.csv
  Kind kind = Kind::serial;
  Task task = Task::answer;
  int threads = 1;
  int ranks = 1;
  std::shared_ptr<const Variant> variant;  // where it is this program's; its parameters are set
  const External* external = nullptr;      // where it is external
  const Build* build = nullptr;            // where it is another build's

  // These two are for variants, of any build.
  VariantName variant_name;
  double scratch_bytes_per_cell = 0;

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

// `mpi_name` is what rows with ranks are called. Throws InputError for a name, a parameter or a value that no
// variant of the study's kernels takes, and for a build that would run nothing. A build that has not been
// asked for its offer may have any variant, and one contender named *@BUILD stands for them.
std::vector<Contender> list_contenders(const Study& study, const Registry& registry,
                                       const BuildOffers& offers, const std::string& mpi_name);

// The one of `contenders` that the others are compared with: `name` on the fewest threads, or failing that
// the first serial one by name.
const Contender& choose_baseline(const std::vector<const Contender*>& contenders, const std::string& name);

}  // namespace gridfront::bench
