gridfront_add_tests(kernels gridfront::variants gridfront::generators)
target_compile_options(kernels_tests PRIVATE -Wno-psabi)  # see variants/CMakeLists.txt
# Only an optimised rule has AVX2 loops.
target_sources(kernels_tests PRIVATE optimised_rules.cpp)
set_source_files_properties(optimised_rules.cpp PROPERTIES COMPILE_OPTIONS -O1)
