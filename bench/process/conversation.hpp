// A command while it runs under its supervisor, spoken to over its standard input and output.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "process/deadline.hpp"
#include "process/supervisor.hpp"

namespace gridfront::bench {

class Conversation {
 public:
  // Returns before the command has started. Of the request, the input and the time limit do not apply, and
  // `max_output_bytes` bounds what has not been taken yet.
  explicit Conversation(const ProcessRequest& request);

  // With `input.theirs` as its standard input, and under the request's time limit.
  Conversation(const ProcessRequest& request, Channel input);

  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  ~Conversation();

  // These fail where the command ends or the time runs out; end() then tells which.
  bool send(std::string_view bytes, Deadline& deadline);
  std::optional<std::string> receive_line(Deadline& deadline);
  bool receive(std::span<char> bytes, Deadline& deadline);

  // Until the next send(), the command takes no CPU time, whatever its other threads and children would do.
  void hold();

  // The command's threads, and those of the processes that it has started.
  ProcessGroup group() { return ProcessGroup(leader()); }

  // Its standard error so far.
  const std::string& errors();

  // Ends the command's input, which asks it to exit.
  void hang_up();

  // Hangs up, and kills the command unless it exits within `seconds`: its ending is then `timed_out`.
  ProcessResult end(double seconds);

  // Waits for the end. Throws EnvironmentError where the command could not be started.
  ProcessResult finish();

 private:
  // Waits until there is output or `writable` takes more, for at most `wait_ms` (-1: for ever), and reads
  // what there is. False once the command has ended and all its output is read.
  bool read_ready(int wait_ms, int writable = -1);
  bool listen(Deadline& deadline, int writable = -1);

  // The command's process, which leads a process group; empty where it could not start, or has ended.
  std::optional<pid_t> leader();

  void release();
  void stop();

  Descriptor input_;
  std::size_t max_output_bytes_;
  std::size_t max_error_bytes_;
  std::string program_;
  Descriptor out_;
  Descriptor err_;
  Descriptor socket_;
  pid_t supervisor_ = 0;
  std::string from_supervisor_;
  std::string output_;  // that has not been taken
  std::string errors_;
  bool printed_too_much_ = false;
  bool held_ = false;
};

}  // namespace gridfront::bench
