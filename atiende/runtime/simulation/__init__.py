"""The console's simulator: invented customers, a clock that jumps, and the demo's sample week."""
