#include "rank_bands.hpp"

#include <array>

namespace gridfront::mpi {
namespace {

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

void RankBands::exchange_bytes(std::array<std::span<const std::byte>, 2> sent,
                               std::array<std::span<std::byte>, 2> received) {
  for (const int side : {0, 1}) {
    const int neighbour = ranks_.rank() + (side == 0 ? -1 : 1);
    if (neighbour < 0 || neighbour == ranks_.size()) continue;
    ranks_.start_receive(received[side], neighbour);
    ranks_.start_send(sent[side], neighbour);
  }
  ranks_.finish();
}

// Up a binary tree, so that no rank handles more than log(ranks) borders.
Components RankBands::join(Components own) {
  const int rank = ranks_.rank();
  for (int distance = 1; distance < ranks_.size(); distance *= 2) {
    if ((rank & distance) != 0) {
      send(ranks_, own, rank - distance);
      break;
    }
    if (rank + distance < ranks_.size()) own = join_components(own, receive(ranks_, rank + distance));
  }
  own.top.clear();
  own.bottom.clear();
  Summary summary = summary_of(own);
  ranks_.broadcast(summary);
  return from_summary(summary);
}

}  // namespace gridfront::mpi
