#include "ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QSettings>
#include <QToolTip>

#include <algorithm>
#include <array>
#include <utility>

namespace cloudloom {
namespace {

QPalette paletteOf(const Colours& c)
{
    QPalette palette(c.surface, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, mixed(c.muted, c.window, 0.35));
    }
    palette.setColor(QPalette::Base, c.surface);
    palette.setColor(QPalette::AlternateBase, c.stripe);
    palette.setColor(QPalette::ToolTipBase, c.surface);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::Mid, c.border);
    return palette;
}

QString styleSheetOf(const Colours& c, bool dark, bool large)
{
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = file.readAll();
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", c.window},
        {"@surface", c.surface},
        {"@stripe", c.stripe},
        {"@border", c.border},
        {"@grid", c.grid},
        {"@text", c.text},
        {"@muted", c.muted},
        {"@wash", c.accentWash},
        {"@accent", c.accent},
        {"@good", c.good},
        {"@onAccent", c.onAccent},
        {"@warning", c.warning},
        {"@error", c.error},
        {"@hover", mixed(c.window, c.text, dark ? 0.1 : 0.07)},
        {"@caution", mixed(c.surface, c.warning, 0.14)},
        {"@cheer", mixed(c.surface, c.good, 0.14)},
        {"@alarm", mixed(c.surface, c.error, 0.14)}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return large ? sheet.replace("13pt", "19pt") : sheet;
}

} // namespace

Theme& Theme::instance()
{
    static Theme theme;
    return theme;
}

Theme::Theme()
    : m_mode(static_cast<Mode>(std::clamp<int>(QSettings().value("theme").toInt(), System, Dark))),
      m_systemDark(QApplication::palette().color(QPalette::Window).lightness() < 128)
{
    QApplication::setStyle("Fusion");
    apply();
}

void Theme::setMode(Mode mode)
{
    m_mode = mode;
    QSettings().setValue("theme", static_cast<int>(mode));
    apply();
    emit changed();
}

void Theme::setLarge(bool large)
{
    static const QFont usual = QApplication::font();
    QFont font = usual;
    font.setPointSizeF(std::max(usual.pointSizeF(), 15.0));
    QApplication::setFont(large ? font : usual);
    m_large = large;
    apply();
    emit changed();
}

namespace {

const Colours& coloursFor(bool dark)
{
    static const Colours lightColours{0xf4f5f7, 0xffffff, 0xf7f8fa, 0xd5d9e0, 0xe8eaee, 0x1c2330, 0x5d6779,
                                      0x1f66d1, 0xffffff, 0xe3edfc, 0x17784a, 0xa86400, 0xc4302b};
    static const Colours darkColours{0x1b1f27, 0x232833, 0x272d39, 0x3b4352, 0x303744, 0xe6e9ef, 0x9ca6b8,
                                     0x6aa6ff, 0x0d1626, 0x2a3c5c, 0x5fd39b, 0xf0b34e, 0xff8079};
    return dark ? darkColours : lightColours;
}

} // namespace

void Theme::apply()
{
    const Colours& c = coloursFor(dark());
    QApplication::setPalette(paletteOf(c));
    QToolTip::setPalette(paletteOf(c));
    qApp->setStyleSheet(styleSheetOf(c, dark(), m_large));
}

const Colours& colours()
{
    static const Colours paper{0xffffff, 0xffffff, 0xf6f6f6, 0x707070, 0xe2e2e2, Qt::black, 0x202020,
                               0x1f66d1, 0xffffff, 0xe3edfc, 0x17784a, 0xa86400, 0xc4302b};
    return Theme::instance().onPaper() ? paper : coloursFor(Theme::instance().dark());
}

QColor categoryColour(int index)
{
    // After the palettes of Okabe and Ito, and of Paul Tol.
    static constexpr std::array<QRgb, kCategoryColours> palette{0x3b82c4, 0xe69f00, 0x1ba784, 0xcc79a7,
                                                                0x6cc0ec, 0xd5601a, 0x8a7fd1, 0xd9cb55,
                                                                0x9c6b4e, 0xaa4499, 0x999933, 0xee8866};
    return palette[index % kCategoryColours];
}

QColor inkOn(const QColor& background)
{
    return qGray(background.rgb()) > 128 ? QColor(0x10151d) : QColor(Qt::white);
}

QColor mixed(const QColor& first, const QColor& second, double shareOfSecond)
{
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * shareOfSecond); };
    return {mix(first.red(), second.red()), mix(first.green(), second.green()), mix(first.blue(), second.blue())};
}

} // namespace cloudloom
