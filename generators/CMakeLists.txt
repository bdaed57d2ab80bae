gridfront_add_library(generators)
target_link_libraries(gridfront_generators PUBLIC gridfront::kernels)

# Each KERNEL/NAME.cpp defines gridfront::generators::KERNEL_NAME(). Its cells are a promise: change them only under
# a new name.
file(GLOB families RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*.cpp)
set(DECLARATIONS "")
set(CALLS "")
foreach(family IN LISTS families)
  string(REGEX REPLACE "(.*)/(.*)\\.cpp" "\\1_\\2" function ${family})
  string(APPEND DECLARATIONS "Generator ${function}();\n")
  string(APPEND CALLS "      generators::${function}(),\n")
endforeach()
configure_file(all_generators.cpp.in all_generators.cpp @ONLY)
target_sources(gridfront_generators PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all_generators.cpp)
