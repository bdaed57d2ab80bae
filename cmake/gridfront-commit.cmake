# Builds a repository's commit into a program, for environment.json.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  # Makes the rule for FUNCTION.cpp in this build folder. It defines gridfront::cli::FUNCTION(), which returns the
  # commit that `repository` had when `target` was last built.
  function(gridfront_add_commit target function repository)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_target(gridfront_note_${function} BYPRODUCTS ${source} COMMENT "Noting the commit" VERBATIM
      COMMAND ${CMAKE_COMMAND} -DREPOSITORY=${repository} -DFUNCTION=${function} -DOUTPUT=${source}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    add_dependencies(${target} gridfront_note_${function})
    target_sources(${target} PRIVATE ${source})
  endfunction()

  # Every program that links `cli` then knows the commit of the project that it is part of.
  function(gridfront_add_user_commit cli)
    if(NOT TARGET gridfront_user_commit)
      add_library(gridfront_user_commit OBJECT EXCLUDE_FROM_ALL)
      set_target_properties(gridfront_user_commit PROPERTIES POSITION_INDEPENDENT_CODE ON)
      target_compile_features(gridfront_user_commit PRIVATE cxx_std_20)
      gridfront_add_commit(gridfront_user_commit user_commit ${CMAKE_SOURCE_DIR})
    endif()
    target_link_libraries(${cli} INTERFACE gridfront_user_commit $<TARGET_OBJECTS:gridfront_user_commit>)
  endfunction()
  return()
endif()

# From here on it is the script that runs at every build.
set(commit unknown)
execute_process(COMMAND git log -1 --format=%h --abbrev=12 HEAD WORKING_DIRECTORY ${REPOSITORY}
                OUTPUT_VARIABLE head OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
# A copy of the sources may lie, untracked, inside some other repository.
execute_process(COMMAND git ls-files CMakeLists.txt WORKING_DIRECTORY ${REPOSITORY} OUTPUT_VARIABLE tracked ERROR_QUIET)
if(NOT head STREQUAL "" AND NOT tracked STREQUAL "")
  # The sources may lie anywhere in the repository. Measuring again rewrites results/, which changes no code.
  execute_process(COMMAND git --no-optional-locks status --porcelain --untracked-files=no -- :/ :!results
                  WORKING_DIRECTORY ${REPOSITORY} OUTPUT_VARIABLE changes ERROR_QUIET)
  set(commit ${head})
  if(NOT changes STREQUAL "")
    string(APPEND commit -dirty)
  endif()
endif()

# OUTPUT is touched only when the commit changes, and is all that then has to be compiled again.
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT [[
namespace gridfront::cli {
__attribute__((weak)) const char* @FUNCTION@();
const char* @FUNCTION@() { return "@commit@"; }
}
]] @ONLY)
