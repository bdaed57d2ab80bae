#include "gridfront/generate.hpp"
