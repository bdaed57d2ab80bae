#include "process/conversation.hpp"

#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <cerrno>
#include <csignal>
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

}  // namespace

// A socket, since writing to one whose reader has died need not raise SIGPIPE.
Conversation::Conversation(const ProcessRequest& request) : Conversation(request, make_socket()) {}

Conversation::Conversation(ProcessRequest request, Channel input)
    : input_(std::move(input.ours)),
      command_(without_time_limit(std::move(request)), std::move(input.theirs)) {}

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
  std::string& output = command_.output();
  std::size_t searched = 0;
  while (output.find('\n', searched) == std::string::npos) {
    searched = output.size();
    if (!listen(deadline)) return std::nullopt;
  }
  std::string line = output.substr(0, output.find('\n', searched));
  output.erase(0, line.size() + 1);
  return line;
}

bool Conversation::receive(std::span<char> bytes, Deadline& deadline) {
  std::string& output = command_.output();
  while (true) {
    const std::size_t taken = output.copy(bytes.data(), bytes.size());
    output.erase(0, taken);
    bytes = bytes.subspan(taken);
    if (bytes.empty()) return true;
    if (!listen(deadline)) return false;
  }
}

// A lone thread is asleep in its read already. A signal would only wake it, on the core of the next turn.
void Conversation::hold() {
  const std::optional<pid_t> leader = command_.leader();
  if (!held_ && leader && !is_one_childless_thread(*leader)) held_ = kill(-*leader, SIGSTOP) == 0;
}

void Conversation::release() {
  if (!std::exchange(held_, false)) return;
  if (const std::optional<pid_t> leader = command_.leader()) kill(-*leader, SIGCONT);
}

const std::string& Conversation::errors() {
  command_.listen(0);
  return command_.errors();
}

void Conversation::hang_up() {
  shutdown(input_.get(), SHUT_WR);
  release();
}

ProcessResult Conversation::end(double seconds) {
  hang_up();
  Deadline deadline(seconds);
  int wait_ms = 0;
  while ((wait_ms = deadline.next_wait_ms()) > 0 && command_.listen(wait_ms)) {
  }
  command_.kill();
  ProcessResult result = command_.finish();
  if (wait_ms == 0 && result.ending == Ending::signalled && result.code == SIGKILL) {
    result.ending = Ending::timed_out;
  }
  return result;
}

bool Conversation::listen(Deadline& deadline, int writable) {
  const int wait_ms = deadline.next_wait_ms();
  return wait_ms > 0 && command_.listen(wait_ms, writable);
}

}  // namespace gridfront::bench
