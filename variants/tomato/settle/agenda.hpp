// One thread's tiles to visit, roughly in the order of their days.
//
// There are only two lists: the visits of the next few days, which are made first come, first served, and all
// later ones. A flood calls its neighbours at most some 250 days ahead, so few visits are passed over often.
#pragma once

#include <algorithm>
#include <span>

#include "gridfront/parallel.hpp"
#include "tomato/make_room.hpp"
#include "tomato/settle/board.hpp"

namespace gridfront::tomato::settle {

class Agenda {
 public:
  // Starts again with those of the `visits` that go to these `tiles`, to be made in buckets of so many days,
  // as far as day `horizon`.
  void reset(std::span<const Visit> visits, Share tiles, Day bucket_days, Day horizon) {
    later_.clear();
    for (const Visit& visit : visits) {
      if (visit.tile >= tiles.begin && visit.tile < tiles.end) later_.push_back(visit);
    }
    soon_.clear();
    next_ = 0;
    bucket_days_ = bucket_days;
    horizon_ = horizon;
  }

  void add(Visit visit) { (visit.day < bucket_end_ ? soon_ : later_).push_back(visit); }

  // Whether a visit is left before the horizon.
  bool has_next() { return next_ < soon_.size() || open_next_bucket(); }
  Visit take() { return soon_[next_++]; }

  // Right after take(): the tile that will come next, or else the one just taken.
  std::int64_t upcoming() const { return soon_[std::min(next_, soon_.size() - 1)].tile; }

  void return_the_rest(CheckedList<Visit>& pile) const {
    pile.insert(pile.end(), soon_.begin() + static_cast<std::ptrdiff_t>(next_), soon_.end());
    pile.insert(pile.end(), later_.begin(), later_.end());
  }

 private:
  bool open_next_bucket();

  CheckedList<Visit> soon_;
  CheckedList<Visit> later_;
  std::size_t next_ = 0;
  Day bucket_days_ = 1;
  Day bucket_end_ = 0;
  Day horizon_ = 0;
};

inline Day first_day_of(std::span<const Visit> visits) {
  Day first = kNotYet;
  for (const Visit& visit : visits) first = std::min(first, visit.day);
  return first;
}

}  // namespace gridfront::tomato::settle
