#include "arrays.hpp"

#include <array>
#include <charconv>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

namespace gridfront::python {
namespace {

std::string cell_name(std::int64_t row, std::int64_t col) {
  return '(' + std::to_string(row) + ", " + std::to_string(col) + ')';
}

Shape shape_of(const AnyArray& array) {
  return {static_cast<std::int64_t>(array.shape(0)), static_cast<std::int64_t>(array.shape(1))};
}

// A row of the caller's array. The loops below take it by value: a store to a cell could change anything that
// they reached through a reference, and then they would not vectorise.
template <class Value, class Stride>
struct Row {
  const Value* first;
  Stride stride;
  std::int64_t size;

  Value operator[](std::int64_t col) const { return first[col * stride]; }
};

// Calls fill(row number, row, cells) for each row.
template <class Value, class Fill>
Grid filled_by_rows(const AnyArray& array, Fill fill) {
  using Adjacent = std::integral_constant<std::int64_t, 1>;
  Grid grid = Grid::for_overwrite(shape_of(array));
  for (std::int64_t row = 0; row < grid.rows(); ++row) {
    const Value* first = static_cast<const Value*>(array.data()) + row * array.stride(0);
    if (array.stride(1) == 1) {
      fill(row, Row<Value, Adjacent>{first, {}, grid.cols()}, &grid(row, 0));
    } else {
      fill(row, Row<Value, std::int64_t>{first, array.stride(1), grid.cols()}, &grid(row, 0));
    }
  }
  return grid;
}

bool is_among(const CellValues& valid, double value) {
  return value >= valid.lowest && value <= valid.highest && value == static_cast<int>(value);
}

// The quick test of a row of integers.
template <class Value, class Stride>
bool has_valid_extremes(const CellValues& valid, Row<Value, Stride> values) {
  Value smallest = values[0];
  Value largest = values[0];
  for (std::int64_t col = 0; col < values.size; ++col) {
    smallest = std::min(smallest, values[col]);
    largest = std::max(largest, values[col]);
  }
  return is_among(valid, static_cast<double>(smallest)) && is_among(valid, static_cast<double>(largest));
}

template <class Value, class Stride>
void require_valid(const KernelDescription& kernel, std::int64_t row, Row<Value, Stride> values) {
  if (std::is_integral_v<Value> && has_valid_extremes(kernel.cells, values)) return;
  for (std::int64_t col = 0; col < values.size; ++col) {
    if (is_among(kernel.cells, static_cast<double>(values[col]))) continue;
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), values[col]).ptr;
    throw InputError("cell " + cell_name(row, col) + ": " + std::string(digits.data(), end) + " is not " +
                     kernel.cell_meaning);
  }
}

template <class Value>
Grid cells_from(const KernelDescription& kernel, const AnyArray& array) {
  return filled_by_rows<Value>(array, [&](std::int64_t row, auto values, std::uint8_t* cells) {
    require_valid(kernel, row, values);
    for (std::int64_t col = 0; col < values.size; ++col)
      cells[col] = static_cast<std::uint8_t>(static_cast<int>(values[col]));
  });
}

// NumPy takes any byte but 0 for True.
template <std::uint8_t IfTrue, std::uint8_t IfFalse>
Grid cells_from_bools(const AnyArray& array) {
  return filled_by_rows<std::uint8_t>(array, [](std::int64_t /*row*/, auto values, std::uint8_t* cells) {
    for (std::int64_t col = 0; col < values.size; ++col) cells[col] = values[col] != 0 ? IfTrue : IfFalse;
  });
}

template <class Value, class... Others>
Grid cells_from_any_of(const KernelDescription& kernel, const AnyArray& array) {
  if (array.dtype() == nb::dtype<Value>()) return cells_from<Value>(kernel, array);
  if constexpr (sizeof...(Others) > 0) return cells_from_any_of<Others...>(kernel, array);
  throw InputError("the cells must be bools, integers or doubles");
}

template <class Owner>
NewArray owning_array(std::unique_ptr<Owner> owner, const void* data, Shape shape, nb::dlpack::dtype type) {
  const nb::capsule keeper(owner.get(), [](void* kept) noexcept { delete static_cast<Owner*>(kept); });
  static_cast<void>(owner.release());
  return {const_cast<void*>(data),
          {static_cast<std::size_t>(shape.rows), static_cast<std::size_t>(shape.cols)},
          keeper,
          {},
          type};
}

}  // namespace

Problem problem_from(Kernel kernel, const AnyArray& cells) {
  if (cells.dtype() == nb::dtype<bool>()) return {kernel, cells_from_bools<1, 0>(cells)};
  return {kernel,
          cells_from_any_of<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t,
                            std::uint32_t, std::int64_t, std::uint64_t, double>(describe(kernel), cells)};
}

Problem box_from(const AnyArray& passable, const Indices& sources) {
  Grid grid = cells_from_bools<tomato::kUnripe, tomato::kWall>(passable);
  for (const std::int64_t index : std::span(sources.data(), sources.size())) {
    if (index < 0 || index >= grid.size()) throw InputError("a source is off the grid");
    if (grid[index] == tomato::kWall) {
      throw InputError("the source at " + cell_name(index / grid.cols(), index % grid.cols()) +
                       " is not passable");
    }
    grid[index] = tomato::kRipe;
  }
  return {Kernel::tomato, std::move(grid)};
}

NewArray to_array(Field field) {
  auto owner = std::make_unique<Field>(std::move(field));
  const Field& kept = *owner;
  return owning_array(std::move(owner), kept.data(), kept.shape(), nb::dtype<std::int32_t>());
}

NewArray to_mask(Grid zeros_and_ones) {
  auto owner = std::make_unique<Grid>(std::move(zeros_and_ones));
  const Grid& kept = *owner;
  return owning_array(std::move(owner), kept.data(), kept.shape(), nb::dtype<bool>());
}

NewArray to_array(Problem problem) {
  const bool is_signed = describe(problem.kernel()).cells.is_signed();
  auto owner = std::make_unique<Problem>(std::move(problem));
  const Grid& kept = owner->grid();
  return owning_array(std::move(owner), kept.data(), kept.shape(),
                      is_signed ? nb::dtype<std::int8_t>() : nb::dtype<std::uint8_t>());
}

}  // namespace gridfront::python
