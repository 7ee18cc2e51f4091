#include "ui/hosts/hosts_panel.h"

#include "ui/common/split.h"
#include "ui/common/widgets.h"
#include "ui/hosts/host_chart.h"
#include "ui/hosts/rack_chart.h"
#include "ui/runs/playback_bar.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

/// The first few whose ids hold the text, in any letter case.
QStringList idsWith(const Problem& problem, const QString& text)
{
    constexpr int most = 50;
    QStringList ids;
    for (int vm = 0; vm < problem.vmCount() && ids.size() < most; ++vm) {
        if (const QString id = qs(problem.vm(vm).id()); id.contains(text, Qt::CaseInsensitive))
            ids << id;
    }
    return ids;
}

} // namespace

HostsPanel::HostsPanel(ShownServices& services, Playback& playback, QWidget* parent)
    : QWidget(parent), m_services(services), m_chart(new HostChart), m_racks(new RackChart), m_search(new QLineEdit)
{
    auto* bar = new PlaybackBar(playback);
    addControls(bar);
    bar->addZoomControls(*m_chart);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(split("hosts", Qt::Horizontal, m_chart, m_racks, {5700, 4300}), 1);

    connect(&services, &ShownServices::timelineChanged, this, [this, bar] {
        bar->setEnabled(m_services.run().result() != nullptr);
        showTimeline();
    });
    connect(&services, &ShownServices::followedChanged, this, &HostsPanel::showFollowed);
    connect(&playback, &Playback::changed, this, [this, &playback] {
        m_chart->setCursorTime(playback.time());
        m_racks->setTime(playback.time());
    });
    connect(m_chart, &HostChart::cursorMoved, &playback, &Playback::seek);
    connect(m_chart, &HostChart::hostChosen, m_racks, &RackChart::setSelectedHost);
    connect(m_chart, &HostChart::dismissed, this, [this] { follow(kNone); });
    connect(m_racks, &RackChart::hostChosen, m_chart, &HostChart::setSelectedHost);
    connect(m_racks, &RackChart::hostChosen, m_racks, &RackChart::setSelectedHost);
    connect(m_racks, &RackChart::vmChosen, this, &HostsPanel::follow);
    bar->setEnabled(false);
    showTimeline();
}

void HostsPanel::addControls(QToolBar* bar)
{
    m_search->setObjectName("findVm");
    m_search->setAccessibleName(tr("Follow a VM"));
    m_search->setPlaceholderText(tr("Follow a VM"));
    m_search->setToolTip(tr("Type a part of a VM's id and press Enter, or click a VM in the racks."));
    followType(m_search, [this] { m_search->setMaximumWidth(26 * m_search->fontMetrics().horizontalAdvance('0')); });
    auto* matches = new QStringListModel(this);
    auto* completer = new QCompleter(matches, this);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->popup()->setTextElideMode(Qt::ElideMiddle);
    completer->popup()->setMinimumWidth(52 * fontMetrics().horizontalAdvance('0'));
    m_search->setCompleter(completer);
    QLabel* fault = plainLabel(tr("No VM has this id."), "fault");
    fault->setObjectName("vmNotFound");
    fault->setContentsMargins(6, 0, 6, 0);
    m_notFound = bar->addWidget(fault);
    bar->addWidget(m_search);

    connect(m_search, &QLineEdit::textEdited, this, [this, matches](const QString& text) {
        const auto& timeline = m_services.timeline();
        matches->setStringList(timeline && !text.isEmpty() ? idsWith(timeline->problem(), text.trimmed())
                                                           : QStringList());
        m_notFound->setVisible(!text.isEmpty() && matches->rowCount() == 0);
    });
    connect(m_search, &QLineEdit::returnPressed, this, &HostsPanel::search);
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this, &HostsPanel::search);
}

void HostsPanel::search()
{
    m_search->completer()->popup()->hide();
    const auto& timeline = m_services.timeline();
    const QString typed = m_search->text().trimmed();
    if (!timeline || typed.isEmpty())
        return follow(kNone);
    int vm = findService(timeline->problem(), typed.toStdString());
    if (vm == kNone)
        vm = findService(timeline->problem(), idsWith(timeline->problem(), typed).value(0).toStdString());
    if (vm != kNone)
        follow(vm);
}

void HostsPanel::follow(int vm)
{
    m_services.follow(vm);
    if (vm != kNone)
        emit vmChosen();
}

void HostsPanel::showTimeline()
{
    const auto& timeline = m_services.timeline();
    m_chart->setTimeline(timeline);
    m_chart->setPlaceholder(timeline ? QString() : placeholderOf(m_services.run()));
    m_racks->setTimeline(timeline);
    m_search->setEnabled(timeline != nullptr);
    m_notFound->setVisible(false);
}

void HostsPanel::showFollowed()
{
    const int vm = m_services.followedVm();
    m_chart->setFollowedVm(vm);
    m_racks->setFollowedVm(vm);
    m_search->setText(vm == kNone ? QString() : qs(m_services.timeline()->problem().vm(vm).id()));
    m_search->setCursorPosition(0);
    m_notFound->setVisible(false);
}

} // namespace cloudloom
