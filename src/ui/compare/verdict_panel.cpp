#include "ui/compare/verdict_panel.h"

#include "engine/comparison/gain.h"
#include "ui/common/folded_label.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QVBoxLayout>

#include <iterator>
#include <ranges>

namespace cloudloom {

VerdictPanel::VerdictPanel(const RunField& field, QWidget* parent)
    : QWidget(parent),
      m_field(field),
      m_verdict(new FoldedLabel("heading")),
      m_gain(new FoldedLabel("")),
      m_caveats(new FoldedLabel("warning"))
{
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "surface");
    m_verdict->setObjectName("raceVerdict");
    m_gain->setObjectName("raceGain");
    m_caveats->setObjectName("raceCaveats");
    auto* words = new QVBoxLayout;
    words->setContentsMargins(8, 4, 12, 4);
    words->setSpacing(0);
    words->addWidget(m_verdict);
    words->addWidget(m_gain);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(words);
    column->addWidget(m_caveats);

    connect(&field, &RunField::replaced, this, [this] {
        m_rival = kNone;
        showVerdict();
    });
    connect(&field, &RunField::progressed, this, &VerdictPanel::showVerdict);
    showVerdict();
}

void VerdictPanel::setRival(int run)
{
    m_rival = run;
    showGain();
}

void VerdictPanel::showVerdict()
{
    const RunList runs = m_field.results();
    const Names titles = m_field.titlesAsText();
    const Standings& standings = m_field.standings();
    if (m_field.running()) {
        const auto live = [this](int run) { return m_field.run(run).live(); };
        m_verdict->setText(tr("The race is running. Algorithms that have not finished: %1 of %2.")
                               .arg(countText(std::ranges::count_if(std::views::iota(0, m_field.size()), live)),
                                    countText(m_field.size())));
    } else {
        m_verdict->setText(qs(verdictText(standings, runs, titles)));
    }
    const bool won = std::ranges::count(standings.ranks, 1) > 0;
    const bool allMiss =
        !m_field.running() && std::ranges::none_of(standings.kept, [](double kept) { return kept > 0; });
    setRole(m_verdict, won ? "won" : (allMiss ? "lost" : "heading"));

    Names caveats = caveatsOf(runs, titles);
    std::ranges::move(otherNotesOf(runs, titles), std::back_inserter(caveats));
    if (m_field.stale())
        caveats.insert(caveats.begin(), Text::tr("The scenario has changed since this race."));
    m_caveats->setText(qs(join(caveats, " ")));
    m_caveats->setVisible(!caveats.empty());
    showGain();
}

void VerdictPanel::showGain()
{
    const Standings& standings = m_field.standings();
    const auto behind = [&](int run) {
        return run >= 0 && run < std::ssize(standings.ranks) && standings.ranks[run] > 1;
    };
    const auto next = std::ranges::find_if(standings.order, behind);
    if (next == standings.order.end()) {
        m_explaining.cancel();
        m_explained = {};
        m_gain->clear();
        return m_gain->hide();
    }
    const int index = behind(m_rival) ? m_rival : *next;
    const ShownRun& winner = m_field.run(standings.order.front());
    const ShownRun& rival = m_field.run(index);
    const std::pair schedules(winner.schedule(), rival.schedule());
    if (!winner.solution() || !rival.solution() || std::exchange(m_explained, schedules) == schedules)
        return;
    const Names titles = m_field.titlesAsText();
    // After a tie, "it" would be any of several.
    const QString subject =
        std::ranges::count(standings.ranks, 1) > 1 ? qs(titles[standings.order.front()]) : QString();
    m_gain->clear();
    m_explaining.startUnless(
        winner.isSmall(),
        [own = *winner.result(), other = *rival.result(), title = titles[index],
         replicated = standings.replicated](Progress&) {
            const std::string gain = gainText(own, other, title);
            return replicated && !gain.empty()
                       ? Text::tr("In the first replication, which the charts show: %1").arg(gain)
                       : gain;
        },
        [this, subject](const std::string& text) {
            m_gain->setText(subject.isEmpty() ? qs(text) : tr("%1: %2").arg(subject, qs(text)));
            m_gain->setVisible(!text.empty());
        });
}

} // namespace cloudloom
