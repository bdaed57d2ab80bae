# Read by find_package(gridfront). The libraries are static, so a program links what they link.

include(${CMAKE_CURRENT_LIST_DIR}/gridfront-dependencies.cmake)
if(gridfront_missing)
  set(gridfront_FOUND FALSE)
  set(gridfront_NOT_FOUND_MESSAGE "${gridfront_missing}")
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/gridfront-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/gridfront-commit.cmake)
gridfront_add_user_commit(gridfront::cli)
