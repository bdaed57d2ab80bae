// Other builds in a sweep: a second gridfront, and shell scripts that speak the worker protocol well or
// badly.
#include <string>
#include <tuple>
#include <vector>

#include "gridfront/check.hpp"
#include "gridfront/read.hpp"
#include "results/environment.hpp"
#include "results/hash.hpp"
#include "sweep/fixture.hpp"

namespace gridfront::testing {
namespace {

constexpr const char* kGreeting =
    R"({"status": "ok", "protocol": 1, "facts": {"compiler": "sh"}, "variants": [)"
    R"({"kernel": "tomato", "name": "mine"}, {"kernel": "unheard-of", "name": "mine"}]})";

class Builds : public SweepFixture {
 protected:
  void use_build(const std::string& program_name, const std::string& keys) const {
    write_study("repetitions = 1\n" + keys + "\n[[build]]\nname = 'b'\nprogram = '" + program_name + "'\n" +
                kBoxWorkload);
  }

  // It runs `on_solve` for each `solve` and `explain`, and `on_field` for each `field`.
  void write_worker(const std::string& on_solve, const std::string& on_field = ":",
                    const std::string& greeting = kGreeting) const {
    write_script("worker", R"(echo 'a banner'; while read -r line; do case $line in
*'"hello"'*) echo ')" + greeting +
                               R"(' ;;
*'"load"'*) dd bs=1 count=6 of=grid 2>/dev/null; echo '{"status": "ok"}' ;;
*'"request":"field"'*) )" + on_field +
                               R"( ;;
*) )" + on_solve + R"( ;;
esac; done)");
  }

  // A worker whose solver is in `library`, and which a copy of itself would load too.
  void write_worker_that_loads(const std::string& library, const std::string& on_solve = ":") const {
    std::filesystem::create_directories((dir / library).parent_path());
    dir.write(library, "old");
    write_worker(
        on_solve + "; " + replying(R"("seconds": 0.5, "answers": [[3]])"), ":",
        R"({"status": "ok", "protocol": 1, "variants": [{"kernel": "tomato", "name": "mine"}], "code": ["'$(realpath $0)'", ")" +
            (dir / library).string() + "\"]}");
  }

  void rebuild(const std::string& file) const {
    const auto later = std::filesystem::file_time_type::clock::now() + std::chrono::seconds(5);
    std::filesystem::last_write_time(dir.write(file, "new"), later);
  }

  // The sweep against a copy of the worker, after a change to the library that both load.
  CommandResult sweep_after_change_to(const std::string& library) {
    use_build("./worker", "variants = 'mine'");
    write_worker_that_loads(library);
    write_script("old-worker", read_file(dir / "worker"));
    rebuild(library);
    return sweep({"--against", "./old-worker", "--overwrite"});
  }

  static std::string replying(const std::string& keys) { return R"(echo '{"status": "ok", )" + keys + "}'"; }
};

TEST_F(Builds, AnotherGridfrontTakesTurnsWithThisOne) {
  use_build(program_path("gridfront"),
            "variants = ['frontier', 'chatty', 'dsu@b']\ntasks = ['answer', 'field']");
  const CommandResult result = sweep();
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(rows().size(), 8);
  for (const char* name : {"frontier", "frontier@b", "chatty", "dsu@b"}) expect_rows(name, Status::ok);
  for (const Sample& row : rows()) {
    EXPECT_EQ(row.first_turn, 0);
    EXPECT_FALSE(row.turn_seconds.empty());
  }
  const bench::MachineFacts facts = bench::read_environment(out).builds.at("b");
  for (const char* fact : {"compiler", "flags", "commit"}) EXPECT_TRUE(facts.contains(fact)) << fact;
}

TEST_F(Builds, AScriptCanSpeakTheProtocol) {
  use_build("./worker", "variants = ['frontier', 'mine']");
  write_worker(replying(R"("seconds": 0.5, "answers": [[3]])"));
  const CommandResult result = sweep();
  ASSERT_EQ(result.status, 0) << result.err;
  expect_rows("mine@b", Status::ok);
  const Sample row = rows_of("mine@b").at(0);
  EXPECT_EQ(row.seconds, 0.5);
  EXPECT_EQ(row.threads_used, std::nullopt);
  EXPECT_EQ(read_file(dir / "grid"), std::string("\1\0\0\0\xff\0", 6));
  EXPECT_EQ(bench::read_environment(out).builds.at("b").at("compiler"), "sh");
}

TEST_F(Builds, ItsRowsAreUnderThisProgramsChecker) {
  use_build("./worker", "variants = 'mine'\ntimeout_s = 2");
  const std::vector<std::tuple<std::string, Status, std::string>> cases{
      {replying(R"("seconds": 0.5, "answers": [[3, null]])"), Status::wrong, "answered never, not 3"},
      {replying(R"("seconds": 0.5, "answers": [[]])"), Status::wrong, "gave no answer"},
      {replying(R"("seconds": 0.5, "answers": [[3.5]])"), Status::crashed, "no whole number"},
      {replying(R"("seconds": 0.5, "answers": [])"), Status::crashed, "a list for each grid"},
      {replying(R"("seconds": 0, "answers": [[3]])"), Status::crashed, "not above 0"},
      {replying(R"("answers": [[3]])"), Status::crashed, "broke the worker protocol"},
      {replying(R"("seconds": 3, "answers": [[3]])"), Status::timeout, "over 2 s"},
      {R"(echo '{"status": "skipped", "note": "too odd"}')", Status::skipped, "too odd"},
      {"echo oops >&2; exit 4", Status::crashed, "status 4: oops"},
      {":", Status::timeout, "over 2 s"}};
  for (const auto& [on_solve, status, note] : cases) {
    write_worker(on_solve);
    sweep({"--overwrite"});
    expect_rows("mine@b", status, note);
  }
}

TEST_F(Builds, AFieldIsFetchedAgainWheneverItsDigestChanges) {
  use_build("./worker", "variants = 'mine'\ntasks = 'field'");
  const Field right = reference_field(parse_problem(Kernel::tomato, kBox));
  dir.write("right", bench::as_chars(right.cells()));
  const std::string right_then_wrong =
      R"(echo '{"status": "ok"}'; if [ -z "$sent" ]; then cat right; else head -c 24 /dev/zero; fi; sent=1)";
  write_worker(replying(R"("seconds": 0.5, "digest": "same")"), right_then_wrong);
  EXPECT_EQ(sweep().status, 0);
  for (const char* keys : {R"("seconds": 0.5)", R"("seconds": 0.5, "digest": "'$sent'")"}) {
    write_worker(replying(keys), right_then_wrong);
    EXPECT_EQ(sweep({"--overwrite"}).status, 1);
    expect_rows("mine@b", Status::wrong, "in the timed run");
  }
}

TEST_F(Builds, OneThatCannotSpeakIsRefusedBeforeAnythingIsMeasured) {
  use_build("./worker", "");
  expect_refusal(sweep(), "is missing or not executable");
  write_script("worker",
               "echo 'gridfront: only a sweep can start a worker' >&2; exit 2");  // as older releases do
  expect_refusal(sweep(), "build 'b' failed to start");
  expect_refusal(sweep(), "must speak version 1 of the worker protocol");
  write_worker(":", ":", R"({"status": "ok", "protocol": 2})");
  expect_refusal(sweep(), "speaks version 2");
  write_worker(":", ":",
               R"({"status": "ok", "protocol": 1, "variants": [{"kernel": "tomato", "name": "a@b"}]})");
  expect_refusal(sweep(), "variant 'a@b'");
  write_worker(":");
  expect_refusal(sweep({"--variants", "frontier"}), "would run nothing: 'variants' names none of mine");
  expect_refusal(sweep({"--variants", "frontier@b"}), "mine@b");
  EXPECT_FALSE(exists(out.root));
}

TEST_F(Builds, AnEmptyProgramIsRefused) {
  write_study(kBoxWorkload);
  expect_refusal(sweep({"--against", ""}), "--against");
}

TEST_F(Builds, ARebuildInMidSweepStopsIt) {
  use_build("./worker", "variants = 'mine'");
  write_worker("touch -d tomorrow worker; " + replying(R"("seconds": 0.5, "answers": [[3]])"));
  expect_refusal(sweep(), "worker has changed in mid-sweep", 3);
  EXPECT_TRUE(rows().empty());
}

TEST_F(Builds, ADryRunAndBenchRunNoneOfThem) {
  use_build("./worker", "variants = ['frontier', 'mine']");
  write_script("worker", "touch ran");
  const CommandResult result = sweep({"--dry-run"});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr(": *@b\n"));
  EXPECT_THAT(result.err, HasSubstr("would run: \"./worker\""));
  EXPECT_EQ(run({"bench", "study.toml", "--benchmark_list_tests"}).status, 0);
  EXPECT_FALSE(exists(dir / "ran"));
}

TEST_F(Builds, AChangeInWhatOneLoadsIsAChangeInIt) {
  use_build("./worker", "variants = 'mine'");
  write_worker_that_loads("libsolver.so");
  ASSERT_EQ(sweep().status, 0);
  rebuild("libsolver.so");
  for (const char* flag : {"--resume", "--extend"})
    expect_refusal(sweep({flag}), "(its libsolver.so) has changed");
  write_worker_that_loads("libsolver.so", "touch -d tomorrow libsolver.so");
  expect_refusal(sweep({"--overwrite"}), "libsolver.so has changed in mid-sweep", 3);
}

TEST_F(Builds, AModuleThatOnlyASolveLoadsIsPartOfItToo) {
  use_build("./worker", "variants = 'mine'");
  const std::string late = dir.write("late.py", "old");
  write_worker_that_loads(
      "libsolver.so",
      replying(R"("seconds": 0.5, "answers": [[3]], "code": [")" + late + "\"]") + "; continue");
  ASSERT_EQ(sweep().status, 0);
  ASSERT_EQ(sweep({"--extend"}).status, 0);
  rebuild("late.py");
  for (const char* flag : {"--resume", "--extend"})
    expect_refusal(sweep({flag}), "(its late.py) has changed");
}

TEST_F(Builds, OneBehindEnvIsKnownByItsOwnFile) {
  write_study(
      std::string(
          "variants = 'mine'\n[[build]]\nname = 'b'\nprogram = ['/usr/bin/env', 'A=1', './worker', '-x']\n") +
      kBoxWorkload);
  write_worker(replying(R"("seconds": 0.5, "answers": [[3]])"));
  ASSERT_EQ(sweep().status, 0);
  write_worker(replying(R"("seconds": 0.25, "answers": [[3]])"));
  expect_refusal(sweep({"--resume"}), "the program @b has changed");
}

TEST_F(Builds, TheOldOneMayShareALibraryOnlyUntilThatIsRebuilt) {
  use_build("./worker", "variants = 'mine'");
  write_worker_that_loads("libsolver.so");
  std::filesystem::copy_file(dir / "worker", dir / "old-worker");
  ASSERT_EQ(sweep({"--against", "./old-worker"}).status, 0);
  rebuild("libsolver.so");
  expect_refusal(sweep({"--against", "./old-worker", "--overwrite"}), "libsolver.so, which changed after");
}

TEST_F(Builds, AUsersFileIsNotTakenForTheSystemsOrAPackages) {
  for (const char* folder : {"conda/conda-meta", "site-packages/mine-1.dist-info"})
    std::filesystem::create_directories(dir / folder);
  dir.write("site-packages/mine-1.dist-info/direct_url.json", R"({"dir_info": {}, "url": "file:///mine"})");
  dir.write("site-packages/mine-1.dist-info/RECORD", "mine/steps.py,sha256=0,3\n");
  for (const std::string file : {"my-packages/steps.py", "lib/python3/steps.py", "python3_steps.py",
                                 "conda/lib/libsolver.so", "site-packages/mine/steps.py"}) {
    expect_refusal(sweep_after_change_to(file), file + ", which changed after");
  }
  for (const char* file : {"site-packages/numpy/core.py", "lib/python3.12/os.py"})
    EXPECT_EQ(sweep_after_change_to(file).status, 0) << file;
}

TEST_F(Builds, ALinkToALibraryIsNoCopyOfIt) {
  use_build("./worker", "variants = 'mine'");
  write_worker_that_loads("link.so");
  std::filesystem::copy_file(dir / "worker", dir / "old-worker");
  write_worker_that_loads("libsolver.so");
  std::filesystem::remove(dir / "link.so");
  std::filesystem::create_symlink("libsolver.so", dir / "link.so");
  rebuild("libsolver.so");
  expect_refusal(sweep({"--against", "./old-worker"}), "libsolver.so, which changed after");
}

TEST_F(Builds, OneThatListsNoCodeIsKnownByWhatItHasMapped) {
  use_build("./starter", "variants = 'mine'");
  std::filesystem::copy_file("/bin/sh", dir / "shell");
  write_script("starter", "exec ./shell worker");
  write_worker(replying(R"("seconds": 0.5, "answers": [[3]])"));
  ASSERT_EQ(sweep().status, 0);
  EXPECT_EQ(read_environment(out).program_hashes.at("@b (its shell)"), bench::hash_file(dir / "shell"));
}

TEST_F(Builds, AnExternalProgramsScriptIsWatchedToo) {
  write_study(std::string("variants = 'frontier'\n[[external]]\nname = 'e'\nkernel = 'tomato'\ncommand = "
                          "['/bin/sh', 'e.sh', 'x']\n") +
              kBoxWorkload);
  write_script("e.sh", "touch -d tomorrow e.sh; echo 3");
  expect_refusal(sweep(), "e.sh has changed in mid-sweep", 3);
}

TEST_F(Builds, OneThatExtendsAFolderRunsBesideItsCounterpartAndTheBaseline) {
  const std::string variants = "variants = ['frontier', 'dsu', 'naive'";
  write_study("repetitions = 1\n" + variants + "]\n" + kBoxWorkload);
  ASSERT_EQ(sweep().status, 0);
  write_script("worker", "exec " + shell_quoted(program) + " \"$@\"");
  use_build("./worker", variants + "]");
  const CommandResult result = sweep({"--extend"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(rows().size(), 9);
  EXPECT_EQ(rows_of("dsu").back().run, 2);
  EXPECT_EQ(rows_of("dsu@b").at(0).run, 2);
  ASSERT_EQ(sweep({"--extend"}).status, 0);
  EXPECT_EQ(rows().size(), 9);
}

}  // namespace
}  // namespace gridfront::testing
