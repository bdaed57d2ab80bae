// Sweeps that are stopped, resumed, repeated or split.
#include <spawn.h>
#include <unistd.h>

#include <set>

#include "results/environment.hpp"
#include "sweep/fixture.hpp"

namespace gridfront::testing {
namespace {

class Resume : public SweepFixture {
 protected:
  // The sweep hangs on its second input where PLANTED_PID_FILE is set.
  Resume() { write_study(study); }

  // Returns once the sweep's worker hangs.
  pid_t start_sweep_that_hangs() {
    environment = {"PLANTED_PID_FILE=pid"};
    Words words = command({"sweep", "study.toml", "--out", "out", "--overwrite"});
    words.insert(words.begin() + 1, "--default-signal");
    environment.clear();
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    dir.write("pid", "");
    pid_t sweep = 0;
    EXPECT_EQ(posix_spawn(&sweep, argv[0], nullptr, nullptr, argv.data(), environ), 0);
    EXPECT_TRUE(eventually([&] { return read_file(dir / "pid").ends_with('\n'); }));
    return sweep;
  }

  void stop(pid_t sweep, int signal) const {
    int status = 0;
    kill(sweep, signal);
    waitpid(sweep, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status));
    EXPECT_TRUE(eventually([&] { return is_gone(std::stoi(read_file(dir / "pid"))); }));
  }

  void expect_resume_keeps(const std::string& finished_lines) const {
    const CommandResult result = sweep({"--resume"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(read_file(out.samples()), ::testing::StartsWith(finished_lines));
    std::set<std::tuple<std::string, std::string, int>> distinct;
    for (const Sample& row : rows()) distinct.emplace(row.workload, row.variant, row.repetition);
    EXPECT_EQ(distinct.size(), 8);
    EXPECT_EQ(rows().size(), 8);
  }

  std::string study =
      std::string("variants = ['frontier', 'hangs-when-large']\nrepetitions = 2\ntimeout_s = 99\n") +
      kBoxWorkload + scatter_workload("sizes = 256\nseeds = [1]");
};

TEST_F(Resume, AfterASignalNoWorkerIsLeftAndNoRowIsLost) {
  for (const int signal : {SIGINT, SIGKILL}) {
    stop(start_sweep_that_hangs(), signal);
    EXPECT_GE(rows().size(), 2);
    expect_resume_keeps(read_file(out.samples()));
  }
}

TEST_F(Resume, AStoppedSweepDoesNotClaimToHaveSpentItsBudget) {
  write_study("precision = 1\n" + study);
  stop(start_sweep_that_hangs(), SIGINT);
  EXPECT_THAT(read_file(out.environment()), HasSubstr("\"unfinished\": true"));
}

TEST_F(Resume, TwoSweepsCannotWriteOneFolder) {
  const pid_t first = start_sweep_that_hangs();
  expect_refusal(sweep({"--resume"}), "another sweep is writing");
  expect_refusal(sweep({"--overwrite"}), "another sweep is writing");
  stop(first, SIGKILL);
}

TEST_F(Resume, ATornLastLineIsMeasuredAgain) {
  ASSERT_EQ(sweep({"--resume"}).status, 0);
  const std::string whole = read_file(out.samples());
  const std::size_t header = whole.find('\n') + 1;
  const std::size_t last_row = whole.rfind('\n', whole.size() - 2) + 1;
  for (const std::size_t kept :
       {whole.size(), whole.size() - 1, whole.size() - 5, last_row + 9, header - 7}) {
    dir.write("out/samples.csv", whole.substr(0, kept));
    expect_resume_keeps(whole.substr(0, std::min(kept, last_row)));
  }
}

// A limit on the size of files stands in for the disk.
TEST_F(Resume, AfterAFullDisk) {
  write_study(std::string("variants = 'frontier'\nrepetitions = 30\n") + kBoxWorkload);
  Words limited = command({"sweep", "study.toml", "--out", "out"});
  limited.insert(limited.begin(), {"sh", "-c", "ulimit -f 4 && exec \"$@\"", "sh"});
  expect_refusal(run_command(limited), "cannot write out/samples.csv", 3);
  const std::vector<Sample> before = rows();
  ASSERT_FALSE(before.empty());

  ASSERT_EQ(sweep({"--resume"}).status, 0);
  const std::vector<Sample> after = rows();
  ASSERT_EQ(after.size(), 30);
  EXPECT_TRUE(std::equal(before.begin(), before.end(), after.begin()));
}

TEST_F(Resume, RefusesAndNamesWhatChanged) {
  ASSERT_EQ(sweep().status, 0);
  const std::string samples = read_file(out.samples());
  expect_refusal(sweep({"--resume", "--sizes", "300"}), "sizes of workload 2 was [256] and is now [300]");
  expect_refusal(sweep({"--resume", "--shard", "1/2"}), "it holds the whole study, not shard 1/2");

  dir.write("box.in", "2 1\n1 0\n");
  expect_refusal(sweep({"--resume"}), "the input file box.in has changed");
  dir.write("box.in", kBox);

  write_study("# Only a comment is new.\n" + study);
  EXPECT_EQ(sweep({"--resume"}).status, 0);

  program = dir.write("rebuilt", read_file(planted_program()) + "changed");
  std::filesystem::permissions(program, std::filesystem::perms::owner_all);
  expect_refusal(sweep({"--resume"}), "the binary has changed");
  EXPECT_EQ(read_file(out.samples()), samples);
}

TEST_F(Resume, NothingIsOverwrittenUnasked) {
  std::filesystem::create_directories(out.figures());
  expect_refusal(sweep({"--overwrite"}), "out/figures is in the way");
  std::filesystem::remove(out.figures());

  dir.write("out/notes.txt", "mine");
  ASSERT_EQ(sweep().status, 0);
  const std::string samples = read_file(out.samples());
  expect_refusal(sweep(), "already holds results");
  expect_refusal(run({"sweep", "study.toml", "--out", ".", "--variants", "dsu"}), "would replace study.toml");
  expect_refusal(run({"sweep", "study.toml", "--out", "box.in"}), "is a file");
  EXPECT_EQ(read_file(out.samples()), samples);

  ASSERT_EQ(sweep({"--overwrite", "--variants", "dsu"}).status, 0);
  EXPECT_EQ(rows().size(), 4);
  EXPECT_EQ(read_file(dir / "out/notes.txt"), "mine");
}

TEST_F(Resume, AnotherToolsFilesAreNeverRemoved) {
  std::filesystem::create_directories(out.figures());
  std::filesystem::create_directories(out.root / ".scratch");
  dir.write("out/.scratch/notes", "mine");
  dir.write("out/.lock", "mine");
  dir.write("out/environment.json", R"({"python": "3.11"})");
  expect_refusal(sweep({"--overwrite"}), "out/figures is in the way");
  std::filesystem::remove(out.figures());
  expect_refusal(sweep({"--overwrite"}), "out/environment.json is in the way");
  std::filesystem::remove(out.environment());

  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(read_file(dir / "out/.scratch/notes"), "mine");
  EXPECT_EQ(read_file(dir / "out/.lock"), "mine");
}

TEST_F(Resume, TheSlurmExampleRunsShardsThatMergeIntoTheWholeStudy) {
  const std::string script = source_dir() / "examples" / "slurm-array.sh";
  for (const std::string task : {"0", "1", "2"}) {  // one more than there are inputs
    const CommandResult result = run_command(
        {"env", "-C", dir.path(), "GRIDFRONT=" + program, "SLURM_ARRAY_TASK_ID=" + task,
         "SLURM_ARRAY_TASK_MIN=0", "SLURM_ARRAY_TASK_MAX=2", "bash", script, "study.toml", "parts"});
    ASSERT_EQ(result.status, 0) << result.err;
  }
  EXPECT_EQ(bench::read_environment({dir / "parts/shard-2"}).shard.value().index, 2);
  EXPECT_EQ(bench::read_samples(dir / "parts/shard-2/samples.csv").size(), 4);
  const CommandResult merged =
      run({"merge", "parts/shard-1", "parts/shard-2", "parts/shard-3", "--out", "out"});
  ASSERT_EQ(merged.status, 0) << merged.err;
  expect_resume_keeps(read_file(out.samples()));
}

}  // namespace
}  // namespace gridfront::testing
