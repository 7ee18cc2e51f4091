#pragma once

#include "ui/hosts/shown_services.h"
#include "ui/runs/playback.h"

#include <QTabWidget>

class QLabel;

namespace cloudloom {

class MigrationTable;
class SeriesChart;
struct ResultChart;

/// For a run of services: power and hosts on over time, the migrations, the followed VM, and the other charts.
class ServiceTabs : public QTabWidget {
    Q_OBJECT

public:
    ServiceTabs(ShownServices& services, Playback& playback, QWidget* parent = nullptr);

    void turnToFollowed();

private:
    SeriesChart* addChart(const ResultChart& kind);
    QWidget* migrationsPage();
    QWidget* followedPage();
    QWidget* chartsPage();
    void showTimeline();
    void showFollowed();
    void showTime();
    void showMigration(const Migration& move);
    void exportMigrations();

    ShownServices& m_services;
    Playback& m_playback;
    std::vector<std::pair<const ResultChart*, SeriesChart*>> m_charts;
    MigrationTable* m_migrations;
    QLabel* m_count;
    QLabel* m_followed;
    SeriesChart* m_load;
    MigrationTable* m_ownMigrations;
    Job m_charting;
    Job m_writing;
};

} // namespace cloudloom
