# Runs at every build, as: cmake -DSOURCE_DIR=... -DOUTPUT=... -P write_commit.cmake
# OUTPUT is touched only when the commit changes, and is all that then has to be compiled again.

set(commit unknown)
if(EXISTS ${SOURCE_DIR}/.git)
  execute_process(COMMAND git rev-parse --short=12 HEAD WORKING_DIRECTORY ${SOURCE_DIR}
                  OUTPUT_VARIABLE head OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE status ERROR_QUIET)
  if(status EQUAL 0)
    # Measuring again rewrites results/, which changes no code.
    execute_process(COMMAND git --no-optional-locks status --porcelain --untracked-files=no -- . :!results
                    WORKING_DIRECTORY ${SOURCE_DIR} OUTPUT_VARIABLE changes ERROR_QUIET)
    set(commit ${head})
    if(NOT changes STREQUAL "")
      string(APPEND commit -dirty)
    endif()
  endif()
endif()

file(CONFIGURE OUTPUT ${OUTPUT} CONTENT [[
namespace gridfront::cli {
const char* built_commit() { return "@commit@"; }
}
]] @ONLY)
