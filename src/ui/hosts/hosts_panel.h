#pragma once

#include "ui/hosts/shown_services.h"
#include "ui/runs/playback.h"

#include <QAction>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolBar;

namespace cloudloom {

class HostChart;
class RackChart;

/// The shown run's hosts over time and as racks, with the playback and view controls.
class HostsPanel : public QWidget {
    Q_OBJECT

public:
    HostsPanel(ShownServices& services, Playback& playback, QWidget* parent = nullptr);

signals:
    /// In the racks, or by its id.
    void vmChosen();

private:
    void addControls(QToolBar* bar);
    void showTimeline();
    void showFollowed();
    void follow(int vm);
    /// Follows the VM with the typed id, or else the first whose id holds the typed text.
    void search();

    ShownServices& m_services;
    HostChart* m_chart;
    RackChart* m_racks;
    QLineEdit* m_search;
    QAction* m_notFound = nullptr;
};

} // namespace cloudloom
