# Read by find_package(gridfront). The libraries are static, so a program links what they link.

include(CMakeFindDependencyMacro)
find_dependency(benchmark)
find_dependency(fmt)
find_dependency(GIF)
find_dependency(hwy)
find_dependency(Iconv)
find_dependency(OpenMP COMPONENTS CXX)
find_dependency(PNG)
find_dependency(TBB)
find_dependency(Threads)
find_dependency(tomlplusplus)

include(${CMAKE_CURRENT_LIST_DIR}/gridfront-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/gridfront-commit.cmake)
gridfront_add_user_commit(gridfront::cli)
