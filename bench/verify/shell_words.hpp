// A command as one line of text, and as its words. No shell is involved: only quotes and backslashes are
// special.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridfront::bench {

// Throws InputError for an open quote, no words at all, or an unquoted `<`, `>`, `|`, `;` or `&`.
std::vector<std::string> split_words(std::string_view line);

// A line that a shell reads back as these very words.
std::string join_words(const std::vector<std::string>& words);

}  // namespace gridfront::bench
