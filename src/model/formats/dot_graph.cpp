#include "model/formats/dot_graph.h"

#include "model/base/limits.h"
#include "model/base/text.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>
#include <boost/property_map/function_property_map.hpp>

#include <algorithm>
#include <mutex>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace cloudloom {
namespace {

/// Splits DOT into words, quoted strings and marks, and leaves out comments.
class DotTokens {
public:
    DotTokens(std::string_view text, std::size_t start) : m_text(text) { take(start); }

    /// Empty at the end.
    std::string_view next()
    {
        for (;;) {
            const std::string_view rest = m_text.substr(m_at);
            if (rest.starts_with('#') || rest.starts_with("//"))
                take(rest.find_first_of("\r\n"));
            else if (rest.starts_with("/*"))
                take(std::min(rest.find("*/", 2), rest.size()) + 2);
            else if (rest.empty() || static_cast<unsigned char>(rest.front()) > ' ')
                return take(rest.empty() ? 0 : lengthOfToken(rest));
            else
                take(1);
        }
    }

    std::int64_t line() const { return m_line; }
    double fractionRead() const { return static_cast<double>(m_at) / static_cast<double>(m_text.size() + 1); }

    static bool inWord(char c)
    {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '.' ||
               static_cast<unsigned char>(c) >= 0x80;
    }

private:
    static std::size_t lengthOfToken(std::string_view rest)
    {
        std::size_t end = 1;
        if (rest.starts_with("->") || rest.starts_with("--"))
            return 2;
        if (rest.front() == '"') {
            for (; end < rest.size() && rest[end] != '"'; ++end)
                end += rest[end] == '\\';
            return end + 1;
        }
        for (int depth = rest.front() == '<'; depth > 0 && end < rest.size(); ++end)
            depth += (rest[end] == '<') - (rest[end] == '>');
        if (!inWord(rest.front()) && rest.front() != '-')
            return end;
        const auto signsExponent = [&] {
            return rest.front() <= '9' && (rest[end] == '+' || rest[end] == '-') && (rest[end - 1] | ' ') == 'e' &&
                   end + 1 < rest.size() && rest[end + 1] >= '0' && rest[end + 1] <= '9';
        };
        while (end < rest.size() && (inWord(rest[end]) || signsExponent()))
            ++end;
        return end;
    }

    std::string_view take(std::size_t length)
    {
        const std::string_view taken = m_text.substr(m_at, length);
        for (const std::size_t end = m_at + taken.size(); m_at < end; ++m_at)
            m_line += m_text[m_at] == '\n' || (m_text[m_at] == '\r' && !m_text.substr(m_at).starts_with("\r\n"));
        return taken;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    std::int64_t m_line = 1;
};

/// Snakemake and its workflows print their messages above the graph.
std::optional<std::size_t> startOfGraph(std::string_view text)
{
    constexpr int mostMessages = 20;
    for (LineReader lines(text); lines.next() && lines.number() <= mostMessages;) {
        const std::size_t start = lines.line().data() - text.data();
        DotTokens tokens(text, start);
        std::string word = lowerCase(tokens.next());
        if (word == "strict")
            word = lowerCase(tokens.next());
        if ((word == "digraph" || word == "graph") && (tokens.next() == "{" || tokens.next() == "{"))
            return start;
    }
    return std::nullopt;
}

/// Boost's parser tells no lines, sorts the nodes by name, knows only ASCII names, takes 2e9 for two words, and has no
/// limits. So it gets the text with a number in place of each name and value, once that is known to be within them.
class NumberedDot {
public:
    struct Word {
        std::string_view token;
        std::int64_t line;
    };

    NumberedDot(const InputFile& file, Progress& progress) : m_file(file), m_words{{}}
    {
        DotTokens tokens(file.text, startOfGraph(file.text).value_or(0));
        for (std::string_view token; !(token = tokens.next()).empty(); m_last = token) {
            m_text.append(tokens.line() - m_line, '\n');
            m_line = tokens.line();
            (m_text += spell(token)) += ' ';
            progress.report(0.3 * tokens.fractionRead());
        }
    }

    /// With the file's own line ends.
    const std::string& text() const { return m_text; }
    /// The numbers rise in the order of first use, and 0 stands for no word.
    const Word& word(int number) const { return m_words.at(number); }

    std::string valueOf(int number) const
    {
        const std::string_view token = word(number).token;
        std::string value;
        for (std::size_t at = 0; at < token.size(); ++at) {
            const std::string_view rest = token.substr(at);
            if (rest.starts_with("\\\n") || rest.starts_with("\\\r"))
                at += rest.starts_with("\\\r\n") ? 2 : 1;
            else if (rest.starts_with("\\\""))
                value += token[++at];
            else
                value += rest.starts_with("\\\\") ? token.substr(at++, 2) : rest.substr(0, 1);
        }
        return value;
    }

private:
    std::string spell(std::string_view token)
    {
        const bool quoted = token.front() == '"';
        if (quoted && (token.size() < 2 || token.back() != '"'))
            throw m_file.error(m_line, Text::tr("a quotation mark opens a name, and none closes it."));
        const bool isWord = quoted || token.front() == '<' || DotTokens::inWord(token.back());
        if (!isWord)
            return spellMark(token);
        const std::string_view name = quoted ? token.substr(1, token.size() - 2) : token;
        std::string lower = name.size() <= 8 ? lowerCase(name) : "";
        if (m_inList && m_last != "=")
            return lower == "size" || lower == "weight" || lower == "label" ? lower : "other";
        if (!m_inList && !quoted &&
            (lower == "strict" || lower == "digraph" || lower == "graph" || lower == "node" || lower == "edge" ||
             lower == "subgraph")) {
            m_inSubgraphHead = lower == "subgraph";
            return lower;
        }
        if (!m_inList && m_last != "=")
            return std::to_string(nodeNumber(name));
        m_words.push_back({name, m_line});
        return std::to_string(m_words.size() - 1);
    }

    int nodeNumber(std::string_view name)
    {
        const auto [known, fresh] = m_nodes.try_emplace(name, static_cast<int>(m_words.size()));
        if (fresh)
            m_words.push_back({name, m_line});
        if (std::ssize(m_nodes) > limits::kTasks)
            throw m_file.error(m_line, Text::tr("the tasks are past the limit of %1.").arg(limits::kTasks));
        ++m_mentions;
        // The name of a subgraph stands for whatever it was given before.
        m_inSubgraphHead = m_inSubgraphHead && lowerCase(m_last) == "subgraph";
        m_lastNamed = m_inSubgraphHead ? m_mentions : m_lastNamed;
        countEnd(m_inSubgraphHead ? static_cast<double>(m_mentions) : 1);
        m_tails = m_inSubgraphHead ? m_tails : 0;
        return known->second;
    }

    std::string spellMark(std::string_view mark)
    {
        // Boost 1.74 fails on a subgraph that leaves out its keyword.
        const bool bare = !std::exchange(m_inSubgraphHead, false) && mark == "{" && !m_groups.empty();
        if (mark == "[" || mark == "]")
            m_inList = mark == "[";
        if (mark == "->")
            m_tails = m_lastEnd;
        if (mark == "{") {
            if (std::ssize(m_groups) >= limits::kNesting)
                throw m_file.error(m_line,
                                   Text::tr("the nesting is past the limit of %1 levels.").arg(limits::kNesting));
            m_groups.push_back({m_mentions, std::exchange(m_tails, 0)});
        }
        if (mark == "}" && !m_groups.empty()) {
            m_tails = m_groups.back().tails;
            const std::int64_t before = m_groups.back().mentionsBefore;
            countEnd(static_cast<double>(m_mentions - (m_lastNamed >= before ? 0 : before)));
            m_tails = 0;
            m_groups.pop_back();
        }
        return std::string(bare ? "subgraph {" : m_inList && mark == ";" ? "," : mark);
    }

    /// {a b} -> {c d} is four edges, so a short text can ask for billions. This counts too many rather than too few.
    void countEnd(double nodes)
    {
        m_lastEnd = std::min(nodes, static_cast<double>(m_nodes.size()));
        m_edges += m_tails * m_lastEnd;
        if (m_edges > limits::kEdges)
            throw m_file.error(m_line, Text::tr("the edges are past the limit of %1.").arg(limits::kEdges));
    }

    struct Group {
        std::int64_t mentionsBefore;
        double tails;
    };

    const InputFile& m_file;
    std::string m_text;
    std::vector<Word> m_words;
    std::unordered_map<std::string_view, int> m_nodes;
    std::string_view m_last;
    std::int64_t m_line = 1;
    bool m_inList = false;
    bool m_inSubgraphHead = false;
    /// The mention that last named a subgraph.
    std::int64_t m_lastNamed = -1;
    std::vector<Group> m_groups;
    std::int64_t m_mentions = 0;
    double m_lastEnd = 0;
    double m_tails = 0;
    double m_edges = 0;
};

/// The numbers of its words.
struct DotPart {
    int name = 0;
    int size = 0;
    int weight = 0;
    int label = 0;
};

using NumberedGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, DotPart, DotPart>;

/// Gives the parser's complaint, or nothing.
std::string parseInto(NumberedGraph& graph, const std::string& text)
{
    // The library numbers edges with a global counter.
    static std::mutex parsing;
    const std::scoped_lock lock(parsing);
    boost::dynamic_properties properties(boost::ignore_other_properties);
    properties.property("node_id", get(&DotPart::name, graph));
    const auto vertices = get(boost::vertex_bundle, graph);
    const auto edges = get(boost::edge_bundle, graph);
    for (const auto& [key, member] :
         {std::pair{"size", &DotPart::size}, {"weight", &DotPart::weight}, {"label", &DotPart::label}}) {
        const auto ofNode = [=](NumberedGraph::vertex_descriptor node) -> int& { return vertices[node].*member; };
        const auto ofEdge = [=](NumberedGraph::edge_descriptor edge) -> int& { return edges[edge].*member; };
        properties.property(key, boost::make_function_property_map<NumberedGraph::vertex_descriptor>(ofNode));
        properties.property(key, boost::make_function_property_map<NumberedGraph::edge_descriptor>(ofEdge));
    }
    try {
        boost::read_graphviz(text, graph, properties);
        return {};
    } catch (const boost::graph_exception& error) {
        return error.what();
    } catch (const boost::bad_lexical_cast& error) {
        return error.what();
    }
}

/// The first line after which the parser has the same complaint as for the whole.
std::int64_t lineOfComplaint(const std::string& text, const std::string& complaint, Progress& progress)
{
    std::vector<std::size_t> ends;
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
        ends.push_back(at);
    if (complaint.find("<eof>") != std::string::npos)
        return std::ssize(ends) + 1;
    const auto first = std::ranges::partition_point(ends, [&](std::size_t end) {
        progress.report(0.5);
        NumberedGraph ignored;
        return parseInto(ignored, text.substr(0, end)) != complaint;
    });
    return first - ends.begin() + 1;
}

} // namespace

bool startsDotGraph(std::string_view text)
{
    return startOfGraph(text).has_value();
}

DotGraph parseDot(const InputFile& file, Progress& progress)
{
    const NumberedDot numbered(file, progress);
    if (const std::string_view text = trimmed(numbered.text());
        text.starts_with("graph") || text.starts_with("strict graph"))
        throw file.error(Text::tr("the edges of this DOT graph have no direction. A workflow is a digraph, with ->."));
    NumberedGraph graph;
    if (const std::string complaint = parseInto(graph, numbered.text()); !complaint.empty()) {
        throw file.error(lineOfComplaint(numbered.text(), complaint, progress),
                         Text::tr("this is not valid DOT: %1.").arg(complaint.substr(0, complaint.find(" (token"))));
    }
    const auto attributesOf = [&](const DotPart& part) {
        return DotAttributes{numbered.valueOf(part.size), numbered.valueOf(part.weight), numbered.valueOf(part.label)};
    };
    std::vector<int> order(num_vertices(graph));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int node) { return graph[node].name; });
    DotGraph parsed;
    std::vector<int> positionOf(order.size());
    for (const int node : order) {
        positionOf[node] = static_cast<int>(parsed.nodes.size());
        parsed.nodes.push_back(
            {attributesOf(graph[node]), numbered.valueOf(graph[node].name), numbered.word(graph[node].name).line});
    }
    for (const int node : order) {
        for (const auto& edge : boost::make_iterator_range(out_edges(node, graph)))
            parsed.edges.push_back({attributesOf(graph[edge]), positionOf[node], positionOf[target(edge, graph)]});
    }
    return parsed;
}

} // namespace cloudloom
