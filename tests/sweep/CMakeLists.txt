gridfront_add_tests(sweep gridfront::bench gridfront::variants nlohmann_json::nlohmann_json)

# It stays out of bin/, so that it finds the tests' mock of gridfront-mpi and not the real one beside it.
add_executable(gridfront-planted planted.cpp)
gridfront_configure_target(gridfront-planted)
target_link_libraries(gridfront-planted PRIVATE gridfront::cli OpenMP::OpenMP_CXX)
add_dependencies(sweep_tests gridfront gridfront-planted)

# Two builds for scripts/precision-trials. Every solve of the second is 3% slower.
foreach(percent 0 3)
  add_executable(gridfront-copies-${percent} EXCLUDE_FROM_ALL copies.cpp)
  gridfront_configure_target(gridfront-copies-${percent})
  target_compile_definitions(gridfront-copies-${percent} PRIVATE BUILD_SLOWER_PERCENT=${percent})
  target_link_libraries(gridfront-copies-${percent} PRIVATE gridfront::cli)
endforeach()
