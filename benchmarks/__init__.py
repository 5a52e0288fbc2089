"""`make bench`: our speed, as ratios to two peers in the same run. See docs/performance.md."""
