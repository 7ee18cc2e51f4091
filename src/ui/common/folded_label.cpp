#include "ui/common/folded_label.h"

#include "ui/common/strings.h"

#include <QEvent>
#include <QStylePainter>
#include <QTextLayout>

namespace cloudloom {

QStringList wrappedLines(const QString& text, const QFont& font, int width, int mostLines)
{
    const QString flowing = text.left(4000).simplified();
    QTextLayout layout(flowing, font);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < mostLines; line = layout.createLine()) {
        line.setLineWidth(width);
        const QString part = flowing.mid(line.textStart(), lines.size() + 1 < mostLines ? line.textLength() : -1);
        lines << QFontMetrics(font).elidedText(part.trimmed(), Qt::ElideRight, width + 1);
    }
    return lines;
}

FoldedLabel::FoldedLabel(const char* role, QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setProperty("role", role);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setMinimumHeight(1);
}

int FoldedLabel::heightForWidth(int width) const
{
    const QSize padding = size() - contentsRect().size();
    const auto lines = wrappedLines(text(), font(), width - padding.width(), m_mostLines).size();
    return static_cast<int>(lines) * fontMetrics().lineSpacing() + padding.height();
}

bool FoldedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const bool cut = wrappedLines(text(), font(), contentsRect().width(), m_mostLines + 1).size() > m_mostLines;
        setToolTip(cut ? plainTip(text().left(4000)) : QString());
    } else if (event->type() == QEvent::MouseButtonPress) {
        m_mostLines = m_mostLines == 2 ? 10 : 2;
        updateGeometry();
    }
    return QLabel::event(event);
}

void FoldedLabel::paintEvent(QPaintEvent*)
{
    QStylePainter painter(this);
    drawFrame(&painter);
    painter.setLayoutDirection(text().isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    painter.drawItemText(contentsRect(), Qt::AlignLeading | Qt::AlignVCenter, palette(), true,
                         wrappedLines(text(), font(), contentsRect().width(), m_mostLines).join('\n'),
                         foregroundRole());
}

} // namespace cloudloom
