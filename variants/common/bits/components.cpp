#include "common/bits/components.hpp"

#include <algorithm>
#include <numeric>

namespace gridfront {
namespace {

// Union-find over labels, which keeps a Components' counts up to date.
class Labels {
 public:
  Labels(Components& tally, std::int32_t count) : tally_(tally), parent_(count) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  std::int64_t size() const { return std::ssize(parent_); }

  // Labels each run of `lower` after the runs of `upper` that it touches.
  void connect(const std::vector<Run>& upper, std::vector<Run>& lower) {
    auto first = upper.begin();
    for (Run& run : lower) {
      while (first != upper.end() && first->end <= run.begin) ++first;
      for (auto above = first; above != upper.end() && above->begin < run.end; ++above) {
        run.label = run.label == kNoLabel ? above->label : merge(run.label, above->label);
      }
      if (run.label == kNoLabel) run.label = add();
    }
  }

  // Numbers from 0 the components that the tally still refers to.
  void renumber() {
    std::vector<std::int32_t> numbers(parent_.size(), kNoLabel);
    tally_.labels = 0;
    const auto renumber_one = [&](std::int32_t& label) {
      if (label == kNoLabel) return;
      std::int32_t& number = numbers[find(label)];
      if (number == kNoLabel) number = tally_.labels++;
      label = number;
    };
    for (Run& run : tally_.top) renumber_one(run.label);
    for (Run& run : tally_.bottom) renumber_one(run.label);
    for (std::int32_t& mark : tally_.marks) renumber_one(mark);
  }

 private:
  std::int32_t add() {
    ++tally_.count;
    return parent_.emplace_back(static_cast<std::int32_t>(parent_.size()));
  }

  std::int32_t find(std::int32_t label) {
    while (parent_[label] != label) label = parent_[label] = parent_[parent_[label]];
    return label;
  }

  // A second way between two runs closes a loop, and each loop goes round a hole.
  std::int32_t merge(std::int32_t a, std::int32_t b) {
    a = find(a);
    b = find(b);
    tally_.holes += a == b ? 1 : 0;
    tally_.count -= a == b ? 0 : 1;
    return parent_[std::max(a, b)] = std::min(a, b);
  }

  Components& tally_;
  std::vector<std::int32_t> parent_;
};

// `edges` is scratch space.
void find_runs(std::span<const Word> row, std::vector<std::int32_t>& edges, std::vector<Run>& runs) {
  edges.resize(row.size() * kWordBits + 1);
  std::int32_t* edge = edges.data();
  std::int32_t col = 0;
  Word before = 0;  // all cells of a word set as the last cell so far
  for (const Word word : row) {
    if (word != before) {
      for_each_bit(word ^ (word << 1 | (before & 1)), [&](int bit) { *edge++ = col + bit; });
      before = (word >> (kWordBits - 1)) * ~Word{0};
    }
    col += kWordBits;
  }
  if (before != 0) *edge++ = col;
  runs.resize((edge - edges.data()) / 2);
  for (std::size_t i = 0; i < runs.size(); ++i) runs[i] = {edges[2 * i], edges[2 * i + 1], kNoLabel};
}

std::int32_t label_at(const std::vector<Run>& runs, std::int64_t col) {
  const auto run = std::find_if(runs.begin(), runs.end(), [&](const Run& r) { return col < r.end; });
  return run != runs.end() && run->begin <= col ? run->label : kNoLabel;
}

// Labels the first of `rows`, stopping while the labels are still few.
Components label_stretch(Share rows, const RowSource& source, std::span<const Point> marks) {
  constexpr std::int64_t kMostRows = 64;
  constexpr std::int64_t kMostLabels = 1 << 22;
  Components stretch;
  Labels labels(stretch, 0);
  std::vector<std::int32_t> edges;
  std::vector<Run> runs;
  for (std::int64_t row = rows.begin; row < rows.end; ++row) {
    find_runs(source(row), edges, runs);
    labels.connect(stretch.bottom, runs);
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
      if (marks[mark].row == row) stretch.marks.at(mark) = label_at(runs, marks[mark].col);
    }
    if (row == rows.begin) stretch.top = runs;
    stretch.bottom.swap(runs);
    if (++stretch.rows == kMostRows || labels.size() > kMostLabels) break;
  }
  labels.renumber();
  return stretch;
}

std::vector<Run> with_labels_from(std::int32_t first, std::vector<Run> runs) {
  for (Run& run : runs) run.label += first;
  return runs;
}

}  // namespace

Components label_rows(Share rows, const RowSource& source, std::span<const Point> marks) {
  Components all;
  while (rows.begin + all.rows < rows.end) {
    all = join_components(all, label_stretch({rows.begin + all.rows, rows.end}, source, marks));
  }
  return all;
}

Components label_in_shares(Team& team, std::int64_t count, std::int64_t cells_each,
                           const std::function<Components(Share)>& label) {
  std::vector<Components> parts(team.max_parts());
  team.split_pass(count, cells_each, [&](Share share, std::int64_t part) { parts[part] = label(share); });
  return std::accumulate(parts.begin(), parts.end(), Components(), join_components);
}

Components join_components(const Components& upper, const Components& lower) {
  if (upper.rows == 0) return lower;
  if (lower.rows == 0) return upper;
  Components both{.rows = upper.rows + lower.rows,
                  .count = upper.count + lower.count,
                  .holes = upper.holes + lower.holes,
                  .marks = upper.marks,
                  .top = upper.top,
                  .bottom = with_labels_from(upper.labels, lower.bottom)};
  for (std::size_t mark = 0; mark < both.marks.size(); ++mark) {
    if (lower.marks[mark] != kNoLabel) both.marks[mark] = upper.labels + lower.marks[mark];
  }
  Labels labels(both, upper.labels + lower.labels);
  std::vector<Run> seam = with_labels_from(upper.labels, lower.top);
  labels.connect(upper.bottom, seam);
  labels.renumber();
  return both;
}

}  // namespace gridfront
