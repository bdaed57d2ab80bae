// The arguments with which `sweep` and `bench` choose a study and change it.
#pragma once

#include <iostream>
#include <string>
#include <vector>

#include "command.hpp"
#include "study/study.hpp"

namespace gridfront::cli {

struct StudyOptions {
  std::string file;
  std::string kernel;
  bench::Overrides overrides;

  // They point into this object.
  std::vector<Option> options() {
    return {
        {"STUDY", "", "A study file (TOML)", &file},
        {"--kernel", "KERNEL", "Run only this kernel; with no study file, run all of its generators",
         &kernel},
        {"--variants", "A,B", "Run these variants in place of the study's; NAME:KEY=VALUE sets a knob",
         &overrides.variants},
        {"--sizes", "256,300x4000", "Generate these sizes in place of the study's", &overrides.sizes},
        {"--threads", "1,2", "Use these thread counts in place of the study's", &overrides.threads},
        {"--seeds", "1,2,3", "Use these seeds in place of the study's", &overrides.seeds},
    };
  }

  bench::Study load() const {
    bench::Overrides all = overrides;
    if (!kernel.empty()) all.kernel = parse_kernel(kernel);
    if (file.empty() && !all.kernel)
      throw InputError("name a study file, or a --kernel for its default study");
    if (file.empty()) return bench::default_study(all);
    bench::Study study = bench::read_study(file);
    bench::apply_overrides(all, study);
    if (!study.budget_origin.empty() && !study.precision) {
      std::cerr << "warning: " << study.budget_origin << ": budget_s does nothing without precision\n";
    }
    return study;
  }
};

}  // namespace gridfront::cli
