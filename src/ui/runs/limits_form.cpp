#include "ui/runs/limits_form.h"

#include "engine/experiment/experiment.h"
#include "ui/common/strings.h"

#include <QLineEdit>

#include <cctype>

namespace cloudloom {

LimitsForm::LimitsForm(Document& document, std::string prefix) : m_document(document), m_prefix(std::move(prefix))
{
    std::vector<Parameter> parameters{
        {{.key = kDeadlineKeys.absolute,
          .label = Text::tr("Deadline"),
          .unit = Text::tr("s"),
          .whenAbsent = Text::tr("none"),
          .help = Text::tr("A run whose makespan is longer than the deadline never wins a comparison. A search tries "
                           "to meet the deadline before it improves the objective.")},
         kAbsent},
        deadlineFactorParameter(),
        {{.key = kBudgetKeys.absolute,
          .label = Text::tr("Budget"),
          .whenAbsent = Text::tr("none"),
          .help = Text::tr("A run that costs more than the budget never wins a comparison. A search tries to meet the "
                           "budget before it improves the objective.")},
         kAbsent},
        budgetFactorParameter()};
    for (Parameter& parameter : parameters)
        parameter.field.key = keyOf(parameter.field.key);
    setParameters(parameters);

    const auto displace = [this](const char* typed, const char* other) {
        connect(editor(keyOf(typed)), &FieldEditor::changed, this, [this, typed, other] {
            if (number(typed) != kAbsent)
                editor(keyOf(other))->setValue(kAbsent);
            resolve();
            emit limitsChanged();
        });
    };
    for (const LimitKeys& keys : {kDeadlineKeys, kBudgetKeys}) {
        displace(keys.absolute, keys.factor);
        displace(keys.factor, keys.absolute);
    }
    connect(&document, &Document::checkedChanged, this, [this] {
        resolve();
        if (given().factors.any())
            emit limitsChanged();
    });
    resolve();
}

std::string LimitsForm::keyOf(std::string key) const
{
    if (!m_prefix.empty())
        key.front() = static_cast<char>(std::toupper(key.front()));
    return m_prefix + key;
}

double LimitsForm::number(const char* key) const
{
    return std::get<double>(editor(keyOf(key))->value());
}

GivenLimits LimitsForm::given() const
{
    return {number(kDeadlineKeys.absolute),
            number(kBudgetKeys.absolute),
            {number(kDeadlineKeys.factor), number(kBudgetKeys.factor)}};
}

void LimitsForm::setGiven(const GivenLimits& limits)
{
    editor(keyOf(kDeadlineKeys.absolute))->setValue(limits.deadline);
    editor(keyOf(kBudgetKeys.absolute))->setValue(limits.budget);
    editor(keyOf(kDeadlineKeys.factor))->setValue(limits.factors.deadline);
    editor(keyOf(kBudgetKeys.factor))->setValue(limits.factors.budget);
    resolve();
}

void LimitsForm::resolve()
{
    const GivenLimits limits = given();
    const auto problem = m_document.checked() ? m_document.checked()->problem : nullptr;
    m_resolved = {.deadline = limits.deadline, .budget = limits.budget};
    m_unresolved.clear();
    try {
        if (problem)
            applyFactors(m_resolved, limits.factors, *problem);
    } catch (const InputError& error) {
        m_unresolved = error.what();
    }
    const auto show = [this](const LimitKeys& keys, double value) {
        const FieldEditor* field = editor(keyOf(keys.absolute));
        const bool byFactor = number(keys.factor) != kAbsent && value != kAbsent;
        field->findChild<QLineEdit*>()->setPlaceholderText(byFactor ? "= " + numberText(value, 4)
                                                                    : qs(field->field().whenAbsent));
    };
    show(kDeadlineKeys, m_resolved.deadline);
    show(kBudgetKeys, m_resolved.budget);
    // While it is typed in, the row stays.
    const FieldEditor* budgetFactor = editor(keyOf(kBudgetKeys.factor));
    setRowVisible(keyOf(kBudgetKeys.factor),
                  limits.factors.budget != kAbsent || budgetFactor->hasFocus() ||
                      (problem && (problem->uses(Feature::LeasePrices) || problem->uses(Feature::CostTables))));
}

QString LimitsForm::limitsFault() const
{
    return fault().isEmpty() ? m_unresolved : fault();
}

} // namespace cloudloom
