"""Each notation outside probability, its reading beside its meaning."""
