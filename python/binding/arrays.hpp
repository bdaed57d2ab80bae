// Between NumPy's arrays and gridfront's grids.
#pragma once

#include <nanobind/ndarray.h>

#include <cstdint>

#include "gridfront/kernel.hpp"

namespace gridfront::python {

namespace nb = nanobind;

// Any strides; aligned, and in the machine's byte order.
using AnyArray = nb::ndarray<nb::ro, nb::ndim<2>, nb::device::cpu>;
using FieldArray = nb::ndarray<std::int32_t, nb::ndim<2>, nb::c_contig, nb::device::cpu>;
using Indices = nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
using NewArray = nb::ndarray<nb::numpy>;

// These two need no GIL, and throw InputError, naming the cell.

// From bools, integers or doubles, each of which must be one of the kernel's values.
Problem problem_from(Kernel kernel, const AnyArray& cells);

// A box of tomatoes, from a bool array and the flat indices of the ripe ones.
Problem box_from(const AnyArray& passable, const Indices& sources);

// The arrays own the cells, which are not copied.
NewArray to_array(Field field);
NewArray to_array(Problem problem);
NewArray to_mask(Grid zeros_and_ones);

}  // namespace gridfront::python
