// Solves grids in memory through the library: one drawn by hand and one generated.
#include <gridfront/builtin_variants.hpp>
#include <gridfront/check.hpp>
#include <gridfront/generate.hpp>
#include <iostream>

using namespace gridfront;

int main() {
  const Registry registry = builtin_variants();

  Grid ice({1, 6}, swan::kIce);  // L X X X X L
  ice(0, 0) = ice(0, 5) = swan::kSwan;
  const Problem lake(Kernel::swan, std::move(ice));
  const Answer day = solve_answer(registry.get(Kernel::swan, "frontier"), lake);
  std::cout << "The swans meet on day " << day.value() << ".\n";

  const Problem maze = generate({.kernel = Kernel::tomato, .generator = "maze", .shape = {101, 101}});
  const Field days = solve_field(registry.get(Kernel::tomato, "frontier-omp"), maze, /*threads=*/2);
  if (const auto fault = check_field(maze, days.cells())) {
    std::cerr << *fault << '\n';
    return 1;
  }
  std::cout << "The far corner of the maze ripens on day " << days(100, 100) << ".\n";
}
