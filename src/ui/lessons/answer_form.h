#pragma once

#include "model/scenario/lesson.h"

#include <QTimer>
#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QListWidget;

namespace cloudloom {

class ScriptShelf;

/// Where a student gives the answer to one question, of any kind.
class AnswerForm : public QWidget {
    Q_OBJECT

public:
    explicit AnswerForm(ScriptShelf& scripts);

    /// As a student's copy has it: with its choices, its unit and the answer so far.
    void setQuestion(const Question& question);
    /// Gives a number that is typed but not yet entered.
    void flush();

signals:
    void answered(const std::string& answer);
    /// Enter was pressed in the number.
    void entered();
    /// By its page's object name.
    void workspaceWanted(const QString& name);

private:
    QWidget* makeNumber();
    QWidget* makeChoice();
    QWidget* makeRank();
    QWidget* makePlan();
    QWidget* makeScript();
    void listItems();
    void showAnswer();
    void fitOrder();
    void showScript();
    void moveItem(int by);
    void giveOrder();
    std::string typedNumber() const;
    /// Of the Lua script in the Script workspace. Empty if there is none.
    std::string openScript() const;

    ScriptShelf& m_scripts;
    Question m_question;
    QTimer m_typing;
    QLineEdit* m_number;
    QLabel* m_unit;
    QButtonGroup* m_choices;
    QListWidget* m_order;
    QLabel* m_plan;
    QLabel* m_script;
    QWidget* m_keepOrder = nullptr;
    QWidget* m_takeScript = nullptr;
    /// In the order of the kinds.
    QList<QWidget*> m_parts;
};

} // namespace cloudloom
