#include "engine/scripting/declarations.h"

#include "engine/base/parameters.h"
#include "model/formats/input_file.h"

#include <mutex>

namespace cloudloom {
namespace {

constexpr std::size_t kMostDeclared = 50;
constexpr std::array kKindKeys{"planner", "dispatcher", "search", "policy"};

/// A Text only points to its letters, and forms outlive the script that they were made from.
Text lastingText(std::string_view text)
{
    static std::mutex mutex;
    static std::set<std::string> texts;
    const std::scoped_lock lock(mutex);
    return Text::tr(texts.emplace(text).first->c_str());
}

bool inName(char letter)
{
    return letter == '_' || (letter >= '0' && letter <= '9') || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
}

/// Removes and returns what comes before the first of the letters.
std::string_view takeUntil(std::string_view& text, std::string_view letters)
{
    const std::string_view head = text.substr(0, text.find_first_of(letters));
    text = trimmed(text.substr(head.size()));
    return trimmed(head);
}

bool takeLetter(std::string_view& text, char letter)
{
    if (!text.starts_with(letter))
        return false;
    text = trimmed(text.substr(1));
    return true;
}

/// Empty unless the line is a comment, in any of the usual languages.
std::string_view commentIn(std::string_view line)
{
    line = trimmed(line);
    if (!line.starts_with("--") && !line.starts_with("//") && !line.starts_with('#') && !line.starts_with('%'))
        return {};
    return trimmed(line.substr(std::min(line.find_first_not_of(line.front()), line.size())));
}

void declareNumber(FieldInfo& field, std::string_view initial, std::string_view range)
{
    field.minimum = -limits::kLargest;
    if (!range.empty()) {
        const std::size_t word = range.find(" to ");
        const auto minimum = parseNumber(trimmed(range.substr(0, word)));
        const auto maximum = parseNumber(word == std::string_view::npos ? "" : trimmed(range.substr(word + 4)));
        if (!minimum || !maximum || *minimum > *maximum)
            throw InputError(Text::tr("%1 is not a range such as (1 to 100).").arg(excerpt(range)));
        field.minimum = *minimum;
        field.maximum = *maximum;
    }
    const auto isWhole = [](std::string_view text) { return text.find_first_of(".eE") == std::string_view::npos; };
    if (isWhole(initial) && isWhole(range))
        field.kind = FieldKind::Whole;
}

Parameter declaredParameter(std::string_view name, std::string_view rest)
{
    const std::string_view initial = takeUntil(rest, "(:");
    const bool hasRange = takeLetter(rest, '(');
    const std::string_view range = hasRange ? takeUntil(rest, ")") : "";
    if (initial.empty() || (hasRange && !takeLetter(rest, ')')) || !(rest.empty() || takeLetter(rest, ':')))
        throw InputError(Text::tr("A declaration has the form: parameter NAME = VALUE (MIN to MAX): HELP"));
    FieldInfo field{.key = std::string(name), .label = lastingText(name), .help = lastingText(rest)};
    if (parseNumber(initial)) {
        declareNumber(field, initial, range);
    } else if (!hasRange && (lowerCase(initial) == "true" || lowerCase(initial) == "false")) {
        field.kind = FieldKind::Flag;
    } else if (hasRange) {
        field.kind = FieldKind::Choice;
        const FieldValue words = parseValue({.kind = FieldKind::Names}, lowerCase(range));
        for (const std::string& word : std::get<Names>(words))
            field.choices.push_back({word, lastingText(word)});
    } else {
        throw InputError(Text::tr("%1 is no number, nor true or false, so it needs its choices in parentheses.")
                             .arg(excerpt(initial)));
    }
    const Parameter parameter{field, parseValue(field, initial)};
    resolveArguments({parameter}, {{field.key, parameter.initial}});
    return parameter;
}

void requireFreeName(std::string_view name, const std::vector<Parameter>& own, const std::vector<Parameter>& declared)
{
    Names taken{"evaluations", "timeLimit", "deadline", "budget", "seed"};
    for (const auto* parameters : {&own, &declared}) {
        for (const Parameter& parameter : *parameters)
            taken.push_back(parameter.field.key);
    }
    if (name.empty() || !std::ranges::all_of(name, inName))
        throw InputError(Text::tr("The name %1 may hold only letters, digits and underscores.").arg(excerpt(name)));
    if (std::ranges::count(taken, lowerCase(name), [](const std::string& key) { return lowerCase(key); }) > 0)
        throw InputError(Text::tr("The name %1 is taken.").arg(excerpt(name)));
    if (declared.size() == kMostDeclared)
        throw InputError(Text::tr("The parameters are past the limit of %1.").arg(kMostDeclared));
}

} // namespace

Declarations::Declarations(const Script& script, const std::vector<Parameter>& own)
{
    if (script.text.size() > kLongestScript) {
        fault = InputFile{script.name}.error(Text::tr("it is past the limit of 1 MiB for a script.")).what();
        return;
    }
    for (LineReader lines(script.text); lines.next();) {
        std::string_view rest = commentIn(lines.line());
        const std::string word = lowerCase(takeUntil(rest, " \t:"));
        try {
            if (word == "kind" && !kind && takeLetter(rest, ':')) {
                kind = kindNamed(rest);
            } else if (word == "deterministic" && takeLetter(rest, ':')) {
                // Anything else after that word is an ordinary comment.
                if (const std::string answer = lowerCase(rest); answer == "true" || answer == "false")
                    deterministic = answer == "true";
            } else if (const auto name = takeUntil(rest, " \t="); word == "parameter" && takeLetter(rest, '=')) {
                requireFreeName(name, own, parameters);
                parameters.push_back(declaredParameter(name, rest));
            }
        } catch (const InputError& error) {
            if (faultLine == 0) {
                faultLine = static_cast<int>(lines.number());
                fault = script.name + ':' + std::to_string(faultLine) + ": " + error.what();
            }
        }
    }
}

void Declarations::applyTo(Algorithm& algorithm, AlgorithmKind kindIfUnsaid, bool randomIfUnsaid) const
{
    algorithm.kind = kind ? algorithmKindOf(*kind) : kindIfUnsaid;
    algorithm.scope = kind == ScriptKind::Policy ? WorkScope::Services : WorkScope::Tasks;
    algorithm.parameters.insert(algorithm.parameters.begin(), parameters.begin(), parameters.end());
    algorithm.random = !deterministic.value_or(!randomIfUnsaid);
    algorithm.defaultEvaluations = algorithm.kind == AlgorithmKind::Search ? &fixedBudget<20'000> : nullptr;
    const bool startsTasks = algorithm.kind == AlgorithmKind::Dispatcher && kind != ScriptKind::Policy;
    algorithm.leasing = startsTasks ? Leasing::Scaling : Leasing::Pool;
    algorithm.fault = fault;
    algorithm.faultLine = faultLine;
}

AlgorithmKind algorithmKindOf(ScriptKind kind)
{
    return kind == ScriptKind::Policy ? AlgorithmKind::Dispatcher : static_cast<AlgorithmKind>(kind);
}

const char* kindKey(ScriptKind kind)
{
    return kKindKeys[static_cast<int>(kind)];
}

const char* kindKey(AlgorithmKind kind)
{
    return kindKey(static_cast<ScriptKind>(kind));
}

ScriptKind kindNamed(std::string_view key)
{
    const auto* found = std::ranges::find(kKindKeys, lowerCase(trimmed(key)));
    if (found == kKindKeys.end()) {
        throw InputError(
            Text::tr("The kind %1 is not one of: %2.").arg(excerpt(key), join({kKindKeys.begin(), kKindKeys.end()})));
    }
    return static_cast<ScriptKind>(found - kKindKeys.begin());
}

bool usesName(std::string_view luaText, std::string_view name)
{
    for (LineReader lines(luaText); lines.next();) {
        const std::string_view code = lines.line().substr(0, lines.line().find("--"));
        for (std::size_t at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
            const std::size_t end = at + name.size();
            if ((at == 0 || !inName(code[at - 1])) && (end == code.size() || !inName(code[end])))
                return true;
        }
    }
    return false;
}

} // namespace cloudloom
