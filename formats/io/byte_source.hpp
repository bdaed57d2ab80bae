// A file, a pipe or bytes in memory, read through a window small enough to stay in cache.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridfront/error.hpp"
#include "gridfront/grid.hpp"

namespace gridfront {

// Its InputErrors give the cause alone: the caller adds the name.
class ByteSource {
 public:
  // "-" is standard input.
  static ByteSource open(const std::filesystem::path& file) { return ByteSource(file); }
  static ByteSource view(std::string_view bytes) { return ByteSource(bytes); }
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  ~ByteSource();

  // The unread bytes at hand: at least `count`, unless the input ends first. Valid until the next peek.
  std::string_view peek(std::size_t count) {
    if (window_.size() < count && !ended_) refill(count);
    return window_;
  }
  void skip(std::size_t count) { window_.remove_prefix(count); }

  // Fills `bytes`; false where the input ends first.
  bool read(std::span<std::uint8_t> bytes);

  // Everything that is left.
  std::string_view peek_all();

  // Whether `count` more bytes are there, so that nothing is allocated on a header's word alone. A pipe
  // has no length, so it is believed once it has delivered a sixteenth of them.
  bool holds(double count);

 private:
  explicit ByteSource(const std::filesystem::path& file);
  explicit ByteSource(std::string_view bytes) : window_(bytes), unfetched_(0), ended_(true) {}

  void refill(std::size_t count);
  void move_window_to_front(std::size_t capacity);
  std::size_t fetch(void* destination, std::size_t most);

  int descriptor_ = -1;
  std::unique_ptr<char, detail::FreeCells> buffer_;
  std::size_t capacity_ = 0;
  std::string_view window_;
  std::optional<std::int64_t> unfetched_;  // the bytes beyond the window, where known
  bool ended_ = false;
};

}  // namespace gridfront
