#pragma once

#include <QColor>
#include <QObject>

namespace cloudloom {

struct Colours {
    /// Behind bars and docks; behind content; a faint stripe on content.
    QColor window;
    QColor surface;
    QColor stripe;
    QColor border;
    QColor grid;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor accentWash;
    QColor good;
    QColor warning;
    QColor error;
};

/// The look of the whole program. Whatever paints itself asks colours() each time, and repaints on changed().
class Theme : public QObject {
    Q_OBJECT

public:
    enum Mode { System, Light, Dark };

    /// While one exists, colours() gives those for print, whatever the mode.
    class Paper {
    public:
        Paper() { instance().m_onPaper = true; }
        ~Paper() { instance().m_onPaper = false; }
        Q_DISABLE_COPY_MOVE(Paper)
    };

    static Theme& instance();

    Mode mode() const { return m_mode; }
    /// Applies it, and remembers it.
    void setMode(Mode mode);
    bool dark() const { return !m_onPaper && (m_mode == System ? m_systemDark : m_mode == Dark); }
    bool onPaper() const { return m_onPaper; }
    /// Type that can be read from the back of a hall. It is not remembered.
    void setLarge(bool large);
    bool large() const { return m_large && !m_onPaper; }

signals:
    void changed();

private:
    Theme();
    void apply();

    Mode m_mode;
    bool m_systemDark;
    bool m_onPaper = false;
    bool m_large = false;
};

const Colours& colours();

/// Tells categories apart, also for colour-blind readers. The colours repeat after kCategoryColours.
QColor categoryColour(int index);
constexpr int kCategoryColours = 12;

/// Black or white, whichever reads better on it.
QColor inkOn(const QColor& background);
QColor mixed(const QColor& first, const QColor& second, double shareOfSecond);

} // namespace cloudloom
