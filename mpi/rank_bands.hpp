// Connects the solvers of neighbouring bands through MPI.
#pragma once

#include "common/band.hpp"
#include "ranks.hpp"

namespace gridfront::mpi {

// Rank r holds the r-th band from the top.
class RankBands final : public OtherBands {
 public:
  explicit RankBands(Ranks& ranks) : ranks_(ranks) {}

  void sum(std::span<std::int64_t> values) override { ranks_.combine(values, MPI_SUM); }
  void max(std::span<std::int64_t> values) override { ranks_.combine(values, MPI_MAX); }

  // The result has the counts and the marks, but no border runs.
  Components join(Components own) override;

 private:
  void exchange_bytes(std::array<std::span<const std::byte>, 2> sent,
                      std::array<std::span<std::byte>, 2> received) override;

  Ranks& ranks_;
};

}  // namespace gridfront::mpi
