# The settings that every target shares.

function(gridfront_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${GRIDFRONT_WERROR}>:-Werror>)
endfunction()

# gridfront_add_library(NAME [EXCLUDE regex]) makes gridfront::NAME from the sources below this folder.
# A target sees only the folders that it links, so an include across the layers fails to compile.
function(gridfront_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "")
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${arg_EXCLUDE}")
  endif()
  add_library(gridfront_${name} STATIC ${sources})
  add_library(gridfront::${name} ALIAS gridfront_${name})
  set_target_properties(gridfront_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(gridfront_${name} PRIVATE -fno-semantic-interposition)
  target_include_directories(gridfront_${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  gridfront_configure_target(gridfront_${name})
endfunction()

# For code that is timed. A loop's speed depends, by several percent, on where it lies in its cache line. With
# every function at the start of one, an edit elsewhere in the program no longer moves it there.
function(gridfront_steady_code_placement target scope)
  target_compile_options(${target} ${scope} $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-falign-functions=64>)
endfunction()

# For glue code that is never timed, where -O3 buys nothing and doubles the build time.
function(gridfront_optimise_for_build_time target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# Compiles the sources of each subfolder as one file, which parses the standard headers and instantiates their
# templates once and not for every source. -DCMAKE_UNITY_BUILD=OFF compiles them apart. Any further arguments
# are folders to leave out.
function(gridfront_compile_folders_whole target)
  if(DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} includes_itself REGEX "hwy/foreach_target.h")
    cmake_path(GET source PARENT_PATH folder)
    if(NOT includes_itself AND NOT IS_ABSOLUTE ${source} AND NOT (folder AND folder IN_LIST ARGN))
      string(MAKE_C_IDENTIFIER "in_${folder}" group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
