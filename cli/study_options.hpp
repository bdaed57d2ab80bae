// The arguments with which `sweep` and `bench` choose a study and change it.
#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "study/study.hpp"

namespace gridfront::cli {

// What a study's rows with `ranks` are called.
inline constexpr const char* kMpiVariant = "bitwave-mpi";

struct StudyOptions {
  std::string file;
  std::string kernel;
  bench::Overrides overrides;

  // They point into this object.
  std::vector<Option> options();

  bench::Study load() const;
};

}  // namespace gridfront::cli
