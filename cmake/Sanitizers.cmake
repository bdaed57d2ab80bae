# -DGRIDFRONT_SANITIZE=address (with UBSan) or thread builds every target with that sanitizer.
# scripts/sanitize configures, builds and runs both.
set(GRIDFRONT_SANITIZE "" CACHE STRING "Build with a sanitizer: address or thread")
set_property(CACHE GRIDFRONT_SANITIZE PROPERTY STRINGS "" address thread)

if(GRIDFRONT_SANITIZE STREQUAL "address")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
elseif(GRIDFRONT_SANITIZE STREQUAL "thread")
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "GRIDFRONT_SANITIZE=thread needs clang: ThreadSanitizer cannot see libgomp's barriers")
  endif()
  add_compile_options(-fsanitize=thread)
  add_compile_definitions(GRIDFRONT_THREAD_SANITIZER)
  add_link_options(-fsanitize=thread)
elseif(NOT GRIDFRONT_SANITIZE STREQUAL "")
  message(FATAL_ERROR "unknown GRIDFRONT_SANITIZE '${GRIDFRONT_SANITIZE}'; choose from: address, thread")
endif()

# oneTBB's headers count tasks on the caller's stack, and its uninstrumented library waits for that count.
# Seeing only the first half, ThreadSanitizer would report a race with the next use of the stack. So `source`,
# the one file that includes them, is left out, and optimised so that it calls no other file's atomics.
function(gridfront_hide_tbb_from_sanitizer source)
  if(GRIDFRONT_SANITIZE STREQUAL "thread")
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-fno-sanitize=thread;-O2")
  endif()
endfunction()

# The SIMD loops inline thousands of small functions, and with a check on each temporary and each pointer one
# file takes over five minutes to compile. ASan still checks their every access, and UBSan their arithmetic.
function(gridfront_lighten_sanitizer_for_simd)
  if(NOT GRIDFRONT_SANITIZE STREQUAL "address")
    return()
  endif()
  file(GLOB_RECURSE sources *.cpp)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} is_simd REGEX "hwy/foreach_target.h")
    if(is_simd)
      set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS
        "-fno-sanitize-address-use-after-scope;-fno-sanitize=object-size,alignment,null,pointer-overflow,vptr")
    endif()
  endforeach()
endfunction()
