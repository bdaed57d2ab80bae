// Published cases and real maps, through the command line.
#include <gtest/gtest.h>

#include <regex>

#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

namespace fs = std::filesystem;

class OutsideData : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!fs::exists(outside_data_dir())) GTEST_SKIP() << outside_data_dir() << " is absent";
  }
};

TEST_F(OutsideData, EveryCaseHasItsAnswer) {
  int cases = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(outside_data_dir() / "cases")) {
    if (file.extension() != ".in") continue;
    const CommandResult result = run_gridfront({"solve", file.parent_path().filename(), file});
    const int answer = std::stoi(read_file(fs::path(file).replace_extension(".out")));
    EXPECT_EQ(result.out, std::to_string(answer) + '\n') << file << result.err;
    ++cases;
  }
  EXPECT_GT(cases, 0);
}

TEST_F(OutsideData, EveryMapHasItsAnswer) {
  const fs::path maps = outside_data_dir() / "maps";
  std::istringstream table(read_file(maps / "expected.tsv"));
  std::string line;
  std::getline(table, line);  // kernel, file, options, answer
  int rows = 0;
  for (; std::getline(table, line); ++rows) {
    std::istringstream row(line);
    std::vector<std::string> words{"solve"};
    for (std::string word; row >> word;) words.push_back(word);
    const std::string answer = words.back();
    words.pop_back();
    words.at(2) = maps / words.at(2);
    const CommandResult result = run_gridfront(words);
    EXPECT_EQ(result.out, answer + '\n') << line << '\n' << result.err;
  }
  EXPECT_GT(rows, 0);
}

void expect_answers_or_refusals(const fs::path& folder) {
  std::istringstream table(read_file(folder / "expected.tsv"));
  std::string line;
  std::getline(table, line);  // kernel, file, options, answer, or_message
  int rows = 0;
  for (; std::getline(table, line); ++rows) {
    std::istringstream row(line);
    std::vector<std::string> cells(5);
    for (std::string& cell : cells) std::getline(row, cell, '\t');
    std::vector<std::string> words{"solve", cells[0]};
    std::istringstream options(cells[2]);
    for (std::string word; options >> word;) words.push_back(word);
    const CommandResult result =
        run_gridfront(words, read_file(folder / cells[1]));  // so that no name matches
    const bool is_right = !cells[3].empty() && result.out == cells[3] + '\n';
    const bool is_told = result.status == 2 && !cells[4].empty() &&
                         std::regex_search(result.err, std::regex(cells[4], std::regex::icase));
    EXPECT_TRUE(is_right || is_told) << line << '\n' << result.out << result.err;
  }
  EXPECT_GT(rows, 0);
}

TEST_F(OutsideData, EveryTreacherousFileHasItsAnswerOrIsRefused) {
  expect_answers_or_refusals(outside_data_dir() / "misread");
  expect_answers_or_refusals(outside_data_dir() / "rasters");
}

}  // namespace
}  // namespace gridfront::testing
