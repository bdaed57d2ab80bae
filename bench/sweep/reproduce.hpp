// Makes, from a result folder, the study that measures its rows again on this machine.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "analysis/claims.hpp"
#include "study/plan.hpp"

namespace gridfront::bench {

struct RepeatOptions {
  std::vector<std::filesystem::path> search;  // more folders in which to look for inputs and programs
  bool run_commands = false;                  // the folder may be a stranger's
  bool skip_missing = false;                  // leave out the variants that this program lacks
};

// It runs nothing, and says on standard error what it leaves out. Throws InputError, naming all that is
// missing, and listing the commands that it has not been told to run.
Study study_to_repeat(const Folder& folder, const Recording& recording, const Registry& registry,
                      const RepeatOptions& options);

// The new folder shows only that a variant was not measured again. This gives its claims the reason why.
void name_variants_left_out(analysis::Claims& claims, const Registry& registry);

}  // namespace gridfront::bench
