#pragma once

#include "model/formats/signal_table.h"
#include "ui/common/job.h"

#include <QDialog>
#include <QPushButton>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;

namespace cloudloom {

class ListPicture;

/// Reads a datacenter's signal from a table of times and values, with a preview that follows the choices.
class SignalDialog : public QDialog {
    Q_OBJECT

public:
    /// `field` is the carbon intensity or the price of power.
    SignalDialog(const FieldInfo& field, const QString& path, QWidget* parent);

    /// Once it is accepted.
    const Signal& chosenSignal() const { return m_read->signal; }
    /// Waits for the preview of the choices as they stand.
    void accept() override;

private:
    QComboBox* makeChoice(const char* name, const QString& label);
    SignalOptions options() const;
    void followChoices();
    void readAgain();
    void showOutcome(const QString& fault);

    SignalKind m_kind;
    QString m_path;
    std::shared_ptr<const InputFile> m_file;
    std::optional<SignalImport> m_read;
    QComboBox* m_times;
    QComboBox* m_timeUnit;
    QComboBox* m_values;
    QComboBox* m_unit;
    QLineEdit* m_start;
    ListPicture* m_whole;
    ListPicture* m_firstDays;
    QLabel* m_outcome;
    QPushButton* m_accept = nullptr;
    bool m_acceptWhenRead = false;
    QTimer m_pause;
    Job m_reading;
};

} // namespace cloudloom
