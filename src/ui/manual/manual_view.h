#pragma once

#include <QResizeEvent>
#include <QTextBrowser>

namespace cloudloom {

/// Shows the manual's Markdown in the theme's colours, and follows its links.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    void go(const QUrl& address);
    /// Unlike source(), it is up to date while sourceChanged() is sent.
    const QUrl& address() const { return m_address; }
    /// Marks them on this page and on later ones.
    void markWords(const QStringList& words);
    /// Scrolls on to the next marked word, if none is in sight.
    void revealMark();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(const QUrl& link);
    void typeset();
    void typesetBlocks();
    void typesetRuns();
    void typesetTables();
    void fitImages();

    QUrl m_address;
    QStringList m_words;
};

} // namespace cloudloom
