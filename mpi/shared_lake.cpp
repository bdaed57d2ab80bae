#include "shared_lake.hpp"

#include "common/bits/distance.hpp"
#include "common/bits/leap.hpp"
#include "swan/bitwave.hpp"

namespace gridfront::mpi {
namespace {

Share moved(Share rows, std::int64_t by) { return {rows.begin + by, rows.end + by}; }

Share overlap(Share a, Share b) {
  const std::int64_t begin = std::max(a.begin, b.begin);
  return {begin, std::max(begin, std::min(a.end, b.end))};
}

class SharedLake {
 public:
  SharedLake(const Grid& rows, const Partition& partition, Ranks& ranks, Team& team)
      : partition_(partition),
        ranks_(ranks),
        team_(team),
        own_(partition.own_rows(ranks.rank())),
        water_(rows.shape()),
        later_(rows.shape()) {
    share_swans(swan::pack_water(rows, team, water_));
  }

  // In this rank's coordinates, so perhaps outside its rows.
  const swan::Swans& swans() const { return swans_; }

  bool joins_after(std::int64_t days) {
    if (days == 0) return joins_swans(water_);
    melt(days);
    const bool joined = joins_swans(later_);
    if (!joined) std::swap(water_, later_);
    return joined;
  }

 private:
  void share_swans(const std::vector<Point>& own_swans) {
    const Shape shape = partition_.shape();
    std::array<std::int64_t, 2> ends{0, -shape.cells()};  // the last swan's cell, and minus the first's
    for (const Point swan : own_swans) {
      const std::int64_t cell = (own_.begin + swan.row) * shape.cols + swan.col;
      ends = {std::max(ends[0], cell), std::max(ends[1], -cell)};
    }
    ranks_.max(ends);
    const auto place = [&](std::int64_t cell) {
      return Point{cell / shape.cols - own_.begin, cell % shape.cols};
    };
    swans_ = {place(-ends[1]), place(ends[0])};
  }

  // Each row needs those `days` above and below it. They may lie with any rank, but never come to more than
  // twice the own rows.
  void melt(std::int64_t days) {
    const std::int64_t stride = water_.stride();
    const Share above = overlap(moved(own_, -days), {0, own_.begin});
    const Share below = overlap(moved(own_, days), {own_.end, partition_.shape().rows});
    Buffer<Word> halo((above.end - above.begin + below.end - below.begin) * stride);
    const auto halo_row = [&](std::int64_t row) {
      return &halo[(row < own_.begin ? row - above.begin : above.end - above.begin + row - below.begin) *
                   stride];
    };
    const auto words = [&](Share rows) { return static_cast<std::size_t>((rows.end - rows.begin) * stride); };
    for (int other = 0; other < ranks_.size(); ++other) {
      if (other == ranks_.rank()) continue;
      const Share theirs = partition_.own_rows(other);
      const Share wanted = overlap(other < ranks_.rank() ? above : below, theirs);
      const Share owed = overlap(moved(theirs, other < ranks_.rank() ? days : -days), own_);
      if (words(wanted) > 0) ranks_.start_receive<Word>({halo_row(wanted.begin), words(wanted)}, other);
      if (words(owed) > 0) ranks_.start_send<Word>({water_.row(owed.begin - own_.begin), words(owed)}, other);
    }
    ranks_.finish();
    const auto outside = [&](std::int64_t own_row) -> const Word* {
      const std::int64_t row = own_.begin + own_row;
      return row >= 0 && row < partition_.shape().rows ? halo_row(row) : nullptr;
    };
    leap(water_, days, team_, later_, outside);
  }

  bool joins_swans(const BitRows& water) {
    return ranks_.join(swan::label_water(water, swans_, team_)).joins_marks();
  }

  const Partition& partition_;
  Ranks& ranks_;
  Team& team_;
  Share own_;
  BitRows water_;
  BitRows later_;
  swan::Swans swans_;
};

// Takes the gaps from rank `from`, and hands them on to rank `to` as they are beyond this rank's rows.
std::vector<std::int32_t> relay_gaps(Ranks& ranks, int from, int to, std::int64_t rows,
                                     const std::vector<std::int32_t>& inside) {
  std::vector<std::int32_t> gaps(inside.size(), kFar);
  if (from >= 0 && from < ranks.size()) ranks.start_receive<std::int32_t>(gaps, from);
  ranks.finish();
  std::vector<std::int32_t> beyond = gaps;
  carry_gaps(beyond, rows, inside);
  if (to >= 0 && to < ranks.size()) ranks.start_send<std::int32_t>(beyond, to);
  ranks.finish();
  return gaps;
}

}  // namespace

Result solve_shared_lake(const Grid& rows, const Partition& partition, Ranks& ranks,
                         const RunContext& context, Team& team) {
  if (context.wants_field()) {
    write_distances(rows, swan::kIce, context.field, team, [&](const Gaps& inwards) {
      const int rank = ranks.rank();
      return Gaps{.top = relay_gaps(ranks, rank - 1, rank + 1, rows.rows(), inwards.bottom),
                  .bottom = relay_gaps(ranks, rank + 1, rank - 1, rows.rows(), inwards.top)};
    });
    return {};
  }
  SharedLake lake(rows, partition, ranks, team);
  return {first_day_by_leaps([&](std::int64_t days) { return lake.joins_after(days); },
                             swan::latest_day(lake.swans()))};
}

}  // namespace gridfront::mpi
