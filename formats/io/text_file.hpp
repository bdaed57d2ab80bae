// From bytes to text. A byte-order mark names the encoding, and otherwise it is UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gridfront {

inline constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

// Whether these first bytes of a file are the byte-order mark of UTF-16 or UTF-32.
bool has_wide_mark(std::string_view start);

// Without the byte-order mark, and in UTF-8 if that named another encoding. Bytes that claim to be UTF-8 are
// not checked. Throws InputError, naming the line, for damaged UTF-16 or UTF-32.
std::string decode_text(std::string_view bytes);

// The file in UTF-8, with "\n" line ends. Throws InputError, naming the file and the line, for other bytes.
std::string read_text_file(const std::filesystem::path& file);

bool is_utf8(std::string_view bytes);

// Spells each byte that is no part of a UTF-8 character as \xNN, so that different names stay different.
std::string valid_utf8(std::string_view bytes);

// As valid_utf8(), and with '?' for the control characters and whatever else XML bars.
std::string printable(std::string_view bytes);

// Text as it would have been typed: wide spaces become ' ', U+2212 becomes '-', and invisible characters go.
std::string plain_text(std::string_view text);

// A user's text, quoted for a message: short and printable.
std::string quoted_excerpt(std::string_view text);

}  // namespace gridfront
