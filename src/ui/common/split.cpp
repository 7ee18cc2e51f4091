#include "ui/common/split.h"

#include <QSettings>

#include <algorithm>

namespace cloudloom {
namespace {

constexpr const char* kSplitsKey = "splits/";
constexpr const char* kFirstShares = "firstShares";
constexpr int kWholeShare = 10'000;

} // namespace

QSplitter* split(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                 const QList<int>& shares)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name + "Split");
    splitter->setHandleWidth(1);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setCollapsible(0, false);
    splitter->setProperty(kFirstShares, QVariant::fromValue(shares));
    const int kept = QSettings().value(kSplitsKey + name).toInt();
    splitter->setSizes(kept > 0 && kept <= kWholeShare ? QList{kept, kWholeShare - kept} : shares);
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter, [splitter, name] {
        const QList<int> sizes = splitter->sizes();
        QSettings().setValue(kSplitsKey + name, kWholeShare * sizes[0] / std::max(sizes[0] + sizes[1], 1));
    });
    return splitter;
}

void resetSplits(const QWidget& window)
{
    QSettings().remove(kSplitsKey);
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (const QVariant shares = splitter->property(kFirstShares); shares.isValid())
            splitter->setSizes(shares.value<QList<int>>());
    }
}

} // namespace cloudloom
