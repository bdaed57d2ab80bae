# Finds everything that this build needs, and stops with a list of all that is missing.

include(${CMAKE_CURRENT_LIST_DIR}/gridfront-dependencies.cmake)

# Headers only, so a program that links the installed libraries needs none of these.
gridfront_find(libboost-math-dev Boost)
gridfront_find(libcli11-dev CLI11)
gridfront_find(nlohmann-json3-dev nlohmann_json)

if(BUILD_TESTING AND PROJECT_IS_TOP_LEVEL)
  gridfront_find(libgmock-dev GTest)
  if(GTest_FOUND AND NOT TARGET GTest::gmock)
    string(APPEND gridfront_missing " GoogleMock was not found. On Debian: apt-get install libgmock-dev\n")
  endif()
  gridfront_find(librapidcheck-dev rapidcheck)
endif()

if(GRIDFRONT_PYTHON)
  gridfront_find(python3-dev Python 3.10 COMPONENTS Interpreter Development.Module)
endif()

if(gridfront_missing)
  message(FATAL_ERROR "${gridfront_missing}")
endif()
