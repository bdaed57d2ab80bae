#include "io/output_name.hpp"

#include "gridfront/error.hpp"
#include "io/atomic_file.hpp"
#include "lists.hpp"
#include "wording/text.hpp"

namespace gridfront {

std::string extension_of(const std::filesystem::path& file) { return lower_case(file.extension().string()); }

void require_output(const std::filesystem::path& file, const std::vector<std::string>& extensions) {
  if (!extensions.empty() && !contains(extensions, extension_of(file))) {
    throw InputError("cannot tell what to write from the name '" + file.string() +
                     "'; end it with one of: " + join(extensions, ", "));
  }
  std::error_code error;
  if (std::filesystem::is_fifo(file, error)) return;  // its reader would take a trial as the whole output
  const AtomicFile trial(file);
}

void require_not_input(const std::filesystem::path& output, const std::filesystem::path& input) {
  std::error_code error;
  if (std::filesystem::equivalent(output, input == "-" ? "/dev/stdin" : input, error)) {
    throw InputError("'" + output.string() + "' is the input; give the output another name");
  }
}

bool is_map_name(const std::filesystem::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".map" || extension == ".pbm" || extension == ".pgm" || extension == ".png";
}

}  // namespace gridfront
