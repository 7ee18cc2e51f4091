#include "ui/common/notice.h"

#include "ui/common/widgets.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace cloudloom {

Notice::Notice(const QString& name, QWidget* parent)
    : QWidget(parent), m_text(plainLabel({}, "muted", true)), m_button(new QPushButton)
{
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "surface");
    m_text->setObjectName(name);
    m_text->setAlignment(Qt::AlignCenter);
    m_button->setObjectName(name + "Button");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(60, 0, 60, 0);
    column->addStretch();
    column->addWidget(m_text);
    column->addWidget(m_button, 0, Qt::AlignCenter);
    column->addStretch();
}

void Notice::setText(const QString& text, const QString& buttonText)
{
    m_text->setText(text);
    m_button->setText(buttonText);
    m_button->setVisible(!buttonText.isEmpty());
}

} // namespace cloudloom
