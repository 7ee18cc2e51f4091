#include "model/store/capacity_blob.h"

#include "model/base/errors.h"
#include "model/formats/field_json.h"
#include "model/store/blobs.h"

namespace cloudloom {

// The members' names are the stored keys.
NLOHMANN_JSON_SERIALIZE_ENUM(Discipline,
                             {{Discipline::FirstCome, disciplineKey(Discipline::FirstCome)},
                              {Discipline::HeadOfLine, disciplineKey(Discipline::HeadOfLine)},
                              {Discipline::ProbabilityDependent, disciplineKey(Discipline::ProbabilityDependent)}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sizing, dedicated, shared)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimate, value, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MeasuredClass, share, meanResponse, curve)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SimulatedPool, discipline, servers, serversLow, serversHigh, requests, warmUp,
                                   curveStep, classes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CapacityAnswer, sizing, simulated)

QByteArray capacityBlob(const CapacityAnswer& answer)
{
    return textBlob(jsonText(answer));
}

CapacityAnswer capacityFromBlob(const QByteArray& blob, std::shared_ptr<const Scenario> scenario)
{
    const Text damaged = Text::tr("its capacity figures are damaged.");
    CapacityAnswer answer{std::move(scenario)};
    try {
        nlohmann::json::parse(textFromBlob(blob)).get_to(answer);
    } catch (const nlohmann::json::exception&) {
        throw InputError(damaged);
    }
    const std::size_t classes = answer.sizing.dedicated.size();
    if (!answer.scenario->capacity || answer.plan().classes.size() != classes ||
        std::ranges::any_of(answer.simulated,
                            [&](const SimulatedPool& pool) { return pool.classes.size() != classes; }))
        throw InputError(damaged);
    return answer;
}

} // namespace cloudloom
