// Grows a queue's lists only as far as the machine's memory allows.
#pragma once

#include <memory>
#include <vector>

#include "system/machine.hpp"

namespace gridfront::tomato {

template <class Item>
struct CheckedAllocator : std::allocator<Item> {
  using std::allocator<Item>::allocator;

  Item* allocate(std::size_t size) {
    require_memory(static_cast<double>(size) * sizeof(Item), "the front's queue");
    return std::allocator<Item>::allocate(size);
  }
};

// A list that grows item by item.
template <class Item>
using CheckedList = std::vector<Item, CheckedAllocator<Item>>;

template <class Item>
[[gnu::noinline]] void lengthen(std::vector<Item>& list, std::int64_t size) {
  require_memory(static_cast<double>(size) * sizeof(Item), "the front's queue");
  list.reserve(size);
  list.resize(size);
}

// Gives a list at least `size` items, if the machine has the memory.
template <class Item>
inline void make_room(std::vector<Item>& list, std::int64_t size) {
  if (size > std::ssize(list)) [[unlikely]]
    lengthen(list, size + size / 2);
}

}  // namespace gridfront::tomato
