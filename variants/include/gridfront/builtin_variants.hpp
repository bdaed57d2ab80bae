// The variants that ship with gridfront. docs/variants.md describes them.
#pragma once

#include "gridfront/registry.hpp"

namespace gridfront {

/// A registry of every built-in variant, to use as it is or to add to.
Registry builtin_variants();

}  // namespace gridfront
