#pragma once

#include "ui/common/job.h"
#include "ui/start/import_preview.h"

#include <QDialog>
#include <QLayout>
#include <QPushButton>
#include <QTimer>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace cloudloom {

class ColumnPicker;
class DemandChart;
class ParameterForm;

/// The options of an import, beside a preview that follows them.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `first` is the preview under the default options. The platform of `current` is on offer, if it has one.
    ImportDialog(ImportPreview first, std::shared_ptr<const Scenario> current, QWidget* parent);

    const ImportPreview& preview() const { return m_preview; }
    /// Waits for the preview of the options as they stand.
    void accept() override;

private:
    QLayout* makePreviewColumn();
    QWidget* makeMemberRow();
    std::vector<Parameter> parameters() const;
    ImportOptions options() const;
    void followOptions();
    void readAgain();
    void showPreview();
    void showFormatChoice();
    void showFigures();

    ImportPreview m_preview;
    std::shared_ptr<const Scenario> m_current;
    ParameterForm* m_form;
    QLabel* m_format;
    QLabel* m_error;
    QComboBox* m_member;
    /// A button for each format that may tie with another.
    std::map<std::string, QPushButton*> m_readAs;
    ColumnPicker* m_columns;
    std::vector<QLabel*> m_figures;
    std::vector<QLabel*> m_captions;
    HistogramChart* m_widths;
    HistogramChart* m_runTimes;
    DemandChart* m_demand;
    QPlainTextEdit* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_import = nullptr;
    QTimer m_typingPause;
    Job m_reading;
    bool m_acceptWhenRead = false;
};

} // namespace cloudloom
