// A command that stays alive and is spoken to over its standard input and output.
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

  // These fail where the command ends or the time runs out; end() then tells which.
  bool send(std::string_view bytes, Deadline& deadline);
  std::optional<std::string> receive_line(Deadline& deadline);
  bool receive(std::span<char> bytes, Deadline& deadline);

  // Until the next send(), the command takes no CPU time, whatever its other threads and children would do.
  void hold();

  // The command's threads, and those of the processes that it has started.
  ProcessGroup group() { return ProcessGroup(command_.leader()); }

  // Its standard error so far.
  const std::string& errors();

  // Ends the command's input, which asks it to exit.
  void hang_up();

  // Hangs up, and kills the command unless it exits within `seconds`: its ending is then `timed_out`.
  ProcessResult end(double seconds);

 private:
  Conversation(ProcessRequest request, Channel input);

  bool listen(Deadline& deadline, int writable = -1);
  void release();

  Descriptor input_;
  Supervised command_;
  bool held_ = false;
};

}  // namespace gridfront::bench
