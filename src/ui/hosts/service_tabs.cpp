#include "ui/hosts/service_tabs.h"

#include "ui/charts/painting.h"
#include "ui/charts/series_chart.h"
#include "ui/common/elided_label.h"
#include "ui/common/widgets.h"
#include "ui/export/export_prompts.h"
#include "ui/hosts/host_style.h"
#include "ui/hosts/migration_table.h"

#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

enum ServiceTab { PowerTab, MigrationsTab, FollowedTab };

QWidget* sideBySide(const std::vector<std::pair<QWidget*, int>>& parts)
{
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (const auto& [part, stretch] : parts)
        row->addWidget(part, stretch);
    return page;
}

QWidget* underLine(QWidget* line, QWidget* content)
{
    auto* page = new QWidget;
    page->setProperty("role", "surface");
    line->setContentsMargins(12, 3, 6, 3);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(line);
    column->addWidget(content, 1);
    return page;
}

ChartData loadOf(const ShownRun& run, int vm)
{
    static const ResultChart kind{"load",
                                  Text::tr("Load of the followed VM"),
                                  ResultChart::OverTime,
                                  Text::tr("Load (%)"),
                                  Text::tr("This VM demands nothing."),
                                  [](const Problem&, const Schedule&) { return std::vector<Series>(); }};
    const Problem& problem = *run.problem();
    Series load{.id = problem.vm(vm).id()};
    for (int step = 0; step <= problem.loadSteps(); ++step) {
        load.times.push_back(problem.timeOfStep(step));
        load.values.push_back(100 * problem.demandAt(vm, std::min(step, problem.loadSteps() - 1)) /
                              problem.vm(vm).totalMips());
    }
    ChartData data(kind, run.problem(), *run.schedule());
    if (std::ranges::max(load.values) > 0)
        data.series.emplace_back(0, std::move(load));
    return data;
}

} // namespace

ServiceTabs::ServiceTabs(ShownServices& services, Playback& playback, QWidget* parent)
    : QTabWidget(parent),
      m_services(services),
      m_playback(playback),
      m_migrations(new MigrationTable),
      m_count(new ElidedLabel("muted")),
      m_followed(new ElidedLabel),
      m_load(new SeriesChart),
      m_ownMigrations(new MigrationTable)
{
    setObjectName("serviceTabs");
    addTab(sideBySide({{addChart(findResultChart("power")), 1}, {addChart(findResultChart("hosts")), 1}}),
           tr("Power and hosts on"));
    addTab(migrationsPage(), tr("Migrations"));
    addTab(followedPage(), tr("Followed VM"));
    addTab(chartsPage(), tr("More charts"));

    connect(&services, &ShownServices::timelineChanged, this, &ServiceTabs::showTimeline);
    connect(&services, &ShownServices::followedChanged, this, &ServiceTabs::showFollowed);
    connect(&playback, &Playback::changed, this, &ServiceTabs::showTime);
    for (const MigrationTable* table : {m_migrations, m_ownMigrations})
        connect(table, &MigrationTable::chosen, this, &ServiceTabs::showMigration);
    connect(&m_writing, &Job::failed, this,
            [this](const QString& cause) { showError(this, QObject::tr("The table was not saved"), cause); });
    showFollowed();
}

void ServiceTabs::turnToFollowed()
{
    setCurrentIndex(FollowedTab);
}

SeriesChart* ServiceTabs::addChart(const ResultChart& kind)
{
    auto* chart = new SeriesChart;
    chart->setObjectName(qs(kind.id) + "OfServices");
    chart->setAccessibleName(qs(kind.title));
    m_charts.emplace_back(&kind, chart);
    return chart;
}

QWidget* ServiceTabs::migrationsPage()
{
    m_migrations->setObjectName("migrationTable");
    m_migrations->setAccessibleName(tr("Migrations"));
    m_count->setObjectName("migrationCount");
    auto* save = new QPushButton(tr("Export as CSV…"));
    save->setObjectName("exportMigrations");
    save->setEnabled(false);
    connect(save, &QPushButton::clicked, this, &ServiceTabs::exportMigrations);
    connect(&m_services, &ShownServices::timelineChanged, save,
            [this, save] { save->setEnabled(m_services.timeline() != nullptr); });
    return underLine(sideBySide({{m_count, 1}, {save, 0}}), m_migrations);
}

QWidget* ServiceTabs::followedPage()
{
    m_followed->setObjectName("followedVm");
    m_load->setObjectName("followedLoad");
    m_load->setAccessibleName(tr("Load of the followed VM"));
    m_ownMigrations->setObjectName("followedMigrations");
    m_ownMigrations->setAccessibleName(tr("Migrations of the followed VM"));
    for (const int column : {MigrationModel::VmId, MigrationModel::Duration, MigrationModel::Ram})
        m_ownMigrations->hideColumn(column);
    m_ownMigrations->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    // Each migration is a mark along the top, as long as it lasts.
    new Painting(m_load, "main", true, [this](QPainter& painter) {
        if (m_services.followedVm() == kNone || m_load->showsPlaceholder())
            return;
        for (const Stay& stay : m_services.timeline()->staysOf(m_services.followedVm()).subspan(1)) {
            const double left = m_load->xAxis->coordToPixel(stay.arriving);
            const double width = std::max(m_load->xAxis->coordToPixel(stay.from) - left, 2.0);
            painter.fillRect(QRectF(left, m_load->axisRect()->top(), width, 9), migrationColour());
        }
    });
    return underLine(m_followed, sideBySide({{m_load, 3}, {m_ownMigrations, 2}}));
}

QWidget* ServiceTabs::chartsPage()
{
    auto* list = new QListWidget;
    auto* pages = new QStackedWidget;
    list->setObjectName("serviceChartList");
    list->setAccessibleName(tr("Charts"));
    for (const ResultChart& kind : resultCharts()) {
        if (covers(kind.scope, true) &&
            std::ranges::none_of(m_charts, [&](auto each) { return each.first == &kind; })) {
            list->addItem(qs(kind.title));
            pages->addWidget(addChart(kind));
        }
    }
    list->setCurrentRow(0);
    followType(list, [list] { list->setFixedWidth(list->sizeHintForColumn(0) + 34); });
    connect(list, &QListWidget::currentRowChanged, pages, &QStackedWidget::setCurrentIndex);
    return sideBySide({{list, 0}, {pages, 1}});
}

void ServiceTabs::showTimeline()
{
    const std::shared_ptr<const HostTimeline>& timeline = m_services.timeline();
    m_charting.cancel();
    std::vector<const ResultChart*> kinds;
    kinds.reserve(m_charts.size());
    for (const auto& [kind, chart] : m_charts) {
        kinds.push_back(kind);
        chart->setData({});
    }
    m_migrations->migrations().setMigrations(timeline, kNone);
    m_count->clear();
    if (!timeline)
        return;
    m_count->setText(timeline->schedule().migrations.empty() ? tr("No VM was moved.")
                                                             : tr("Select a migration to see it in the racks."));
    const ShownRun& run = m_services.run();
    const auto work = [kinds, problem = run.problem(), schedule = run.schedule()](Progress& progress) {
        std::vector<ChartData> all;
        all.reserve(kinds.size());
        for (const ResultChart* kind : kinds) {
            progress.throwIfCancelled();
            all.emplace_back(*kind, problem, *schedule);
        }
        return all;
    };
    m_charting.startUnless(run.isSmall(), work, [this](std::vector<ChartData> all) {
        for (std::size_t index = 0; index < all.size(); ++index)
            m_charts[index].second->setData(std::move(all[index]));
        showTime();
    });
}

void ServiceTabs::showFollowed()
{
    const int vm = m_services.followedVm();
    m_load->setData(vm == kNone ? std::nullopt : std::optional(loadOf(m_services.run(), vm)));
    if (vm == kNone)
        m_load->setPlaceholder(tr("No VM is followed."));
    m_ownMigrations->migrations().setMigrations(vm == kNone ? nullptr : m_services.timeline(), vm);
    showTime();
}

void ServiceTabs::showTime()
{
    for (const auto& [kind, chart] : m_charts)
        chart->setCursorTime(m_playback.time());
    m_load->setCursorTime(m_playback.time());
    const std::shared_ptr<const HostTimeline>& timeline = m_services.timeline();
    m_followed->setText(m_services.followedVm() == kNone
                            ? tr("To follow a VM, click it in the racks, or type its id above them.")
                            : serviceText(*timeline, m_services.followedVm(), timeline->within(m_playback.time())));
}

void ServiceTabs::showMigration(const Migration& move)
{
    m_playback.seek((move.start + move.end) / 2);
    m_services.follow(move.vm);
}

void ServiceTabs::exportMigrations()
{
    askWhereToExport(this, {QObject::tr("CSV data (*.csv)")}, "migrations",
                     [this, timeline = m_services.timeline()](const QString& path) {
                         m_writing.start(
                             [timeline, file = path.toStdString()](Progress&) {
                                 writeTable(tableOfMigrations(timeline->problem(), timeline->schedule()), file);
                                 return true;
                             },
                             [](bool) {});
                     });
}

} // namespace cloudloom
