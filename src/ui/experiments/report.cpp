#include "ui/experiments/report.h"

#include "engine/experiment/experiment_file.h"
#include "engine/statistics/findings.h"
#include "engine/statistics/tables.h"
#include "model/formats/latex.h"
#include "model/formats/output_file.h"
#include "ui/experiments/experiment_figure.h"

#include <QRegularExpression>

namespace cloudloom {
namespace {

/// A wider figure spans both columns of a paper.
constexpr double kWidestColumnMm = 100;

/// Safe in any file system and in \includegraphics.
std::string slugOf(const std::string& title)
{
    static const QRegularExpression others("[^a-z0-9]+");
    return qs(title).toLower().split(others, Qt::SkipEmptyParts).join('-').left(80).toStdString();
}

Arguments overriddenFigure(Arguments kept, const FigureOptions& options)
{
    if (!options.preset.empty()) {
        for (const char* key : {"width", "height", "font", "font-size"})
            kept.erase(key);
        kept[kPresetSetting] = options.preset;
    }
    for (const auto& [key, value] : options.settings)
        kept[key] = value;
    return kept;
}

/// Settings that were kept for all figures hold some that this one lacks.
Arguments suitedTo(ExperimentFigure& figure, Arguments settings)
{
    const FigureTraits traits = figure.traits(styleOf(settings));
    std::erase_if(settings,
                  [&](const auto& setting) { return setting.first != kPresetSetting && !traits.takes(setting.first); });
    return settings;
}

/// Carbon and the cost of energy, where the scenarios have their signals and the experiment chooses no measures.
void addSignalMeasures(Names& measures, const ExperimentResults& results)
{
    for (const Measure& measure : results.measures()) {
        if ((measure.id == "carbon" || measure.id == "energyCost") && measure.id != results.design->objective &&
            results.design->measures == Names{kObjectiveMeasure})
            measures.push_back(measure.id);
    }
}

class ReportWriter {
public:
    ReportWriter(const ReportOptions& options, const std::string& folder) : m_options(options), m_folder(folder + '/')
    {
    }

    Report write(const Evidence& first)
    {
        makeFolder(m_folder + "figures");
        makeFolder(m_folder + "tables");
        Names measures = first.results ? first.results->design->measures : Names();
        if (first.results)
            addSignalMeasures(measures, *first.results);
        std::erase(measures, first.measureId);
        m_parts = static_cast<double>((measures.size() + 1) * plotKinds().size());
        std::string title;
        if (first.results) {
            writeTable(first.results->rawTable(), m_folder + "runs.csv");
            Experiment experiment = first.results->design->asRun();
            experiment.figures = m_options.figures;
            title = experiment.name;
            saveWithScenarios(std::move(experiment), m_folder);
        }
        writeMeasure(std::make_shared<Evidence>(first), true);
        for (const std::string& measure : measures)
            writeMeasure(std::make_shared<Evidence>(first.results, measure), false);
        m_outcome += markdownText(m_index);
        writeFile(m_folder + "outcome.md", m_outcome);
        const auto all = m_options.figures.find(kAllFigures);
        const bool acm = all != m_options.figures.end() && all->second.contains(kPresetSetting) &&
                         valueText(all->second.at(kPresetSetting)) == "acm";
        writeFile(m_folder + "report.tex",
                  latexDocument(acm ? LatexClass::Acm : LatexClass::Ieee,
                                title.empty() ? Text::tr("Report").str() : title, m_body, m_inputs));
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
        const auto services = std::ranges::find(statisticsTables(), WorkScope::Services, &StatisticsTable::scope);
        if (first && evidence->ofServices())
            m_outcome += markdownText(services->make(statistics)) + '\n';
        m_body += "\\section{" + forLatex(words.caption) + "}\n\n";
        for (const std::vector<ReportCell>& row : words.rows)
            m_body += "\\emph{" + forLatex(row[0].text) + ".} " + forLatex(row[1].text) + "\n\n";
        m_body += forLatex(words.note) + "\n\n";
        writeTables(*evidence, 0, 1, first);
        const bool other = first && evidence->results && evidence->measureId != kObjectiveMeasure;
        const auto objective =
            other ? std::make_shared<const Evidence>(evidence->results, kObjectiveMeasure) : evidence;
        for (const PlotKind& kind : plotKinds()) {
            if (kind.followsMeasure || first)
                writeFigures(kind, kind.followsMeasure ? evidence : objective);
            ++m_partsDone;
        }
        writeTables(*evidence, 1, statisticsTables().size(), first);
        m_body += "\\clearpage\n";
    }

    void writeTables(const Evidence& evidence, std::size_t from, std::size_t to, bool firstMeasure)
    {
        for (const StatisticsTable& kind : std::span(statisticsTables()).subspan(from, to - from)) {
            ReportTable table = kind.make(evidence.statistics);
            // That of services is the same for every measure.
            if (table.rows.empty() || (kind.scope == WorkScope::Services && !firstMeasure))
                continue;
            table.label = evidence.measureId + '-' + kind.id;
            for (const char* ending : {".tex", ".md", ".csv"})
                writeTable(table, m_folder + "tables/" + table.label + ending);
            include("tables/" + table.label, latexText(table));
            ++m_report.tables;
        }
    }

    void include(const std::string& file, const std::string& text)
    {
        m_body += "\\input{" + file + "}\n";
        m_inputs += text;
    }

    void writeFigures(const PlotKind& kind, const std::shared_ptr<const Evidence>& evidence)
    {
        const FigureKeeper keeper{[this] { return m_options.figures; }};
        const std::string stem = (kind.followsMeasure ? evidence->measureId + '-' : "") + kind.id;
        const std::vector<Panel> panels = kind.panels(*evidence);
        ExperimentFigure several(kind, evidence, std::nullopt, keeper);
        // The document has each panel once: with the others if it can, else alone.
        Names joined;
        const bool tuned = m_options.figures.contains(several.key());
        // A picture of all scenarios says what their panels would.
        const bool summed =
            !panels.empty() && panels.front().scenario == kNone && several.usualPanels().front().sweeps.empty();
        if ((several.usualPanels().size() > 1 || tuned) && writeOne(several, stem + "-panels", tuned || !summed))
            joined = several.panelIds();
        for (int number = 1; number <= std::ssize(panels); ++number) {
            if (m_options.onProgress)
                m_options.onProgress((m_partsDone + (number - 1.0) / static_cast<double>(panels.size())) / m_parts);
            const Panel& panel = panels[number - 1];
            ExperimentFigure figure(kind, evidence, panel, keeper);
            Names parts{stem, std::to_string(number), slugOf(panel.title)};
            std::erase(parts, "");
            writeOne(figure, join(parts, "-"),
                     std::ranges::count(joined, panel.id) == 0 || m_options.figures.contains(figure.key()));
        }
    }

    /// Settings that no longer suit it, such as a font that is not installed here, cost a warning and not the report.
    FigureStyle styleFor(ExperimentFigure& figure, const std::string& name)
    try {
        Arguments settings = suitedTo(figure, figure.kept().value_or(Arguments()));
        for (bool settled = false; !settled;) {
            const QString objection = figure.traits(styleOf(settings)).objection;
            settled = settings.erase(objection.section(':', 0, 0).toStdString()) == 0;
            if (!objection.isEmpty())
                m_report.warnings.push_back(name + ": " + objection.toStdString());
        }
        return styleOf(settings);
    } catch (const InputError& error) {
        m_report.warnings.push_back(Text::tr("%1 is drawn without its settings. %2").arg(name, error.what()));
        return FigureStyle();
    }

    bool writeOne(ExperimentFigure& figure, const std::string& label, bool inDocument)
    {
        if (figure.empty())
            return false;
        const std::string name = "figures/" + label;
        const FigureStyle style = styleFor(figure, name);
        const std::string caption = figure.caption(style);
        writeTable(figure.tableLater(style)(), m_folder + name + ".csv");
        const Drawing drawing = figure.draw(style);
        const std::string path = m_folder + name + '.';
        for (const std::string& format : m_options.formats) {
            if (std::string warning = writeDrawing(drawing, style, path + format); !warning.empty())
                m_report.warnings.push_back(std::move(warning));
        }
        // LaTeX takes no SVG.
        if (m_options.formats != Names{"svg"}) {
            const std::string latex =
                latexText(LatexFigure{name, caption, label, drawing.millimetres.width() > kWidestColumnMm});
            writeFile(path + "tex", latex);
            if (inDocument)
                include(name, latex);
        }
        m_index.rows.push_back({name + '.' + m_options.formats.front(), caption});
        ++m_report.figures;
        return true;
    }

    const ReportOptions& m_options;
    std::string m_folder;
    Report m_report;
    std::string m_outcome;
    /// Of report.tex, and of the files that it reads.
    std::string m_body;
    std::string m_inputs;
    ReportTable m_index{Text::tr("Figures"), {Text::tr("File"), Text::tr("Shows")}};
    double m_parts = 1;
    int m_partsDone = 0;
};

} // namespace

FigureSettings overridden(FigureSettings kept, const FigureOptions& options)
{
    if (options.preset.empty() && options.settings.empty())
        return kept;
    styleOf(overriddenFigure({}, options));
    kept.try_emplace(kAllFigures);
    for (auto& [figure, settings] : kept)
        settings = overriddenFigure(settings, options);
    return kept;
}

WrittenFigure writeExperimentFigure(const Evidence& evidence, const PlotKind& kind, const std::string& panel,
                                    FigureOptions options, const std::string& path)
{
    const std::vector<Panel> panels = kind.panels(evidence);
    if (panels.empty())
        throw InputError(Text::tr("There is no chart %1. %2").arg(excerpt(kind.id), kind.whenEmpty));
    // A title may hold commas itself.
    const auto list = std::get<Names>(parseValue({.kind = FieldKind::Names}, panel));
    const bool listed =
        std::ranges::count(panels, panel, &Panel::title) == 0 && (list.size() > 1 || panel == kEveryPanel);
    if (listed || (!panel.empty() && options.settings.contains("measures")))
        options.settings.try_emplace("panels", listed ? list : Names{panel});
    std::optional<Panel> one;
    if (std::ranges::none_of(Names{"panels", "measures", "columns"},
                             [&](const auto& key) { return options.settings.contains(key); }))
        one = panel.empty() ? panels.front() : findPanel(panels, panel);
    WrittenFigure written{.settings = evidence.results->design->experiment.figures};
    ExperimentFigure figure(kind, std::make_shared<Evidence>(evidence), one, {[&] { return written.settings; }});
    Arguments settings = overriddenFigure(figure.kept().value_or(Arguments()), options);
    settings = overriddenFigure(suitedTo(figure, settings), {.settings = options.settings});
    const FigureStyle style = styleOf(settings);
    written.warnings = writeFigure(figure, style, path);
    // By their ids, which outlast a change in the order of the scenarios.
    if (settings.contains("panels"))
        settings["panels"] = figure.panelIds();
    settings[kPresetSetting] = style.preset->id;
    written.settings[figure.key()] = settings;
    return written;
}

Report writeReport(const Evidence& evidence, const ReportOptions& options, const std::string& folder)
{
    return ReportWriter(options, folder).write(evidence);
}

} // namespace cloudloom
