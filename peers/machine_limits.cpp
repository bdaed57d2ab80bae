// The least that any solver must do: read the grid once for an answer, or write the field once.
#include <omp.h>

#include <atomic>
#include <cstring>

#include "peers.hpp"

namespace gridfront::peers {
namespace {

// Calls body(begin, end) on one share of `bytes` in each thread. A thread is worth waking only for a share
// that takes much longer than the waking.
template <class Body>
void in_shares(std::int64_t bytes, const RunContext& context, const Body& body) {
  constexpr std::int64_t kLeastShare = 128 << 10;
  const auto threads = static_cast<int>(std::min<std::int64_t>(context.threads, bytes / kLeastShare));
  if (threads <= 1) return body(0, bytes);
#pragma omp parallel num_threads(threads)
  {
    const int team = omp_get_num_threads();
    const int member = omp_get_thread_num();
    body(bytes * member / team, bytes * (member + 1) / team);
    if (member == 0 && context.counters != nullptr) context.counters->threads_used = team;
  }
}

// The bits that are set in any byte. A lane for each byte of two cache lines keeps several loads in flight.
#if defined(__x86_64__) && !defined(__clang__)
__attribute__((target_clones("avx2", "default")))
#endif
std::uint8_t
bits_set_in(const std::uint8_t* bytes, std::int64_t count) {
  std::array<std::uint8_t, 128> lanes{};
  std::int64_t at = 0;
  for (; at + std::ssize(lanes) <= count; at += std::ssize(lanes)) {
#pragma omp simd
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] |= bytes[at + lane];
  }
  std::uint8_t bits = 0;
  for (; at < count; ++at) bits |= bytes[at];
  for (const std::uint8_t lane : lanes) bits |= lane;
  return bits;
}

// The result depends on every cell, so no read can be optimised away.
Result read_grid(const Problem& problem, const RunContext& context) {
  const Grid& grid = problem.grid();
  std::atomic<std::int64_t> bits = 0;
  in_shares(grid.size(), context, [&](std::int64_t begin, std::int64_t end) {
    bits |= bits_set_in(grid.data() + begin, end - begin);
  });
  context.count(0, grid.size());
  return {bits.load()};
}

Result write_field(const Problem& /*problem*/, const RunContext& context) {
  const std::span<std::byte> bytes = std::as_writable_bytes(context.field);
  in_shares(std::ssize(bytes), context, [&](std::int64_t begin, std::int64_t end) {
    std::memset(bytes.data() + begin, 0xff, end - begin);
  });
  context.count(0, std::ssize(context.field));
  return {};
}

}  // namespace

void add_machine_limits(Registry& registry) {
  for (const Kernel kernel : kKernels) {
    registry.add({.kernel = kernel,
                  .name = "limit-read",
                  .summary = "The machine's limit for an answer: one read of the grid",
                  .solve = read_grid,
                  .parallel = true,
                  .tasks = {Task::answer},
                  .reference = true});
    registry.add({.kernel = kernel,
                  .name = "limit-write",
                  .summary = "The machine's limit for a field: one write of it",
                  .solve = write_field,
                  .parallel = true,
                  .tasks = {Task::field},
                  .reference = true});
  }
}

}  // namespace gridfront::peers
