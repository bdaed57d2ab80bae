gridfront_add_library(variants)
if(NOT GRIDFRONT_SANITIZE)  # which sets flags file by file
  gridfront_compile_folders_whole(gridfront_variants tomato iceberg swan)  # these hold unrelated methods
endif()
target_link_libraries(gridfront_variants PUBLIC gridfront::kernels PRIVATE OpenMP::OpenMP_CXX TBB::tbb hwy::hwy)
gridfront_steady_code_placement(gridfront_variants PRIVATE)
gridfront_hide_tbb_from_sanitizer(parallel/executor_tbb.cpp)
gridfront_lighten_sanitizer_for_simd()
# g++ warns of a rule that takes AVX2 vectors, though it is only ever inlined. No pragma stops that.
target_compile_options(gridfront_variants PUBLIC -Wno-psabi)
# The tiles keep vectors in arrays, which scalable vectors do not allow; SSSE3 would only add build time.
target_compile_definitions(gridfront_variants PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

# Each KERNEL/METHOD.cpp or KERNEL/METHOD/METHOD.cpp defines gridfront::KERNEL::add_METHOD(Registry&). The list
# of calls is generated because a static library drops objects that register themselves.
file(GLOB methods RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*)
list(FILTER methods EXCLUDE REGEX "^(common|include|parallel)/|\\.hpp$")
foreach(method IN LISTS methods)
  cmake_path(GET method PARENT_PATH kernel)
  cmake_path(GET method STEM stem)
  string(APPEND DECLARATIONS "namespace ${kernel} { void add_${stem}(Registry& registry); }\n")
  string(APPEND CALLS "  ${kernel}::add_${stem}(registry);\n")
endforeach()
configure_file(builtin_variants.cpp.in builtin_variants.cpp @ONLY)
target_sources(gridfront_variants PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/builtin_variants.cpp)
