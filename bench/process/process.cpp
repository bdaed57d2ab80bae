#include "process/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>

#include "process/descriptor.hpp"
#include "process/supervisor.hpp"

namespace gridfront::bench {
namespace {

constexpr std::size_t kKeptErrorBytes = 4096;
constexpr std::size_t kQuotedErrorBytes = 200;

struct Channel {
  Descriptor ours;
  Descriptor theirs;
};

Channel make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure("cannot make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Channel make_socket() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw system_failure("cannot make a socket pair");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor open_input(const ProcessRequest& request) {
  if (!request.input_file.empty()) return open_file(request.input_file, O_RDONLY);
  MemoryFile bytes;
  bytes.append(request.input);
  return open_file(bytes.path(), O_RDONLY);
}

// `descriptors` become the supervisor's 0, 1, 2 and 3. It gets a process group of its own, so that a signal
// to the caller's group leaves it alive to clean up.
pid_t spawn_supervisor(const ProcessRequest& request, const std::array<Descriptor, 4>& descriptors) {
  std::vector<std::string> arguments = supervisor_arguments(request);
  std::vector<char*> argv;
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int fd = 0; fd <= kSupervisorSocket; ++fd) {
    posix_spawn_file_actions_adddup2(&actions, descriptors[fd].get(), fd);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  pid_t supervisor = 0;
  const int error = posix_spawn(&supervisor, kThisProgram, &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw EnvironmentError(fmt::format("cannot start a process: {}", std::strerror(error)));
  return supervisor;
}

// Reads what is ready, and stops watching a stream that has ended.
void drain(pollfd& stream, std::string& text) {
  if (stream.revents == 0) return;
  std::array<char, 65536> buffer;
  const ssize_t got = TEMP_FAILURE_RETRY(read(stream.fd, buffer.data(), buffer.size()));
  if (got > 0) {
    text.append(buffer.data(), got);
  } else {
    stream.fd = -1;
  }
}

// Collects the command's output and returns the supervisor's report, as bytes.
std::string collect(int out, int err, int socket, std::size_t max_output_bytes, ProcessResult& result) {
  std::string report;
  std::array<pollfd, 3> streams{{{out, POLLIN, 0}, {err, POLLIN, 0}, {socket, POLLIN, 0}}};
  // Once the supervisor has gone, only what is already in the pipes is worth waiting for.
  while (TEMP_FAILURE_RETRY(poll(streams.data(), streams.size(), streams[2].fd < 0 ? 0 : -1)) > 0) {
    drain(streams[0], result.out);
    drain(streams[1], result.err);
    drain(streams[2], report);
    result.err.erase(0, result.err.size() - std::min(result.err.size(), kKeptErrorBytes));
    if (result.out.size() > max_output_bytes) {
      result.out.resize(max_output_bytes);
      result.ending = Ending::too_much_output;
      streams[0].fd = -1;
      shutdown(socket, SHUT_WR);
    }
  }
  return report;
}

void apply_report(const SupervisorReport& report, ProcessResult& result) {
  const bool signalled = WIFSIGNALED(report.wait_status);
  if (result.ending != Ending::too_much_output) {
    result.ending = report.timed_out ? Ending::timed_out : signalled ? Ending::signalled : Ending::exited;
  }
  result.code = signalled ? WTERMSIG(report.wait_status) : WEXITSTATUS(report.wait_status);
  result.seconds = report.seconds;
  result.cpu_seconds = report.cpu_seconds;
  result.peak_rss_bytes = report.peak_rss_bytes;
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
  if (request.command.empty()) throw InputError("the command is empty");
  Descriptor input = open_input(request);
  Channel out = make_pipe();
  Channel err = make_pipe();
  Channel socket = make_socket();
  const pid_t supervisor = spawn_supervisor(
      request, {std::move(input), std::move(out.theirs), std::move(err.theirs), std::move(socket.theirs)});

  ProcessResult result;
  const std::string bytes =
      collect(out.ours.get(), err.ours.get(), socket.ours.get(), request.max_output_bytes, result);
  TEMP_FAILURE_RETRY(waitpid(supervisor, nullptr, 0));

  const std::string& program = request.command.front();
  SupervisorReport report;
  if (bytes.size() != sizeof report)
    throw EnvironmentError("lost the process that watched '" + program + "'");
  std::memcpy(&report, bytes.data(), sizeof report);
  if (report.start_errno != 0) {
    throw EnvironmentError(fmt::format("cannot run '{}': {}", program, std::strerror(report.start_errno)));
  }
  apply_report(report, result);
  return result;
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

std::filesystem::path find_program(const std::string& name, const std::filesystem::path& directory) {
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

}  // namespace gridfront::bench
