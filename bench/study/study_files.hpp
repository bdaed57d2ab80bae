// The files and programs that a study names: where they are, and what the results call them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "results/environment.hpp"
#include "study/study.hpp"

namespace gridfront::bench {

// Whether a word of a command is named as scripts are.
bool is_script(const std::filesystem::path& file);

// For each workload, its files in the study's order, and a pattern's matches by name. Throws InputError for a
// variable that is not set and for a pattern that matches nothing.
std::vector<std::vector<StudyFile>> list_files(const Study& study);

// Sets `home` to the first of the study's `homes`, or else its own folder, in which the least is missing.
void choose_home(Study& study);

// The study's directory in full, and as seen from `folder`. None where the study has no use for it.
std::vector<std::string> ways_home(const Study& study, const std::filesystem::path& folder);

// Readies a result folder's study to run again, and runs nothing. `hashes` are that folder's.
// Each file and program is looked for where the study says, and then in `folders` under ever less of its
// path. A file must have its hash. Returns a line for each thing that is missing or has changed.
std::vector<std::string> locate(Study& study, const Hashes& hashes,
                                const std::vector<std::filesystem::path>& folders);

}  // namespace gridfront::bench
