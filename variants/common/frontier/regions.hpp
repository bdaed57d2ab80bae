// The connected regions of a set of cells that only grows, by union-find.
//
// A new cell takes a neighbour's label, so only a cell with no neighbour makes a set, and the forest is far
// smaller than the grid. Union by size and path halving keep the whole run near-linear.
#pragma once

#include <vector>

#include "common/frontier/padded_grid.hpp"

namespace gridfront::frontier {

class Regions {
 public:
  explicit Regions(Layout layout) : layout_(layout), labels_(layout.size(), kAbsent) {}

  std::int64_t count() const { return count_; }

  void add(Cell cell) {
    Label own = kAbsent;
    layout_.for_neighbours(cell, [&](Cell neighbour) {
      const Label other = labels_[neighbour];
      if (other != kAbsent && other != own) own = own == kAbsent ? other : unite(own, other);
    });
    labels_[cell] = own == kAbsent ? make_set() : own;
  }

  // These two take cells that have been added.
  bool connected(Cell a, Cell b) { return find(labels_[a]) == find(labels_[b]); }
  void connect(Cell a, Cell b) { unite(labels_[a], labels_[b]); }

 private:
  using Label = std::int32_t;
  static constexpr Label kAbsent = 0;

  Label make_set() {
    ++count_;
    parents_.push_back(-1);
    return static_cast<Label>(parents_.size() - 1);
  }

  Label find(Label label) {
    while (parents_[label] >= 0) {
      if (const Label grandparent = parents_[parents_[label]]; grandparent >= 0)
        parents_[label] = grandparent;
      label = parents_[label];
    }
    return label;
  }

  Label unite(Label a, Label b) {
    a = find(a);
    b = find(b);
    if (a == b) return a;
    if (parents_[a] > parents_[b]) std::swap(a, b);
    parents_[a] += parents_[b];
    parents_[b] = a;
    --count_;
    return a;
  }

  Layout layout_;
  Buffer<Label> labels_;
  std::vector<Label> parents_{-1};  // a root holds minus the size of its set; the first stands for kAbsent
  std::int64_t count_ = 0;
};

}  // namespace gridfront::frontier
