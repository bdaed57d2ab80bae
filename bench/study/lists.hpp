#pragma once

#include "../../base/lists.hpp"
