#include "ui/export/export_dialog.h"

#include "ui/common/elided_label.h"
#include "ui/common/language_choice.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/export/export_prompts.h"
#include "ui/export/figure_file.h"
#include "ui/export/figure_form.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>

#include <iterator>

namespace cloudloom {

ExportDialog::ExportDialog(const QList<QWidget*>& widgets, QWidget* parent)
    : QDialog(parent),
      m_source(new QComboBox),
      m_preset(new QComboBox),
      m_language(new QComboBox),
      m_form(new FigureForm),
      m_preview(plainLabel({}, "desk")),
      m_message(new ElidedLabel("muted"))
{
    setWindowTitle(tr("Export a figure"));
    for (QWidget* widget : widgets)
        std::ranges::move(figuresOf(widget), std::back_inserter(m_sources));
    m_preview->setObjectName("preview");
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_message->setObjectName("exportMessage");
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_preview, 0, 0);
    grid->addWidget(makeSettings(), 0, 1);
    grid->addLayout(makeButtons(), 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    resize(1120, 670);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(120);
    connect(&m_typingPause, &QTimer::timeout, this, &ExportDialog::redraw);
    connect(m_form, &FigureForm::changed, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_source, &QComboBox::currentIndexChanged, this, &ExportDialog::showSource);
    connect(m_preset, &QComboBox::currentIndexChanged, this, &ExportDialog::showPreset);
    connect(m_language, &QComboBox::currentIndexChanged, this, &ExportDialog::showLanguage);
    connect(&m_writing, &Job::failed, this, [this](const QString& message) { report(message, true); });
    showSource();
}

QWidget* ExportDialog::makeSettings()
{
    m_source->setObjectName("figure");
    for (const auto& source : m_sources)
        m_source->addItem(source->name());
    m_preset->setObjectName("preset");
    for (const FigurePreset& preset : figurePresets())
        m_preset->addItem(qs(preset.name), qs(preset.id));
    m_preset->setCurrentIndex(std::max(m_preset->findData(QSettings().value("figurePreset")), 0));
    m_language->setObjectName("figureLanguageBox");
    for (const Language& language : languages())
        m_language->addItem(qs(language.name), qs(language.id));
    m_language->setCurrentIndex(m_language->findData(qs(figureLanguage().id)));

    auto* settings = new QWidget;
    auto* column = new QVBoxLayout(settings);
    auto* top = new QFormLayout;
    for (const auto& [name, box] :
         {std::pair(tr("Figure"), m_source), {tr("Preset"), m_preset}, {tr("Language"), m_language}}) {
        QLabel* label = plainLabel(name);
        label->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 16);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setAccessibleName(name);
        top->addRow(label, box);
    }
    column->setContentsMargins(6, 0, 4, 0);
    column->addLayout(top);
    column->addWidget(m_form);
    column->addStretch();
    QScrollArea* scrolling = scrollingColumn(settings);
    scrolling->setFixedWidth(fontMetrics().horizontalAdvance('0') * 48);
    return scrolling;
}

QLayout* ExportDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_outputs = {buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole),
                 buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole)};
    m_outputs[0]->setObjectName("copyFigure");
    m_outputs[1]->setObjectName("saveFigure");
    m_outputs[0]->setAutoDefault(false);
    connect(m_outputs[0], &QPushButton::clicked, this, &ExportDialog::copy);
    connect(m_outputs[1], &QPushButton::clicked, this, &ExportDialog::askForFile);
    m_keep = buttons->addButton(tr("&Keep for the report"), QDialogButtonBox::ActionRole);
    m_keep->setObjectName("keepFigure");
    m_keep->setToolTip(tr("Keep these settings with the experiment. Saving or copying the figure does so too."));
    m_keep->setAutoDefault(false);
    m_outputs << m_keep;
    connect(m_keep, &QPushButton::clicked, this, [this] {
        redraw();
        if (keep())
            report(tr("The report will draw this figure as it is here."), false);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(m_message, 1);
    row->addWidget(buttons);
    return row;
}

void ExportDialog::showSource()
{
    const std::optional<Arguments> kept = source().kept();
    m_keep->setVisible(kept.has_value());
    // The size and the look stay from the figure before, unless this one has kept its own.
    Arguments settings = m_form->settings();
    std::erase_if(settings, [](const auto& setting) { return !FigureTraits().takes(setting.first); });
    if (kept && !kept->empty()) {
        settings = *kept;
        const QSignalBlocker quiet(m_preset);
        const QString preset = kept->contains(kPresetSetting) ? qs(valueText(kept->at(kPresetSetting))) : QString();
        m_preset->setCurrentIndex(std::max(m_preset->findData(preset), 0));
    }
    m_form->setSettings(figurePresets()[m_preset->currentIndex()], settings);
    try {
        m_form->setTraits(source().traits(plainStyle()));
    } catch (const InputError& error) {
        report(error.what(), true);
    }
    // Opening the dialog and drawing a large chart in one go would stall the window.
    if (isVisible())
        redraw();
    else
        m_typingPause.start();
}

void ExportDialog::showLanguage()
{
    LanguageChoice::ofFigures().setId(m_language->currentData().toString());
    redraw();
}

void ExportDialog::showPreset()
{
    QSettings().setValue("figurePreset", m_preset->currentData());
    m_form->setPreset(figurePresets()[m_preset->currentIndex()]);
    m_typingPause.start();
}

FigureStyle ExportDialog::plainStyle() const
{
    FigureStyle style(figurePresets()[m_preset->currentIndex()]);
    style.language = &languages()[m_language->currentIndex()];
    return style;
}

void ExportDialog::readStyle()
{
    const auto traitsNow = [this] {
        m_style = plainStyle();
        if (const QString fault = m_form->fault(); !fault.isEmpty())
            throw InputError(fault.toStdString());
        m_style.apply(m_form->settings());
        return source().traits(m_style);
    };
    // Some settings, such as the orientation, decide which of the others apply.
    FigureTraits traits = traitsNow();
    m_form->setTraits(traits);
    if (m_form->settings() != m_style.given)
        traits = traitsNow();
    m_hasTable = traits.hasTable;
    if (!traits.objection.isEmpty())
        throw InputError(traits.objection.toStdString());
}

void ExportDialog::redraw()
{
    m_typingPause.stop();
    QString fault;
    try {
        readStyle();
        m_drawing = std::make_shared<Drawing>(source().draw(m_style));
    } catch (const InputError& error) {
        fault = error.what();
    }
    for (QPushButton* button : m_outputs)
        button->setEnabled(fault.isEmpty());
    if (!fault.isEmpty())
        return report(fault, true);
    const QString size =
        tr("%1 × %2 mm").arg(numberText(m_drawing->millimetres.width()), numberText(m_drawing->millimetres.height()));
    const QString advice = source().advice(*m_drawing);
    report(advice.isEmpty() ? size : advice, false);
    showPreview();
}

bool ExportDialog::keep()
{
    if (!source().kept() || !m_keep->isEnabled())
        return false;
    Arguments settings = m_style.given;
    settings[kPresetSetting] = m_style.preset->id;
    try {
        source().keep(settings);
    } catch (const InputError& error) {
        showError(this, tr("The settings were not kept"), error.what());
        return false;
    }
    return true;
}

void ExportDialog::resizeEvent(QResizeEvent* event)
{
    QDialog::resizeEvent(event);
    showPreview();
}

void ExportDialog::showPreview()
{
    if (!m_drawing)
        return;
    const QSizeF room = QSizeF(m_preview->size() - QSize(40, 40)).expandedTo({50, 50}) * devicePixelRatioF();
    const double dotsPerInch =
        25.4 * m_drawing->millimetres.scaled(room, Qt::KeepAspectRatio).width() / m_drawing->millimetres.width();
    m_previewing.start([drawing = m_drawing, dotsPerInch](Progress&) { return imageOf(*drawing, dotsPerInch); },
                       [this](QImage image) {
                           image.setDevicePixelRatio(devicePixelRatioF());
                           m_preview->setPixmap(QPixmap::fromImage(std::move(image)));
                       });
}

void ExportDialog::askForFile()
{
    const QStringList figures{tr("PDF figure (*.pdf)"), tr("SVG figure (*.svg)"), tr("PNG picture (*.png)")};
    askWhereToExport(this, m_hasTable ? figures + tableFilters() : figures, m_source->currentText(),
                     [this](const QString& path) { save(path); });
}

void ExportDialog::save(const QString& path)
{
    redraw();
    if (!m_outputs[0]->isEnabled())
        return;
    const std::string file = path.toStdString();
    keep();
    report(tr("Saving…"), false);
    m_writing.start(
        [file, drawing = m_drawing, style = m_style,
         table = m_hasTable && asksForTable(file) ? source().tableLater(m_style) : nullptr](Progress&) {
            if (!table)
                return writeDrawing(*drawing, style, file);
            writeTable(table(), file);
            return std::string();
        },
        [this, path](const std::string& warning) {
            report(tr("Saved %1").arg(warning.empty() ? QDir::toNativeSeparators(path) : qs(warning)), false);
        });
}

void ExportDialog::copy()
{
    redraw();
    if (!m_outputs[0]->isEnabled())
        return;
    keep();
    m_writing.start(
        [drawing = m_drawing, dotsPerInch = m_style.pngDotsPerInch](Progress&) {
            return std::pair(imageOf(*drawing, dotsPerInch), smallVectorOf(*drawing, svgOf).bytes);
        },
        [this](const std::pair<QImage, QByteArray>& forms) {
            auto* mime = new QMimeData;
            mime->setImageData(forms.first);
            mime->setData("image/svg+xml", forms.second);
            QApplication::clipboard()->setMimeData(mime);
            report(tr("Copied as a picture and as SVG."), false);
        });
}

void ExportDialog::report(const QString& message, bool fault)
{
    m_message->setText(message);
    setRole(m_message, fault ? "fault" : "muted");
}

} // namespace cloudloom
