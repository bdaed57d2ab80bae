// What a sweep records of how a program's own files were compiled.
#include "build_facts.hpp"

#include <gtest/gtest.h>

namespace gridfront::cli {
namespace {

using namespace std::string_view_literals;
using Facts = std::map<std::string, std::string>;

TEST(UserBuild, OneUnoptimisedFileIsEnough) {
  EXPECT_EQ(
      describe_user_build("GNU C++20 12.2.0 -march=x86-64 -O3\0GNU C++20 12.2.0 -O2 -O0 -fopenmp\0"sv, ""),
      (Facts{{"compiler", "GNU 12.2.0"}, {"flags", "-O0 -fopenmp; -O3 -march=x86-64"}, {"optimised", "no"}}));
}

TEST(UserBuild, KeepsClangsVersionAndDropsItsPaths) {
  EXPECT_EQ(
      describe_user_build("/usr/bin/clang -I /home/me -Wall -O2 -frecord-command-line -o a.o -c a.cpp\0"sv,
                          "GCC: (Debian 12.2.0-14) 12.2.0\0Debian clang version 14.0.6\0"sv),
      (Facts{{"compiler", "Clang 14.0.6"}, {"flags", "-O2"}, {"optimised", "yes"}}));
}

TEST(UserBuild, GuessesNothing) {
  EXPECT_EQ(describe_user_build("", "GCC: 12.2.0").at("compiler"), "unknown");
}

TEST(UserBuild, ReadsThisProgram) {
  EXPECT_EQ(describe_user_build().at("optimised"), "no");
}  // tests are -O0

}  // namespace
}  // namespace gridfront::cli
