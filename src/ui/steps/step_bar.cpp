#include "ui/steps/step_bar.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QKeySequence>
#include <QSlider>

#include <algorithm>

namespace cloudloom {

StepBar::StepBar(QWidget* parent)
    : QToolBar(parent), m_slider(new QSlider(Qt::Horizontal)), m_caption(plainLabel({}, "muted"))
{
    // Like time in the charts.
    setLayoutDirection(Qt::LeftToRight);
    // Steps run the way that time does.
    setLayoutDirection(Qt::LeftToRight);
    const auto add = [&](const char* name, const char* picture, const QString& text, const QKeySequence& keys,
                         QSlider::SliderAction move) {
        auto* action = new QAction(icon(picture), text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setToolTip(tr("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, m_slider, [this, move] { m_slider->triggerAction(move); });
        addWidget(toolButton(action, move == QSlider::SliderSingleStepAdd ? Qt::ToolButtonTextBesideIcon
                                                                          : Qt::ToolButtonIconOnly));
        return action;
    };
    // A presenter's remote control sends these keys.
    m_backwards = {add("firstStep", "rewind", tr("First", "go to the first step"), Qt::CTRL | Qt::Key_Home,
                       QSlider::SliderToMinimum),
                   add("previousStep", "back", tr("Back", "go to the previous step"), Qt::Key_PageUp,
                       QSlider::SliderSingleStepSub)};
    m_forwards = {
        add("nextStep", "forward", tr("Next"), Qt::Key_PageDown, QSlider::SliderSingleStepAdd),
        add("lastStep", "step", tr("Last", "go to the last step"), Qt::CTRL | Qt::Key_End, QSlider::SliderToMaximum)};
    m_slider->setObjectName("stepSlider");
    m_slider->setAccessibleName(tr("Step"));
    m_caption->setObjectName("stepCaption");
    m_caption->setContentsMargins(8, 0, 4, 0);
    addWidget(m_slider);
    addWidget(m_caption);
    connect(m_slider, &QSlider::valueChanged, this, &StepBar::announce);
}

void StepBar::setCount(int count)
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, std::max(count - 1, 0));
    m_slider->setValue(0);
    m_slider->setPageStep(std::max(count / 10, 1));
    if (count > 0)
        announce();
}

int StepBar::step() const
{
    return m_slider->value();
}

void StepBar::setStep(int step)
{
    m_slider->setValue(step);
}

void StepBar::setCaption(const QString& text)
{
    m_caption->setText(text);
    // The slider keeps its length while the numbers grow.
    m_caption->setMinimumWidth(std::max(m_caption->minimumWidth(), m_caption->sizeHint().width()));
}

void StepBar::announce()
{
    for (QAction* action : m_backwards + m_forwards)
        action->setEnabled(step() != (m_backwards.contains(action) ? 0 : m_slider->maximum()));
    emit stepChanged(step());
}

} // namespace cloudloom
