// A forecast as JSON, for the worker protocol, samples.csv and `solve --json`.
#pragma once

#include <nlohmann/json.hpp>

#include "gridfront/forecast.hpp"

namespace gridfront {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ForecastPoint, cores, speedup, serial, imbalance, meetings, extra_work,
                                   limiting_phase, limiting_cause)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Forecast, points, reason, warning)

}  // namespace gridfront
