"""Results kept one deal to a line, so that a long benchmark can be stopped and taken up again."""

import json


def gathered(path, wanted, play):
    """The results of deals 0 to `wanted`, of which only those that the file lacks are played."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    results = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    with path.open("a", encoding="utf-8") as file:
        for number in range(len(results), wanted):
            results.append(play(number))
            file.write(json.dumps(results[-1]) + "\n")
            file.flush()
    return results
