#pragma once

#include "engine/explain/quiz.h"
#include "ui/document/document.h"
#include "ui/shell/handover.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace cloudloom {

/// The document's lesson, a page for each step and one for the question, which it checks.
class LessonPanel : public QWidget, public Handover {
    Q_OBJECT

public:
    explicit LessonPanel(Document& document, QWidget* parent = nullptr);

    std::any handOver() override { return m_page; }
    void takeOver(const std::any& state) override;

signals:
    /// `run` is absent if the step runs nothing.
    void stepWanted(const std::optional<cloudloom::RunSettings>& run, cloudloom::LessonView view);

private:
    QWidget* makeAnswerForm();
    void follow();
    void showPage();
    void showStep();
    void findKey();
    void showKey();
    void check();
    void respond(const QString& text, const char* role);
    bool asking() const { return m_page == std::ssize(m_lesson.steps); }

    Document& m_document;
    Lesson m_lesson;
    int m_page = 0;
    std::optional<AnswerKey> m_key;
    QLabel* m_title;
    QLabel* m_position;
    QLabel* m_text;
    QLineEdit* m_number;
    QLabel* m_unit;
    QWidget* m_choiceList;
    QButtonGroup* m_choices;
    QWidget* m_answerForm;
    QLabel* m_response;
    QPushButton* m_act;
    QPushButton* m_back;
    QPushButton* m_next;
    Job m_solving;
};

} // namespace cloudloom
