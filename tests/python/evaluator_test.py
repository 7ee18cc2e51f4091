import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import cloudloom
from support import FORK, Case, example, printed


def random_plans(evaluator, count):
    draws = np.random.default_rng(1).random((count, *evaluator.fits.shape))
    return np.where(evaluator.fits, draws, -1).argmax(axis=2)


class EvaluatorTest(Case):
    def test_a_bag_takes_as_long_as_its_fullest_vm(self):
        evaluator = cloudloom.Evaluator(
            {
                "vms": [{"id": "a"}, {"id": "b", "mips": 2000}],
                "tasks": [{"id": "x", "length": 1000}, {"id": "y", "length": 6000}],
            },
            deadline=4,
        )
        self.assertEqual(evaluator.evaluate([[0, 0], [0, 1], [1, 0], [1, 1]]).tolist(), [7, 3, 6, 3.5])
        self.assertEqual(evaluator.evaluate_with_violations([1, 0]), (6, 0.5))
        self.assertIsInstance(evaluator.evaluate([0, 1]), float)
        self.assertEqual(evaluator.evaluate(np.empty((0, 2), int)).shape, (0,))

    def test_values_are_those_of_validated_runs(self):
        for number, objective in [
            (1, "makespan+20*cost"),
            (2, "use-and-time"),
            (3, "meanWait"),
            (4, "mean-response"),
            (7, "cost"),
            (12, "makespan"),
            (14, "utilisation"),
            (18, "carbon"),
        ]:
            with self.subTest(number):
                evaluator = cloudloom.Evaluator(example(number), objective=objective)
                plans = random_plans(evaluator, 3)
                self.assertClose(evaluator.evaluate(plans), [evaluator.result(plan).value for plan in plans])

    def test_it_scores_a_built_in_searchs_plan_alike(self):
        searched = cloudloom.run(example(14), "ga", evaluations=200)
        evaluator = cloudloom.Evaluator(example(14))
        result = evaluator.result([evaluator.vm_ids.index(vm) for vm in searched.tasks["vm"]])
        np.testing.assert_equal(result.tasks, searched.tasks)
        self.assertEqual(
            printed("rerun", result.store("runs.sqlite"), "--db", "runs.sqlite")["metrics"], searched.metrics
        )

    def test_neither_the_kind_of_array_nor_threads_matter(self):
        evaluator = cloudloom.Evaluator(cloudloom.generate("layered", tasks=100), threads=3)
        plans = random_plans(evaluator, 2000)
        values = [evaluator.evaluate(plan) for plan in plans]
        forms = [
            plans,
            *map(plans.astype, ["i1", "i2", "i4", "u1", "u2", "u4", "u8"]),
            plans.astype(">i4"),
            plans.astype(float),
            np.asfortranarray(plans),
            plans.tolist(),
        ]
        with ThreadPoolExecutor(3) as pool:
            for found in pool.map(evaluator.evaluate, forms):
                self.assertEqual(found.tolist(), values)
        self.assertEqual(pickle.loads(pickle.dumps(evaluator)).evaluate(plans[::-2]).tolist(), values[::-2])

    def test_faulty_plans_are_refused(self):
        evaluator = cloudloom.Evaluator({**FORK, "tasks": [{"id": "split", "vm": "big"}, {"id": "part", "count": 69}]})
        good = np.full((3, 70), 2)
        for column, vm, message in [
            (0, 1, r'Plan 2 puts task "split" on VM 1 \("small-2"\)'),
            (5, 3, "VMs go from 0 to 2"),
            (69, -1, "on VM -1"),
            (9, np.int8(-1), "on VM -1"),
            (9, np.uint8(200), "on VM 200"),
            (7, 2**32, "on VM 4294967296"),
            (7, 0.5, "whole"),
            (7, np.nan, "whole"),
        ]:
            plans = good.astype(type(vm))
            plans[2, column] = vm
            with self.subTest(message), self.refused(message):
                evaluator.evaluate(plans)
        for plans, message in [
            (good[:, 1:], "70 tasks"),
            (good[:, :0], "70 tasks"),
            (good[None], "shape"),
            (2, "shape"),
            (good.astype(str), "whole"),
        ]:
            with self.subTest(message), self.refused(message):
                evaluator.evaluate(plans)
        with self.refused("services"):
            cloudloom.Evaluator(example(20))
