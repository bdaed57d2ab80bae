// The rows of a grid that one process solves, and the processes that solve the rest. With one process the
// band is the whole grid, so gridfront and gridfront-mpi run the very same solvers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/bits/components.hpp"
#include "gridfront/parallel.hpp"

namespace gridfront {

// Items for the band above and for the band below, or from them.
template <class T>
using Borders = std::array<std::vector<T>, 2>;

// The other bands. This base class is the case where there are none.
class OtherBands {
 public:
  virtual ~OtherBands() = default;

  // Each value becomes the sum, or the largest, of its counterparts in all bands.
  virtual void sum(std::span<std::int64_t> /*values*/) {}
  virtual void max(std::span<std::int64_t> /*values*/) {}

  // Fills `received`, which must have the sizes that the neighbours send. With no neighbour it is left alone.
  template <class T>
  void exchange(const Borders<T>& sent, Borders<T>& received) {
    exchange_bytes(
        {std::as_bytes(std::span(sent[0])), std::as_bytes(std::span(sent[1]))},
        {std::as_writable_bytes(std::span(received[0])), std::as_writable_bytes(std::span(received[1]))});
  }

  // The components of the whole grid, from those of each band's own rows.
  virtual Components join(Components own) { return own; }

  std::int64_t max_of(std::int64_t value) {
    max({&value, 1});
    return value;
  }
  bool any(bool here) { return max_of(here ? 1 : 0) != 0; }

 private:
  virtual void exchange_bytes(std::array<std::span<const std::byte>, 2> /*sent*/,
                              std::array<std::span<std::byte>, 2> /*received*/) {}
};

inline constexpr std::int64_t kGhostRows = 48;

struct Band {
  const Grid& grid;  // the own rows, with up to kGhostRows of each neighbouring band's
  Share own_rows;    // starts at a multiple of kGhostRows; RunContext::field covers these rows only
  OtherBands& others;

  bool has_neighbours() const { return own_rows.end - own_rows.begin < grid.rows(); }
};

inline Band whole_grid(const Grid& grid) {
  static OtherBands none;
  return {grid, {0, grid.rows()}, none};
}

}  // namespace gridfront
