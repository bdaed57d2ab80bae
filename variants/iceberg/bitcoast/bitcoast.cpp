// Iceberg year by year, in bit-sliced blocks along the coast.
//
// Heights are held as 3, 4 or 8 bit planes, and a block of 16 x 16 cells is one vector in each. With P planes
// a cell holds 2^P - height: a year adds its number of sea neighbours, and the carry out of the top digit
// melts it.
//
//     sea above, left, right --full adder--> ones, twos
//     plane 0 += ones + sea below --carry--> plane 1 += twos --carry--> plane 2 ... --carry--> new sea
//
// Every year a block reads its neighbours' sea afresh (common/bits/bit_strips.hpp). Threads start with equal
// shares of the coast, and each keeps the blocks that it wakes.
//
//     asleep (all ice) --the sea reaches a side--> awake, heights read from the grid --all sea--> gone
//
// Pieces are not counted each year. The blocks add up the Euler number, pieces - lakes, and the ice is
// labelled only in a year when an opening lake could explain a rise. The number is counted as in S. B. Gray,
// "Local properties of binary images in two dimensions", IEEE Trans. Computers C-20(5), 1971.
#include "iceberg/bitcoast/bitcoast.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "common/registration.hpp"
#include "common/size_limits.hpp"
#include "iceberg/bitcoast/blocks.hpp"

namespace gridfront::iceberg::bitcoast {
namespace {

// --- One thread's blocks.

bool is_all_sea(const StripRow* block) {
  std::array<Word, sizeof(BlockBits) / sizeof(Word)> words;
  std::memcpy(words.data(), block, sizeof words);
  return ~(words[0] & words[1] & words[2] & words[3]) == 0;
}

// Adds a block to the coast, and returns the room for the block's heights.
std::span<BlockBits> add_block(const BlockedIce& ice, Coast& coast, std::int64_t place, std::int64_t row) {
  coast.blocks.push_back({place, kAllSides, row < ice.band.own_rows.begin || row >= ice.band.own_rows.end});
  coast.heights.resize(coast.heights.size() + ice.planes);
  return std::span(coast.heights).last(ice.planes);
}

// The last block takes its place.
void remove_block(const BlockedIce& ice, Coast& coast, std::size_t index) {
  coast.blocks[index] = coast.blocks.back();
  coast.blocks.pop_back();
  std::memmove(&coast.heights[index * ice.planes], &coast.heights[coast.blocks.size() * ice.planes],
               ice.planes * sizeof(BlockBits));
  coast.heights.resize(coast.blocks.size() * ice.planes);
}

void wake(const BlockedIce& ice, Coast& coast, std::int64_t place) {
  const Point origin = ice.sea.origin_of(place);
  block_ops().read_heights(ice.band.grid, origin, add_block(ice, coast, place, origin.row));
}

void wake_neighbours(BlockedIce& ice, Coast& coast, std::size_t index) {
  const std::int64_t place = coast.blocks[index].place;
  const StripRow* sea = ice.other_sea.words() + place;
  StripRow columns = 0;
  for (int row = 0; row < kBlockSide; ++row) columns |= sea[row];
  const unsigned wet = (sea[0] != 0 ? 1 : 0) | (sea[kBlockSide - 1] != 0 ? 2 : 0) | (columns & 1) << 2 |
                       columns >> (kBlockSide - 1) << 3;
  const std::int64_t across = ice.sea.strip_words();
  const std::array beyond{place - kBlockSide, place + kBlockSide, place - across, place + across};
  const auto is_asleep = [&](int side) { return std::atomic_ref(ice.asleep[beyond[side] / kBlockSide]); };
  unsigned sleeping = 0;
  for (int side = 0; side < 4; ++side) sleeping |= is_asleep(side).load(std::memory_order_relaxed) << side;
  coast.blocks[index].dry_sides = static_cast<Sides>(sleeping & ~wet);
  for_each_bit(sleeping & wet, [&](int side) {
    if (is_asleep(side).exchange(0, std::memory_order_relaxed) != 0) wake(ice, coast, beyond[side]);
  });
}

void melt_a_year(BlockedIce& ice, Coast& coast, const BlockOps& ops) {
  coast.got_wet.resize(coast.blocks.size());
  ops.melt(ice, coast);
  const std::uint8_t* const got_wet = coast.got_wet.data();
  for (std::size_t index = coast.got_wet.size(); index > 0;) {
    const void* const next = memrchr(got_wet, 1, index);
    if (next == nullptr) break;
    index = static_cast<const std::uint8_t*>(next) - got_wet;
    wake_neighbours(ice, coast, index);
  }
  // A block of sea does no harm in the list, so looking for them can wait.
  constexpr std::int64_t kYearsBetweenClearings = 8;
  if (ice.year % kYearsBetweenClearings != kYearsBetweenClearings - 1) return;
  for (std::size_t index = coast.blocks.size(); index-- > 0;) {
    if (is_all_sea(ice.sea.words() + coast.blocks[index].place)) remove_block(ice, coast, index);
  }
}

// --- The ghost rows of a band. They go out of date from the outside, a row a year.

// The blocks of some rows, as a message: for each one its sea, and then its heights.
class Border {
 public:
  Border(BlockedIce& ice, Share rows)
      : ice_(ice), rows_(rows), down_(divide_up(rows.end - rows.begin, kBlockSide)) {}

  std::size_t size() const {
    return divide_up(ice_.band.grid.cols(), kBlockSide) * down_ * (1 + ice_.planes);
  }

  // The heights of a block that is not awake are left 0, which no ice holds.
  std::vector<BlockBits> write(std::span<const Coast> coasts) const {
    std::vector<BlockBits> message(size());
    for_each_block([&](Point origin, std::int64_t place) {
      std::copy_n(ice_.sea.words() + place, kBlockSide, message[index_of(origin)].rows.begin());
    });
    for (const Coast& coast : coasts) {
      for (std::size_t i = 0; i < coast.blocks.size(); ++i) {
        const Point origin = ice_.sea.origin_of(coast.blocks[i].place);
        if (origin.row < rows_.begin || origin.row >= rows_.end) continue;
        std::copy_n(&coast.heights[i * ice_.planes], ice_.planes, &message[index_of(origin) + 1]);
      }
    }
    return message;
  }

  // Neighbouring strips go to the same thread.
  void read(std::span<const BlockBits> message, std::span<Coast> coasts) const {
    for_each_block([&](Point origin, std::int64_t place) {
      const BlockBits& sea = message[index_of(origin)];
      const auto heights = message.subspan(index_of(origin) + 1, ice_.planes);
      const bool is_awake =
          std::ranges::any_of(heights, [](const BlockBits& plane) { return plane.rows != BlockBits{}.rows; });
      std::ranges::copy(sea.rows, ice_.sea.words() + place);
      std::ranges::copy(sea.rows, ice_.other_sea.words() + place);
      ice_.asleep[place / kBlockSide] = is_awake || is_all_sea(sea.rows.data()) ? 0 : 1;
      Coast& coast = coasts[origin.col * std::ssize(coasts) / ice_.band.grid.cols()];
      if (is_awake) std::ranges::copy(heights, add_block(ice_, coast, place, origin.row).begin());
    });
  }

 private:
  template <class Visit>
  void for_each_block(const Visit& visit) const {
    for (std::int64_t col = 0; col < ice_.band.grid.cols(); col += kBlockSide) {
      for (std::int64_t row = rows_.begin; row < rows_.end; row += kBlockSide)
        visit(Point{row, col}, ice_.sea.place_of({row, col}));
    }
  }

  std::size_t index_of(Point origin) const {
    return (origin.col / kBlockSide * down_ + (origin.row - rows_.begin) / kBlockSide) * (1 + ice_.planes);
  }

  BlockedIce& ice_;
  Share rows_;
  std::int64_t down_;
};

void refresh_ghosts(BlockedIce& ice, std::span<Coast> coasts) {
  const auto [first, end] = ice.band.own_rows;
  const std::array ghosts{Border(ice, {0, first}), Border(ice, {end, ice.band.grid.rows()})};
  Borders<BlockBits> sent;
  if (first > 0) sent[0] = Border(ice, {first, std::min(first + kGhostRows, end)}).write(coasts);
  if (end < ice.band.grid.rows()) sent[1] = Border(ice, {end - kGhostRows, end}).write(coasts);
  Borders<BlockBits> received;
  for (const int side : {0, 1}) received[side].resize(ghosts[side].size());
  ice.band.others.exchange(sent, received);
  for (Coast& coast : coasts) {
    for (std::size_t index = coast.blocks.size(); index-- > 0;) {
      coast.blocks[index].dry_sides = kAllSides;  // a ghost beside it may go back to sleep
      if (coast.blocks[index].is_ghost) remove_block(ice, coast, index);
    }
  }
  for (const int side : {0, 1}) ghosts[side].read(received[side], coasts);
}

// --- The whole iceberg. Every band calls the same functions in the same order, as they communicate.

// The pieces of ice, and the lakes as their holes. rows_of_ice() makes a RowSource for one thread.
template <class RowsOfIce>
Components count_pieces(const Band& band, Team& team, const RowsOfIce& rows_of_ice) {
  const auto [first, end] = band.own_rows;
  const auto label = [&, top = first](Share rows) {
    return label_rows({top + rows.begin, top + rows.end}, rows_of_ice());
  };
  return band.others.join(label_in_shares(team, end - first, band.grid.cols() / 4 + 1, label));
}

class MeltingIce {
 public:
  static constexpr int kMostYearsAtOnce = 8;

  MeltingIce(BlockedIce ice, const RunContext& context, Team& team)
      : ice_(std::move(ice)), context_(context), team_(team) {
    constexpr std::int64_t kBlocksToWake = 64;  // the fewest that are worth a thread
    std::vector<std::vector<std::int64_t>> found(team.max_parts());
    const Grid& grid = ice_.band.grid;
    team.split_pass(divide_up(grid.cols(), kBlockSide), grid.rows() * kBlockSide / 4,
                    [&](Share strips, std::int64_t part) { ops_.survey(ice_, strips, found[part]); });
    std::vector<std::int64_t> places;
    for (const auto& some : found) places.insert(places.end(), some.begin(), some.end());
    awake_ = std::ssize(places);
    coasts_.resize(team.parts_for(awake_, kBlocksToWake));
    // The room is untouched until used. Taken by this thread, it reuses what a sweep that gave up has freed.
    for (Coast& coast : coasts_) {
      coast.blocks.reserve(ice_.asleep.size() / coasts_.size());
      coast.heights.reserve(coast.blocks.capacity() * ice_.planes);
    }
    team.split(awake_, kBlocksToWake, [&](Share share, std::int64_t part) {
      for (std::int64_t i = share.begin; i < share.end; ++i) wake(ice_, coasts_[part], places[i]);
    });
  }

  std::int64_t year() const { return ice_.year; }
  bool has_melted_away() const { return has_melted_away_; }

  // Returns the Euler number at the start of each of these years, for task `answer`.
  std::span<const std::int64_t> melt(int years) {
    if (ice_.band.has_neighbours() && ice_.year + years - year_of_ghosts_ >= kGhostRows) {
      refresh_ghosts(ice_, coasts_);
      year_of_ghosts_ = ice_.year;
    }
    for (int year = 0; year < years; ++year) sums_[year] = melt_all_coasts();
    sums_[years] = awake_;
    ice_.band.others.sum(std::span(sums_).first(years + 1));
    has_melted_away_ = sums_[years] == 0;
    return std::span(sums_).first(years);
  }

  Components last_years_pieces() const {
    return count_pieces(ice_.band, team_, [&] {
      return [&, ice = std::vector<Word>(divide_up(ice_.band.grid.cols(), kWordBits))](
                 std::int64_t row) mutable {
        for (std::int64_t i = 0; i < std::ssize(ice); ++i)
          ice[i] = ~ice_.other_sea.bits_from({row, i * kWordBits});
        return std::span(ice);
      };
    });
  }

 private:
  std::int64_t melt_all_coasts() {
    const std::int64_t grain = ice_.field == nullptr ? 256 : 64;  // the fewest blocks worth a thread
    context_.count(1, awake_ * kBlockSide * kBlockSide);
    if (coasts_.size() > 1 && team_.parts_for(awake_, grain) > 1) {
      team_.for_each(std::ssize(coasts_), [&](std::int64_t part) { melt_a_year(ice_, coasts_[part], ops_); });
    } else {
      for (Coast& coast : coasts_) melt_a_year(ice_, coast, ops_);
    }
    std::swap(ice_.sea, ice_.other_sea);
    ++ice_.year;
    std::int64_t euler_number = 0;
    awake_ = 0;
    for (const Coast& coast : coasts_) {
      euler_number += coast.euler_number;
      awake_ += std::ssize(coast.blocks);
    }
    return euler_number;
  }

  BlockedIce ice_;
  const RunContext& context_;
  Team& team_;
  const BlockOps& ops_ = block_ops();
  std::vector<Coast> coasts_;
  std::int64_t awake_ = 0;
  std::int64_t year_of_ghosts_ = 0;
  std::array<std::int64_t, kMostYearsAtOnce + 1> sums_{};
  bool has_melted_away_ = false;
};

// pieces = Euler number + lakes, and there are never more lakes than at the last count. While there are any,
// each year may have to be labelled, so it must be the last one melted.
std::optional<Result> first_split(MeltingIce& ice, std::int64_t lakes, int years_at_once, BlockLimits limits,
                                  const RunContext& context) {
  while (!ice.has_melted_away()) {
    std::int64_t year = ice.year();
    if (year > limits.last_year) return std::nullopt;
    for (const std::int64_t euler_number : ice.melt(lakes > 0 ? 1 : years_at_once)) {
      if (euler_number > 1) return Result{year};
      if (euler_number + lakes > 1) {
        if (limits.labellings-- == 0) return std::nullopt;
        context.phase("labelling");
        const Components pieces = ice.last_years_pieces();
        if (pieces.count > 1) return Result{year};
        lakes = pieces.holes;
        context.phase("spreading");
      }
      ++year;
    }
  }
  return Result{};
}

std::optional<Result> melt_away(MeltingIce& ice, int years_at_once, std::int64_t last_year) {
  for (; !ice.has_melted_away(); ice.melt(years_at_once)) {
    if (ice.year() > last_year) return std::nullopt;
  }
  return Result{};
}

// Returns the planes that the heights need.
int pack(const Band& band, Team& team, BitRows& ice) {
  std::vector<int> planes(team.max_parts());
  team.split_pass(band.grid.rows(), band.grid.cols(), [&](Share rows, std::int64_t part) {
    planes[part] = block_ops().pack_rows(band.grid, rows, ice);
  });
  return static_cast<int>(band.others.max_of(std::ranges::max(planes)));
}

void clear(std::span<std::int32_t> field, Team& team) {
  team.split_pass(std::ssize(field), 1, [&](Share share, std::int64_t /*part*/) {
    const std::span<std::int32_t> cells = field.subspan(share.begin, share.end - share.begin);
    if (std::ssize(field) > kLargestCachedField) return block_ops().stream_zeros(cells);
    std::ranges::fill(cells, 0);
  });
}

// Frees `rows` before it takes more memory.
BlockedIce in_blocks(const Band& band, std::optional<BitRows>& rows, int planes, const RunContext& context,
                     Team& team) {
  BitStrips sea(*rows, BitStrips::Background::ones, team);
  rows.reset();
  BitStrips copy(sea, team);
  Buffer<std::uint8_t> asleep(sea.size() / kBlockSide, 0);
  std::int32_t* const field = context.wants_field() ? context.field.data() : nullptr;
  return {band, field, planes, std::move(sea), std::move(copy), std::move(asleep)};
}

}  // namespace
}  // namespace gridfront::iceberg::bitcoast

namespace gridfront::iceberg {

std::optional<Result> melt_by_blocks(const Band& band, const RunContext& context, Team& team,
                                     BlockLimits limits) {
  using namespace bitcoast;
  require_sides_fit(band.grid.shape());
  context.count(0, band.grid.size());
  context.phase("packing");
  std::optional<BitRows> rows(band.grid.shape());
  const int planes = pack(band, team, *rows);
  Components pieces;
  if (context.wants_field()) {
    context.phase("writing");
    clear(context.field, team);
  } else {
    context.phase("labelling");
    pieces = count_pieces(band, team, [&] {
      return [&](std::int64_t row) { return std::span(rows->row(row), rows->words_per_row()); };
    });
    if (pieces.count > 1) return Result{0};
  }
  context.phase("packing");
  MeltingIce ice(in_blocks(band, rows, planes, context, team), context, team);
  context.phase("spreading");
  const int years_at_once = band.has_neighbours() ? MeltingIce::kMostYearsAtOnce : 1;  // between messages
  if (context.wants_field()) return melt_away(ice, years_at_once, limits.last_year);
  return first_split(ice, pieces.holes, years_at_once, limits, context);
}

// Every kernel has a `bitwave`, with forms for threads and for MPI. The iceberg's is this method.
void add_bitcoast(Registry& registry) {
  Variant variant{.kernel = Kernel::iceberg,
                  .name = "bitcoast",
                  .summary = "Melts only the coast, a year at a time, with SIMD",
                  .solve =
                      [](const Problem& problem, const RunContext& context) {
                        Team alone;
                        return *melt_by_blocks(whole_grid(problem.grid()), context, alone);
                      },
                  .scratch_bytes_per_cell = 1.4};
  registry.add(variant);
  variant.name = "bitwave";
  variant.summary = "The same method as bitcoast";
  add_on_each_runtime(registry, variant, [](const Grid& grid, const RunContext& context, Team& team) {
    return *melt_by_blocks(whole_grid(grid), context, team);
  });
}

}  // namespace gridfront::iceberg
