#include "ui/export/export_dialog.h"

#include "ui/charts/chart_stack.h"
#include "ui/common/elided_label.h"
#include "ui/common/language_choice.h"
#include "ui/common/parameter_form.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/editors/canvas/diagram_view.h"
#include "ui/export/export_prompts.h"

namespace cloudloom {
namespace {

constexpr double kLegiblePoints = 5;

} // namespace

ExportDialog::ExportDialog(const QList<QWidget*>& sources, QWidget* parent)
    : QDialog(parent),
      m_sources(sources.begin(), sources.end()),
      m_source(new QComboBox),
      m_preset(new QComboBox),
      m_language(new QComboBox),
      m_form(new ParameterForm),
      m_legendForm(new QFormLayout),
      m_preview(plainLabel({}, "desk")),
      m_message(new ElidedLabel("muted"))
{
    setWindowTitle(tr("Export a figure"));
    m_preview->setObjectName("preview");
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_message->setObjectName("exportMessage");
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_preview, 0, 0);
    grid->addWidget(makeSettings(), 0, 1);
    grid->addLayout(makeButtons(), 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    resize(1080, 620);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(120);
    connect(&m_typingPause, &QTimer::timeout, this, &ExportDialog::redraw);
    connect(m_form, &ParameterForm::changed, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_source, &QComboBox::currentIndexChanged, this, &ExportDialog::showSource);
    connect(m_preset, &QComboBox::currentIndexChanged, this, &ExportDialog::showPreset);
    connect(m_language, &QComboBox::currentIndexChanged, this, &ExportDialog::showLanguage);
    connect(&m_writing, &Job::failed, this, [this](const QString& message) { report(message, true); });
    showPreset();
    showSource();
}

QWidget* ExportDialog::makeSettings()
{
    m_source->setObjectName("figure");
    for (const QWidget* source : m_sources)
        m_source->addItem(source->accessibleName());
    m_preset->setObjectName("preset");
    for (const FigurePreset& preset : figurePresets())
        m_preset->addItem(qs(preset.name), qs(preset.id));
    m_preset->setCurrentIndex(std::max(m_preset->findData(QSettings().value("figurePreset")), 0));
    m_style.language = &figureLanguage();
    m_language->setObjectName("figureLanguageBox");
    for (const Language& language : languages())
        m_language->addItem(qs(language.name), qs(language.id));
    m_language->setCurrentIndex(m_language->findData(qs(m_style.language->id)));
    m_form->setParameters(m_style.parameters());
    auto* fonts = new QCompleter(QFontDatabase::families(), this);
    fonts->setCaseSensitivity(Qt::CaseInsensitive);
    fonts->setFilterMode(Qt::MatchContains);
    m_form->findChild<QLineEdit*>("font")->setCompleter(fonts);
    connect(fonts, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& family) {
        m_form->editor("font")->setValue(family.toStdString());
        redraw();
    });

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
    column->addLayout(m_legendForm);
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
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* row = new QHBoxLayout;
    row->addWidget(m_message, 1);
    row->addWidget(buttons);
    return row;
}

Chart* ExportDialog::chart() const
{
    return qobject_cast<Chart*>(m_sources[m_source->currentIndex()]);
}

Chart* ExportDialog::captionedChart() const
{
    const auto* stack = qobject_cast<ChartStack*>(m_sources[m_source->currentIndex()]);
    return stack ? stack->charts().back() : chart();
}

void ExportDialog::showSource()
{
    const Chart* shown = captionedChart();
    for (const char* key : {"x-label", "y-label", "legend"})
        m_form->setRowVisible(key, shown != nullptr);
    m_form->setRowVisible("time-unit", shown && (shown->isTimeAxis(shown->xAxis) || shown->isTimeAxis(shown->yAxis)));
    for (const char* key : {"x-label", "y-label"})
        m_form->editor(key)->setValue(std::string());
    showCaptions();
}

void ExportDialog::showLanguage()
{
    m_style.language = &languages()[m_language->currentIndex()];
    LanguageChoice::ofFigures().setId(qs(m_style.language->id));
    showCaptions();
}

void ExportDialog::showCaptions()
{
    Chart* shown = captionedChart();
    const auto readWords = [shown] {
        return QStringList{shown->xAxis->label(), shown->yAxis->label()} + shown->legendNames();
    };
    const QStringList words = shown ? shown->inLanguage(*m_style.language, readWords) : QStringList();
    m_form->findChild<QLineEdit*>("x-label")->setPlaceholderText(words.value(0));
    m_form->findChild<QLineEdit*>("y-label")->setPlaceholderText(words.value(1));
    m_style.captions.names.clear();
    while (m_legendForm->rowCount() > 0)
        m_legendForm->removeRow(0);
    for (const QString& own : words.mid(2)) {
        auto* name = new QLineEdit(own);
        auto* indent = new QWidget;
        indent->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 16);
        name->setObjectName("legendName");
        name->setAccessibleName(tr("Legend entry %1").arg(own));
        m_legendForm->addRow(indent, name);
        connect(name, &QLineEdit::textEdited, this, [this, own](const QString& text) {
            m_style.captions.names[own] = text;
            m_typingPause.start();
        });
    }
    // Opening the dialog and drawing a large chart in one go would stall the window.
    if (isVisible())
        redraw();
    else
        m_typingPause.start();
}

void ExportDialog::showPreset()
{
    QSettings().setValue("figurePreset", m_preset->currentData());
    const QStringList keys{"width", "height", "font", "font-size"};
    for (const auto& [field, value] : FigureStyle(figurePresets()[m_preset->currentIndex()]).parameters()) {
        if (keys.contains(qs(field.key)))
            m_form->editor(field.key)->setValue(value);
    }
    m_typingPause.start();
}

void ExportDialog::redraw()
{
    m_typingPause.stop();
    QString fault = m_form->fault();
    try {
        m_style.apply(m_form->arguments());
    } catch (const InputError& error) {
        fault = error.what();
    }
    auto* canvas = qobject_cast<DiagramView*>(m_sources[m_source->currentIndex()]);
    auto* stack = qobject_cast<ChartStack*>(m_sources[m_source->currentIndex()]);
    if (!chart() && !canvas && !stack)
        fault = tr("This chart is no longer shown.");
    for (QPushButton* button : m_outputs)
        button->setEnabled(fault.isEmpty());
    report(fault, true);
    if (!fault.isEmpty())
        return;
    m_drawing = std::make_shared<Drawing>(
        chart() ? drawFigure(*chart(), m_style) : (stack ? drawFigure(*stack, m_style) : drawFigure(*canvas, m_style)));
    if (const auto points = smallestText(*m_drawing); canvas && !points)
        report(tr("At this size there is no room for the names. A larger figure shows them."), false);
    else if (canvas && *points < kLegiblePoints)
        report(tr("The smallest text is %1 pt. A larger figure, or shapes closer together, would read better.")
                   .arg(numberText(*points, 2)),
               false);
    showPreview();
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
    askWhereToExport(this, chart() ? figures + tableFilters() : figures, m_source->currentText(),
                     [this](const QString& path) { save(path); });
}

void ExportDialog::save(const QString& path)
{
    redraw();
    if (!m_outputs[0]->isEnabled())
        return;
    const std::string file = path.toStdString();
    report(tr("Saving…"), false);
    m_writing.start(
        [file, drawing = m_drawing, style = m_style,
         table = chart() && asksForTable(file)
                     ? chart()->inLanguage(*m_style.language, [this] { return chart()->tableLater(); })
                     : nullptr](Progress&) {
            table ? writeTable(table(), file) : writeDrawing(*drawing, style, file);
            return true;
        },
        [this, path](bool) { report(tr("Saved %1").arg(QDir::toNativeSeparators(path)), false); });
}

void ExportDialog::copy()
{
    redraw();
    m_writing.start([drawing = m_drawing, dotsPerInch = m_style.pngDotsPerInch](
                        Progress&) { return std::pair(imageOf(*drawing, dotsPerInch), svgOf(*drawing)); },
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
