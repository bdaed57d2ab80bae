// The memory of a sweep, which depends on the ice and so is rationed as it goes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <mutex>
#include <new>
#include <utility>
#include <vector>

#include "common/bits/word.hpp"
#include "common/buffer.hpp"

namespace gridfront::iceberg::tilesweep {

// An arena's bytes.
struct Allowance {
  std::int64_t first = 0;  // known to be there
  std::int64_t most = 0;
};

// Hands out memory to any thread, and takes nothing back. Pages that are never handed out cost nothing.
// Throws std::bad_alloc where the allowance or the machine has no more.
class Arena final : public std::pmr::memory_resource {
 public:
  explicit Arena(Allowance allowance) : most_(allowance.most) { add_block(allowance.first); }

 private:
  static constexpr std::int64_t kCacheLine = 64;

  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    const std::int64_t size = divide_up(static_cast<std::int64_t>(bytes), kCacheLine) * kCacheLine;
    const std::lock_guard lock(mutex_);
    if (used_ + size > blocks_.back().size()) grow(size);
    return blocks_.back().data() + std::exchange(used_, used_ + size);
  }
  void do_deallocate(void* /*block*/, std::size_t /*bytes*/, std::size_t /*alignment*/) override {}
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  // Leaves as much free as it has taken, since a field's pages may not have been touched yet.
  void grow(std::int64_t size) {
    const std::int64_t more = std::min(std::max(size, taken_ / 2), most_ - taken_);
    if (more < size || !fits_in_memory(static_cast<double>(taken_ + more))) throw std::bad_alloc();
    add_block(more);
  }

  void add_block(std::int64_t bytes) {
    blocks_.emplace_back(bytes);
    taken_ += bytes;
    used_ = 0;
  }

  std::mutex mutex_;
  std::vector<Buffer<std::byte>> blocks_;
  std::int64_t most_;
  std::int64_t taken_ = 0;  // by all the blocks
  std::int64_t used_ = 0;   // of the last block
};

// One thread's share of the arena, for a deque, which gives its chunks back. The pools of std::pmr will not
// do: libstdc++'s swallow an exception from the arena while they grow their own lists.
class Recycler final : public std::pmr::memory_resource {
 public:
  explicit Recycler(Arena& arena) : arena_(arena) {}

 private:
  struct Chunk {
    Chunk* next;
    std::array<std::byte, 504> rest;  // a deque asks for 512 bytes at a time
  };

  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
    constexpr int kChunks = 16;
    if (bytes > sizeof(Chunk)) return arena_.allocate(bytes);
    if (spare_ == nullptr) {
      auto* const chunks = static_cast<Chunk*>(arena_.allocate(kChunks * sizeof(Chunk)));
      for (int i = kChunks; i-- > 0;) deallocate(chunks + i, sizeof(Chunk));
    }
    return std::exchange(spare_, spare_->next);
  }
  void do_deallocate(void* block, std::size_t /*bytes*/, std::size_t /*alignment*/) override {
    auto* const chunk = new (block) Chunk;
    chunk->next = std::exchange(spare_, chunk);
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  Arena& arena_;
  Chunk* spare_ = nullptr;
};

// One thread's uninitialised items. The last one given back is the first taken, while it is still in the
// cache.
template <class T>
class Pool {
 public:
  explicit Pool(Arena& arena) : arena_(arena) {}

  T* take() {
    if (spare_.empty()) refill();
    T* item = spare_.back();
    spare_.pop_back();
    return item;
  }
  void give_back(T* item) { spare_.push_back(item); }

 private:
  void refill() {
    constexpr int kItems = 16;
    auto* items = static_cast<T*>(arena_.allocate(kItems * sizeof(T), alignof(T)));
    for (int i = kItems; i-- > 0;) spare_.push_back(new (items + i) T);
  }

  Arena& arena_;
  std::vector<T*> spare_;
};

}  // namespace gridfront::iceberg::tilesweep
