#include "ui/start/example_gallery.h"

#include "engine/run/runner.h"
#include "ui/common/folded_label.h"
#include "ui/common/strings.h"
#include "ui/gantt/bar_painter.h"
#include "ui/hosts/host_painter.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPen>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cloudloom {
namespace {

constexpr int kCardGap = 6;
constexpr int kThumbnailHeight = 96;
constexpr int kSummaryLines = 3;

/// Without the idle lanes above and below, where they are many.
GanttView thumbnailView(const GanttLayout& layout, const QRect& picture)
{
    constexpr std::size_t fewLanes = 8;
    double top = layout.lanes().size() > fewLanes ? layout.height() : 0;
    double bottom = layout.height() - top;
    for (const Attempt& ran : layout.schedule().tasks) {
        if (layout.hasLane(ran.vm)) {
            top = std::min(top, layout.laneOf(ran.vm).top);
            bottom = std::max(bottom, layout.laneOf(ran.vm).top + layout.laneOf(ran.vm).height);
        }
    }
    return {layout, picture, 0, layout.makespan(), top, bottom, usualColouring(layout)};
}

class CardDelegate final : public QStyledItemDelegate {
public:
    explicit CardDelegate(ExampleGallery* gallery) : QStyledItemDelegate(gallery), m_gallery(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return m_gallery->gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours& c = colours();
        const bool pointed = option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus);
        const QRect card = option.rect.adjusted(kCardGap, kCardGap, -kCardGap, -kCardGap);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(pointed ? c.accent : c.border, pointed ? 2 : 1));
        painter->setBrush(c.surface);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        painter->setRenderHint(QPainter::Antialiasing, false);

        const QRect picture(card.left() + 12, card.top() + 12, card.width() - 24, kThumbnailHeight - 18);
        if (const GanttLayout* layout = m_gallery->thumbnail(index.row()))
            paintBars(*painter, thumbnailView(*layout, picture), WithLabels::No);
        else if (const HostTimeline* hosts = m_gallery->hostsThumbnail(index.row()))
            paintLoads(*painter, {*hosts, picture, 0, hosts->duration(), 0, hosts->height()});
        else
            painter->fillRect(picture, c.stripe);

        QRect text(picture.left(), card.top() + kThumbnailHeight + 2, picture.width(),
                   card.height() - kThumbnailHeight);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(c.text);
        painter->drawText(text, 0, wrappedLines(index.data().toString(), bold, text.width(), 1).value(0));
        text.setTop(text.top() + option.fontMetrics.lineSpacing() + 2);
        painter->setFont(option.font);
        painter->setPen(c.muted);
        const QString summary = index.data(Qt::AccessibleDescriptionRole).toString();
        painter->drawText(text, 0, wrappedLines(summary, option.font, text.width(), kSummaryLines).join('\n'));
        painter->restore();
    }

private:
    ExampleGallery* m_gallery;
};

} // namespace

ExampleGallery::ExampleGallery(QWidget* parent) : QListWidget(parent)
{
    setObjectName("examples");
    setAccessibleName(tr("Examples"));
    setItemDelegate(new CardDelegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    for (const Example& example : examples()) {
        auto* card = new QListWidgetItem(qs(example.scenario->name), this);
        card->setData(Qt::AccessibleDescriptionRole, qs(example.scenario->description));
        card->setToolTip(plainTip(qs(example.scenario->description)));
    }
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit chosen(examples()[index.row()]); });
    makeNextThumbnail();
}

void ExampleGallery::makeNextThumbnail()
{
    if (m_thumbnails.size() == examples().size())
        return;
    const auto work = [&example = examples()[m_thumbnails.size()]](Progress&) {
        RunRequest request{.scenario = example.scenario, .settings = example.settings, .threads = 1};
        request.settings.evaluations = 600;
        const Result result = execute(request);
        Thumbnail made;
        if (result.answer() && result.problem->hasServices())
            made.hosts = std::make_shared<const HostTimeline>(result.problem, result.answer()->schedule);
        else if (result.answer())
            made.tasks = std::make_shared<const GanttLayout>(result.problem, result.answer()->schedule);
        return made;
    };
    m_running.start(work, [this](Thumbnail made) {
        m_thumbnails.push_back(std::move(made));
        viewport()->update();
        makeNextThumbnail();
    });
}

void ExampleGallery::resizeEvent(QResizeEvent* event)
{
    const int width = this->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
    const int columns = std::max(width / (fontMetrics().horizontalAdvance('0') * 30), 1);
    setGridSize(
        {width / columns, kThumbnailHeight + (kSummaryLines + 1) * fontMetrics().lineSpacing() + 14 + 2 * kCardGap});
    QListWidget::resizeEvent(event);
    verticalScrollBar()->setSingleStep(24);
}

void ExampleGallery::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && currentRow() >= 0)
        emit chosen(examples()[currentRow()]);
    else
        QListWidget::keyPressEvent(event);
}

} // namespace cloudloom
