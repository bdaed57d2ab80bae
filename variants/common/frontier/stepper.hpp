// The passes that a frontier method is made of, each divided among threads when it is wide enough to pay.
//
// A wide pass gives each thread one stretch of the list, and joins their outputs in the same order. Cells
// that are close in the list are close in the grid, so a thread keeps its own part of the front, and of the
// cache, from step to step. A narrow pass is the same loop on the calling thread and never meets the runtime:
// a maze has a million steps of a few cells each.
#pragma once

#include <array>
#include <vector>

#include "common/frontier/cell_list.hpp"
#include "gridfront/parallel.hpp"
#include "parallel/thresholds.hpp"

namespace gridfront::frontier {

class Stepper {
 public:
  template <std::size_t N>
  using Lists = std::array<CellList*, N>;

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
    split<0>(layout.rows(), scan_width(layout), {}, [&](Share rows, Lists<0> /*none*/) {
      for (std::int64_t row = rows.begin; row < rows.end; ++row) body(row);
    });
  }

  // Replaces each cell of the list by change(cell).
  template <class Change>
  void transform(CellList& list, const Change& change) {
    split<0>(list.size(), list.size(), {}, [&](Share share, Lists<0> /*none*/) {
      Cell* cells = list.cells().data();
      std::transform(cells + share.begin, cells + share.end, cells + share.begin, change);
    });
  }

  // Appends the cells of the grid whose value satisfies `wanted`, in order.
  template <class T, class Wanted>
  void select(const PaddedGrid<T>& grid, CellList& to, const Wanted& wanted) {
    const Layout layout = grid.layout();
    split<1>(layout.rows(), scan_width(layout), {&to}, [&](Share rows, Lists<1> lists) {
      select_between(layout.cell_at(rows.begin, -1), layout.cell_at(rows.end, -1), grid.data(), *lists[0],
                     wanted);
    });
  }

  // Calls visit(cell, appenders) for each cell of `from`. It may push four times to each of the N lists.
  template <std::size_t N, class Visit>
  void expand(const CellList& from, Lists<N> to, const Visit& visit) {
    split<N>(from.size(), from.size(), to, [&from, visit](Share share, Lists<N> lists) {
      expand_share(from.cells().data(), share, lists, visit);
    });
  }

 private:
  // A vectorised scan passes about this many cells in the time that a list spends on one.
  static std::int64_t scan_width(Layout layout) { return std::max<std::int64_t>(layout.size() / 64, 2); }

  template <std::size_t N, class Body>
  void split(std::int64_t count, std::int64_t width, Lists<N> to, const Body& body) {
    if (splits(width)) [[unlikely]]
      return split_among_threads(count, width, to, body);
    body(Share{0, count}, to);
  }

  template <std::size_t N, class Body>
  [[gnu::noinline]] void split_among_threads(std::int64_t count, std::int64_t width, Lists<N> to, Body body) {
    const std::int64_t parts = std::min<std::int64_t>(executor_->threads(), width / grain_);
    spare_lists_.resize(std::max(spare_lists_.size(), parts * N));
    executor_->for_each(parts, [&](std::int64_t part) {
      Lists<N> own = to;
      for (std::size_t k = 0; part > 0 && k != N; ++k) {
        own[k] = &spare_lists_[part * N + k];
        own[k]->clear();
      }
      body(share_of(count, part, parts), own);
    });
    for (std::int64_t part = 1; part < parts; ++part) {
      for (std::size_t k = 0; k != N; ++k) to[k]->append(spare_lists_[part * N + k].cells());
    }
  }

  // `visit` is a copy so that its captures stay in registers: a store of a byte may alias anything else.
  template <std::size_t N, class Visit>
  static void expand_share(const Cell* from, Share share, Lists<N> to, const Visit visit) {
    constexpr std::int64_t kBatch = 1024;
    for (std::int64_t begin = share.begin; begin < share.end; begin += kBatch) {
      const std::int64_t end = std::min(begin + kBatch, share.end);
      std::array<Appender, N> appenders;
      for (std::size_t k = 0; k < N; ++k) appenders[k] = to[k]->start(4 * (end - begin));
      for (std::int64_t index = begin; index < end; ++index) visit(from[index], appenders);
      for (std::size_t k = 0; k < N; ++k) to[k]->finish(appenders[k]);
    }
  }

  template <class T, class Wanted>
  static void select_between(std::int64_t begin, std::int64_t end, const T* values, CellList& to,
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
  std::vector<CellList> spare_lists_;  // for the parts after the first
};

}  // namespace gridfront::frontier
