#pragma once

#include "ui/editors/surface.h"

#include <QAction>
#include <QFocusEvent>
#include <QWidget>

class QHBoxLayout;
class QStackedWidget;
class QTabBar;

namespace cloudloom {

/// A workspace with a canvas and tables as its tabs, and its tools beside them.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    explicit EditorPage(Document& document);

    Surface& surface() const;
    /// The Edit menu's actions, for the context menus.
    void setEditActions(const QList<QAction*>& actions);
    /// In the current tab, or else in the first that shows it.
    void reveal(ObjectRef object);

signals:
    void tabChanged();
    /// The user wants the generator dialog, at this generator.
    void generatorRequested(const std::string& id);

protected:
    void focusInEvent(QFocusEvent* event) override;
    /// `content` is or holds `view`, which is a Surface.
    void addTab(const QString& title, QWidget* view, QWidget* content = nullptr);
    void addTool(QWidget* tool);
    QAction* addButton(const char* name, const QString& iconName, const QString& text, const QString& tip);
    void addGenerateButton(const std::string& generator);
    QWidget* view() const;
    void showView(QWidget* view);
    void setTabVisible(QWidget* view, bool visible);

    Document& document() const { return m_document; }

private:
    Document& m_document;
    QTabBar* m_tabs;
    QHBoxLayout* m_tools;
    QStackedWidget* m_stack;
    QList<QWidget*> m_views;
};

} // namespace cloudloom
