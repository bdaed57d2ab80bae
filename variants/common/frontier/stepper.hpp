// The passes that a frontier method is made of, each divided among threads when it is wide enough to pay.
//
// A wide pass gives each thread an equal share of the list, and a stretch of the next list to write. Cells
// that are close in the list are close in the grid, so a thread keeps its own part of the front, and of the
// cache, from step to step. A narrow pass is the same loop on the calling thread and never meets the runtime:
// a maze has a million steps of a few cells each.
#pragma once

#include <array>
#include <functional>

#include "common/frontier/cell_list.hpp"
#include "parallel/thresholds.hpp"

namespace gridfront::frontier {

class Stepper {
 public:
  template <std::size_t N>
  using Lists = std::array<CellList*, N>;

  // For a parallel variant to declare.
  static std::vector<Parameter> parameters() {
    return {thresholds().grain, thresholds().oversubscribed_width};
  }

  // The caller alone.
  Stepper() = default;

  Stepper(Executor& executor, const RunContext& context) : executor_(&executor) {
    if (executor.threads() == 1) return;
    if (executor.shares_every_loop()) {
      narrowest_split_ = 2;
      return;
    }
    grain_ = static_cast<std::int64_t>(value_or_default(context, thresholds().grain));
    narrowest_split_ = 2 * grain_;
    if (executor.threads() <= cores_for(context)) return;
    const double oversubscribed_width = value_or_default(context, thresholds().oversubscribed_width);
    narrowest_split_ = std::max(narrowest_split_, static_cast<std::int64_t>(oversubscribed_width));
  }

  // Whether a pass over this many cells of a list runs on several threads.
  bool splits(std::int64_t width) const { return width >= narrowest_split_; }

  // Calls body(row) for each row.
  template <class Body>
  void for_rows(Layout layout, const Body& body) {
    split<0>(layout.rows(), scan_width(layout), {}, [&](Share rows, Stretches<0> /*none*/) {
      for (std::int64_t row = rows.begin; row < rows.end; ++row) body(row);
    });
  }

  // Appends the cells of the grid whose value satisfies `wanted`.
  template <class T, class Wanted>
  void select(const PaddedGrid<T>& grid, CellList& to, const Wanted& wanted) {
    const Layout layout = grid.layout();
    split<1>(layout.rows(), scan_width(layout), {&to}, [&](Share rows, Stretches<1> own) {
      select_between(layout.cell_at(rows.begin, -1), layout.cell_at(rows.end, -1), grid.data(), *own[0],
                     wanted);
    });
  }

  // Calls visit(cell, appenders) for each cell of `from`. It may push four times to each of the N lists.
  // First mark(cell) replaces each of a batch of cells. With no branch in it, its cache misses overlap.
  template <std::size_t N, class Visit, class Mark = std::identity>
  void expand(CellList& from, Lists<N> to, const Visit& visit, const Mark& mark = {}) {
    const std::int64_t width = from.size();
    if (!splits(width)) [[likely]]
      return expand_cells(from.cells(), stretches_of(to, 0), visit, mark);
    split<N>(width, width, to, [&from, visit, mark](Share share, Stretches<N> own) {
      from.for_pieces(share, [&](std::span<Cell> cells) { expand_cells(cells, own, visit, mark); });
    });
  }

 private:
  template <std::size_t N>
  using Stretches = std::array<Stretch*, N>;

  // A vectorised scan passes about this many cells in the time that a list spends on one.
  static std::int64_t scan_width(Layout layout) { return std::max<std::int64_t>(layout.size() / 64, 2); }

  template <std::size_t N>
  static Stretches<N> stretches_of(Lists<N> lists, std::int64_t part) {
    Stretches<N> own{};
    for (std::size_t k = 0; k != N; ++k) own[k] = &lists[k]->stretch(part);
    return own;
  }

  // Calls body(share, stretches) on shares of 0..count, which are as much work as `width` cells of a list.
  template <std::size_t N, class Body>
  [[gnu::noinline]] void split(std::int64_t count, std::int64_t width, Lists<N> to, Body body) {
    if (!splits(width)) return body(Share{0, count}, stretches_of(to, 0));
    const std::int64_t parts = std::min<std::int64_t>(executor_->threads(), width / grain_);
    for (CellList* list : to) list->divide(parts);
    executor_->for_each(
        parts, [=](std::int64_t part) { body(share_of(count, part, parts), stretches_of(to, part)); });
  }

  // The functions are copies so that their captures stay in registers: a store of a byte may alias anything
  // else.
  template <std::size_t N, class Visit, class Mark>
  static void expand_cells(std::span<Cell> from, Stretches<N> to, const Visit visit, const Mark mark) {
    constexpr std::int64_t kBatch = 1024;
    for (std::int64_t begin = 0; begin < std::ssize(from); begin += kBatch) {
      const std::int64_t end = std::min(begin + kBatch, std::ssize(from));
      for (std::int64_t index = begin; index < end; ++index) from[index] = mark(from[index]);
      std::array<Appender, N> appenders;
      for (std::size_t k = 0; k < N; ++k) appenders[k] = to[k]->start(4 * (end - begin));
      for (std::int64_t index = begin; index < end; ++index) visit(from[index], appenders);
      for (std::size_t k = 0; k < N; ++k) to[k]->finish(appenders[k]);
    }
  }

  template <class T, class Wanted>
  static void select_between(std::int64_t begin, std::int64_t end, const T* values, Stretch& to,
                             const Wanted& wanted) {
    constexpr std::int64_t kBlock = 32;
    for (; begin < end; begin += kBlock) {
      if (begin + kBlock <= end) {
        std::uint8_t any = 0;
        for (std::int64_t k = 0; k < kBlock; ++k) any |= wanted(values[begin + k]) ? 1 : 0;  // vectorises
        if (any == 0) continue;
      }
      Appender appender = to.start(kBlock);
      for (std::int64_t cell = begin; cell < std::min(begin + kBlock, end); ++cell) {
        appender.push_if(wanted(values[cell]), static_cast<Cell>(cell));
      }
      to.finish(appender);
    }
  }

  Executor* executor_ = nullptr;
  std::int64_t grain_ = 1;
  std::int64_t narrowest_split_ = std::numeric_limits<std::int64_t>::max();
};

// Adds a kernel's `frontier`, `frontier-omp` and `frontier-tbb`.
inline void add_variants(Registry& registry, Kernel kernel, const char* summary,
                         double scratch_bytes_per_cell, const ParallelSolve& solve) {
  const Variant variant{.kernel = kernel,
                        .name = "frontier",
                        .summary = summary,
                        .max_cells = kMaxCells,
                        .scratch_bytes_per_cell = scratch_bytes_per_cell};
  add_on_each_runtime(registry, variant, solve, Stepper::parameters());
}

}  // namespace gridfront::frontier
