#include "io/text_file.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <initializer_list>

#include "io/byte_source.hpp"
#include "system/machine.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

using namespace std::string_view_literals;

class Iconv {
 public:
  Iconv(const std::string& from, const std::string& to) : handle_(iconv_open(to.c_str(), from.c_str())) {
    if (reinterpret_cast<std::intptr_t>(handle_) != -1) return;
    throw EnvironmentError("this system's iconv cannot turn " + from + " into " + to);
  }
  Iconv(const Iconv&) = delete;
  Iconv& operator=(const Iconv&) = delete;
  ~Iconv() { iconv_close(handle_); }

  // Returns how many bytes at the start are valid, and appends what they become to `text`, if there is one.
  std::size_t convert(std::string_view bytes, std::string* text = nullptr) {
    char* in = const_cast<char*>(bytes.data());
    std::size_t in_left = bytes.size();
    std::array<char, 16 << 10> piece;
    for (std::size_t room = 0; in_left > 0 && room < piece.size();) {
      char* out = piece.data();
      iconv(handle_, &in, &in_left, &out, &(room = piece.size()));
      if (text != nullptr) text->append(piece.data(), out);
    }
    return bytes.size() - in_left;
  }

 private:
  iconv_t handle_;
};

std::size_t utf8_length(std::string_view bytes) {
  if (std::all_of(bytes.begin(), bytes.end(), [](unsigned char c) { return c < 0x80; })) return bytes.size();
  thread_local Iconv checker("UTF-8", "UTF-32LE");
  return checker.convert(bytes);
}

// Null where `start` has no such mark. Under these names, iconv takes the byte order from the mark.
const char* wide_encoding_of(std::string_view start) {
  if (start.starts_with("\xff\xfe\0\0"sv) || start.starts_with("\0\0\xfe\xff"sv)) return "UTF-32";
  return start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff") ? "UTF-16" : nullptr;
}

InputError invalid_after(std::string_view good_text, const std::string& encoding) {
  return InputError("line " + std::to_string(std::count(good_text.begin(), good_text.end(), '\n') + 1) +
                    ": the text is not " + encoding + "; save as UTF-8");
}

// CRs before an LF vanish; any other CR ends a line itself.
void unify_line_ends(std::string& text) {
  std::size_t kept = 0;
  std::size_t returns = 0;
  for (const char c : text) {
    if (c == '\n') kept -= returns;
    returns = c == '\r' ? returns + 1 : 0;
    text[kept++] = c == '\r' ? '\n' : c;
  }
  text.resize(kept);
}

// The characters from `first` to `last`, whose UTF-8 is of one length, and what stands in for each.
struct StandIn {
  std::string_view first;
  std::string_view last;
  std::string_view text;
};

std::string with_stand_ins(std::string_view text, std::initializer_list<StandIn> stand_ins) {
  std::string result;
  while (!text.empty()) {
    const bool is_ordinary = text.front() >= ' ' && text.front() <= '~';
    const StandIn* match = is_ordinary
                               ? stand_ins.end()
                               : std::find_if(stand_ins.begin(), stand_ins.end(), [&](const StandIn& one) {
                                   const std::string_view start = text.substr(0, one.first.size());
                                   return start >= one.first && start <= one.last;
                                 });
    result += match == stand_ins.end() ? text.substr(0, 1) : match->text;
    text.remove_prefix(match == stand_ins.end() ? 1 : match->first.size());
  }
  return result;
}

}  // namespace

bool has_wide_mark(std::string_view start) { return wide_encoding_of(start) != nullptr; }

std::string decode_text(std::string_view bytes) {
  const char* const encoding = wide_encoding_of(bytes);
  if (encoding == nullptr)
    return std::string(bytes.substr(bytes.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0));
  require_memory(2 * static_cast<double>(bytes.size()), "decoding the text");
  std::string text;
  if (Iconv(encoding, "UTF-8").convert(bytes, &text) < bytes.size()) throw invalid_after(text, encoding);
  return text;
}

std::string read_text_file(const std::filesystem::path& file) {
  return blaming(file.string(), [&] {
    constexpr std::size_t kSample = 1024;
    ByteSource input = ByteSource::open(file);
    const std::string_view start = input.peek(kSample).substr(0, kSample);
    if (!has_wide_mark(start) && start.find('\0') != std::string_view::npos) {
      throw InputError("this is not a text file, or is UTF-16 with no byte-order mark; save as UTF-8");
    }
    std::string text = decode_text(input.peek_all());
    unify_line_ends(text);
    if (!is_utf8(text)) throw invalid_after(text.substr(0, utf8_length(text)), "UTF-8");
    return text;
  });
}

bool is_utf8(std::string_view bytes) { return utf8_length(bytes) == bytes.size(); }

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  for (std::size_t length = 0; (length = utf8_length(bytes)) < bytes.size();
       bytes.remove_prefix(length + 1)) {
    std::array<char, 5> escape{};
    std::snprintf(escape.data(), escape.size(), "\\x%02x", static_cast<unsigned char>(bytes[length]));
    text.append(bytes.substr(0, length)).append(escape.data());
  }
  return text.append(bytes);
}

std::string printable(std::string_view bytes) {
  return with_stand_ins(valid_utf8(bytes), {{"\0"sv, "\x1f", "?"},
                                            {"\x7f", "\x7f", "?"},
                                            {"\xc2\x80", "\xc2\x9f", "?"},
                                            {"\xef\xbf\xbe", "\xef\xbf\xbf", "?"}});
}

std::string plain_text(std::string_view text) {
  return with_stand_ins(text, {{"\x1a", "\x1a", ""},  // DOS's end of file
                               {"\u200b", "\u200f", ""},
                               {"\u2060", "\u2060", ""},
                               {kUtf8Mark, kUtf8Mark, ""},
                               {"\u00a0", "\u00a0", " "},
                               {"\u2000", "\u200a", " "},
                               {"\u202f", "\u202f", " "},
                               {"\u205f", "\u205f", " "},
                               {"\u3000", "\u3000", " "},
                               {"\u2212", "\u2212", "-"}});
}

std::string quoted_excerpt(std::string_view text) {
  constexpr std::size_t kMostCharacters = 30;
  const std::string shown = printable(text.substr(0, (kMostCharacters + 1) * sizeof(char32_t)));
  std::size_t characters = 0;
  const auto end = std::find_if(shown.begin(), shown.end(),
                                [&](char c) { return (c & 0xc0) != 0x80 && ++characters > kMostCharacters; });
  return '\'' + std::string(shown.begin(), end) + (end == shown.end() ? "'" : "...'");
}

}  // namespace gridfront
