// The extension module cloudloom._engine. Arrays cross as buffers, which ties it to no version of NumPy.

#include "engine/commands/catalogue_json.h"
#include "engine/commands/checked_input.h"
#include "engine/commands/input_options.h"
#include "engine/commands/result_json.h"
#include "engine/commands/run_options.h"
#include "engine/run/episode.h"
#include "engine/run/plan_scorer.h"
#include "engine/version.h"
#include "model/formats/scenario_file.h"
#include "model/store/store.h"
#include "python/calls.h"
#include "python/sqlite_driver.h"

#include <pybind11/functional.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cstring>
#include <new>

namespace py = pybind11;

namespace cloudloom {
namespace {

using WithoutGil = py::call_guard<py::gil_scoped_release>;

/// Bytes that are not UTF-8 are replaced.
py::object decoded(const std::string& text)
{
    return py::bytes(text).attr("decode")("utf-8", "replace");
}

void translateErrors(std::exception_ptr thrown) // NOLINT(performance-unnecessary-value-param): pybind11's signature
{
    const auto raiseAs = [](const char* name, const std::exception& error) {
        PyErr_SetObject(py::module_::import("cloudloom._errors").attr(name).ptr(), decoded(error.what()).ptr());
    };
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const py::builtin_exception&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const DiskError& error) {
        PyErr_SetObject(PyExc_OSError, decoded(error.what()).ptr());
    } catch (const InputError& error) {
        raiseAs("InputError", error);
    } catch (const std::exception& error) {
        raiseAs("RunError", error);
    }
}

/// A new buffer of so many values, which `fill` writes.
template <class Value>
py::bytearray bufferOf(std::size_t count, auto&& fill)
{
    py::bytearray buffer(nullptr, count * sizeof(Value));
    fill(std::span(reinterpret_cast<Value*>(PyByteArray_AS_STRING(buffer.ptr())), count));
    return buffer;
}

template <class Value>
py::bytearray bufferOf(std::span<const Value> values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

/// The package passes only C-contiguous arrays, of one of these types.
PlanScorer::Numbers numbersOf(const py::buffer_info& array)
{
    const auto as = [&]<class Number>(Number) { return std::span(static_cast<const Number*>(array.ptr), array.size); };
    const bool unsignedType = array.format == "B" || array.format == "H";
    switch (array.itemsize) {
    case 1:
        return unsignedType ? PlanScorer::Numbers(as(std::uint8_t())) : as(std::int8_t());
    case 2:
        return unsignedType ? PlanScorer::Numbers(as(std::uint16_t())) : as(std::int16_t());
    case 4:
        return as(std::int32_t());
    default:
        return as(std::int64_t());
    }
}

py::dict taskColumnsOf(const Result& result)
{
    const Schedule none;
    const Schedule& schedule = result.answer() && result.answer()->schedule ? *result.answer()->schedule : none;
    const auto column = [&]<class Value>(Value Attempt::* member) {
        return bufferOf<Value>(schedule.tasks.size(), [&](std::span<Value> values) {
            std::ranges::transform(schedule.tasks, values.begin(), member);
        });
    };
    using py::literals::operator""_a;
    return py::dict("vm"_a = column(&Attempt::vm), "start"_a = column(&Attempt::start),
                    "finish"_a = column(&Attempt::finish), "computeStart"_a = column(&Attempt::computeStart),
                    "computeEnd"_a = column(&Attempt::computeEnd),
                    "attempts"_a = bufferOf<int>(schedule.attemptCounts()));
}

void bindScenarios(py::module_& module)
{
    using State = std::tuple<py::bytes, py::bytes, std::vector<py::bytes>, std::string, double>;
    py::class_<LoadedScenario>(module, "Scenario", py::module_local())
        .def_readonly("summary", &LoadedScenario::summary)
        .def(
            "text", [](const LoadedScenario& loaded) { return scenarioText(*loaded.scenario); }, WithoutGil())
        .def(
            "save",
            [](const LoadedScenario& loaded, const std::string& path) {
                return outputText(writeScenario(loaded.source, *loaded.scenario, path), -1);
            },
            WithoutGil())
        .def(py::pickle(
            [](const LoadedScenario& loaded) {
                return State(scenarioText(*loaded.scenario), loaded.source,
                             std::vector<py::bytes>(loaded.warnings.begin(), loaded.warnings.end()), loaded.summary,
                             loaded.readSeconds);
            },
            [](const State& state) {
                const auto& [text, source, warnings, summary, readSeconds] = state;
                return LoadedScenario{std::make_shared<Scenario>(scenarioFromText(text)), source,
                                      Names(warnings.begin(), warnings.end()), summary, readSeconds};
            }));
    module.def("load", loadScenario, WithoutGil());
    module.def("generate", generateScenario, WithoutGil());
}

void bindRuns(py::module_& module)
{
    py::class_<RunRequest>(module, "Request", py::module_local()).def(py::init(&requestFor), WithoutGil());
    py::class_<Result>(module, "Result", py::module_local())
        .def("json", [](const Result& result) { return outputText(resultJson(result), -1); })
        .def("ids",
             [](const Result& result) {
                 return result.problem ? std::optional(idsText(*result.problem)) : std::nullopt;
             })
        .def("tasks", taskColumnsOf)
        .def(
            "store",
            [](const Result& result, const std::string& path) {
                if (!result.problem && !result.capacity)
                    throw InputError(Text::tr("The run was stopped before it began, so there is nothing to store."));
                return Store(path).add(result);
            },
            WithoutGil());
    module.def("run", runRequest, WithoutGil());
    module.def("compare", compareScenarios, WithoutGil());
    module.def("history", Store::defaultPath);
    module.def("require_writable", [](const std::string& path) { Store(path).requireWritable(); }, WithoutGil());
    module.def(
        "load_run",
        [](const std::string& path, std::int64_t id) { return Store(path, Store::IfMissing::Refuse).load(id); },
        WithoutGil());
}

/// An Episode or a PlanScorer.
template <class Driver>
py::class_<Driver> bindDriver(py::module_& module, const char* name)
{
    return py::class_<Driver>(module, name, py::module_local())
        .def(py::init([](const LoadedScenario& loaded, const RunRequest& request, RunMonitor& monitor) {
            const py::gil_scoped_release released;
            return naming(loaded.source, [&] { return std::make_unique<Driver>(request, monitor.progress); });
        }))
        .def("ids", [](const Driver& driver) { return idsText(driver.problem()); })
        .def("maximised", [](const Driver& driver) { return driver.objective().maximised(); });
}

void bindScorer(py::module_& module)
{
    bindDriver<PlanScorer>(module, "Scorer")
        .def("plans_worth_a_thread", &PlanScorer::plansWorthAThread)
        .def("order", [](const PlanScorer& scorer) { return bufferOf<int>(scorer.order()); })
        .def("fits",
             [](const PlanScorer& scorer) {
                 const Problem& problem = scorer.problem();
                 const std::size_t vms = problem.vmCount();
                 return bufferOf<bool>(problem.taskCount() * vms, [&](std::span<bool> fits) {
                     for (std::size_t cell = 0; cell < fits.size(); ++cell)
                         fits[cell] = problem.fits(cell / vms, cell % vms);
                 });
             })
        .def("score",
             [](PlanScorer& scorer, const py::buffer& plans, const RunMonitor* monitor) {
                 const py::buffer_info array = plans.request();
                 const std::size_t count = array.shape.at(0);
                 return bufferOf<double>(2 * count, [&](std::span<double> scores) {
                     const py::gil_scoped_release released;
                     scorer.score(numbersOf(array), scores.first(count), scores.last(count),
                                  Progress(monitor ? &monitor->progress : nullptr));
                 });
             })
        .def("request", [](const PlanScorer& scorer, const py::buffer& plan) {
            return scorer.request(numbersOf(plan.request()));
        });
}

/// A step is shorter than handing over the GIL, and holding that keeps other threads out of the episode.
void bindEpisode(py::module_& module)
{
    bindDriver<Episode>(module, "Episode")
        .def("reset",
             [](Episode& episode, const Flags& flags) { episode.reset(seedOf(Invocation(flags), episode.seed())); })
        .def("done", &Episode::done)
        .def("step", &Episode::step)
        .def("request", &Episode::request)
        .def("layout", [](const Episode& episode) { return episode.view().layout(); })
        .def("mask", [](const Episode& episode) { return bufferOf(episode.view().mask()); })
        .def("observe", [](const Episode& episode) {
            return bufferOf<double>(episode.view().observationSize(),
                                    [&](std::span<double> values) { episode.view().observe(values); });
        });
}

} // namespace
} // namespace cloudloom

PYBIND11_MODULE(_engine, module)
{
    using namespace cloudloom;
    py::register_local_exception_translator(translateErrors);
    module.attr("version") = kProgramVersion;
    module.def("load_sqlite_driver", loadSqliteDriver);
    module.def("options", optionsText);
    module.def("algorithms", [] { return outputText(algorithmsJson(), -1); });
    module.def("generators", [] { return outputText(generatorsJson(), -1); });
    py::class_<RunMonitor>(module, "Monitor", py::module_local())
        .def(py::init([](const std::function<void(py::object)>& print) {
            auto monitor = std::make_unique<RunMonitor>();
            monitor->onPrint = [print](const std::string& line) {
                const py::gil_scoped_acquire held;
                print(decoded(line));
            };
            return monitor;
        }))
        .def("stop", &RunMonitor::stop);
    bindScenarios(module);
    bindRuns(module);
    bindScorer(module);
    bindEpisode(module);
}
