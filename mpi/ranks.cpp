#include "ranks.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <string>
#include <thread>

#include "command.hpp"

namespace gridfront::mpi {
namespace {

struct Failure {
  int status = cli::kDone;
  std::string message;
};

Failure attempt(const std::function<void()>& work) {
  try {
    work();
    return {};
  } catch (const InputError& error) {
    return {cli::kBadInput, error.what()};
  } catch (const std::bad_alloc&) {
    return {cli::kEnvironmentFailed, "out of memory"};
  } catch (const std::exception& error) {
    return {cli::kEnvironmentFailed, error.what()};
  }
}

// All of a Components but its runs, of which it gives the numbers.
using Summary = std::array<std::int64_t, 8>;

Summary summary_of(const Components& parts) {
  return {parts.rows,     parts.count,    parts.holes,           parts.labels,
          parts.marks[0], parts.marks[1], std::ssize(parts.top), std::ssize(parts.bottom)};
}

Components from_summary(const Summary& summary) {
  const auto label = [&](int index) { return static_cast<std::int32_t>(summary[index]); };
  return {summary[0],
          summary[1],
          summary[2],
          label(3),
          {label(4), label(5)},
          std::vector<Run>(summary[6]),
          std::vector<Run>(summary[7])};
}

void send(Ranks& ranks, const Components& parts, int to) {
  const Summary summary = summary_of(parts);
  ranks.start_send<std::int64_t>(summary, to);
  ranks.start_send<Run>(parts.top, to);
  ranks.start_send<Run>(parts.bottom, to);
  ranks.finish();
}

Components receive(Ranks& ranks, int from) {
  Summary summary{};
  ranks.start_receive<std::int64_t>(summary, from);
  ranks.finish();
  Components parts = from_summary(summary);
  ranks.start_receive<Run>(parts.top, from);
  ranks.start_receive<Run>(parts.bottom, from);
  ranks.finish();
  return parts;
}

}  // namespace

Ranks::Ranks(MPI_Comm comm) : comm_(comm) {
  MPI_Comm_rank(comm, &rank_);
  MPI_Comm_size(comm, &size_);
}

std::optional<Ranks> Ranks::first(int count) const {
  MPI_Comm part = MPI_COMM_NULL;
  MPI_Comm_split(comm_, rank_ < count ? 0 : MPI_UNDEFINED, rank_, &part);
  return rank_ < count ? std::optional(Ranks(part)) : std::nullopt;
}

int Ranks::size_on_this_machine() const {
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(comm_, MPI_COMM_TYPE_SHARED, rank_, MPI_INFO_NULL, &machine);
  const int size = Ranks(machine).size();
  MPI_Comm_free(&machine);
  return size;
}

void Ranks::count_collective(std::size_t bytes) {
  if (size_ == 1) return;
  ++traffic_.collectives;
  ++traffic_.messages;
  traffic_.bytes += static_cast<std::int64_t>(bytes);
}

void Ranks::combine(std::span<std::int64_t> values, MPI_Op operation) {
  MPI_Allreduce(MPI_IN_PLACE, values.data(), static_cast<int>(values.size()), MPI_INT64_T, operation, comm_);
  count_collective(values.size_bytes());
}

std::int64_t Ranks::combined(std::int64_t value, MPI_Op operation) {
  combine({&value, 1}, operation);
  return value;
}

void Ranks::exchange_bytes(std::array<std::span<const std::byte>, 2> sent,
                           std::array<std::span<std::byte>, 2> received) {
  for (const int side : {0, 1}) {
    const int neighbour = rank_ + (side == 0 ? -1 : 1);
    if (neighbour < 0 || neighbour == size_) continue;
    start_receive(received[side], neighbour);
    start_send(sent[side], neighbour);
  }
  finish();
}

// Up a binary tree, so that no rank handles more than log(ranks) borders.
Components Ranks::join(Components own) {
  for (int distance = 1; distance < size_; distance *= 2) {
    if ((rank_ & distance) != 0) {
      send(*this, own, rank_ - distance);
      break;
    }
    if (rank_ + distance < size_) own = join_components(own, receive(*this, rank_ + distance));
  }
  own.top.clear();
  own.bottom.clear();
  Summary summary = summary_of(own);
  MPI_Bcast(summary.data(), summary.size(), MPI_INT64_T, 0, comm_);
  count_collective(sizeof summary);
  return from_summary(summary);
}

void Ranks::finish() {
  MPI_Waitall(static_cast<int>(requests_.size()), requests_.data(), MPI_STATUSES_IGNORE);
  requests_.clear();
}

void Ranks::all_or_none(const std::function<void()>& work) const {
  Failure failure = attempt(work);
  int first_failed = failure.status == cli::kDone ? size_ : rank_;
  MPI_Allreduce(MPI_IN_PLACE, &first_failed, 1, MPI_INT, MPI_MIN, comm_);
  if (first_failed == size_) return;
  std::array<int, 2> status_and_length{failure.status, static_cast<int>(failure.message.size())};
  MPI_Bcast(status_and_length.data(), 2, MPI_INT, first_failed, comm_);
  failure.message.resize(status_and_length[1]);
  MPI_Bcast(failure.message.data(), status_and_length[1], MPI_CHAR, first_failed, comm_);
  if (status_and_length[0] == cli::kBadInput) throw InputError(failure.message);
  throw EnvironmentError(failure.message);
}

void Ranks::or_abort(const std::function<void()>& work) const {
  const Failure failure = attempt(work);
  if (failure.status == cli::kDone) return;
  // Ranks tend to fail together. The lowest speaks first, and its abort ends the others while they wait.
  constexpr int kLongestWait = 16;
  std::this_thread::sleep_for(std::min(rank_, kLongestWait) * std::chrono::milliseconds(500));
  std::fprintf(stderr, "gridfront-mpi: rank %d: %s\n", rank_, failure.message.c_str());
  MPI_Abort(MPI_COMM_WORLD, failure.status);
}

}  // namespace gridfront::mpi
