// Runs a command with no shell, under a time limit and a cap on its output. Every process that the command
// starts is ended with it, and all of them end if this process dies, even by SIGKILL.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "process/scheduling.hpp"

namespace gridfront::bench {

struct ProcessRequest {
  std::vector<std::string> command;  // a first word with no '/' is looked up in PATH
  std::filesystem::path directory;   // where it runs and where "./program" is found; empty is here
  std::string_view input;            // its standard input
  double timeout_s = 10;
  double grace_s = 0;  // between SIGTERM and SIGKILL, for a launcher that must stop remote processes
  std::size_t max_output_bytes = 1 << 20;  // of standard output
  bool deep_stack = false;  // 1 GiB, as a judge allows a recursive solution, or as near as the limits let it
  std::size_t max_error_bytes = 4096;              // of standard error, of which the end is kept
  std::map<std::string, std::string> environment;  // set on top of this process's
  Cores cores;                                     // the only ones that it may run on; empty: this process's
};

enum class Ending { exited, signalled, timed_out, too_much_output };

// What the supervisor saw of a command.
struct ProcessReport {
  Ending ending = Ending::exited;
  int code = 0;  // the exit status or the signal
  double seconds = 0;
  double cpu_seconds = 0;           // with the children that it waited for
  double waited_seconds = 0;        // how long its first thread waited for a core
  std::int64_t peak_rss_bytes = 0;  // its own or its largest such child's, with nothing of this process in it
  bool paused = false;  // it was stopped and continued, which `seconds` includes and the time limit does not

  bool succeeded() const { return ending == Ending::exited && code == 0; }

  // By a signal such as a scheduler, a user or the out-of-memory killer sends.
  bool was_ended_from_outside() const;
};

struct ProcessResult : ProcessReport {
  std::string out;
  std::string err;
};

// Throws EnvironmentError where the command cannot be started.
ProcessResult run_process(const ProcessRequest& request);

// One line, such as "ended by signal 11 (Segmentation fault)", with the last line of its standard error.
std::string describe_ending(const ProcessResult& result);

// What a command's first word stands for: itself, except that "python3" is $GRIDFRONT_PYTHON3 where that is
// set. The Python package's command sets it to its own interpreter.
std::string program_meant_by(const std::string& word);

// The file that run_process would start. Throws EnvironmentError where there is none.
std::filesystem::path find_program(const std::string& word, const std::filesystem::path& directory = {});

// This process's environment variables, by name.
std::map<std::string, std::string> environment_variables();

// This program as a command's first word. It stays the same program even if its file is rebuilt meanwhile.
inline constexpr const char* kThisProgram = "/proc/self/exe";

}  // namespace gridfront::bench
