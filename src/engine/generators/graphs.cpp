#include "engine/analysis/ranks.h"
#include "engine/generators/draw.h"
#include "model/base/errors.h"
#include "model/problem/check.h"

#include <bit>

namespace cloudloom {
namespace {

/// The megabytes that take as long to send as one MI takes to compute, on average over the platform.
double megabytesPerMi(const Scenario& scenario)
{
    constexpr double usualBandwidth = 125;
    auto probe = std::make_shared<Scenario>();
    adoptPlatform(*probe, scenario);
    probe->tasks = {{.id = "probe", .length = 1}, {.id = "next", .length = 1}};
    probe->edges = {{"probe", "next", 1}};
    const auto problem = checkScenario(probe).problem;
    if (!problem)
        return usualBandwidth / scenario.referenceMips;
    const MeanCosts costs(*problem, Eligibility(*problem));
    const double secondsPerMB = costs.transferSeconds(2) - costs.transferSeconds(1);
    return costs.serviceSeconds(0) * (secondsPerMB > 0 ? 1 / secondsPerMB : usualBandwidth);
}

/// Collects a shape, in which tasks have relative weights, and then gives it its lengths and sizes.
class GraphMaker {
public:
    GraphMaker(Scenario& scenario, Draw& draw, double tasks, double edges) : m_scenario(scenario), m_draw(draw)
    {
        requireWithinLimits(tasks, edges);
    }

    /// Tasks of a type are numbered from 1.
    int add(const std::string& type, const std::vector<int>& parents = {}, double weight = 1)
    {
        const std::string id = type + std::to_string(++m_numbers[type]);
        for (const int parent : parents)
            m_scenario.edges.push_back({m_scenario.tasks[parent].id, id, 1});
        m_scenario.tasks.push_back({.id = id, .length = weight, .type = type == "t" ? Label() : Label(type)});
        return static_cast<int>(m_scenario.tasks.size()) - 1;
    }

    void finish()
    {
        const double length = m_draw.number("length");
        scatter(m_scenario.tasks, &Task::length, length);
        scatter(m_scenario.edges, &Edge::size, m_draw.number("ccr") * length * megabytesPerMi(m_scenario));
    }

private:
    /// Varies the values, and scales them to have this mean.
    void scatter(auto& entries, auto member, double mean)
    {
        const double spread = m_draw.number("spread");
        double sum = 0;
        for (auto& entry : entries)
            sum += entry.*member *= m_draw.within(1 - spread, 1 + spread);
        for (auto& entry : entries)
            entry.*member = tidy(entry.*member * mean * static_cast<double>(entries.size()) / sum);
    }

    Scenario& m_scenario;
    Draw& m_draw;
    std::map<std::string, int> m_numbers;
};

void makeLayered(Scenario& scenario, Draw& draw)
{
    const int tasks = draw.whole("tasks");
    const int mostParents = 2 * draw.whole("parents") - 1;
    GraphMaker graph(scenario, draw, tasks, draw.number("tasks") * draw.number("parents"));
    std::vector<int> starts{0};
    while (starts.back() < tasks) {
        const int layer = static_cast<int>(starts.size()) - 1;
        const int first = starts.back();
        starts.push_back(
            std::min(tasks, first + draw.between((draw.whole("width") + 1) / 2, draw.whole("width") * 3 / 2)));
        const int oldest = starts[std::max(layer - draw.whole("jump"), 0)];
        for (int task = first; task < starts.back(); ++task) {
            std::vector<int> parents =
                draw.distinct(std::min(draw.between(1, mostParents), first - oldest), first - oldest);
            for (int& parent : parents)
                parent += oldest;
            // One parent in the layer before makes this the task's layer.
            if (layer > 0 && parents.back() < starts[layer - 1])
                parents.back() = draw.between(starts[layer - 1], first - 1);
            graph.add("t", parents);
        }
    }
    graph.finish();
}

void makeForkJoin(Scenario& scenario, Draw& draw)
{
    const double workers = draw.number("branches") * draw.number("stages");
    GraphMaker graph(scenario, draw, workers + draw.number("stages") + 1, 2 * workers);
    int joint = graph.add("fork");
    for (int stage = 0; stage < draw.whole("stages"); ++stage) {
        std::vector<int> branches(draw.whole("branches"));
        for (int& branch : branches)
            branch = graph.add("work", {joint});
        joint = graph.add("join", branches);
    }
    graph.finish();
}

void makeGauss(Scenario& scenario, Draw& draw)
{
    const int size = draw.whole("size");
    const double square = draw.number("size") * size;
    GraphMaker graph(scenario, draw, (square + size - 2) / 2, square - size - 1);
    std::vector<int> lastOfColumn(size);
    for (int step = 0; step < size - 1; ++step) {
        const int rows = size - step;
        const int pivot = step == 0 ? graph.add("pivot", {}, rows) : graph.add("pivot", {lastOfColumn[step]}, rows);
        for (int column = step + 1; column < size; ++column)
            lastOfColumn[column] =
                graph.add("update", step == 0 ? std::vector{pivot} : std::vector{pivot, lastOfColumn[column]}, rows);
    }
    graph.finish();
}

void makeFft(Scenario& scenario, Draw& draw)
{
    const int points = draw.whole("points");
    if (!std::has_single_bit(static_cast<unsigned>(points)))
        throw InputError(Text::tr("The number of points of an FFT must be a power of two, and %1 is not.").arg(points));
    const double butterflies = points * std::log2(points);
    GraphMaker graph(scenario, draw, 2.0 * points - 1 + butterflies, 2.0 * points - 2 + 2 * butterflies);
    std::vector<int> level{graph.add("call")};
    while (std::ssize(level) < points) {
        std::vector<int> next;
        for (const int caller : level)
            next.insert(next.end(), {graph.add("call", {caller}), graph.add("call", {caller})});
        level = std::move(next);
    }
    for (int distance = 1; distance < points; distance *= 2) {
        std::vector<int> next(points);
        for (int point = 0; point < points; ++point)
            next[point] = graph.add("butterfly", {level[point & ~distance], level[point | distance]});
        level = std::move(next);
    }
    graph.finish();
}

void makeMontage(Scenario& scenario, Draw& draw)
{
    const int images = draw.whole("images");
    GraphMaker graph(scenario, draw, 4.0 * images + 6, 9.0 * images + 4);
    std::vector<int> projected(images);
    for (int& image : projected)
        image = graph.add("mProject", {}, 1.3);
    // The images tile the sky, and each overlaps those to its right and below.
    const int columns = static_cast<int>(std::ceil(std::sqrt(images)));
    std::vector<int> fits;
    for (int image = 0; image < images; ++image) {
        if ((image + 1) % columns != 0 && image + 1 < images)
            fits.push_back(graph.add("mDiffFit", {projected[image], projected[image + 1]}));
        if (image + columns < images)
            fits.push_back(graph.add("mDiffFit", {projected[image], projected[image + columns]}));
    }
    // The steps that see every image grow with their number.
    const int model = graph.add("mBgModel", {graph.add("mConcatFit", fits, 0.03 * images)}, 0.05 * images);
    std::vector<int> corrected = projected;
    for (int& image : corrected)
        image = graph.add("mBackground", {image, model});
    const int mosaic = graph.add("mAdd", {graph.add("mImgtbl", corrected, 0.04 * images)}, 0.06 * images);
    graph.add("mJPEG", {graph.add("mShrink", {mosaic}, 0.4)}, 0.1);
    graph.finish();
}

Generator graphGenerator(const char* id, Text name, Text summary, std::vector<Parameter> shape,
                         void (*make)(Scenario&, Draw&))
{
    shape.push_back(meanLengthParameter());
    shape.push_back(amountParameter(
        "spread", Text::tr("Spread"), 0.5, {}, 0, 0.99,
        Text::tr("Lengths and sizes vary uniformly by up to this fraction, above and below the mean.")));
    shape.push_back(amountParameter("ccr", Text::tr("CCR"), 0.5, {}, 0, 1000,
                                    Text::tr("The communication-to-computation ratio: the mean transfer time of an "
                                             "edge divided by the mean run time of a task.")));
    return {id, name, Generated::Workload, summary, std::move(shape), make};
}

} // namespace

Generator layeredGenerator()
{
    return graphGenerator(
        "layered", Text::tr("Layered random graph"),
        Text::tr("Layers of random width, in which each task has random parents in the layers before."),
        {taskCountParameter(20),
         wholeParameter("width", Text::tr("Mean width"), 4, 1, limits::kTasks,
                        Text::tr("The mean number of tasks in a layer.")),
         wholeParameter("parents", Text::tr("Mean parents"), 2, 1, 10'000,
                        Text::tr("The mean number of parents of a task, if the earlier layers have enough tasks.")),
         wholeParameter("jump", Text::tr("Longest edge"), 1, 1, limits::kTasks,
                        Text::tr("How many layers back a parent may be."))},
        makeLayered);
}

Generator forkJoinGenerator()
{
    return graphGenerator("fork-join", Text::tr("Fork-join"),
                          Text::tr("One task splits into parallel branches, and another task joins them. This can be "
                                   "repeated in several stages."),
                          {wholeParameter("branches", Text::tr("Branches"), 4, 1, limits::kTasks),
                           wholeParameter("stages", Text::tr("Stages"), 1, 1, limits::kTasks)},
                          makeForkJoin);
}

Generator gaussGenerator()
{
    return graphGenerator(
        "gauss", Text::tr("Gaussian elimination"),
        Text::tr("Each step has one pivot task, and one update task for each column to the right of the pivot."),
        {wholeParameter("size", Text::tr("Matrix size"), 5, 2, 100'000)}, makeGauss);
}

Generator fftGenerator()
{
    return graphGenerator("fft", Text::tr("Fast Fourier transform"),
                          Text::tr("A tree of recursive calls, followed by layers of butterfly operations."),
                          {wholeParameter("points", Text::tr("Points"), 4, 2, 1 << 20, Text::tr("A power of two."))},
                          makeFft);
}

Generator montageGenerator()
{
    return graphGenerator("montage", Text::tr("Montage"),
                          Text::tr("The shape of Montage, a workflow that joins images of the sky. Stages with many "
                                   "tasks alternate with stages with few tasks."),
                          {wholeParameter("images", Text::tr("Images"), 6, 2, limits::kTasks)}, makeMontage);
}

} // namespace cloudloom
