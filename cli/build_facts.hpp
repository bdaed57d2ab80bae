// How this program was built, for the record that a sweep keeps.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gridfront::cli {

std::map<std::string, std::string> build_facts();

// A program's own code may be compiled nothing like the library that it links. So these are the facts
// `compiler`, `flags` and `optimised`, from two sections of a program: the command lines that
// -frecord-gcc-switches leaves, and the compilers' signatures. Each holds texts that end in a zero byte.
std::map<std::string, std::string> describe_user_build(std::string_view command_lines,
                                                       std::string_view signatures);

// The same, of this program. Linking gridfront::cli turns the flag on; without it, all three are "unknown".
std::map<std::string, std::string> describe_user_build();

}  // namespace gridfront::cli
