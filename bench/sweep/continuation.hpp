// When a sweep may go on in a folder that has results. Both checks throw InputError, naming the first
// obstacle.
#pragma once

#include "results/environment.hpp"
#include "study/plan.hpp"

namespace gridfront::bench {

// For --resume: the study, its files and all the code must be as they were.
void require_resumable(const Folder& folder, const Plan& plan, const RecordedEnvironment& now);

// For --extend: the study must still describe every row, and measure in the same way. Of the code, only this
// program may have changed.
void require_extensible(const Folder& folder, const Plan& plan, const RecordedEnvironment& now);

}  // namespace gridfront::bench
