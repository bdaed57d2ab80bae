#include "process/supervisor.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <csignal>
#include <fstream>
#include <sstream>

#include "process/descriptor.hpp"
#include "process/openmp.hpp"

namespace gridfront::bench {
namespace {

constexpr std::string_view kSupervisorName = "gridfront-supervisor";
enum Argument { name, timeout_s, grace_s, directory, command };

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double to_seconds(timeval time) {
  return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

// Returns once the command has been executed, or with `start_errno` set.
pid_t start_command(char** argv, int& start_errno) {
  std::array<int, 2> failure{};
  const pid_t child = pipe2(failure.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (child < 0) {
    start_errno = errno;
    return child;
  }
  if (child == 0) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (chdir(argv[directory]) == 0) execvp(argv[command], argv + command);
    const int cause = errno;
    write_all(failure[1], {reinterpret_cast<const char*>(&cause), sizeof cause});
    _exit(127);
  }
  close(failure[1]);
  read_all(failure[0], &start_errno, sizeof start_errno);
  return child;
}

// Leaves the child unreaped, so that its id cannot pass to another process before its group is killed.
bool has_ended(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// Waits until the child ends, a signal asks to stop, or `socket` closes. False where time ran out first.
bool wait_for(pid_t child, double seconds, int signals, int socket) {
  const double deadline = now() + seconds;
  while (!has_ended(child)) {
    const double left = deadline - now();
    if (left <= 0) return false;
    std::array<pollfd, 2> events{{{signals, POLLIN, 0}, {socket, POLLIN, 0}}};
    poll(events.data(), events.size(), static_cast<int>(std::ceil(1000 * std::min(left, 3600.0))));
    if (events[1].revents != 0) break;
    signalfd_siginfo signal{};
    if (events[0].revents != 0 && read_all(signals, &signal, sizeof signal) && signal.ssi_signo != SIGCHLD) {
      break;
    }
  }
  return true;
}

pid_t parent_of(const std::filesystem::path& process_folder) {
  std::string stat;
  std::getline(std::ifstream(process_folder / "stat"), stat, '\0');
  std::istringstream after_name(stat.substr(stat.rfind(')') + 1));
  char state = 0;
  pid_t parent = 0;
  after_name >> state >> parent;
  return parent;
}

// Descendants that left the command's process group become this process's children as their parents die.
void end_orphans() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    bool killed = false;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
      const pid_t process = std::atoi(entry.path().filename().c_str());
      if (process > 0 && parent_of(entry.path()) == getpid()) killed |= kill(process, SIGKILL) == 0;
    }
    if (!killed) return;
    wait(nullptr);
  }
}

int catch_signals() {
  sigset_t caught;
  sigemptyset(&caught);
  for (const int signal : {SIGCHLD, SIGINT, SIGTERM, SIGHUP}) sigaddset(&caught, signal);
  sigprocmask(SIG_BLOCK, &caught, nullptr);
  return signalfd(-1, &caught, SFD_CLOEXEC);
}

SupervisorReport supervise(char** argv) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  fcntl(kSupervisorSocket, F_SETFD, FD_CLOEXEC);
  unbind_first_thread();
  const int signals = catch_signals();

  SupervisorReport report;
  const double start = now();
  const pid_t child = start_command(argv, report.start_errno);
  if (child < 0) return report;
  report.timed_out = !wait_for(child, std::atof(argv[timeout_s]), signals, kSupervisorSocket);
  report.seconds = now() - start;
  if (const double grace = std::atof(argv[grace_s]); grace > 0 && !has_ended(child)) {
    kill(child, SIGTERM);
    wait_for(child, grace, signals, -1);
  }
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  rusage usage{};
  wait4(child, &report.wait_status, 0, &usage);
  report.cpu_seconds = to_seconds(usage.ru_utime) + to_seconds(usage.ru_stime);
  report.peak_rss_bytes = 1024 * usage.ru_maxrss;
  end_orphans();
  return report;
}

// This runs before main(), so that run_process works in any program and none of that program's own start-up
// adds to the memory that the command inherits.
[[gnu::constructor]] void supervise_if_asked(int argc, char** argv) {
  if (argc <= command || argv[name] != kSupervisorName) return;
  const SupervisorReport report = supervise(argv);
  write_all(kSupervisorSocket, {reinterpret_cast<const char*>(&report), sizeof report});
  _exit(0);
}

}  // namespace

std::vector<std::string> supervisor_arguments(const ProcessRequest& request) {
  std::vector<std::string> arguments{std::string(kSupervisorName), fmt::format("{}", request.timeout_s),
                                     fmt::format("{}", request.grace_s),
                                     request.directory.empty() ? "." : request.directory.string()};
  arguments.insert(arguments.end(), request.command.begin(), request.command.end());
  return arguments;
}

}  // namespace gridfront::bench
