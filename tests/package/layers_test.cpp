// The folders of bench/ are one target, so no compiler keeps their includes from running in a circle.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

TEST(Layers, EachFolderOfBenchIncludesOnlyThoseBeforeIt) {
  const std::vector<std::string> layers{"process", "results", "analysis", "study",
                                        "measure", "verify",  "report",   "sweep"};
  for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_dir() / "bench" / *layer)) {
      const std::string text = file.is_regular_file() ? read_file(file) : "";
      for (auto later = layer + 1; later != layers.end(); ++later) {
        EXPECT_EQ(text.find("#include \"" + *later + '/'), std::string::npos)
            << file << " includes " << *later;
      }
    }
  }
}

}  // namespace
}  // namespace gridfront::testing
