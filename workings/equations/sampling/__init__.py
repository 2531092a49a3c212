"""The points at which a claim is tried."""
