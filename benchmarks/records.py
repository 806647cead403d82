"""How long a record takes to load, at 20 and at 200 deals: python benchmarks/records.py"""

import platform
import time

import hearts_learn as hl

REPEATS = 5


def record_of(deals: int) -> str:
    """Classic with a target that no one reaches, and the first card that is allowed at every turn."""
    match = hl.Match.new(hl.variant("classic").but(target=10**6, moon="add"), seed=1)
    while match.deal.phase != "over" or len(match.deals) < deals:
        if match.deal.phase == "over":
            match = match.next_deal()
        else:
            view = match.view(match.deal.to_act)
            match = match.act(view.hand[: match.rules.pass_size] if view.phase == "pass" else view.legal[0])
    return hl.dumps(match)


def cpu_seconds_to_load(text: str) -> float:
    start = time.process_time()
    hl.loads(text)
    return time.process_time() - start


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}; CPU time, the least of {REPEATS} loads")
    for deals in (20, 200):
        text = record_of(deals)
        seconds = min(cpu_seconds_to_load(text) for _ in range(REPEATS))
        print(f"{deals:4} deals {len(text) / 1000:6.0f} kB {seconds:7.3f} s {1000 * seconds / deals:6.2f} ms a deal")


if __name__ == "__main__":
    main()
