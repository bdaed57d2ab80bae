#include "common/simd_targets.hpp"

#include <hwy/highway.h>

namespace gridfront {

std::string simd_target_name() { return hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()); }

std::string simd_library_version() {
  return std::to_string(HWY_MAJOR) + '.' + std::to_string(HWY_MINOR) + '.' + std::to_string(HWY_PATCH);
}

void for_each_simd_target(const std::function<void()>& body) {
  struct RestoreDispatch {
    ~RestoreDispatch() { hwy::SetSupportedTargetsForTest(0); }
  } restore;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    body();
  }
}

bool simd_was_dispatched() { return hwy::GetChosenTarget().IsInitialized(); }

}  // namespace gridfront
