#include "ui/experiments/report.h"

#include "engine/experiment/experiment_file.h"
#include "engine/statistics/findings.h"
#include "engine/statistics/tables.h"
#include "model/formats/output_file.h"
#include "ui/experiments/experiment_chart.h"
#include "ui/export/figure_source.h"

namespace cloudloom {
namespace {

/// It grows to give each row its line, unless the user chose the height.
FigureStyle styleFor(const ExperimentChart& chart, const FigureOptions& options)
{
    FigureStyle style(findFigurePreset(options.preset));
    style.apply(options.settings);
    constexpr double pageMm = 230;
    const double lineMm = 1.2 * style.fontPoints * 25.4 / 72;
    if (!options.settings.contains("height")) {
        style.millimetres.setHeight(
            std::max(style.millimetres.height(), std::min(std::ceil(chart.linesNeeded() * lineMm), pageMm)));
    }
    return style;
}

/// Safe in any file system and in \includegraphics.
std::string slugOf(const std::string& title)
{
    static const QRegularExpression others("[^a-z0-9]+");
    return qs(title).toLower().split(others, Qt::SkipEmptyParts).join('-').left(80).toStdString();
}

class ReportWriter {
public:
    ReportWriter(const ReportOptions& options, const std::string& folder) : m_options(options), m_folder(folder + '/')
    {
    }

    Report write(const Evidence& first)
    {
        // A wrong preset or setting is refused before anything is written.
        styleFor(m_chart, m_options);
        makeFolder(m_folder + "figures");
        makeFolder(m_folder + "tables");
        Names measures = first.results ? first.results->design->measures : Names();
        std::erase(measures, first.measureId);
        m_parts = static_cast<double>((measures.size() + 1) * plotKinds().size());
        if (first.results) {
            writeTable(first.results->rawTable(), m_folder + "runs.csv");
            m_report.warnings = saveWithInputs(first.results->design->experiment, m_folder);
        }
        writeMeasure(std::make_shared<Evidence>(first), true);
        for (const std::string& measure : measures)
            writeMeasure(std::make_shared<Evidence>(first.results, measure), false);
        m_outcome += markdownText(m_index);
        writeFile(m_folder + "outcome.md", m_outcome);
        return m_report;
    }

private:
    void writeMeasure(const std::shared_ptr<const Evidence>& evidence, bool first)
    {
        const Statistics& statistics = evidence->statistics;
        const Findings findings = findingsOf(statistics);
        ReportTable words{
            statistics.samples.measure, {Text::tr("Scenario"), Text::tr("Outcome")}, {}, join(findings.warnings, " ")};
        if (statistics.overall)
            words.rows.push_back({Text::tr("All scenarios").str(), findings.overall});
        for (std::size_t scenario = 0; scenario < findings.scenarios.size(); ++scenario)
            words.rows.push_back({statistics.samples.scenarios()[scenario], findings.scenarios[scenario]});
        m_outcome += markdownText(words) + '\n' + markdownText(statisticsTables().front().make(statistics)) + '\n';
        for (const StatisticsTable& kind : statisticsTables()) {
            const ReportTable table = kind.make(statistics);
            if (table.rows.empty())
                continue;
            for (const char* ending : {".tex", ".md", ".csv"})
                writeTable(table, m_folder + "tables/" + evidence->measureId + '-' + kind.id + ending);
            ++m_report.tables;
        }
        for (const PlotKind& kind : plotKinds()) {
            if (kind.followsMeasure || first)
                writeFigures(kind, evidence);
            ++m_partsDone;
        }
    }

    void writeFigures(const PlotKind& kind, const std::shared_ptr<const Evidence>& evidence)
    {
        const std::vector<Panel> panels = kind.panels(*evidence);
        for (int number = 1; number <= std::ssize(panels); ++number) {
            if (m_options.onProgress)
                m_options.onProgress((m_partsDone + (number - 1.0) / static_cast<double>(panels.size())) / m_parts);
            m_chart.setPlot(kind, evidence, panels[number - 1]);
            if (m_chart.showsPlaceholder())
                continue;
            Names parts{kind.followsMeasure ? evidence->measureId : "", kind.id, std::to_string(number),
                        slugOf(panels[number - 1].title)};
            std::erase(parts, "");
            const std::string name = "figures/" + join(parts, "-") + '.';
            const FigureStyle style = styleFor(m_chart, m_options);
            const Drawing drawing = drawFigure(m_chart, style);
            const std::string path = m_folder + name;
            for (const std::string& format : m_options.formats)
                writeDrawing(drawing, style, path + format);
            writeTable(m_chart.table(), path + "csv");
            m_index.rows.push_back({name + m_options.formats.front(), m_chart.table().caption});
            ++m_report.figures;
        }
    }

    const ReportOptions& m_options;
    std::string m_folder;
    ExperimentChart m_chart;
    Report m_report;
    std::string m_outcome;
    ReportTable m_index{Text::tr("Figures"), {Text::tr("File"), Text::tr("Shows")}};
    double m_parts = 1;
    int m_partsDone = 0;
};

} // namespace

void writeExperimentFigure(const Evidence& evidence, const PlotKind& kind, const std::string& panel,
                           const FigureOptions& options, const std::string& path)
{
    const std::vector<Panel> panels = kind.panels(evidence);
    std::optional<Panel> chosen;
    Names titles;
    for (const Panel& each : panels) {
        const std::string number = std::to_string(titles.size() + 1);
        titles.push_back(number + ' ' + excerpt(each.title));
        if (!chosen && (panel.empty() || panel == number || panel == each.title))
            chosen = each;
    }
    if (!chosen && !panels.empty())
        throw InputError(Text::tr("Unknown panel %1. The panels are: %2.").arg(excerpt(panel), join(titles)));
    ExperimentChart chart;
    chart.setPlot(kind, std::make_shared<Evidence>(evidence), chosen);
    if (chart.showsPlaceholder())
        throw InputError(Text::tr("There is no chart %1. %2").arg(excerpt(kind.id), kind.whenEmpty));
    writeFigure(*figuresOf(&chart).front(), styleFor(chart, options), path);
}

Report writeReport(const Evidence& evidence, const ReportOptions& options, const std::string& folder)
{
    return ReportWriter(options, folder).write(evidence);
}

} // namespace cloudloom
