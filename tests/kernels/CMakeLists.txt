gridfront_add_tests(kernels gridfront::variants gridfront::generators)
# Only an optimised rule has AVX2 loops.
target_sources(kernels_tests PRIVATE optimised_rules.cpp)
set_source_files_properties(optimised_rules.cpp PROPERTIES COMPILE_OPTIONS -O1)
