// solve, generate, list and render, run as a user runs them.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string kBox = "3 2\n1 0 -1\n0 0 0\n";

void expect_refusal(const CommandResult& result, const std::string& cause, int status = 2) {
  EXPECT_EQ(result.status, status);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr(cause));
  EXPECT_EQ(std::count(result.err.begin(), result.err.end(), '\n'), 1) << result.err;
}

// Runs a shell line in which $0 is gridfront and $1 a file.
CommandResult run_shell(const std::string& line, const std::string& file = "") {
  return run_command({"sh", "-c", line, program_path("gridfront"), file});
}

TEST(Solve, PrintsOnlyTheJudgesNumber) {
  const ScratchDir dir;
  for (const CommandResult& result :
       {run_gridfront({"solve", "tomato"}, kBox),
        run_gridfront({"solve", "tomato", "-", "--threads", "3"}, kBox),
        run_gridfront({"solve", "tomato", dir.write("box", kBox), "--variant", "naive", "--threads", "8"})}) {
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out, "3\n");
    EXPECT_EQ(result.err, "");
  }
}

TEST(Solve, KeepsItsCoresWhenOpenMpBindsThreads) {
  const auto threads_with = [](const std::string& bind) {
    const std::string line =
        "\"$0\" generate swan ponds --size 800 | OMP_PROC_BIND=$1 \"$0\" solve swan --json";
    return json::parse(run_shell(line, bind).out).at("threads").get<int>();
  };
  EXPECT_EQ(threads_with("true"), threads_with("false"));
}

TEST(Solve, TakesItsThreadsFromOmpNumThreads) {
  const auto threads_with = [](const std::string& flags) {
    const std::string line = R"(echo 1 0 0 | OMP_NUM_THREADS=7 "$0" solve tomato --json $1)";
    return json::parse(run_shell(line, flags).out).at("threads").get<int>();
  };
  EXPECT_EQ(threads_with(""), 7);
  EXPECT_EQ(threads_with("--threads 3"), 3);
  EXPECT_EQ(threads_with("--variant naive"), 1);
}

TEST(Solve, TunesAVariant) {
  const auto solve = [](const std::string& variant) {
    return run_gridfront({"solve", "tomato", "--variant", variant, "--threads=2", "--json", "--explain"},
                         kBox);
  };
  const json tuned = json::parse(solve("frontier-omp:oversubscribed_width=1:grain=1").out);
  EXPECT_EQ(tuned["answer"], 3);
  EXPECT_EQ(tuned["variant"], "frontier-omp:grain=1:oversubscribed_width=1");
  EXPECT_EQ(tuned["explanation"]["thread_seconds"].size(), 2);
  EXPECT_EQ(json::parse(solve("frontier-omp").out)["explanation"]["thread_seconds"], json::array());
  expect_refusal(solve("frontier-omp:grian=8"), "choose from: grain");
  expect_refusal(solve("frontier-omp:grain=0"), "from 1 to");
  expect_refusal(solve("frontier:grain=8"), "takes none");
}

TEST(Solve, ExplainsItself) {
  const ScratchDir dir;
  const CommandResult result = run_gridfront(
      {"solve", "tomato", "--variant", "frontier", "--explain", "--field", dir / "f.csv"}, kBox);
  EXPECT_THAT(result.out,
              ::testing::MatchesRegex("3\nvariant +frontier\ntime .*limit-write.*\nsteps +3\n"
                                      "cells touched +5, 0.83 .*\nphases\n  packing .*  spreading .*"));
  EXPECT_EQ(read_file(dir / "f.csv"), "0,1,-2\n1,2,3\n");
}

TEST(Solve, JsonTellsNeverFromAlreadySplit) {
  const auto solve = [](const std::string& grid) {
    return json::parse(run_gridfront({"solve", "iceberg", "--json", "--repeat", "3"}, grid).out);
  };
  const json split = solve("1 3\n1 0 1\n");
  EXPECT_EQ(split["answer"], 0);
  EXPECT_EQ(split["outcome"], "already");
  EXPECT_GT(split["seconds"], 0.0);
  EXPECT_EQ(solve("1 3\n1 1 1\n")["answer"], 0);
  EXPECT_EQ(solve("1 3\n1 1 1\n")["outcome"], "never");
  EXPECT_EQ(solve("1 3\n4 2 9\n")["outcome"], "reached");
}

TEST(Solve, WritesTheFieldAndStillAnswers) {
  const ScratchDir dir;
  EXPECT_EQ(run_gridfront({"solve", "tomato", "--field", dir / "f.csv"}, "1 0 -1 0\n").out, "-1\n");
  EXPECT_EQ(read_file(dir / "f.csv"), "0,1,-2,-1\n");
  EXPECT_EQ(run_gridfront({"solve", "iceberg", "--field", dir / "f.csv"}, "4 2 9\n").out, "1\n");
  EXPECT_EQ(read_file(dir / "f.csv"), "2,1,3\n");
}

TEST(Solve, ChecksTheFieldsNameBeforeReading) {
  const ScratchDir dir;
  expect_refusal(run_gridfront({"solve", "tomato", "--field", dir / "f.txt"}), ".npy, .csv, .png");
  expect_refusal(run_gridfront({"solve", "tomato", "--field", dir / "no/f.npy"}), "cannot write", 3);
  const std::string box = dir.write("box.csv", "1,0,0\n");
  expect_refusal(run_gridfront({"solve", "tomato", box, "--field", box}), "is the input");
  EXPECT_EQ(read_file(box), "1,0,0\n");
}

TEST(Solve, BadInputGetsOneMessage) {
  const ScratchDir dir;
  expect_refusal(run_gridfront({"solve", "tomato", dir.write("bad", "3 1\n1 0\n0\n")}),
                 "bad: line 2: the row has 2 cells");
  expect_refusal(run_gridfront({"solve", "tomato", dir / "absent"}), "absent: cannot open");
  expect_refusal(run_gridfront({"solve", "tomato", dir.path()}), "folder");
  expect_refusal(run_gridfront({"solve", "tomato"}), "stdin: the file is empty");
  expect_refusal(run_gridfront({"solve", "potato"}), "tomato, iceberg, swan");
  expect_refusal(run_gridfront({"solve", "swan", "--variant", "fronteer"}), "frontier");
  expect_refusal(run_gridfront({"solve", "tomato", "--source", "3"}, kBox), "ROW,COL");
  expect_refusal(run_gridfront({"solve", "tomato", "--repeat", "0"}, kBox), "--repeat");
}

TEST(Solve, ReadsEveryFormatFromAPipe) {
  const ScratchDir dir;
  for (const char* name : {"a.txt", "a.npy", "a.csv", "a.json"}) {
    ASSERT_EQ(run_gridfront({"generate", "swan", "solid", "--size", "700x901", "-o", dir / name}).status, 0);
    const CommandResult from_file = run_gridfront({"solve", "swan", dir / name});
    ASSERT_EQ(from_file.status, 0) << from_file.err;
    EXPECT_EQ(run_shell(R"(cat "$1" | "$0" solve swan)", dir / name).out, from_file.out) << name;
    expect_refusal(run_shell(R"(head -c 400000 "$1" | "$0" solve swan)", dir / name), "stdin");
  }
}

TEST(Solve, RefusesHugeGridsUnderAMemoryCap) {
  const ScratchDir dir;
  const std::string from_file = R"(ulimit -v 2000000; exec "$0" solve iceberg "$1")";
  const std::string from_pipe = R"(ulimit -v 2000000; cat "$1" | "$0" solve iceberg)";
  const std::string header = "P5 60000 60000 255\n";
  const std::string image = dir.write("a.pgm", header);
  expect_refusal(run_shell(from_file, image), "truncated");
  expect_refusal(run_shell(from_pipe, image), "truncated");
  expect_refusal(run_shell(from_pipe, dir.write("a.txt", "9000000000 3\n1 2 3\n")), "ends after 1 row");
  std::filesystem::resize_file(image, header.size() + 3'600'000'000);  // a hole: it takes no disk
  expect_refusal(run_shell(from_file, image), "of memory");
}

TEST(Generate, GivesTheSameGridInEveryFormat) {
  const ScratchDir dir;
  const std::vector<std::string> recipe{"generate", "tomato", "scatter", "--size",   "9x14",
                                        "--seed",   "5",      "--set",   "walls=0.3"};
  const std::string text = run_gridfront(recipe).out;
  EXPECT_THAT(text, StartsWith("14 9\n"));
  const std::string steps = run_gridfront({"render", "tomato"}, text).out;
  EXPECT_THAT(steps, HasSubstr("day 1 of"));
  for (const char* name : {"a.in", "a.npy", "a.csv", "a.json"}) {
    std::vector<std::string> to_file = recipe;
    to_file.insert(to_file.end(), {"-o", dir / name});
    EXPECT_EQ(run_gridfront(to_file).out, "");
    EXPECT_EQ(run_gridfront({"render", "tomato", dir / name}).out, steps) << name;
  }
  EXPECT_EQ(read_file(dir / "a.in"), text);
}

TEST(Generate, SaysWhatAMapLoses) {
  const ScratchDir dir;
  EXPECT_THAT(run_gridfront({"generate", "swan", "solid", "--size", "5", "-o", dir / "a.png"}).err,
              HasSubstr("--swan 0,0 --swan 4,4"));
}

TEST(Generate, BadRequestsGetOneMessage) {
  expect_refusal(run_gridfront({"generate", "tomato", "mace", "--size", "9"}), "maze");
  expect_refusal(run_gridfront({"generate", "tomato", "scatter", "--size", "9", "--set", "walls"}),
                 "KEY=VALUE");
  expect_refusal(run_gridfront({"generate", "tomato", "scatter", "--size", "9", "--set", "wall=1"}), "walls");
  expect_refusal(run_gridfront({"generate", "swan", "solid", "--size", "2000", "--judge-limits"}), "1500");
  expect_refusal(run_gridfront({"generate", "swan", "solid", "--size", "1000000000"}), "memory");
}

TEST(List, ShowsVariantsAndParametersWithDefaults) {
  EXPECT_THAT(run_gridfront({"list"}).out,
              ::testing::AllOf(HasSubstr("frontier-omp"), HasSubstr("walls=0.25"),
                               ::testing::Not(HasSubstr("grain=1024"))));
  EXPECT_THAT(run_gridfront({"list", "--knobs"}).out, HasSubstr("grain=1024"));
  const json list = json::parse(run_gridfront({"list", "--json"}).out);
  std::map<std::string, json> named;
  for (const char* part : {"variants", "generators"}) {
    for (const json& entry : list[part])
      named[entry["kernel"].get<std::string>() + ' ' + entry["name"].get<std::string>()] = entry;
  }
  EXPECT_EQ(named["swan frontier-tbb"]["parallel"], true);
  EXPECT_EQ(named["swan naive"]["parallel"], false);
  EXPECT_EQ(named["tomato scatter"]["parameters"][0]["default"], 0.25);
}

TEST(Render, ShowsTheStepsAsText) {
  EXPECT_EQ(run_gridfront({"render", "iceberg"}, "1 3\n4 2 9\n").out,
            "numbers are heights   * just melted   . sea\n"
            "\nyear 0 of 3\n4 2 9\n"
            "\nyear 1 of 3: the iceberg is split\n1 * 6\n"
            "\nyear 2 of 3\n* . 2\n"
            "\nyear 3 of 3\n. . *\n"
            "\nanswer: 1\n");
  EXPECT_THAT(run_gridfront({"render", "swan"}, "LXXXL").out, HasSubstr("day 1 of 2\nL * X * L\n"));
  expect_refusal(run_gridfront({"render", "swan"}, "LL" + std::string(200, 'X')), "-o NAME.png");
}

TEST(Render, WritesPicturesAndAnimations) {
  const ScratchDir dir;
  EXPECT_EQ(run_gridfront({"render", "tomato", "-o", dir / "a.png", "--pixels", "30"}, kBox).status, 0);
  EXPECT_EQ(json::parse(run_gridfront({"solve", "iceberg", dir / "a.png", "--json"}).out)["rows"], 20);
  EXPECT_EQ(run_gridfront({"render", "tomato", "-o", dir / "a.gif"}, kBox).status, 0);
  const std::string gif = read_file(dir / "a.gif");
  EXPECT_THAT(gif, StartsWith("GIF89a"));
  int frames = 0;
  for (std::size_t at = 0; (at = gif.find("!\xf9\4\5", at + 1)) != std::string::npos;) ++frames;
  EXPECT_EQ(frames, 4);
  expect_refusal(run_gridfront({"render", "tomato", "-o", dir / "a.bmp"}, kBox), ".png, .gif");
}

TEST(Help, EachCommandHasAnExample) {
  for (const std::string command : {"solve", "generate", "list", "render"}) {
    EXPECT_THAT(run_gridfront({command, "--help"}).out,
                ::testing::ContainsRegex("Example:\n *gridfront " + command));
  }
}

}  // namespace
}  // namespace gridfront::testing
