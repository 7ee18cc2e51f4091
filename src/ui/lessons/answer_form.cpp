#include "ui/lessons/answer_form.h"

#include "engine/homework/examiner.h"
#include "model/system/language.h"
#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/scripts/script_shelf.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

QWidget* answerColumn(const QList<QWidget*>& parts)
{
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    for (QWidget* part : parts)
        column->addWidget(part);
    return whole;
}

QPushButton* answerButton(const char* name, const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

/// A row with a radio button, which a click anywhere in the row chooses.
class ChoiceRow : public QWidget {
protected:
    void mousePressEvent(QMouseEvent*) override { findChild<QRadioButton*>()->click(); }
};

} // namespace

AnswerForm::AnswerForm(ScriptShelf& scripts)
    : m_scripts(scripts),
      m_number(new QLineEdit),
      m_unit(plainLabel({}, "muted")),
      m_choices(new QButtonGroup(this)),
      m_order(new QListWidget),
      m_plan(plainLabel({}, "muted", true)),
      m_script(plainLabel({}, "muted", true))
{
    m_parts = {makeNumber(), makeChoice(), makeRank(), makePlan(), makeScript()};
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* part : m_parts)
        column->addWidget(part);
}

QWidget* AnswerForm::makeNumber()
{
    m_number->setObjectName("lessonAnswer");
    m_number->setAccessibleName(tr("Your answer"));
    m_number->setPlaceholderText(m_number->accessibleName());
    m_typing.setSingleShot(true);
    m_typing.setInterval(800);
    connect(m_number, &QLineEdit::textEdited, &m_typing, qOverload<>(&QTimer::start));
    connect(&m_typing, &QTimer::timeout, this, [this] { emit answered(typedNumber()); });
    connect(m_number, &QLineEdit::editingFinished, this, &AnswerForm::flush);
    connect(m_number, &QLineEdit::returnPressed, this, &AnswerForm::entered);
    auto* part = new QWidget;
    auto* row = new QHBoxLayout(part);
    row->setContentsMargins({});
    row->addWidget(m_number);
    row->addWidget(m_unit);
    return part;
}

QWidget* AnswerForm::makeChoice()
{
    connect(m_choices, &QButtonGroup::idClicked, this, [this](int id) { emit answered(m_question.choices[id]); });
    return answerColumn({});
}

QWidget* AnswerForm::makeRank()
{
    m_order->setObjectName("lessonOrder");
    m_order->setAccessibleName(tr("Your answer"));
    m_order->setProperty("role", "entries");
    m_order->setDragDropMode(QAbstractItemView::InternalMove);
    m_order->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_order->setWordWrap(true);
    followType(m_order, [this] { fitOrder(); });
    connect(m_order->model(), &QAbstractItemModel::rowsMoved, this, &AnswerForm::giveOrder);
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->addWidget(answerButton("moveUp", tr("Move up"), [this] { moveItem(-1); }));
    row->addWidget(answerButton("moveDown", tr("Move down"), [this] { moveItem(1); }));
    m_keepOrder = answerButton("keepOrder", tr("This order is my answer"), [this] { giveOrder(); });
    return answerColumn({m_order, buttons, m_keepOrder});
}

QWidget* AnswerForm::makePlan()
{
    m_plan->setObjectName("lessonPlan");
    return answerColumn(
        {m_plan, answerButton("makePlan", tr("Make the plan by hand"), [this] { emit workspaceWanted("hand"); })});
}

QWidget* AnswerForm::makeScript()
{
    m_script->setObjectName("lessonScript");
    connect(&m_scripts, &ScriptShelf::changed, this, &AnswerForm::showScript);
    connect(&m_scripts, &ScriptShelf::edited, this, &AnswerForm::showScript);
    QWidget* write = answerButton("writeScript", tr("Write the script"), [this] {
        if (!m_question.answer.empty() && m_question.answer != openScript())
            m_scripts.borrow(kLuaAlgorithm, {"answer.lua", m_question.answer});
        else if (openScript().empty())
            m_scripts.openTemplate(m_question.online ? "dispatcher.lua" : "list_rule.lua");
        emit workspaceWanted("scriptPage");
    });
    m_takeScript = answerButton("takeScript", tr("Use the open script"), [this] { emit answered(openScript()); });
    return answerColumn({m_script, write, m_takeScript});
}

void AnswerForm::setQuestion(const Question& question)
{
    const Question before = std::exchange(m_question, question);
    for (QWidget* part : m_parts)
        part->setVisible(part == m_parts[static_cast<int>(question.kind)]);
    if (before.kind != question.kind || before.choices != question.choices)
        listItems();
    m_unit->setText(qs(translated(question.unit.c_str())));
    // A number that is being typed outlasts a change elsewhere.
    if (!m_typing.isActive() || before.text != question.text || before.answer != question.answer)
        showAnswer();
}

void AnswerForm::listItems()
{
    QWidget* list = m_parts[static_cast<int>(QuestionKind::Choice)];
    qDeleteAll(list->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    for (int id = 0; m_question.kind == QuestionKind::Choice && id < std::ssize(m_question.choices); ++id) {
        const QString text = qs(choiceLabel(m_question.choices[id]));
        auto* button = new QRadioButton(QString(text).replace('&', "&&"));
        button->setObjectName(QString("choice%1").arg(id + 1));
        m_choices->addButton(button, id);
        auto* line = new ChoiceRow;
        auto* row = new QHBoxLayout(line);
        row->setContentsMargins({});
        row->addWidget(button);
        // A button's own text does not wrap.
        if (text.size() > 24) {
            button->setText({});
            button->setAccessibleName(text);
            row->addWidget(plainLabel(text, "", true), 1);
        }
        list->layout()->addWidget(line);
    }
}

void AnswerForm::showAnswer()
{
    m_typing.stop();
    const std::string& answer = m_question.answer;
    if (m_question.kind == QuestionKind::Number && typedNumber() != answer)
        m_number->setText(parseNumber(answer) ? typedText(*parseNumber(answer)) : qs(answer));
    m_choices->setExclusive(false);
    for (QAbstractButton* button : m_choices->buttons())
        button->setChecked(m_question.choices[m_choices->id(button)] == answer);
    m_choices->setExclusive(true);
    m_plan->setText(answer.empty()
                        ? tr("Your plan is your answer. It is saved with this file, even if it is not complete.")
                        : tr("Your plan: %1").arg(qs(answer).left(300)));
    showScript();
    if (m_question.kind != QuestionKind::Rank)
        return;
    const bool given = std::ranges::is_permutation(answerItems(answer), m_question.choices);
    const Names items = given ? answerItems(answer) : m_question.choices;
    m_keepOrder->setVisible(!given);
    // The items are kept, since this may be in the middle of a drop.
    while (m_order->count() > std::ssize(items))
        delete m_order->takeItem(0);
    while (m_order->count() < std::ssize(items))
        m_order->addItem(QString());
    for (int row = 0; row < m_order->count(); ++row) {
        m_order->item(row)->setText(qs(choiceLabel(items[row])));
        m_order->item(row)->setData(Qt::UserRole, qs(items[row]));
    }
    fitOrder();
}

void AnswerForm::fitOrder()
{
    m_order->setFixedHeight(std::clamp(m_order->count(), 2, 8) * std::max(m_order->sizeHintForRow(0), 1) + 10);
}

void AnswerForm::showScript()
{
    if (m_question.kind != QuestionKind::Script)
        return;
    const bool differs = !openScript().empty() && openScript() != m_question.answer;
    m_takeScript->setEnabled(differs);
    setRole(m_script, differs && !m_question.answer.empty() ? "warning" : "muted");
    if (m_question.answer.empty())
        m_script->setText(tr("Write a Lua script in the Script workspace. Then use it as your answer."));
    else if (differs)
        m_script->setText(tr("The open script is different from your answer. Use it again to hand in your changes."));
    else
        m_script->setText(tr("Your answer holds a script."));
}

std::string AnswerForm::openScript() const
{
    const OpenScript* script = m_scripts.chosen(kLuaAlgorithm);
    return script ? script->script().text : std::string();
}

void AnswerForm::moveItem(int by)
{
    const int row = m_order->currentRow();
    if (row < 0 || row + by < 0 || row + by >= m_order->count())
        return;
    m_order->insertItem(row + by, m_order->takeItem(row));
    m_order->setCurrentRow(row + by);
    giveOrder();
}

void AnswerForm::giveOrder()
{
    Names items;
    items.reserve(m_order->count());
    for (int row = 0; row < m_order->count(); ++row)
        items.push_back(m_order->item(row)->data(Qt::UserRole).toString().toStdString());
    emit answered(join(items, "\n"));
}

std::string AnswerForm::typedNumber() const
{
    QString typed = m_number->text().trimmed();
    if (typed.endsWith(m_unit->text()))
        typed.chop(m_unit->text().size());
    try {
        // The file has it in one form, whatever the student's locale.
        return exactText(std::get<double>(parseTyped({.minimum = -limits::kLargest}, typed)));
    } catch (const InputError&) {
        return m_number->text().trimmed().toStdString();
    }
}

void AnswerForm::flush()
{
    if (m_typing.isActive()) {
        m_typing.stop();
        emit answered(typedNumber());
    }
}

} // namespace cloudloom
