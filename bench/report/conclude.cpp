#include "report/conclude.hpp"

#include <ostream>

namespace gridfront::bench {

void conclude(const Folder& folder, const std::string& /*baseline*/, std::ostream& out,
              std::ostream& /*messages*/) {
  require_known_format(folder);
  out << read_samples(folder.samples()).size() << " rows\n";
}

}  // namespace gridfront::bench
