#include "process/supervisor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "process/deadline.hpp"
#include "system/cores.hpp"

namespace gridfront::bench {
namespace {

constexpr std::string_view kSupervisorName = "gridfront-supervisor";
constexpr std::string_view kDeepStack = "deep";
enum Argument { name, timeout_s, grace_s, stack, directory, command };

// The supervisor's end of the socket. Closing or shutting down the other end stops the command.
constexpr int kSupervisorSocket = 3;

double to_seconds(timeval time) {
  return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

// Not unlimited, so that endless recursion ends in a signal and not in the machine's last byte. Each thread
// of the command reserves as much, which must leave room under a limit on the address space.
void deepen_stack() {
  constexpr rlim_t kDeepStackBytes = rlim_t{1} << 30;
  rlimit stack_limit{};
  rlimit address_space{};
  if (getrlimit(RLIMIT_STACK, &stack_limit) != 0 || getrlimit(RLIMIT_AS, &address_space) != 0) return;
  const rlim_t wanted = std::min({kDeepStackBytes, stack_limit.rlim_max, address_space.rlim_cur / 8});
  stack_limit.rlim_cur = std::max(stack_limit.rlim_cur, wanted);
  setrlimit(RLIMIT_STACK, &stack_limit);
}

template <class T>
void send_bytes_of(int fd, const T& value) {
  write_all(fd, {reinterpret_cast<const char*>(&value), sizeof value});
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
    if (argv[stack] == kDeepStack) deepen_stack();
    if (chdir(argv[directory]) == 0) execvp(argv[command], argv + command);
    const int cause = errno;
    send_bytes_of(failure[1], cause);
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
bool wait_for(pid_t child, Deadline& deadline, int signals, int socket) {
  while (!has_ended(child)) {
    const int wait_ms = deadline.next_wait_ms();
    if (wait_ms == 0) return false;
    std::array<pollfd, 2> events{{{signals, POLLIN, 0}, {socket, POLLIN, 0}}};
    poll(events.data(), events.size(), wait_ms);
    if (events[1].revents != 0) break;
    signalfd_siginfo signal{};
    if (events[0].revents != 0 && read_all(signals, &signal, sizeof signal) && signal.ssi_signo != SIGCHLD) {
      break;
    }
  }
  return true;
}

// Descendants that left the command's process group become this process's children as their parents die.
void end_orphans() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    bool killed = false;
    for (const pid_t orphan : children_of(getpid())) killed |= kill(orphan, SIGKILL) == 0;
    if (!killed) return;
    wait(nullptr);
  }
}

int catch_signals() {
  struct sigaction on_child {};
  on_child.sa_flags = SA_NOCLDSTOP;  // a worker is stopped after every turn, which must not wake anyone
  sigaction(SIGCHLD, &on_child, nullptr);
  sigset_t caught;
  sigemptyset(&caught);
  for (const int signal : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGPIPE}) sigaddset(&caught, signal);
  sigprocmask(SIG_BLOCK, &caught, nullptr);
  return signalfd(-1, &caught, SFD_CLOEXEC);
}

SupervisorReport supervise(char** argv) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  fcntl(kSupervisorSocket, F_SETFD, FD_CLOEXEC);
  unbind_from_openmp_place();
  const int signals = catch_signals();

  SupervisorReport report;
  Deadline deadline(std::atof(argv[timeout_s]));
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = start_command(argv, report.start_errno);
  send_bytes_of(kSupervisorSocket, child);
  if (child < 0) return report;
  const bool timed_out = !wait_for(child, deadline, signals, kSupervisorSocket);
  report.seconds = seconds_since(start);
  report.paused = deadline.saw_pause();
  report.waited_seconds = core_time_of(child).waited;
  if (const double grace = std::atof(argv[grace_s]); grace > 0 && !has_ended(child)) {
    kill(child, SIGTERM);
    Deadline grace_period(grace);
    wait_for(child, grace_period, signals, -1);
  }
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  rusage usage{};
  int status = 0;
  wait4(child, &status, 0, &usage);
  report.ending = timed_out ? Ending::timed_out : WIFSIGNALED(status) ? Ending::signalled : Ending::exited;
  report.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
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
  send_bytes_of(kSupervisorSocket, report);
  _exit(0);
}

std::vector<std::string> supervisor_arguments(const ProcessRequest& request) {
  std::vector<std::string> arguments{std::string(kSupervisorName), fmt::format("{}", request.timeout_s),
                                     fmt::format("{}", request.grace_s),
                                     std::string(request.deep_stack ? kDeepStack : "inherited"),
                                     request.directory.empty() ? "." : request.directory.string()};
  arguments.insert(arguments.end(), request.command.begin(), request.command.end());
  arguments.at(command) = program_meant_by(arguments.at(command));
  return arguments;
}

std::vector<std::string> environment_with(std::map<std::string, std::string> changes) {
  changes.merge(environment_variables());
  std::vector<std::string> variables;
  for (const auto& [key, value] : changes) variables.push_back(fmt::format("{}={}", key, value));
  return variables;
}

std::vector<char*> c_strings(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

// It gets a process group of its own, so that a signal to the caller's group leaves it alive to clean up.
pid_t spawn_supervisor(const ProcessRequest& request, const std::array<Descriptor, 4>& descriptors) {
  std::vector<std::string> arguments = supervisor_arguments(request);
  std::vector<std::string> variables = environment_with(request.environment);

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
  const Cores own_cores = cores_of(0);
  if (!request.cores.empty()) set_cores_of(0, request.cores);  // for the supervisor to inherit
  const int error = posix_spawn(&supervisor, kThisProgram, &actions, &attributes, c_strings(arguments).data(),
                                c_strings(variables).data());
  if (!request.cores.empty()) set_cores_of(0, own_cores);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw EnvironmentError(fmt::format("cannot start a process: {}", std::strerror(error)));
  return supervisor;
}

}  // namespace gridfront::bench
