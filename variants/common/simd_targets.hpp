// Which instruction set the SIMD code runs on. Highway chooses at run time.
#pragma once

#include <functional>
#include <string>

namespace gridfront {

std::string simd_target_name();  // "AVX2"
std::string simd_library_version();

// Calls `body` once for each target that this build holds and this CPU runs, with that target forced.
void for_each_simd_target(const std::function<void()>& body);

// Whether any SIMD code has run since for_each_simd_target() forced the present target.
bool simd_was_dispatched();

}  // namespace gridfront
