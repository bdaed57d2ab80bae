# The extension module, and what a wheel holds besides python/gridfront. pyproject.toml drives this.
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# NOMINSIZE keeps -O3, which the loops over a caller's array need.
nanobind_add_module(gridfront_python NOMINSIZE NB_SUPPRESS_WARNINGS
                    binding/arrays.cpp binding/module.cpp binding/navigate.cpp)
gridfront_configure_target(gridfront_python)
set_target_properties(gridfront_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(gridfront_python PRIVATE gridfront::formats gridfront::generators gridfront::variants)
target_link_options(gridfront_python PRIVATE LINKER:--exclude-libs,ALL)
install(TARGETS gridfront_python LIBRARY DESTINATION gridfront COMPONENT python EXCLUDE_FROM_ALL)

# The program, and the module that starts it. Among the environment's scripts it could not find bundled libraries.
if(SKBUILD)
  add_dependencies(gridfront_python gridfront)
  install(TARGETS gridfront RUNTIME DESTINATION gridfront/bin COMPONENT python EXCLUDE_FROM_ALL)
  install(FILES _gridfront_command.py DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
endif()
