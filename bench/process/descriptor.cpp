#include "process/descriptor.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace gridfront::bench {

EnvironmentError system_failure(const std::string& what) {
  return EnvironmentError(what + ": " + std::strerror(errno));
}

Descriptor::~Descriptor() {
  if (fd_ >= 0) close(fd_);
}

Descriptor open_file(const std::filesystem::path& file, int flags) {
  const int fd = open(file.c_str(), flags | O_CLOEXEC, 0666);
  if (fd < 0) throw system_failure("cannot open " + file.string());
  return Descriptor(fd);
}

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

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = TEMP_FAILURE_RETRY(write(fd, bytes.data(), bytes.size()));
    if (written < 0) return false;
    bytes.remove_prefix(written);
  }
  return true;
}

bool read_all(int fd, void* destination, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t got = TEMP_FAILURE_RETRY(read(fd, static_cast<char*>(destination) + done, size - done));
    if (got <= 0) return false;
    done += got;
  }
  return true;
}

}  // namespace gridfront::bench
