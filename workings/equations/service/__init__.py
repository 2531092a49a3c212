"""The worker process, and what passes between it and the build."""
