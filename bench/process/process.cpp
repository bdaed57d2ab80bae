#include "process/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>

#include "process/conversation.hpp"

namespace gridfront::bench {
namespace {

constexpr std::size_t kQuotedErrorBytes = 200;

// A file, as on a judge, so that the command may seek in it or map it. It has no name for a crash to leave
// behind.
Descriptor file_in_memory(std::string_view bytes) {
  const Descriptor file(memfd_create("gridfront", MFD_CLOEXEC));
  if (file.get() < 0 || !write_all(file.get(), bytes)) throw system_failure("cannot hold an input in memory");
  return open_file(fmt::format("/proc/self/fd/{}", file.get()), O_RDONLY);
}

std::string last_line(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  text.remove_prefix(text.rfind('\n') + 1);
  std::string line(text.substr(0, kQuotedErrorBytes));
  const auto is_unprintable = [](unsigned char c) { return c < ' ' || c > '~'; };
  std::replace_if(line.begin(), line.end(), is_unprintable, '?');
  return line;
}

bool is_program(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0;
}

// The system says "No such file or directory" of a script whose interpreter is missing, which misleads.
std::filesystem::path require_interpreter(const std::string& name, std::filesystem::path program) {
  std::array<char, 256> start{};
  std::ifstream(program).getline(start.data(), start.size());
  const std::string line = start.data();
  if (!line.starts_with("#!")) return program;
  if (line.ends_with('\r')) {
    throw EnvironmentError("cannot run '" + name +
                           "': its #! line ends in CRLF; save it with Unix line ends");
  }
  std::string interpreter;
  std::istringstream(line.substr(2)) >> interpreter;
  if (interpreter.starts_with('/') && !is_program(interpreter)) {
    throw EnvironmentError("cannot run '" + name + "': its #! line names " + interpreter +
                           ", which is missing");
  }
  return program;
}

}  // namespace

ProcessResult run_process(const ProcessRequest& request) {
  return Conversation(request, {.theirs = file_in_memory(request.input)}).finish();
}

bool ProcessReport::was_ended_from_outside() const {
  constexpr int kShellsSignalBase = 128;
  if (ending != Ending::signalled && ending != Ending::exited) return false;
  const int signal = ending == Ending::signalled ? code : code - kShellsSignalBase;
  return signal == SIGTERM || signal == SIGINT || signal == SIGHUP || signal == SIGKILL;
}

std::string describe_ending(const ProcessResult& result) {
  if (result.ending == Ending::timed_out) return fmt::format("still running after {:.3g} s", result.seconds);
  if (result.ending == Ending::too_much_output) {
    return fmt::format("printed more than {} bytes", result.out.size());
  }
  const std::string ending = result.ending == Ending::signalled
                                 ? fmt::format("ended by signal {} ({})", result.code, strsignal(result.code))
                                 : fmt::format("exited with status {}", result.code);
  const std::string message = last_line(result.err);
  return message.empty() ? ending : ending + ": " + message;
}

std::string program_meant_by(const std::string& word) {
  const char* python = std::getenv("GRIDFRONT_PYTHON3");
  return word == "python3" && python != nullptr && *python != '\0' ? python : word;
}

std::filesystem::path find_program(const std::string& word, const std::filesystem::path& directory) {
  const std::string name = program_meant_by(word);
  if (name.find('/') != std::string::npos) {
    if (is_program(directory / name)) return require_interpreter(name, directory / name);
    throw EnvironmentError("cannot run '" + name + "': " + (directory / name).lexically_normal().string() +
                           " is missing or not executable");
  }
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/bin:/usr/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (is_program(directory / folder / name)) return require_interpreter(name, directory / folder / name);
  }
  throw EnvironmentError("cannot run '" + name + "': it is not in PATH" +
                         (is_program(directory / name) ? "; write './" + name + "'" : ""));
}

std::map<std::string, std::string> environment_variables() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (char* equals = std::strchr(*entry, '=')) variables.emplace(std::string(*entry, equals), equals + 1);
  }
  return variables;
}

}  // namespace gridfront::bench
