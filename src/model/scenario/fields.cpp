#include "model/scenario/fields.h"

#include <type_traits>

namespace cloudloom {
namespace {

constexpr Text kSeconds = Text::tr("s");
constexpr Text kMegabytes = Text::tr("MB");
constexpr Text kRate = Text::tr("MB/s");
constexpr Text kMips = Text::tr("MIPS");
constexpr Text kWatts = Text::tr("W");
constexpr Text kUnlimited = Text::tr("unlimited");

std::vector<Choice> choicesOf(PlacementPolicy)
{
    return {{"first-fit", Text::tr("First fit")},
            {"best-fit", Text::tr("Best fit")},
            {"worst-fit", Text::tr("Worst fit")},
            {"next-fit", Text::tr("Next fit")}};
}

std::vector<Choice> choicesOf(Sharing)
{
    return {{"space", Text::tr("Space-shared")}, {"time", Text::tr("Time-shared")}};
}

std::vector<Choice> choicesOf(Contention)
{
    return {{"none", Text::tr("None", "no contention")}, {"shared", Text::tr("Shared fairly")}};
}

std::vector<Choice> choicesOf(EdgeData)
{
    return {{"push", Text::tr("Pushed by the parent")}, {"pull", Text::tr("Pulled by the child")}};
}

std::vector<Choice> choicesOf(Distribution)
{
    return distributionChoices();
}

std::vector<Choice> choicesOf(ServiceTimes)
{
    return {{"exponential", Text::tr("Exponential")},
            {"fixed", Text::tr("Fixed")},
            {"lognormal", Text::tr("Lognormal")},
            {"trace", Text::tr("From the tasks")}};
}

std::vector<Choice> choicesOf(LessonView)
{
    return {{"schedule", Text::tr("Schedule")},
            {"steps", Text::tr("Steps")},
            {"hand", Text::tr("By hand")},
            {"workload", Text::tr("Workload")},
            {"infrastructure", Text::tr("Infrastructure")},
            {"capacity", Text::tr("Capacity")}};
}

std::vector<Choice> choicesOf(QuestionKind)
{
    return {{"number", Text::tr("A number")},
            {"choice", Text::tr("A choice")},
            {"rank", Text::tr("A ranking")},
            {"plan", Text::tr("A plan made by hand")},
            {"script", Text::tr("A Lua script")}};
}

template <class Value>
FieldValue toFieldValue(const Value& value)
{
    if constexpr (std::is_enum_v<Value>)
        return choicesOf(value)[static_cast<int>(value)].key;
    else if constexpr (std::is_same_v<Value, int>)
        return static_cast<double>(value);
    else if constexpr (std::is_same_v<Value, Label>)
        return value.str();
    else
        return value;
}

template <class Value>
Value fromFieldValue(const FieldValue& value)
{
    if constexpr (std::is_enum_v<Value>) {
        const auto choices = choicesOf(Value());
        const auto found = std::ranges::find(choices, std::get<std::string>(value), &Choice::key);
        return static_cast<Value>(found - choices.begin());
    } else if constexpr (std::is_same_v<Value, int>) {
        return static_cast<int>(std::get<double>(value));
    } else if constexpr (std::is_same_v<Value, Label>) {
        return Label(std::get<std::string>(value));
    } else {
        return std::get<Value>(value);
    }
}

template <class Pointer>
struct MemberOf;

template <class Class, class Type>
struct MemberOf<Type Class::*> {
    using Object = Class;
    using Value = Type;
};

template <auto Member, class Object = typename MemberOf<decltype(Member)>::Object>
auto bind(FieldInfo info)
{
    using Value = typename MemberOf<decltype(Member)>::Value;
    if constexpr (std::is_enum_v<Value>)
        info.choices = choicesOf(Value());
    return Field<Object>{
        std::move(info), [](const Object& object) { return toFieldValue(object.*Member); },
        [](Object& object, const FieldValue& value) { object.*Member = fromFieldValue<Value>(value); }};
}

template <auto Member>
Field<Task> bindDetail(FieldInfo info)
{
    using Value = typename MemberOf<decltype(Member)>::Value;
    return {std::move(info), [](const Task& task) { return FieldValue((*task.details).*Member); },
            [](Task& task, const FieldValue& value) {
                if ((*task.details).*Member != std::get<Value>(value))
                    task.details.edit().*Member = std::get<Value>(value);
            }};
}

template <class Object>
Field<Object> countField(int limit)
{
    return {
        {.key = "count",
         .label = Text::tr("Count"),
         .kind = FieldKind::Whole,
         .minimum = 1,
         .maximum = static_cast<double>(limit),
         .whenAbsent = Text::tr("just one"),
         .help = Text::tr("Enter a number to make a group of identical members. They are named id-1, id-2 and so on.")},
        [](const Object& object) { return FieldValue(object.count == 0 ? kAbsent : object.count); },
        [](Object& object, const FieldValue& value) {
            object.count = std::get<double>(value) == kAbsent ? 0 : fromFieldValue<int>(value);
        }};
}

FieldInfo plain(FieldKind kind, const char* key, Text label, Text help = {})
{
    return {.key = key, .label = label, .kind = kind, .help = help};
}

FieldInfo amount(const char* key, Text label, Text unit, Text help = {}, Text whenAbsent = {})
{
    return {.key = key, .label = label, .unit = unit, .whenAbsent = whenAbsent, .help = help};
}

FieldInfo rate(const char* key, Text label, Text unit, Text help = {}, Text whenAbsent = {})
{
    FieldInfo info = amount(key, label, unit, help, whenAbsent);
    info.minimum = limits::kSmallestRate;
    return info;
}

FieldInfo within(double minimum, double maximum, FieldInfo info)
{
    info.minimum = minimum;
    info.maximum = maximum;
    return info;
}

FieldInfo ofKind(FieldKind kind, FieldInfo info)
{
    info.kind = kind;
    return info;
}

FieldInfo idInfo()
{
    return plain(FieldKind::Text, "id", Text::tr("Id"));
}

FieldInfo coresInfo()
{
    return {
        .key = "cores", .label = Text::tr("Cores"), .kind = FieldKind::Whole, .minimum = 1, .maximum = limits::kCores};
}

FieldInfo mipsInfo()
{
    return rate("mips", Text::tr("Speed"), kMips,
                Text::tr("The speed of each core, in millions of instructions per second."));
}

FieldInfo ramInfo(Text whenAbsent)
{
    return amount("ram", Text::tr("RAM"), kMegabytes, {}, whenAbsent);
}

FieldInfo diskInfo(Text whenAbsent)
{
    return amount("disk", Text::tr("Disk"), kMegabytes, {}, whenAbsent);
}

FieldInfo bandwidthInfo()
{
    return rate("bandwidth", Text::tr("Bandwidth"), kRate, {}, kUnlimited);
}

FieldInfo latencyInfo()
{
    return amount("latency", Text::tr("Latency"), kSeconds);
}

FieldInfo targetInfo()
{
    return plain(FieldKind::Text, "on", Text::tr("What fails"),
                 Text::tr("The id of a VM, a VM type, a host, a datacenter or a group."));
}

FieldInfo dataPriceInfo()
{
    return amount("pricePerMB", Text::tr("Data price"), Text::tr("per MB"),
                  Text::tr("The price of sending data. It is added to the cost of the VM that sends it."));
}

/// What VMs and their types share, around the fields in which they differ.
template <class Object>
std::vector<Field<Object>> vmFields(const std::vector<Field<Object>>& afterId, const Field<Object>& leasing)
{
    std::vector<Field<Object>> fields{
        bind<&Vm::id, Object>(idInfo()),
        bind<&Vm::host, Object>(plain(FieldKind::Text, "host", Text::tr("Host"),
                                      Text::tr("Where the VM must be placed: a host, a group of hosts or a datacenter. "
                                               "Leave it empty to allow any host."))),
        bind<&Vm::cores, Object>(coresInfo()),
        bind<&Vm::mips, Object>(mipsInfo()),
        bind<&Vm::ram, Object>(ramInfo(kUnlimited)),
        bind<&Vm::disk, Object>(diskInfo(kUnlimited)),
        bind<&Vm::bandwidth, Object>(bandwidthInfo()),
        bind<&Vm::sharing, Object>(
            plain(FieldKind::Choice, "sharing", Text::tr("Sharing"),
                  Text::tr("Space-shared tasks wait for free cores. Time-shared tasks all run at once, "
                           "and slow each other down."))),
        bind<&Vm::pricePerHour, Object>(amount("pricePerHour", Text::tr("Price"), Text::tr("per hour"))),
        bind<&Vm::billingPeriod, Object>(amount(
            "billingPeriod", Text::tr("Billing period"), kSeconds,
            Text::tr(
                "The time of a lease is rounded up to whole billing periods. With 0, you pay for the exact time."))),
        bind<&Vm::bootTime, Object>(amount("bootTime", Text::tr("Boot time"), kSeconds)),
        leasing,
        bind<&Vm::cluster, Object>(plain(FieldKind::Text, "cluster", Text::tr("Cluster")))};
    fields.insert(fields.begin() + 1, afterId.begin(), afterId.end());
    return fields;
}

} // namespace

std::vector<Choice> distributionChoices()
{
    return {{"uniform", Text::tr("Uniform")},
            {"normal", Text::tr("Normal")},
            {"exponential", Text::tr("Exponential")},
            {"lognormal", Text::tr("Log-normal")},
            {"pareto", Text::tr("Pareto")}};
}

template <>
const std::vector<Field<Scenario>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Scenario::name>(plain(FieldKind::Text, "name", Text::tr("Name"))),
        bind<&Scenario::description>(plain(FieldKind::Text, "description", Text::tr("Description"))),
        bind<&Scenario::referenceMips>(
            rate("referenceMips", Text::tr("Reference speed"), kMips,
                 Text::tr("The speed of the machine for which the estimates of the tasks are given."))),
        bind<&Scenario::loadStep>(rate("loadStep", Text::tr("Load step"), kSeconds,
                                       Text::tr("How long each value of a service's load lasts.")))};
    return fields;
}

template <>
const std::vector<Field<Datacenter>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Datacenter::id>(idInfo()),
        bind<&Datacenter::placement>(plain(FieldKind::Choice, "placement", Text::tr("Placement"),
                                           Text::tr("How a host is chosen for a VM that does not name one."))),
        bind<&Datacenter::pue>(within(
            1, 100,
            amount("pue", Text::tr("PUE"), {},
                   Text::tr(
                       "The energy of the whole datacenter, with its cooling, divided by the energy of its hosts.")))),
        bind<&Datacenter::carbon>(ofKind(
            FieldKind::Signal,
            amount(
                "carbon", Text::tr("Carbon intensity"), Text::tr("g/kWh"),
                Text::tr("The grams of CO₂ for each kWh, over time. After the last value, the list starts again.")))),
        bind<&Datacenter::pricePerKwh>(within(
            -limits::kLargest, limits::kLargest,
            ofKind(
                FieldKind::Signal,
                amount("pricePerKwh", Text::tr("Price of power"), Text::tr("per kWh"),
                       Text::tr("The price of each kWh, over time. After the last value, the list starts again.")))))};
    return fields;
}

template <>
const std::vector<Field<Host>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Host::id>(idInfo()),
        countField<Host>(limits::kHosts),
        bind<&Host::cores>(coresInfo()),
        bind<&Host::mips>(mipsInfo()),
        bind<&Host::ram>(ramInfo(kUnlimited)),
        bind<&Host::disk>(diskInfo(kUnlimited)),
        bind<&Host::idleWatts>(amount("idleWatts", Text::tr("Idle power"), kWatts)),
        bind<&Host::busyWatts>(amount("busyWatts", Text::tr("Busy power"), kWatts)),
        bind<&Host::watts>(
            ofKind(FieldKind::Numbers, amount("watts", Text::tr("Power curve"), kWatts,
                                              Text::tr("The power at equal steps from idle to full load. It replaces "
                                                       "the idle power and the busy power.")))),
        bind<&Host::sleepAfter>(amount("sleepAfter", Text::tr("Sleep after"), kSeconds,
                                       Text::tr("The host goes to sleep when it has run no task for this long."),
                                       Text::tr("never"))),
        bind<&Host::sleepWatts>(amount("sleepWatts", Text::tr("Sleep power"), kWatts,
                                       Text::tr("The power of a host that is asleep or is not used.")))};
    return fields;
}

template <>
const std::vector<Field<Vm>>& fieldsOf()
{
    static const std::vector fields = [] {
        std::vector all = vmFields<Vm>(
            {countField<Vm>(limits::kVms)},
            bind<&Vm::onDemand>(
                plain(FieldKind::Flag, "onDemand", Text::tr("On demand"),
                      Text::tr("The VM is off until it is leased. While it is off, it uses no room on a host."))));
        all.push_back(bind<&Vm::load>(
            within(0, 1,
                   ofKind(FieldKind::Numbers, amount("load", Text::tr("Load"), {},
                                                     Text::tr("Makes the VM a service. Each value, from 0 to 1, is the "
                                                              "share of its CPU that it needs for one load step."))))));
        return all;
    }();
    return fields;
}

template <>
const std::vector<Field<VmType>>& fieldsOf()
{
    static const std::vector fields = vmFields<VmType>(
        {}, bind<&VmType::limit>(
                {.key = "limit",
                 .label = Text::tr("Limit"),
                 .kind = FieldKind::Whole,
                 .maximum = limits::kVms,
                 .whenAbsent = kUnlimited,
                 .help = Text::tr("The maximum number of VMs of this type that may be leased at the same time.")}));
    return fields;
}

template <>
const std::vector<Field<NetworkSettings>>& fieldsOf()
{
    static const std::vector fields{
        bind<&NetworkSettings::contention>(plain(FieldKind::Choice, "contention", Text::tr("Contention"),
                                                 Text::tr("Whether concurrent transfers slow each other down."))),
        bind<&NetworkSettings::edgeData>(
            plain(FieldKind::Choice, "edgeData", Text::tr("Edge data"),
                  Text::tr("With pull, a task fetches its data after it starts, so its cores wait for the data. With "
                           "push, the data is sent as soon as the parent finishes."))),
        bind<&NetworkSettings::bandwidth>(bandwidthInfo()),
        bind<&NetworkSettings::latency>(latencyInfo()),
        bind<&NetworkSettings::pricePerMB>(dataPriceInfo()),
        bind<&NetworkSettings::migrationBandwidth>(
            rate("migrationBandwidth", Text::tr("Migration bandwidth"), kRate,
                 Text::tr("The speed at which a service's RAM is copied when it moves to another host.")))};
    return fields;
}

template <>
const std::vector<Field<Link>>& fieldsOf()
{
    static const std::vector fields{bind<&Link::from>(plain(FieldKind::Text, "from", Text::tr("From"))),
                                    bind<&Link::to>(plain(FieldKind::Text, "to", Text::tr("To"))),
                                    bind<&Link::bandwidth>(bandwidthInfo()), bind<&Link::latency>(latencyInfo()),
                                    bind<&Link::pricePerMB>(dataPriceInfo())};
    return fields;
}

template <>
const std::vector<Field<Client>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Client::upload>(rate("upload", Text::tr("Upload"), kRate,
                                   Text::tr("The bandwidth for sending the inputs of tasks from the client."),
                                   kUnlimited)),
        bind<&Client::download>(rate("download", Text::tr("Download"), kRate,
                                     Text::tr("The bandwidth for receiving the outputs of tasks at the client."),
                                     kUnlimited)),
        bind<&Client::datacenter>(
            plain(FieldKind::Text, "datacenter", Text::tr("Datacenter"),
                  Text::tr("Where the client is. It reaches other datacenters over the links between them. Leave it "
                           "empty for a client that is equally near to all.")))};
    return fields;
}

template <>
const std::vector<Field<Dataset>>& fieldsOf()
{
    static const std::vector fields{bind<&Dataset::id>(idInfo()),
                                    bind<&Dataset::size>(amount("size", Text::tr("Size"), kMegabytes)),
                                    bind<&Dataset::replicas>(plain(FieldKind::Names, "replicas", Text::tr("Replicas"),
                                                                   Text::tr("The VMs that hold a copy.")))};
    return fields;
}

template <>
const std::vector<Field<Workflow>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Workflow::id>(idInfo()),
        bind<&Workflow::arrival>(amount("arrival", Text::tr("Arrival"), kSeconds,
                                        Text::tr("No task of the workflow arrives before this time."))),
        bind<&Workflow::deadline>(amount("deadline", Text::tr("Deadline"), kSeconds,
                                         Text::tr("The deadline is counted from time 0, not from the arrival."),
                                         Text::tr("none")))};
    return fields;
}

template <>
const std::vector<Field<Task>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Task::id>(idInfo()),
        countField<Task>(limits::kTasks),
        bind<&Task::length>(
            amount("length", Text::tr("Length"), Text::tr("MI"),
                   Text::tr("The work that each core of the task must do, in millions of instructions."))),
        bind<&Task::cores>(coresInfo()),
        bind<&Task::arrival>(amount("arrival", Text::tr("Arrival"), kSeconds)),
        bindDetail<&TaskDetails::deadline>(
            amount("deadline", Text::tr("Deadline"), kSeconds,
                   Text::tr("The deadline is counted from time 0, not from the arrival."), Text::tr("none"))),
        bind<&Task::estimate>(amount("estimate", Text::tr("Estimate"), kSeconds,
                                     Text::tr("The run time that dispatchers expect, at the reference speed."),
                                     Text::tr("same as the run time"))),
        bindDetail<&TaskDetails::overrun>(
            within(0, 1e6,
                   amount("overrun", Text::tr("Overrun"), {},
                          Text::tr("The real compute time of the task is its stated time multiplied by this factor. No "
                                   "algorithm knows the factor.")))),
        bindDetail<&TaskDetails::ram>(ramInfo({})),
        bindDetail<&TaskDetails::disk>(diskInfo({})),
        bindDetail<&TaskDetails::bandwidth>(
            amount("bandwidth", Text::tr("Bandwidth"), kRate,
                   Text::tr("The bandwidth that the task reserves on its VM. It does not make transfers faster."))),
        bindDetail<&TaskDetails::input>(
            amount("input", Text::tr("Input"), kMegabytes,
                   Text::tr("The data that the task receives from the client before it computes."))),
        bindDetail<&TaskDetails::output>(
            amount("output", Text::tr("Output"), kMegabytes,
                   Text::tr("The data that the task sends to the client after it computes."))),
        bindDetail<&TaskDetails::reads>(
            plain(FieldKind::Names, "reads", Text::tr("Reads", "the datasets that a task reads"),
                  Text::tr("The ids of the datasets that the task reads. They are fetched one after another."))),
        bindDetail<&TaskDetails::vm>(
            plain(FieldKind::Text, "vm", Text::tr("VM"),
                  Text::tr("If you name a VM here, the task runs on it with every algorithm."))),
        bind<&Task::type>(plain(FieldKind::Text, "type", Text::tr("Type", "of a task"))),
        bind<&Task::user>(plain(FieldKind::Text, "user", Text::tr("User"))),
        bind<&Task::workflow>(plain(FieldKind::Text, "workflow", Text::tr("Workflow"),
                                    Text::tr("The id of the workflow that it belongs to."))),
        bindDetail<&TaskDetails::runtimes>(
            {.key = "runtimes",
             .label = Text::tr("Run times"),
             .kind = FieldKind::PerVm,
             .unit = kSeconds,
             .help =
                 Text::tr("The run time on each VM or VM type that you name. It is used instead of length ÷ speed.")}),
        bindDetail<&TaskDetails::costs>(
            plain(FieldKind::PerVm, "costs", Text::tr("Costs"),
                  Text::tr("An extra cost on each VM or VM type that you name. It is paid if the task runs there.")))};
    return fields;
}

template <>
const std::vector<Field<Edge>>& fieldsOf()
{
    static const std::vector fields{bind<&Edge::from>(plain(FieldKind::Text, "from", Text::tr("From"))),
                                    bind<&Edge::to>(plain(FieldKind::Text, "to", Text::tr("To"))),
                                    bind<&Edge::size>(amount("size", Text::tr("Size"), kMegabytes))};
    return fields;
}

template <>
const std::vector<Field<Uncertainty>>& fieldsOf()
{
    static const std::vector fields{bind<&Uncertainty::taskFailure>(
        within(0, 1,
               amount("taskFailure", Text::tr("Failure probability of an attempt"), {},
                      Text::tr("An attempt fails at its end, and the task then runs again."))))};
    return fields;
}

template <>
const std::vector<Field<Noise>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Noise::distribution>(plain(FieldKind::Choice, "distribution", Text::tr("Distribution"))),
        bind<&Noise::variation>(within(
            0, 100,
            amount(
                "variation", Text::tr("Variation"), {},
                Text::tr(
                    "The standard deviation divided by the mean. For the exponential distribution it is always 1."))))};
    return fields;
}

template <>
const std::vector<Field<Failure>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Failure::on>(targetInfo()),
        bind<&Failure::meanTimeBetween>(rate(
            "meanTimeBetween", Text::tr("Mean time between failures"), kSeconds,
            Text::tr("The mean time from a repair to the next failure. Each member of a group fails independently."))),
        bind<&Failure::shape>(within(0.1, 100,
                                     amount("shape", Text::tr("Weibull shape"), {},
                                            Text::tr("At 1, the failure rate is constant. Below 1, new machines fail "
                                                     "more often. Above 1, old machines fail more often.")))),
        bind<&Failure::repair>(
            amount("repair", Text::tr("Repair time"), kSeconds,
                   Text::tr("How long the repair takes. A leased VM of a type is not repaired: it is lost.")))};
    return fields;
}

template <>
const std::vector<Field<Outage>>& fieldsOf()
{
    static const std::vector fields{bind<&Outage::on>(targetInfo()),
                                    bind<&Outage::from>(amount("from", Text::tr("Down at"), kSeconds)),
                                    bind<&Outage::to>(amount("to", Text::tr("Up again at"), kSeconds))};
    return fields;
}

template <>
const std::vector<Field<Checkpointing>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Checkpointing::interval>(
            rate("interval", Text::tr("Checkpoint interval"), kSeconds,
                 Text::tr("A task saves its work each time that it has computed for this long."), Text::tr("none"))),
        bind<&Checkpointing::cost>(amount("cost", Text::tr("Checkpoint time"), kSeconds,
                                          Text::tr("A task pauses for this long to save its work.")))};
    return fields;
}

template <>
const std::vector<Field<CapacityPlan>>& fieldsOf()
{
    static const std::vector fields{
        bind<&CapacityPlan::serviceRate>(
            within(1e-9, 1e12,
                   amount("serviceRate", Text::tr("Service rate"), Text::tr("per s"),
                          Text::tr("The requests that one busy server answers in a second.")))),
        bind<&CapacityPlan::pricePerHour>(amount("pricePerHour", Text::tr("Server price"), Text::tr("per hour"))),
        bind<&CapacityPlan::serviceTimes>(plain(
            FieldKind::Choice, "serviceTimes", Text::tr("Service times"),
            Text::tr(
                "The distribution of service times in the simulation. They can also be sampled from the run times of "
                "the scenario's tasks, such as an imported trace. Their mean is always 1 ÷ the service rate."))),
        bind<&CapacityPlan::variation>(
            within(0.01, 100,
                   amount("variation", Text::tr("Variation"), {},
                          Text::tr("The standard deviation of lognormal service times, divided by their mean.")))),
        bind<&CapacityPlan::requests>(
            within(1e4, 1e9,
                   plain(FieldKind::Whole, "requests", Text::tr("Requests"),
                         Text::tr("The number of requests that are simulated for each number of servers.")))),
        bind<&CapacityPlan::seed>(within(0, 2e9, plain(FieldKind::Whole, "seed", Text::tr("Seed"))))};
    return fields;
}

template <>
const std::vector<Field<JobClass>>& fieldsOf()
{
    static const std::vector fields{
        bind<&JobClass::id>(plain(FieldKind::Text, "id", Text::tr("Class"))),
        bind<&JobClass::rate>(within(1e-9, 1e15,
                                     amount("rate", Text::tr("Arrival rate"), Text::tr("per s"),
                                            Text::tr("The mean number of requests that arrive per second.")))),
        bind<&JobClass::x>(within(
            1e-12, 1e15,
            amount("x", Text::tr("Target time"), kSeconds,
                   Text::tr("The response time within which requests should be answered. The formulas call it x.")))),
        bind<&JobClass::y>(within(1e-9, 1,
                                  amount("y", Text::tr("Fraction on time"), {},
                                         Text::tr("The fraction of the requests that must be answered within the "
                                                  "target time, such as 0.95. The formulas call it y."))))};
    return fields;
}

template <>
const std::vector<Field<AngleRow>>& fieldsOf()
{
    static const std::vector fields{
        bind<&AngleRow::from>(amount("from", Text::tr("D from"), {})),
        bind<&AngleRow::to>(amount("to", Text::tr("D below"), {})),
        bind<&AngleRow::angle>(within(0, 90, amount("angle", Text::tr("Angle"), Text::tr("°"))))};
    return fields;
}

template <>
const std::vector<Field<Lesson>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Lesson::title>(plain(FieldKind::Text, "title", Text::tr("Title"))),
        bind<&Lesson::objective>(plain(FieldKind::Text, "objective", Text::tr("Objective"),
                                       Text::tr("Of all the lesson's runs, such as makespan or cost."))),
        bind<&Lesson::deadline>(amount("deadline", Text::tr("Deadline"), kSeconds,
                                       Text::tr("Of all the lesson's runs."), Text::tr("none"))),
        bind<&Lesson::budget>(
            amount("budget", Text::tr("Budget"), {}, Text::tr("Of all the lesson's runs."), Text::tr("none"))),
        bind<&Lesson::variation>(within(0, 0.9,
                                        amount("variation", Text::tr("Variation", "between students"), {},
                                               Text::tr("How much each student's numbers may differ from those of "
                                                        "the scenario. 0.3 means by up to 30%.")))),
        bind<&Lesson::secret>(plain(FieldKind::Text, "secret", Text::tr("Secret word"),
                                    Text::tr("It decides each student's numbers and the unseen instances. Do not "
                                             "change it after you have handed out the files."))),
        bind<&Lesson::allowRuns>(plain(FieldKind::Flag, "allowRuns", Text::tr("Students may run algorithms"),
                                       Text::tr("Without this, the window runs only a student's own plan or script."))),
        bind<&Lesson::student>(plain(FieldKind::Text, "student", Text::tr("Student"))),
        bind<&Lesson::studentName>(plain(FieldKind::Text, "studentName", Text::tr("Name"))),
        bind<&Lesson::page>(wholeSetting("page", Text::tr("Page"), 0, 1'000'000, {}))};
    return fields;
}

template <>
const std::vector<Field<Question>>& fieldsOf()
{
    static const std::vector fields{
        bind<&Question::kind>(plain(FieldKind::Choice, "kind", Text::tr("The student gives"))),
        bind<&Question::text>(plain(FieldKind::Text, "question", Text::tr("Question"))),
        bind<&Question::measure>(plain(FieldKind::Text, "measure", Text::tr("Measure"))),
        bind<&Question::algorithms>(plain(FieldKind::Names, "algorithms", Text::tr("Algorithms"))),
        bind<&Question::task>(plain(FieldKind::Text, "task", Text::tr("Task"))),
        bind<&Question::choices>(
            plain(FieldKind::Names, "choices", Text::tr("Choices"), Text::tr("Write one choice on each line."))),
        bind<&Question::right>(plain(FieldKind::Names, "right", Text::tr("Right choices"))),
        bind<&Question::unit>(plain(FieldKind::Text, "unit", Text::tr("Unit"))),
        bind<&Question::points>(within(0, 1000, amount("points", Text::tr("Points", "marks for homework"), {}))),
        bind<&Question::tolerance>(within(0, 1,
                                          amount("tolerance", Text::tr("Tolerance"), {},
                                                 Text::tr("How far an answer may be off and still get all the "
                                                          "points. 0.01 means 1%.")))),
        bind<&Question::zeroAt>(within(0, 100,
                                       amount("zeroAt", Text::tr("No points from"), {},
                                              Text::tr("A result that is this much worse gets no points. 0.5 means "
                                                       "50% worse.")))),
        bind<&Question::instances>(wholeSetting("instances", Text::tr("Unseen instances"), 1, 100,
                                                Text::tr("The script is marked on this many instances."))),
        bind<&Question::generator>(plain(FieldKind::Text, "generator", Text::tr("Instances come from"))),
        bind<&Question::set>(plain(FieldKind::Names, "set", Text::tr("Parameters"))),
        bind<&Question::seconds>(within(0.1, 60,
                                        amount("seconds", Text::tr("Time limit"), kSeconds,
                                               Text::tr("How long the script may run on each instance.")))),
        bind<&Question::online>(plain(FieldKind::Flag, "online", Text::tr("Dispatchers only"),
                                      Text::tr("The script must decide without knowing the future."))),
        bind<&Question::hint>(
            plain(FieldKind::Text, "hint", Text::tr("Hint"), Text::tr("Shown after a wrong answer."))),
        bind<&Question::explanation>(
            plain(FieldKind::Text, "explanation", Text::tr("Explanation"), Text::tr("Shown after the right answer."))),
        bind<&Question::answer>(plain(FieldKind::Text, "answer", Text::tr("Your answer"))),
        bind<&Question::solved>(plain(FieldKind::Flag, "solved", Text::tr("Solved")))};
    return fields;
}

template <>
const std::vector<Field<LessonStep>>& fieldsOf()
{
    static const std::vector fields{
        bind<&LessonStep::text>(plain(FieldKind::Text, "text", Text::tr("Text"))),
        bind<&LessonStep::algorithm>(plain(FieldKind::Text, "algorithm", Text::tr("Algorithm"),
                                           Text::tr("The id of one to run first, such as heft. Empty runs none."))),
        bind<&LessonStep::set>(
            plain(FieldKind::Names, "set", Text::tr("Parameters"), Text::tr("Such as population=20, mutants=0."))),
        bind<&LessonStep::deadline>(amount("deadline", Text::tr("Deadline"), kSeconds,
                                           Text::tr("For the run of this step only."), Text::tr("as in the lesson"))),
        bind<&LessonStep::view>(plain(FieldKind::Choice, "view", Text::tr("Workspace")))};
    return fields;
}

} // namespace cloudloom
