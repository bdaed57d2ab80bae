// A command while it runs under its supervisor. run_process and Conversation are both built on it.
//
//   caller <-- socket --> supervisor --> command --> whatever that starts
//
// The supervisor is this same program, executed afresh, and it is there for two reasons. A child inherits its
// parent's peak memory, so the parent must be small. And a caller killed by SIGKILL cannot end its
// descendants, but the supervisor sees the socket close and does so.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "process/descriptor.hpp"
#include "process/process.hpp"

namespace gridfront::bench {

class Supervised {
 public:
  // `input` becomes the command's standard input.
  Supervised(const ProcessRequest& request, Descriptor input);
  Supervised(const Supervised&) = delete;
  Supervised& operator=(const Supervised&) = delete;
  ~Supervised();

  // Waits until there is output or `writable` takes more, for at most `wait_ms` (-1: for ever), and reads
  // what there is. False once the command has ended and all its output is read.
  bool listen(int wait_ms, int writable = -1);

  // Standard output so far. The caller may take from it.
  std::string& output() { return result_.out; }

  const std::string& errors() const { return result_.err; }

  // The command's process, which leads a process group; empty where it could not start, or has ended.
  std::optional<pid_t> leader();

  void kill();

  // Waits for the end. Throws EnvironmentError where the command could not be started.
  ProcessResult finish();

 private:
  std::string program_;
  std::size_t max_output_bytes_;
  std::size_t max_error_bytes_;
  Descriptor out_;
  Descriptor err_;
  Descriptor socket_;
  pid_t supervisor_ = 0;
  std::string from_supervisor_;
  ProcessResult result_;
};

}  // namespace gridfront::bench
