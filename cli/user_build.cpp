#include "build_facts.hpp"

#include <link.h>

#include <fstream>
#include <set>
#include <sstream>
#include <vector>

#include "wording/text.hpp"

namespace gridfront::cli {
namespace {

// Empty where this program has no such section.
std::string own_section(std::string_view wanted) {
  std::ifstream program("/proc/self/exe", std::ios::binary);
  const auto read_at = [&](std::uint64_t offset, void* into, std::size_t size) {
    program.seekg(static_cast<std::streamoff>(offset))
        .read(static_cast<char*>(into), static_cast<std::streamsize>(size));
  };
  const auto text_of = [&](const ElfW(Shdr) & section) {
    std::string text(section.sh_size, '\0');
    read_at(section.sh_offset, text.data(), text.size());
    return text;
  };
  ElfW(Ehdr) header{};
  read_at(0, &header, sizeof header);
  std::vector<ElfW(Shdr)> sections(header.e_shnum);
  read_at(header.e_shoff, sections.data(), sections.size() * sizeof(ElfW(Shdr)));
  if (!program || header.e_shstrndx >= sections.size()) return {};
  const std::string names = text_of(sections[header.e_shstrndx]);
  for (const ElfW(Shdr) & section : sections) {
    if (names.c_str() + section.sh_name == wanted) return text_of(section);
  }
  return {};
}

std::vector<std::string> pieces_of(std::string_view text, char separator) {
  std::istringstream stream{std::string(text)};
  std::vector<std::string> pieces;
  for (std::string piece; std::getline(stream, piece, separator);) {
    if (!piece.empty()) pieces.push_back(piece);
  }
  return pieces;
}

// Clang records its whole command line, with paths and warnings that say nothing of the code.
bool shapes_the_code(const std::string& word) {
  return word.size() > 2 && word[0] == '-' &&
         std::string_view("Ofm").find(word[1]) != std::string_view::npos && !word.starts_with("-frecord-") &&
         word != "-fasynchronous-unwind-tables";
}

// GCC's line opens "GNU C++20 12.2.0". Clang's does not say, but it signs the program.
std::string compiler_of(const std::vector<std::string>& words, std::string_view signatures) {
  if (words.size() >= 3 && words[0] == "GNU") return "GNU " + words[2];
  constexpr std::string_view kMark = "clang version ";
  const std::size_t at = signatures.find(kMark);
  if (at == std::string_view::npos) return "unknown";
  const std::string_view version = signatures.substr(at + kMark.size());
  return "Clang " + std::string(version.substr(0, version.find_first_not_of("0123456789.")));
}

}  // namespace

std::map<std::string, std::string> describe_user_build(std::string_view command_lines,
                                                       std::string_view signatures) {
  std::set<std::string> compilers;
  std::set<std::string> flags;  // one entry for each way in which files were compiled
  bool optimised = true;
  for (const std::string& line : pieces_of(command_lines, '\0')) {
    const std::vector<std::string> words = pieces_of(line, ' ');
    std::vector<std::string> kept;
    std::string level = "-O0";
    for (const std::string& word : words) {
      if (word.starts_with("-O")) level = word;  // the last one counts
      if (shapes_the_code(word) && !word.starts_with("-O")) kept.push_back(word);
    }
    kept.insert(kept.begin(), level);
    optimised = optimised && level != "-O0" && level != "-Og";
    compilers.insert(compiler_of(words, signatures));
    flags.insert(join(kept, " "));
  }
  if (flags.empty()) return {{"compiler", "unknown"}, {"flags", "unknown"}, {"optimised", "unknown"}};
  return {{"compiler", join({compilers.begin(), compilers.end()}, "; ")},
          {"flags", join({flags.begin(), flags.end()}, "; ")},
          {"optimised", optimised ? "yes" : "no"}};
}

std::map<std::string, std::string> describe_user_build() {
  return describe_user_build(own_section(".GCC.command.line"), own_section(".comment"));
}

}  // namespace gridfront::cli
