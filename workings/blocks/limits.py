"""What one block may use."""

TIMEOUT_S = 30.0  # the default of the plugin's `timeout`
LAB_TIMEOUTS = 4  # a whole lab may take this many times as long
OUTPUT_BYTES = 20_000
MEMORY_BYTES = 2 * 1024**3
PROCESSES = 32
FIGURES = 40
FIGURE_BYTES = 2_000_000
DISK_BYTES = 200_000_000  # for any one file
