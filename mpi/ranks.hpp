// A group of MPI ranks, which counts what it sends.
#pragma once

#include <mpi.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "common/band.hpp"

namespace gridfront::mpi {

// One rank's traffic. A collective counts as one message, of its own payload, from each rank.
struct Traffic {
  std::int64_t messages = 0;
  std::int64_t bytes = 0;
  std::int64_t collectives = 0;
};

// MPI counts in `int`, so longer transfers go in pieces.
template <class Transfer>
void in_pieces(std::size_t bytes, const Transfer& transfer) {
  constexpr std::size_t kPiece = 1 << 30;
  for (std::size_t done = 0; done < bytes; done += kPiece) {
    transfer(done, static_cast<int>(std::min(kPiece, bytes - done)));
  }
}

// To a solver these are the other bands of its grid: rank r holds the r-th band from the top.
class Ranks final : public OtherBands {
 public:
  explicit Ranks(MPI_Comm comm);

  int rank() const { return rank_; }
  int size() const { return size_; }
  MPI_Comm comm() const { return comm_; }
  Traffic& traffic() { return traffic_; }

  // The ranks below `count`; empty on the others. All ranks call it.
  std::optional<Ranks> first(int count) const;
  int size_on_this_machine() const;

  void sum(std::span<std::int64_t> values) override { combine(values, MPI_SUM); }
  void max(std::span<std::int64_t> values) override { combine(values, MPI_MAX); }
  std::int64_t combined(std::int64_t value, MPI_Op operation);

  // The result has the counts and the marks, but no border runs.
  Components join(Components own) override;

  // Start transfers, whose memory must last until finish().
  template <class T>
  void start_send(std::span<const T> values, int to) {
    in_pieces(values.size_bytes(), [&](std::size_t done, int count) {
      MPI_Isend(&std::as_bytes(values)[done], count, MPI_BYTE, to, 0, comm_, &requests_.emplace_back());
      ++traffic_.messages;
      traffic_.bytes += count;
    });
  }
  template <class T>
  void start_receive(std::span<T> values, int from) {
    in_pieces(values.size_bytes(), [&](std::size_t done, int count) {
      MPI_Irecv(&std::as_writable_bytes(values)[done], count, MPI_BYTE, from, 0, comm_,
                &requests_.emplace_back());
    });
  }
  void finish();

  // Runs `work`, which must not communicate. If it throws on any rank, all throw the first such rank's error.
  void all_or_none(const std::function<void()>& work) const;

  // Runs `work`, which communicates. A rank that fails cannot reach the others, so it ends the whole job.
  void or_abort(const std::function<void()>& work) const;

 private:
  void exchange_bytes(std::array<std::span<const std::byte>, 2> sent,
                      std::array<std::span<std::byte>, 2> received) override;
  void combine(std::span<std::int64_t> values, MPI_Op operation);
  void count_collective(std::size_t bytes);

  MPI_Comm comm_;
  int rank_ = 0;
  int size_ = 1;
  Traffic traffic_;
  std::vector<MPI_Request> requests_;
};

}  // namespace gridfront::mpi
