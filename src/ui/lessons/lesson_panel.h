#pragma once

#include "engine/homework/examiner.h"
#include "ui/document/document.h"
#include "ui/shell/handover.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace cloudloom {

class AnswerForm;
class ScriptShelf;

/// The document's lesson: a page for each step, and one for each question. Answers are edits of the document.
/// It checks them, except in a student's copy of an assignment.
class LessonPanel : public QWidget, public Handover {
    Q_OBJECT

public:
    LessonPanel(Document& document, ScriptShelf& scripts, QWidget* parent = nullptr);

    std::any handOver() override;
    void takeOver(const std::any& state) override;

signals:
    /// `run` is absent if the step runs nothing.
    void stepWanted(const std::optional<cloudloom::RunSettings>& run, cloudloom::LessonView view);
    /// By its page's object name.
    void workspaceWanted(const QString& name);
    void saveWanted();

private:
    void connectParts();
    void follow();
    void turn(QPushButton* button);
    void showPage();
    void showQuestion();
    void showProgress();
    void showStep();
    void check();
    void tryScript();
    void editLesson(const QString& name, const std::function<void(Lesson&)>& change);
    void respond(const QString& text, const char* role);
    int pages() const { return static_cast<int>(m_lesson.steps.size() + m_lesson.questions.size()); }
    /// Negative on the page of a step.
    int questionNumber() const { return m_page - static_cast<int>(m_lesson.steps.size()); }
    bool asking() const { return questionNumber() >= 0 && m_page < pages(); }

    Document& m_document;
    /// As the page shows it, and as it was opened.
    std::shared_ptr<const Scenario> m_shown;
    std::shared_ptr<const Scenario> m_opened;
    Lesson m_lesson;
    int m_page = 0;
    /// Of the page's question, once it is ready.
    std::shared_ptr<const Examiner> m_examiner;
    QLabel* m_title;
    QLabel* m_student;
    QLabel* m_position;
    QLabel* m_text;
    QLabel* m_terms;
    AnswerForm* m_form;
    QLabel* m_response;
    QLabel* m_progress;
    QPushButton* m_act;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_save;
    QPushButton* m_restart;
    Job m_solving;
    Job m_checking;
};

} // namespace cloudloom
