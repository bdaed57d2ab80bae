#include "optimised_rules.hpp"

#include "gridfront/rule_kernel.hpp"
#include "iceberg/iceberg.hpp"
#include "swan/swan.hpp"
#include "tomato/tomato.hpp"

namespace gridfront::testing {
namespace {

constexpr auto climbs = []<class T>(T height, Neighbours<8, T> around) -> T {
  T time = around.never;
  for (std::size_t k = 0; k < 8; ++k) {
    const T slope = later(height, around.cells[k]) - earlier(height, around.cells[k]);
    time = earlier<T>(time, around.is_wall(k) ? height : around[k] + slope + 1);
  }
  return time;
};

// Too large for a compiler to inline unasked.
template <class T>
T toll(T cell) {
  T price = T{} + 3;
#pragma GCC unroll 14
  for (std::uint16_t kind = 1; kind <= 14; ++kind) price = cell == kind ? price * 2 + kind : price;
  return price;
}

constexpr auto pays_tolls = []<class T>(T cell, Neighbours<4, T> around) -> T {
  T time = around.never;
  for (std::size_t k = 0; k < 4; ++k) time = earlier<T>(time, around[k] + toll(cell) + toll(around.cells[k]));
  return cell == 0 ? 0 : time;
};

}  // namespace

Kernel add_tolls_kernel(Registry& registry) {
  return add_kernel<pays_tolls>(registry,
                                {.name = "tolls", .cells = {.wall = 255}, .answer = when_the_front_stops});
}

Kernel add_by_rule_alone(Registry& registry, Kernel built_in) {
  KernelDescription description = describe(built_in);
  description.name += "-by-rule";
  description.reference = nullptr;
  if (built_in == Kernel::tomato) return add_kernel<tomato::ripening_day>(registry, description);
  if (built_in == Kernel::swan) return add_kernel<swan::melting_day>(registry, description);
  return add_kernel<iceberg::melting_year>(registry, description);
}

Kernel add_slopes_kernel(Registry& registry) {
  return add_kernel<climbs>(registry,
                            {.name = "slopes", .cells = {.wall = 255}, .answer = when_the_front_stops});
}

}  // namespace gridfront::testing
