"""Whether an answer agrees with what a game was seen to do."""

import math

# Thousands of cases are tested, so only a very unlikely count is a disagreement.
LEAST_PLAUSIBLE = 1e-8
POOL_BELOW = 10


def disagreement(seen, answer):
    return _misfit(seen, answer["outcomes"]) if "trials" in seen else _difference(seen, answer)


def _difference(seen, answer):
    wrong = {key: (value, answer.get(key)) for key, value in seen.items() if answer.get(key) != value}
    return f"game and planner differ: {wrong}" if wrong else None


def _misfit(seen, predicted):
    """A G-test of the recorded counts, with the rare outcomes pooled."""
    if not math.isclose(sum(outcome["p"] for outcome in predicted), 1, abs_tol=1e-9):
        return "the chances do not sum to 1"
    trials, bins, by_fields = seen["trials"], [], {}
    for outcome in seen["outcomes"]:
        keys = tuple(key for key in outcome if key != "n")
        if keys not in by_fields:
            by_fields[keys] = sums = {}
            for guess in predicted:
                values = tuple(guess.get(key, ...) for key in keys)
                sums[values] = sums.get(values, 0) + guess["p"]
        expected = trials * by_fields[keys].get(tuple(outcome[key] for key in keys), 0)
        if expected <= 0:
            return f"seen, but called impossible: {outcome}"
        if expected >= POOL_BELOW:
            bins.append((outcome["n"], expected))
    pooled = (trials - sum(n for n, _ in bins), trials - sum(expected for _, expected in bins))
    if pooled[0] or pooled[1] > 1e-6:
        bins.append((pooled[0], max(pooled[1], 1e-12)))
    statistic = 2 * sum(n * math.log(n / expected) for n, expected in bins if n)
    if len(bins) > 1 and _chi_square_tail(statistic, len(bins) - 1) < LEAST_PLAUSIBLE:
        return f"the counts do not fit (seen, expected): {bins}"
    return None


def _chi_square_tail(statistic, freedom):
    variance = 2 / (9 * freedom)
    cube_root = (max(statistic, 0) / freedom) ** (1 / 3)
    return math.erfc((cube_root - 1 + variance) / math.sqrt(2 * variance)) / 2
