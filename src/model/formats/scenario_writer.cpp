#include "model/formats/field_json.h"
#include "model/formats/scenario_file.h"
#include "model/scenario/fields.h"

#include <type_traits>

namespace cloudloom {
namespace {

/// Appends as it goes: a tree of a whole trace would take many times the memory.
class ScenarioWriter {
public:
    std::string write(const Scenario& scenario, WithLayout withLayout)
    {
        m_text += '{';
        field("format", std::string(kScenarioFormatName), kTopLevel);
        field("version", static_cast<double>(kScenarioVersion), kTopLevel);
        fields(scenario, kTopLevel);
        list("datacenters", scenario.datacenters);
        list("vms", scenario.vms);
        list("vmTypes", scenario.vmTypes);
        unlessDefault("network", scenario.network, kTopLevel);
        list("links", scenario.links);
        if (scenario.client) {
            key("client", kTopLevel);
            object(*scenario.client);
        }
        list("datasets", scenario.datasets);
        list("workflows", scenario.workflows);
        list("tasks", scenario.tasks);
        list("edges", scenario.edges);
        unlessDefault("uncertainty", scenario.uncertainty, kTopLevel);
        if (scenario.capacity) {
            key("capacity", kTopLevel);
            object(*scenario.capacity);
        }
        if (scenario.lesson)
            lesson(*scenario.lesson);
        if (withLayout == WithLayout::Yes && scenario.layout != Layout())
            layout(scenario.layout);
        return std::move(m_text += "\n}\n");
    }

private:
    static constexpr std::string_view kTopLevel = "\n  ";
    static constexpr std::string_view kInline = " ";

    void separate(std::string_view spacing)
    {
        const bool first = m_text.back() == '{' || m_text.back() == '[';
        if (!first)
            m_text += ',';
        if (!first || spacing != kInline)
            m_text += spacing;
    }

    void key(std::string_view name, std::string_view spacing)
    {
        separate(spacing);
        m_text.append(1, '"').append(name).append("\": ");
    }

    void field(std::string_view name, const FieldValue& value, std::string_view spacing)
    {
        key(name, spacing);
        const auto* number = std::get_if<double>(&value);
        m_text += number && std::isfinite(*number) ? exactText(*number) : jsonText(valueToJson(value));
    }

    template <class Object>
    void fields(const Object& source, std::string_view spacing)
    {
        static const std::vector<FieldValue> defaults = [] {
            std::vector<FieldValue> values;
            for (const Field<Object>& info : fieldsOf<Object>())
                values.push_back(info.get(Object()));
            return values;
        }();
        auto fallback = defaults.begin();
        for (const Field<Object>& info : fieldsOf<Object>()) {
            if (const FieldValue value = info.get(source); value != *fallback++)
                field(info.key, value, spacing);
        }
    }

    void fields(Question question, std::string_view spacing)
    {
        if (question.kind != question.impliedKind())
            field("kind", findField<Question>("kind")->get(question), spacing);
        question.kind = Question().kind;
        fields<Question>(question, spacing);
    }

    void lesson(const Lesson& source)
    {
        key("lesson", kTopLevel);
        m_text += '{';
        fields(source, "\n    ");
        // A student's copy always has the list, so that whatever reads returned files meets one form.
        const bool single =
            source.questions.size() == 1 && !source.questions[0].text.empty() && !source.isStudentCopy();
        if (single)
            fields(source.questions[0], "\n    ");
        list("steps", source.steps, "\n    ", "\n      ");
        if (!single)
            list("questions", source.questions, "\n    ", "\n      ");
        m_text += '}';
    }

    template <class Object>
    void object(const Object& source)
    {
        m_text += '{';
        fields(source, kInline);
        if constexpr (std::is_same_v<Object, Datacenter>)
            list("hosts", source.hosts, kInline, "\n      ");
        if constexpr (std::is_same_v<Object, Uncertainty>) {
            unlessDefault("runtime", source.runtime, "\n    ");
            unlessDefault("bandwidth", source.bandwidth, "\n    ");
            list("failures", source.failures, "\n    ", "\n      ");
            list("outages", source.outages, "\n    ", "\n      ");
            unlessDefault("checkpoint", source.checkpoint, "\n    ");
        }
        if constexpr (std::is_same_v<Object, CapacityPlan>) {
            list("classes", source.classes, kInline);
            list("angles", source.angles, kInline);
        }
        m_text += '}';
    }

    template <class Object>
    void unlessDefault(std::string_view name, const Object& source, std::string_view spacing)
    {
        if (source != Object()) {
            key(name, spacing);
            object(source);
        }
    }

    void list(std::string_view name, const auto& objects, std::string_view spacing = kTopLevel,
              std::string_view indent = "\n    ")
    {
        if (objects.empty())
            return;
        key(name, spacing);
        m_text += '[';
        for (const auto& element : objects) {
            separate(indent);
            object(element);
        }
        m_text += ']';
    }

    void layout(const Layout& source)
    {
        const auto position = [](Position at) { return nlohmann::json{numberToJson(at.x), numberToJson(at.y)}; };
        key("layout", kTopLevel);
        m_text += '{';
        for (const auto& [name, positions] :
             {std::pair("platform", &source.platform), std::pair("datasets", &source.datasets),
              std::pair("tasks", &source.tasks)}) {
            if (positions->empty())
                continue;
            nlohmann::json part;
            for (const auto& [id, at] : *positions)
                part[id] = position(at);
            key(name, "\n    ");
            m_text += jsonText(part);
        }
        if (source.client) {
            key("client", "\n    ");
            m_text += jsonText(position(*source.client));
        }
        m_text += '}';
    }

    std::string m_text;
};

} // namespace

std::string scenarioText(const Scenario& scenario, WithLayout withLayout)
{
    return ScenarioWriter().write(scenario, withLayout);
}

} // namespace cloudloom
