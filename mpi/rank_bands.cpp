#include "rank_bands.hpp"

#include <array>

#include "common/tiles/tile_wave.hpp"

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

void RankBands::refresh_ghosts(TileWave& wave) {
  struct Border {
    int neighbour;
    std::int64_t own_row;
    std::int64_t ghost_row;
    std::vector<Word> sent;
    std::vector<Word> received;
  };
  const Share own = wave.own_tile_rows();
  std::vector<Border> borders;
  if (ranks_.rank() > 0) borders.push_back({ranks_.rank() - 1, own.begin, own.begin - 1});
  if (ranks_.rank() + 1 < ranks_.size()) borders.push_back({ranks_.rank() + 1, own.end - 1, own.end});
  for (Border& border : borders) {
    border.sent = wave.export_row(border.own_row);
    border.received.resize(border.sent.size());
    ranks_.start_receive<Word>(border.received, border.neighbour);
    ranks_.start_send<Word>(border.sent, border.neighbour);
  }
  ranks_.finish();
  for (const Border& border : borders) wave.import_row(border.ghost_row, border.received);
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
