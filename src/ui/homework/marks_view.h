#pragma once

#include "engine/homework/marking.h"

#include <QSplitter>

class QPlainTextEdit;
class QTableWidget;

namespace cloudloom {

/// The marks of a class, beside the notes and the feedback for the student who is selected.
class MarksView : public QSplitter {
    Q_OBJECT

public:
    MarksView();

    /// The warnings get rows of their own, after the students.
    void setMarks(const Marks& marks, const Names& warnings = {});

private:
    QTableWidget* m_table;
    QPlainTextEdit* m_details;
    QStringList m_texts;
};

} // namespace cloudloom
