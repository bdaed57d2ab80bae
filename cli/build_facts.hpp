// How this program was built, for the record that a sweep keeps.
#pragma once

#include <map>
#include <string>

namespace gridfront::cli {

std::map<std::string, std::string> build_facts();

}  // namespace gridfront::cli
