#include "ui/scripts/code_editor.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

#include <algorithm>

namespace cloudloom {
namespace {

int leadingBlanks(const QString& line)
{
    return static_cast<int>(std::ranges::find_if(line, [](QChar letter) { return !letter.isSpace(); }) - line.begin());
}

} // namespace

CodeEditor::CodeEditor(QWidget* parent) : QPlainTextEdit(parent), m_gutter(new QWidget(this))
{
    setLayoutDirection(Qt::LeftToRight);
    setLineWrapMode(NoWrap);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::shadeLines);
    followType(this, [this] {
        QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        fixed.setPointSizeF(std::max(fixed.pointSizeF(), 0.9 * QApplication::font().pointSizeF()));
        setFont(fixed);
        placeGutter();
        shadeLines();
    });
}

void CodeEditor::showCode(QTextDocument* code, int indent)
{
    if (code == document())
        return;
    m_indent = indent;
    setExtraSelections({});
    setDocument(code);
    document()->setDefaultFont(font());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    placeGutter();
    markLine(0);
}

void CodeEditor::markLine(int line)
{
    m_marked = std::min(line, blockCount());
    shadeLines();
}

void CodeEditor::goToLine(int line)
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + leadingBlanks(block.text()));
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void CodeEditor::shadeLines()
{
    QList<QTextEdit::ExtraSelection> shades;
    const auto shade = [&](const QTextBlock& block, const QColor& colour) {
        shades.push_back({QTextCursor(block), {}});
        shades.back().format.setBackground(colour);
        shades.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    };
    shade(textCursor().block(), colours().stripe);
    if (const QTextBlock marked = document()->findBlockByNumber(m_marked - 1); marked.isValid())
        shade(marked, mixed(colours().surface, colours().error, 0.16));
    setExtraSelections(shades);
    m_gutter->update();
}

void CodeEditor::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99)) + "00");
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > m_gutter->height())
            break;
        const QRectF cell(0, line.top(), m_gutter->width(), fontMetrics().height());
        const bool marked = block.blockNumber() + 1 == m_marked;
        if (marked)
            painter.fillRect(cell, colours().error);
        painter.setPen(marked ? inkOn(colours().error) : colours().muted);
        painter.drawText(cell.adjusted(0, 0, -fontMetrics().horizontalAdvance('0'), 0), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

bool CodeEditor::event(QEvent* event)
{
    // Here the keys save the script, and not the scenario.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Save))
        emit saveWanted();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        breakLine();
    else if (event->key() == Qt::Key_Tab && event->modifiers() & Qt::ControlModifier)
        leave();
    else if (event->key() == Qt::Key_Tab && !textCursor().hasSelection())
        insertPlainText(QString(m_indent - textCursor().positionInBlock() % m_indent, ' '));
    else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)
        shiftLines(event->key() == Qt::Key_Tab);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeEditor::leave()
{
    setTabChangesFocus(true);
    focusNextChild();
    setTabChangesFocus(false);
}

void CodeEditor::breakLine()
{
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    insertPlainText('\n' + before.left(leadingBlanks(before)));
    ensureCursorVisible();
}

void CodeEditor::shiftLines(bool inwards)
{
    QTextCursor cursor = textCursor();
    const int first = document()->findBlock(cursor.selectionStart()).blockNumber();
    const int last = document()->findBlock(cursor.selectionEnd() - cursor.hasSelection()).blockNumber();
    cursor.beginEditBlock();
    for (int number = first; number <= last; ++number) {
        const QTextBlock block = document()->findBlockByNumber(number);
        QTextCursor start(block);
        if (!inwards)
            start.setPosition(block.position() + std::min(leadingBlanks(block.text()), m_indent),
                              QTextCursor::KeepAnchor);
        start.insertText(QString(inwards ? m_indent : 0, ' '));
    }
    cursor.endEditBlock();
}

} // namespace cloudloom
