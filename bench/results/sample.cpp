#include "results/sample.hpp"

#include <array>

namespace gridfront::bench {
namespace {

constexpr std::array<std::string_view, 5> kStatusNames{"ok", "wrong", "timeout", "crashed", "skipped"};
constexpr std::array<std::string_view, 5> kKindNames{"serial", "parallel", "mpi", "external", "reference"};

}  // namespace

std::string_view name_of(Status status) { return kStatusNames.at(static_cast<std::size_t>(status)); }

std::string_view name_of(Kind kind) { return kKindNames.at(static_cast<std::size_t>(kind)); }

}  // namespace gridfront::bench
