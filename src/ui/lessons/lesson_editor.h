#pragma once

#include "ui/document/document.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace cloudloom {

/// Writes the document's lesson, as one undo step, and shows the answers that the program will accept.
/// It is not for a student's copy of an assignment.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    explicit LessonEditor(Document& document, QWidget* parent = nullptr);

private:
    void solve();
    void store(const std::optional<Lesson>& lesson);

    Document& m_document;
    std::shared_ptr<const Scenario> m_scenario;
    Lesson m_lesson;
    /// The one that is selected. Negative if there is none.
    int m_question = 0;
    QLabel* m_answer;
    Job m_solving;
};

} // namespace cloudloom
