#include "model/formats/json_stream.h"

#include "model/base/limits.h"
#include "model/base/text.h"

#include <iterator>

namespace cloudloom {
namespace {

/// In the tree at one time, where the long lists are kept out of it. Far more than any real file has.
constexpr std::int64_t kMostValuesHeld = 5'000'000;

/// Lets the handler see how far the parser has read, which the library does not tell.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** reached;

    reference operator*() const { return *at; }
    WatchedIterator& operator++()
    {
        *reached = at++;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

class TreeBuilder final : public Json::json_sax_t {
public:
    TreeBuilder(const InputFile& file, const std::map<std::string, JsonRecordHandler>& handlers, Progress& progress)
        : m_file(file), m_handlers(handlers), m_progress(progress), m_reached(file.text.data()), m_counted(m_reached)
    {
    }

    Json parse()
    {
        const char* first = m_file.text.data();
        Json::sax_parse(WatchedIterator{first, &m_reached}, WatchedIterator{first + m_file.text.size(), &m_reached},
                        this);
        return std::move(m_root);
    }

    bool null() override { return scalar(nullptr); }
    bool boolean(bool value) override { return scalar(value); }
    bool number_integer(number_integer_t value) override { return scalar(value); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(value); }
    bool number_float(number_float_t value, const string_t&) override { return scalar(value); }
    bool string(string_t& value) override { return scalar(value); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Json::object()); }
    bool start_array(std::size_t) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override
    {
        if (m_open.back().value->contains(key))
            throw m_file.error(line(), Text::tr("the key %1 is given twice.").arg(excerpt(key)));
        m_key = key;
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override
    {
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        cause = cause.substr(0, cause.find("; last read"));
        if (*m_reached == '/' || *m_reached == '`')
            throw m_file.error(line(), Text::tr("JSON allows no comments or code fences. Remove this one."));
        if (cause.find("UTF-8") != std::string_view::npos)
            throw m_file.error(line(), Text::tr("the text is not UTF-8. Save the file as UTF-8."));
        throw m_file.error(line(), Text::tr("this is not valid JSON: %1.").arg(cause.substr(0, 200)));
    }

private:
    struct Container {
        Json* value;
        /// Empty inside a list.
        std::string path;
        const JsonRecordHandler* handler;
    };

    std::int64_t line()
    {
        for (; m_counted < m_reached; ++m_counted)
            m_line += *m_counted == '\n' || (*m_counted == '\r' && m_counted[1] != '\n');
        return m_line;
    }

    Json& insert(Json value)
    {
        if (m_open.empty())
            return m_root = std::move(value);
        Json& parent = *m_open.back().value;
        if (m_open.back().handler) {
            m_recordLine = line();
            m_heldBeforeRecord = m_held;
        }
        if (++m_held > kMostValuesHeld && !m_handlers.empty()) {
            throw m_file.error(line(), Text::tr("the values in one entry, or outside the lists of tasks and edges, "
                                                "are past the limit of %1.")
                                           .arg(kMostValuesHeld));
        }
        return parent.is_array() ? parent.emplace_back(std::move(value)) : parent[m_key] = std::move(value);
    }

    bool scalar(Json value)
    {
        insert(std::move(value));
        return deliver();
    }

    bool open(Json value)
    {
        if (std::ssize(m_open) >= limits::kNesting)
            throw m_file.error(line(), Text::tr("the nesting is past the limit of %1 levels.").arg(limits::kNesting));
        std::string path;
        if (m_open.size() == 1 || (!m_open.empty() && !m_open.back().path.empty()))
            path = m_open.back().value->is_object() ? m_open.back().path + '/' + m_key : "";
        const auto handler = value.is_array() ? m_handlers.find(path) : m_handlers.end();
        Json& inserted = insert(std::move(value));
        m_open.push_back({&inserted, std::move(path), handler == m_handlers.end() ? nullptr : &handler->second});
        return true;
    }

    bool close()
    {
        m_open.pop_back();
        return deliver();
    }

    bool deliver()
    {
        if (!m_open.empty() && m_open.back().handler) {
            (*m_open.back().handler)(m_open.back().value->back(), m_recordLine);
            m_open.back().value->clear();
            m_held = m_heldBeforeRecord;
            m_progress.report(static_cast<double>(m_reached - m_file.text.data()) /
                              static_cast<double>(m_file.text.size()));
        }
        return true;
    }

    const InputFile& m_file;
    const std::map<std::string, JsonRecordHandler>& m_handlers;
    Progress& m_progress;
    Json m_root;
    std::vector<Container> m_open;
    std::string m_key;
    const char* m_reached;
    const char* m_counted;
    std::int64_t m_line = 1;
    std::int64_t m_recordLine = 1;
    std::int64_t m_held = 0;
    std::int64_t m_heldBeforeRecord = 0;
};

} // namespace

Json parseJson(const InputFile& file, const std::map<std::string, JsonRecordHandler>& handlers, Progress& progress)
{
    return TreeBuilder(file, handlers, progress).parse();
}

bool looksLikeJson(std::string_view text)
{
    // With a comment or a code fence on top it is no JSON, but this reader can say so.
    text = trimmed(text);
    return text.starts_with('{') || (text.find_first_of("/`") == 0 && text.find("\":") != std::string_view::npos);
}

} // namespace cloudloom
