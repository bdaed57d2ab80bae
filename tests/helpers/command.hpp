// Runs a program as a user would.
#pragma once

#include <sys/wait.h>

#include <string>
#include <vector>

#include "helpers/files.hpp"

namespace gridfront::testing {

struct CommandResult {
  int status = 0;  // 128 + N after signal N
  std::string out;
  std::string err;
};

inline std::string shell_quoted(const std::string& word) {
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

inline CommandResult run_command(const std::vector<std::string>& words, std::string_view input = {}) {
  const ScratchDir dir;
  std::string line;
  for (const std::string& word : words) line += shell_quoted(word) + ' ';
  line += '<' + shell_quoted(dir.write("in", input)) + " >" + shell_quoted(dir / "out") + " 2>" +
          shell_quoted(dir / "err");
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(dir / "out"),
          read_file(dir / "err")};
}

inline std::string program_path(const std::string& name) { return binary_dir() / "bin" / name; }

inline CommandResult run_gridfront(std::vector<std::string> arguments, std::string_view input = {}) {
  arguments.insert(arguments.begin(), program_path("gridfront"));
  return run_command(arguments, input);
}

}  // namespace gridfront::testing
