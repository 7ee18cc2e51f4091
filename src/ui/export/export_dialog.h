#pragma once

#include "ui/common/job.h"
#include "ui/export/figure_source.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QTimer>

namespace cloudloom {

class FigureForm;

/// Sets a chart or a canvas to a journal's size, shows how it will print, and saves or copies it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// It offers the figuresOf() each widget, and shows the first.
    ExportDialog(const QList<QWidget*>& widgets, QWidget* parent);

    /// By the file's ending, in the background.
    void save(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSettings();
    QLayout* makeButtons();
    FigureSource& source() const { return *m_sources[m_source->currentIndex()]; }
    void showSource();
    void showPreset();
    void showLanguage();
    /// With the preset and the language, and none of the settings.
    FigureStyle plainStyle() const;
    /// Throws InputError.
    void readStyle();
    void redraw();
    void showPreview();
    void askForFile();
    void copy();
    /// Whether the figure's settings are now kept with its experiment.
    bool keep();
    void report(const QString& message, bool fault);

    FigureSources m_sources;
    QComboBox* m_source;
    QComboBox* m_preset;
    QComboBox* m_language;
    FigureForm* m_form;
    QLabel* m_preview;
    QLabel* m_message;
    QList<QPushButton*> m_outputs;
    QPushButton* m_keep = nullptr;
    FigureStyle m_style;
    bool m_hasTable = false;
    std::shared_ptr<const Drawing> m_drawing;
    QTimer m_typingPause;
    Job m_previewing;
    Job m_writing;
};

} // namespace cloudloom
