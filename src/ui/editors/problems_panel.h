#pragma once

#include "ui/document/document.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace cloudloom {

/// What stops a run, and then the warnings.
class ProblemsPanel : public QFrame {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document);

signals:
    /// The user wants to see the cause.
    void chosen(const cloudloom::Diagnostic& diagnostic);

private:
    void refresh();

    Document& m_document;
    QLabel* m_heading;
    QListWidget* m_list;
    std::vector<Diagnostic> m_shown;
};

} // namespace cloudloom
