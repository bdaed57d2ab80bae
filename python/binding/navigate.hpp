#pragma once

#include <nanobind/nanobind.h>

namespace gridfront::python {

// Adds `navigate`, and the class `Routes` that it returns.
void define_navigation(nanobind::module_& module);

}  // namespace gridfront::python
