#pragma once

#include "ui/document/document.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace cloudloom {

/// Writes the document's lesson, as one undo step, and shows the answer that the program will accept.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    explicit LessonEditor(Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeStepsPage();
    void listSteps(int current);
    void showStep();
    void solve();
    void store(const std::optional<Lesson>& lesson);

    Document& m_document;
    Lesson m_lesson;
    QListWidget* m_steps;
    QWidget* m_stepArea;
    QLabel* m_answer;
    Job m_solving;
};

} // namespace cloudloom
