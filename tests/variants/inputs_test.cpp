// Every variant on the inputs that users bring: each generator's grids, and cases with known answers.
#include "gridfront/generate.hpp"
#include "gridfront/read.hpp"
#include "helpers/files.hpp"
#include "variants/every_variant.hpp"

namespace gridfront::testing {
namespace {

Cases generated(Kernel kernel) {
  Cases cases;
  for (const GeneratorInfo& generator : list_generators()) {
    if (generator.kernel != kernel) continue;
    for (const Shape shape : {Shape{33, 47}, Shape{130, 197}}) {
      cases.emplace_back(generator.name,
                         generate({.kernel = kernel, .generator = generator.name, .shape = shape}));
    }
  }
  return cases;
}

TEST_P(EveryVariant, SolvesEveryGenerator) { expect_right(shared<generated>(kernel())); }

TEST_P(EveryVariant, SolvesTheOutsideCases) {
  const std::filesystem::path folder = outside_data_dir() / "cases" / name_of(kernel());
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << "no outside cases in " << folder;
  Cases cases;
  for (std::filesystem::path file : std::filesystem::directory_iterator(folder)) {
    if (file.extension() != ".in") continue;
    cases.emplace_back(file.stem(), read_problem(kernel(), file));
    EXPECT_EQ(judge_number(kernel(), cases.back().answer),
              std::stoll(read_file(file.replace_extension(".out"))))
        << file;
  }
  expect_right(cases);
}

}  // namespace
}  // namespace gridfront::testing
