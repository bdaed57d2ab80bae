// gridfront-peers: every command of gridfront, over the built-in variants and the peers.
#include "gridfront/builtin_variants.hpp"
#include "gridfront/cli.hpp"
#include "peers.hpp"

int main(int argc, char** argv) {
  gridfront::Registry registry = gridfront::builtin_variants();
  gridfront::peers::add_opencv(registry);
  gridfront::peers::add_boost_graph(registry);
  gridfront::peers::add_rules(registry);
  gridfront::peers::add_queues(registry);
  return gridfront::cli_main(argc, argv, registry);
}
