// Runs sweeps in a scratch folder, as a user would.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <functional>
#include <thread>

#include "helpers/command.hpp"
#include "results/folder.hpp"

namespace gridfront::testing {

using bench::Sample;
using bench::Status;
using ::testing::HasSubstr;
using Words = std::vector<std::string>;

// The last tomato of this box ripens on day 3.
inline constexpr const char* kBox = "3 2\n1 0 0\n0 -1 0\n";
inline constexpr const char* kBoxWorkload = "[[workload]]\nkernel = 'tomato'\nfile = 'box.in'\n";

inline std::string scatter_workload(const std::string& keys) {
  return "[[workload]]\nkernel = 'tomato'\ngenerator = 'scatter'\n" + keys + '\n';
}

inline std::string planted_program() { return binary_dir() / "tests" / "sweep" / "gridfront-planted"; }

inline bool eventually(const std::function<bool()>& condition) {
  for (int attempt = 0; attempt < 3000 && !condition(); ++attempt) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return condition();
}

inline bool is_gone(int pid) { return kill(pid, 0) != 0; }

class SweepFixture : public ::testing::Test {
 protected:
  SweepFixture() { dir.write("box.in", kBox); }

  void write_study(const std::string& text) const { dir.write("study.toml", "min_time_s = 1e-4\n" + text); }

  void write_script(const std::string& name, const std::string& body) const {
    const auto file = dir.write(name, "#!/bin/sh\nPATH=/usr/bin:/bin\n" + body + '\n');
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
  }

  // PATH holds only the scratch folder: that finds the mocks, and spares these tests gnuplot's time.
  Words command(const Words& arguments) const {
    Words words{"/usr/bin/env", "-C", dir.path(), "PATH=" + dir.path().string()};
    words.insert(words.end(), environment.begin(), environment.end());
    words.push_back(program);
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
  }

  CommandResult run(const Words& arguments) const { return run_command(command(arguments)); }

  CommandResult sweep(Words flags = {}) const {
    flags.insert(flags.begin(), {"sweep", "study.toml", "--out", "out"});
    return run(flags);
  }

  std::vector<Sample> rows() const { return bench::read_samples(out.samples()); }

  std::vector<Sample> rows_of(const std::string& variant) const {
    std::vector<Sample> found = rows();
    std::erase_if(found, [&](const Sample& row) { return row.variant != variant; });
    return found;
  }

  // Every row of the variant has this status, a time only if that is `ok`, and these words in its note.
  void expect_rows(const std::string& variant, Status status, const std::string& note = "") const {
    const std::vector<Sample> found = rows_of(variant);
    EXPECT_FALSE(found.empty()) << variant;
    for (const Sample& row : found) {
      EXPECT_EQ(bench::name_of(row.status), bench::name_of(status)) << variant << ": " << row.note;
      EXPECT_EQ(row.seconds.has_value(), status == Status::ok) << variant;
      EXPECT_THAT(row.note, HasSubstr(note)) << variant;
    }
  }

  static void expect_refusal(const CommandResult& result, const std::string& cause, int status = 2) {
    EXPECT_EQ(result.status, status) << result.err;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }

  ScratchDir dir;
  bench::Folder out{dir / "out"};
  std::string program = planted_program();
  Words environment;
};

}  // namespace gridfront::testing
