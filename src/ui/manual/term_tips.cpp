#include "ui/manual/term_tips.h"

#include "model/system/language.h"
#include "ui/common/strings.h"
#include "ui/manual/glossary.h"

#include <QtWidgets>

#include <utility>

namespace cloudloom {
namespace {

/// What the user points at, or has the keyboard on.
struct NamedSpot {
    /// The texts that may name a term, the likeliest first.
    QStringList labels;
    QString ownTip;
    /// Where the tooltip holds. Empty for the whole widget.
    QRect area;
};

const GlossaryTerm* termOfSpot(const NamedSpot& spot)
{
    for (const QString& label : spot.labels) {
        if (const GlossaryTerm* term = termLabelled(label))
            return term;
    }
    return nullptr;
}

NamedSpot spotOfControl(const QWidget& widget)
{
    NamedSpot spot;
    if (qobject_cast<const QLabel*>(&widget) || qobject_cast<const QAbstractButton*>(&widget))
        spot.labels = {widget.property("text").toString(), widget.accessibleName()};
    else if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        spot.labels = {box->currentText(), box->accessibleName()};
    else if (qobject_cast<const QLineEdit*>(&widget))
        spot.labels = {widget.accessibleName()};
    // A field's help is on the editor around it.
    for (const QWidget* part = &widget; part && spot.ownTip.isEmpty(); part = part->parentWidget())
        spot.ownTip = part->toolTip();
    return spot;
}

NamedSpot spotUnder(const QWidget& widget, QPoint point)
{
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        const int tab = tabs->tabAt(point);
        return {{tabs->tabText(tab)}, tabs->tabToolTip(tab), tabs->tabRect(tab)};
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(widget.parentWidget());
    if (!view || view->viewport() != &widget || !view->model())
        return spotOfControl(widget);
    if (const auto* header = qobject_cast<const QHeaderView*>(view)) {
        const int section = header->logicalIndexAt(point);
        if (section < 0 || header->orientation() == Qt::Vertical)
            return {};
        const auto heading = [&](int role) { return view->model()->headerData(section, Qt::Horizontal, role); };
        return {{heading(Qt::DisplayRole).toString()},
                heading(Qt::ToolTipRole).toString(),
                {header->sectionViewportPosition(section), 0, header->sectionSize(section), header->height()}};
    }
    const QModelIndex cell = view->indexAt(point);
    return {{cell.data().toString()}, cell.data(Qt::ToolTipRole).toString(), view->visualRect(cell)};
}

NamedSpot spotInFocus()
{
    const QWidget* focus = QApplication::focusWidget();
    if (const auto* tabs = qobject_cast<const QTabBar*>(focus))
        return {{tabs->tabText(tabs->currentIndex())}};
    if (const auto* view = qobject_cast<const QAbstractItemView*>(focus); view && view->currentIndex().isValid()) {
        const QModelIndex cell = view->currentIndex();
        return {{cell.siblingAtColumn(0).data().toString(),
                 view->model()->headerData(cell.column(), Qt::Horizontal).toString()}};
    }
    if (!focus)
        return {};
    NamedSpot spot = spotOfControl(*focus);
    spot.labels << focus->accessibleName();
    return spot;
}

/// Unlike QWidget::isAncestorOf, this holds for a dialog too.
bool belongsTo(const QObject* part, const QObject* whole)
{
    while (part && part != whole)
        part = part->parent();
    return part != nullptr;
}

} // namespace

TermTips::TermTips(QWidget& window, std::function<void(const QString&)> open)
    : QObject(&window), m_open(std::move(open))
{
    qApp->installEventFilter(this);
}

void TermTips::openGlossary()
{
    const GlossaryTerm* term = termOfSpot(spotInFocus());
    m_open(term ? term->path : kGlossaryPage);
}

bool TermTips::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool key = type == QEvent::ShortcutOverride || type == QEvent::KeyPress;
    if ((!key && type != QEvent::ToolTip) || !watched->isWidgetType() || !belongsTo(watched, parent()))
        return false;
    return key ? takeKey(*static_cast<QKeyEvent*>(event))
               : showTip(*static_cast<QWidget*>(watched), *static_cast<QHelpEvent*>(event));
}

bool TermTips::showTip(QWidget& widget, const QHelpEvent& help)
{
    NamedSpot spot = spotUnder(widget, help.pos());
    const GlossaryTerm* term = termOfSpot(spot);
    if (!term)
        return false;
    const auto said = [](const QString& english) { return escaped(translated(qUtf8Printable(english))); };
    QStringList paragraphs{tr("%1: %2").arg("<b>" + said(term->name) + "</b>", said(term->definition)),
                           "<small>" + tr("Press F1 to open the glossary.") + "</small>"};
    if (!spot.ownTip.isEmpty()) {
        QString own = Qt::mightBeRichText(spot.ownTip) ? spot.ownTip : plainTip(spot.ownTip);
        paragraphs.prepend(own.remove("<qt>").remove("</qt>"));
    }
    const QString opening = QApplication::isRightToLeft() ? "<p dir=rtl>" : "<p>";
    m_term = term;
    m_tip = opening + paragraphs.join("</p>" + opening) + "</p>";
    QToolTip::showText(help.globalPos(), m_tip, &widget, spot.area);
    return true;
}

bool TermTips::takeKey(QKeyEvent& key)
{
    if (key.key() != Qt::Key_F1)
        return false;
    const bool pointing =
        key.modifiers() == Qt::NoModifier && m_term && QToolTip::isVisible() && QToolTip::text() == m_tip;
    if (!pointing && key.modifiers() != Qt::ShiftModifier)
        return false;
    // The menu's shortcuts would not reach a dialog. Accepting the override makes the key come back as a press.
    key.accept();
    if (key.type() != QEvent::KeyPress)
        return true;
    QToolTip::hideText();
    if (pointing)
        m_open(std::exchange(m_term, nullptr)->path);
    else
        openGlossary();
    return true;
}

} // namespace cloudloom
