// A channel that winds down the lake from one swan to the other. Each lane is stopped by a plug of ice,
// thicker than the last, so the walk between the swans is long and is held up again and again.
//
//   L . . X . . . . X
//   X X X X X X X . X
//   X . . X X . . . X
//   X L X X X X X X X
#include "gridfront/generator.hpp"

namespace gridfront::generators {
namespace {

enum Draw { kBends, kPlugs };

// The column where a lane ends: even lanes run right and odd ones left.
std::int64_t end_of_lane(const Settings& settings, std::int64_t lane) {
  if (lane < 0) return 0;
  const std::int64_t shore = settings.random[kBends][lane].between(0, settings.shape.cols / 8);
  return lane % 2 == 0 ? settings.shape.cols - 1 - shore : shore;
}

void paint(const Settings& settings, Canvas& canvas) {
  const std::int64_t width = settings.whole("width");
  const std::int64_t pitch = width + settings.whole("bank");
  const std::int64_t last_plug = settings.whole("plug");
  const std::int64_t lanes = (settings.shape.rows + pitch - 1) / pitch;
  canvas.fill(swan::kIce);
  for (std::int64_t lane = canvas.rows().begin / pitch; lane * pitch < canvas.rows().end; ++lane) {
    const std::int64_t top = lane * pitch;
    const std::int64_t from = end_of_lane(settings, lane - 1);
    const std::int64_t to = end_of_lane(settings, lane);
    const Interval across{std::min(from, to), std::max(from, to) + 1};
    const std::int64_t bend = lane % 2 == 0 ? to + 1 - width : to;
    canvas.fill({top, top + width}, across, swan::kWater);
    canvas.fill({top, top + pitch}, {bend, bend + width}, swan::kWater);

    const std::int64_t room = across.size() - 2 * width;  // the plug stays clear of both bends
    const std::int64_t thickness = std::min((last_plug * (lane + 1) + lanes - 1) / lanes, room);
    if (thickness <= 0) continue;
    const std::int64_t left =
        across.begin + width + settings.random[kPlugs][lane].between(0, room - thickness);
    canvas.fill({top, top + width}, {left, left + thickness}, swan::kIce);
  }
  canvas.put({0, 0}, swan::kSwan);
  canvas.put({settings.shape.rows - 1, end_of_lane(settings, lanes - 1)}, swan::kSwan);
}

}  // namespace

Generator swan_channel() {
  return {{Kernel::swan,
           "channel",
           "a winding channel from swan to swan, stopped by ever thicker plugs of ice",
           {whole_parameter("width", 2, 1, 1'000'000, "the width of the channel, in cells"),
            whole_parameter("bank", 22, 1, 1'000'000, "the ice between two lanes, in cells"),
            whole_parameter("plug", 16, 0, 1'000'000, "the thickness of the last plug, in cells")}},
          paint};
}

}  // namespace gridfront::generators
