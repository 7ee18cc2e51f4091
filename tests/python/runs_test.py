import json
import pickle
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np

import cloudloom
from support import FORK, ROOT, Case, example, needs, printed, program


def repeatable(result):
    return {key: value for key, value in result.items() if key not in ("seconds", "created", "id")}


class ScenarioTest(Case):
    def test_a_dict_is_read_as_its_file_is(self):
        scenario = cloudloom.load(FORK)
        scenario.save("fork.cloudloom")
        self.assertEqual(scenario.summary, printed("inspect", "fork.cloudloom"))
        self.assertEqual(scenario.to_dict(), json.loads(Path("fork.cloudloom").read_text()))
        self.assertEqual(cloudloom.load(scenario, limit=3).summary["tasks"], 3)

    def test_a_dict_may_hold_numpy_values(self):
        tasks = [{"id": f"t{index}", "length": length} for index, length in enumerate(np.array([1000, 3000]))]
        self.assertEqual(
            cloudloom.run({"vms": [{"id": "a", "mips": np.float32(500)}], "tasks": tasks}, "fifo").value, 8
        )

    def test_import_options_are_the_command_lines(self):
        Path("tệp jobs.csv").write_text("name,Took,width\na,2,4\nb,3,1\nc,1,2\n")
        cloudloom.load(FORK).save("fork.cloudloom")
        printed(
            "convert",
            "tệp jobs.csv",
            "--column",
            "runtime=Took:min",
            "--column",
            "cores=width",
            "--limit",
            2,
            "--width",
            "fold",
            "--reference-mips",
            500,
            "--platform",
            "fork.cloudloom",
            "-o",
            "theirs.cloudloom",
        )
        ours = cloudloom.load(
            Path("tệp jobs.csv"),
            column={"runtime": "Took:min", "cores": "width"},
            limit=np.int64(2),
            width="fold",
            reference_mips=500,
            platform=FORK,
            file_cores=False,
            member=None,
        )
        self.assertEqual(ours.to_dict(), json.loads(Path("theirs.cloudloom").read_text()))

    def test_generators_are_the_command_lines(self):
        printed(
            "generate", "layered", "--set", "tasks=30", "--seed", 4, "--base", "two-sites", "-o", "theirs.cloudloom"
        )
        ours = cloudloom.generate("layered", tasks=30, seed=4, base="two-sites")
        self.assertEqual(ours.to_dict(), json.loads(Path("theirs.cloudloom").read_text()))
        self.assertEqual(cloudloom.generate("stream", [ours], count=3).summary["tasks"], 90)
        self.assertEqual(cloudloom.generators(), printed("generate"))
        self.assertEqual(cloudloom.algorithms(), printed("algorithms"))

    def test_faults_name_their_place(self):
        with self.refused("nowhere"):
            cloudloom.load({**FORK, "edges": [{"from": "split", "to": "nowhere"}]})
        with self.refused("lenght"):
            cloudloom.load({**FORK, "tasks": [{"id": "a", "lenght": 1}]})
        with self.refused("type set"):
            cloudloom.load({**FORK, "tasks": {1}})
        with self.assertRaisesRegex(TypeError, "limt.*reference_mips"):
            cloudloom.load(FORK, limt=3)

    def test_rejected_tasks_are_warned_of_at_the_callers_line(self):
        with self.assertWarnsRegex(cloudloom.InputWarning, "rejected") as caught:
            result = cloudloom.run({**FORK, "tasks": [*FORK["tasks"], {"id": "wide", "cores": 9, "length": 1}]}, "heft")
        self.assertEqual((result.finished, result.rejected, caught.filename), (7, 1, __file__))


class RunTest(Case):
    def test_results_are_the_command_lines(self):
        for number, algorithm, options, flags in [
            (14, "heft", {}, []),
            (3, "easy", {"pick": "random", "seed": 5}, ["--set", "pick=random", "--seed", 5]),
            (
                1,
                "ga",
                {"population": 20, "evaluations": 500, "objective": "makespan+20*cost", "deadline_factor": 2},
                [
                    "--set",
                    "population=20",
                    "--evaluations",
                    500,
                    "--objective",
                    "makespan+20*cost",
                    "--deadline-factor",
                    2,
                ],
            ),
            (9, "heft", {"replications": 5, "recovery": "wait"}, ["--replications", 5, "--recovery", "wait"]),
            (8, "fifo", {}, []),
        ]:
            with self.subTest(number):
                theirs = printed("run", example(number), "--algorithm", algorithm, "--tasks", *flags)
                ours = cloudloom.run(cloudloom.load(example(number)), algorithm, **options)
                tasks = theirs.pop("tasks")
                self.assertEqual(repeatable(ours.to_dict()), repeatable(theirs))
                self.assertEqual(
                    (ours.metrics, ours.finished, ours.lower_bound),
                    (theirs["metrics"], theirs["finished"], theirs["lowerBound"]),
                )
                self.assertEqual([dict(zip(ours.tasks, row)) for row in zip(*ours.tasks.values())], tasks)

    def test_messages_are_the_command_lines(self):
        path = example(14)
        Path("bad.swf").write_text("; Version: 2\n1 0 0 oops 1 -1 -1 1 -1 -1 1 1 1 -1 -1 -1 -1 -1\n")
        Path("broken.lua").write_text("error('no')\n")
        for arguments, call in [
            (["missing.xml", "--algorithm", "heft"], lambda: cloudloom.load("missing.xml")),
            (["bad.swf", "--algorithm", "heft"], lambda: cloudloom.load("bad.swf")),
            ([path, "--algorithm", "heft", "--limit", 0], lambda: cloudloom.load(path, limit=0)),
            ([path, "--algorithm", "heftt"], lambda: cloudloom.run(path, "heftt")),
            ([path, "--algorithm", "ga", "--set", "populace=3"], lambda: cloudloom.run(path, "ga", populace=3)),
            ([path, "--algorithm", "ga", "--seed=-1"], lambda: cloudloom.run(path, "ga", seed=-1)),
            ([path, "--algorithm", "ga", "--db", "no/runs.db"], lambda: cloudloom.run(path, "ga", db="no/runs.db")),
            ([example(20), "--algorithm", "heft"], lambda: cloudloom.run(example(20), "heft")),
            (
                [path, "--algorithm", "lua", "--set", "script=broken.lua"],
                lambda: cloudloom.run(path, "lua", script="broken.lua"),
            ),
        ]:
            with self.subTest(arguments):
                ended = program("run", *arguments)
                with self.assertRaises(cloudloom.InputError if ended.returncode == 2 else cloudloom.RunError) as caught:
                    call()
                self.assertEqual(f"error: {caught.exception}\n", ended.stderr)

    def test_the_program_reads_and_repeats_stored_runs(self):
        result = cloudloom.run(FORK, "ga", evaluations=300, db="runs.sqlite")
        self.assertEqual((result.id, cloudloom.run(FORK, "heft").store("runs.sqlite")), (1, 2))
        self.assertEqual(printed("show", 1, "--db", "runs.sqlite"), result.to_dict())
        self.assertEqual(printed("rerun", 1, "--db", "runs.sqlite")["metrics"], result.metrics)
        self.assertEqual(cloudloom.load_run(1, "runs.sqlite").to_dict(), result.to_dict())
        self.assertEqual(printed("show", result.store())["metrics"], result.metrics)
        with self.refused("3"):
            cloudloom.load_run(3, "runs.sqlite")

    def test_a_notebook_gets_the_chart_that_export_writes(self):
        result = cloudloom.run(FORK, "heft")
        words = [element.text for element in ET.fromstring(result._repr_svg_()).iter() if element.text]
        self.assertLessEqual({"small-1", "big", "part-6"}, set(words))
        self.assertIsNone(result.id)
        result.export("ours.csv", "gantt")
        printed("export", result.store("runs.sqlite"), "--db", "runs.sqlite", "-o", "theirs.csv")
        self.assertEqual(Path("ours.csv").read_text(), Path("theirs.csv").read_text())
        result.export("-chart.png", width=100)
        self.assertEqual(Path("-chart.png").read_bytes()[1:4], b"PNG")
        with self.refused("Only a Pareto search"):
            result.export("front.pdf", "front")

    def test_services_run_and_have_a_chart(self):
        policy = next(each["id"] for each in reversed(cloudloom.algorithms()) if each["id"] not in ("lua", "external"))
        result = cloudloom.run(example(20), policy)
        self.assertEqual((result.objective, len(result.tasks["id"])), ("energy", 0))
        self.assertIn("<svg", result._repr_svg_())

    def test_pickling_keeps_all(self):
        result = cloudloom.run(pickle.loads(pickle.dumps(cloudloom.load(example(9)))), "heft")
        again = pickle.loads(pickle.dumps(result))
        self.assertEqual(again.metrics, cloudloom.run(example(9), "heft").metrics)
        self.assertEqual((again.to_dict(), again.id), (result.to_dict(), None))
        np.testing.assert_equal(again.tasks, result.tasks)


class CompareTest(Case):
    def test_statistics_are_the_command_lines(self):
        paths = [example(1), example(14)]
        theirs = printed(
            "compare", *paths, "--algorithms", "heft,ga", "--seeds", 4, "--evaluations", 200, "--set", "population=10"
        )
        for scenarios in paths, [cloudloom.load(path) for path in paths]:
            self.assertEqual(
                cloudloom.compare(scenarios, ["heft", "ga"], seeds=4, evaluations=200, population=10).to_dict(), theirs
            )

    def test_a_database_resumes_and_opens(self):
        counts = [
            cloudloom.compare(FORK, "heft, ga", seeds=3, evaluations=100, db="runs.sqlite").to_dict()["runs"]
            for _ in "12"
        ]
        self.assertEqual([each["resumed"] for each in counts], [0, 4])
        self.assertEqual(printed("stats", "runs.sqlite", "--experiment", 1)["scenarios"][0]["id"], "Fork")

    @needs("pandas")
    def test_frames(self):
        small = {"id": "ga", "name": "small", "parameters": {"population": 4}}
        comparison = cloudloom.compare(FORK, ["heft", small], seeds=3, evaluations=50, sweep={"vms": [2, 3]})
        runs, statistics = comparison
        self.assertEqual((len(runs), len(statistics), len(comparison.pairs)), (8, 4, 2))
        self.assertEqual(runs["value"].iloc[-1], cloudloom.run(FORK, "ga", population=4, evaluations=50, seed=3).value)
        self.assertEqual(list(runs["deterministic"]), list(runs["algorithm"] == "heft"))
        self.assertClose(runs.groupby(["scenario", "algorithm"], sort=False)["value"].mean(), statistics["mean"])
        self.assertEqual(cloudloom.run(FORK, "heft").to_frame().set_index("id").loc["split", "finish"], 2)

    def test_an_experiment_file_starts_no_command_unasked(self):
        cloudloom.load(FORK).save("fork.cloudloom")
        printed(
            "compare",
            "fork.cloudloom",
            "--algorithms",
            "external",
            "--set",
            f"script={ROOT}/resources/scripts/dispatcher.py",
            "--save",
            "own.experiment",
        )
        with self.refused("asks to start this command"):
            cloudloom.compare("own.experiment")
        self.assertEqual(cloudloom.compare("own.experiment", allow_commands=True).to_dict()["runs"]["done"], 1)

    def test_refusals(self):
        with self.refused("--limit is for files"):
            cloudloom.compare(FORK, ["heft"], limit=3)
        with self.refused("nothing in the experiment takes"):
            cloudloom.compare(FORK, ["heft"], population=3)
        with self.refused("neither an algorithm's id"):
            cloudloom.compare(FORK, [{"id": "ga", "population": 3}])
        with self.assertRaisesRegex(cloudloom.RunError, "broken"):
            cloudloom.compare(FORK, [{"id": "lua", "parameters": {"scriptText": "error('broken')"}}])
