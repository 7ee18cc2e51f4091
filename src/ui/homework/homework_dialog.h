#pragma once

#include "engine/homework/mark_sheet.h"
#include "ui/document/document.h"

#include <QDialog>
#include <QFileDialog>
#include <QPushButton>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace cloudloom {

class MarksView;

/// Does what `homework make` or `homework mark` does. It remembers its fields, so marking starts from what was set.
class HomeworkDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Make, Mark };

    HomeworkDialog(Purpose purpose, const Document& document, QWidget* parent);

signals:
    /// The lecturer wants to change this copy of a shipped assignment.
    void copyWanted(const cloudloom::Scenario& assignment);

private:
    struct Browser {
        QString text;
        QFileDialog::FileMode mode;
    };

    struct Outcome {
        std::string summary;
        Names warnings;
        std::optional<Marks> marks;
    };

    void addAssignmentRows();
    QLineEdit* addPathRow(const QString& name, const QString& label, const QList<Browser>& browsers);
    void browse(QFileDialog::FileMode mode, const QString& from, const std::function<void(const QString&)>& chosen);
    void chooseFile(const QString& path);
    void showAssignment();
    QString assignment() const;
    bool shipped() const;
    QString fault() const;
    void start();
    void showOutcome(const Outcome& outcome);
    void showBusy(bool busy);
    void tell(const QString& text, const char* role);

    Purpose m_purpose;
    const Document& m_document;
    QWidget* m_fields;
    QFormLayout* m_form;
    QComboBox* m_assignment;
    QLabel* m_about;
    QPushButton* m_editCopy;
    QLineEdit* m_secret;
    QLineEdit* m_classList = nullptr;
    QLineEdit* m_returned = nullptr;
    QLineEdit* m_output = nullptr;
    QProgressBar* m_progress;
    QLabel* m_message;
    MarksView* m_marks;
    QPushButton* m_start;
    Job m_job;
};

} // namespace cloudloom
