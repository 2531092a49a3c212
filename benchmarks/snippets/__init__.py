"""Each snippet beside its library call: time and peak memory."""
