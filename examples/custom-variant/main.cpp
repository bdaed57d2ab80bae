// gridfront with one more variant: a textbook breadth-first search for the tomato kernel.
#include <gridfront/builtin_variants.hpp>
#include <gridfront/cli.hpp>
#include <queue>

using namespace gridfront;

Result ripen(const Problem& problem, const RunContext& context) {
  const Grid& box = problem.grid();
  Field day(box.shape(), kFieldNever);
  std::queue<Point> queue;
  for (std::int64_t i = 0; i < box.size(); ++i) {
    if (box[i] == tomato::kWall) day[i] = kFieldWall;
    if (box[i] != tomato::kRipe) continue;
    day[i] = 0;
    queue.push({i / box.cols(), i % box.cols()});
  }
  std::int32_t today = 0;
  for (; !queue.empty(); queue.pop()) {
    const auto [row, col] = queue.front();
    today = day(row, col);
    for (const Point next : {Point{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
      if (!box.shape().contains(next) || day[next] != kFieldNever) continue;
      day[next] = today + 1;
      queue.push(next);
    }
  }
  if (context.wants_field()) std::ranges::copy(day.cells(), context.field.begin());
  const bool all_ripe = std::ranges::count(day.cells(), kFieldNever) == 0;
  return {all_ripe ? Answer{today} : std::nullopt};
}

int main(int argc, char** argv) {
  Registry registry = builtin_variants();
  registry.add({.kernel = Kernel::tomato, .name = "my-queue", .summary = "a textbook queue", .solve = ripen});
  return cli_main(argc, argv, registry);
}
