#include "model/formats/digest.h"

#include "model/formats/scenario_file.h"

#include <QCryptographicHash>

namespace cloudloom {

std::string hexDigest(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

std::string modelDigest(Scenario scenario)
{
    scenario.name.clear();
    scenario.description.clear();
    scenario.lesson.reset();
    return hexDigest(scenarioText(scenario, WithLayout::No));
}

std::uint64_t seedOf(const Names& parts)
{
    std::string text;
    for (const std::string& part : parts)
        text.append(std::to_string(part.size())).append(":").append(part);
    return QByteArray::fromStdString(hexDigest(text)).left(16).toULongLong(nullptr, 16);
}

} // namespace cloudloom
