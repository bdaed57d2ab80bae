#include "gridfront/builtin_variants.hpp"
#include "gridfront/cli.hpp"

int main(int argc, char** argv) { return gridfront::cli_main(argc, argv, gridfront::builtin_variants()); }
