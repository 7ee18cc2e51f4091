#include "ui/manual/manual_view.h"

#include "ui/common/theme.h"
#include "ui/manual/manual_pages.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QScrollBar>
#include <QTextTableCell>

#include <algorithm>
#include <optional>

namespace cloudloom {
namespace {

constexpr int kPageMargin = 22;

QTextCursor selectionOf(QTextDocument& document, int position, int length)
{
    QTextCursor cursor(&document);
    cursor.setPosition(position);
    cursor.setPosition(position + length, QTextCursor::KeepAnchor);
    return cursor;
}

bool isCode(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

bool isOnTheWeb(const QUrl& address)
{
    return address.scheme() == "https" || address.scheme() == "http";
}

} // namespace

ManualView::ManualView()
{
    // The manual is in English.
    setLayoutDirection(Qt::LeftToRight);
    setObjectName("manualText");
    setAccessibleName(tr("Page of the manual"));
    // The manual is in English, whatever the window's language.
    setLayoutDirection(Qt::LeftToRight);
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& address) {
        m_address = address;
        typeset();
        markWords(m_words);
        scrollToAnchor(address.fragment());
    });
    connect(&Theme::instance(), &Theme::changed, this, &ManualView::typeset);
}

void ManualView::go(const QUrl& address)
{
    setSource(address, QTextDocument::MarkdownResource);
}

void ManualView::follow(const QUrl& link)
{
    const QUrl address = m_address.resolved(link);
    if (isOnTheWeb(address))
        QDesktopServices::openUrl(address);
    else
        go(address);
}

QVariant ManualView::loadResource(int type, const QUrl& name)
{
    const QString path = manualFile(m_address.resolved(name));
    if (type == QTextDocument::ImageResource)
        return QImage(path);
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    // The licence, a scenario or a script is shown as it is.
    return path.endsWith(".md") ? file.readAll() : QByteArray("~~~~~~\n" + file.readAll() + "\n~~~~~~\n");
}

void ManualView::typeset()
{
    // One layout for all the changes.
    QTextCursor changes(document());
    changes.beginEditBlock();
    QTextFrameFormat page = document()->rootFrame()->frameFormat();
    page.setMargin(kPageMargin);
    document()->rootFrame()->setFrameFormat(page);
    typesetBlocks();
    typesetRuns();
    typesetTables();
    fitImages();
    changes.endEditBlock();
}

void ManualView::typesetBlocks()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (isCode(block)) {
            format.setBackground(colours().window);
            format.setNonBreakableLines(false);
            format.setTopMargin(isCode(block.previous()) ? 0 : 10);
            format.setBottomMargin(isCode(block.next()) ? 0 : 10);
        } else if (!cursor.currentTable()) {
            format.setTopMargin(format.headingLevel() > 1 ? 20 : 3);
            format.setBottomMargin(block.textList() && block.next().textList() ? 3 : 8);
        }
        cursor.setBlockFormat(format);
    }
    for (const auto& [anchor, heading] : headingsOf(*document())) {
        QTextCharFormat format;
        format.setAnchor(true);
        format.setAnchorNames({anchor});
        selectionOf(*document(), heading.position(), 1).mergeCharFormat(format);
    }
}

void ManualView::typesetRuns()
{
    const QString fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    for (auto [position, length, format] : runsOf(*document())) {
        const QTextBlock block = document()->findBlock(position);
        if (format.fontFixedPitch() || isCode(block) || format.fontFamilies().toStringList().contains(fixed)) {
            format.setFontFamilies({"Liberation Mono", fixed});
            format.clearProperty(QTextFormat::FontPointSize);
        }
        if (const QUrl target = m_address.resolved(format.anchorHref()); !format.anchorHref().isEmpty()) {
            format.setForeground(colours().accent);
            // A link into the source code leads nowhere in an installed program.
            if (!isOnTheWeb(target) && !QFileInfo(manualFile(target)).isFile()) {
                format.setAnchor(false);
                format.clearProperty(QTextFormat::AnchorHref);
                format.clearForeground();
                format.setFontUnderline(false);
            }
        }
        selectionOf(*document(), position, length).setCharFormat(format);
    }
}

void ManualView::typesetTables()
{
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorder(0);
        format.setBorderCollapse(true);
        format.setCellSpacing(0);
        format.setCellPadding(5);
        format.setTopMargin(6);
        format.setBottomMargin(10);
        table->setFormat(format);
        for (int index = 0; index < table->rows() * table->columns(); ++index) {
            QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(colours().border);
            look.setRightPadding(14);
            if (cell.row() == 0)
                look.setBackground(colours().window);
            cell.setFormat(look);
        }
    }
}

void ManualView::fitImages()
{
    for (const TextRun& run : runsOf(*document())) {
        if (!run.format.isImageFormat())
            continue;
        QTextImageFormat format = run.format.toImageFormat();
        const QImage whole(manualFile(m_address.resolved(format.name())));
        const int width = std::min(whole.width(), std::max(viewport()->width() - 2 * kPageMargin - 2, 100));
        if (whole.isNull())
            continue;
        // The text layout would shrink it without smoothing, which makes a screenshot unreadable.
        document()->addResource(QTextDocument::ImageResource, document()->baseUrl().resolved(format.name()),
                                whole.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
        format.setWidth(width);
        selectionOf(*document(), run.position, run.length).setCharFormat(format);
    }
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitImages();
}

void ManualView::markWords(const QStringList& words)
{
    m_words = words;
    QTextCharFormat mark;
    mark.setBackground(mixed(colours().surface, categoryColour(1), 0.4));
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found))
            marks.append({found, mark});
    }
    setExtraSelections(marks);
}

void ManualView::revealMark()
{
    std::optional<int> nearest;
    for (const ExtraSelection& mark : extraSelections()) {
        if (const int bottom = cursorRect(mark.cursor).bottom(); bottom > 0)
            nearest = std::min(bottom, nearest.value_or(bottom));
    }
    if (nearest && *nearest > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + *nearest - viewport()->height() / 3);
}

} // namespace cloudloom
