#include "system/machine.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "system/cgroup.hpp"
#include "system/read_number.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

double address_space_room() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return static_cast<double>(limit.rlim_cur) - 1024 * read_number("/proc/self/status", "VmSize:").value_or(0);
}

// What malloc holds free. Before glibc 2.33 the count wraps at 4 GiB, which errs on the safe side.
double kept_by_allocator() {
#if __GLIBC_PREREQ(2, 33)
  return static_cast<double>(mallinfo2().fordblks);
#else
  return static_cast<unsigned>(mallinfo().fordblks);
#endif
}

// Asking takes a dozen files, so a process that had plenty of room at first asks only about large amounts.
bool is_negligible(double bytes) {
  constexpr double kMebibyte = 1 << 20;
  if (bytes <= kMebibyte) return true;
  static const bool had_plenty = available_memory() > 2048 * kMebibyte;
  return had_plenty && bytes <= 256 * kMebibyte;
}

}  // namespace

double available_memory(int processes) {
  const double free = 1024 * read_number("/proc/meminfo", "MemAvailable:").value_or(kUnlimited);
  return std::max(0.0, std::min({free / processes, cgroup_memory_room() / processes, address_space_room()})) +
         kept_by_allocator();
}

bool fits_in_memory(double bytes, int processes) {
  return is_negligible(bytes * processes) || bytes <= available_memory(processes);
}

void require_memory(double bytes, const std::string& what, int processes) {
  if (is_negligible(bytes * processes)) return;
  const double available = available_memory(processes);
  if (bytes > available) {
    throw InputError(what + " needs " + format_bytes(bytes) + " of memory, but only " +
                     format_bytes(available) + " is available");
  }
}

void* allocate_aligned(std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  constexpr std::size_t kPage = 4096;
  constexpr std::size_t kHugePage = 2 << 20;
  // Not posix_memalign: it searches for more room than it keeps, so it never reuses a block of the same size,
  // and repeated solves would creep up in memory. The byte before the block says where malloc's begins.
  auto* const room = static_cast<unsigned char*>(std::malloc(bytes + kCacheLine));
  if (room == nullptr) throw std::bad_alloc();
  const std::size_t offset = kCacheLine - reinterpret_cast<std::uintptr_t>(room) % kCacheLine;
  unsigned char* const block = room + offset;
  block[-1] = static_cast<unsigned char>(offset);
  if (bytes >= kHugePage) {
    // A front strides across rows, so with small pages nearly every cell of it misses the TLB.
    const std::size_t into_page = reinterpret_cast<std::uintptr_t>(block) % kPage;
    madvise(block - into_page, bytes + into_page, MADV_HUGEPAGE);
  }
  return block;
}

void detail::FreeCells::operator()(void* cells) const {
  auto* const block = static_cast<unsigned char*>(cells);
  std::free(block - block[-1]);
}

void keep_freed_memory() {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
}

std::int64_t peak_rss_bytes() {
  return 1024 * static_cast<std::int64_t>(read_number("/proc/self/status", "VmHWM:").value_or(0));
}

}  // namespace gridfront
