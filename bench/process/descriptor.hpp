// File descriptors that close themselves, and whole reads and writes on them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "gridfront/error.hpp"

namespace gridfront::bench {

// "<what>: <the text of errno>"
EnvironmentError system_failure(const std::string& what);

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int fd) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor();

  int get() const { return fd_; }

 private:
  int fd_ = -1;
};

// Opens with `flags` and O_CLOEXEC. Throws EnvironmentError.
Descriptor open_file(const std::filesystem::path& file, int flags);

struct Channel {
  Descriptor ours;
  Descriptor theirs;
};

Channel make_pipe();  // ours reads
Channel make_socket();

// Both return false, with errno set, on failure; read_all also where the data ends early.
bool write_all(int fd, std::string_view bytes);
bool read_all(int fd, void* destination, std::size_t size);

}  // namespace gridfront::bench
