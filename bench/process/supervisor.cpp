#include "process/supervisor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>
#include <utility>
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

// The supervisor sends the command's pid_t once that has started, and this before it exits.
struct SupervisorReport {
  int start_errno = 0;  // why the command could not be started
  int wait_status = 0;
  bool timed_out = false;
  bool paused = false;
  double seconds = 0;
  double cpu_seconds = 0;
  double waited_seconds = 0;
  std::int64_t peak_rss_bytes = 0;
};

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
  report.timed_out = !wait_for(child, deadline, signals, kSupervisorSocket);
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

std::vector<std::string> environment_with(const std::map<std::string, std::string>& changes) {
  std::vector<std::string> variables;
  for (const auto& [key, value] : changes) variables.push_back(fmt::format("{}={}", key, value));
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!changes.contains(std::string(*entry, std::strcspn(*entry, "=")))) variables.emplace_back(*entry);
  }
  return variables;
}

std::vector<char*> c_strings(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

// `descriptors` become the supervisor's 0, 1, 2 and 3. It gets a process group of its own, so that a signal
// to the caller's group leaves it alive to clean up.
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

// Reads what is ready, and closes a stream that has ended.
void drain(const pollfd& event, Descriptor& stream, std::string& text) {
  if (event.revents == 0) return;
  std::array<char, 65536> buffer;
  const ssize_t got = TEMP_FAILURE_RETRY(read(stream.get(), buffer.data(), buffer.size()));
  if (got > 0) {
    text.append(buffer.data(), got);
  } else {
    stream = Descriptor();
  }
}

void apply_report(const SupervisorReport& report, ProcessResult& result) {
  const bool signalled = WIFSIGNALED(report.wait_status);
  if (result.ending != Ending::too_much_output) {
    result.ending = report.timed_out ? Ending::timed_out : signalled ? Ending::signalled : Ending::exited;
  }
  result.code = signalled ? WTERMSIG(report.wait_status) : WEXITSTATUS(report.wait_status);
  result.paused = report.paused;
  result.seconds = report.seconds;
  result.cpu_seconds = report.cpu_seconds;
  result.waited_seconds = report.waited_seconds;
  result.peak_rss_bytes = report.peak_rss_bytes;
}

}  // namespace

Supervised::Supervised(const ProcessRequest& request, Descriptor input)
    : max_output_bytes_(request.max_output_bytes), max_error_bytes_(request.max_error_bytes) {
  if (request.command.empty()) throw InputError("the command is empty");
  program_ = request.command.front();
  Channel out = make_pipe();
  Channel err = make_pipe();
  Channel socket = make_socket();
  supervisor_ = spawn_supervisor(
      request, {std::move(input), std::move(out.theirs), std::move(err.theirs), std::move(socket.theirs)});
  out_ = std::move(out.ours);
  err_ = std::move(err.ours);
  socket_ = std::move(socket.ours);
}

Supervised::~Supervised() {
  kill();
  if (supervisor_ != 0) TEMP_FAILURE_RETRY(waitpid(supervisor_, nullptr, 0));
}

bool Supervised::listen(int wait_ms, int writable) {
  // Once the supervisor has gone, only what is already in the pipes is worth waiting for.
  const bool is_over = socket_.get() < 0;
  std::array<pollfd, 4> events{{{out_.get(), POLLIN, 0},
                                {err_.get(), POLLIN, 0},
                                {socket_.get(), POLLIN, 0},
                                {is_over ? -1 : writable, POLLOUT, 0}}};
  const int ready = poll(events.data(), events.size(), is_over ? 0 : wait_ms);
  if (ready < 0 && errno != EINTR) throw system_failure("cannot wait for '" + program_ + "'");
  if (ready == 0) return !is_over;
  drain(events[0], out_, result_.out);
  drain(events[1], err_, result_.err);
  drain(events[2], socket_, from_supervisor_);
  result_.err.erase(0, result_.err.size() - std::min(result_.err.size(), max_error_bytes_));
  if (result_.out.size() > max_output_bytes_) {
    result_.out.resize(max_output_bytes_);
    result_.ending = Ending::too_much_output;
    out_ = Descriptor();
    kill();
  }
  return true;
}

std::optional<pid_t> Supervised::leader() {
  pid_t process = 0;
  // A quick command can reply before the supervisor has said who it is.
  while (from_supervisor_.size() < sizeof process && listen(-1)) {
  }
  pollfd report{socket_.get(), POLLIN, 0};
  if (from_supervisor_.size() != sizeof process || report.fd < 0 || poll(&report, 1, 0) > 0) return {};
  std::memcpy(&process, from_supervisor_.data(), sizeof process);
  return process > 1 ? std::optional(process) : std::nullopt;
}

void Supervised::kill() {
  if (socket_.get() >= 0) shutdown(socket_.get(), SHUT_WR);
}

ProcessResult Supervised::finish() {
  while (listen(-1)) {
  }
  if (supervisor_ != 0) TEMP_FAILURE_RETRY(waitpid(supervisor_, nullptr, 0));
  supervisor_ = 0;

  SupervisorReport report;
  if (from_supervisor_.size() != sizeof(pid_t) + sizeof report) {
    throw EnvironmentError("lost the process that watched '" + program_ + "'");
  }
  std::memcpy(&report, from_supervisor_.data() + sizeof(pid_t), sizeof report);
  if (report.start_errno != 0) {
    throw EnvironmentError(fmt::format("cannot run '{}': {}", program_, std::strerror(report.start_errno)));
  }
  apply_report(report, result_);
  return result_;
}

}  // namespace gridfront::bench
