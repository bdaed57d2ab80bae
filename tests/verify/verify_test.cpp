// `gridfront verify` as a user runs it, on programs and variants with planted faults.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "gridfront/check.hpp"
#include "gridfront/read.hpp"
#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<std::string>;

std::string test_program(const std::string& name) { return binary_dir() / "tests" / "verify" / name; }

class Verify : public ::testing::Test {
 protected:
  CommandResult verify(const std::string& program, Words arguments, const Words& more) const {
    arguments.insert(arguments.begin(), {program, "verify"});
    arguments.insert(arguments.end(), {"--out", counterexample().parent_path()});
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run_command(arguments);
  }
  CommandResult verify_solution(const std::string& kernel, const std::string& fault,
                                const Words& more = {}) const {
    const std::string command = shell_quoted(test_program("faulty_solution")) + ' ' + kernel + ' ' + fault;
    return verify(program_path("gridfront"), {kernel, "--command", command}, more);
  }
  CommandResult verify_variant(const std::string& fault, const Words& more = {}) const {
    return verify(test_program("faulty_variants"), {"tomato", "--variant", fault}, more);
  }

  std::string write(const std::string& name, const std::string& text) const { return dir_.write(name, text); }
  std::filesystem::path counterexample() const { return dir_ / "it's $here" / "counterexample.in"; }
  Shape saved_shape() const { return read_problem(Kernel::tomato, counterexample()).grid().shape(); }

  static std::string line_after(const std::string& label, const std::string& text) {
    const std::size_t start = text.find_first_not_of(' ', text.find(label) + label.size());
    return text.substr(start, text.find('\n', start) - start);
  }
  static CommandResult run_line(const std::string& line) { return run_command({"sh", "-c", line}); }

 private:
  ScratchDir dir_;
};

struct Fault {
  std::string kernel;
  std::string name;
  std::int64_t most_cells = 0;  // of its counterexample
};

void PrintTo(const Fault& fault, std::ostream* out) { *out << fault.kernel << ' ' << fault.name; }

class KnownFault : public Verify, public ::testing::WithParamInterface<Fault> {};

TEST_P(KnownFault, IsCaughtWithASmallValidInputThatRepeats) {
  const Fault& fault = GetParam();
  const Words impatient =
      fault.most_cells > 100 ? Words{"--shrink-seconds", "0.3", "--repeat", "1", "--cases", "0"} : Words{};
  const CommandResult result = verify_solution(fault.kernel, fault.name, impatient);
  ASSERT_EQ(result.status, 1) << result.out << result.err;
  const Problem saved = read_problem(parse_kernel(fault.kernel), counterexample());
  EXPECT_EQ(check_judge_limits(saved), std::nullopt);
  EXPECT_LE(saved.grid().size(), fault.most_cells) << result.out;
  if (impatient.empty()) {
    EXPECT_THAT(result.out, HasSubstr(read_file(counterexample())));
    EXPECT_THAT(result.out, Not(HasSubstr("smaller:")));
  } else {
    EXPECT_THAT(line_after("smaller:", result.out), HasSubstr("--shrink-seconds 600"));
  }
  const std::string expected = line_after("expected:", result.out);
  const std::string actual = line_after("actual:", result.out);
  EXPECT_EQ(expected, std::to_string(judge_number(saved.kernel(), reference_answer(saved))));
  EXPECT_NE(actual, expected);
  EXPECT_EQ(run_line(line_after("or run:", result.out)).out, actual + '\n');
  EXPECT_EQ(run_line(line_after("repeat:", result.out)).status, 1);
}

INSTANTIATE_TEST_SUITE_P(
    , KnownFault,
    ::testing::Values(Fault{"iceberg", "in-place", 20}, Fault{"swan", "dry-swan", 3},
                      Fault{"swan", "adjacent", 2}, Fault{"swan", "day-late", 4},
                      Fault{"tomato", "swapped", 6}, Fault{"tomato", "all-ripe", 4},
                      Fault{"tomato", "cluster", 4}, Fault{"tomato", "one-source", 4},
                      Fault{"iceberg", "8-bit", 64 * 160}, Fault{"iceberg", "melts-whole", 9},
                      Fault{"iceberg", "diagonal", 16}, Fault{"swan", "diagonal", 4},
                      Fault{"tomato", "16-bit", 365 * 365}, Fault{"tomato", "low-infinity", 1000 * 1000},
                      Fault{"iceberg", "gives-up", 97 * 107}, Fault{"swan", "gives-up", 1500 * 1500}));

TEST_F(Verify, PassesARightProgram) {
  for (const std::string kernel : {"tomato", "iceberg", "swan"}) {
    const CommandResult result = verify_solution(kernel, "none", {"--cases", "40", "--repeat", "1"});
    EXPECT_EQ(result.status, 0) << result.out << result.err;
    EXPECT_THAT(result.out, HasSubstr("passed"));
  }
  EXPECT_FALSE(std::filesystem::exists(counterexample()));
}

TEST_F(Verify, LeavesTheJudgesLimitsOnlyWhenTold) {
  const CommandResult result = verify_solution("iceberg", "none", {"--no-judge-limits"});
  ASSERT_EQ(result.status, 1);
  EXPECT_NE(check_judge_limits(read_problem(Kernel::iceberg, counterexample())), std::nullopt);
  EXPECT_EQ(run_line(line_after("repeat:", result.out)).status, 1);
}

TEST_F(Verify, ShrinksACrash) {
  EXPECT_THAT(verify_solution("tomato", "crash").out, HasSubstr("signal 6"));
  EXPECT_EQ(read_file(counterexample()), "4 3\n0 0 0 0\n0 0 0 0\n0 0 0 0\n");
}

TEST_F(Verify, ShrinksAHang) {
  EXPECT_THAT(verify_solution("tomato", "hang", {"--timeout", "0.7"}).out, HasSubstr(": hang on"));
  EXPECT_EQ(saved_shape(), (Shape{3, 2}));
}

TEST_F(Verify, ShowsStrayOutputAsText) {
  const CommandResult result = verify_solution("tomato", "chatter");
  EXPECT_THAT(line_after("actual:", result.out), HasSubstr("answer: "));
  EXPECT_THAT(result.out, Not(HasSubstr("\x1b")));
}

TEST_F(Verify, CatchesEachFaultOfAVariant) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"answer", "12345"},         {"field", "cell "},   {"unwritten", "not written"}, {"crash", "signal 6"},
      {"quit", "without a reply"}, {"throw", "planted"}, {"hang", "took over"}};
  for (const auto& [fault, symptom] : faults) {
    const CommandResult result = verify_variant(fault, fault == "hang" ? Words{"--timeout", "0.7"} : Words{});
    ASSERT_EQ(result.status, 1) << fault;
    EXPECT_THAT(line_after("actual:", result.out), HasSubstr(symptom));
    EXPECT_EQ(saved_shape(), (Shape{3, 1})) << fault;
    EXPECT_EQ(run_line(line_after("repeat:", result.out)).status, 1) << fault;
  }
}

TEST_F(Verify, LetsAVariantPrintOrDecline) {
  EXPECT_EQ(verify_variant("chatter", {"--cases", "10"}).status, 0);
  const CommandResult result = verify_variant("decline", {"--cases", "10"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("skipped"));
}

TEST_F(Verify, CatchesAFieldThatRestsOnWhatTheBufferHeld) {
  EXPECT_THAT(verify_variant("stale").out, HasSubstr("stale: wrong field"));
}

TEST_F(Verify, PassesABuiltInVariantWhoseLoopsWereShared) {
  const CommandResult result = verify(program_path("gridfront"), {"iceberg", "--variant", "frontier-omp"},
                                      {"--cases", "3", "--repeat", "1"});
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_THAT(result.out,
              ::testing::ContainsRegex("frontier-omp: passed 24 cases; several threads ran in [1-9]"));
}

TEST_F(Verify, TriesTheEndsAndTheNamesOfAVariantsOwnKnobs) {
  const CommandResult result = verify_variant("cutoff-omp,named");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("cutoff-omp:cutoff=0: wrong answer"));
  EXPECT_THAT(result.out, HasSubstr("named:schedule=dynamic: wrong answer"));
  EXPECT_TRUE(std::filesystem::exists(counterexample().parent_path() / "counterexample-2.in"));
  EXPECT_EQ(run_line(line_after("repeat:", result.out)).status, 1);
}

TEST_F(Verify, RepeatsASecondFindingWithItsLimitsAndLeavesTheFirstAlone) {
  const CommandResult result = verify_variant("answer,named", {"--judge-limits", "--json"});
  ASSERT_EQ(result.status, 1) << result.err;
  const std::string repeat = nlohmann::json::parse(result.out).at("results").at(1).at("finding").at("repeat");
  EXPECT_THAT(repeat, HasSubstr(" --judge-limits"));
  ASSERT_TRUE(std::filesystem::remove(counterexample()));
  EXPECT_EQ(run_line(repeat).status, 1);
  EXPECT_FALSE(std::filesystem::exists(counterexample()));
}

TEST_F(Verify, DoesNotPassAParallelVariantThatSharedNothing) {
  const Words briefly{"--input", write("box.in", "2 3\n1 0\n0 0\n0 0\n"), "--repeat", "2"};
  for (const std::string variant : {"lonely", "cutoff-tbb:cutoff=1000"}) {
    const CommandResult result = verify_variant(variant, briefly);
    EXPECT_EQ(result.status, 4) << result.out << result.err;
    EXPECT_THAT(result.out, HasSubstr("several threads ran in 0"));
  }
}

TEST_F(Verify, TestsAnotherBuildAndReportsInJson) {
  const CommandResult result =
      verify(program_path("gridfront"), {"tomato", "--build", shell_quoted(test_program("faulty_variants"))},
             {"--variant", "chatter", "--variant", "answer", "--cases", "0", "--json"});
  ASSERT_EQ(result.status, 1) << result.err;
  const nlohmann::json results = nlohmann::json::parse(result.out).at("results");
  EXPECT_EQ(results.at(0).at("verdict"), "passed");
  EXPECT_EQ(results.at(1).at("verdict"), "failed");
  const nlohmann::json& finding = results.at(1).at("finding");
  EXPECT_EQ(finding.at("kind"), "wrong answer");
  EXPECT_EQ(finding.at("saved"), counterexample().string());
  EXPECT_EQ(run_line(finding.at("repeat")).status, 1);
}

// The script counts its runs, and does `fourth` in the fourth.
class FourthRun : public Verify {
 protected:
  CommandResult verify_script(const std::string& fourth, const Words& more) const {
    const std::string runs = shell_quoted(write("runs", ""));
    const std::string script =
        "echo >>" + runs + "; if [ $(wc -l <" + runs + ") = 4 ]; then " + fourth + "; fi; echo 2";
    return verify(program_path("gridfront"),
                  {"tomato", "--command", "sh " + shell_quoted(write("script", script)), "--input",
                   write("box.in", "2 2\n1 0\n0 0\n")},
                  more);
  }
};

TEST_F(FourthRun, IsReachedByDefaultButNotInThreeRepeats) {
  EXPECT_EQ(verify_script("echo 7; exit", {"--shrink-seconds", "0"}).status, 1);
  EXPECT_EQ(verify_script("echo 7; exit", {"--repeat", "3"}).status, 0);
}

TEST_F(FourthRun, MayBeLate) {
  const CommandResult result = verify_script("sleep 600", {"--repeat", "5"});
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_THAT(result.err, HasSubstr("trying again"));
}

TEST_F(Verify, CatchesRacesByTheirWrongAnswers) {
  for (const std::string variant : {"count-omp", "count-tbb", "claim-omp", "claim-tbb"}) {
    const CommandResult result = verify(test_program("racy_variants"), {"tomato", "--variant", variant},
                                        {"--cases", "0", "--repeat", "3000", "--shrink-seconds", "0"});
    EXPECT_EQ(result.status, 1) << result.out << result.err;
  }
}

class Sanitized : public Verify {
 protected:
  void SetUp() override {
    if (run_command({test_program("sanitized_variants"), "--version"}).status != 0) {
      GTEST_SKIP() << "ThreadSanitizer does not work in this build or on this system";
    }
  }

  // On a box with a source in every seventh cell.
  CommandResult verify_sanitized(const std::string& variant) const {
    std::string box = "24 24\n";
    for (int cell = 1; cell <= 24 * 24; ++cell) {
      box += cell % 7 == 0 ? '1' : '0';
      box += cell % 24 == 0 ? '\n' : ' ';
    }
    return verify(test_program("sanitized_variants"),
                  {"tomato", "--variant", variant, "--input", write("box.in", box)},
                  {"--repeat", "10", "--threads", "3", "--shrink-seconds", "0", "--json"});
  }

  // The line that "FILE:LINE" or "FILE:LINE:COLUMN" names.
  static std::string source_line(const std::string& place) {
    const std::string file = "racy_variants.cpp";
    std::istringstream source(read_file(source_dir() / "tests" / "verify" / file));
    std::string line;
    for (int left = std::stoi(place.substr(place.rfind(file) + file.size() + 1)); left > 0; --left) {
      std::getline(source, line);
    }
    return line;
  }
};

TEST_F(Sanitized, EachRaceIsAFindingWithItsTwoLines) {
  for (const std::string race : {"count", "claim", "link"}) {
    const CommandResult result = verify_sanitized(race + "-tbb");
    ASSERT_EQ(result.status, 1) << result.out << result.err;
    const nlohmann::json finding = nlohmann::json::parse(result.out).at("results").at(0).at("finding");
    EXPECT_EQ(finding.at("kind"), "race");
    ASSERT_EQ(finding.at("source_lines").size(), 2) << result.out;
    for (const std::string place : finding.at("source_lines")) {
      EXPECT_THAT(source_line(place), HasSubstr("races: " + race));
    }
  }
}

TEST_F(Sanitized, ARightVariantDrawsNoReport) {
  const CommandResult result = verify_sanitized("mended-omp");
  EXPECT_EQ(result.status, 0) << result.out << result.err;
}

TEST_F(Verify, RefusesBadUsage) {
  const auto refusal = [&](const Words& arguments, int status) {
    const CommandResult result = verify(program_path("gridfront"), {"swan"}, arguments);
    EXPECT_EQ(result.status, status) << result.err;
    return result.err;
  };
  EXPECT_THAT(refusal({"--variant", "fronteir"}, 2), HasSubstr("frontier"));
  EXPECT_THAT(refusal({"--variant", "dsu", "--command", "true"}, 2), HasSubstr("tested alone"));
  EXPECT_THAT(refusal({"--command", ""}, 2), HasSubstr("no program"));
  EXPECT_THAT(refusal({"--command", "./mine < in.txt"}, 2), HasSubstr("no shell"));
  EXPECT_THAT(refusal({"--build", "true"}, 2), HasSubstr("protocol"));
  EXPECT_THAT(refusal({"--timeout", "0"}, 2), HasSubstr("more than 0"));
  EXPECT_THAT(refusal({"--command", "./no-such-program"}, 3), HasSubstr("cannot run"));
}

}  // namespace
}  // namespace gridfront::testing
