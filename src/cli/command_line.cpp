#include "cli/command_line.h"

#include "cli/command.h"
#include "cli/output.h"
#include "engine/version.h"
#include "model/base/registry.h"
#include "model/formats/paths.h"
#include "ui/export/headless.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "model/system/language.h"
#include <iostream>
#include <iterator>
#include <new>
#include <system_error>

namespace cloudloom {
namespace {

constexpr int kBadInput = 2;

void declare(CLI::App& parser, const Option& option)
{
    if (option.form == Option::Switch) {
        parser.add_flag(option.name, option.help);
        return;
    }
    CLI::Option* added = parser.add_option(option.name, CLI::callback_t(), option.help)->type_name(option.placeholder);
    added->required(option.form == Option::Required || option.form == Option::RequiredList);
    added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (option.form == Option::List || option.form == Option::RequiredList)
        added->expected(1, -1)->allow_extra_args();
}

Invocation collect(const CLI::App& parser)
{
    std::map<std::string, Names> values;
    for (const CLI::Option* option : parser.get_options()) {
        if (option->count() > 0)
            values[option->get_name()] = option->results();
    }
    return Invocation(std::move(values));
}

/// It is read ahead of the parser, whose help it is for too. Scripts read the output, so the system's does not count.
const Language& languageIn(const std::vector<std::string>& arguments)
{
    constexpr std::string_view flag = "--language=";
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        if (arguments[index] == "--language" && index + 1 < arguments.size())
            return findLanguage(arguments[index + 1]);
        if (arguments[index].starts_with(flag))
            return findLanguage(arguments[index].substr(flag.size()));
    }
    return languages().front();
}

int parseAndRun(const std::vector<std::string>& arguments)
{
    const Language& language = languageIn(arguments);
    const Speaking speaking(language);

    CLI::App parser(
        Text::tr("A workbench for cloud scheduling. Without a subcommand, \"cloudloom [FILE]\" opens the window."),
        "cloudloom");
    parser.set_version_flag("--version", std::string("cloudloom ") + kProgramVersion);
    parser.require_subcommand(1);
    // Else a path that begins with a slash would be an option on Windows.
    parser.allow_windows_style_options(false);
    Names languageIds;
    std::ranges::transform(languages(), std::back_inserter(languageIds), &Language::id);
    for (const Command& command : commands()) {
        CLI::App& subparser = *parser.add_subcommand(command.id, command.help);
        for (const Option& option : command.options)
            declare(subparser, option);
        declare(subparser, {"--json", Option::Switch, "", Text::tr("Print one JSON value.")});
        declare(subparser, {"--language", Option::Value, "ID",
                            Text::tr("The language of messages, figures and tables: %1 (en).").arg(join(languageIds))});
    }
    const auto named = [](const std::string& id) -> const Command& {
        return findById(commands(), id, Text::tr("%1 is neither a file nor a subcommand. The subcommands are: %2."));
    };
    std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
    if (!arguments.front().starts_with('-'))
        reversed.back() = named(arguments.front()).id;
    try {
        parser.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : kBadInput;
    }
    const CLI::App& chosen = *parser.get_subcommands().front();
    const Command& command = named(chosen.get_name());
    const Invocation invocation = collect(chosen);
    // Qt loads the SQLite driver only under an application.
    const HeadlessApplication application(command.drawing == Command::Draws ||
                                          (command.drawing == Command::DrawsForReport && invocation.has("--report")));
    speak(language);
    return command.run(invocation);
}

} // namespace

bool isCommandLine(const std::vector<std::string>& arguments)
{
    if (arguments.size() != 1)
        return !arguments.empty();
    return std::ranges::find(commands(), arguments.front(), &Command::id) != commands().end() ||
           !pathExists(arguments.front());
}

int runCommandLine(const std::vector<std::string>& arguments)
{
    try {
        const int status = parseAndRun(arguments);
        if (!std::cout.flush())
            throw std::runtime_error(Text::tr("The output cannot be written."));
        return status;
    } catch (const DiskError& error) {
        printError(error.what());
    } catch (const InputError& error) {
        printError(error.what());
        return kBadInput;
    } catch (const std::bad_alloc&) {
        printError(Text::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return 1;
}

} // namespace cloudloom
