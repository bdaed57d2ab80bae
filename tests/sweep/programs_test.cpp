// Rows that come from other programs: external ones, and MPI jobs by way of a mock launcher and program.
#include "process/scheduling.hpp"
#include "sweep/fixture.hpp"

namespace gridfront::testing {
namespace {

class Externals : public SweepFixture {
 protected:
  void add(const std::string& name, const std::string& script) {
    write_script(name, script);
    externals_ +=
        "[[external]]\nname = '" + name + "'\nkernel = 'tomato'\ncommand = ['./" + name + "', '$x *']\n";
    write_study("variants = 'frontier'\nrepetitions = 1\ntimeout_s = 1\n" + externals_ + kBoxWorkload);
  }

 private:
  std::string externals_;
};

TEST_F(Externals, GetTheJudgesTextAndRunBesideTheStudy) {
  add("mine", R"(cat > seen; echo "$1" > argument; printf '3\r\n')");
  const ScratchDir elsewhere;
  const CommandResult result = run_command(
      {"env", "-C", elsewhere.path(), "PATH=", program, "sweep", dir / "study.toml", "--out", out.root});
  ASSERT_EQ(result.status, 0) << result.err;
  expect_rows("mine", Status::ok);
  EXPECT_EQ(read_file(dir / "seen"), kBox);
  EXPECT_EQ(read_file(dir / "argument"), "$x *\n");
  const Sample row = rows_of("mine").at(0);
  EXPECT_EQ(row.kind, bench::Kind::external);
  EXPECT_EQ(row.answer, 3);
  EXPECT_GT(row.peak_rss_bytes, 0);

  write_script("mine", "echo 3");
  expect_refusal(sweep({"--resume"}), "the program mine (tomato) has changed");
}

TEST_F(Externals, EachWayToFailGetsItsStatus) {
  add("off", "echo 4");
  add("wordy", "echo 3 days");
  add("silent", "true");
  add("floods", "yes");
  add("fails", "echo 3; echo broken >&2; exit 5");
  add("stalls", "sleep 60 & echo $! > pid; wait");
  EXPECT_EQ(sweep().status, 1);
  expect_rows("off", Status::wrong, "printed 4, not 3");
  expect_rows("wordy", Status::wrong, "3 days");
  expect_rows("silent", Status::wrong);
  expect_rows("floods", Status::wrong, "printed more than");
  expect_rows("fails", Status::crashed, "status 5: broken");
  expect_rows("stalls", Status::timeout);
  EXPECT_TRUE(is_gone(std::stoi(read_file(dir / "pid"))));
}

TEST_F(Externals, ARunThatWasTerminatedOrPausedIsMadeAgain) {
  add("signalled", "[ -e once ] || { touch once; kill -TERM $$; }; echo 3");
  add("paused",
      "[ -e twice ] && echo 3 && exit; touch twice; kill -STOP $PPID; sleep 2; kill -CONT $PPID; echo 3");
  EXPECT_EQ(sweep().status, 0);
  expect_rows("signalled", Status::ok);
  expect_rows("paused", Status::ok);
  EXPECT_LT(rows_of("paused").at(0).seconds, 2);
}

TEST_F(Externals, GetADeeperStackThanTheSweepHas) {
  add("mine", "ulimit -s > stack; echo 3");
  Words limited = command({"sweep", "study.toml", "--out", "out"});
  limited.insert(limited.begin(), {"sh", "-c", "ulimit -Ss 4096 && exec \"$@\"", "sh"});
  ASSERT_EQ(run_command(limited).status, 0);
  EXPECT_GT(std::stoi(read_file(dir / "stack")), 4096);
}

TEST_F(Externals, AreToldTheirThreadsAndGetNoMoreCores) {
  write_script("mine",
               R"(cores=$(env -u OMP_NUM_THREADS nproc); echo $1 $OMP_NUM_THREADS $cores > $2$1; echo 3)");
  const std::string external = "[[external]]\nkernel = 'tomato'\n";
  write_study("variants = 'frontier'\nthreads = [1, 2]\nrepetitions = 1\n" + std::string(kBoxWorkload) +
              external + "name = 'team'\ncommand = ['./mine', '{threads}', 'team']\nparallel = true\n" +
              external + "name = 'lone'\ncommand = ['./mine', '{threads}', 'lone']");
  environment = {"OMP_NUM_THREADS=7"};
  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(rows_of("team").size(), 2);
  EXPECT_EQ(rows_of("lone").size(), 1);
  EXPECT_EQ(read_file(dir / "lone1"), "1 1 1\n");
  EXPECT_EQ(read_file(dir / "team1"), "1 1 1\n");
  EXPECT_EQ(read_file(dir / "team2"), bench::cores_of(0).size() > 1 ? "2 2 2\n" : "2 2 1\n");
}

TEST_F(Externals, ANameIsNeverSplit) {
  write_script("mine", "echo 3");
  write_study(std::string("variants = ['a:b@c']\nrepetitions = 1\n") + kBoxWorkload +
              "[[external]]\nname = 'a:b@c'\nkernel = 'tomato'\ncommand = './mine'");
  ASSERT_EQ(sweep().status, 0);
  expect_rows("a:b@c", Status::ok);
}

TEST_F(Externals, AMissingProgramIsFoundBeforeAnythingRuns) {
  add("mine", "");
  std::filesystem::remove(dir / "mine");
  expect_refusal(sweep(), "study.toml: line 5: cannot run './mine'", 3);
  EXPECT_FALSE(exists(out.root));
}

TEST_F(Externals, AScriptThatCannotStartIsExplainedEvenInADryRun) {
  write_study(std::string(kBoxWorkload) + "[[external]]\nname = 'a'\nkernel = 'tomato'\ncommand = './a'");
  expect_refusal(sweep({"--dry-run"}), "is missing or not executable", 3);
  write_script("a", "");
  dir.write("a", "#!/bin/sh\r\necho 3\r\n");
  expect_refusal(sweep({"--dry-run"}), "its #! line ends in CRLF", 3);
  dir.write("a", "#! /no/python -u\nprint(3)\n");
  expect_refusal(sweep(), "its #! line names /no/python, which is missing", 3);
  EXPECT_FALSE(exists(out.root));
}

TEST_F(Externals, AChangedScriptCannotResume) {
  dir.write("a.sh", "echo 3");
  write_study("variants = 'a'\nrepetitions = 1\n" + std::string(kBoxWorkload) +
              "[[external]]\nname = 'a'\nkernel = 'tomato'\ncommand = ['/bin/sh', '-e', 'a.sh']");
  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(sweep({"--resume"}).status, 0);
  dir.write("a.sh", "echo 4");
  expect_refusal(sweep({"--resume"}), "the program a (tomato) has changed");
}

TEST_F(Externals, AnOddNameStaysTextAndResumes) {
  add("=SUM(1,2) \"x\"", "echo 3");
  ASSERT_EQ(sweep().status, 0);
  ASSERT_EQ(sweep({"--resume"}).status, 0);
  EXPECT_EQ(rows_of("=SUM(1,2) \"x\"").size(), 1);
  EXPECT_THAT(read_file(out.samples()), HasSubstr("'=SUM"));
}

class Ranks : public SweepFixture {
 protected:
  Ranks() {
    write_script("mpirun", R"(RANKS=$2; shift 2; export RANKS; echo "a word from the launcher"; exec "$@")");
    use_study("");
  }

  void use_study(const std::string& keys) const {
    write_study("variants = 'bitwave-mpi'\nranks = [1, 2]\nthreads = 3\nrepetitions = 1\n" + keys + '\n' +
                kBoxWorkload);
  }

  // The mock solves with gridfront, then runs `tamper`, which may change what it reports.
  void write_mock(const std::string& tamper) const {
    write_script("gridfront-mpi", "seconds=0.25; threads=$5\nanswer=$(" + shell_quoted(program) +
                                      R"( "$1" "$2" "$3" --variant dsu) || exit
[ -z "$9" ] || )" + shell_quoted(program) +
                                      R"( "$1" "$2" "$3" --variant dsu "$9" "${10}" > /dev/null
)" + tamper + R"(
cat <<END
{"answer": $answer, "seconds": $seconds, "cpu_seconds": 0.5, "ranks": $RANKS, "threads": $threads,
 "messages": $((RANKS * 10)), "bytes_sent": 640, "peak_rss_bytes": 4096}
END)");
  }
};

TEST_F(Ranks, RowsAreCheckedAndCarryTheirTraffic) {
  write_mock("");
  use_study("tasks = ['answer', 'field']");
  const CommandResult result = sweep();
  ASSERT_EQ(result.status, 0) << result.err;
  expect_rows("bitwave-mpi", Status::ok);
  ASSERT_EQ(rows().size(), 4);
  for (const Sample& row : rows()) {
    EXPECT_EQ(row.kind, bench::Kind::mpi);
    EXPECT_EQ(row.answer, 3);
    EXPECT_EQ(row.seconds, 0.25);
    EXPECT_EQ(row.threads_used, 3);
    EXPECT_EQ(row.messages, 10 * row.ranks);
    EXPECT_EQ(row.bytes_sent, 640);
  }
  EXPECT_FALSE(exists(out.root / ".gridfront-scratch"));
}

TEST_F(Ranks, EachWayToFailGetsItsStatus) {
  use_study("tasks = 'field'");
  const std::vector<std::tuple<std::string, Status, std::string>> cases{
      {"answer=7", Status::wrong, "answered 7, not 3"},
      {R"(printf 'oops' >> "${10}")", Status::wrong, "cell"},
      {R"(rm "${10}")", Status::wrong, "no whole field"},
      {"RANKS=9", Status::crashed, "ran on 9"},
      {"exit 0", Status::crashed, "no whole JSON"},
      {"echo rank down >&2; exit 3", Status::crashed, "rank down"},
      {"seconds=11", Status::timeout, "over 10 s"}};
  for (const auto& [tamper, status, note] : cases) {
    write_mock(tamper);
    EXPECT_EQ(sweep({"--overwrite"}).status, status == Status::timeout ? 0 : 1) << tamper;
    expect_rows("bitwave-mpi", status, note);
  }
}

TEST_F(Ranks, AThreadedRankIsNotBoundUnlessTheLauncherSaysHow) {
  write_mock("echo \"$OMPI_MCA_hwloc_base_binding_policy\" > binding");
  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(read_file(dir / "binding"), "none\n");
  write_script("placing", R"(RANKS=$4; shift 4; export RANKS; exec "$@")");
  use_study("launcher = ['placing', '--map-by', 'socket:PE=3']");
  ASSERT_EQ(sweep({"--overwrite"}).status, 0);
  EXPECT_EQ(read_file(dir / "binding"), "\n");
}

TEST_F(Ranks, ALauncherMayPlaceTheCountItself) {
  write_mock("");
  write_script("srun", R"(RANKS=${1#--ntasks=}; shift; export RANKS; exec "$@")");
  use_study("launcher = ['srun', '--ntasks={ranks}']");
  EXPECT_EQ(sweep().status, 0);
  expect_rows("bitwave-mpi", Status::ok);
}

TEST_F(Ranks, SrunOffersPmixUnlessTheLauncherSaysOtherwise) {
  write_mock("");
  for (const char* name : {"srun", "mpirun"}) {
    write_script(name, R"(echo "$1 $SLURM_MPI_TYPE" > seen; RANKS=$3; shift 3; export RANKS; exec "$@")");
  }
  for (const auto& [launcher, seen] : {std::pair{"['srun', '-c{threads}']", "-c3 pmix\n"},
                                       {"['srun', '--mpi=pmi2']", "--mpi=pmi2 \n"},
                                       {"['mpirun', '-q']", "-q \n"}}) {
    use_study(std::string("launcher = ") + launcher);
    ASSERT_EQ(sweep({"--overwrite"}).status, 0) << launcher;
    EXPECT_EQ(read_file(dir / "seen"), seen);
  }
}

TEST_F(Ranks, AMissingProgramOrLauncherIsNamed) {
  expect_refusal(sweep(), "needs gridfront-mpi", 3);
  use_study("launcher = 'absent'");
  expect_refusal(sweep(), "cannot run 'absent'", 3);
}

}  // namespace
}  // namespace gridfront::testing
