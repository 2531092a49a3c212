import numpy as np

GRID = np.linspace(-12, 12, 241)


def steps_to_half_noise() -> int:
    """Follow the two parts of the variance, step by step."""
    signal, noise, steps = 1.0, 0.0, 0
    while noise <= signal:
        signal, noise = 0.98 * signal, 0.98 * noise + 0.02
        steps += 1
    return steps


def least_error() -> float:
    """On a grid, predict the mean of the noise for each input."""
    seen, noise = np.meshgrid(GRID, GRID, indexing="ij")
    p = np.exp(-(noise**2 + ((seen - 0.8 * noise) / 0.6) ** 2) / 2)
    best = np.average(noise, axis=1, weights=p, keepdims=True)
    return float(np.average((noise - best) ** 2, weights=p))


def estimate_of_a_sign() -> float:
    """Weigh each value of the data by its likelihood."""
    data = np.array([1, -1])
    likelihood = np.exp(-(((0.45 - 0.8 * data) / 0.6) ** 2) / 2)
    return float(np.average(data, weights=likelihood))


def guided_mean() -> float:
    """Combine the log densities on a grid, and take the mean."""
    plain, prompted = -(GRID**2) / 8, -((GRID - 1) ** 2) / 2
    return float(np.average(GRID, weights=np.exp(2 * prompted - plain)))
