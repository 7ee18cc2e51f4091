# Writes the manual page from the program's own help, so that the two cannot differ.
# usage: cmake -DPROGRAM=FILE -DPAGE=FILE -P manual_page.cmake

function(ask_program answer)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C LANGUAGE=en ${PROGRAM} ${ARGN}
        OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${answer} "${text}" PARENT_SCOPE)
endfunction()

ask_program(version --version)
ask_program(overview --help)
string(REGEX REPLACE ".*\nSubcommands:" "" overview "${overview}")
string(REGEX MATCHALL "\n  [a-z][a-z-]*" names "${overview}")
foreach(name IN LISTS names)
    string(STRIP "${name}" name)
    ask_program(help ${name} --help)
    # Two spaces part a flag from its text, unless the flag fills its column or pushes the text to the next line.
    string(REPEAT "[^\n]" 27 column)
    string(REGEX REPLACE "(\n  ${column}) ([A-Z][a-z ])" "\\1  \\2" help "${help}")
    string(REGEX REPLACE "\n   +" "  " help "${help}")
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "\n\n[A-Za-z]+:" "" help "${help}")
    string(REGEX REPLACE "\n  \\\\-h,[^\n]*" "" help "${help}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*) *" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" help "${help}")
    # Lets a long list of choices break.
    string(REPLACE "|" "|\\:" help "${help}")
    string(REGEX REPLACE "^([^\n]*)\nUsage: ([^\n]*)" ".SS \\2\n\\1" help "${help}")
    string(APPEND subcommands "${help}\n")
endforeach()
string(STRIP "${subcommands}" subcommands)
string(TIMESTAMP date %Y-%m-%d UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/cloudloom.1.in ${PAGE} @ONLY)
