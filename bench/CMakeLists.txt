gridfront_add_library(bench)
gridfront_compile_folders_whole(gridfront_bench)
gridfront_optimise_for_build_time(gridfront_bench)
target_link_libraries(gridfront_bench
  PUBLIC gridfront::kernels gridfront::generators gridfront::formats
  PRIVATE benchmark::benchmark fmt::fmt tomlplusplus::tomlplusplus
          $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
