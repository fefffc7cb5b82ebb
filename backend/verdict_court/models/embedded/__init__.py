"""llama.cpp on this machine, for trials that need no key."""
