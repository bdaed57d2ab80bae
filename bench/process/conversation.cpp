#include "process/conversation.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <limits>
#include <utility>

namespace gridfront::bench {
namespace {

ProcessRequest without_time_limit(ProcessRequest request) {
  request.timeout_s = std::numeric_limits<double>::infinity();
  return request;
}

// False where /proc does not tell.
bool is_one_childless_thread(pid_t process) {
  constexpr nlink_t kLinksWithOneThread = 3;
  const std::string threads = fmt::format("/proc/{}/task", process);
  struct stat folder {};
  if (stat(threads.c_str(), &folder) != 0 || folder.st_nlink != kLinksWithOneThread) return false;
  std::ifstream children(fmt::format("{}/{}/children", threads, process));
  return children.is_open() && children.peek() == std::ifstream::traits_type::eof();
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

}  // namespace

// A socket, since writing to one whose reader has died need not raise SIGPIPE.
Conversation::Conversation(const ProcessRequest& request)
    : Conversation(without_time_limit(request), make_socket()) {}

Conversation::Conversation(const ProcessRequest& request, Channel input)
    : input_(std::move(input.ours)),
      max_output_bytes_(request.max_output_bytes),
      max_error_bytes_(request.max_error_bytes) {
  if (request.command.empty()) throw InputError("the command is empty");
  program_ = request.command.front();
  Channel out = make_pipe();
  Channel err = make_pipe();
  Channel socket = make_socket();
  supervisor_ = spawn_supervisor(request, {std::move(input.theirs), std::move(out.theirs),
                                           std::move(err.theirs), std::move(socket.theirs)});
  out_ = std::move(out.ours);
  err_ = std::move(err.ours);
  socket_ = std::move(socket.ours);
}

Conversation::~Conversation() {
  stop();
  if (supervisor_ != 0) TEMP_FAILURE_RETRY(waitpid(supervisor_, nullptr, 0));
}

bool Conversation::read_ready(int wait_ms, int writable) {
  // Once the supervisor has gone, only what is already in the pipes is worth waiting for.
  const bool is_over = socket_.get() < 0;
  std::array<pollfd, 4> events{{{out_.get(), POLLIN, 0},
                                {err_.get(), POLLIN, 0},
                                {socket_.get(), POLLIN, 0},
                                {is_over ? -1 : writable, POLLOUT, 0}}};
  const int ready = poll(events.data(), events.size(), is_over ? 0 : wait_ms);
  if (ready < 0 && errno != EINTR) throw system_failure("cannot wait for '" + program_ + "'");
  if (ready == 0) return !is_over;
  drain(events[0], out_, output_);
  drain(events[1], err_, errors_);
  drain(events[2], socket_, from_supervisor_);
  errors_.erase(0, errors_.size() - std::min(errors_.size(), max_error_bytes_));
  if (output_.size() > max_output_bytes_) {
    output_.resize(max_output_bytes_);
    printed_too_much_ = true;
    out_ = Descriptor();
    stop();
  }
  return true;
}

std::optional<pid_t> Conversation::leader() {
  pid_t process = 0;
  // A quick command can reply before the supervisor has said who it is.
  while (from_supervisor_.size() < sizeof process && read_ready(-1)) {
  }
  pollfd report{socket_.get(), POLLIN, 0};
  if (from_supervisor_.size() != sizeof process || report.fd < 0 || poll(&report, 1, 0) > 0) return {};
  std::memcpy(&process, from_supervisor_.data(), sizeof process);
  return process > 1 ? std::optional(process) : std::nullopt;
}

void Conversation::stop() {
  if (socket_.get() >= 0) shutdown(socket_.get(), SHUT_WR);
}

ProcessResult Conversation::finish() {
  while (read_ready(-1)) {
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
  if (printed_too_much_) report.ending = Ending::too_much_output;
  return {report, output_, errors_};
}

bool Conversation::send(std::string_view bytes, Deadline& deadline) {
  while (true) {
    const ssize_t sent = ::send(input_.get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) return false;
    if (sent > 0) bytes.remove_prefix(sent);
    release();  // only now, so that it wakes to find its request
    if (bytes.empty()) return true;
    if (!listen(deadline, input_.get())) return false;
  }
}

std::optional<std::string> Conversation::receive_line(Deadline& deadline) {
  std::size_t searched = 0;
  while (output_.find('\n', searched) == std::string::npos) {
    searched = output_.size();
    if (!listen(deadline)) return std::nullopt;
  }
  std::string line = output_.substr(0, output_.find('\n', searched));
  output_.erase(0, line.size() + 1);
  return line;
}

bool Conversation::receive(std::span<char> bytes, Deadline& deadline) {
  while (true) {
    const std::size_t taken = output_.copy(bytes.data(), bytes.size());
    output_.erase(0, taken);
    bytes = bytes.subspan(taken);
    if (bytes.empty()) return true;
    if (!listen(deadline)) return false;
  }
}

// A lone thread is asleep in its read already. A signal would only wake it, on the core of the next turn.
void Conversation::hold() {
  const std::optional<pid_t> group = leader();
  if (!held_ && group && !is_one_childless_thread(*group)) held_ = kill(-*group, SIGSTOP) == 0;
}

void Conversation::release() {
  if (!std::exchange(held_, false)) return;
  if (const std::optional<pid_t> group = leader()) kill(-*group, SIGCONT);
}

const std::string& Conversation::errors() {
  read_ready(0);
  return errors_;
}

void Conversation::hang_up() {
  shutdown(input_.get(), SHUT_WR);
  release();
}

ProcessResult Conversation::end(double seconds) {
  hang_up();
  Deadline deadline(seconds);
  int wait_ms = 0;
  while ((wait_ms = deadline.next_wait_ms()) > 0 && read_ready(wait_ms)) {
  }
  stop();
  ProcessResult result = finish();
  if (wait_ms == 0 && result.ending == Ending::signalled && result.code == SIGKILL) {
    result.ending = Ending::timed_out;
  }
  return result;
}

bool Conversation::listen(Deadline& deadline, int writable) {
  const int wait_ms = deadline.next_wait_ms();
  return wait_ms > 0 && read_ready(wait_ms, writable);
}

}  // namespace gridfront::bench
