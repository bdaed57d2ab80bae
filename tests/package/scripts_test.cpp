// The scripts that install packages or replace results, run in a scratch checkout with stand-ins for their
// tools.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "helpers/command.hpp"

namespace gridfront::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::Not;

class Scripts : public ::testing::Test {
 protected:
  void write(const std::string& name, const std::string& text) const {
    fs::create_directories((root / name).parent_path());
    root.write(name, text);
  }

  void write_program(const std::string& name, const std::string& body) const {
    write(name, "#!/bin/sh\n" + body + '\n');
    fs::permissions(root / name, fs::perms::owner_all);
  }

  CommandResult run(const std::string& script, const std::vector<std::string>& arguments) const {
    write("scripts/" + script, read_file(source_dir() / "scripts" / script));
    std::vector<std::string> words{"env", "-i", "PATH=" + (root / "tools").string() + ":/usr/bin:/bin",
                                   "bash", root / "scripts" / script};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return run_command(words);
  }

  ScratchDir root;
};

class InstallDependencies : public Scripts {
 protected:
  void SetUp() override {
    write_program("tools/dpkg-query",
                  "case $3 in file) exit 1;; openmpi-bin) echo 'rc ';; *) echo 'ii ';; esac");
    write_program("tools/apt-get", "echo apt-get \"$@\" >&2");
    write_program("tools/sudo", "echo sudo >&2; exec \"$@\"");
  }
};

TEST_F(InstallDependencies, SaysWhatIsMissingAndInstallsOnlyThat) {
  const CommandResult result = run("install-dependencies", {"mpi", "package"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, ::testing::StartsWith("Installing the missing packages: openmpi-bin file\n"));
  EXPECT_THAT(result.err, HasSubstr("--no-install-recommends openmpi-bin file\n"));
  EXPECT_EQ(result.err.find("sudo") != std::string::npos, geteuid() != 0);
}

TEST_F(InstallDependencies, DoesNothingWhereNothingIsMissing) {
  const CommandResult result = run("install-dependencies", {"build"});
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "");
}

TEST_F(InstallDependencies, RefusesAnUnknownGroup) {
  const CommandResult result = run("install-dependencies", {"mpi", "biuld"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, Not(HasSubstr("apt-get")));
}

class CheckOdr : public Scripts {
 protected:
  void SetUp() override {
    if (run_command({"ctags", "--version"}).status != 0) GTEST_SKIP() << "needs universal-ctags";
    write("bench/measure/trial.hpp", "namespace gridfront::bench {\nclass Trial {\n  int threads_;\n};\n}\n");
  }

  CommandResult check_with(const std::string& source) const {
    write("bench/verify/subject.cpp", "namespace gridfront::bench {\n" + source + "\n}\n");
    return run_command({source_dir() / "scripts/check-odr", root / "."});
  }
};

TEST_F(CheckOdr, FindsTwoClassesOfOneName) {
  const CommandResult result = check_with("struct Trial {\n  double seconds;\n};");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("gridfront::bench::Trial is defined in both"));
}

TEST_F(CheckOdr, AllowsAClassThatIsLocalToItsFile) {
  EXPECT_EQ(check_with("namespace {\nstruct Trial {};\n}").status, 0);
}

class RegenerateResults : public Scripts {
 protected:
  void SetUp() override {
    write_program("scripts/install-dependencies", "");
    write_program("tools/cmake", "");
    write_program(
        "build/release/bin/gridfront",  // sweep STUDY --out DIR
        "[ $1 = compare ] && echo \"claims of $2, $(cat $2/samples.csv)\" && exit 1\n"
        "mkdir -p $4/figures; echo new >$4/samples.csv; echo new >$4/figures/new.svg; ! grep -q fail $2");
    add_study("good", "# needs no ${GRIDFRONT_MAPS}");
    add_study("broken", "fail");
    add_study("maps", "file = \"${GRIDFRONT_MAPS}/city.map\"");
  }

  void add_study(const std::string& name, const std::string& study) const {
    write("results/" + name + "/study.toml", study);
    for (const char* file : {"/samples.csv", "/figures/old.svg", "/README.md"}) {
      write("results/" + name + file, "old\n");
    }
  }

  std::string samples_of(const std::string& name) const {
    return read_file(root / "results" / name / "samples.csv");
  }
};

TEST_F(RegenerateResults, ReplacesOnlyWhatWasMeasuredSuccessfully) {
  const CommandResult result = run("regenerate-results", {});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(samples_of("good"), "new\n");
  EXPECT_EQ(result.out, "claims of results/good, old\n");
  EXPECT_TRUE(fs::exists(root / "results/good/figures/new.svg"));
  EXPECT_FALSE(fs::exists(root / "results/good/figures/old.svg"));
  EXPECT_TRUE(fs::exists(root / "results/good/README.md"));
  EXPECT_EQ(samples_of("broken"), "old\n");
  EXPECT_TRUE(fs::exists(root / "results/broken/figures/old.svg"));
  EXPECT_EQ(samples_of("maps"), "old\n");
  EXPECT_THAT(result.err, HasSubstr("maps is skipped"));
}

TEST_F(RegenerateResults, ACheckReplacesNothingAndFailsOnAReversedClaim) {
  const CommandResult result = run("regenerate-results", {"--check", "good"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("claims of results/good"));
  EXPECT_EQ(samples_of("good"), "old\n");
}

TEST_F(RegenerateResults, TakesAStudyByNameOrFolder) {
  EXPECT_EQ(run("regenerate-results", {"maps"}).status, 0);
  EXPECT_EQ(samples_of("good"), "old\n");
  EXPECT_EQ(run("regenerate-results", {"results/good/"}).status, 0);
  EXPECT_EQ(samples_of("good"), "new\n");
  const CommandResult unknown = run("regenerate-results", {"god"});
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr("choose from: broken good maps"));
}

}  // namespace
}  // namespace gridfront::testing
