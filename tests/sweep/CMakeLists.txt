gridfront_add_tests(sweep gridfront::bench gridfront::variants nlohmann_json::nlohmann_json)

# It stays out of bin/, so that it finds the tests' mock of gridfront-mpi and not the real one beside it.
add_executable(gridfront-planted planted.cpp)
gridfront_configure_target(gridfront-planted)
target_link_libraries(gridfront-planted PRIVATE gridfront::cli)
add_dependencies(sweep_tests gridfront gridfront-planted)
