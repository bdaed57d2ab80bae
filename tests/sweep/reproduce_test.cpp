// `reproduce`, and the recipe for git bisect, on scripts that report the times that a test gives them.
#include <sched.h>

#include <map>

#include "results/environment.hpp"
#include "sweep/fixture.hpp"

namespace gridfront::testing {
namespace {

class Reproduce : public SweepFixture {
 protected:
  // A worker with the variants `mine` and `yours`, which say that a solve took so many seconds.
  void write_worker(const std::string& file, const std::string& mine, const std::string& yours = "1") const {
    write_script(file, R"(while read -r line; do case $line in
*'"hello"'*) echo '{"status": "ok", "protocol": 1, "variants": [{"kernel": "tomato", "name": "mine"},)"
                       R"({"kernel": "tomato", "name": "yours"}]}' ;;
*'"load"'*) dd bs=1 count=6 of=/dev/null 2>/dev/null; echo '{"status": "ok"}'
  case $line in *'"mine"'*) seconds=)" +
                           mine + " ;; *) seconds=" + yours + R"( ;; esac ;;
*) echo '{"status": "ok", "seconds": '$seconds', "answers": [[3]]}' ;;
esac; done)");
  }

  void write_study_of_worker(const std::string& variants) const {
    write_study("variants = " + variants +
                "\nrepetitions = 4\n[[build]]\nname = 'b'\nprogram = './worker'\n" + kBoxWorkload);
  }

  std::map<std::string, std::string> contents_of(const std::string& folder) const {
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::recursive_directory_iterator(dir / folder)) {
      files[file.path()] = file.is_regular_file() ? read_file(file) : "";
    }
    return files;
  }
};

TEST_F(Reproduce, ASlowerMachineChangesNothingButAReversalFails) {
  write_study_of_worker("['mine', 'yours']");
  write_worker("worker", "0.25", "1");
  ASSERT_EQ(sweep().status, 0);
  const auto before = contents_of("out");
  expect_refusal(run({"reproduce", "out"}), "add --run-commands:\n  \"./worker\"");
  expect_refusal(run({"reproduce", "out", "--out", "out/again", "--run-commands"}), "never writes in out");
  EXPECT_FALSE(exists(dir / "out-reproduced"));

  write_worker("worker", "0.75", "3");
  const CommandResult slower = run({"reproduce", "out", "--run-commands"});
  EXPECT_EQ(slower.status, 0) << slower.err;
  EXPECT_EQ(slower.out, "1 of 1 claim holds.\n");

  write_worker("worker", "2", "1");
  const CommandResult reversed = run({"reproduce", "out", "--run-commands", "--out", "again"});
  EXPECT_EQ(reversed.status, 1) << reversed.err;
  EXPECT_THAT(reversed.out, HasSubstr("reversed"));
  EXPECT_EQ(contents_of("out"), before);
}

TEST_F(Reproduce, AllThatIsMissingIsNamedAtOnceAndFoundWhereTheUserSays) {
  write_study_of_worker("['mine', 'chatty', 'frontier']");
  write_worker("worker", "1");
  ASSERT_EQ(sweep().status, 0);
  std::filesystem::create_directory(dir / "moved");
  for (const char* file : {"box.in", "worker"}) std::filesystem::rename(dir / file, dir / "moved" / file);
  dir.write("box.in", "3 2\n1 0 0\n0 0 0\n");

  program = program_path("gridfront");
  const CommandResult refused = run({"reproduce", "out", "--run-commands"});
  for (const char* part : {"box.in", "./worker is missing", "no tomato variant chatty; gridfront-planted"}) {
    expect_refusal(refused, part);
  }
  const CommandResult result =
      run({"reproduce", "out", "--run-commands", "--search", "moved", "--skip-missing"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr("not testable"));
  EXPECT_THAT(result.out, HasSubstr("this program has no tomato variant chatty"));
  const std::vector<Sample> again = bench::read_samples(dir / "out-reproduced/samples.csv");
  EXPECT_EQ(again.size(), 8);
  EXPECT_EQ(again.at(0).input_hash, rows().at(0).input_hash);
}

TEST_F(Reproduce, ARetiredKnobIsNamedAsTheReasonOnItsClaims) {
  write_study(std::string("variants = ['frontier', 'explains:knob=4']\nrepetitions = 4\n") + kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  const std::vector<Sample> measured = rows();
  const auto record_as = [&](const std::string& variant, const std::string& baseline) {
    std::string samples = bench::samples_header_line();
    for (Sample row : measured) {
      row.variant = row.variant == "frontier" ? baseline : variant;
      row.preempted_share = 0;
      samples += sample_line(row);
    }
    dir.write("out/samples.csv", samples);
    std::filesystem::remove_all(dir / "out-reproduced");
  };
  for (const auto& [variant, cause] :
       {std::pair<std::string, std::string>{"explains:old=4", "unknown explains parameter 'old'"},
        {"explains:knob=9", "from 1 to 8, not 9"}}) {
    record_as(variant, "frontier");
    const CommandResult result = run({"reproduce", "out", "--format", "csv"});
    ASSERT_EQ(result.status, 0) << result.err;
    for (const std::string& text : {result.out, result.err}) {
      EXPECT_THAT(text, ::testing::AllOf(HasSubstr(variant + " is no longer offered"), HasSubstr(cause)));
    }
  }
  record_as("explains:old=4", "explains:old=5");
  expect_refusal(run({"reproduce", "out"}), "can be measured:\n  explains:old=");
}

TEST_F(Reproduce, AnUnknownKernelComesWithTheProgramThatMadeTheFolder) {
  write_study(std::string("variants = ['chatty', 'frontier']\nrepetitions = 1\n") + kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  dir.write("out/study.toml", "[[workload]]\nkernel = 'fire'\nfile = 'box.in'\n");
  program = program_path("gridfront");
  const CommandResult refused = run({"reproduce", "out"});
  for (const char* part : {"unknown kernel 'fire'", "gridfront-planted"}) expect_refusal(refused, part);
}

TEST_F(Reproduce, AnInputBesideTheFolderIsFoundWithoutItsRecordedPath) {
  const std::string study = std::string("variants = ['frontier']\nrepetitions = 1\n") + kBoxWorkload;
  write_study(study);
  ASSERT_EQ(sweep().status, 0);
  dir.write("out/study.toml", study);
  const CommandResult result = run({"reproduce", "out"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(bench::read_samples(dir / "out-reproduced/samples.csv").at(0).input_hash,
            rows().at(0).input_hash);
}

TEST_F(Reproduce, WhatNeedsMoreCoresThanThereAreIsLeftOut) {
  write_study(std::string("variants = ['frontier', 'frontier-omp']\nthreads = [1, 2]\nrepetitions = 1\n") +
              kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  bench::RecordedEnvironment recorded = read_environment(out);
  recorded.machines.begin()->second["cores"] = "64";
  write_environment(out, recorded);

  Words on_one_core = command({"reproduce", "out"});
  on_one_core.insert(on_one_core.begin(), {"taskset", "-c", std::to_string(sched_getcpu())});
  const CommandResult result = run_command(on_one_core);
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.err, HasSubstr("more than this machine's 1 core"));
  EXPECT_EQ(bench::read_samples(dir / "out-reproduced/samples.csv").size(), 2);
}

TEST_F(Reproduce, BisectingOverTheGateFindsTheCommitThatMadeItSlower) {
  const auto shell = [&](const std::string& line) {
    return run_command({"env", "-C", dir.path(), "sh", "-c", line});
  };
  if (shell("git init -q").status != 0) GTEST_SKIP() << "git is missing";
  write_study_of_worker("'mine'");
  write_worker("good", "1");
  for (const std::string commit : {"first", "second", "culprit", "fourth", "unbuildable", "last"}) {
    write_worker("worker", commit == "first" || commit == "second" ? "1" : "2");
    dir.write("name", commit);
    ASSERT_EQ(
        shell("git add worker name && git -c user.name=test -c user.email=test commit -qm " + commit).status,
        0);
  }
  const CommandResult result = shell(
      "git bisect start HEAD HEAD~5 && git bisect run " + shell_quoted(source_dir() / "examples/bisect.sh") +
      " 10 '! grep -q unbuildable name' " + shell_quoted(program) + " sweep study.toml --against ./good");
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(shell("git log -1 --format=%s bisect/bad").out, "culprit\n");

  ASSERT_EQ(shell("git bisect reset && echo more >> name").status, 0);
  ASSERT_EQ(shell(shell_quoted(program) + " sweep study.toml --against ./good --out out").status, 0);
  const bench::RecordedEnvironment recorded = read_environment(out);
  EXPECT_EQ(recorded.study_commit + '\n', shell("git log -1 --abbrev=12 --format=%h-dirty").out);
  EXPECT_EQ(recorded.builds.at("b").at("user_commit"), recorded.study_commit);
  EXPECT_FALSE(recorded.builds.contains("old")) << "git does not track ./good, so nothing is known of it";
  EXPECT_THAT(recorded.date, ::testing::MatchesRegex("20..-..-..T..:..:..Z"));
}

}  // namespace
}  // namespace gridfront::testing
