#include "ui/lessons/lesson_forms.h"

#include "engine/analysis/objective.h"
#include "engine/generators/generator.h"
#include "engine/homework/assignment.h"
#include "engine/run/registry.h"
#include "model/scenario/fields.h"
#include "ui/common/parameter_form.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

/// The key of each entry of a list, and what is shown for it.
using ListEntries = std::vector<std::pair<std::string, std::string>>;

/// In the list of measures, for choices that the lecturer words.
constexpr const char* kWordedChoices = "-";

ListEntries algorithmEntries()
{
    ListEntries entries;
    for (const Algorithm& algorithm : builtInAlgorithms())
        entries.emplace_back(algorithm.id, algorithm.name);
    return entries;
}

ListEntries taskEntries(const Scenario& scenario)
{
    ListEntries entries;
    for (const Task& task : scenario.tasks) {
        for (int member = 0; member < memberCount(task) && std::ssize(entries) < kMostHomeworkTasks; ++member)
            entries.emplace_back(memberId(task, member), memberId(task, member));
    }
    return entries;
}

ListEntries measureEntries(QuestionKind kind, const Scenario& scenario)
{
    ListEntries entries;
    if (kind != QuestionKind::Number)
        entries.emplace_back(kWordedChoices, Text::tr("My own choices"));
    for (const Choice& measure : questionMeasures()) {
        if (isServerMeasure(measure.key) ? kind == QuestionKind::Number && scenario.capacity
                                         : measure.key != "vm" || kind == QuestionKind::Choice)
            entries.emplace_back(measure.key, measure.label);
    }
    return entries;
}

/// Makes the other fields agree with the kind and the measure.
void settleQuestion(Question& question, const Scenario& scenario)
{
    const bool measured = question.kind < QuestionKind::Plan;
    if (question.kind == QuestionKind::Number || !measured)
        question.choices.clear();
    if (question.kind != QuestionKind::Choice || question.choices.empty())
        question.right.clear();
    const ListEntries measures = measureEntries(question.kind, scenario);
    if (!measured || !question.choices.empty() ||
        std::ranges::count(measures, question.measure, &ListEntries::value_type::first) == 0)
        question.measure = Question().measure;
    if (!question.choices.empty() || question.measure == "rank" || isServerMeasure(question.measure))
        question.algorithms.clear();
    else if (question.kind == QuestionKind::Number || question.measure == "vm")
        question.algorithms.resize(1, "heft");
    if (!isTaskMeasure(question.measure))
        question.task.clear();
    else if (question.task.empty() && !scenario.tasks.empty())
        question.task = memberId(scenario.tasks.front(), 0);
}

template <class Object>
class LessonForm : public QWidget {
public:
    LessonForm(Object& object, FormChanged changed)
        : m_object(object), m_changed(std::move(changed)), m_rows(new QFormLayout)
    {
        auto* column = new QVBoxLayout(this);
        column->addLayout(m_rows);
        column->addStretch(1);
    }

    void addFields(const Names& keys)
    {
        for (const std::string& key : keys) {
            const Field<Object>* field = findField<Object>(key);
            auto* editor = new FieldEditor(*field);
            editor->setValue(field->get(m_object));
            connect(editor, &FieldEditor::changed, this, [this, field, editor] {
                field->set(m_object, editor->value());
                m_changed(false);
            });
            m_rows->addRow(qs(field->label), editor);
        }
    }

    void addProse(const char* key)
    {
        const Field<Object>* field = findField<Object>(key);
        addText(*field, typedText(field->get(m_object)),
                [this, field](const std::string& text) { field->set(m_object, text); });
    }

    QPlainTextEdit* addText(const FieldInfo& field, const QString& value, std::function<void(const std::string&)> take)
    {
        auto* text = new QPlainTextEdit(value);
        text->setObjectName(qs(field.key));
        text->setTabChangesFocus(true);
        text->setPlaceholderText(qs(field.help));
        text->setFixedHeight(9 * text->fontMetrics().lineSpacing() / 2);
        connect(text, &QPlainTextEdit::textChanged, this, [this, text, take = std::move(take)] {
            take(text->toPlainText().toStdString());
            m_changed(false);
        });
        m_rows->addRow(qs(field.label), text);
        return text;
    }

    /// A value that the list lacks, as a file may have it, is kept as an entry of its own.
    void addList(const char* name, Text label, const ListEntries& entries, const std::string& current,
                 std::function<void(const std::string&)> take, bool reshapes = false)
    {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMaxVisibleItems(20);
        for (const auto& [key, text] : entries)
            box->addItem(qs(text), qs(key));
        if (box->findData(qs(current)) < 0)
            box->addItem(qs(current), qs(current));
        box->setCurrentIndex(box->findData(qs(current)));
        connect(box, &QComboBox::activated, this, [this, box, take = std::move(take), reshapes] {
            take(box->currentData().toString().toStdString());
            m_changed(reshapes);
        });
        m_rows->addRow(qs(label), box);
    }

    QListWidget* addTicks(const char* name, Text label, Names& chosen)
    {
        auto* list = new QListWidget;
        list->setObjectName(name);
        list->setProperty("role", "entries");
        list->setFixedHeight(7 * list->fontMetrics().lineSpacing());
        connect(list, &QListWidget::itemChanged, this, [this, &chosen](const QListWidgetItem* item) {
            const std::string key = item->data(Qt::UserRole).toString().toStdString();
            std::erase(chosen, key);
            if (item->checkState() == Qt::Checked)
                chosen.push_back(key);
            m_changed(false);
        });
        m_rows->addRow(qs(label), list);
        return list;
    }

    /// `set` gets NAME=VALUE for those that differ from their defaults.
    void addParameters(const std::vector<Parameter>& parameters, Names& set)
    {
        auto* form = new ParameterForm;
        try {
            form->setParameters(parameters, parseArguments(parameters, set));
        } catch (const InputError&) {
            form->setParameters(parameters);
        }
        connect(form, &ParameterForm::changed, this, [this, form, &parameters, &set] {
            const Arguments arguments = form->arguments();
            set.clear();
            for (const Parameter& parameter : parameters) {
                if (const FieldValue& value = arguments.at(parameter.field.key); value != parameter.initial)
                    set.push_back(parameter.field.key + '=' + valueText(value));
            }
            m_changed(false);
        });
        m_rows->addRow(QString(), form);
        m_rows->setRowVisible(form, !parameters.empty());
    }

    void addNote(Text note) { m_rows->addRow(QString(), plainLabel(qs(note), "muted", true)); }
    void addWidget(QWidget* widget) { m_rows->addRow(QString(), widget); }

private:
    Object& m_object;
    FormChanged m_changed;
    QFormLayout* m_rows;
};

/// Those that are ticked come first, so that they are in sight.
void fillTicks(QListWidget* list, ListEntries entries, const Names& chosen)
{
    const QSignalBlocker quiet(list);
    list->clear();
    for (const std::string& key : chosen) {
        if (std::ranges::count(entries, key, &ListEntries::value_type::first) == 0)
            entries.emplace_back(key, key);
    }
    const auto ticked = [&](const ListEntries::value_type& entry) {
        return std::ranges::count(chosen, entry.first) > 0;
    };
    std::ranges::stable_partition(entries, ticked);
    for (const auto& entry : entries) {
        auto* item = new QListWidgetItem(qs(entry.second), list);
        item->setData(Qt::UserRole, qs(entry.first));
        item->setCheckState(ticked(entry) ? Qt::Checked : Qt::Unchecked);
    }
}

void addWordedChoices(LessonForm<Question>& form, Question& question)
{
    QPlainTextEdit* text =
        form.addText(*findField<Question>("choices"), qs(join(question.choices, "\n")), [&question](const auto& typed) {
            // Without any, it would turn into a question about a measure.
            question.choices = answerItems(typed).empty() ? Names{""} : answerItems(typed);
            std::erase_if(question.right,
                          [&](const std::string& right) { return std::ranges::count(question.choices, right) == 0; });
        });
    if (question.kind == QuestionKind::Rank)
        return form.addNote(Text::tr("Write them in the right order. Students see them in alphabetical order."));
    QListWidget* ticks = form.addTicks("right", Text::tr("Right choices"), question.right);
    const auto fill = [ticks, &question] {
        ListEntries entries;
        for (const std::string& choice : answerItems(join(question.choices, "\n")))
            entries.emplace_back(choice, choice);
        fillTicks(ticks, entries, question.right);
    };
    QObject::connect(text, &QPlainTextEdit::textChanged, ticks, fill);
    fill();
}

void addMeasure(LessonForm<Question>& form, Question& question, const Scenario& scenario)
{
    form.addList(
        "measure", Text::tr("It is about"), measureEntries(question.kind, scenario),
        question.choices.empty() ? question.measure : kWordedChoices,
        [&question, &scenario](const std::string& key) {
            if (key != kWordedChoices)
                question.choices.clear();
            else if (question.choices.empty())
                question.choices = {""};
            question.measure = key;
            settleQuestion(question, scenario);
        },
        true);
    if (!question.choices.empty())
        return addWordedChoices(form, question);
    const bool number = question.kind == QuestionKind::Number;
    if (isTaskMeasure(question.measure) && (number || question.measure != "rank"))
        form.addList("task", Text::tr("Task"), taskEntries(scenario), question.task,
                     [&question](const std::string& id) { question.task = id; });
    if (isServerMeasure(question.measure))
        return;
    if (question.measure == "rank") {
        if (!number)
            form.addNote(Text::tr("The student compares all the tasks. The highest rank comes first."));
    } else if (number || question.measure == "vm") {
        form.addList("algorithms", Text::tr("Algorithm"), algorithmEntries(), join(question.algorithms),
                     [&question](const std::string& id) { question.algorithms = {id}; });
    } else {
        fillTicks(form.addTicks("algorithms", Text::tr("Algorithms to compare"), question.algorithms),
                  algorithmEntries(), question.algorithms);
    }
    if (number)
        form.addFields({"tolerance"});
}

void addUnseenInstances(LessonForm<Question>& form, Question& question)
{
    form.addFields({"online", "seconds", "instances"});
    ListEntries sources{{"", Text::tr("This scenario, with other numbers")}};
    for (const Generator& generator : generators()) {
        if (generator.part == Generated::Workload)
            sources.emplace_back(generator.id, generator.name);
    }
    form.addList(
        "generator", Text::tr("Instances come from"), sources, question.generator,
        [&question](const std::string& id) {
            if (std::exchange(question.generator, id) != id)
                question.set.clear();
        },
        true);
    if (const auto chosen = std::ranges::find(generators(), question.generator, &Generator::id);
        chosen != generators().end())
        form.addParameters(chosen->parameters, question.set);
}

} // namespace

std::string newSecret()
{
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

QWidget* lessonForm(Lesson& lesson, const FormChanged& changed)
{
    auto* form = new LessonForm(lesson, changed);
    form->addFields({"title"});
    ListEntries objectives;
    for (const ObjectiveInfo& objective : objectiveInfos())
        objectives.emplace_back(objective.id, objective.label);
    form->addList("objective", Text::tr("Objective"), objectives, lesson.objective,
                  [&lesson](const std::string& id) { lesson.objective = id; });
    form->addFields({"deadline", "budget"});
    return form;
}

QWidget* homeworkForm(Lesson& lesson, const FormChanged& changed)
{
    auto* form = new LessonForm(lesson, changed);
    form->addNote(Text::tr("To give each student their own numbers, save the scenario and choose File ▸ Set homework. "
                           "Keep your file private. After you have handed out the homework, do not change the "
                           "scenario, the variation, the secret word or the order of the questions."));
    form->addFields({"variation", "secret", "allowRuns"});
    return form;
}

QWidget* stepForm(LessonStep& step, const FormChanged& changed)
{
    auto* form = new LessonForm(step, changed);
    form->addProse("text");
    form->addFields({"view"});
    ListEntries entries = algorithmEntries();
    entries.insert(entries.begin(), {"", Text::tr("Run nothing")});
    form->addList(
        "algorithm", Text::tr("Algorithm"), entries, step.algorithm,
        [&step](const std::string& id) {
            if (std::exchange(step.algorithm, id) != id)
                step.set.clear();
        },
        true);
    if (const Algorithm* algorithm = knownAlgorithm(step.algorithm)) {
        form->addParameters(algorithm->parameters, step.set);
        form->addFields({"deadline"});
    }
    return form;
}

QWidget* questionForm(Question& question, const Scenario& scenario, const FormChanged& changed)
{
    auto* form = new LessonForm(question, changed);
    form->addProse("question");
    const Field<Question>* kind = findField<Question>("kind");
    ListEntries kinds;
    for (const Choice& choice : kind->choices)
        kinds.emplace_back(choice.key, choice.label);
    form->addList(
        "kind", kind->label, kinds, valueText(kind->get(question)),
        [&question, &scenario, kind](const std::string& key) {
            const QuestionKind before = question.kind;
            kind->set(question, key);
            if (question.kind == before)
                return;
            question.answer.clear();
            question.solved = false;
            if (question.kind >= QuestionKind::Plan)
                question.algorithms.clear();
            settleQuestion(question, scenario);
        },
        true);
    if (question.kind < QuestionKind::Plan) {
        addMeasure(*form, question, scenario);
    } else {
        fillTicks(form->addTicks("algorithms", Text::tr("Target"), question.algorithms), algorithmEntries(),
                  question.algorithms);
        form->addNote(
            Text::tr("The target is the best of the ticked algorithms. If none is ticked, it is the optimum."));
        form->addFields({"tolerance", "zeroAt"});
    }
    if (question.kind == QuestionKind::Script)
        addUnseenInstances(*form, question);
    form->addFields({"points"});
    form->addProse("hint");
    form->addProse("explanation");
    return form;
}

} // namespace cloudloom
