// A command as plain data. Only command.cpp includes CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gridfront/registry.hpp"

namespace gridfront::cli {

inline constexpr int kDone = 0;
inline constexpr int kFinding = 1;
inline constexpr int kBadInput = 2;
inline constexpr int kEnvironmentFailed = 3;
inline constexpr int kNotShown = 4;  // neither a pass nor a finding: measure more

// Receives a whole number, which is refused outside min..max.
struct Integer {
  std::int64_t* value = nullptr;
  std::int64_t min = 0;
  std::int64_t max = std::numeric_limits<std::int64_t>::max();
};

inline constexpr std::int64_t kMaxThreads = 1024;

struct Option {
  std::string names;       // "--variant" or "-o,--output"; "KERNEL" for a positional argument
  std::string value_name;  // "NAME" in the help; empty for a switch or a positional argument
  std::string help;
  // A bool is a switch. A vector takes one value each time, or all remaining positional arguments.
  std::variant<bool*, std::string*, std::vector<std::string>*, Integer, std::optional<std::uint64_t>*,
               std::optional<double>*, std::optional<std::string>*>
      target;
  bool required = false;
};

struct Command {
  std::string name;
  std::string summary;  // empty hides the command from the help
  std::string example;
  std::vector<Option> options;
  std::function<int()> run;  // owns what the options point to; returns the exit status
  std::vector<std::string>* unknown_arguments = nullptr;  // where set, collects them in place of an error
};

struct Program {
  std::string name;
  std::string summary;
  std::string version;
  std::vector<Command> commands;
};

// Parses the arguments and runs the command that they name. An exception becomes one message on standard
// error and its exit status.
int run_program(const Program& program, int argc, char** argv);

// "tomato, iceberg, swan", with any that the program has added, for the help.
std::string kernel_choices();

std::vector<Command> all_commands(const Registry& registry);

}  // namespace gridfront::cli
