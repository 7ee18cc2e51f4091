#include "model/formats/field_json.h"
#include "model/formats/json_lengths.h"
#include "model/formats/json_stream.h"
#include "model/formats/output_file.h"
#include "model/formats/scenario_file.h"
#include "model/scenario/fields.h"

#include <array>

namespace cloudloom {
namespace {

InputError faultAt(const std::string& place, const std::string& cause)
{
    return InputError(Text::tr("%1: %2.").arg(place, cause));
}

std::string placeOf(const std::string& list, const Json& record)
{
    const auto name = [&](const char* key) {
        return excerpt(record[key].is_string() ? record[key].get<std::string>() : jsonText(record[key]));
    };
    if (record.contains("id"))
        return list + ", " + name("id");
    if (record.contains("on"))
        return list + ", " + name("on");
    return record.contains("from") && record.contains("to") ? list + ", " + name("from") + " → " + name("to") : list;
}

InputError unknownKey(const std::string& place, const std::string& key, const Names& keys)
{
    return faultAt(place, Text::tr("unknown key %1. The keys are: %2").arg(excerpt(key), join(keys)));
}

template <class Object>
void readField(Object& object, const Field<Object>& field, const Json& json)
{
    const FieldValue value = valueFromJson(field, json);
    if (field.kind == FieldKind::Whole || field.kind == FieldKind::Choice) {
        if (const auto cause = objection(field, value))
            throw InputError(*cause);
    }
    field.set(object, value);
}

/// null says "none". Where a field has no such value, its default would be a guess: a price of null is not 0.
bool mayBeNull(const FieldInfo& field)
{
    return !field.whenAbsent.empty() || field.kind == FieldKind::Text || field.kind == FieldKind::Names ||
           field.kind == FieldKind::PerVm || field.kind == FieldKind::Numbers || field.kind == FieldKind::Signal;
}

/// The caller reads the `others`.
template <class Object>
void readFields(Object& object, const Json& record, const std::string& list, const Names& others = {})
{
    if (!record.is_object())
        throw faultAt(list, Text::tr("expected an object in braces, not %1").arg(excerpt(jsonText(record))));
    for (const auto& [key, json] : record.get_ref<const Json::object_t&>()) {
        if (const Field<Object>* field = findField<Object>(key)) {
            try {
                if (!json.is_null() || !mayBeNull(*field))
                    readField(object, *field, json);
            } catch (const InputError& error) {
                throw faultAt(placeOf(list, record) + ", " + key, error.what());
            }
        } else if (std::ranges::find(others, key) == others.end()) {
            Names keys;
            for (const Field<Object>& known : fieldsOf<Object>())
                keys.push_back(known.key);
            keys.insert(keys.end(), others.begin(), others.end());
            throw unknownKey(placeOf(list, record), key, keys);
        }
    }
}

const Json& member(const Json& object, const std::string& key)
{
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

const Json& listAt(const Json& object, const std::string& key)
{
    const Json& list = member(object, key);
    if (!list.is_array() && !list.is_null())
        throw faultAt(key, Text::tr("expected a list in square brackets"));
    return list;
}

Position readPosition(const Json& json, const std::string& place)
{
    if (!json.is_array() || json.size() != 2 || !json[0].is_number() || !json[1].is_number())
        throw faultAt(place, Text::tr("a position is a list of two numbers"));
    return {json[0].get<double>(), json[1].get<double>()};
}

Layout readLayout(const Json& json)
{
    Layout layout;
    const std::map<std::string, Positions*> parts{
        {"platform", &layout.platform}, {"datasets", &layout.datasets}, {"tasks", &layout.tasks}};
    for (const auto& [key, value] : json.items()) {
        if (key == "client") {
            layout.client = readPosition(value, "layout, client");
        } else if (const auto part = parts.find(key); part != parts.end()) {
            for (const auto& [id, position] : value.items())
                (*part->second)[id] = readPosition(position, "layout, " + key + ", " + excerpt(id));
        } else {
            throw unknownKey("layout", key, {"platform", "datasets", "tasks", "client"});
        }
    }
    return layout;
}

CapacityPlan readCapacityPlan(const Json& json)
{
    CapacityPlan plan;
    readFields(plan, json, "capacity", {"classes", "angles"});
    for (const Json& record : listAt(json, "classes"))
        readFields(plan.classes.emplace_back(), record, "capacity, classes");
    for (const Json& record : listAt(json, "angles"))
        readFields(plan.angles.emplace_back(), record, "capacity, angles");
    return plan;
}

Uncertainty readUncertainty(const Json& json)
{
    Uncertainty uncertainty;
    readFields(uncertainty, json, "uncertainty", {"runtime", "bandwidth", "failures", "outages", "checkpoint"});
    const auto readPart = [&](auto& part, const std::string& key) {
        if (const Json& record = member(json, key); !record.is_null())
            readFields(part, record, "uncertainty, " + key);
    };
    readPart(uncertainty.runtime, "runtime");
    readPart(uncertainty.bandwidth, "bandwidth");
    readPart(uncertainty.checkpoint, "checkpoint");
    for (const Json& record : listAt(json, "failures"))
        readFields(uncertainty.failures.emplace_back(), record, "uncertainty, failures");
    for (const Json& record : listAt(json, "outages"))
        readFields(uncertainty.outages.emplace_back(), record, "uncertainty, outages");
    return uncertainty;
}

Question readQuestion(Json record, const std::string& place)
{
    // People write an answer of 2.5 without quotes.
    if (member(record, "answer").is_number())
        record["answer"] = jsonText(record["answer"]);
    Question question;
    readFields(question, record, place);
    if (!record.contains("kind"))
        question.kind = question.impliedKind();
    return question;
}

Lesson readLesson(const Json& json)
{
    Lesson lesson;
    Names others{"steps", "questions"};
    // The keys of a lesson's only question may stand among its own.
    Json only = Json::object();
    for (const Field<Question>& field : fieldsOf<Question>()) {
        others.push_back(field.key);
        if (json.contains(field.key))
            only[field.key] = json[field.key];
    }
    readFields(lesson, json, "lesson", others);
    if (!only.empty() && !listAt(json, "questions").empty())
        throw faultAt("lesson", Text::tr("the key %1 belongs inside one of the questions").arg(only.begin().key()));
    if (Question question = readQuestion(only, "lesson"); !question.text.empty())
        lesson.questions.push_back(std::move(question));
    for (const Json& record : listAt(json, "questions"))
        lesson.questions.push_back(
            readQuestion(record, "lesson, questions, " + std::to_string(lesson.questions.size() + 1)));
    for (const Json& record : listAt(json, "steps"))
        readFields(lesson.steps.emplace_back(), record, "lesson, steps");
    return lesson;
}

std::string pastLimit(const std::string& list, int limit)
{
    return Text::tr("%1: the list is past the limit of %2.").arg(list, limit);
}

class ScenarioReader {
public:
    explicit ScenarioReader(const InputFile& file) : m_file(file) {}

    Scenario read(Progress& progress)
    {
        m_longLists = longJsonLists(m_file.text, limits::kTasks);
        stream("datacenters", m_scenario.datacenters, limits::kHosts);
        stream("vms", m_scenario.vms, limits::kVms);
        stream("vmTypes", m_scenario.vmTypes, limits::kVmTypes);
        stream("links", m_scenario.links, limits::kEdges);
        stream("datasets", m_scenario.datasets, limits::kTasks);
        stream("workflows", m_scenario.workflows, limits::kTasks);
        stream("tasks", m_scenario.tasks, limits::kTasks);
        stream("edges", m_scenario.edges, limits::kEdges);
        const Json root = parseJson(m_file, m_handlers, progress);
        checkVersion(root);
        if (m_firstFault)
            throw InputError(*m_firstFault);
        try {
            readRoot(root);
        } catch (const InputError& error) {
            throw m_file.error(error.what());
        }
        return std::move(m_scenario);
    }

private:
    template <class Object>
    void stream(const std::string& list, std::vector<Object>& objects, int limit)
    {
        if (m_longLists['/' + list] > limit)
            throw m_file.error(pastLimit(list, limit));
        m_lists.push_back(list);
        m_handlers['/' + list] = [this, list, &objects, limit](const Json& record, std::int64_t line) {
            if (std::ssize(objects) == limit)
                throw m_file.error(line, pastLimit(list, limit));
            // A fault waits for the version, which may come last and would explain it.
            try {
                if (!m_firstFault)
                    readRecord(objects.emplace_back(), record, list);
            } catch (const InputError& error) {
                m_firstFault = m_file.error(line, error.what()).what();
            }
        };
    }

    static void readRecord(auto& object, const Json& record, const std::string& list)
    {
        readFields(object, record, list);
    }

    void readRecord(Datacenter& datacenter, const Json& record, const std::string& list)
    {
        readFields(datacenter, record, list, {"hosts"});
        m_hosts += listAt(record, "hosts").size();
        if (m_hosts > limits::kHosts)
            throw InputError(pastLimit("hosts", limits::kHosts));
        for (const Json& host : listAt(record, "hosts"))
            readFields(datacenter.hosts.emplace_back(), host, "hosts");
    }

    void checkVersion(const Json& root) const
    {
        if (member(root, "format") != kScenarioFormatName)
            throw m_file.error(Text::tr(R"(a scenario needs "format": "%1".)").arg(kScenarioFormatName));
        const Json& version = member(root, "version");
        if (version.is_number() && version > kScenarioVersion) {
            throw m_file.error(Text::tr("it is a scenario of version %1, and this Cloudloom reads up to version %2. "
                                        "Please update Cloudloom.")
                                   .arg(jsonText(version), kScenarioVersion));
        }
        if (version != kScenarioVersion)
            throw m_file.error(Text::tr(R"(a scenario needs "version": %1.)").arg(kScenarioVersion));
    }

    void readRoot(const Json& root)
    {
        Names others{"format", "version", "network", "client", "uncertainty", "capacity", "lesson", "layout"};
        for (const std::string& list : m_lists) {
            listAt(root, list);
            others.push_back(list);
        }
        readFields(m_scenario, root, Text::tr("top level"), others);
        if (const Json& network = member(root, "network"); !network.is_null())
            readFields(m_scenario.network, network, "network");
        if (const Json& client = member(root, "client"); !client.is_null())
            readFields(m_scenario.client.emplace(), client, "client");
        if (const Json& uncertainty = member(root, "uncertainty"); !uncertainty.is_null())
            m_scenario.uncertainty = readUncertainty(uncertainty);
        if (const Json& capacity = member(root, "capacity"); !capacity.is_null())
            m_scenario.capacity = readCapacityPlan(capacity);
        if (const Json& lesson = member(root, "lesson"); !lesson.is_null())
            m_scenario.lesson = readLesson(lesson);
        m_scenario.layout = readLayout(member(root, "layout"));
    }

    const InputFile& m_file;
    Scenario m_scenario;
    Names m_lists;
    std::map<std::string, std::int64_t> m_longLists;
    std::size_t m_hosts = 0;
    std::map<std::string, JsonRecordHandler> m_handlers;
    std::optional<std::string> m_firstFault;
};

Confidence confidenceInScenario(std::string_view text, const ImportOptions&)
{
    if (!looksLikeJson(text))
        return Confidence::None;
    if (text.find(jsonText(kScenarioFormatName)) != std::string_view::npos)
        return Confidence::Certain;
    const JsonKeys keys = topJsonKeys(text);
    const auto has = [&](const char* key) { return keys.contains(key); };
    return std::ranges::any_of(std::array{"vms", "vmTypes", "tasks", "datacenters", "format"}, has) ? Confidence::Faint
                                                                                                    : Confidence::None;
}

} // namespace

Scenario readScenario(const InputFile& file, Progress& progress)
{
    return ScenarioReader(file).read(progress);
}

Scenario scenarioFromText(std::string text)
{
    Progress unwatched;
    return readScenario({Text::tr("Scenario"), std::move(text)}, unwatched);
}

Format scenarioFormat()
{
    return {"scenario",
            Text::tr("Cloudloom scenario"),
            {"*.cloudloom"},
            confidenceInScenario,
            [](const InputFile& file, const ImportOptions&, Progress& progress) {
                if (!file.packed)
                    protectInput(file.name, FileContent::Scenario);
                return Import{readScenario(file, progress)};
            }};
}

} // namespace cloudloom
