"""What the package does to the process that it is in, and what it takes from the machine."""
import ast
import subprocess
import sys
from pathlib import Path

import cloudloom
from support import FORK, Case, in_new_python, needs

PACKAGE = Path(cloudloom.__file__).parent


class ProcessTest(Case):
    def test_ctrl_c_stops_long_work_while_python_goes_on(self):
        # The timer's thread needs the GIL to send the signal, and each call would run for hours.
        self.assertEqual(
            in_new_python(
                """
            import cloudloom, numpy as np, os, signal, threading
            signal.signal(signal.SIGINT, signal.default_int_handler)
            bag = cloudloom.generate("bag", tasks=200)
            slow = cloudloom.Evaluator({"vms": [{"id": "a", "sharing": "time"}], "tasks": [{"id": "t", "count": 50, "length": 1}],
                                        "datasets": [{"id": "d", "replicas": ["a"]}]})
            for work in (lambda: cloudloom.run(bag, "ga", evaluations=10**12),
                         lambda: cloudloom.run(bag, "lua", scriptText="while true do end"),
                         lambda: cloudloom.compare(bag, ["ga"], evaluations=10**9),
                         lambda: [slow.evaluate(np.zeros((10**6, 50), np.int64)) for _ in range(10**6)]):
                threading.Timer(0.7, os.kill, (os.getpid(), signal.SIGINT)).start()
                try:
                    work()
                except KeyboardInterrupt as interrupt:
                    result = getattr(interrupt, "result", None)
                    print(result and (result.status, result.finished))
        """
            ).splitlines(),
            ["('stopped', 200)", "('stopped', 0)", "None", "None"],
        )

    def test_it_leaves_no_thread_handler_or_setting_behind_and_may_fork(self):
        self.assertEqual(
            in_new_python(
                f"""
            import locale, multiprocessing, numpy as np, os, re, threading, time

            def state():
                time.sleep(0.2)
                return (re.findall("(?:Threads|SigCgt|SigIgn|SigBlk).*", open("/proc/self/status").read()),
                        locale.setlocale(locale.LC_ALL), dict(os.environ))

            def work(seed):
                result = cloudloom.run({FORK}, "ga", evaluations=500, threads=2, seed=seed, db="runs.sqlite")
                cloudloom.compare({FORK}, ["heft", "ga"], seeds=2, evaluations=100, threads=2)
                return result, evaluator.evaluate(np.zeros((20000, 7), int))[-1]

            # The C library takes two signals for itself with its first thread.
            threading.Thread().start()
            before = state()
            import cloudloom
            evaluator = cloudloom.Evaluator({FORK}, threads=2)
            work(1)[0]._repr_svg_()
            assert state() == before, (state(), before)
            with multiprocessing.get_context("fork").Pool(2) as pool:
                print([(result.seed, float(value)) for result, value in pool.map(work, [2, 3])])
        """
            ),
            "[(2, 185.0), (3, 185.0)]\n",
        )

    def test_only_the_c_libraries_come_from_the_system(self):
        binaries = [
            *PACKAGE.glob("_engine*.so"),
            PACKAGE / "bundle/lib/cloudloom",
            *PACKAGE.glob("bundle/lib/plugins/*/*.so"),
        ]
        listed = subprocess.run(["ldd", *binaries], capture_output=True, text=True, check=True).stdout
        outside = {line.split()[0] for line in listed.splitlines() if "=>" in line and str(PACKAGE) not in line}
        self.assertEqual(outside, {"libc.so.6", "libm.so.6", "libgcc_s.so.1", "libstdc++.so.6"})

    def test_it_carries_licences_and_types(self):
        licences = (PACKAGE / "bundle/licences/README.txt").read_text()
        for part in "libqt6core6", "pybind11-dev", "fonts-liberation2", "libsqlite3-0":
            self.assertIn(f"Licence: {part}", licences)
        self.assertTrue((PACKAGE / "py.typed").exists() and (PACKAGE / "_engine.pyi").exists())
        self.assertIn("reference_mips", cloudloom.load.__doc__)

    def test_the_stub_matches_the_module(self):
        stub = ast.parse((PACKAGE / "_engine.pyi").read_text())
        for node in stub.body:
            if hasattr(node, "name"):
                real = getattr(cloudloom._engine, node.name)
                if isinstance(real, type):
                    self.assertEqual(
                        {each.name for each in node.body} - {"__init__"},
                        {name for name in vars(real) if name[0] != "_"},
                    )

    @needs("PyQt6")
    def test_it_shares_a_process_with_another_qt(self):
        qt = "from PyQt6 import QtWidgets; application = QtWidgets.QApplication(['', '-platform', 'offscreen'])"
        ours = f"import cloudloom; result = cloudloom.run({FORK}, 'heft', db='runs.sqlite')"
        for first, second in (qt, ours), (ours, qt):
            self.assertEqual(
                in_new_python(
                    f"""
                {first}
                {second}
                from PyQt6 import QtSql
                print(QtSql.QSqlDatabase.addDatabase("QSQLITE").isValid(), cloudloom.load_run(result.store("runs.sqlite"), "runs.sqlite").finished,
                      "<svg" in result._repr_svg_(), QtWidgets.QLabel("x").grab().isNull())
            """
                ),
                "True 7 True False\n",
            )

    def test_the_example_trains_and_judges_a_policy(self):
        told = subprocess.run(
            [sys.executable, "-m", "cloudloom.examples.train_policy", "out", "--generations=1", "--instances=1"],
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        self.assertEqual(told.count("learned / heft"), 3)
        self.assertEqual(
            [(run.algorithm, run.finished) for run in (cloudloom.load_run(n, "out/race.sqlite") for n in (1, 2, 3))],
            [("external", 50), ("easy", 50), ("heft", 50)],
        )
