"""The speed of the installed package, in processor time on one core, as the best of five.

With CLOUDLOOM_TEST_DATA, it uses a real workflow and a real log.
"""
import importlib.util
import os
import time
import warnings
from pathlib import Path

import numpy as np

import cloudloom

DATA = os.environ.get("CLOUDLOOM_TEST_DATA")
POPULATION = 100


def rate(work):
    """`work` returns how much it did."""
    rates = []
    for _ in range(5):
        began = time.process_time()
        rates.append(work() / (time.process_time() - began))
    return max(rates)


def score_plans(title, scenario, count, **options):
    evaluator = cloudloom.Evaluator(scenario, threads=1, **options)
    random = np.random.default_rng(1)
    plans = np.array([random.choice(np.flatnonzero(fits), POPULATION) for fits in evaluator.fits]).T.copy()
    ours = rate(lambda: sum(len(evaluator.evaluate(plans)) for _ in range(count // POPULATION)))

    def search(algorithm):
        # Less a run of one generation, so that the bounds and the validation do not count against the search.
        run = lambda limit: cloudloom.run(scenario, algorithm, evaluations=limit, threads=1, **options).evaluations
        made = run(count)
        return (made - POPULATION) / (made / rate(lambda: run(count)) - POPULATION / rate(lambda: run(POPULATION)))

    print(
        f"Evaluator, {title}: {ours:,.0f} plans a second;",
        ", ".join(f"{ours / search(algorithm):.2f} times {algorithm}" for algorithm in ("ga", "pso")),
        flush=True,
    )


def take_steps(title, scenario):
    episode = cloudloom.Episode(scenario)

    def step_episodes():
        steps = 0
        while steps < 20_000:
            episode.reset()
            while not episode.done:
                episode.observation
                episode.step(episode.action_mask().argmax())
                steps += 1
        return steps

    line = f"Episode, {title}: {rate(step_episodes):,.0f} steps a second"
    if importlib.util.find_spec("gymnasium"):
        import gymnasium

        env = gymnasium.make("cloudloom.environment:Cloudloom-v0", scenario=scenario)

        def step_environment():
            steps = 0
            while steps < 20_000:
                (_, info), done = env.reset(), False
                while not done:
                    _, _, done, _, info = env.step(info["action_mask"].argmax())
                    steps += 1
            return steps

        line += f"; {rate(step_environment):,.0f} through gymnasium.make"
    print(line, flush=True)


def main():
    warnings.simplefilter("ignore", cloudloom.InputWarning)
    if DATA:
        workflow = cloudloom.load(Path(DATA, "dax/Montage_1000.xml"))
        log = cloudloom.load(Path(DATA, "swf/KTH-SP2-1996-2.1-cln.swf.gz"))
    else:
        workflow = cloudloom.generate("montage", images=250)
        log = cloudloom.generate("bag", tasks=20_000, cores=16, arrivals="poisson")
    noisy = cloudloom.load({**workflow.to_dict(), "uncertainty": {"runtime": {"variation": 0.3}, "taskFailure": 0.05}})
    score_plans("a bag of 5000 on 40 VMs", cloudloom.generate("bag", tasks=5000, base="forty-vms"), 30_000)
    score_plans("a bag of 50 on 5 VMs", cloudloom.generate("bag", tasks=50), 300_000)
    score_plans(workflow.name, workflow, 3000)
    take_steps(log.name, log)
    take_steps(workflow.name, workflow)
    take_steps("that with noise and failures", noisy)
    take_steps("that on 40 VMs", cloudloom.load(workflow, platform="forty-vms"))


if __name__ == "__main__":
    main()
