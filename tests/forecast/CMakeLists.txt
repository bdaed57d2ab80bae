gridfront_add_tests(forecast gridfront::variants nlohmann_json::nlohmann_json)

# For scripts/forecast-trials.
add_executable(known-scaling known_scaling.cpp)
gridfront_configure_target(known-scaling)
target_link_libraries(known-scaling PRIVATE gridfront::variants)
