#pragma once

#include "ui/common/job.h"
#include "ui/export/figure.h"

#include <QDialog>

namespace cloudloom {

class ParameterForm;

/// Sets a chart or a canvas to a journal's size, shows how it will print, and saves or copies it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Each source is a Chart, a ChartStack or a DiagramView, named by its accessible name. The first is shown.
    ExportDialog(const QList<QWidget*>& sources, QWidget* parent);

    /// By the file's ending, in the background.
    void save(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSettings();
    QLayout* makeButtons();
    Chart* chart() const;
    /// The chart, or that of a stack which has the axis title and the legend.
    Chart* captionedChart() const;
    void showSource();
    void showPreset();
    void showLanguage();
    void showCaptions();
    void redraw();
    void showPreview();
    void askForFile();
    void copy();
    void report(const QString& message, bool fault);

    QList<QPointer<QWidget>> m_sources;
    QComboBox* m_source;
    QComboBox* m_preset;
    QComboBox* m_language;
    ParameterForm* m_form;
    QFormLayout* m_legendForm;
    QLabel* m_preview;
    QLabel* m_message;
    QList<QPushButton*> m_outputs;
    FigureStyle m_style;
    std::shared_ptr<const Drawing> m_drawing;
    QTimer m_typingPause;
    Job m_previewing;
    Job m_writing;
};

} // namespace cloudloom
