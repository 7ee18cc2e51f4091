#include "ui/runs/algorithm_chooser.h"

#include "engine/algorithms/queue_policy.h"
#include "engine/run/registry.h"
#include "engine/scripting/script.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

#include <QAbstractItemView>
#include <QListView>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace cloudloom {
namespace {

constexpr int kIdRole = Qt::UserRole;
constexpr int kObstacleRole = Qt::UserRole + 1;
constexpr int kForesightRole = Qt::AccessibleDescriptionRole;

int foresightWidth(const QFontMetrics& metrics)
{
    int widest = 0;
    for (const Algorithm& algorithm : algorithms())
        widest = std::max(widest, metrics.horizontalAdvance(qs(foresightLabel(algorithm))));
    return widest;
}

/// A family's heading, or an algorithm's name with its id and what it knows, or with what stands in its way.
class ChooserDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {100, option.fontMetrics.height() + (index.data(kIdRole).isValid() ? 5 : 10)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool heading = !index.data(kIdRole).isValid();
        const QString obstacle = index.data(kObstacleRole).toString();
        const QString name = index.data().toString();
        QFont font = option.font;
        font.setBold(heading);
        painter->save();
        painter->setFont(font);
        painter->fillRect(option.rect,
                          option.state & QStyle::State_Selected ? colours().accentWash : colours().surface);
        QRect text = option.rect.adjusted(heading ? 8 : 18, heading ? 5 : 0, -8, 0);
        painter->setPen(heading || !obstacle.isEmpty() ? colours().muted : colours().text);
        painter->drawText(text, Qt::AlignVCenter, name);
        text.setLeft(text.left() + option.fontMetrics.horizontalAdvance(name) + 16);
        font.setItalic(!obstacle.isEmpty());
        painter->setFont(font);
        painter->setPen(colours().muted);
        if (obstacle.isEmpty()) {
            const int width = foresightWidth(option.fontMetrics);
            const QRect column(text.right() - width, text.top(), width + 1, text.height());
            painter->drawText(column, Qt::AlignVCenter, index.data(kForesightRole).toString());
            text.setRight(column.left() - 16);
        }
        const QString aside = obstacle.isEmpty() ? index.data(kIdRole).toString() : obstacle;
        painter->drawText(text, Qt::AlignVCenter | Qt::AlignRight,
                          painter->fontMetrics().elidedText(aside, Qt::ElideRight, text.width()));
        painter->restore();
    }
};

} // namespace

AlgorithmChooser::AlgorithmChooser(Document& document, QWidget* parent) : QComboBox(parent), m_document(document)
{
    setObjectName("algorithm");
    setAccessibleName(tr("Algorithm"));
    setItemDelegate(new ChooserDelegate(this));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(20);
    std::map<Family, std::vector<const Algorithm*>> families;
    for (const Algorithm& algorithm : algorithms())
        families[algorithm.family].push_back(&algorithm);
    for (const auto& [family, members] : families) {
        addItem(qs(familyLabel(family)));
        static_cast<QStandardItemModel*>(model())->item(count() - 1)->setFlags(Qt::NoItemFlags);
        for (const Algorithm* algorithm : members) {
            addItem(qs(algorithm->name), qs(algorithm->id));
            setItemData(count() - 1, qs(foresightLabel(*algorithm)), kForesightRole);
        }
    }
    choose("loom");
    connect(&document, &Document::checkedChanged, this, &AlgorithmChooser::findObstacles);
    findObstacles();
}

const Algorithm& AlgorithmChooser::algorithm() const
{
    return findAlgorithm(currentData(kIdRole).toString().toStdString());
}

void AlgorithmChooser::choose(const std::string& id)
{
    if (const int row = findData(qs(id), kIdRole); row >= 0)
        setCurrentIndex(row);
}

QString AlgorithmChooser::obstacle() const
{
    return currentData(kObstacleRole).toString();
}

void AlgorithmChooser::showPopup()
{
    // Qt counts the hidden rows too.
    constexpr int mostShown = 26;
    int rows = 0;
    for (int shown = 0; rows < count() && shown < mostShown; ++rows)
        shown += static_cast<QListView*>(view())->isRowHidden(rows) ? 0 : 1;
    setMaxVisibleItems(rows);
    view()->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 80);
    QComboBox::showPopup();
}

void AlgorithmChooser::findObstacles()
{
    // The kind of work is known at once, and the rest may take a while.
    if (const bool services = hasServices(*m_document.scenario()); std::exchange(m_services, services) != services)
        showObstacles({});
    const auto problem = m_document.checked() ? m_document.checked()->problem : nullptr;
    const auto work = [problem](Progress&) {
        std::map<std::string, std::string> obstacles;
        for (const Algorithm& algorithm : algorithmsFor(problem && problem->hasServices())) {
            if (const auto obstacle = problem && algorithm.obstacle ? algorithm.obstacle(*problem) : std::nullopt)
                obstacles[algorithm.id] = *obstacle;
        }
        return obstacles;
    };
    m_finding.startUnless(!problem || problem->taskCount() < 10'000, work,
                          [this](const auto& obstacles) { showObstacles(obstacles); });
}

void AlgorithmChooser::showObstacles(const std::map<std::string, std::string>& obstacles)
{
    auto* list = static_cast<QListView*>(view());
    for (int row = 0; row < count(); ++row)
        list->setRowHidden(row, true);
    const QString otherKind =
        m_services ? tr("it is for tasks, not for services") : tr("it is for services, not for tasks");
    for (const Algorithm& algorithm : algorithms()) {
        QStandardItem* item = static_cast<QStandardItemModel*>(model())->item(findData(qs(algorithm.id), kIdRole));
        QString obstacle = obstacles.contains(algorithm.id) ? qs(obstacles.at(algorithm.id)) : QString();
        if (covers(algorithm.scope, m_services)) {
            list->setRowHidden(item->row(), false);
            int heading = item->row();
            while (itemData(heading, kIdRole).isValid())
                --heading;
            list->setRowHidden(heading, false);
        } else {
            obstacle = otherKind;
        }
        item->setData(obstacle, kObstacleRole);
        item->setEnabled(obstacle.isEmpty());
        item->setToolTip(
            plainTip(obstacle.isEmpty() ? qs(algorithm.summary) : tr("Not for this scenario: %1.").arg(obstacle)));
    }
    emit obstaclesChanged();
}

bool scales(const Algorithm& algorithm)
{
    return !algorithm.usersCode && algorithm.leasing == Leasing::Scaling &&
           std::ranges::any_of(algorithm.parameters,
                               [](const Parameter& each) { return isScalingParameter(each.field.key); });
}

QString algorithmTitle(const std::string& id)
{
    if (id == kCapacityRun)
        return qs(Text::tr("Capacity plan"));
    const Algorithm* found = knownAlgorithm(id);
    return qs(found ? found->name.str() : id);
}

QString algorithmTitle(const RunSettings& settings)
{
    const Script script = scriptIn(settings.arguments);
    return script.text.empty() ? algorithmTitle(settings.algorithm) : qs(script.name);
}

} // namespace cloudloom
