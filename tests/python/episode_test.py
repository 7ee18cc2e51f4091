import shlex
import sys
import warnings
from pathlib import Path

import numpy as np

import cloudloom
from support import FORK, Case, at_random, example, needs, play, printed

QUEUE = {
    "vms": [{"id": "slow", "cores": 2}, {"id": "fast", "mips": 2000, "pricePerHour": 3}],
    "tasks": [
        {"id": "a", "length": 8000, "estimate": 10, "cores": 2},
        {"id": "b", "length": 4000, "deadline": 9},
        {"id": "c", "length": 1000, "arrival": 1},
    ],
}


def first_allowed(seen, mask):
    return mask.argmax()


class EpisodeTest(Case):
    def test_a_worked_example(self):
        episode = cloudloom.Episode(QUEUE, window=2)
        self.assertEqual(episode.action_mask().tolist(), [True, False, True, True, False])
        self.assertEqual(episode.step(0), 0)
        self.assertEqual(episode.action_mask().tolist(), [False, True, False, False, True])
        self.assertEqual(episode.step(episode.wait_action), -1)
        self.assertEqual(
            {name: array.tolist() for name, array in episode.observation.items()},
            {
                "time": [1],
                "waiting": [2],
                "running": [1],
                "task": [1, 2],
                "estimate": [4, 1],
                "cores": [1, 1],
                "waited": [1, 0],
                "hasDeadline": [1, 0],
                "dueIn": [8, 0],
                "up": [1, 1],
                "vmCores": [2, 1],
                "freeCores": [0, 1],
                "mips": [1000, 2000],
                "pricePerHour": [0, 3],
                "backlog": [18, 0],
                "fits": [[1, 1], [1, 1]],
                "seconds": [[4, 2], [1, 0.5]],
                "delay": [[9, 0], [9, 0]],
            },
        )
        self.assertEqual([episode.step(3), episode.step(1), episode.done], [-0.5, -6.5, True])
        self.assertEqual(episode.result.tasks["start"].tolist(), [0, 1.5, 1])
        self.assertEqual((episode.task_ids, episode.vm_ids), (["a", "b", "c"], ["slow", "fast"]))
        self.assertFalse(episode.action_mask().any())

    def test_a_refusal_changes_nothing(self):
        episode = cloudloom.Episode(QUEUE, window=2)
        before = episode.observation
        for action, message in [(1, "not allowed"), (4, "not allowed"), (5, "no such action"), (-1, "no such action")]:
            with self.refused(message):
                episode.step(action)
        with self.assertRaises(TypeError):
            episode.step(0.0)
        with self.refused("not ended"):
            episode.result
        np.testing.assert_equal(episode.observation, before)
        play(episode, first_allowed)
        with self.refused("has ended"):
            episode.step(0)
        with self.refused("services"):
            cloudloom.Episode(example(20))
        with self.refused("window"):
            cloudloom.Episode(QUEUE, window=0)

    def test_rewards_add_up_to_minus_the_objective(self):
        for number, objective in [
            (1, "makespan+20*cost"),
            (2, "use-and-time"),
            (3, "meanBoundedSlowdown"),
            (3, "meanWait"),
            (4, "mean-response"),
            (8, "cost"),
            (9, "makespan"),
            (12, "utilisation"),
            (18, "carbon"),
        ]:
            with self.subTest(number):
                episode = cloudloom.Episode(example(number), objective=objective, seed=4)
                rewards = sum(play(episode, at_random(number)))
                result = episode.result
                self.assertClose(rewards, result.value if result.larger_is_better else -result.value)
                self.assertEqual(result.finished, episode.scenario.summary["tasks"])

    def test_the_choices_of_fifo_give_its_run(self):
        for number in 3, 8, 9, 14:
            with self.subTest(number):
                episode = cloudloom.Episode(example(number), window=1)
                episode.reset(7)
                play(episode, first_allowed)
                np.testing.assert_equal(
                    episode.result.tasks, cloudloom.run(example(number), "fifo", pick="first", seed=7).tasks
                )
                stored = episode.result.store("runs.sqlite")
                self.assertEqual(printed("rerun", stored, "--db", "runs.sqlite")["metrics"], episode.result.metrics)

    def test_a_served_policy_sees_what_an_episode_shows(self):
        # Any difference in any array changes the choices.
        policy = (
            "lambda seen, mask: mask.nonzero()[0][__import__('zlib').crc32("
            "b''.join((seen[name] + 0.0).tobytes() for name in sorted(seen))) % mask.sum()]"
        )
        Path("policy.py").write_text(f"# kind: dispatcher\nimport cloudloom\ncloudloom.serve({policy}, window=3)\n")
        for number in 8, 9, 12:
            with self.subTest(number):
                episode = cloudloom.Episode(example(number), window=3)
                play(episode, eval(policy))
                served = cloudloom.run(
                    example(number), "external", script="policy.py", command=shlex.quote(sys.executable)
                )
                np.testing.assert_equal(served.tasks, episode.result.tasks)


@needs("gymnasium")
class EnvironmentTest(Case):
    def make(self, scenario, **options):
        import gymnasium

        return gymnasium.make("cloudloom.environment:Cloudloom-v0", scenario=scenario, **options)

    def test_queues_workflows_and_uncertainty_pass_check_env_and_add_up(self):
        from gymnasium.utils.env_checker import check_env

        for number, objective in [(3, "meanWait"), (14, "makespan"), (9, "makespan+cost"), (8, "cost")]:
            with self.subTest(number):
                env = self.make(cloudloom.load(example(number)), objective=objective)
                with warnings.catch_warnings(record=True) as caught:
                    check_env(env.unwrapped)
                self.assertEqual([str(each.message) for each in caught], [])
                env.reset(seed=2)
                env.action_space.seed(2)
                rewards, done = 0, False
                while not done:
                    allowed = env.unwrapped.action_masks()
                    seen, reward, done, truncated, info = env.step(action := env.action_space.sample())
                    rewards += reward
                    self.assertEqual(
                        (seen in env.observation_space, truncated, info["replaced"]), (True, False, not allowed[action])
                    )
                self.assertClose(rewards, -env.unwrapped.result.value)
                self.assertEqual(env.unwrapped.result.seed, 2)

    def test_it_draws_among_scenarios(self):
        env = self.make([FORK, {**FORK, "name": "Other"}]).unwrapped
        env.reset(seed=1)
        self.assertEqual({(env.reset(), env.episode.scenario.name)[1] for _ in range(20)}, {"Fork", "Other"})
        with self.refused("same number of VMs"):
            self.make([FORK, QUEUE])

    def test_it_runs_in_other_processes(self):
        import gymnasium

        envs = gymnasium.make_vec("cloudloom.environment:Cloudloom-v0", 2, "async", scenario=cloudloom.load(FORK))
        self.addCleanup(envs.close)
        envs.reset(seed=1)
        self.assertEqual(envs.step(np.array([0, 2]))[1].tolist(), [-5, -2])
